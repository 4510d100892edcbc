//! What gives when a moving obstacle squeezes a body against another obstacle.
//!
//! Nothing can stop the one, and the body must stay on its side of the other. So the moving obstacle passes through
//! the body, until the two are clear of each other.

use std::ops::Range;

use super::contacts::{CORE_DEPTH, Contact, Impulses, REST_GAP};
use super::obstacle::Part;
use super::path::HITS_BEFORE_JAM;
use super::scene::{Other, Pair, Scene};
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
    pub fn gives_way(&self, scene: &Scene, pair: Pair) -> bool {
        let Other::Part(part) = pair.other else { return false };
        self.passages.iter().any(|passage| passage.parts.contains(&part) && passage.body == scene.bodies[pair.body].id)
    }

    pub fn is_passing_through(&self, body: BodyId) -> bool {
        self.passages.iter().any(|passage| passage.body == body)
    }

    /// Makes obstacles solid again to the bodies that they have passed.
    pub fn forget_passed(&mut self, scene: &Scene) {
        self.passages.retain(|passage| passage.is_under_way(scene));
    }

    /// If the step's hits could not get a body out of a moving obstacle's way, lets one obstacle pass.
    pub fn relieve(&mut self, scene: &Scene, contacts: &mut [Contact]) {
        if !scene.bodies.iter().any(|body| body.path.carrier.is_some()) {
            return;
        }
        let gives = || contacts.iter().filter_map(|contact| self.jaw(scene, contact.pair)).map(|part| scene.give(part));
        let weakest = gives().max();
        if gives().min() == weakest {
            return; // One obstacle that shakes its bodies about is no crush.
        }
        for contact in contacts {
            if let Some(part) = self.jaw(scene, contact.pair).filter(|&part| Some(scene.give(part)) == weakest) {
                let outline = scene.frame_of(part).outline.clone();
                let parts = if outline.contains(&part) { outline } else { part..part + 1 };
                self.passages.push(Passage { body: scene.bodies[contact.pair.body].id, parts });
            }
            // These were holding back the crush. With nothing to oppose them, they would fire the body away.
            contact.impulses = Impulses::default();
        }
    }

    /// The pair's part, if it ends the step pressing on the body, or touching one that was jammed.
    fn jaw(&self, scene: &Scene, pair: Pair) -> Option<usize> {
        let Other::Part(part) = pair.other else { return None };
        let body = &scene.bodies[pair.body];
        let reach = if body.path.hits >= HITS_BEFORE_JAM { REST_GAP } else { -PRESS_DEPTH * body.radius };
        (scene.approach(pair, STEP).gap.width < reach && !self.gives_way(scene, pair)).then_some(part)
    }
}

impl Passage {
    fn is_under_way(&self, scene: &Scene) -> bool {
        let Some(body) = scene.index_of(self.body).map(|index| &scene.bodies[index]) else { return false };
        let frame = scene.frame_of(self.parts.start);
        let is_near = |part: &Part| part.gap_to(body.circle(), 0.0, frame).width < REST_GAP;
        frame.encloses(body.position, &scene.parts) || scene.parts[self.parts.clone()].iter().any(is_near)
    }
}
