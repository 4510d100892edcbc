//! The cat in its saucer, drawn around the origin and pointing up.

use glam::{Affine2, Vec2, vec2};

use super::{SHEET, SYRUPS};
use crate::canvas::easing::pose;
use crate::canvas::{Canvas, Colour};
use crate::view::cafe::{Coat, Figure, Mood};

const SEAT: Vec2 = vec2(0.0, -4.0);
const CAT_RADIUS: f32 = 21.0;

/// A cat that has settled into the saucer, so that its paws and tail are tucked away.
pub(super) fn pilot(mood: Mood, time: f32) -> Figure {
    Figure { melt: 0.5, airborne: 0.0, ..Figure::new(Coat::Ginger, mood, time) }
}

pub(super) fn draw_saucer(canvas: &mut Canvas, pilot: Figure) {
    canvas.sprite(SHEET.sprite("dome"), Vec2::ZERO);
    pilot.draw(canvas, SEAT, CAT_RADIUS);
    canvas.sprite(SHEET.sprite("saucer"), Vec2::ZERO);
}

/// One flame below for forward thrust, or two small ones at the brim for backward.
pub(super) fn draw_flames(canvas: &mut Canvas, thrust: f32, time: f32) {
    let length = thrust.abs() * (1.0 + 0.14 * (time * 31.0).sin());
    let mut flame = |at: Vec2, size: Vec2| {
        canvas.posed_sprite(SHEET.sprite("flame"), Affine2::from_scale_angle_translation(size, 0.0, at), Colour::WHITE);
    };
    if thrust > 0.05 {
        flame(vec2(0.0, 31.0), vec2(0.6 + 0.4 * thrust, length));
    } else if thrust < -0.05 {
        for side in [-36.0, 36.0] {
            flame(vec2(side, 13.0), vec2(0.45, -0.7 * length));
        }
    }
}

/// A few faint dots that show where the pointer points.
pub(super) fn draw_sight(canvas: &mut Canvas) {
    for step in [0.0, 1.0, 2.0, 3.0] {
        canvas.circle(vec2(0.0, -66.0 - 17.0 * step), 2.2, Colour::hex(0xFF9A9E).faded(0.75 - 0.17 * step));
    }
}

/// The saucer spins away one way and the cat tumbles the other, `drift` seconds after a crash.
pub(super) fn draw_wreck(canvas: &mut Canvas, drift: f32) {
    canvas.posed_sprite(SHEET.sprite("saucer"), pose(vec2(-14.0, 40.0) * drift, -4.0 * drift, 1.0), Colour::WHITE);
    let tumbling = Figure { tilt: 5.0 * drift, airborne: 1.0, ..Figure::new(Coat::Ginger, Mood::Bonk, drift) };
    tumbling.draw(canvas, SEAT + vec2(14.0, -40.0) * drift, CAT_RADIUS);
}

/// A round picture of the saucer in the night, for the card at the end.
pub(crate) fn draw_keepsake(canvas: &mut Canvas, centre: Vec2, mood: Mood) {
    canvas.placed(pose(centre, 0.0, 1.0), |canvas| {
        canvas.circle(Vec2::ZERO, 112.0, Colour::NIGHT);
        canvas.sprite(SHEET.sprite("stars"), Vec2::ZERO);
        for (at, syrup) in [vec2(-76.0, -38.0), vec2(76.0, -14.0), vec2(-34.0, 82.0)].into_iter().zip(&SYRUPS[1..]) {
            canvas.posed_sprite(SHEET.sprite("cube"), pose(at, at.x, 0.62), *syrup);
        }
        canvas.placed(pose(vec2(2.0, 8.0), 0.2, 1.55), |canvas| draw_saucer(canvas, pilot(mood, 1.0)));
    });
}
