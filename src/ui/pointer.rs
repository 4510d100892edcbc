//! What each finger is doing to the interface: tapping a control, scrolling or nothing.

use glam::Vec2;

use super::element::Reach;
use super::layout::Item;
use super::scroll::Scroll;
use super::{LONGEST_TAP, Phase, TouchSample};
use crate::canvas::easing::approach;

// Lengths are in units of the page, and times in seconds.

/// A finger may land this near a control.
const REACH: f32 = 6.0;
/// A finger that moves further than this is dragging, and presses nothing.
const SLOP: f32 = 12.0;
/// A scroll area coasts at the finger's velocity over about this long.
const VELOCITY_SPAN: f32 = 0.04;
/// In units a second.
const FASTEST_FLING: f32 = 5000.0;

#[derive(Default)]
pub(super) struct Pointers(Vec<Pointer>);

struct Pointer {
    down: TouchSample,
    latest: TouchSample,
    /// Its age goes by the frames that have passed, so that a stall between a tap's two halves does not lose the tap.
    age: f32,
    /// How fast it moves down the page.
    velocity: f32,
    /// The id of the control that lifting would press.
    control: Option<String>,
    /// The scroll area that it landed in.
    scroll: Option<usize>,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Tapping,
    Scrolling,
    Straying,
}

/// The control that a finger landing at `point` would press.
pub(super) fn control_at<'a, M>(point: Vec2, items: &'a [Item<M>], scrolls: &[Scroll]) -> Option<&'a Item<M>> {
    let is_in_sight = |item: &Item<M>| item.scroll.is_none_or(|scroll| scrolls[scroll].in_sight().contains(point));
    let controls = items.iter().filter(|item| item.message(Reach::Fingers).is_some() && is_in_sight(item));
    let within = |margin| controls.clone().find(|item| item.node.rect.grown(margin).contains(point));
    within(0.0).or_else(|| within(REACH))
}

impl Pointers {
    pub fn presses(&self, id: &str) -> bool {
        self.0.iter().any(|pointer| pointer.control.as_deref() == Some(id))
    }

    pub fn presses_any(&self) -> bool {
        self.0.iter().any(|pointer| pointer.control.is_some())
    }

    pub fn is_scrolling(&self, finger: u64) -> bool {
        self.0.iter().any(|pointer| pointer.down.finger == finger && pointer.state == State::Scrolling)
    }

    /// A control comes up again under a finger that only rests on it.
    pub fn advance(&mut self, seconds: f32) {
        for pointer in &mut self.0 {
            pointer.age += seconds;
            pointer.control.take_if(|_| pointer.age > LONGEST_TAP);
        }
    }

    pub fn land(&mut self, touch: TouchSample, mut control: Option<String>, scrolls: &mut [Scroll]) {
        self.lift(touch.cancelled(), scrolls);
        let scroll = scrolls.iter().position(|scroll| scroll.can_move() && scroll.window().contains(touch.position));
        // A finger that catches a moving list means only to stop it.
        if let Some(scroll) = scroll.map(|number| &mut scrolls[number]).filter(|scroll| !scroll.is_still()) {
            scroll.stop();
            control = None;
        }
        let state = State::Tapping;
        self.0.push(Pointer { down: touch, latest: touch, age: 0.0, velocity: 0.0, control, scroll, state });
    }

    pub fn follow(&mut self, touch: TouchSample, scrolls: &mut [Scroll]) {
        let Some(pointer) = self.0.iter_mut().find(|pointer| pointer.down.finger == touch.finger) else { return };
        let step = pointer.move_to(touch);
        let travel = touch.position - pointer.down.position;
        if pointer.state == State::Tapping && travel.length() > SLOP {
            pointer.control = None;
            let scrolls = pointer.scroll.is_some() && travel.y.abs() > travel.x.abs();
            pointer.state = if scrolls { State::Scrolling } else { State::Straying };
        }
        if pointer.state == State::Scrolling
            && let Some(scroll) = pointer.scroll.and_then(|number| scrolls.get_mut(number))
        {
            scroll.drag(-step);
        }
    }

    /// Returns the id of the control that it has tapped.
    pub fn lift(&mut self, touch: TouchSample, scrolls: &mut [Scroll]) -> Option<String> {
        let place = self.0.iter().position(|pointer| pointer.down.finger == touch.finger)?;
        let pointer = self.0.remove(place);
        if pointer.state == State::Scrolling {
            let was_moving = touch.phase == Phase::Up && touch.time - pointer.latest.time < 0.08 + touch.frame;
            scrolls.get_mut(pointer.scroll?)?.release(if was_moving { -pointer.velocity } else { 0.0 });
        }
        let is_tap = touch.phase == Phase::Up && touch.position.distance(pointer.down.position) <= SLOP;
        pointer.control.filter(|_| is_tap)
    }

    /// Forgets every finger, for when their lifts may never be heard.
    pub fn let_go(&mut self, scrolls: &mut [Scroll]) {
        self.0.clear();
        scrolls.iter_mut().for_each(|scroll| scroll.release(0.0));
    }
}

impl Pointer {
    /// Returns how far down that is from its last sample.
    fn move_to(&mut self, touch: TouchSample) -> f32 {
        let step = touch.position.y - self.latest.position.y;
        // Samples that share a time came in one frame, and add up.
        approach(&mut self.velocity, 0.0, 1.0 / VELOCITY_SPAN, (touch.time - self.latest.time).max(0.0) as f32);
        self.velocity = (self.velocity + step / VELOCITY_SPAN).clamp(-FASTEST_FLING, FASTEST_FLING);
        self.latest = touch;
        step
    }
}
