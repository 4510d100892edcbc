//! A glass's stem, and what that stands on or hangs from: a stool, a rail, a hook or the conveyor.

use glam::{Affine2, Mat2, Vec2, vec2};

use super::drawing::Drawing;
use super::glass::{Bowl, STEM};
use super::props::Prop;
use super::sheets::PROPS;
use super::space::Space;
use super::supports::{add_rail, add_stand, ground_below, tones};
use crate::canvas::easing::pose;
use crate::canvas::{Canvas, Colour};
use crate::game::{Course, Motion};

/// A glass that is higher than this above the ground gets a stand.
const LONGEST_STEM: f32 = 78.0;
const BELT_HEIGHT: f32 = 18.0;
const ROLLER_RADIUS: f32 = 6.0;

struct Belt {
    /// The middle of its top.
    top: Vec2,
    half_length: f32,
}

pub(super) struct Stem {
    space: Space,
    /// The part of its support that never moves.
    fixed: Drawing,
    belt: Option<Belt>,
    /// What slides with the glass, but never tips.
    carriage: Drawing,
    /// The stem itself.
    drawing: Drawing,
    /// From the base down to the foot.
    pub height: f32,
    /// Where the stem's foot stands at rest. `None` for a glass that swings, stem and all.
    foot: Option<Vec2>,
    /// What it swings from, unless an obstacle carries it.
    hook: Option<Vec2>,
    bowl: Bowl,
    motion: Option<Motion>,
    steel: Colour,
}

impl Stem {
    /// `bowl` is at rest.
    pub fn new(bowl: Bowl, motion: Option<Motion>, course: Course, space: Space, props: &[Prop]) -> Self {
        let [_, steel] = tones(course);
        let mut stem = Self {
            space,
            fixed: Drawing::default(),
            belt: None,
            carriage: Drawing::default(),
            drawing: Drawing::default(),
            height: STEM,
            foot: None,
            hook: None,
            bowl,
            motion,
            steel,
        };
        stem.add_support(course, props);
        stem
    }

    /// Chooses what holds the glass up, and makes the stem long enough to reach that.
    fn add_support(&mut self, course: Course, props: &[Prop]) {
        let base = self.bowl.base();
        let half_foot = self.bowl.foot();
        let slide = self.motion.map_or(Vec2::ZERO, |motion| self.space.vector(motion.slide));
        let (ground, ground_moves) = ground_below(base, props);
        let swings = |motion: &Motion| {
            motion.turns != 0
                || (motion.rock_degrees != 0.0 && self.space.point(motion.pivot).distance(base) > LONGEST_STEM)
        };
        if let Some(motion) = self.motion.filter(swings) {
            let pivot = self.space.point(motion.pivot);
            let is_carried = ground_moves && ground - base.y <= LONGEST_STEM;
            self.height = if is_carried { ground - base.y } else { STEM };
            self.drawing = self.bowl.stem(self.height);
            if !is_carried {
                add_rail(&mut self.fixed, pivot, slide, self.steel);
                self.carriage.line([pivot, pivot - Vec2::Y * 2000.0], 5.0, self.steel);
                self.carriage.stroke([pivot], 16.0, self.steel);
                self.hook = Some(pivot);
            }
            return;
        }
        let gap = ground - base.y;
        let slides = slide != Vec2::ZERO && !ground_moves;
        let on_belt = slides && slide.y == 0.0 && gap > BELT_HEIGHT;
        let room = if on_belt { gap - BELT_HEIGHT } else { gap };
        let stands = room <= LONGEST_STEM && (on_belt || !slides);
        let height = if stands { room } else { STEM };
        let foot = base + Vec2::Y * height;
        self.drawing = self.bowl.stem(height);
        self.height = height;
        self.foot = Some(foot);
        if on_belt {
            self.add_belt(Belt { top: foot, half_length: slide.x.abs() + half_foot + 6.0 }, ground);
        } else if slides {
            add_rail(&mut self.fixed, foot + Vec2::Y * 8.0, slide, self.steel);
            self.carriage.stroke([-1.0, 1.0].map(|side| foot + vec2(side * half_foot, 5.0)), 9.0, self.steel);
            self.carriage.sprite(PROPS.sprite("roller"), pose(foot + Vec2::Y * 10.0, 0.0, 1.2), Colour::WHITE);
        } else if !stands {
            add_stand(
                if ground_moves { &mut self.carriage } else { &mut self.fixed },
                course,
                foot,
                half_foot + 8.0,
                ground,
            );
        }
    }

    fn add_belt(&mut self, belt: Belt, ground: f32) {
        let ends = [-1.0, 1.0].map(|side| belt.top + vec2(side * belt.half_length, BELT_HEIGHT / 2.0));
        for leg in [0.12, 0.88].map(|share| ends[0].lerp(ends[1], share)) {
            self.fixed.line([leg, leg.with_y(ground)], 8.0, self.steel);
        }
        self.fixed.stroke(ends, BELT_HEIGHT, Colour::hex(0x747C99));
        self.belt = Some(belt);
    }

    /// How far the glass has slid.
    fn shift(&self, tick: f64) -> Vec2 {
        self.motion.map_or(Vec2::ZERO, |motion| self.space.vector(motion.displacement(tick).shift))
    }

    pub fn draw_support(&self, canvas: &mut Canvas, tick: f64) {
        let shift = self.shift(tick);
        self.fixed.paint(canvas, Affine2::IDENTITY);
        self.carriage.paint(canvas, Affine2::from_translation(shift));
        if let Some(Belt { top, half_length }) = self.belt {
            let gaps = (half_length / 10.0).ceil().clamp(1.0, 40.0);
            for roller in 0..=gaps as usize {
                let at = top + vec2(half_length * (2.0 * roller as f32 / gaps - 1.0), BELT_HEIGHT / 2.0);
                canvas.posed_sprite(PROPS.sprite("roller"), pose(at, shift.x / ROLLER_RADIUS, 1.0), Colour::WHITE);
            }
        }
        if let Some(hook) = self.hook {
            let [left_rim, _, _, right_rim] = self.bowl.carried(self.space.carry(self.motion, tick)).points;
            canvas.stroke([left_rim, hook + shift, right_rim], 3.5, self.steel);
        }
    }

    /// Drawn after the obstacles, since it stands on them.
    pub fn draw(&self, canvas: &mut Canvas, tick: f64, carry: Affine2) {
        let bowl = self.bowl.carried(carry);
        let shape = match self.foot {
            // Only a hand moves it, stem and all.
            _ if self.motion.is_none() => carry.matrix2,
            // It leans from its foot to wherever the base has rocked.
            Some(foot) => {
                let shift = self.shift(tick);
                Mat2::from_cols(Vec2::X, (foot + shift - bowl.base()) / (foot.y - self.bowl.base().y).max(1.0))
            }
            None => {
                let along = (bowl.points[2] - bowl.points[1]).normalize_or(Vec2::X);
                Mat2::from_cols(along, along.perp())
            }
        };
        self.drawing.paint(canvas, Affine2::from_mat2_translation(shape, bowl.base()));
        if self.foot.is_some()
            && (self.bowl.floor().y.abs() > 0.03 || self.motion.is_some_and(|motion| motion.rock_degrees != 0.0))
        {
            let joint = bowl.base() + Vec2::Y * bowl.half_wall;
            canvas.circle(joint, 0.42 * bowl.foot() + 3.0, Colour::COCOA);
            canvas.circle(joint, 0.42 * bowl.foot(), Colour::GLASS);
        }
    }
}
