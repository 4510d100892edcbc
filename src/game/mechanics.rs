//! The things of a stage that act on cats without being solid: fans, bubbles, flaps and the cherry.

use glam::DVec2;

use crate::physics::STEP;

/// In metres. A cat collects the cherry by touching it.
pub(crate) const CHERRY_RADIUS: f64 = 0.13;

/// A steady wind that fills a rectangle in front of a fan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fan {
    /// The middle of the fan's face.
    pub at: DVec2,
    /// The unit vector along which it blows.
    pub direction: DVec2,
    pub width: f64,
    pub reach: f64,
    /// In newtons, above 0, whatever the breed. A plain cat weighs 1 kg.
    pub force: f64,
}

impl Fan {
    /// The corners of the wind. The first and the last are the ends of the fan's face.
    pub fn corners(&self) -> [DVec2; 4] {
        let (across, along) = (self.direction.perp() * self.width / 2.0, self.direction * self.reach);
        [across, across + along, along - across, -across].map(|corner| self.at + corner)
    }

    /// The force on a cat whose centre is at `point`, if that is in the wind.
    pub fn push(&self, point: DVec2) -> Option<DVec2> {
        let offset = point - self.at;
        let (along, across) = (offset.dot(self.direction), offset.perp_dot(self.direction));
        ((0.0..=self.reach).contains(&along) && across.abs() <= self.width / 2.0).then(|| self.direction * self.force)
    }

    /// The share of the straight way from `from` to `to` that is in the wind.
    pub fn share_of(&self, from: DVec2, to: DVec2) -> f64 {
        let bands = [(self.direction, 0.0, self.reach), (self.direction.perp(), -self.width / 2.0, self.width / 2.0)];
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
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

/// Blows a bubble at a steady beat, as it has since before the round began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BubbleSource {
    pub at: DVec2,
    /// Ticks between bubbles. Never 0.
    pub every: u32,
    /// Ticks until a bubble bursts by itself.
    pub lifetime: u32,
    pub velocity: DVec2,
    pub radius: f64,
    /// A cat that pops a bubble leaves it rising at least this fast, in m/s.
    pub hop: f64,
}

impl BubbleSource {
    /// Every bubble that has not burst by itself. `source` is this source's place in the stage.
    pub(super) fn bubbles(&self, source: usize, tick: f64) -> impl Iterator<Item = Bubble> {
        let (every, lifetime) = (f64::from(self.every), f64::from(self.lifetime));
        let (oldest, newest) = (libm::floor((tick - lifetime) / every) as i64 + 1, libm::floor(tick / every) as i64);
        (oldest..=newest).map(move |serial| self.bubble(source, serial, tick))
    }

    /// The bubble whose life ends at this tick, if one does.
    pub(super) fn bursting(&self, source: usize, tick: u32) -> Option<Bubble> {
        let (blown, every) = (i64::from(tick) - i64::from(self.lifetime), i64::from(self.every));
        (blown % every == 0).then(|| self.bubble(source, blown / every, tick.into()))
    }

    fn bubble(&self, source: usize, serial: i64, tick: f64) -> Bubble {
        let age = tick - serial as f64 * f64::from(self.every);
        let centre = self.at + self.velocity * (age * STEP);
        Bubble { source, serial, centre, radius: self.radius, life: age / f64::from(self.lifetime) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bubble {
    /// An index into `Stage::bubbles`.
    pub source: usize,
    /// Tells it from the other bubbles of its source.
    pub serial: i64,
    pub centre: DVec2,
    pub radius: f64,
    /// From 0 when it is blown to 1 when it bursts.
    pub life: f64,
}

/// A pair of cat flaps, one in each side of the field. A cat that goes out by one comes in by the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Flap {
    pub bottom: f64,
    pub top: f64,
}
