//! Two effects that keep the mix's numbers neither too large nor too small.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// No sample is louder: 1 dB under full scale.
pub(super) const CEILING: f32 = 0.89;
/// How long the limiter takes to let go, in seconds.
const RELEASE: f32 = 0.2;
/// Far too quiet to hear, and far above the subnormal numbers.
const FLOOR: f32 = 1e-12;

/// Turns the mix down at once when it would pass the ceiling, and slowly back up. Play leaves enough headroom
/// that it never acts; it is there for whatever a player's own stage may do.
#[derive(Default)]
pub(super) struct Limiter {
    recent_peak: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let fall = 1.0 - dt as f32 / RELEASE;
        for frame in frames {
            self.recent_peak = (self.recent_peak * fall).max(CEILING).max(frame.left.abs().max(frame.right.abs()));
            *frame *= CEILING / self.recent_peak;
        }
    }
}

/// Keeps a reverb's tail from fading into subnormal numbers, on which some processors are many times slower.
pub(super) struct Floor;

impl Effect for Floor {
    fn process(&mut self, frames: &mut [Frame], _: f64, _: &Info) {
        for frame in frames {
            *frame += Frame::from_mono(FLOOR);
        }
    }
}
