//! Throws that were made before the next cat was ready.

use std::collections::VecDeque;

use crate::game::Launch;

/// Enough for ten flicks at four a second. Any more, and cats would go on flying long after the hand had stopped.
const CAPACITY: usize = 5;
/// How long a refusal is shown.
const REFUSAL_SECONDS: f32 = 0.7;

#[derive(Default)]
pub(super) struct Queue {
    launches: VecDeque<Launch>,
    /// Seconds left of showing the latest refusal.
    refusal_left: f32,
}

impl Queue {
    /// Returns whether there was room.
    pub fn push(&mut self, launch: Launch) -> bool {
        let has_room = self.launches.len() < CAPACITY;
        if has_room {
            self.launches.push_back(launch);
        } else {
            self.refusal_left = REFUSAL_SECONDS;
        }
        has_room
    }

    pub fn pop(&mut self) -> Option<Launch> {
        self.launches.pop_front()
    }

    /// Returns whether any throw was waiting.
    pub fn refuse_all(&mut self) -> bool {
        let had_any = !self.launches.is_empty();
        if had_any {
            self.launches.clear();
            self.refusal_left = REFUSAL_SECONDS;
        }
        had_any
    }

    pub fn advance(&mut self, seconds: f32) {
        self.refusal_left = (self.refusal_left - seconds).max(0.0);
    }

    pub fn waiting(&self) -> usize {
        self.launches.len()
    }

    /// How far a refusal has been shown, from 0 to 1.
    pub fn refusal(&self) -> Option<f32> {
        (self.refusal_left > 0.0).then(|| 1.0 - self.refusal_left / REFUSAL_SECONDS)
    }
}
