//! What goes on each pile once it is served.

use super::SimulationView;
use crate::canvas::Canvas;
use crate::view::cafe::draw_state::DrawState;
use crate::view::cafe::garnish::{self, Topping};

impl SimulationView {
    /// They go behind the cats.
    pub(super) fn draw_wafers(&self, canvas: &mut Canvas, state: &DrawState) {
        self.with_topping(canvas, state, |canvas, topping, since| topping.draw_wafers(canvas, since));
    }

    pub(super) fn draw_topping(&self, canvas: &mut Canvas, state: &DrawState) {
        if state.game.simulation.throws() == 0 {
            garnish::with_detail(canvas, state.cat_radius(), garnish::warm);
        }
        self.with_topping(canvas, state, |canvas, topping, since| {
            topping.draw_cream(canvas, since);
            if state.game.has_topping {
                topping.draw_cherry(canvas, since, if state.reduced_motion { since } else { self.since_cherry });
            }
        });
    }

    /// `draw` is also given the seconds since the order was served.
    fn with_topping(&self, canvas: &mut Canvas, state: &DrawState, draw: impl Fn(&mut Canvas, Topping, f32)) {
        if !state.game.is_served {
            return;
        }
        let radius = state.cat_radius();
        let since = if state.reduced_motion { f32::INFINITY } else { self.since_served };
        for (glass, bowl) in state.bowls.iter().enumerate() {
            let Some(head) = self.cats.summit(state, glass) else { continue };
            garnish::with_detail(canvas, radius, |canvas| draw(canvas, Topping::on(head, radius, bowl), since));
        }
    }
}
