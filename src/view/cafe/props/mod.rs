//! The obstacles as they are drawn, and how each kind takes a hit.

mod bars;
mod trim;

use glam::{Affine2, Mat2, Vec2, vec2};

use super::drawing::Drawing;
use super::polygon::sides;
use super::space::Space;
use super::wall::Wall;
use crate::canvas::easing::Spring;
use crate::canvas::{Canvas, Rect};
use crate::game::{Motion, Obstacle, ObstacleKind, Shape};
pub(in crate::view) use trim::obstacle_colour;

/// Anything thinner would be all outline.
const THINNEST: f32 = 3.0;

pub(super) struct Prop {
    kind: ObstacleKind,
    pub motion: Option<Motion>,
    /// From its own space, in which a bar lies along x, to its place at rest.
    frame: Affine2,
    /// In its own space.
    bounds: Rect,
    walls: Vec<Wall>,
    drawing: Drawing,
    /// How far it is pressed in, as a share of its height.
    give: Spring<f32>,
}

impl Prop {
    pub fn new(obstacle: &Obstacle, space: Space) -> Self {
        let centre = space.point(obstacle.shape.centre());
        let radius = space.length(obstacle.shape.radius()).max(THINNEST);
        let corners: Vec<Vec2> = obstacle.shape.points().iter().map(|&point| space.point(point) - centre).collect();
        let mut frame = Affine2::from_translation(centre);
        let (rim, walls) = if let Shape::Polygon(_) = obstacle.shape {
            let walls = sides(&corners).map(|ends| Wall { ends, half_width: 0.0 }).collect();
            (corners, walls)
        } else {
            let end = corners[corners.len() - 1];
            let along = end.normalize_or(Vec2::X);
            // A spoon's bowl is at its second end. Any other bar has its top up, or if upright, toward the middle.
            let top = if along.x.abs() < 0.05 { along.y * -centre.x } else { along.x };
            let along = if top < 0.0 && obstacle.kind != ObstacleKind::Spoon { -along } else { along };
            frame.matrix2 = Mat2::from_cols(along, along.perp());
            bars::profile(obstacle.kind, end.length(), radius)
        };
        let drawing = trim::dress(obstacle, &rim, frame.matrix2);
        let Obstacle { kind, motion, .. } = *obstacle;
        Self { kind, motion, frame, bounds: Rect::enclosing(rim), walls, drawing, give: Spring::default() }
    }

    /// Its walls when `carry` has moved it from rest.
    pub fn walls(&self, carry: Affine2) -> impl Iterator<Item = Wall> {
        let place = carry * self.frame;
        self.walls.iter().map(move |&wall| Wall { ends: wall.ends.map(|end| place.transform_point2(end)), ..wall })
    }

    /// False only if all of it is further than `distance` from `point`.
    pub fn may_be_near(&self, carry: Affine2, point: Vec2, distance: f32) -> bool {
        let own = (carry * self.frame).inverse().transform_point2(point);
        self.bounds.grown(distance).contains(own)
    }

    /// `force` is from 0 to 1.
    pub fn hit(&mut self, force: f32) {
        self.give.pluck(match self.kind {
            ObstacleKind::Pudding => 0.36 * force,
            ObstacleKind::Cushion => 0.3 * force,
            ObstacleKind::Tray | ObstacleKind::Spoon | ObstacleKind::Peg => 0.16 * force,
            ObstacleKind::Shelf | ObstacleKind::Block => 0.0,
        });
    }

    pub fn advance(&mut self, seconds: f32) {
        match self.kind {
            ObstacleKind::Pudding => self.give.advance(seconds, 4.2, 2.6),
            // A cushion only swells back, and metal rings.
            ObstacleKind::Cushion => self.give.advance(seconds, 0.3, 5.0),
            _ => self.give.advance(seconds, 13.0, 10.0),
        }
    }

    /// With no `time` it keeps its shape.
    pub fn draw(&self, canvas: &mut Canvas, carry: Affine2, time: Option<f32>) {
        let mut shape = Affine2::IDENTITY;
        if let Some(time) = time {
            let size = self.bounds.size().max(Vec2::ONE);
            let quiver =
                if self.kind == ObstacleKind::Pudding { (time * 5.0 + self.frame.translation.x).sin() } else { 0.0 };
            // Large things give by the same distance as small ones, and not by the same share.
            let give = (self.give.value + 0.025 * quiver) * size.y.min(36.0);
            let foot = vec2(self.bounds.centre().x, self.bounds.max.y);
            let squash = 1.0 + vec2(0.8, -1.0) * give / size.max(Vec2::splat(size.y));
            shape = Affine2::from_scale_angle_translation(squash, 0.0, foot - foot * squash);
        }
        self.drawing.paint(canvas, carry * self.frame * shape);
    }
}
