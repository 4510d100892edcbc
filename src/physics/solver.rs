//! Holds resting bodies apart with soft impulses, after Erin Catto's "soft step".
//!
//! Each sub-step pushes overlaps out with a damped spring, moves the bodies, and then takes the spring's speed away
//! again, so that an overlap is eased out and never fired out.

use std::f64::consts::TAU;

use glam::DVec2;

use super::contacts::{Contact, Impulses};
use super::geometry::{at_least, length, within};
use super::impact::QUIETEST_IMPACT;
use super::mover::{Mover, RIM_MASS};
use super::state::{Other, WorldState};
use super::{Body, Impact, STEP};

const SUB_STEPS: usize = 4;
const SUB_STEP: f64 = STEP / SUB_STEPS as f64;
/// The spring's own frequency, in radians a second. A swing takes four sub-steps: any stiffer, and piles ring.
const STIFFNESS: f64 = 120.0 * TAU;
/// Far above critical damping, which is 1, so that the spring never rings.
const DAMPING: f64 = 10.0;
/// The speed that the spring asks for, in m/s for each metre of overlap.
const PUSH_RATE: f64 = STIFFNESS / (2.0 * DAMPING + SUB_STEP * STIFFNESS);
/// The share of an impulse that the spring gives up in each sub-step.
const SOFTNESS: f64 = 1.0 / (1.0 + SUB_STEP * STIFFNESS * (2.0 * DAMPING + SUB_STEP * STIFFNESS));
/// The fastest that an overlap is eased out, in m/s. It is under the bounce threshold, so a push is never a hit.
const MAX_PUSH_SPEED: f64 = 0.4;
/// A contact deeper than this share of a radius is squeezed. It has no grip, which could lock the overlap in,
/// and its bodies keep no speed from the push, or they would shoot out like pips.
const SQUEEZE_DEPTH: f64 = 0.03;
/// The share of its spin that a body keeps through a step for each squeezed contact, which has no grip to stop it.
const SQUEEZED_SPIN: f64 = 0.95;
/// Without this a lone body rolls for ever. It is also the steepest slope that one can rest on: about 3°.
const ROLLING_RESISTANCE: f64 = 0.05;
/// For a body that does not roll: enough for any slope up to 45°.
const BRAKED_RESISTANCE: f64 = 1.0;
/// Contacts that follow each other share a body, so each must wait for the last. Solving them this many apart lets
/// the processor work on several at once.
const STRIDE: usize = 4;

/// A resting contact, as the passes need it.
#[derive(Clone, Copy, Debug)]
struct Constraint {
    contact: usize,
    movers: [usize; 2],
    normal: DVec2,
    gap: f64,
    mass: f64,
    inertia: f64,
    friction: f64,
    rolling_arm: f64,
    impulses: Impulses,
}

impl Constraint {
    fn repeat_impulses(&self, a: &mut Mover, b: &mut Mover) {
        if self.impulses.normal == 0.0 {
            return; // With no push there is no grip either.
        }
        a.push(b, self.normal, self.impulses.normal);
        a.apply_friction(b, self.normal, self.impulses.friction);
        a.twist(b, self.impulses.rolling);
    }

    /// Stops the pair from closing by more than its gap. With `spring`, also pushes an overlap out.
    fn hold_apart(&mut self, a: &mut Mover, b: &mut Mover, spring: bool) {
        let gap = self.gap + (a.shift - b.shift).dot(self.normal);
        let (allowed, softness) = match (gap > 0.0, spring) {
            (true, _) => (gap * (1.0 / SUB_STEP), 0.0),
            (false, true) => (at_least(-MAX_PUSH_SPEED, gap * PUSH_RATE), SOFTNESS),
            (false, false) => (0.0, 0.0),
        };
        let excess = (b.velocity - a.velocity).dot(self.normal) - allowed;
        let total = at_least(0.0, (self.impulses.normal + self.mass * excess) * (1.0 - softness));
        a.push(b, self.normal, total - self.impulses.normal);
        self.impulses.normal = total;
    }

    /// Resists rolling and sliding, as far as the push between the pair allows.
    fn grip(&mut self, a: &mut Mover, b: &mut Mover) {
        let Impulses { normal, friction, rolling } = self.impulses;
        if [normal, friction, rolling] == [0.0; 3] {
            return;
        }
        self.impulses.rolling = within(self.rolling_arm * normal, rolling - self.inertia * (a.spin - b.spin));
        a.twist(b, self.impulses.rolling - rolling);
        self.impulses.friction =
            within(self.friction * normal, friction - RIM_MASS * self.mass * a.slip(b, self.normal));
        a.apply_friction(b, self.normal, self.impulses.friction - friction);
    }
}

/// Room for one step's work, which is empty between steps.
#[derive(Clone, Debug, Default)]
pub(super) struct Solver {
    /// The places of the contacts that rest and are awake.
    active: Vec<usize>,
    constraints: Vec<Constraint>,
    movers: Vec<Mover>,
    /// For each mover, the velocity that forces add in a sub-step.
    gains: Vec<DVec2>,
    /// For each body, its mover if it has a resting contact.
    mover_of: Vec<Option<usize>>,
    squeezed: Vec<usize>,
}

impl Solver {
    /// Gives each body that has a resting contact a straight path to where its contacts let it go.
    /// Returns whether there were any.
    pub fn solve(&mut self, state: &mut WorldState, contacts: &mut [Contact], impacts: &mut Vec<Impact>) -> bool {
        let is_active = |contact: &Contact| contact.is_resting && !state.bodies[contact.pair.body].is_asleep();
        self.active.extend((0..contacts.len()).filter(|&index| is_active(&contacts[index])));
        if self.active.is_empty() {
            return false;
        }
        self.mover_of.resize(state.bodies.len(), None);
        for first in 0..STRIDE {
            for place in (first..self.active.len()).step_by(STRIDE) {
                self.add_constraint(state, self.active[place], &contacts[self.active[place]]);
            }
        }
        for _ in 0..SUB_STEPS {
            self.movers.iter_mut().zip(&self.gains).for_each(|(mover, &gain)| mover.velocity += gain);
            self.pass(|constraint, a, b| constraint.repeat_impulses(a, b));
            self.pass(|constraint, a, b| constraint.hold_apart(a, b, true));
            self.movers.iter_mut().for_each(|mover| mover.shift += mover.velocity * SUB_STEP);
            self.pass(|constraint, a, b| {
                constraint.hold_apart(a, b, false);
                constraint.grip(a, b);
            });
        }
        self.keep_impulses(state, contacts, impacts);
        self.calm_squeezed(state);
        self.plan_paths(&mut state.bodies);
        true
    }

    fn add_constraint(&mut self, state: &WorldState, index: usize, contact: &Contact) {
        let Contact { pair, normal, gap, impulses, .. } = *contact;
        let a = self.mover_for(state, pair.body);
        let b = match pair.other {
            Other::Body(other) => self.mover_for(state, other),
            Other::Part(part) => {
                let body = &state.bodies[pair.body];
                let placed = state.obstacle_of(part);
                let velocity = placed.velocity_at(body.position - normal * body.radius, 0.0);
                self.add_mover(Mover::patch(velocity, placed.spin), DVec2::ZERO)
            }
        };
        let is_squeezed = gap < -SQUEEZE_DEPTH * state.least_radius(pair);
        if is_squeezed {
            self.squeezed.extend(pair.bodies());
        }
        let grip = if is_squeezed { 0.0 } else { 1.0 };
        let rolls = pair.bodies().all(|body| state.bodies[body].rolls);
        let resistance = if rolls { ROLLING_RESISTANCE } else { BRAKED_RESISTANCE };
        self.constraints.push(Constraint {
            contact: index,
            movers: [a, b],
            normal,
            gap,
            mass: 1.0 / (self.movers[a].inverse_mass + self.movers[b].inverse_mass),
            inertia: 1.0 / (self.movers[a].inverse_inertia + self.movers[b].inverse_inertia),
            friction: grip * state.material(pair).friction,
            rolling_arm: grip * resistance * state.least_radius(pair),
            impulses,
        });
    }

    fn mover_for(&mut self, state: &WorldState, index: usize) -> usize {
        self.mover_of[index].unwrap_or_else(|| {
            let body = &state.bodies[index];
            let mover = self.add_mover(Mover::body(body, body.velocity), body.acceleration(state.gravity) * SUB_STEP);
            *self.mover_of[index].insert(mover)
        })
    }

    fn add_mover(&mut self, mover: Mover, gain: DVec2) -> usize {
        self.movers.push(mover);
        self.gains.push(gain);
        self.movers.len() - 1
    }

    fn pass(&mut self, apply: impl Fn(&mut Constraint, &mut Mover, &mut Mover)) {
        for constraint in &mut self.constraints {
            let [a, b] = self.movers.get_disjoint_mut(constraint.movers).expect("a pair has two sides");
            apply(constraint, a, b);
        }
    }

    /// Saves the impulses for the next step, and reports the landings that were too soft to be hits.
    fn keep_impulses(&mut self, state: &WorldState, contacts: &mut [Contact], impacts: &mut Vec<Impact>) {
        for constraint in self.constraints.drain(..) {
            let contact = &mut contacts[constraint.contact];
            let has_landed = contact.impulses.normal == 0.0 && constraint.impulses.normal > 0.0;
            if contact.closing_speed >= QUIETEST_IMPACT && has_landed {
                impacts.push(state.impact(contact.pair, 0.0, contact.normal, contact.closing_speed));
            }
            contact.impulses = constraint.impulses;
        }
    }

    fn calm_squeezed(&mut self, state: &WorldState) {
        for index in self.squeezed.drain(..) {
            let Some(mover) = self.mover_of[index] else { continue };
            let body = &state.bodies[index];
            let unaided = length(body.velocity + body.acceleration(state.gravity) * STEP);
            let mover = &mut self.movers[mover];
            mover.velocity = mover.velocity.clamp_length_max(unaided.max(MAX_PUSH_SPEED));
            mover.spin *= SQUEEZED_SPIN;
        }
    }

    fn plan_paths(&mut self, bodies: &mut [Body]) {
        for (body, mover) in bodies.iter_mut().zip(self.mover_of.drain(..)) {
            let Some(mover) = mover.map(|index| &self.movers[index]) else { continue };
            body.path.velocity = mover.shift * (1.0 / STEP);
            body.path.acceleration = DVec2::ZERO;
            body.path.unspent = mover.velocity - body.path.velocity;
            body.spin = mover.spin;
        }
        self.movers.clear();
        self.gains.clear();
        self.active.clear();
    }
}
