//! A drag that is made a step at a time, by the arrows or a screen reader.

use glam::{DVec2, IVec2, Vec2};

use super::labels;
use super::message::Message;
use super::places::Places;
use crate::app::context::Context;
use crate::canvas::Rect;
use crate::game::Stage;
use crate::game::edit::{Draft, GRID, Grip};
use crate::ui::{Element, Key, Steps, layers, primary_button, slider};

/// In seconds: how long an arrow is held before it repeats, and then between its steps.
const REPEAT_AFTER: f64 = 0.35;
const REPEAT_EVERY: f64 = 0.04;
/// In steps. No drag needs more.
const FURTHEST: i32 = 400;
/// An end or a lever may need this many steps to reach its next notch.
const LONGEST_STRIDE: i32 = 24;

pub(super) struct Nudge {
    pub grip: Grip,
    /// To the right on the screen, and up.
    steps: IVec2,
    /// The arrow that is down, and the seconds until its next step.
    arrow: Option<(IVec2, f64)>,
}

impl Nudge {
    pub fn new(grip: Grip) -> Self {
        Self { grip, steps: IVec2::ZERO, arrow: None }
    }

    /// Returns the step to take at once.
    pub fn key(&mut self, key: Key, down: bool) -> Option<IVec2> {
        let way = match key {
            Key::Left => IVec2::NEG_X,
            Key::Right => IVec2::X,
            Key::Up => IVec2::Y,
            Key::Down => IVec2::NEG_Y,
            _ => return None,
        };
        self.arrow.take_if(|(held, _)| *held == way);
        down.then(|| self.arrow.insert((way, REPEAT_AFTER)).0)
    }

    /// Returns the step that an arrow which is held down takes now.
    pub fn advance(&mut self, seconds: f64) -> Option<IVec2> {
        let (way, wait) = self.arrow.as_mut()?;
        *wait -= seconds;
        (*wait <= 0.0).then(|| {
            *wait = REPEAT_EVERY;
            *way
        })
    }

    pub fn is_still(&self) -> bool {
        self.arrow.is_none()
    }

    /// Goes on until something moves, so that it hops over a glass, and builds up no debt against a wall.
    pub fn step(&mut self, by: IVec2, draft: &mut Draft, context: &Context) -> bool {
        let to_field = DVec2::new(context.handedness(), 1.0) * GRID;
        let limit = IVec2::splat(FURTHEST);
        let first = self.steps + by.clamp(-limit, limit);
        let mut tries = (0..LONGEST_STRIDE).map(|more| (first + by.signum() * more).clamp(-limit, limit));
        let reached = tries.find(|steps| draft.drag_to(steps.as_dvec2() * to_field));
        self.steps = reached.unwrap_or(self.steps);
        reached.is_some()
    }

    pub fn elements<'a>(&self, stage: &Stage, places: &Places, context: &Context) -> Element<'a, Message> {
        let words = &context.words().editor;
        let place = labels::grip(self.grip, stage, context);
        let left_half = Rect { max: places.tray.max.with_x(places.tray.centre().x), ..places.tray };
        let sliders = [
            (&words.across, self.steps.x, Message::Across as fn(i32) -> Message),
            (&words.height, self.steps.y, Message::Upward),
        ];
        let sliders = sliders.into_iter().zip([0.0, left_half.size().x]).map(|((label, now, message), shift)| {
            let steps = Steps { least: -FURTHEST, now, most: FURTHEST };
            slider(label, place.clone(), steps, message).pinned(left_half.moved(Vec2::X * shift))
        });
        layers(sliders.chain([primary_button(&words.put_down, Message::Done).pinned(places.bottom_bar)]))
    }
}
