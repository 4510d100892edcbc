//! Throws that are likely to land, the likeliest first: the stage's stored throw, then ever wider rings around it.

use crate::game::{Launch, Round, Stage, hand};

/// The grid's pitch, in standard errors.
const PITCH: f64 = 1.5;
/// The grid reaches this many rings out, which is every angle from any start.
const RINGS: i32 = 57;
/// Moments tried in each cycle of a moving stage.
const PHASES: u32 = 6;

/// A launch, and the moment in its stage's cycle to make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimedLaunch {
    pub launch: Launch,
    /// Any tick at that moment.
    tick: u32,
}

impl TimedLaunch {
    /// At the start of the cycle.
    pub(super) fn new(launch: Launch) -> Self {
        Self { launch, tick: 0 }
    }

    /// Ticks from the round's present until the moment next comes. Always 0 on a still stage.
    pub fn wait(&self, round: &Round) -> u32 {
        round.stage().cycle().map_or(0, |cycle| (self.tick % cycle + cycle - round.tick() % cycle) % cycle)
    }
}

/// Every launch of the grid, at the stored throw's own moment.
pub(super) fn on_time(round: &Round) -> impl Iterator<Item = TimedLaunch> + use<> {
    let stage = round.shared_stage();
    let stored = stage.solution.get(round.next_place()).or(stage.solution.last());
    let centre = stored.map_or_else(|| lob(&stage), |throw| Launch::nearest(throw.velocity, &stage));
    let tick = stored.map_or(0, |throw| throw.tick);
    (0..=RINGS)
        .flat_map(|ring| (-ring..=ring).flat_map(move |right| ring_column(ring, right)))
        .filter_map(move |(right, harder)| {
            hand::stray(centre, &stage, f64::from(right) * PITCH, f64::from(harder) * PITCH)
        })
        .map(move |launch| TimedLaunch { launch, tick })
}

/// The same, each at several moments.
pub(super) fn at_any_time(round: &Round) -> impl Iterator<Item = TimedLaunch> + use<> {
    let (phases, cycle) = round.stage().cycle().map_or((1, 0), |cycle| (PHASES, cycle));
    on_time(round).flat_map(move |guess| {
        (0..phases).map(move |phase| TimedLaunch { tick: guess.tick + cycle * phase / phases, ..guess })
    })
}

/// The cells of a square ring that lie in one column.
fn ring_column(ring: i32, column: i32) -> impl Iterator<Item = (i32, i32)> {
    let stride = if column.abs() == ring { 1 } else { 2 * ring as usize };
    (-ring..=ring).step_by(stride).map(move |row| (column, row))
}

/// A first guess: a middling throw, leaning towards the glass.
fn lob(stage: &Stage) -> Launch {
    let towards = stage.glass.mouth() - stage.launcher;
    Launch::new(libm::atan2(towards.x, towards.y) / 3.0, 0.6)
}
