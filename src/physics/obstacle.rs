//! Rigid groups of segments, which bodies hit and never move.

use std::f64::consts::TAU;
use std::ops::Range;

use glam::DVec2;

use super::geometry::{Circle, Gap, Segment, length};
use super::tree::Bounds;
use super::{Material, STEP};

/// Names an obstacle in its [`World`](super::World) and in clones of it. Later obstacles have greater ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObstacleId(pub(super) usize);

/// Where an obstacle's own origin stands, and how far the obstacle is turned about it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// Where the origin stands.
    pub position: DVec2,
    /// The turn about it, in radians anticlockwise.
    pub angle: f64,
}

impl Pose {
    /// The pose at `position`, turned by `angle`.
    pub const fn new(position: DVec2, angle: f64) -> Self {
        Self { position, angle }
    }

    fn place(self, segment: Segment) -> Segment {
        let turn = if self.angle == 0.0 { DVec2::X } else { DVec2::from_angle(self.angle) };
        Segment::new(self.position + turn.rotate(segment.start), self.position + turn.rotate(segment.end))
    }

    fn assert_finite(self) {
        assert!(self.position.is_finite() && self.angle.is_finite(), "an obstacle's pose must be finite");
    }
}

/// A rigid group of segments in its own coordinates, ready for [`World::add_obstacle`](super::World::add_obstacle).
#[derive(Clone, Debug)]
pub struct Obstacle {
    material: Material,
    pose: Pose,
    segments: Vec<(Segment, f64)>,
    corner_count: usize,
}

impl Obstacle {
    /// An obstacle with no segments yet, whose own coordinates are the world's.
    ///
    /// # Panics
    /// If [`Material::new`] would refuse `material`.
    pub fn new(material: Material) -> Self {
        Self { material: material.checked(), pose: Pose::default(), segments: Vec::new(), corner_count: 0 }
    }

    /// A solid polygon, convex or not. Segment `n` runs from corner `n` to the next.
    ///
    /// # Panics
    /// If a corner is not finite, or [`Material::new`] would refuse `material`.
    pub fn polygon(material: Material, corners: &[DVec2]) -> Self {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&start, &end)| Segment::new(start, end));
        let solid = Self { corner_count: corners.len(), ..Self::new(material) };
        edges.fold(solid, |obstacle, edge| obstacle.with_segment(edge, 0.0))
    }

    /// Adds a segment whose surface lies `radius` out from its line, with round tips.
    ///
    /// A radius of 0 makes a wall with no thickness, and a segment of no length makes a round peg.
    ///
    /// # Panics
    /// If `segment` is not finite, or `radius` is negative or not finite.
    #[must_use]
    pub fn with_segment(mut self, segment: Segment, radius: f64) -> Self {
        assert!(segment.start.is_finite() && segment.end.is_finite(), "a segment must be finite");
        assert!(radius >= 0.0 && radius.is_finite(), "a segment's radius must be finite and not negative");
        self.segments.push((segment, radius));
        self
    }

    /// Sets where it starts.
    ///
    /// # Panics
    /// If `pose` is not finite.
    #[must_use]
    pub fn with_pose(self, pose: Pose) -> Self {
        pose.assert_finite();
        Self { pose, ..self }
    }

    /// Appends its segments to `parts`, and returns what they share.
    pub(super) fn install(self, id: ObstacleId, parts: &mut Vec<Part>) -> PlacedObstacle {
        let first = parts.len();
        let Self { material, pose, segments, corner_count } = self;
        let part = |(local, radius)| Part { obstacle: id, local, segment: pose.place(local), radius };
        parts.extend(segments.into_iter().map(part));
        PlacedObstacle {
            material,
            parts: first..parts.len(),
            outline: first..first + corner_count,
            pose,
            next: pose,
            velocity: DVec2::ZERO,
            spin: 0.0,
        }
    }
}

/// Of two obstacles that crush a body, the one with the greater give lets it through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Give {
    Still,
    Moving(ObstacleId),
}

/// An obstacle in a world: what its parts share.
#[derive(Clone, Debug)]
pub(super) struct PlacedObstacle {
    pub material: Material,
    pub parts: Range<usize>,
    /// The parts that enclose its solid inside, if it has one.
    pub outline: Range<usize>,
    pose: Pose,
    next: Pose,
    /// Steady through the coming step, as is `spin`.
    pub velocity: DVec2,
    pub spin: f64,
}

impl PlacedObstacle {
    pub fn head_for(&mut self, next: Pose) {
        next.assert_finite();
        self.next = next;
        self.velocity = (next.position - self.pose.position) / STEP;
        self.spin = libm::remainder(next.angle - self.pose.angle, TAU) / STEP;
    }

    pub fn is_moving(&self) -> bool {
        self.velocity != DVec2::ZERO || self.spin != 0.0
    }

    /// Goes to the pose that it was heading for, and stops.
    pub fn arrive(&mut self, parts: &mut [Part]) {
        if self.is_moving() {
            for part in &mut parts[self.parts.clone()] {
                part.segment = self.next.place(part.local);
            }
            self.pose = self.next;
            self.velocity = DVec2::ZERO;
            self.spin = 0.0;
        }
    }

    pub fn pose_at(&self, time: f64) -> Pose {
        Pose::new(self.pose.position + self.velocity * time, self.pose.angle + self.spin * time)
    }

    pub fn velocity_at(&self, point: DVec2, time: f64) -> DVec2 {
        self.velocity + (point - self.pose_at(time).position).perp() * self.spin
    }

    pub fn encloses(&self, point: DVec2, parts: &[Part]) -> bool {
        parts[self.outline.clone()].iter().filter(|edge| edge.segment.is_right_of(point)).count() % 2 == 1
    }
}

/// One segment of an obstacle in a world.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub obstacle: ObstacleId,
    local: Segment,
    /// Where it stands at the start of the step.
    pub segment: Segment,
    pub radius: f64,
}

impl Part {
    pub fn segment_at(&self, time: f64, placed: &PlacedObstacle) -> Segment {
        if time > 0.0 && placed.is_moving() { placed.pose_at(time).place(self.local) } else { self.segment }
    }

    pub fn gap_to(&self, circle: Circle, time: f64, placed: &PlacedObstacle) -> Gap {
        self.segment_at(time, placed).gap_to(Circle::new(circle.centre, circle.radius + self.radius))
    }

    /// A distance that none of its line exceeds in the coming step.
    pub fn reach(&self, placed: &PlacedObstacle) -> f64 {
        if !placed.is_moving() {
            return 0.0;
        }
        let arm = length(self.local.start).max(length(self.local.end));
        (length(placed.velocity) + placed.spin.abs() * arm) * STEP
    }

    /// A box around all that it covers in the coming step.
    pub fn bounds(&self, placed: &PlacedObstacle) -> Bounds {
        Bounds::between(self.segment.start, self.segment.end).padded(self.radius + self.reach(placed))
    }
}
