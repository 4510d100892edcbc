//! What one cat does to another that was lying still: it stirs a napper, and takes the credit if the other goes in.

use super::footing::STILL_SPEED;
use super::{ActiveCat, Simulation};
use crate::game::{CatState, ticks};

/// In m/s. A napper that has been stirred wakes when it moves faster.
const WAKING_SPEED: f64 = 0.5;
/// It goes back to sleep after lying still for this long.
const DOZING: u32 = ticks(0.5);

impl Simulation {
    /// Only play disturbs a napper: a wind, a bubble or a moving part carries it off asleep.
    pub(super) fn nudge(&mut self, pusher: usize, pushed: usize) {
        if self.cats[pusher].is_fast_asleep() {
            return;
        }
        // A throw is over once its cat counts.
        let throw = if self.cats[pusher].is_undecided() { self.cats[pusher].throw } else { 0 };
        let index = self.active_cats.partition_point(|active| active.cat < pushed);
        let active = &mut self.active_cats[index];
        let cat = &mut self.cats[pushed];
        if cat.state == CatState::Napping {
            cat.is_stirring = true;
            active.idle = 0;
            self.world.set_rolls(active.body, true);
        }
        if cat.is_stirring || (cat.state == CatState::Flying && active.is_lying && !active.is_home) {
            cat.throw = cat.throw.max(throw);
        }
    }

    /// Wakes a napper that is in the glass or has been sent on its way, or lets it doze off again.
    pub(super) fn watch_napper(&mut self, active: &mut ActiveCat) {
        let cat = &self.cats[active.cat];
        if !cat.is_stirring && !cat.in_glass {
            return;
        }
        let speed = self.footing(*active).speed;
        active.idle = if speed < STILL_SPEED { active.idle + 1 } else { 0 };
        let cat = &mut self.cats[active.cat];
        if cat.in_glass || speed > WAKING_SPEED {
            cat.state = CatState::Flying;
            cat.is_stirring = false;
            cat.thrown_at = self.tick;
            active.idle = 0;
            self.world.set_rolls(active.body, true);
        } else if active.idle >= DOZING {
            cat.is_stirring = false;
            cat.throw = 0;
            self.world.set_rolls(active.body, false);
        }
    }
}
