//! The café's window on the night, which is the arena. Its frame hides whatever crosses an edge.

use glam::{Affine2, Vec2, vec2};

use super::SHEET;
use crate::canvas::easing::{pose, scatter};
use crate::canvas::{Canvas, Colour, Rect};
use crate::game::Course;
use crate::view::cafe::backdrop::wall_colour;

/// In units of the page, all round the pane.
pub(crate) const FRAME: f32 = 12.0;
const WOOD: Colour = Colour::hex(0x8F6A62);
const ZENITH: Colour = Colour::hex(0x222A4A);
const HORIZON: Colour = Colour::hex(0x414A80);
const STARLIGHT: Colour = Colour::hex(0xDCE0F5);
const STARS: usize = 36;
/// The width of the sprite of rooftops.
const TOWN: f32 = 200.0;

/// Fills `pane`, which is in units of the page. It is all dim, so that none of it is taken for a cube.
pub(super) fn draw_sky(canvas: &mut Canvas, pane: Rect, time: f32) {
    canvas.gradient(pane, ZENITH, HORIZON);
    for star in 0..STARS {
        let share = vec2(scatter(star * star + star), 0.85 * (star as f32 + 0.5) / STARS as f32);
        let twinkle = 0.35 + 0.15 * (1.3 * time + star as f32 * 2.1).sin();
        let place = pose(pane.min + pane.size() * share, 0.0, 0.45 + 0.55 * scatter(star));
        canvas.posed_sprite(SHEET.sprite("star"), place, STARLIGHT.faded(twinkle));
    }
    canvas.sprite(SHEET.sprite("moon"), pane.min + pane.size() * vec2(0.78, 0.2));
    let blocks = (pane.size().x / TOWN).round().clamp(1.0, 12.0);
    let width = pane.size().x / blocks;
    for block in 0..blocks as usize {
        let foot = vec2(pane.min.x + (block as f32 + 0.5) * width, pane.max.y + 1.0);
        let flip = if block % 2 == 0 { 1.0 } else { -1.0 };
        let place = Affine2::from_scale_angle_translation(vec2(flip * width / TOWN, 1.0), 0.0, foot);
        canvas.posed_sprite(SHEET.sprite("town"), place, Colour::WHITE);
    }
}

/// Fills all of `screen` but `pane`.
pub(super) fn draw_surround(canvas: &mut Canvas, pane: Rect, screen: Rect) {
    let above = screen.band(screen.min.y, pane.min.y);
    let below = screen.band(pane.max.y, screen.max.y);
    let left = Rect { min: screen.min.with_y(pane.min.y), max: pane.max.with_x(pane.min.x) };
    let right = Rect { min: pane.min.with_x(pane.max.x), max: screen.max.with_y(pane.max.y) };
    for wall in [above, below, left, right] {
        canvas.rect(wall, wall_colour(Course::Midnight));
    }
    let middle = pane.grown(2.5);
    canvas.outline(canvas.rounded_path(middle, 12.0), 11.0, Colour::COCOA);
    canvas.outline(canvas.rounded_path(middle, 12.0), 6.0, WOOD);
    canvas.outline(canvas.rounded_path(middle.moved(Vec2::NEG_Y), 12.0), 1.5, WOOD.mixed(Colour::CREAM, 0.3));
}
