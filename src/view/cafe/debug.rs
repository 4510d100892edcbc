//! The overlay for stage authors: the circles, segments and normals that the physics really has.

use glam::{Affine2, DVec2, Vec2};

use super::draw_state::DrawState;
use super::space::Space;
use crate::canvas::{Canvas, Colour, Rect};
use crate::game::{CHERRY_RADIUS, Mechanic, Motion};

const LINE: f32 = 1.5;
const NORMAL_LENGTH: f32 = 16.0;
const SOLID: Colour = Colour::hex(0x0050FF);
const AWAKE: Colour = Colour::hex(0xFF00A0);
const ASLEEP: Colour = Colour::hex(0x7000D0);
const NOT_SOLID: Colour = Colour::hex(0x00A060);
const HIT: Colour = Colour::hex(0xFF4000);

/// The point and the normal of the latest hits.
#[derive(Default)]
pub(super) struct Hits([Option<(Vec2, Vec2)>; 6]);

impl Hits {
    pub fn add(&mut self, point: Vec2, normal: Vec2) {
        self.0.rotate_right(1);
        self.0[0] = Some((point, normal));
    }
}

pub(super) fn draw(canvas: &mut Canvas, state: &DrawState, hits: &Hits) {
    let game = state.game;
    let stage = game.simulation.stage();
    let space = state.fixtures.space;
    let tick = state.tick();
    let mut draw_side = |motion: Option<Motion>, ends: [DVec2; 2], radius: f64| {
        let displacement = Motion::displacement_of(motion, tick);
        draw_segment(canvas, ends.map(|end| space.point(displacement.apply(end))), space.length(radius));
    };
    for glass in stage.glasses() {
        glass.points.windows(2).for_each(|ends| draw_side(glass.motion, [ends[0], ends[1]], 0.0));
    }
    for obstacle in &stage.obstacles {
        obstacle.shape.sides().for_each(|ends| draw_side(obstacle.motion, ends, obstacle.shape.radius()));
    }
    for mechanic in &stage.mechanics {
        match mechanic {
            Mechanic::Fan(fan) => canvas.outline(fan.corners().map(|corner| space.point(corner)), LINE, NOT_SOLID),
            // Bubbles follow, wherever they have drifted, and a flap is no more than the opening that is drawn.
            Mechanic::Bubbles(_) | Mechanic::Flap(_) => {}
        }
    }
    let bubbles = game.simulation.bubbles(tick).map(|bubble| (bubble.centre, bubble.radius));
    for (centre, radius) in bubbles.chain(stage.cherry.map(|centre| (centre, CHERRY_RADIUS))) {
        canvas.outline(canvas.circle_path(space.point(centre), space.length(radius)), LINE, NOT_SOLID);
    }
    let blend = state.blend;
    let cats = game.simulation.cats_in_play();
    let cats = cats.map(|cat| (cat.position_at(blend), cat.radius, cat.angle_at(blend), cat.asleep));
    let sweets = game.simulation.sweets_in_play();
    let sweets = sweets.map(|sweet| (sweet.position_at(blend), sweet.radius, sweet.angle_at(blend), sweet.asleep));
    for (position, radius, angle, is_asleep) in cats.chain(sweets) {
        let centre = space.point(position);
        let radius = space.length(radius);
        let colour = if is_asleep { ASLEEP } else { AWAKE };
        let spoke = DVec2::from_angle(angle);
        canvas.outline(canvas.circle_path(centre, radius), LINE, colour);
        canvas.stroke([centre, centre + Space::direction(spoke) * radius], LINE, colour);
    }
    for &(point, normal) in hits.0.iter().flatten() {
        canvas.circle(point, 2.0 * LINE, HIT);
        canvas.stroke([point, point + normal * 2.0 * NORMAL_LENGTH], LINE, HIT);
    }
}

/// A segment, the surface `radius` from it, and the normal of each of its faces.
fn draw_segment(canvas: &mut Canvas, [from, to]: [Vec2; 2], radius: f32) {
    let half = (to - from) / 2.0;
    let middle = from.midpoint(to);
    canvas.posed(Affine2::from_angle_translation(half.to_angle(), middle), |canvas| {
        let reach = Vec2::new(half.length(), 0.0);
        canvas.stroke([-reach, reach], LINE, SOLID);
        if radius > 0.0 {
            let surface = Rect::around(Vec2::ZERO, 2.0 * reach).grown(radius);
            canvas.outline(canvas.rounded_path(surface, radius), LINE, SOLID);
        }
        if from != to {
            canvas.stroke([-1.0, 1.0].map(|side| Vec2::Y * side * (radius + NORMAL_LENGTH)), LINE, SOLID);
        }
    });
}
