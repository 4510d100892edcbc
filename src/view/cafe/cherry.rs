//! The cherry: waiting in the air, snatched, and at last on top of the parfait.

use glam::{Vec2, vec2};

use super::particles::GOLD;
use super::sheets::PROPS;
use crate::canvas::easing::{arch, pose, ramp};
use crate::canvas::{Canvas, Colour, Sprite};

const CHERRY: Sprite = PROPS.sprite("cherry");
pub(super) const CREAM: Sprite = PROPS.sprite("cream");
/// From the cat's head to the middle of the cherry, and to the tip of its stalk.
const CREAM_HEIGHT: f32 = 21.0;
pub(super) const TOPPING_HEIGHT: f32 = 50.0;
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
            canvas.posed_sprite(PROPS.sprite("sparkle"), pose(place, 0.0, 0.62 * twinkle), GOLD);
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

/// It drops on to a swirl of cream on `head`, `since` seconds after the order was served.
pub(super) fn draw_topping(canvas: &mut Canvas, head: Vec2, size: f32, since: f32) {
    let falling = (since - 0.15).clamp(0.0, 3.0);
    let height = CREAM_HEIGHT + 70.0 * (-5.0 * falling).exp() * (7.0 * falling).cos().abs();
    canvas.posed(pose(head, 0.0, size), |canvas| {
        canvas.posed_sprite(CREAM, pose(Vec2::ZERO, 0.0, ramp(0.0, 0.2, since)), Colour::WHITE);
        let tint = Colour::WHITE.faded(ramp(0.15, 0.25, since));
        canvas.posed_sprite(CHERRY, pose(vec2(0.0, -height), 0.0, 0.85), tint);
    });
}
