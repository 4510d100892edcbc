//! What is behind the list of stages, and behind the editor.

use glam::{Vec2, dvec2, vec2};

use crate::canvas::{Canvas, Colour, Rect};
use crate::game::Stage;
use crate::view::Camera;
use crate::view::cafe::backdrop::{is_dark, wall_colour};

const TILES: Colour = Colour::hex(0xE3EEF9);
const GROUT: Colour = Colour::hex(0xCBDDEF);
const CUPBOARD: [Colour; 2] = [Colour::hex(0x6C93BF), Colour::hex(0x587FAB)];
const TILE: f32 = 44.0;
/// In metres: a square of the graph paper.
const SQUARE: f64 = 0.25;
/// In metres: the darker band at the foot of the wall.
const WAINSCOT: f32 = 1.0;
/// In points. Smaller squares would be a blur.
const SMALLEST_SQUARE: f32 = 8.0;
/// In units of the page.
pub(crate) const WORKTOP: f32 = 14.0;

pub(crate) fn draw_tiles(canvas: &mut Canvas, screen: Rect) {
    canvas.set_background(TILES);
    rule(canvas, screen, Vec2::ZERO, TILE, 2.0, GROUT);
}

/// The room's wall, ruled where cats can go. It is in points.
pub(crate) fn draw_graph_paper(canvas: &mut Canvas, stage: &Stage, camera: Camera, screen: Rect) {
    let wall = wall_colour(stage.course);
    let ink = if is_dark(stage.course) { Colour::PAPER } else { Colour::WOOD };
    let sides = [stage.field.min.x, stage.field.max.x].map(|x| camera.to_screen(dvec2(x, 0.0)).x);
    let paper =
        Rect { min: vec2(sides[0].min(sides[1]), screen.min.y), max: vec2(sides[0].max(sides[1]), camera.counter()) };
    canvas.set_background(wall);
    let wainscot = camera.points_per_metre() * WAINSCOT;
    canvas.rect(paper.band(paper.max.y - wainscot, paper.max.y), wall.mixed(ink, 0.07));

    let square = camera.points_per_metre() * SQUARE as f32;
    let origin = vec2(paper.centre().x, paper.max.y);
    for (size, strength) in
        [(square, 0.11), (4.0 * square, 0.24)].into_iter().filter(|&(size, _)| size > SMALLEST_SQUARE)
    {
        rule(canvas, paper, origin, size, 1.0, wall.mixed(ink, strength));
    }
    let beyond = wall.mixed(ink, 0.18);
    canvas.rect(Rect { min: screen.min, max: vec2(paper.min.x, paper.max.y) }, beyond);
    canvas.rect(Rect { min: vec2(paper.max.x, screen.min.y), max: screen.max.with_y(paper.max.y) }, beyond);
}

/// A wooden top along the upper edge of `rect`, over blue cupboards.
pub(crate) fn draw_counter(canvas: &mut Canvas, rect: Rect) {
    let band = |top: f32, bottom: f32| rect.band(rect.min.y + top, rect.min.y + bottom);
    canvas.gradient(band(WORKTOP, rect.size().y.max(WORKTOP)), CUPBOARD[0], CUPBOARD[1]);
    canvas.rect(band(-1.0, WORKTOP + 1.5), Colour::COCOA);
    canvas.gradient(band(1.5, WORKTOP - 1.5), Colour::hex(0xEBCB9C), Colour::hex(0xCFA872));
}

/// Behind the controls, when they are beside the room.
pub(crate) fn draw_cupboard(canvas: &mut Canvas, rect: Rect) {
    canvas.gradient(rect, CUPBOARD[0], CUPBOARD[1]);
    canvas.rect(Rect { min: rect.min - Vec2::X * 3.0, max: rect.max.with_x(rect.min.x) }, Colour::COCOA);
}

/// Lines both ways, `gap` apart, one of each through `origin`.
fn rule(canvas: &mut Canvas, rect: Rect, origin: Vec2, gap: f32, width: f32, colour: Colour) {
    let first = ((rect.min - origin) / gap).ceil() * gap + origin;
    let lines = |first: f32, last: f32| {
        (0..200_u8).map(move |line| first + f32::from(line) * gap).take_while(move |&at| at <= last)
    };
    for x in lines(first.x, rect.max.x) {
        canvas.rect(Rect::new(x - width / 2.0, rect.min.y, width, rect.size().y), colour);
    }
    for y in lines(first.y, rect.max.y) {
        canvas.rect(Rect::new(rect.min.x, y - width / 2.0, rect.size().x, width), colour);
    }
}
