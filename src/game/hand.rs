//! How far a steady hand strays from the throw that it meant. Hints and the solver measure in these units.

use super::{Launch, Stage};

/// One standard deviation, in radians.
pub(super) const ANGLE_ERROR: f64 = 2_f64.to_radians();
/// One standard deviation, as a part of the speed.
pub(super) const SPEED_ERROR: f64 = 0.03;
/// One standard deviation, in seconds.
pub(super) const TIMING_ERROR: f64 = 0.06;

/// The change of power that changes the speed by `SPEED_ERROR`.
pub(super) fn power_error(stage: &Stage) -> f64 {
    let [slowest, fastest] = stage.speed_range;
    SPEED_ERROR / libm::log(fastest / slowest)
}

/// The launch that is so many standard deviations to the right and harder, if a player can make it.
pub(super) fn stray(launch: Launch, stage: &Stage, right: f64, harder: f64) -> Option<Launch> {
    let angle = launch.angle() + right * ANGLE_ERROR;
    let power = launch.power() + harder * power_error(stage);
    (angle.abs() <= Launch::MAX_ANGLE && (0.0..=1.0).contains(&power)).then(|| Launch::new(angle, power))
}
