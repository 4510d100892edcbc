//! The room that walls and neighbours leave a cat, in its own units around its centre.

use glam::Vec2;

use super::{RADIUS, REACH};
use crate::canvas::easing::ramp;

/// More than a cat meets in any pile. Further ones are still obeyed, but more roughly.
const MOST_SIDES: usize = 10;
/// Keeps a cat whose centre is on a line from dividing by zero.
const LEAST_ROOM: f32 = 1e-3;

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
        self.sides().iter().for_each(|&(normal, distance)| stop_at(normal.dot(point), distance));
        share
    }

    pub fn fit(&self, point: Vec2, margin: f32) -> Vec2 {
        point * self.share(point, margin)
    }

    /// Whether all of a disc is inside.
    pub(super) fn holds(&self, centre: Vec2, radius: f32) -> bool {
        centre.length_squared().sqrt() + radius < self.clearance
            && self.sides().iter().all(|&(normal, distance)| normal.dot(centre) + radius < distance)
    }

    /// As [`Bounds::fit`] does with no margin.
    /// Taking a side at a time lets the processor work on several points at once.
    pub(super) fn fit_all<const POINTS: usize>(&self, points: &mut [Vec2; POINTS]) {
        let per_clearance = self.clearance.max(LEAST_ROOM).recip();
        let mut excess = [1.0; POINTS];
        for (excess, point) in excess.iter_mut().zip(&*points) {
            *excess = larger(point.length_squared().sqrt() * per_clearance, 1.0);
        }
        for &(normal, distance) in self.sides() {
            let slope = normal / distance.max(LEAST_ROOM);
            for (excess, point) in excess.iter_mut().zip(&*points) {
                *excess = larger(*excess, slope.dot(*point));
            }
        }
        for (point, excess) in points.iter_mut().zip(excess) {
            *point /= excess;
        }
    }

    /// The same region, in the units of a cat that is `scale` times as large and has its centre at `centre`.
    pub(super) fn seen_from(mut self, centre: Vec2, scale: f32) -> Self {
        for (normal, distance) in &mut self.sides[..self.count] {
            *distance = (*distance - normal.dot(centre)) / scale;
        }
        self.clearance = (self.clearance - centre.length()) / scale;
        self
    }

    fn sides(&self) -> &[(Vec2, f32)] {
        &self.sides[..self.count]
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

    /// Along the floor, down, back along it and up: from 0 if there is nothing that way, to 1 if there is something to
    /// melt against.
    pub(super) fn nearness(&self) -> [f32; 4] {
        let mut nearness = [0.0; 4];
        for &(normal, distance) in self.walls.sides().iter().chain(self.neighbours.sides()) {
            let closeness = ramp(1.7 * RADIUS, 1.3 * RADIUS, distance);
            let (along, down) = (normal.dot(self.floor), normal.dot(self.floor.perp()));
            for (most, facing) in nearness.iter_mut().zip([along, down, -along, -down]) {
                *most = larger(*most, ramp(0.5, 0.85, facing) * closeness);
            }
        }
        nearness
    }
}

/// One instruction, where `f32::max` takes several over NaN.
pub(super) fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
