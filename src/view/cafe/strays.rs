//! Cats that have left the world.
//! One that missed lands on its feet at the front of the counter, glares at the player and walks off.

use glam::{Affine2, Vec2, vec2};

use super::backdrop::COUNTER_DEPTH;
use super::cat::{Figure, Mood, Nook, RADIUS, strain};
use super::particles::{Burst, DUST, Particles};
use super::sheets::{CATS, PROPS};
use crate::canvas::easing::{Spring, approach, pose, ramp};
use crate::canvas::{Canvas, Colour, Sprite};

/// When more have missed, the oldest is gone at once.
const MOST: usize = 5;
/// Where their paws are: nearer than all that stands on the counter.
const FLOOR: f32 = COUNTER_DEPTH - 7.0;
/// In units and seconds.
const GRAVITY: f32 = 1500.0;
const FASTEST: f32 = 900.0;
const PACE: f32 = 150.0;
const WINCE: f32 = 0.16;
const GLARE: f32 = 0.8;
/// A crushed cat leaves with this velocity, toward the middle, and looms to this many times its size.
const POP: Vec2 = vec2(150.0, -560.0);
const LOOM: f32 = 1.3;
pub(super) const VEIN: Sprite = CATS.sprite("vein");

#[derive(Clone, Copy)]
enum Act {
    Falling(Vec2),
    /// It fell off the side, and comes back to be seen.
    Returning,
    Glaring,
    Leaving,
    /// It was served, and floats up and away.
    Rising,
}

struct Stray {
    figure: Figure,
    at: Vec2,
    radius: f32,
    /// What `radius` grows to as it comes toward the player.
    near_radius: f32,
    act: Act,
    /// Seconds into its act.
    since: f32,
    squash: Spring<f32>,
}

pub(super) struct Strays {
    cats: Vec<Stray>,
    /// The field's sides are this far from its middle.
    half_width: f32,
}

impl Strays {
    pub fn new(half_width: f32) -> Self {
        Self { cats: Vec::with_capacity(MOST), half_width }
    }

    pub fn add(&mut self, figure: Figure, at: Vec2, velocity: Vec2, radius: f32) {
        if self.cats.len() == MOST {
            self.cats.remove(0);
        }
        let side = self.half_width + 2.0 * radius;
        let at = vec2(at.x.clamp(-side, side), at.y.max(-1000.0));
        let act = Act::Falling(velocity.clamp_length_max(FASTEST));
        self.cats.push(Stray {
            figure,
            at,
            radius,
            near_radius: 1.1 * radius,
            act,
            since: 0.0,
            squash: Spring::default(),
        });
    }

    /// Adds a cat that was crushed. It leaps out in front of the stage, squeezed thin.
    pub fn add_popped(&mut self, figure: Figure, at: Vec2, radius: f32) {
        self.add(figure, at, POP * vec2(-at.x.signum(), 1.0), radius);
        if let Some(stray) = self.cats.last_mut() {
            stray.near_radius = LOOM * radius;
            stray.squash.pluck(-0.4);
        }
    }

    pub fn add_served(&mut self, figure: Figure, at: Vec2, radius: f32) {
        self.add(figure, at, Vec2::ZERO, radius);
        if let Some(stray) = self.cats.last_mut() {
            stray.begin(Act::Rising);
            stray.squash.pluck(0.3);
        }
    }

    /// The place of the one at a point.
    pub fn at(&self, point: Vec2) -> Option<usize> {
        self.cats.iter().rposition(|stray| stray.at.distance(point) < stray.radius)
    }

    pub fn figure(&self, place: usize) -> Option<Figure> {
        self.cats.get(place).map(|stray| stray.figure)
    }

    pub fn squish(&mut self, place: usize) {
        if let Some(stray) = self.cats.get_mut(place) {
            stray.squash.pluck(0.35);
        }
    }

    pub fn advance(&mut self, seconds: f32, particles: &mut Particles) {
        self.cats.retain_mut(|stray| {
            stray.advance(seconds, self.half_width, particles);
            stray.opacity(self.half_width) > 0.0
        });
    }

    pub fn draw_shadows(&self, canvas: &mut Canvas) {
        for stray in &self.cats {
            let size = stray.radius / RADIUS * 0.8 * ramp(-300.0, 0.0, stray.at.y);
            let tint = Colour::WHITE.faded(stray.opacity(self.half_width));
            canvas.posed_sprite(PROPS.sprite("shadow"), pose(vec2(stray.at.x, FLOOR + 1.0), 0.0, size), tint);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, reduced_motion: bool) {
        for stray in &self.cats {
            canvas.faded(stray.opacity(self.half_width), |canvas| stray.draw(canvas, reduced_motion));
        }
    }
}

impl Stray {
    fn begin(&mut self, act: Act) {
        self.act = act;
        self.since = 0.0;
    }

    fn advance(&mut self, seconds: f32, half_width: f32, particles: &mut Particles) {
        self.since += seconds;
        self.figure.time += seconds;
        self.squash.advance(seconds, 3.6, 8.0);
        approach(&mut self.radius, self.near_radius, 12.0, seconds);
        approach(&mut self.figure.tilt, 0.0, 16.0, seconds);
        approach(&mut self.figure.melt, 0.0, 16.0, seconds);
        if !matches!(self.act, Act::Falling(_) | Act::Rising) {
            self.at.y = FLOOR - self.radius;
        }
        let outward = self.at.x.signum();
        let in_view = (half_width - 1.6 * self.radius).max(0.0);
        match self.act {
            Act::Falling(velocity) => {
                approach(&mut self.figure.gaze, Vec2::Y, 10.0, seconds);
                let drag = if self.at.x.abs() > half_width { 14.0 } else { 2.0 };
                let velocity = vec2(velocity.x * (-drag * seconds).exp(), velocity.y + GRAVITY * seconds);
                self.at += velocity * seconds;
                self.act = Act::Falling(velocity);
                if self.at.y >= FLOOR - self.radius && velocity.y > 0.0 {
                    self.at.y = FLOOR - self.radius;
                    self.squash.pluck(0.3);
                    let dust = Burst::new(&DUST, 4, self.at.with_y(FLOOR - 3.0), 300.0);
                    particles.add_along(Burst { colour: Colour::CREAM.faded(0.8), ..dust }, Vec2::NEG_Y);
                    self.begin(if self.at.x.abs() > in_view { Act::Returning } else { Act::Glaring });
                }
            }
            Act::Returning if self.at.x.abs() > in_view + PACE * seconds => self.walk(-outward, seconds),
            Act::Returning => self.begin(Act::Glaring),
            Act::Glaring if self.since > GLARE => self.begin(Act::Leaving),
            Act::Glaring => approach(&mut self.figure.gaze, Vec2::ZERO, 14.0, seconds),
            Act::Leaving => self.walk(outward, seconds),
            Act::Rising => self.at.y -= GRAVITY * (self.since - 0.3).max(0.0) * seconds,
        }
    }

    fn walk(&mut self, toward: f32, seconds: f32) {
        self.at.x += toward * PACE * seconds;
        self.figure.facing = toward;
        // Its nose is in the air.
        approach(&mut self.figure.gaze, vec2(1.9 * toward, -1.0), 14.0, seconds);
    }

    /// It fades once it is off a phone's screen, since a wide window would show it for a long time.
    fn opacity(&self, half_width: f32) -> f32 {
        let past = self.at.x.abs() - half_width - 2.0 * self.radius;
        match self.act {
            Act::Leaving => ramp(30.0, 0.0, past),
            Act::Rising => ramp(1.2, 0.9, self.since),
            _ => 1.0,
        }
    }

    fn draw(&self, canvas: &mut Canvas, reduced_motion: bool) {
        let mut figure = Figure { mood: Mood::Missed, airborne: 0.0, ..self.figure };
        let mut at = self.at;
        let squash = if reduced_motion { 0.0 } else { self.squash.value };
        figure.strain = strain(Vec2::Y, squash);
        at.y += squash * self.radius;
        match self.act {
            Act::Falling(_) => {
                let is_squeezed = self.squash.value != 0.0 && self.since < 2.0 * WINCE;
                figure.mood = if is_squeezed { Mood::Bonk } else { Mood::Flying };
                figure.airborne = ramp(0.0, -120.0, at.y);
            }
            Act::Glaring if self.since < WINCE && self.squash.value.abs() > 0.02 => figure.mood = Mood::Bonk,
            Act::Glaring => {}
            Act::Rising => figure = Figure { mood: Mood::Landed, airborne: ramp(0.2, 0.5, self.since), ..figure },
            Act::Returning | Act::Leaving => {
                let stride = 15.0 * self.since;
                figure.stride = Some(stride);
                if !reduced_motion {
                    figure.tilt += 0.06 * stride.sin() - 0.08 * figure.facing;
                    at.y -= 0.1 * self.radius * stride.sin().abs();
                }
            }
        }
        figure.draw_in(canvas, at, self.radius, &Nook::OPEN);
        if matches!(self.act, Act::Glaring) && figure.mood == Mood::Missed {
            let throb = if reduced_motion { 1.0 } else { 1.0 + 0.15 * (16.0 * self.since).sin() };
            let brow = Affine2::from_translation(at) * pose(Vec2::ZERO, 0.0, self.radius / RADIUS);
            canvas.posed_sprite(VEIN, brow * pose(vec2(-32.0 * at.x.signum(), -24.0), 0.3, throb), Colour::WHITE);
        }
    }
}
