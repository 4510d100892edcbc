//! A glass's bowl and walls, and the shape of its stem.

use glam::{Affine2, Vec2, vec2};

use super::INK;
use super::drawing::Drawing;
use super::polygon::curve;
use super::space::Space;
use super::wall::Wall;
use crate::canvas::{Canvas, Colour};
use crate::game::{Course, Glass, Stage};

/// The height of a stem that nothing forces to be longer or shorter.
pub(super) const STEM: f32 = 31.0;
/// Clear glass by day, and by night.
const TINTS: [Colour; 2] = [Colour::hex(0xD2F1FA).faded(0.58), Colour::hex(0xA8DCFF).faded(0.34)];
const WALL: Colour = Colour::hex(0xE4F6F8);

/// The bowl as it is drawn in one frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bowl {
    /// Left rim, left foot, right foot, right rim.
    pub points: [Vec2; 4],
    /// Cats hit both faces of a wall, so it is drawn evenly about its segment, this far to each outline.
    pub half_wall: f32,
    tint: Colour,
}

impl Bowl {
    pub fn at_rest(stage: &Stage, glass: &Glass, space: Space) -> Self {
        let half_wall = (0.15 * space.length(stage.cat_radius)).clamp(1.0, 4.2);
        let tint = TINTS[usize::from(stage.course == Course::Midnight)];
        Self { points: glass.points.map(|point| space.point(point)), half_wall, tint }
    }

    pub fn carried(self, carry: Affine2) -> Self {
        Self { points: self.points.map(|point| carry.transform_point2(point)), ..self }
    }

    pub fn base(&self) -> Vec2 {
        self.points[1].midpoint(self.points[2])
    }

    pub fn mouth(&self) -> Vec2 {
        self.points[0].midpoint(self.points[3])
    }

    /// The y of the lower foot.
    pub fn bottom(&self) -> f32 {
        self.points[1].y.max(self.points[2].y)
    }

    /// The y of the lower rim.
    pub fn brim(&self) -> f32 {
        self.points[0].y.max(self.points[3].y)
    }

    /// The unit vector along the base, turned by quarters until it is nearest to level.
    pub fn floor(&self) -> Vec2 {
        let along = (self.points[2] - self.points[1]).normalize_or(Vec2::X);
        let level = if along.x.abs() < along.y.abs() { along.perp() } else { along };
        level * level.x.signum()
    }

    pub fn walls(&self) -> impl Iterator<Item = Wall> + use<> {
        let Self { points, half_wall, .. } = *self;
        (0..3).map(move |side| Wall { ends: [points[side], points[side + 1]], half_width: half_wall })
    }

    /// Half the width of the stem's foot.
    pub fn foot(&self) -> f32 {
        (0.34 * self.points[1].distance(self.points[2])).clamp(5.0 * self.half_wall, 12.0 * self.half_wall)
    }

    pub fn draw_far_side(&self, canvas: &mut Canvas) {
        canvas.fill(self.points, self.tint);
        canvas.stroke([self.points[0], self.points[3]], 2.0, Colour::WHITE.faded(0.6));
    }

    pub fn draw_shine(&self, canvas: &mut Canvas) {
        let [left_rim, left_foot, _, right_rim] = self.points;
        let inset = (right_rim - left_rim).normalize_or_zero() * 3.0 * self.half_wall;
        if left_rim.distance(right_rim) > 12.0 * self.half_wall {
            for [from, to] in [[0.1, 0.38], [0.47, 0.5]] {
                let shine = [from, to].map(|share| left_rim.lerp(left_foot, share) + inset);
                canvas.stroke(shine, 1.2 * self.half_wall, Colour::WHITE.faded(0.65));
            }
        }
    }

    pub fn draw_walls(&self, canvas: &mut Canvas) {
        let ink = INK.min(self.half_wall);
        canvas.stroke(self.points, 2.0 * self.half_wall + ink, Colour::COCOA);
        canvas.stroke(self.points, 2.0 * self.half_wall - ink, WALL);
    }

    /// A stem that hangs from the origin, with its foot `height` below.
    pub fn stem(&self, height: f32) -> Drawing {
        let mut stem = Drawing::default();
        if height < self.half_wall + 2.0 * INK {
            return stem;
        }
        let foot = self.foot();
        let neck = 0.2 * foot;
        let sole = height - (0.16 * height).min(5.0);
        let waist = (0.4 * height).min(14.0);
        let flare = (sole - 16.0).max(waist);
        let right = curve(vec2(2.0 * neck, 0.0), vec2(neck, 0.4 * waist), vec2(neck, waist))
            .chain(curve(vec2(neck, flare), vec2(neck, sole - 1.5), vec2(foot - 2.0, sole)))
            .chain([
                vec2(foot, 0.6 * sole + 0.4 * height),
                vec2(foot, 0.2 * sole + 0.8 * height),
                vec2(foot - 2.0, height),
            ]);
        let profile = right.clone().chain(right.rev().map(|point| vec2(-point.x, point.y)));
        stem.fill(profile.clone(), Colour::GLASS);
        if height > 20.0 {
            stem.line([vec2(-0.3 * neck, waist - 2.0), vec2(-0.3 * neck, sole - 3.0)], 0.35 * neck, WALL);
        }
        stem.ink(profile);
        stem
    }
}
