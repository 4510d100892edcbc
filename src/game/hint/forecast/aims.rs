//! All the first throws of a stage, as a space to search. Its unit is a standard error of the hand.

use std::sync::Arc;

use glam::DVec2;

use crate::game::hand::{self, ANGLE_ERROR, EARLIEST, PAUSE, TIMING_ERROR};
use crate::game::hint::guesses::TimedLaunch;
use crate::game::{Launch, Motion, Round, Stage, Throw, ticks};
use crate::physics::STEP;

/// Sweets and nappers have to be stepped through a wait, so among them no throw waits longer than this.
const LONGEST_WAIT: u32 = ticks(6.0);
/// The shortest and the longest flight that a lob is worked out for, in seconds.
const FLIGHT: [f64; 2] = [0.2, 2.4];
/// So many flights are worked out in search of one that a player could make.
const LOB_TRIES: u32 = 8;

/// To the right, harder and later.
pub(super) type Slip = [f64; 3];

pub(super) struct Aims {
    stage: Arc<Stage>,
    /// The glasses that want the first cat.
    glasses: Vec<usize>,
    power_error: f64,
    first_tick: u32,
    /// How many ticks there are to choose from. It is 1 if timing plays no part.
    span: u32,
}

impl Aims {
    pub fn of(round: &Round) -> Self {
        let stage = round.shared_stage();
        let is_empty = round.simulation().is_empty();
        let span = stage.cycle().map_or(1, |cycle| if is_empty { cycle } else { cycle.min(LONGEST_WAIT) });
        Self {
            glasses: round.simulation().glasses_that_want(round.next_breed()).collect(),
            power_error: hand::power_error(&stage),
            // No player throws before a loose sweet has begun to fall.
            first_tick: if is_empty && span == 1 { 0 } else { PAUSE },
            span,
            stage,
        }
    }

    pub fn throw(&self, aim: TimedLaunch) -> Throw {
        Throw::of(aim.launch, aim.tick, &self.stage)
    }

    /// What `check`'s hand makes of it.
    pub fn shaken(&self, aim: TimedLaunch, slip: u32) -> Throw {
        let throw = hand::shaken(self.throw(aim), slip, self.span > 1);
        Throw { tick: throw.tick.max(aim.tick.saturating_sub(EARLIEST)), ..throw }
    }

    /// The nearest to that slip that a player can make. The aim may be one from before the stage changed.
    pub fn stray(&self, aim: TimedLaunch, [right, harder, later]: Slip) -> TimedLaunch {
        let wait = i64::from(aim.tick) - i64::from(self.first_tick) + libm::round(later * TIMING_ERROR / STEP) as i64;
        TimedLaunch {
            launch: Launch::new(
                aim.launch.angle() + right * ANGLE_ERROR,
                aim.launch.power() + harder * self.power_error,
            ),
            tick: self.first_tick + wait.rem_euclid(self.span.into()) as u32,
        }
    }

    pub fn distance(&self, a: TimedLaunch, b: TimedLaunch) -> f64 {
        let right = (a.launch.angle() - b.launch.angle()) / ANGLE_ERROR;
        let harder = (a.launch.power() - b.launch.power()) / self.power_error;
        let apart = a.tick.abs_diff(b.tick) % self.span;
        let later = f64::from(apart.min(self.span - apart)) * STEP / TIMING_ERROR;
        (right * right + harder * harder + later * later).sqrt()
    }

    /// The throws by which `check` finds a blind rate.
    /// Any run of them covers the space evenly, and a longer one finely.
    pub fn blind(&self, turn: u32) -> TimedLaunch {
        let (launch, phase) = hand::blind(turn);
        TimedLaunch { launch, tick: self.tick_at(phase) }
    }

    /// A throw that would fall into a glass if nothing were in its way. Each turn gives another.
    pub fn lob(&self, turn: u32) -> Option<TimedLaunch> {
        let glass = self.stage.nth_glass(*self.glasses.get(turn as usize % self.glasses.len().max(1))?);
        let [slowest, fastest] = self.stage.speed_range;
        (0..LOB_TRIES).find_map(|attempt| {
            let [_, length, phase, across] = hand::spread(turn * LOB_TRIES + attempt);
            let tick = self.tick_at(phase);
            let flight = FLIGHT[0] + length * (FLIGHT[1] - FLIGHT[0]);
            let displacement = Motion::displacement_of(glass.motion, f64::from(tick) + flight / STEP);
            let [left, right] = glass.rims().map(|rim| displacement.apply(rim));
            let target = left.lerp(right, 0.35 + 0.3 * across);
            let velocity = (target - self.stage.launcher) / flight - self.stage.gravity * flight / 2.0;
            let arrival: DVec2 = velocity + self.stage.gravity * flight;
            let falls_in = (right - left).normalize_or_zero().perp_dot(arrival.normalize_or_zero()) < -0.6;
            (falls_in && (slowest..=fastest).contains(&velocity.length()))
                .then(|| TimedLaunch { launch: Launch::nearest(velocity, &self.stage), tick })
        })
    }

    fn tick_at(&self, phase: f64) -> u32 {
        self.first_tick + (phase * f64::from(self.span)) as u32
    }
}
