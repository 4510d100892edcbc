//! What gives when a moving obstacle squeezes a body against another obstacle.
//!
//! Nothing can stop the one, and the body must stay on its side of the other. So the moving obstacle passes through
//! the body, until the two are clear of each other.

use std::ops::Range;

use super::contacts::{CORE_DEPTH, Contact, Impulses, REST_GAP};
use super::obstacle::Part;
use super::path::HITS_BEFORE_JAM;
use super::state::{Other, Pair, WorldState};
use super::{BodyId, STEP};

/// An obstacle this far into a body has a part in a crush, as a share of the body's radius. Weight presses far less.
const PRESS_DEPTH: f64 = 0.5 * CORE_DEPTH;

#[derive(Clone, Debug, Default)]
pub(super) struct Crushes {
    passages: Vec<Passage>,
}

/// Parts of one obstacle that are passing through a body.
#[derive(Clone, Debug)]
struct Passage {
    body: BodyId,
    parts: Range<usize>,
}

impl Crushes {
    pub fn gives_way(&self, state: &WorldState, pair: Pair) -> bool {
        let Other::Part(part) = pair.other else { return false };
        self.passages.iter().any(|passage| passage.parts.contains(&part) && passage.body == state.bodies[pair.body].id)
    }

    pub fn is_passing_through(&self, body: BodyId) -> bool {
        self.passages.iter().any(|passage| passage.body == body)
    }

    /// Makes obstacles solid again to the bodies that they have passed.
    pub fn forget_passed(&mut self, state: &WorldState) {
        self.passages.retain(|passage| passage.is_under_way(state));
    }

    /// If the step's hits could not get a body out of a moving obstacle's way, lets one obstacle pass.
    pub fn relieve(&mut self, state: &WorldState, contacts: &mut [Contact]) {
        if !state.bodies.iter().any(|body| body.path.carrier.is_some()) {
            return;
        }
        let gives = || contacts.iter().filter_map(|contact| self.jaw(state, contact.pair)).map(|part| state.give(part));
        let weakest = gives().max();
        if gives().min() == weakest {
            return; // One obstacle that shakes its bodies about is no crush.
        }
        for contact in contacts {
            if let Some(part) = self.jaw(state, contact.pair).filter(|&part| Some(state.give(part)) == weakest) {
                let outline = state.obstacle_of(part).outline.clone();
                let parts = if outline.contains(&part) { outline } else { part..part + 1 };
                self.passages.push(Passage { body: state.bodies[contact.pair.body].id, parts });
            }
            // These were holding back the crush. With nothing to oppose them, they would fire the body away.
            contact.impulses = Impulses::default();
        }
    }

    /// The pair's part, if it ends the step pressing on the body, or touching one that was jammed.
    fn jaw(&self, state: &WorldState, pair: Pair) -> Option<usize> {
        let Other::Part(part) = pair.other else { return None };
        let body = &state.bodies[pair.body];
        let reach = if body.path.hits >= HITS_BEFORE_JAM { REST_GAP } else { -PRESS_DEPTH * body.radius };
        (state.approach(pair, STEP).gap.width < reach && !self.gives_way(state, pair)).then_some(part)
    }
}

impl Passage {
    fn is_under_way(&self, state: &WorldState) -> bool {
        let Some(body) = state.index_of(self.body).map(|index| &state.bodies[index]) else { return false };
        let placed = state.obstacle_of(self.parts.start);
        let is_near = |part: &Part| part.gap_to(body.circle(), 0.0, placed).width < REST_GAP;
        placed.encloses(body.position, &state.parts) || state.parts[self.parts.clone()].iter().any(is_near)
    }
}
