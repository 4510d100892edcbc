//! The cherry, waiting in the air and snatched.

use glam::{Vec2, vec2};

use super::sheets::PROPS;
use crate::canvas::easing::{arch, pose, ramp};
use crate::canvas::{Canvas, Colour, Sprite};

pub(super) const CHERRY: Sprite = PROPS.sprite("cherry");
/// The sprite's radius, with its outline.
pub(super) const RADIUS: f32 = 13.0;

pub(super) fn draw_waiting(canvas: &mut Canvas, at: Vec2, size: f32, time: f32) {
    canvas.posed(pose(at, 0.0, size), |canvas| {
        canvas.posed_sprite(
            PROPS.sprite("halo"),
            pose(Vec2::ZERO, 0.0, 1.0 + 0.08 * (2.4 * time).sin()),
            Colour::WHITE,
        );
        canvas.posed_sprite(
            CHERRY,
            pose(vec2(0.0, 1.5 * (2.0 * time).sin()), 0.12 * (1.6 * time).sin(), 1.0),
            Colour::WHITE,
        );
        for (place, phase) in [(vec2(23.0, -9.0), 0.5), (vec2(-20.0, -17.0), 0.17), (vec2(-15.0, 18.0), 0.84)] {
            let twinkle = arch((0.55 * time + phase).fract()).powi(3);
            canvas.posed_sprite(PROPS.sprite("sparkle"), pose(place, 0.0, 0.62 * twinkle), Colour::GOLD);
        }
    });
}

/// It leaps and fades, `since` seconds after a cat touched it.
pub(super) fn draw_snatched(canvas: &mut Canvas, at: Vec2, size: f32, since: f32) {
    let leap = 1.0 - (-7.0 * since).exp();
    canvas.faded(ramp(0.7, 0.45, since), |canvas| {
        canvas.posed_sprite(
            CHERRY,
            pose(at - Vec2::Y * 44.0 * leap, -0.4 * leap, size * (1.0 + 0.35 * leap)),
            Colour::WHITE,
        );
    });
}
