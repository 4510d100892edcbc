//! Awards the three paws.

use super::Round;
use crate::game::{CatState, Event, Paws};

impl Round {
    /// Cats are still moving when the order is served, so a paw may come later. None is ever taken back.
    pub(super) fn award_paws(&mut self, events: &mut Vec<Event>) {
        if self.landed < self.stage.order || self.paws == Paws::ALL {
            return;
        }
        let was_served = self.paws.served;
        let within_par = self.cats.iter().filter(|cat| cat.state == CatState::Landed && cat.throw <= self.stage.par);
        self.paws = Paws {
            served: true,
            on_par: within_par.count() >= self.stage.order,
            cherry: self.waiting_cherry().is_none(),
        };
        if !was_served {
            events.push(Event::Served { paws: self.paws });
        }
    }
}
