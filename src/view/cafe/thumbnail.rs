//! A stage as a small, still diagram, for the menu.

use glam::{Affine2, DVec2, Vec2, dvec2, vec2};

use super::drink::Recipe;
use super::polygon::{bounds, clipped};
use super::sheets::PROPS;
use super::space::Space;
use crate::canvas::{Canvas, Colour, Rect};
use crate::game::{Mechanic, Motion, Obstacle, Shape, Stage};

/// The width of its lines, in points.
const LINE: f32 = 1.3;
const FAINT: Colour = Colour::hex(0x63B6E0);

/// Fills `rect`, and paints no background: `backdrop::wall_colour` suits it.
pub(crate) fn draw_thumbnail(canvas: &mut Canvas, stage: &Stage, rect: Rect) {
    let space = Space::of(stage.field);
    let solids = stage.obstacles.iter().flat_map(|obstacle| obstacle.shape.points()).chain(&stage.glass.points);
    let highest = bounds(solids.chain(&stage.cherry).chain([&stage.launcher]).map(|&point| space.point(point))).min.y;
    let shown = vec2(2.0 * space.half_width, (40.0 - highest).clamp(100.0, 700.0));
    let zoom = (rect.size() / shown).min_element();
    let origin = rect.centre() + Vec2::Y * shown.y * zoom / 2.0;
    let area = Rect::around(rect.centre(), shown * zoom);
    let place = |point: DVec2| (origin + space.point(point) * zoom).max(area.min).min(area.max);
    let size = |metres: f64| (space.length(metres) * zoom).min(area.size().min_element() / 2.0);

    for mechanic in &stage.mechanics {
        match mechanic {
            Mechanic::Fan(fan) => {
                let wind = fan.corners().map(place);
                canvas.fill(wind, FAINT.faded(0.3));
                canvas.stroke([wind[0], wind[3]], 2.0 * LINE, FAINT);
            }
            Mechanic::Bubbles(source) => {
                for seconds in [0.3, 1.8] {
                    stamp(canvas, "mini-bubble", place(source.at + source.velocity * seconds), size(source.radius));
                }
            }
            Mechanic::Flap(flap) => {
                for x in [stage.field.min.x, stage.field.max.x] {
                    canvas.stroke(
                        [flap.bottom, flap.top].map(|y| place(dvec2(x, y))),
                        2.4 * LINE,
                        Colour::hex(0xF08A78),
                    );
                }
            }
        }
    }
    for Motion { pivot, slide, .. } in stage.motions().filter(|motion| motion.slide != DVec2::ZERO) {
        let below = DVec2::NEG_Y * stage.cat_radius;
        canvas.stroke([place(pivot - slide + below), place(pivot + slide + below)], 2.0 * LINE, Colour::hex(0x8790AA));
    }
    for obstacle in &stage.obstacles {
        let displacement = Motion::displacement_of(obstacle.motion, 0.0);
        let points = obstacle.shape.points().iter().map(|&point| place(displacement.apply(point)));
        draw_obstacle(canvas, obstacle, points, size(obstacle.shape.radius()));
    }

    let glass = stage.glass.points.map(place);
    let surface = place(dvec2(0.0, stage.glass.drink_height())).y.min(glass[0].y.midpoint(glass[1].y));
    canvas.fill(glass, Colour::hex(0xE4F6F8));
    canvas.fill(clipped(&glass, |point| point.y - surface), Recipe::of(stage.course).colour());
    canvas.stroke(glass, 1.3 * LINE, Colour::COCOA);
    if let Some(cherry) = stage.cherry {
        stamp(canvas, "mini-cherry", place(cherry), 2.0 * LINE);
    }
    for &cat in stage.nappers.iter().chain([&stage.launcher]) {
        stamp(canvas, "mini-cat", place(cat), size(1.25 * stage.cat_radius).max(2.0 * LINE));
    }
}

/// Draws a sprite whose own radius is 5.
fn stamp(canvas: &mut Canvas, id: &'static str, at: Vec2, radius: f32) {
    let pose = Affine2::from_scale_angle_translation(Vec2::splat(radius / 5.0), 0.0, at);
    canvas.posed_sprite(PROPS.sprite(id), pose, Colour::WHITE);
}

fn draw_obstacle(canvas: &mut Canvas, obstacle: &Obstacle, points: impl Iterator<Item = Vec2> + Clone, radius: f32) {
    let colour = super::props::colour(obstacle.kind);
    if let Shape::Polygon(_) = obstacle.shape {
        canvas.fill(points.clone(), colour);
        canvas.outline(points, 0.8 * LINE, Colour::COCOA);
    } else {
        let width = (2.0 * radius).max(1.8 * LINE);
        canvas.stroke(points.clone(), width + 0.8 * LINE, Colour::COCOA);
        canvas.stroke(points, width - 0.8 * LINE, colour);
    }
}
