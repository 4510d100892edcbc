//! Two cats flowing into one.
//!
//! Each parent keeps a silhouette of its own as it slides in. One outline goes round both and the neck between them,
//! and turns into the new cat's. All three lie within the walls, so any blend of them does too.

use glam::{Affine2, FloatExt, Vec2};

use super::painter::Painter;
use super::silhouette::Silhouette;
use super::{Figure, Mood, Nook, RADIUS, placing, rim};
use crate::canvas::Canvas;
use crate::canvas::easing::{ramp, smooth};
use crate::game::{Breed, Size};

const POINTS: usize = rim::MANY;
/// Half the width of the neck, as a share of a parent's radius: as they touch, and at its widest.
const NECK: [f32; 2] = [0.3, 0.9];
/// Where the outlines of the neck and a parent are closer than this, a fillet joins them.
const FILLET: f32 = 0.4 * RADIUS;
const ROUNDING_PASSES: usize = 5;

/// The two cats that one is still flowing together from.
#[derive(Clone, Copy)]
pub(in crate::view::cafe) struct Merging {
    /// The centre of each, as an offset from the new cat's, and its radius, when they touched.
    pub lobes: [(Vec2, f32); 2],
    pub parent: Size,
    /// From 0 to 1.
    pub progress: f32,
}

/// One of the two, on its way in.
struct Parent {
    /// From its own units to the new cat's.
    pose: Affine2,
    /// In its own units.
    shape: Silhouette<{ rim::SOME }>,
}

impl Figure {
    /// Draws this cat being made of two others. At a `progress` of 1 it is [`Self::draw_in`].
    pub(in crate::view::cafe) fn draw_merging(
        &self,
        canvas: &mut Canvas,
        centre: Vec2,
        radius: f32,
        nook: &Nook,
        Merging { lobes, parent, progress }: Merging,
    ) {
        if progress >= 1.0 {
            return self.draw_in(canvas, centre, radius, nook);
        }
        let happy = self.happy_parent(parent);
        let (parents, shape) = flow(self, &happy, radius, nook, lobes, progress);
        let old = Painter::in_play(&happy, lobes[0].1);
        let new = Painter::in_play(self, radius);
        let ink = (old.ink * lobes[0].1 / radius).lerp(new.ink, progress);
        // Each parent's fur fills its side of the neck.
        let (first_half, second_half) = shape.rim.split_at(POINTS / 2);
        let halves = [(first_half, second_half[0]), (second_half, first_half[0])];

        canvas.posed(placing(centre, radius / RADIUS), |canvas| {
            new.sharpened(canvas, |canvas| new.behind(canvas, &shape));
            old.sharpened(canvas, |canvas| {
                for parent in &parents {
                    canvas.posed(parent.pose, |canvas| old.behind(canvas, &parent.shape));
                }
                for (parent, (half, end)) in parents.iter().zip(halves) {
                    let edge: [Vec2; POINTS / 2 + 1] = std::array::from_fn(|index| *half.get(index).unwrap_or(&end));
                    old.body(canvas, &edge, parent.pose * parent.shape.face);
                }
            });
            new.sharpened(canvas, |canvas| {
                canvas.faded(ramp(0.45, 0.8, progress), |canvas| new.body(canvas, &shape.rim, shape.face));
                Painter { ink, ..new }.outline(canvas, &shape.rim);
                new.in_front(canvas, &shape);
            });
            for parent in &parents {
                old.sharpened(canvas, |canvas| canvas.posed(parent.pose, |canvas| old.in_front(canvas, &parent.shape)));
            }
        });
    }

    /// Melted enough to have no limbs, and cheering.
    fn happy_parent(&self, size: Size) -> Self {
        Self { breed: Breed::Sized(size), mood: Mood::Landed, time: 0.0, melt: self.melt.max(0.5), ..*self }
    }

    /// As [`Silhouette::extremities`], for all three cats of a merge, in this one's units. Its outline comes first.
    #[cfg(test)]
    pub(super) fn merging_extremities(&self, nook: &Nook, lobes: [(Vec2, f32); 2], progress: f32) -> Vec<Vec2> {
        let (parents, shape) = flow(self, &self.happy_parent(Size::Mochi), RADIUS, nook, lobes, progress);
        let of_parents = parents.iter().flat_map(|parent| {
            parent.shape.extremities().into_iter().map(|(point, _)| parent.pose.transform_point2(point))
        });
        shape.extremities().into_iter().map(|(point, _)| point).chain(of_parents).collect()
    }
}

/// The parents and the new cat, part of the way through, in the new cat's units.
fn flow(
    cat: &Figure,
    happy: &Figure,
    radius: f32,
    nook: &Nook,
    lobes: [(Vec2, f32); 2],
    progress: f32,
) -> ([Parent; 2], Silhouette<POINTS>) {
    let lobes = lobes.map(|(offset, size)| (offset * RADIUS / radius, size * RADIUS / radius));
    let slid = smooth(progress / 0.9);
    let parents = lobes.map(|(offset, size)| {
        let centre = nook.walls.fit(offset * (1.0 - slid), 0.3 * size);
        Parent::new(happy, nook, centre, (size / RADIUS).lerp(1.0, 0.6 * slid), 1.0 - ramp(0.3, 0.7, progress))
    });
    let axis = (lobes[1].0 - lobes[0].0).normalize_or(Vec2::X);
    let spokes = rim::spokes(axis.perp());
    let neck = NECK[0].lerp(NECK[1], ramp(0.0, 0.6, progress)) * lobes[0].1.min(lobes[1].1);
    let mut outline = around_both(&parents, spokes, axis, neck);
    nook.walls.fit_all(&mut outline);
    rim::round(&mut outline, ROUNDING_PASSES);

    let nearness = nook.nearness();
    let last: &[Vec2] = match rim::points(cat, radius) {
        rim::FEW => &rim::of::<{ rim::FEW }>(cat, nook, nearness),
        rim::SOME => &rim::of::<{ rim::SOME }>(cat, nook, nearness),
        rim::PLAIN => &rim::of::<{ rim::PLAIN }>(cat, nook, nearness),
        _ => &rim::of::<{ rim::MANY }>(cat, nook, nearness),
    };
    let settled = ramp(0.35, 1.0, progress);
    for (point, spoke) in outline.iter_mut().zip(spokes) {
        *point = point.lerp(rim::toward(last, Vec2::ZERO, spoke), settled);
    }
    (parents, Silhouette::around(outline, cat, nook, nearness, ramp(0.35, 0.9, progress)))
}

/// One outline, with a point on each spoke from midway between the parents. `neck` is half its width there.
fn around_both(parents: &[Parent; 2], spokes: [Vec2; POINTS], axis: Vec2, neck: f32) -> [Vec2; POINTS] {
    let [first, second] = parents.each_ref().map(|parent| parent.pose.translation);
    let middle = first.midpoint(second);
    let half_length = first.distance(middle).max(neck);
    let rims = parents.each_ref().map(|parent| parent.shape.rim.map(|point| parent.pose.transform_point2(point)));
    spokes.map(|spoke| {
        let [one, other] = rims.each_ref().map(|rim| (rim::toward(rim, middle, spoke) - middle).dot(spoke));
        let through_neck = (neck / spoke.perp_dot(axis).abs()).min(half_length / spoke.dot(axis).abs());
        middle + spoke * filleted(one.max(other), through_neck)
    })
}

/// The larger of two lengths, with no crease where one overtakes the other.
fn filleted(a: f32, b: f32) -> f32 {
    let overlap = (FILLET - (a - b).abs()).max(0.0);
    a.max(b) + overlap * overlap / (4.0 * FILLET)
}

impl Parent {
    /// `sprouted` is the share that is left of its ears and ornament.
    fn new(happy: &Figure, nook: &Nook, centre: Vec2, scale: f32, sprouted: f32) -> Self {
        // The new cat's neighbours are no guide to the room that its parents had.
        let nook = Nook { walls: nook.walls.seen_from(centre, scale), floor: nook.floor, ..Nook::OPEN };
        let nearness = nook.nearness();
        let shape = Silhouette::around(rim::of(happy, &nook, nearness), happy, &nook, nearness, sprouted);
        Self { pose: placing(centre, scale), shape }
    }
}
