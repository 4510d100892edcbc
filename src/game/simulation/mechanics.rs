//! A stage's mechanics, sorted by kind, because each kind acts at its own point in a step.

use glam::DVec2;

use crate::game::{BubbleSource, Fan, Flap, Mechanic, Stage};

#[derive(Debug, Default)]
pub(super) struct Mechanics {
    pub winds: Vec<Wind>,
    pub bubbles: Vec<BubbleSource>,
    pub flaps: Vec<Flap>,
}

impl Mechanics {
    pub fn of(stage: &Stage) -> Self {
        let mut sorted = Self::default();
        for &mechanic in &stage.mechanics {
            match mechanic {
                Mechanic::Fan(fan) => sorted.winds.push(Wind::of(fan)),
                Mechanic::Bubbles(source) => sorted.bubbles.push(source),
                Mechanic::Flap(flap) => sorted.flaps.push(flap),
            }
        }
        sorted
    }
}

/// The rectangle in front of a fan. Its force is split once, to spare every step a square root.
#[derive(Debug)]
pub(super) struct Wind {
    at: DVec2,
    width: f64,
    reach: f64,
    pub direction: DVec2,
    pub strength: f64,
}

impl Wind {
    fn of(fan: Fan) -> Self {
        Self {
            at: fan.at,
            width: fan.width,
            reach: fan.reach,
            direction: fan.direction(),
            strength: fan.force.length(),
        }
    }

    /// The force on a cat whose centre is at `point`, if that is in the wind.
    pub fn push(&self, point: DVec2) -> Option<DVec2> {
        let offset = point - self.at;
        let along = offset.dot(self.direction);
        let across = offset.perp_dot(self.direction);
        ((0.0..=self.reach).contains(&along) && across.abs() <= self.width / 2.0)
            .then(|| self.direction * self.strength)
    }

    /// The share of the straight way from `from` to `to` that is in the wind.
    pub fn share_of(&self, from: DVec2, to: DVec2) -> f64 {
        let bands = [(self.direction, 0.0, self.reach), (self.direction.perp(), -self.width / 2.0, self.width / 2.0)];
        let mut enters = 0.0_f64;
        let mut leaves = 1.0_f64;
        for (axis, low, high) in bands {
            let start = (from - self.at).dot(axis);
            let travel = (to - from).dot(axis);
            if travel != 0.0 {
                let [at_low, at_high] = [low, high].map(|edge| (edge - start) / travel);
                enters = enters.max(at_low.min(at_high));
                leaves = leaves.min(at_low.max(at_high));
            } else if !(low..=high).contains(&start) {
                return 0.0;
            }
        }
        if leaves > enters { leaves - enters } else { 0.0 }
    }
}
