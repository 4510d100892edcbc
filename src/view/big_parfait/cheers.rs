//! The points of each merge, which rise from where it happened.

use glam::{DVec2, Vec2};

use crate::canvas::easing::{overshoot, pose, ramp};
use crate::canvas::{Canvas, Colour, TextStyle};
use crate::view::Camera;

const SECONDS: f32 = 1.1;
/// When there are more, the oldest goes.
const MOST: usize = 5;
/// In points.
const SIZE: f32 = 24.0;
const RISE: f32 = 46.0;

#[derive(Default)]
pub(crate) struct Cheers(Vec<Cheer>);

struct Cheer {
    text: String,
    at: DVec2,
    chain: u8,
    age: f32,
}

impl Cheers {
    pub fn add(&mut self, points: u32, chain: u8, at: DVec2) {
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        self.0.push(Cheer { text: format!("+{points}"), at, chain, age: 0.0 });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|cheer| cheer.age += seconds);
        self.0.retain(|cheer| cheer.age < SECONDS);
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: Camera, reduced_motion: bool) {
        let style = TextStyle::sized(SIZE).coloured(Colour::GOLD.mixed(Colour::WHITE, 0.1)).outlined(2.2);
        for Cheer { text, at, chain, age } in &self.0 {
            let (pop, risen) =
                if reduced_motion { (1.0, 0.5) } else { (overshoot(5.0 * age), ramp(-SECONDS, SECONDS, *age)) };
            let size = pop * (0.85 + 0.15 * f32::from(*chain).min(4.0));
            let place = pose(camera.to_screen(*at) - Vec2::Y * RISE * (2.0 * risen - 0.8), 0.0, size);
            canvas.faded(ramp(SECONDS, 0.8 * SECONDS, *age), |canvas| {
                canvas.posed(place, |canvas| canvas.text(text, Vec2::ZERO, style))
            });
        }
    }
}
