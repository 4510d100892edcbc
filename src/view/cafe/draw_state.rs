//! What every part of a stage needs to draw itself in one frame.

use super::fixtures::Fixtures;
use super::glass::Bowl;
use crate::game::{Cat, GameState};

pub(super) struct DrawState<'a> {
    pub game: GameState<'a>,
    pub fixtures: &'a Fixtures,
    /// One for each glass.
    pub bowls: Vec<Bowl>,
    /// How far it is from the last tick to this one, from 0 to 1.
    pub blend: f64,
    /// In g: a steady pull to the right, which even a jammed pile gives way to.
    pub lean: f32,
    pub reduced_motion: bool,
}

impl DrawState<'_> {
    /// The moment that is drawn, which may lie between two ticks.
    pub fn tick(&self) -> f64 {
        self.game.simulation.tick_at(self.blend)
    }

    pub fn cat(&self, id: usize) -> &Cat {
        &self.game.simulation.cats()[id]
    }

    /// A plain cat's.
    pub fn cat_radius(&self) -> f32 {
        self.fixtures.space.length(self.game.simulation.stage().cat_radius)
    }
}
