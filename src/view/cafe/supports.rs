//! What holds things up: brackets, stools and rails. Cats pass through it all, so it is muted and has no outline.

use glam::{Affine2, Vec2, vec2};

use super::backdrop::wall_colour;
use super::drawing::Drawing;
use super::polygon::{crossing, curve};
use super::props::Prop;
use super::space::Space;
use crate::canvas::{Colour, Rect};
use crate::game::{Course, ObstacleKind, Shape, Stage};

/// The height of the counter or of the obstacle under `point`, and whether that moves.
pub(super) fn ground_below(point: Vec2, props: &[Prop]) -> (f32, bool) {
    let tops = props.iter().flat_map(|prop| {
        prop.walls(Affine2::IDENTITY).filter_map(|wall| {
            let under = crossing(wall.ends, |at| at.x - point.x).filter(|under| under.y >= point.y)?;
            Some((under.y - wall.half_width, prop.motion.is_some()))
        })
    });
    tops.fold((0.0, false), |highest, top| if top.0 < highest.0 { top } else { highest })
}

/// Wood and steel, faded toward the wall.
pub(super) fn tones(course: Course) -> [Colour; 2] {
    [Colour::WOOD, Colour::hex(0x8790AA)].map(|colour| colour.mixed(wall_colour(course), 0.3))
}

/// Adds a round table whose top is at `top`.
pub(super) fn add_stand(drawing: &mut Drawing, course: Course, top: Vec2, half_width: f32, ground: f32) {
    let [wood, _] = tones(course);
    let floor = vec2(top.x, ground);
    let foot = 0.6 * half_width;
    let flare = (ground - top.y).min(24.0);
    let right = curve(vec2(4.0, -flare), vec2(4.0, -4.0), vec2(foot, -3.0)).chain([vec2(foot, 0.0)]);
    let left = right.clone().rev().map(|point| vec2(-point.x, point.y));
    let post = right.chain(left).map(|point| floor + point).chain([top - Vec2::X * 4.0, top + Vec2::X * 4.0]);
    drawing.fill(post, wood.mixed(Colour::COCOA, 0.08));
    drawing.stroke([-1.0, 1.0].map(|side| top + vec2(side * half_width, 3.5)), 7.0, wood);
}

/// Adds a shelf on a bracket, from the wall at `side` to just past `top`.
pub(super) fn add_perch(drawing: &mut Drawing, top: Vec2, half_width: f32, side: f32) {
    let inward = -side.signum();
    let root = vec2(side, top.y + 5.0);
    let scroll = curve(vec2(52.0, 6.0), vec2(16.0, 10.0), vec2(12.0, 44.0));
    let bracket = scroll.chain([vec2(0.0, 44.0), Vec2::ZERO, vec2(52.0, 0.0)]);
    drawing.fill(bracket.map(|point| root + vec2(point.x * inward, point.y)), Colour::WOOD.mixed(Colour::COCOA, 0.3));
    let ends = [root, vec2(top.x + inward * half_width, root.y)];
    drawing.stroke(ends, 12.0, Colour::WOOD);
    drawing.stroke(ends.map(|end| end - Vec2::Y * 3.0), 4.0, Colour::WOOD.mixed(Colour::CREAM, 0.3));
}

/// The rails and the brackets of a stage's obstacles.
pub(super) fn of_obstacles(stage: &Stage, space: Space) -> Drawing {
    let [wood, steel] = tones(stage.course);
    let mut drawing = Drawing::default();
    for obstacle in &stage.obstacles {
        match (obstacle.motion, obstacle.kind, &obstacle.shape) {
            (Some(motion), ..) => add_rail(&mut drawing, space.point(motion.pivot), space.vector(motion.slide), steel),
            (None, ObstacleKind::Shelf, &Shape::Bar { ends, radius }) => {
                add_brackets(&mut drawing, ends.map(|end| space.point(end)), space.length(radius), wood);
            }
            _ => {}
        }
    }
    drawing
}

fn add_brackets(drawing: &mut Drawing, [from, to]: [Vec2; 2], radius: f32, wood: Colour) {
    let span = (to - from).abs();
    if span.x < 40.0 || span.y > 0.3 * span.x {
        return;
    }
    let inset = (24.0 / span.x).min(0.2);
    for (near, far) in [(from, to), (to, from)] {
        let top = near.lerp(far, inset);
        let inward = (far.x - near.x).signum();
        if -top.y < radius + 48.0 {
            drawing.rect(Rect::new(top.x - 5.0, top.y, 10.0, -top.y), wood);
            continue;
        }
        let scroll = curve(vec2(18.0, radius + 3.0), vec2(4.0, radius + 5.0), vec2(3.0, radius + 24.0));
        let bracket = scroll.chain([vec2(-4.0, radius + 24.0), vec2(-4.0, 0.0), vec2(18.0, 0.0)]);
        drawing.fill(bracket.map(|point| top + vec2(point.x * inward, point.y)), wood);
    }
}

pub(super) fn add_rail(drawing: &mut Drawing, middle: Vec2, slide: Vec2, steel: Colour) {
    if slide != Vec2::ZERO {
        drawing.stroke([middle - slide, middle + slide], 12.0, steel.faded(0.55));
        drawing.line([middle - slide, middle + slide], 3.5, steel.mixed(Colour::COCOA, 0.15));
    }
}
