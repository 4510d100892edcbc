//! Where a stage's field goes on a screen of any size.

use glam::{DVec2, Vec2, dvec2, vec2};

use crate::canvas::{Rect, Viewport};
use crate::game::edit::Part;
use crate::game::{Field, Mechanic, Stage};

/// The share of the screen's height that the counter takes at least: room to pull back, clear of the Home gesture.
const COUNTER_SHARE: f32 = 0.12;
/// In points. On a small upright screen it takes this much, so that Retry is out of the waiting cat's reach.
const LEAST_COUNTER: f32 = 80.0;
/// As shares of the field's width: the wall that is shown beyond a part at its side, and the most that is ever added.
const SIDE_MARGIN: f64 = 0.04;
const MOST_ADDED: f64 = 0.08;
/// In metres: how far a fan's motor is behind its face.
const FAN_BODY: f64 = 0.15;
/// In metres: the wall that a small picture keeps above the highest part.
const HEADROOM: f64 = 0.4;

/// Maps a stage's field, in metres with y up, to the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    /// The middle of the field's bottom edge, in metres and on the screen.
    anchor: DVec2,
    anchor_on_screen: Vec2,
    points_per_metre: f32,
    mirrored: bool,
}

impl Camera {
    /// Shows the field, and enough beyond its sides that whatever stands there is seen whole.
    pub fn of_stage(stage: &Stage, viewport: Viewport, mirrored: bool) -> Self {
        let Field { min, max } = stage.field;
        let margin = SIDE_MARGIN * stage.field.size().x;
        let most = MOST_ADDED * stage.field.size().x;
        let seen = spans(stage).filter(|&[left, right]| right > min.x && left < max.x);
        let [left, right] =
            seen.fold([min.x, max.x], |[left, right], part| [left.min(part[0] - margin), right.max(part[1] + margin)]);
        Self::fit(min.with_x(left.max(min.x - most)), max.with_x(right.min(max.x + most)), viewport, mirrored)
    }

    /// Shows the whole of `field` in `room`, standing on its bottom edge.
    pub fn within(field: Field, room: Rect, mirrored: bool) -> Self {
        Self {
            anchor: dvec2((field.min.x + field.max.x) / 2.0, field.min.y),
            anchor_on_screen: vec2(room.centre().x, room.max.y),
            points_per_metre: (room.size().max(Vec2::ONE) / field.size().as_vec2()).min_element(),
            mirrored,
        }
    }

    /// Shows the whole field from `min` to `max`, standing on the counter.
    pub fn fit(min: DVec2, max: DVec2, viewport: Viewport, mirrored: bool) -> Self {
        let safe = viewport.safe();
        let least = if viewport.size.y > viewport.size.x { LEAST_COUNTER } else { 0.0 };
        let counter = (viewport.size.y * COUNTER_SHARE).max(least);
        Self::within(Field { min, max }, safe.band(0.0, (safe.max.y - counter).max(1.0)), mirrored)
    }

    pub fn points_per_metre(self) -> f32 {
        self.points_per_metre
    }

    /// 1, or -1 when left and right are swapped.
    pub fn handedness(self) -> f32 {
        if self.mirrored { -1.0 } else { 1.0 }
    }

    /// The height on the screen of the counter's top, which is the field's bottom.
    pub fn counter(self) -> f32 {
        self.anchor_on_screen.y
    }

    pub fn to_screen(self, point: DVec2) -> Vec2 {
        self.anchor_on_screen + (point - self.anchor).as_vec2() * self.axes()
    }

    pub fn to_field(self, point: Vec2) -> DVec2 {
        self.anchor + ((point - self.anchor_on_screen) / self.axes()).as_dvec2()
    }

    fn axes(self) -> Vec2 {
        vec2(self.handedness(), -1.0) * self.points_per_metre
    }
}

/// The field without the empty wall at its top, for a small picture. It is at least square, if the field is.
pub(super) fn used_part_of(stage: &Stage) -> Field {
    let Field { min, max } = stage.field;
    let top_of = |part: Part| {
        let shape = part.shape(stage);
        shape.points().iter().fold(min.y, |top, point| top.max(point.y + shape.radius()))
    };
    let top = Part::all(stage).map(top_of).fold(min.y + stage.field.size().x, f64::max);
    Field { min, max: max.with_y(max.y.min(top + HEADROOM)) }
}

/// The left and right of each part that has to be seen whole. A level shelf is not one: it may run off the screen.
fn spans(stage: &Stage) -> impl Iterator<Item = [f64; 2]> {
    let span = |[from, to]: [DVec2; 2], radius: f64| [from.x.min(to.x) - radius, from.x.max(to.x) + radius];
    let walls = stage.obstacles.iter().flat_map(move |obstacle| {
        let upright = obstacle.shape.sides().filter(|[from, to]| (to.y - from.y).abs() >= (to.x - from.x).abs());
        upright.map(move |side| span(side, obstacle.shape.radius()))
    });
    let mechanics = stage.mechanics.iter().filter_map(move |mechanic| match mechanic {
        Mechanic::Fan(fan) => Some(span([fan.at; 2], FAN_BODY)),
        Mechanic::Bubbles(source) => Some(span([source.at; 2], source.radius)),
        // It leads off the screen, so it belongs at the very edge.
        Mechanic::Flap(_) => None,
    });
    let glasses = stage.glasses().map(move |glass| span(glass.rims(), 0.0));
    let sweets = stage.sweets.iter().map(move |sweet| span([sweet.at; 2], sweet.radius));
    walls.chain(mechanics).chain(glasses).chain(sweets).chain([span([stage.launcher; 2], 1.5 * stage.cat_radius)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::stage::BUILT_IN;

    #[test]
    fn a_small_picture_leaves_out_empty_wall_but_no_part() {
        let plain = Stage { cherry: None, obstacles: Vec::new(), ..BUILT_IN[0].stage() };
        let high = plain.field.max.y - 1.0;
        assert!(used_part_of(&plain).max.y < high);
        let with_napper = Stage { nappers: vec![dvec2(0.0, high)], ..plain.clone() };
        let with_launcher = Stage { launcher: plain.launcher.with_y(high), ..plain.clone() };
        for stage in [with_napper, with_launcher] {
            assert!(used_part_of(&stage).max.y > high + stage.cat_radius);
        }
    }
}
