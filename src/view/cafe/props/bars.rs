//! The profile of each kind of bar. It strays from what collides by a few units at most, and then only at its ends.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, vec2};

use crate::canvas::Rect;
use crate::game::ObstacleKind;
use crate::view::cafe::polygon::sides;
use crate::view::cafe::wall::Wall;

/// The rim of a bar that lies along x around the origin, and the walls that keep cats off it.
pub(super) fn profile(kind: ObstacleKind, half_length: f32, radius: f32) -> (Vec<Vec2>, Vec<Wall>) {
    let shaft = Wall { ends: [-Vec2::X * half_length, Vec2::X * half_length], half_width: radius };
    match kind {
        ObstacleKind::Spoon if half_length > 3.0 * radius + 12.0 => spoon(shaft),
        ObstacleKind::Tray if half_length > 2.0 * radius && radius < 10.0 => (tray(half_length, radius), vec![shaft]),
        ObstacleKind::Cushion if half_length > 0.0 => pillow(half_length, radius),
        _ => (rounded(vec2(half_length, 0.0), radius), vec![shaft]),
    }
}

fn arc(pieces: u8, from: f32, to: f32) -> impl Iterator<Item = Vec2> + Clone {
    (0..=pieces).map(move |piece| Vec2::from_angle(from + (to - from) * f32::from(piece) / f32::from(pieces)))
}

/// All that is within `radius` of a rectangle that reaches `half` from the origin.
fn rounded(half: Vec2, radius: f32) -> Vec<Vec2> {
    let pieces = (1.25 * radius.sqrt()).ceil().clamp(2.0, 16.0) as u8;
    let corners = Rect::around(Vec2::ZERO, 2.0 * half).corners().into_iter().zip([2.0, 3.0, 0.0, 1.0]);
    let arcs = corners.flat_map(|(corner, quarter)| {
        arc(pieces, quarter * FRAC_PI_2, (quarter + 1.0) * FRAC_PI_2).map(move |spoke| corner + spoke * radius)
    });
    let mut rim: Vec<Vec2> = arcs.collect();
    rim.dedup_by(|a, b| a.distance(*b) < 0.01);
    rim
}

/// Squarer at its ends than a plain bar.
fn pillow(half_length: f32, radius: f32) -> (Vec<Vec2>, Vec<Wall>) {
    let squareness = (0.42 * radius).min(8.0);
    let half = vec2(half_length + squareness, squareness);
    let half_width = radius - squareness;
    let core = Rect::around(Vec2::ZERO, 2.0 * half).corners();
    (rounded(half, half_width), sides(&core).map(|ends| Wall { ends, half_width }).collect())
}

/// Wide at its lip and narrow at its foot.
fn tray(half_length: f32, radius: f32) -> Vec<Vec2> {
    let right =
        [vec2(1.0, -1.0), vec2(1.0, -0.4), vec2(-0.8, 1.0)].map(|corner| corner * radius + Vec2::X * half_length);
    right.into_iter().chain(right.into_iter().rev().map(|corner| corner.with_x(-corner.x))).collect()
}

fn spoon(shaft: Wall) -> (Vec<Vec2>, Vec<Wall>) {
    let half_length = shaft.ends[1].x;
    let radius = shaft.half_width;
    let bowl = vec2((0.5 * half_length).min(radius + 16.0), radius + 5.0);
    let middle = vec2(half_length + radius - bowl.x, 0.0);
    let focus = Vec2::X * (bowl.x - bowl.y);
    let neck = PI - (0.7 * radius / bowl.y).asin();
    let handle = arc(6, FRAC_PI_2, 3.0 * FRAC_PI_2).map(|spoke| spoke * radius + shaft.ends[0]);
    let rim = arc(18, -neck, neck).map(|spoke| middle + spoke * bowl).chain(handle).collect();
    (rim, vec![shaft, Wall { ends: [middle - focus, middle + focus], half_width: bowl.y }])
}
