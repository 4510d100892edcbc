//! What a cat lies on, and how it moves against that.

use glam::DVec2;

use super::{ActiveCat, Simulation};
use crate::game::{Cat, CatState, Collider};
use crate::physics::{self, Support};

/// In m/s. It is the speed under which the physics puts a body to sleep, so anything faster may be going somewhere.
pub(super) const STILL_SPEED: f64 = 0.05;
/// A neighbour holds a cat up if their contact's normal has this much upward in it. Any other is only beside it.
const HOLDS_UP: f64 = 0.1;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Footing {
    /// In m/s, against whichever of its supports it moves least on. Against the stage if it has none.
    pub speed: f64,
    pub is_lying: bool,
    /// Over the glass, and held up by a cat that is home.
    pub on_heap: bool,
    /// On an obstacle, or on a cat outside the glass that will not be leaving.
    pub on_shelf: bool,
    /// Against the glass, with its centre above the lower rim.
    pub on_rim: bool,
    /// The normal, if a tip of the glass is all that it touches.
    pub on_tip: Option<DVec2>,
}

impl Simulation {
    pub(super) fn footing(&self, active: ActiveCat) -> Footing {
        let cat = &self.cats[active.cat];
        let mut footing = Footing { speed: cat.velocity.length_squared().sqrt(), ..Footing::default() };
        for Support { surface, normal } in self.world.resting_on(active.body) {
            let speed = self.velocity_on(self.name(surface), cat).length_squared().sqrt();
            if !footing.is_lying || speed < footing.speed {
                footing.speed = speed;
            }
            footing.on_tip = None;
            match (surface, self.name(surface)) {
                (physics::Surface::Body(body), Collider::Cat(other)) => {
                    let is_home = self.active_cat_of(body).is_home;
                    footing.on_heap |= is_home && normal.dot(self.scenery.up) > HOLDS_UP && self.is_over_glass(cat);
                    footing.on_shelf |= !is_home && self.cats[other].state != CatState::Flying;
                }
                (physics::Surface::Obstacle { on_tip, .. }, Collider::Glass) => {
                    footing.on_rim |=
                        self.rims().into_iter().any(|rim| (cat.position - rim).dot(self.scenery.up) > 0.0);
                    footing.on_tip = (on_tip && !footing.is_lying).then_some(normal);
                }
                _ => footing.on_shelf = true,
            }
            footing.is_lying = true;
        }
        footing
    }

    /// Whether the glass opens upward, with the cat above its mouth and at least partly between its rims.
    pub(super) fn is_over_glass(&self, cat: &Cat) -> bool {
        let [left, right] = self.rims();
        let rightward = -self.scenery.up.perp();
        (right - left).dot(rightward) > 0.0
            && (right - left).perp_dot(cat.position - left) >= 0.0
            && (cat.position - left).dot(rightward) > -cat.radius
            && (right - cat.position).dot(rightward) > -cat.radius
    }

    /// Where the left and the right rim are now.
    pub(super) fn rims(&self) -> [DVec2; 2] {
        self.stage.glass.rims().map(|rim| self.glass_displacement.apply(rim))
    }

    fn velocity_on(&self, surface: Collider, cat: &Cat) -> DVec2 {
        match surface {
            Collider::Glass | Collider::Rim => self.velocity_in_glass(cat),
            Collider::Cat(other) => cat.velocity - self.cats[other].velocity,
            Collider::Obstacle { index, .. } => {
                let motion = self.stage.obstacles[index].motion;
                cat.velocity - motion.map_or(DVec2::ZERO, |motion| motion.velocity_at(cat.position, self.tick))
            }
        }
    }
}
