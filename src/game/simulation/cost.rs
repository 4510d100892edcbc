//! Guesses at the instructions that work on a simulation takes, fitted with callgrind.
//! Every search paces itself by them.

use super::Simulation;
use super::mechanics::Mechanics;
use crate::game::{CatState, Stage};

const STEP: usize = 700;
const OBSTACLE: usize = 70;
const MOVING_PART: usize = 500;
const MOVING_SIDE: usize = 250;
const OTHER_GLASS: usize = 100;
const FAN: usize = 400;
const BUBBLE: usize = 150;
const SLEEPING_CAT: usize = 450;
const FLYING_CAT: usize = 1100;
const BOUNCING_CAT: usize = 2600;
const PILED_CAT: usize = 4400;
/// The figures for cats include this many pairs of neighbours each. Only a crowd has more.
const USUAL_PAIRS: usize = 8;
const PAIR: usize = 300;

const COPY: usize = 15_000;
const COPIED_SIDE: usize = 60;
const COPIED_PAIR: usize = 30;

const BUILD: usize = 20_000;
const BUILT_OBSTACLE: usize = 2000;
const BUILT_SIDE: usize = 1200;
const BUILT_BODY: usize = 4000;

impl Simulation {
    /// Of making one, and dropping the one that it replaces.
    pub(in crate::game) fn build_cost(stage: &Stage) -> u64 {
        let sides: usize = stage.obstacles.iter().map(|obstacle| obstacle.shape.points().len()).sum();
        let solids = BUILT_OBSTACLE * stage.obstacles.len() + BUILT_SIDE * sides;
        (BUILD * stage.glass_count() + solids + BUILT_BODY * (stage.sweets.len() + stage.nappers.len())) as u64
    }

    /// Of the next step.
    pub(in crate::game) fn step_cost(&self) -> u64 {
        let stage = &self.stage;
        let moving_parts = self.scenery.moving_count();
        let scenery =
            OBSTACLE * stage.obstacles.len() + MOVING_PART * moving_parts + MOVING_SIDE * self.scenery.moving_sides;
        let Mechanics { winds, bubbles, flaps: _ } = &*self.mechanics;
        let bubbles: usize = bubbles.iter().map(|source| source.lifetime.div_ceil(source.every) as usize).sum();
        let mechanics = (FAN * winds.len() + BUBBLE * bubbles) * self.active_cats.len();
        let cats = self.active_cats.iter().map(|active| match &self.cats[active.cat] {
            cat if cat.asleep => SLEEPING_CAT,
            cat if cat.in_glass || active.is_lying || cat.state != CatState::Flying => PILED_CAT,
            cat if cat.touched.is_clean() => FLYING_CAT,
            _ => BOUNCING_CAT,
        });
        let sweets = self.sweets_in_play().map(|sweet| if sweet.asleep { SLEEPING_CAT } else { PILED_CAT });
        let bodies = self.active_cats.len() + self.active_sweets.len();
        let glasses = OTHER_GLASS * stage.other_glasses.len() * (1 + bodies);
        let crowd = PAIR * self.world.pair_count().saturating_sub(USUAL_PAIRS * bodies);
        (STEP + scenery + mechanics + glasses + cats.chain(sweets).sum::<usize>() + crowd) as u64
    }

    /// Of copying it, and growing the copy's buffers.
    pub(in crate::game) fn copy_cost(&self) -> u64 {
        (COPY + COPIED_SIDE * self.scenery.sides + COPIED_PAIR * self.world.pair_count()) as u64
    }
}
