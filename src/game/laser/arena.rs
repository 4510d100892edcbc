//! A rectangle around the origin whose opposite edges are joined, and the things that float in it.

use glam::{BVec2, DVec2, dvec2};

use crate::physics::{Body, BodyId, Circle, World};

/// In square metres, on any screen, so that a large window is no easier than a phone.
const AREA: f64 = 35.0;
/// In metres. A narrower arena would leave new cubes no room to keep clear of the cat.
const NARROWEST: f64 = 3.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arena {
    size: DVec2,
}

impl Arena {
    /// The arena that has the shape of a screen of this size.
    pub fn shaped_like(screen: DVec2) -> Self {
        let screen = screen.max(DVec2::ONE);
        Self { size: screen * (AREA / screen.element_product()).sqrt().max(NARROWEST / screen.min_element()) }
    }

    pub fn size(self) -> DVec2 {
        self.size
    }

    /// The same place, inside the edges. Given the step between two places, it returns the shortest such step.
    pub fn wrap(self, point: DVec2) -> DVec2 {
        point - self.size * (point / self.size).round()
    }

    /// Everywhere that a picture of this radius shows: once, twice across an edge, or four times in a corner.
    pub fn appearances(self, centre: DVec2, radius: f64) -> impl Iterator<Item = DVec2> {
        let centre = self.wrap(centre);
        let straddles = (centre.abs() + radius).cmpgt(self.size / 2.0);
        let across = centre - self.size * centre.signum();
        [(false, false), (true, false), (false, true), (true, true)]
            .into_iter()
            .map(|(x, y)| BVec2::new(x, y))
            .filter(move |&crossed| crossed & straddles == crossed)
            .map(move |crossed| DVec2::select(crossed, across, centre))
    }

    /// How far through the last tick two things first touched, from 0 to 1, across an edge or not.
    pub(super) fn touch(self, one: &Floater, other: &Floater) -> Option<f64> {
        let apart = self.wrap(other.position_at(0.0) - one.position_at(0.0));
        let swept = Circle::new(DVec2::ZERO, one.radius);
        swept.sweep_circle(one.travel - other.travel, Circle::new(apart, other.radius)).map(|touch| touch.time)
    }
}

/// The unit vector of a heading, which is in radians clockwise from straight up.
pub(crate) fn forward(heading: f64) -> DVec2 {
    dvec2(libm::sin(heading), libm::cos(heading))
}

/// The heading of a vector, from -π to π.
pub(super) fn heading_of(vector: DVec2) -> f64 {
    libm::atan2(vector.x, vector.y)
}

/// A ghost body: the world moves it, and [`Arena::touch`] finds what it meets, since the world has no edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Floater {
    pub(super) body: BodyId,
    pub radius: f64,
    pub position: DVec2,
    /// How far it went in the last tick.
    pub travel: DVec2,
    /// In ticks.
    pub age: u32,
}

impl Floater {
    pub(super) fn add(world: &mut World, body: Body) -> Self {
        let Circle { centre, radius } = body.circle();
        Self { body: world.add_body(body.ghost()), radius, position: centre, travel: DVec2::ZERO, age: 0 }
    }

    /// `blend` of the way from the last tick to this one. Just after it wraps, that may be outside the arena.
    pub fn position_at(&self, blend: f64) -> DVec2 {
        self.position - self.travel * (1.0 - blend)
    }

    pub(super) fn velocity(&self, world: &World) -> DVec2 {
        world.body(self.body).map_or(DVec2::ZERO, Body::velocity)
    }

    /// Catches up with the world's step, and wraps.
    pub(super) fn follow(&mut self, world: &mut World, arena: Arena) {
        let reached = world.body(self.body).map_or(self.position, Body::position);
        self.travel = reached - self.position;
        self.position = reached;
        self.age = self.age.saturating_add(1);
        if arena.wrap(reached) != reached {
            self.move_to(world, arena.wrap(reached));
        }
    }

    pub(super) fn move_to(&mut self, world: &mut World, position: DVec2) {
        self.position = position;
        world.place_body(self.body, position, self.velocity(world));
    }
}
