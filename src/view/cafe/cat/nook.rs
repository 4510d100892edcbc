//! The room that walls and neighbours leave a cat, in its own units around its centre.

use glam::Vec2;

use super::{RADIUS, REACH};
use crate::canvas::easing::ramp;

/// More than a cat meets in any pile. Further ones are still obeyed, but more roughly.
const MOST_SIDES: usize = 10;

/// A convex region that holds the centre: all that is on the near side of some straight lines.
#[derive(Clone, Copy, Debug)]
pub(in crate::view::cafe) struct Bounds {
    /// Each line's unit normal, pointing away from the centre, and its distance.
    sides: [(Vec2, f32); MOST_SIDES],
    count: usize,
    /// The radius of a circle that bounds it too. It stands for the lines that are not in `sides`.
    clearance: f32,
}

impl Bounds {
    const OPEN: Self = Self { sides: [(Vec2::X, 0.0); MOST_SIDES], count: 0, clearance: REACH * RADIUS };

    pub fn add(&mut self, normal: Vec2, distance: f32) {
        let mut side = (normal, distance);
        if self.count < MOST_SIDES {
            self.sides[self.count] = side;
            self.count += 1;
            return;
        }
        for kept in &mut self.sides {
            if kept.1 > side.1 {
                std::mem::swap(kept, &mut side);
            }
        }
        self.clearance = self.clearance.min(side.1);
    }

    /// The share of the way out to `point` that a disc of radius `margin` can go and stay inside.
    pub fn share(&self, point: Vec2, margin: f32) -> f32 {
        let mut share = 1.0;
        let mut stop_at = |reach: f32, distance: f32| {
            let room = (distance - margin).max(0.0);
            if reach * share > room {
                share = room / reach;
            }
        };
        if point.length_squared() > (self.clearance - margin).max(0.0).powi(2) {
            stop_at(point.length(), self.clearance);
        }
        self.sides[..self.count].iter().for_each(|&(normal, distance)| stop_at(normal.dot(point), distance));
        share
    }

    pub fn fit(&self, point: Vec2, margin: f32) -> Vec2 {
        point * self.share(point, margin)
    }

    fn nearness(&self, direction: Vec2) -> f32 {
        let sides = self.sides[..self.count].iter();
        sides.fold(0.0, |most, &(normal, distance)| {
            most.max(ramp(0.5, 0.85, normal.dot(direction)) * ramp(1.7 * RADIUS, 1.3 * RADIUS, distance))
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::view::cafe) struct Nook {
    /// No part of the cat crosses these.
    pub walls: Bounds,
    /// Its body stops at these, but ears and tail may lie over a neighbour.
    pub neighbours: Bounds,
    /// The unit vector along the floor, which a melted cat squares up to.
    pub floor: Vec2,
}

impl Nook {
    pub const OPEN: Self = Self { walls: Bounds::OPEN, neighbours: Bounds::OPEN, floor: Vec2::X };

    /// From 0 if there is nothing that way, to 1 if there is something to melt against.
    pub fn nearness(&self, direction: Vec2) -> f32 {
        self.walls.nearness(direction).max(self.neighbours.nearness(direction))
    }
}
