//! The path of the ghost's throw, bounces included, followed a few ticks at a time.

use glam::DVec2;

use crate::game::{CatState, Launch, Round, ticks};

/// At 60 frames a second, the path grows four times as fast as the cat would fly.
const TICKS_A_CALL: usize = 8;
const LONGEST: usize = ticks(5.0) as usize;

pub(crate) struct Trace {
    round: Round,
    path: Vec<DVec2>,
}

impl Trace {
    pub(super) fn new(mut round: Round, launch: Launch) -> Self {
        round.release(launch.velocity(round.stage()), None);
        Self { round, path: Vec::new() }
    }

    /// Follows the cat a little further, unless it has reached the glass.
    pub fn advance(&mut self) {
        let cat = self.round.cats().len() - 1;
        let mut events = Vec::new();
        for _ in 0..TICKS_A_CALL.min(LONGEST - self.path.len()) {
            let before = self.round.cats()[cat];
            if before.in_glass || before.state != CatState::Flying {
                return;
            }
            self.round.step(&mut events);
            self.path.push(self.round.cats()[cat].position);
        }
    }

    /// The cat's position at each tick so far.
    pub fn path(&self) -> &[DVec2] {
        &self.path
    }
}
