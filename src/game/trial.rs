//! One throw, played on a copy of a round until the rules have decided it. It foresees nothing.

use super::{Breed, CatState, Event, Round, Throw, ticks};

/// A throw that has not landed by now is no use to a player.
pub(super) const PATIENCE: u32 = ticks(10.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Outcome {
    /// How many cats the throw lands: itself, and any that it nudges in.
    pub landed: usize,
    /// The cherry has been collected, by this cat or an earlier one.
    pub cherry: bool,
}

pub(super) struct Trial {
    round: Round,
    throw: Throw,
    breed: Breed,
    /// The throw's place among those of the round, from 1.
    number: usize,
    events: Vec<Event>,
}

impl Trial {
    /// A throw whose tick is already past is made at once.
    pub fn new(round: Round, throw: Throw, breed: Breed) -> Self {
        let throw = Throw { tick: throw.tick.max(round.tick()), ..throw };
        Self { number: round.throws() + 1, round, throw, breed, events: Vec::new() }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn step(&mut self) -> Option<Outcome> {
        if self.round.tick() == self.throw.tick {
            self.round.release_breed(self.breed, self.throw.velocity, self.throw.from);
        }
        self.events.clear();
        self.round.step(&mut self.events);

        let is_open = self.round.tick() <= self.throw.tick
            || self.round.cats_in_play().any(|cat| cat.throw == self.number && cat.is_undecided());
        if is_open && self.round.tick() < self.throw.tick + PATIENCE {
            return None;
        }
        let landed = self.round.cats().iter().filter(|cat| cat.throw == self.number && cat.state == CatState::Landed);
        Some(Outcome { landed: landed.count(), cherry: self.round.simulation().cherry_collected() })
    }
}
