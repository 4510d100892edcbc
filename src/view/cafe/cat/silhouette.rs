//! The shape of a liquid cat: the outline that it would like, cut by its nook, with the corners rounded.
//!
//! A nook is convex, and rounding only averages points that are inside it, so no outline can cross a wall.

use std::f32::consts::TAU;

use glam::{Affine2, Mat2, Vec2, vec2};

use super::{Figure, Nook, RADIUS};

const RIM_POINTS: usize = 44;
const ROUNDING_PASSES: usize = 5;
/// Half the size of a round cat. Rounding takes about 2.5% off.
const BALL: Vec2 = vec2(31.2, 29.4);
/// Half the size of a melted cat with nothing beside it.
const LOAF: Vec2 = vec2(33.0, 27.0);
/// How far a melted cat flows toward something near. Liquid is loath to climb.
const FLOW: f32 = 1.6 * RADIUS;
const FLOW_UP: f32 = 1.12 * RADIUS;

/// Points that enclose the ear sprite.
const EAR_HULL: [Vec2; 7] = [
    vec2(-11.0, 5.0),
    vec2(-11.0, 0.0),
    vec2(-8.0, -14.0),
    vec2(0.0, -20.0),
    vec2(8.0, -14.0),
    vec2(11.0, 0.0),
    vec2(11.0, 5.0),
];
const TAIL_POINTS: usize = 17;
/// Half the widths of the tail and of a paw, to the middle of their outlines.
pub(super) const TAIL_RADIUS: f32 = 5.5;
const PAW_RADIUS: f32 = 7.0;

/// Where each part of a cat goes, in its own units around its centre.
pub(in crate::view::cafe) struct Silhouette {
    pub rim: [Vec2; RIM_POINTS],
    /// Carries the coat and the face on to the body.
    pub face: Affine2,
    pub ears: [Affine2; 2],
    pub tail: Option<[Vec2; TAIL_POINTS]>,
    pub paws: Option<[Affine2; 2]>,
}

impl Silhouette {
    pub fn new(cat: &Figure, nook: &Nook) -> Self {
        let rim = rim(cat, nook);
        let posture = cat.squash() * Mat2::from_angle(cat.tilt);
        let upright = posture.inverse();
        let (min, max) = rim
            .iter()
            .fold((Vec2::ZERO, Vec2::ZERO), |(min, max), &point| (min.min(upright * point), max.max(upright * point)));
        let fill = (max - min) / (2.0 * BALL);
        let frame = |scale: Vec2| {
            Affine2::from_mat2_translation(posture * Mat2::from_diagonal(scale), posture * (min + max) / 2.0)
        };
        let body = frame(fill.max(Vec2::splat(0.01)));
        let face = frame(fill.lerp(Vec2::ONE, 0.4).min(fill * 1.12).clamp(Vec2::splat(0.01), Vec2::splat(1.1)));
        // The limbs have gone by the time that the body is half melted.
        let limbs = 1.0 - 2.0 * cat.melt;
        Self {
            face: face * Affine2::from_translation(cat.gaze * 2.2),
            ears: [-1.0, 1.0].map(|side| ear(cat, nook, &rim, body, side)),
            tail: (limbs > 0.0)
                .then(|| tail(cat, limbs).map(|point| nook.walls.fit(body.transform_point2(point), TAIL_RADIUS))),
            paws: (limbs > 0.0).then(|| [-1.0, 1.0].map(|side| paw(cat, nook, body, side, limbs))),
            rim,
        }
    }

    /// Discs, as centre and radius, that between them reach as far as the cat does in every direction.
    #[cfg(test)]
    pub fn extremities(&self) -> Vec<(Vec2, f32)> {
        let ears = self.ears.iter().flat_map(|ear| EAR_HULL.map(|point| ear.transform_point2(point)));
        let tail = self.tail.iter().flatten().map(|&point| (point, TAIL_RADIUS));
        let paws = self.paws.iter().flatten().map(|paw| (paw.translation, PAW_RADIUS * paw.x_axis.length()));
        self.rim.into_iter().chain(ears).map(|point| (point, 0.0)).chain(tail).chain(paws).collect()
    }
}

fn rim(cat: &Figure, nook: &Nook) -> [Vec2; RIM_POINTS] {
    let right = nook.floor;
    let down = nook.floor.perp();
    let reach = |direction: Vec2, free: f32, flow: f32| free + (flow - free) * nook.nearness(direction);
    let ahead = vec2(reach(right, LOAF.x, FLOW), reach(down, LOAF.y, FLOW)).recip();
    let behind = vec2(reach(-right, LOAF.x, FLOW), reach(-down, LOAF.y, FLOW_UP)).recip();
    let to_ball = Mat2::from_diagonal(BALL.recip()) * Mat2::from_angle(-cat.tilt) * Mat2::from_cols(right, down);
    let to_cat = cat.squash() * Mat2::from_cols(right, down);

    let step = Vec2::from_angle(TAU / RIM_POINTS as f32);
    let mut spoke = Vec2::X;
    let mut rim: [Vec2; RIM_POINTS] = std::array::from_fn(|_| {
        spoke = step.rotate(spoke);
        // A superellipse, x⁴ + y⁴ = 1, with a reach of its own on each side.
        let scaled = (spoke * ahead).max(-spoke * behind);
        let cube = (scaled * scaled).length().sqrt().recip();
        let ball = (to_ball * spoke).length_recip();
        let wish = to_cat * (spoke * (ball + (cube - ball) * cat.melt));
        nook.neighbours.fit(nook.walls.fit(wish, 0.0), 0.0)
    });
    for _ in 0..ROUNDING_PASSES {
        let first = rim[0];
        let mut before = rim[RIM_POINTS - 1];
        for here in 0..RIM_POINTS {
            let after = rim.get(here + 1).copied().unwrap_or(first);
            (before, rim[here]) = (rim[here], (before + after) * 0.25 + rim[here] * 0.5);
        }
    }
    rim
}

/// Where a ray from inside leaves the rim.
fn rim_toward(rim: &[Vec2; RIM_POINTS], from: Vec2, direction: Vec2) -> Vec2 {
    let mut before = rim[RIM_POINTS - 1];
    for &here in rim {
        let behind = direction.perp_dot(before - from);
        let past = direction.perp_dot(here - from);
        if behind <= 0.0 && past > 0.0 {
            return before.lerp(here, behind / (behind - past));
        }
        before = here;
    }
    from
}

fn ear(cat: &Figure, nook: &Nook, rim: &[Vec2; RIM_POINTS], body: Affine2, side: f32) -> Affine2 {
    let aim = vec2(side * (0.76 - 0.2 * cat.melt), -1.0);
    let root = rim_toward(rim, body.translation, body.transform_vector2(aim));
    // Under another cat, ears are pressed lower.
    let pressed = cat.melt * nook.nearness(-nook.floor.perp());
    let size = cat.ear_size() * vec2(1.14 - 0.16 * cat.melt, 1.14 - 0.18 * cat.melt - 0.2 * pressed);
    let lean = side * (0.46 - 0.2 * cat.melt + cat.ear_droop());
    let shape = cat.squash() * Mat2::from_angle(cat.tilt + lean) * Mat2::from_diagonal(size);
    let ear = Affine2::from_mat2_translation(shape, root + shape * vec2(0.0, 4.6));
    let share =
        EAR_HULL.iter().fold(1.0_f32, |least, &point| least.min(nook.walls.share(ear.transform_point2(point), 0.0)));
    Affine2::from_scale(Vec2::splat(share)) * ear
}

/// A seated cat's tail curls up beside it, and a flying cat's streams away from where it looks.
fn tail(cat: &Figure, length: f32) -> [Vec2; TAIL_POINTS] {
    let blend = |seated: f32, flying: f32| seated + (flying - seated) * cat.airborne;
    let fall = cat.gaze.y.clamp(0.0, 1.0);
    let mut point = vec2(blend(-19.0, -10.0 - 9.0 * fall), blend(17.0, 20.0 - 4.0 * fall));
    let mut heading = blend(2.67, 1.95 + 0.96 * fall);
    std::array::from_fn(|joint| {
        let here = vec2(point.x * cat.facing, point.y);
        let swish = |rate: f32| (cat.time * rate - joint as f32 * 0.35).sin();
        heading += blend(0.145 + 0.065 * swish(2.6), 0.13 * (fall + swish(13.0)));
        point += Vec2::from_angle(heading) * blend(3.0, 2.5) * length;
        here
    })
}

fn paw(cat: &Figure, nook: &Nook, body: Affine2, side: f32, size: f32) -> Affine2 {
    let step = cat.stride.map_or(Vec2::ZERO, |stride| {
        let (lift, swing) = (stride + side * TAU / 4.0).sin_cos();
        vec2(-7.0 * swing * cat.facing, 2.0 - 5.0 * lift.max(0.0))
    });
    let flail = 3.0 * (cat.time * 15.0 + side).sin();
    let at = (vec2(side * 12.0, 26.5) + step).lerp(vec2(side * 28.0, 16.0 + flail), cat.airborne);
    let at = nook.walls.fit(body.transform_point2(at), PAW_RADIUS);
    Affine2::from_scale_angle_translation(Vec2::splat(size.sqrt()), cat.tilt - side * cat.airborne, at)
}
