//! When two moving shapes first touch. One routine serves sides, tips and circles.

use glam::DVec2;

use super::geometry::{Circle, Gap, Segment, at_least};

/// Shapes this near have met, in metres. Rounding error 1,000 m from the origin is still far smaller.
const MET: f64 = 1e-9;
/// Each advance aims this far past the surface, in metres, so that sliding along it still makes progress.
const OVERSHOOT: f64 = 1e-11;
/// A square hit takes two or three advances, and the finest graze about twenty.
const MAX_ADVANCES: usize = 48;

/// The first moment at which a swept circle touches something.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Touch {
    /// How much of the travel was made, from 0 to 1.
    pub time: f64,
    /// The unit vector from what was touched towards the swept circle's centre.
    pub normal: DVec2,
}

impl Circle {
    /// Moves by `travel` in a straight line, and finds the first touch of `other`. An overlap touches at time 0.
    ///
    /// If `other` moves too, subtract its travel from this one's.
    pub fn sweep_circle(self, travel: DVec2, other: Circle) -> Option<Touch> {
        self.sweep(travel, |circle| other.gap_to(circle))
    }

    /// Moves by `travel` in a straight line, and finds the first touch of `segment`. An overlap touches at time 0.
    pub fn sweep_segment(self, travel: DVec2, segment: Segment) -> Option<Touch> {
        self.sweep(travel, |circle| segment.gap_to(circle))
    }

    fn sweep(self, travel: DVec2, gap_to: impl Fn(Circle) -> Gap) -> Option<Touch> {
        let approach_at = |time| {
            let gap = gap_to(Circle::new(self.centre + travel * time, self.radius));
            Approach { gap, velocity: travel, acceleration: 0.0 }
        };
        let start = approach_at(0.0);
        let time = if start.gap.width <= 0.0 { 0.0 } else { time_of_impact(start, 0.0, 1.0, 0.0, approach_at)? };
        Some(Touch { time, normal: approach_at(time).gap.normal })
    }
}

/// How a circle stands and moves relative to another shape, at one moment.
#[derive(Clone, Copy, Debug)]
pub(super) struct Approach {
    pub gap: Gap,
    pub velocity: DVec2,
    /// Along the normal. Where the normal turns with an obstacle, the least that it can be.
    pub acceleration: f64,
}

impl Approach {
    /// How fast the gap shrinks.
    pub fn closing_speed(&self) -> f64 {
        -self.velocity.dot(self.gap.normal)
    }
}

/// The first time in `from..=until` at which two shapes are overlapping by `depth` and still closing.
///
/// A convex shape lies wholly behind the line that touches it at its nearest point. So it is always safe to advance
/// until the circle reaches that line, then look again from there.
pub(super) fn time_of_impact(
    start: Approach,
    from: f64,
    until: f64,
    depth: f64,
    approach_at: impl Fn(f64) -> Approach,
) -> Option<f64> {
    let mut time = from;
    let mut approach = start;
    for _ in 0..MAX_ADVANCES {
        let clearance = at_least(0.0, approach.gap.width + depth);
        let closing = approach.closing_speed();
        let next = time + time_to_close(clearance + OVERSHOOT, closing, -approach.acceleration)?;
        if next > until {
            return None;
        }
        if clearance < MET && closing > 0.0 {
            break;
        }
        time = next;
        approach = approach_at(time);
    }
    Some(time)
}

/// The first positive root of `gap = speed·t + ½·acceleration·t²`, in the forms that lose no digits.
fn time_to_close(gap: f64, speed: f64, acceleration: f64) -> Option<f64> {
    let arrival_squared = speed * speed + 2.0 * acceleration * gap;
    if speed > 0.0 {
        (arrival_squared >= 0.0).then(|| 2.0 * gap / (speed + arrival_squared.sqrt()))
    } else {
        (acceleration > 0.0).then(|| (arrival_squared.sqrt() - speed) / acceleration)
    }
}
