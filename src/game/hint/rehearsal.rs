//! Tries throws on copies of a round, and pauses whenever the frame's budget of work is spent.

use std::task::{Poll, ready};

use crate::game::trial::Trial;
use crate::game::{Event, Launch, Round, Throw, ticks};

/// Roughly in instructions, as `Simulation::step_cost` estimates them.
const WORK_PER_FRAME: u64 = 850_000;
/// The longest wait for cats that are still in the air.
const SETTLING: u32 = ticks(5.0);

pub(super) struct Rehearsal {
    /// The round at the start, and at each later tick that a throw has been tried from, in order.
    moments: Vec<Round>,
    /// A moment in the making.
    waiting: Option<Round>,
    trial: Option<Trial>,
    /// The throw being tried has landed in the empty glass.
    is_promising: bool,
    budget: Budget,
    events: Vec<Event>,
}

struct Budget(u64);

impl Budget {
    /// Work that costs more than is left is still done, so that every frame makes headway.
    fn spend(&mut self, cost: u64) -> Poll<()> {
        if self.0 == 0 {
            return Poll::Pending;
        }
        self.0 = self.0.saturating_sub(cost);
        Poll::Ready(())
    }
}

impl Rehearsal {
    pub fn new(round: Round) -> Self {
        Self {
            moments: vec![round],
            waiting: None,
            trial: None,
            is_promising: false,
            budget: Budget(0),
            events: Vec::new(),
        }
    }

    pub fn start(&self) -> &Round {
        &self.moments[0]
    }

    /// The round `wait` ticks after the start. A throw must have been tried from there.
    pub fn tried_from(&self, wait: u32) -> &Round {
        &self.moments[self.place_of(self.start().tick() + wait)]
    }

    pub fn begin_frame(&mut self) {
        self.budget = Budget(WORK_PER_FRAME);
    }

    /// Moves the start on until the last cat thrown has landed or missed. Call it before any throw is tried.
    pub fn settle(&mut self) -> Poll<()> {
        let round = &mut self.moments[0];
        while !round.is_decided() && round.cats().last().is_some_and(|cat| round.tick() - cat.thrown_at < SETTLING) {
            ready!(self.budget.spend(round.simulation().step_cost()));
            self.events.clear();
            round.step(&mut self.events);
        }
        Poll::Ready(())
    }

    /// Whether a launch made `wait` ticks after the start lands. While it is pending, ask about the same throw.
    ///
    /// Most throws miss, and a pile is slow to step, so only those that land in the empty glass are tried on the pile.
    pub fn lands(&mut self, launch: Launch, wait: u32) -> Poll<bool> {
        if !self.is_promising && self.start().landed() > 0 {
            if !ready!(self.play(launch, wait, Round::emptied)) {
                return Poll::Ready(false);
            }
            self.is_promising = true;
        }
        let lands = ready!(self.play(launch, wait, Round::clone));
        self.is_promising = false;
        Poll::Ready(lands)
    }

    fn play(&mut self, launch: Launch, wait: u32, copy: fn(&Round) -> Round) -> Poll<bool> {
        // Another breed may be waiting by then, or in an emptied copy, if a cat was in the air at the start.
        let breed = self.start().next_breed();
        let trial = match &mut self.trial {
            Some(trial) => trial,
            None => {
                let moment = ready!(self.moment(self.start().tick() + wait));
                let round = &self.moments[moment];
                ready!(self.budget.spend(round.simulation().copy_cost() + round.simulation().step_cost()));
                self.trial.insert(Trial::new(copy(round), Throw::of(launch, round.tick(), round.stage()), breed))
            }
        };
        loop {
            ready!(self.budget.spend(trial.round().simulation().step_cost()));
            if let Some(outcome) = trial.step() {
                self.trial = None;
                return Poll::Ready(outcome.landed > 0);
            }
        }
    }

    fn place_of(&self, tick: u32) -> usize {
        self.moments.partition_point(|moment| moment.tick() < tick)
    }

    /// Makes the round at `tick` if it is not in `moments` yet, and returns its place there.
    fn moment(&mut self, tick: u32) -> Poll<usize> {
        let place = self.place_of(tick);
        if self.moments.get(place).is_none_or(|moment| moment.tick() != tick) {
            let round = self.waiting.get_or_insert_with(|| self.moments[place - 1].clone());
            while round.tick() < tick {
                ready!(self.budget.spend(round.simulation().step_cost()));
                self.events.clear();
                round.step(&mut self.events);
            }
            self.moments.splice(place..place, self.waiting.take());
        }
        Poll::Ready(place)
    }
}
