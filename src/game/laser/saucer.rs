//! The cat's saucer, and how it is flown.

use glam::DVec2;

use super::arena::{Floater, forward, heading_of};
use crate::game::ticks;
use crate::physics::{Body, STEP, World};

/// In metres. The picture is a little larger, so that a graze is forgiven.
pub(super) const RADIUS: f64 = 0.3;
/// Cat and saucer, in kilograms.
pub(super) const MASS: f64 = 1.5;
/// In newtons.
pub(super) const THRUST: f64 = 4.2;
/// In m/s. Up to this speed nothing slows the saucer; beyond it a drag holds it back, so that it stays flyable.
pub(super) const CRUISING_SPEED: f64 = 1.8;
/// In newtons for each m/s over the cruising speed.
const DRAG: f64 = 14.0;
/// In radians a second. Keys start slowly, so that a tap aims finely.
const KEY_TURN_RATES: [f64; 2] = [1.5, 4.5];
const KEY_WIND_UP: u32 = ticks(0.25);
/// In radians a second.
const FINGER_TURN_RATE: f64 = 7.0;
/// Near a finger, the saucer slows to this many m/s for each metre that it has left to go.
const APPROACH_RATE: f64 = 2.5;
/// In newtons for each m/s that does not bring it to the finger.
const BRAKE: f64 = 10.0;
/// How long a saucer that has just arrived cannot be hit.
pub(super) const SHIELD: u32 = ticks(2.5);

/// What the player holds during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Controls {
    /// 1 clockwise, -1 anticlockwise.
    pub turn: i8,
    /// 1 forward, -1 back.
    pub thrust: i8,
    pub fire: bool,
    /// A point of the arena to turn and thrust toward, in place of `turn` and `thrust`.
    pub finger: Option<DVec2>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Saucer {
    pub hull: Floater,
    /// In radians clockwise from straight up. Whole turns are kept.
    pub heading: f64,
    /// How far it turned in the last tick.
    pub turned: f64,
    /// The share of full thrust in the last tick, negative for backward.
    pub thrust: f64,
    /// Ticks until it can be hit.
    pub shield: u32,
    pub(super) turning_for: u32,
}

impl Saucer {
    /// At rest in the centre, pointing up.
    pub(super) fn arrive(world: &mut World, shield: u32) -> Self {
        let hull = Floater::add(world, Body::new(DVec2::ZERO, RADIUS).with_mass(MASS));
        Self { hull, heading: 0.0, turned: 0.0, thrust: 0.0, shield, turning_for: 0 }
    }

    pub fn heading_at(&self, blend: f64) -> f64 {
        self.heading - self.turned * (1.0 - blend)
    }

    pub(super) fn steer(&mut self, world: &mut World, controls: Controls) {
        let velocity = self.hull.velocity(world);
        let mut resistance = (velocity - velocity.clamp_length_max(CRUISING_SPEED)) * DRAG;
        if let Some(finger) = controls.finger {
            resistance += self.chase(finger, velocity) * BRAKE;
        } else {
            self.turned = self.turn_by_key(controls.turn);
            self.thrust = controls.thrust.signum().into();
        }
        self.heading += self.turned;
        world.apply_force(self.hull.body, forward(self.heading) * (self.thrust * THRUST) - resistance);
    }

    fn turn_by_key(&mut self, turn: i8) -> f64 {
        let goes_on = f64::from(turn) * self.turned > 0.0;
        self.turning_for = if goes_on { KEY_WIND_UP.min(self.turning_for + 1) } else { 0 };
        let [slow, fast] = KEY_TURN_RATES;
        f64::from(turn.signum()) * (slow + (fast - slow) * f64::from(self.turning_for) / f64::from(KEY_WIND_UP)) * STEP
    }

    /// Turns and thrusts toward a finger. Returns the part of `velocity` that would carry the saucer wide or past it.
    fn chase(&mut self, finger: DVec2, velocity: DVec2) -> DVec2 {
        let way = finger - self.hull.position;
        if !way.is_finite() || way.length() < RADIUS {
            self.turned = 0.0;
            self.thrust = 0.0;
            return velocity;
        }
        let short_way = heading_of(forward(heading_of(way) - self.heading));
        let most = FINGER_TURN_RATE * STEP;
        self.turned = short_way.clamp(-most, most);

        let wanted_speed = APPROACH_RATE * (way.length() - RADIUS / 2.0);
        let closing_speed = velocity.dot(way.normalize());
        // Thrust builds as the saucer comes round, so it never speeds away from the finger.
        let facing = libm::cos(short_way).max(0.0);
        self.thrust = facing * ((wanted_speed - closing_speed) * BRAKE / THRUST).clamp(0.0, 1.0);
        velocity - way.normalize() * closing_speed.clamp(0.0, wanted_speed)
    }
}
