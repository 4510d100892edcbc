//! All that the view needs of a mode, so that one picture serves any rules.

use super::{Breed, Simulation};

#[derive(Clone, Copy)]
pub(crate) struct GameState<'a> {
    pub simulation: &'a Simulation,
    /// Of the waiting cat.
    pub next_breed: Breed,
    /// Ticks until the launcher is ready.
    pub cooldown: u32,
    pub is_served: bool,
    /// Whether cream and a cherry crown the pile.
    pub has_topping: bool,
}
