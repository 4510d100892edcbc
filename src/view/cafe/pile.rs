//! Shares the room in a pile among its cats.

use glam::Vec2;

use super::cat::{Nook, RADIUS, REACH};
use super::glass::Bowl;
use super::polygon::nearest_on;
use super::wall::Wall;
use crate::canvas::Rect;

/// Cats whose centres are further apart than this many times their radii leave each other alone.
const NEAR: f32 = 1.75;

/// A cat, as its neighbours see it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blob {
    pub id: usize,
    pub centre: Vec2,
    pub radius: f32,
    pub melt: f32,
}

impl Blob {
    /// The top of its head, once it has melted.
    pub fn crown(self) -> Vec2 {
        self.centre - Vec2::Y * 0.88 * self.radius
    }

    /// False for a cat that has been knocked out of the glass.
    pub fn is_over(self, bowl: &Bowl) -> bool {
        let glass = Rect::enclosing(bowl.points);
        (glass.min.x..=glass.max.x).contains(&self.centre.x) && self.centre.y < glass.max.y
    }

    /// The room that `walls` leave it. `floor` is the unit vector that melted cats line up with.
    pub fn nook(self, floor: Vec2, walls: impl Iterator<Item = Wall>) -> Nook {
        let mut nook = Nook { floor, ..Nook::OPEN };
        let to_own_units = RADIUS / self.radius;
        walls.for_each(|wall| {
            let offset = nearest_on(wall.ends, self.centre) - self.centre;
            let distance = offset.length();
            // A cat that starts inside a wall keeps a little of its body.
            let room = (distance - wall.half_width).max(0.3 * distance);
            if room < REACH * self.radius {
                nook.walls.add(offset.normalize_or(Vec2::Y), room * to_own_units);
            }
        });
        nook
    }

    fn is_near(self, other: Self) -> bool {
        self.centre.distance_squared(other.centre) < (NEAR * (self.radius + other.radius)).powi(2)
    }

    fn make_room(self, other: Self, nook: &mut Nook) {
        let offset = other.centre - self.centre;
        let normal = seam(offset, nook.floor, self.melt.min(other.melt));
        nook.neighbours.add(normal, (normal.dot(offset) / (self.radius + other.radius)).max(0.5) * RADIUS);
    }
}

/// Adds its neighbours to each cat's nook. It sweeps down the pile, and so compares only cats at about one height.
/// Those for which `keep_apart` holds do not flow toward each other.
pub(super) fn share_room(pile: &mut [(Blob, Nook)], keep_apart: impl Fn(usize, usize) -> bool) {
    let top = |blob: Blob| blob.centre.y - NEAR * blob.radius;
    let mut downward: Vec<(f32, usize)> =
        pile.iter().enumerate().map(|(place, &(blob, _))| (top(blob), place)).collect();
    downward.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    for (rank, &(_, place)) in downward.iter().enumerate() {
        let blob = pile[place].0;
        let bottom = blob.centre.y + NEAR * blob.radius;
        for &(_, other_place) in downward[rank + 1..].iter().take_while(|&&(top, _)| top < bottom) {
            let other = pile[other_place].0;
            if !blob.is_near(other) {
                continue;
            }
            if keep_apart(blob.id, other.id) {
                let way = (other.centre - blob.centre).normalize_or(Vec2::Y);
                pile[place].1.neighbours.add(way, RADIUS);
                pile[other_place].1.neighbours.add(-way, RADIUS);
            } else {
                blob.make_room(other, &mut pile[place].1);
                other.make_room(blob, &mut pile[other_place].1);
            }
        }
    }
}

/// The normal of the line between two cats. Melted ones lie like bricks, so it leans to the nearer axis of the floor.
fn seam(offset: Vec2, floor: Vec2, melt: f32) -> Vec2 {
    let direct = offset.normalize_or(Vec2::Y);
    let on_floor = Vec2::new(direct.dot(floor), direct.dot(floor.perp()));
    let squared_up = (on_floor * on_floor * on_floor * on_floor.abs()).normalize();
    direct.lerp(floor.rotate(squared_up), melt).normalize()
}

/// The highest of the cats that are in the glass or over it.
pub(super) fn summit(pile: impl Iterator<Item = Blob>, bowl: &Bowl) -> Option<Blob> {
    pile.filter(|cat| cat.is_over(bowl)).min_by(|a, b| a.crown().y.total_cmp(&b.crown().y))
}
