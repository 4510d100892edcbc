//! A stage's thumbnail: plain shapes, which stay crisp and cheap at any size.

use glam::{DVec2, Vec2};

use super::icon;
use crate::canvas::easing::pose;
use crate::canvas::{Canvas, Colour, Rect};
use crate::game::edit::{Part, PartKind};
use crate::game::{Mechanic, Shape, Stage};
use crate::view::cafe::backdrop::wall_colour;
use crate::view::cafe::obstacle_colour;
use crate::view::camera::{Camera, used_part_of};

const CORNER: f32 = 12.0;
const COUNTER: f32 = CORNER;
const LINE: f32 = 1.4;
/// How wide the parts' icons are drawn.
const ICON: f32 = 32.0;

pub(crate) fn draw(canvas: &mut Canvas, stage: &Stage, rect: Rect, mirrored: bool) {
    let wall = wall_colour(stage.course).mixed(Colour::WOOD, 0.05);
    let top = rect.max.y - COUNTER;
    canvas.rounded_rect(rect, CORNER, wall);
    canvas.fill(canvas.rounded_path(rect, CORNER).filter(|point| point.y >= top - 0.01), Colour::WOOD);
    let room = Rect { max: rect.max.with_y(top + 4.0), ..rect }.grown(-4.0);
    let field = used_part_of(stage);
    let camera = Camera::within(field, room, mirrored);
    // Whatever runs out of the field stops at its edge.
    let place = |point: &DVec2| camera.to_screen(point.clamp(field.min, field.max));
    for part in Vec::from_iter(Part::all(stage)).into_iter().rev() {
        let shape = part.shape(stage);
        let points = Vec::from_iter(shape.points().iter().map(place));
        let width = (2.0 * shape.radius() as f32 * camera.points_per_metre()).clamp(2.0, 0.3 * room.size().x.max(9.0));
        match (PartKind::of(part, stage), part.mechanic(stage)) {
            (PartKind::Glass, _) => draw_glass(canvas, &points, place(&shape.centre().with_y(field.min.y)).y),
            (PartKind::Obstacle(kind), _) => draw_solid(canvas, &shape, &points, width, obstacle_colour(kind)),
            (_, Some(Mechanic::Flap(_))) => {
                let across = points.iter().map(|point| point.with_x(2.0 * room.centre().x - point.x));
                canvas.stroke(points.iter().copied(), 4.0, Colour::hex(0xF08A78));
                canvas.stroke(across, 4.0, Colour::hex(0xF08A78));
            }
            (kind, mechanic) => {
                if let Some(Mechanic::Fan(fan)) = mechanic {
                    canvas.fill(fan.corners().iter().map(place), Colour::hex(0x52AEE0).faded(0.18));
                }
                let size = (1.3 * width).max(0.16 * room.size().x) / ICON;
                canvas.posed_sprite(icon(kind.key()), pose(place(&shape.centre()), 0.0, size), Colour::WHITE);
            }
        }
    }
    canvas.outline(canvas.rounded_path(rect, CORNER), 2.0, Colour::COCOA);
}

fn draw_glass(canvas: &mut Canvas, points: &[Vec2], counter: f32) {
    let base = points[1].midpoint(points[2]);
    canvas.stroke([base, base.with_y(counter.min(base.y + 6.0))], 2.0, Colour::COCOA);
    canvas.fill(points.iter().copied(), Colour::GLASS);
    canvas.stroke(points.iter().copied(), 1.4 * LINE, Colour::COCOA);
}

fn draw_solid(canvas: &mut Canvas, shape: &Shape, points: &[Vec2], width: f32, colour: Colour) {
    let path = points.iter().copied();
    match shape {
        Shape::Polygon(_) => {
            canvas.fill(path.clone(), colour);
            canvas.outline(path, LINE, Colour::COCOA);
        }
        Shape::Bar { .. } => {
            canvas.stroke(path.clone(), width + 1.5 * LINE, Colour::COCOA);
            canvas.stroke(path, width - 0.5 * LINE, colour);
        }
        Shape::Disc { .. } => {
            canvas.circle(points[0], width / 2.0 + LINE, Colour::COCOA);
            canvas.circle(points[0], width / 2.0, colour);
        }
    }
}
