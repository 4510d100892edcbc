//! A picture that is worked out once and painted every frame.

use glam::{Affine2, Vec2};

use super::INK;
use crate::canvas::{Canvas, Colour, Rect, Sprite};

#[derive(Default)]
pub(super) struct Drawing {
    marks: Vec<(Mark, Colour)>,
}

enum Mark {
    Fill(Vec<Vec2>),
    Stroke(Vec<Vec2>, f32),
    Outline(Vec<Vec2>),
    Sprite(Sprite, Affine2),
}

impl Drawing {
    pub fn fill(&mut self, points: impl IntoIterator<Item = Vec2>, colour: Colour) {
        self.marks.push((Mark::Fill(points.into_iter().collect()), colour));
    }

    pub fn rect(&mut self, rect: Rect, colour: Colour) {
        self.fill(rect.corners(), colour);
    }

    /// A straight line with square ends, which costs far less than a stroke.
    pub fn line(&mut self, [from, to]: [Vec2; 2], width: f32, colour: Colour) {
        let across = (to - from).normalize_or_zero().perp() * width / 2.0;
        self.fill([from + across, to + across, to - across, from - across], colour);
    }

    pub fn stroke(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, colour: Colour) {
        self.marks.push((Mark::Stroke(points.into_iter().collect(), width), colour));
    }

    /// The cocoa line around something solid.
    pub fn ink(&mut self, points: impl IntoIterator<Item = Vec2>) {
        self.marks.push((Mark::Outline(points.into_iter().collect()), Colour::COCOA));
    }

    pub fn sprite(&mut self, sprite: Sprite, pose: Affine2, tint: Colour) {
        self.marks.push((Mark::Sprite(sprite, pose), tint));
    }

    pub fn paint(&self, canvas: &mut Canvas, pose: Affine2) {
        canvas.posed(pose, |canvas| {
            for (mark, colour) in &self.marks {
                match mark {
                    Mark::Fill(points) => canvas.fill(points.iter().copied(), *colour),
                    Mark::Stroke(points, width) => canvas.stroke(points.iter().copied(), *width, *colour),
                    Mark::Outline(points) => canvas.outline(points.iter().copied(), INK, *colour),
                    Mark::Sprite(sprite, pose) => canvas.posed_sprite(*sprite, *pose, *colour),
                }
            }
        });
    }
}
