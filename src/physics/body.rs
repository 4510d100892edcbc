//! A moving disc.

use glam::DVec2;

use super::geometry::Circle;
use super::path::Path;
use super::{Material, STEP};

/// Names a body in its [`World`](super::World) and in clones of it. Later bodies have greater ids; none is reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub(super) u64);

/// A solid disc that flies, bounces, rolls and rests.
#[derive(Clone, Debug)]
pub struct Body {
    pub(super) id: BodyId,
    pub(super) position: DVec2,
    pub(super) velocity: DVec2,
    pub(super) angle: f64,
    pub(super) spin: f64,
    pub(super) radius: f64,
    pub(super) mass: f64,
    pub(super) material: Material,
    pub(super) is_ghost: bool,
    /// Whether it can roll, or can only slide on what it rests on.
    pub(super) rolls: bool,
    /// The sum of the forces applied for the coming step, without gravity.
    pub(super) force: DVec2,
    pub(super) sleep: Sleep,
    /// Has a meaning only during a step.
    pub(super) path: Path,
}

impl Body {
    /// A still body of 1 kg, made of the default [`Material`].
    ///
    /// # Panics
    /// If `position` is not finite, or `radius` is not finite and positive.
    pub fn new(position: DVec2, radius: f64) -> Self {
        assert!(position.is_finite(), "a body's position must be finite");
        assert!(radius > 0.0 && radius.is_finite(), "a body's radius must be finite and positive");
        Self {
            id: BodyId(0),
            position,
            velocity: DVec2::ZERO,
            angle: 0.0,
            spin: 0.0,
            radius,
            mass: 1.0,
            material: Material::default(),
            is_ghost: false,
            rolls: true,
            force: DVec2::ZERO,
            sleep: Sleep::AWAKE,
            path: Path::still(position),
        }
    }

    /// Sets the mass.
    ///
    /// # Panics
    /// If it is not finite and positive.
    #[must_use]
    pub fn with_mass(self, mass: f64) -> Self {
        assert!(mass > 0.0 && mass.is_finite(), "a body's mass must be finite and positive");
        Self { mass, ..self }
    }

    /// Sets the starting velocity.
    ///
    /// # Panics
    /// If it is not finite.
    #[must_use]
    pub fn with_velocity(self, velocity: DVec2) -> Self {
        assert!(velocity.is_finite(), "a body's velocity must be finite");
        Self { velocity, ..self }
    }

    /// Sets the starting spin, in radians a second.
    ///
    /// # Panics
    /// If it is not finite.
    #[must_use]
    pub fn with_spin(self, spin: f64) -> Self {
        assert!(spin.is_finite(), "a body's spin must be finite");
        Self { spin, ..self }
    }

    /// Sets the material that it meets other bodies with.
    ///
    /// # Panics
    /// If [`Material::new`] would refuse it.
    #[must_use]
    pub fn with_material(self, material: Material) -> Self {
        Self { material: material.checked(), ..self }
    }

    /// Makes it a ghost, which feels gravity and forces but touches nothing and never sleeps.
    #[must_use]
    pub fn ghost(self) -> Self {
        Self { is_ghost: true, ..self }
    }

    /// Where its centre is.
    pub fn position(&self) -> DVec2 {
        self.position
    }

    /// How its centre moves.
    pub fn velocity(&self) -> DVec2 {
        self.velocity
    }

    /// How far it has turned since it was added. Whole turns are kept, so two angles can be interpolated.
    pub fn angle(&self) -> f64 {
        self.angle
    }

    /// How fast it turns, in radians a second.
    pub fn spin(&self) -> f64 {
        self.spin
    }

    /// Its mass.
    pub fn mass(&self) -> f64 {
        self.mass
    }

    /// Its outline.
    pub fn circle(&self) -> Circle {
        Circle::new(self.position, self.radius)
    }

    /// Whether it has come to rest. It then stays exactly where it is until something disturbs it.
    pub fn is_asleep(&self) -> bool {
        matches!(self.sleep, Sleep::Asleep { .. })
    }

    pub(super) fn acceleration(&self, gravity: DVec2) -> DVec2 {
        gravity + self.force / self.mass
    }

    /// Plans the coming step as free flight. Resting contacts and hits amend the plan.
    pub(super) fn plan_flight(&mut self, gravity: DVec2) {
        self.path = Path::still(self.position);
        if !self.is_asleep() {
            self.path.velocity = self.velocity;
            self.path.acceleration = self.acceleration(gravity);
        }
    }

    /// Goes to the end of its path.
    pub(super) fn arrive(&mut self) {
        self.position = self.path.position_at(STEP);
        self.velocity = self.path.velocity_at(STEP) + self.path.unspent;
        self.angle += self.spin * STEP;
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Sleep {
    Awake {
        still_steps: u32,
    },
    Asleep {
        /// The first body of its island.
        island: BodyId,
        /// The force that it came to rest under.
        force: DVec2,
    },
}

impl Sleep {
    pub const AWAKE: Self = Self::Awake { still_steps: 0 };
}
