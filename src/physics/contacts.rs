//! What is known of each pair of neighbours, and how near and slow a pair must be to rest.

use glam::DVec2;

use super::state::{Pair, WorldState};
use super::sweep::Approach;

/// Slower hits don't bounce, in m/s. Keep it well above one step of gravity, or piles shiver.
pub(super) const BOUNCE_THRESHOLD: f64 = 1.0;
/// Slow shapes rest against each other from this far, in metres: more than they can close in a step.
pub(super) const REST_GAP: f64 = 0.02;
/// Fast shapes must be this near, in metres, or a rim would deflect a body that never touched it.
const SLIDE_GAP: f64 = 0.001;
/// How far a body may sink into what it rests on before its hard core stops it, as a share of its radius.
pub(super) const CORE_DEPTH: f64 = 0.15;

/// What is known about a pair of neighbours, kept from step to step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    pub pair: Pair,
    /// The gap at the start of the step, as are the two below.
    pub gap: f64,
    pub normal: DVec2,
    pub closing_speed: f64,
    pub is_resting: bool,
    /// What held the pair apart in the last step, which is the best first guess for this one.
    pub impulses: Impulses,
}

/// What a contact applies in one sub-step.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Impulses {
    pub normal: f64,
    pub friction: f64,
    pub rolling: f64,
}

impl Contact {
    pub fn new(pair: Pair) -> Self {
        let impulses = Impulses::default();
        Self { pair, gap: f64::NEG_INFINITY, normal: DVec2::Y, closing_speed: 0.0, is_resting: false, impulses }
    }

    /// Whether the pair really touches, rather than only being ready to.
    pub fn is_touching(&self) -> bool {
        self.is_resting && self.gap < SLIDE_GAP
    }
}

/// Whether shapes are so near, and closing so slowly, that they press on each other rather than hit.
pub(super) fn is_gentle(approach: &Approach) -> bool {
    let is_slow = approach.velocity.length_squared() < BOUNCE_THRESHOLD * BOUNCE_THRESHOLD;
    approach.closing_speed() < BOUNCE_THRESHOLD && approach.gap.width < if is_slow { REST_GAP } else { SLIDE_GAP }
}

/// Whether two bodies overlap more than their cores allow, as only adding one inside the other can make them.
pub(super) fn is_merged(state: &WorldState, pair: Pair, gap: f64) -> bool {
    gap < 0.0 && pair.other_body().is_some() && gap < -2.0 * CORE_DEPTH * state.least_radius(pair)
}
