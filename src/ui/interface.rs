//! One screen's elements as they were last shown, and all that fingers, keys and screen readers do to them.

use std::fmt::Display;

use super::element::{Action, Reach};
use super::focus::Focus;
use super::layout::{Item, Layout};
use super::paint::{self, Highlight};
use super::pointer::{self, Pointers};
use super::scroll::Scroll;
use super::{Element, Key, Node, Phase, ReaderAction, Space, TouchSample};
use crate::canvas::{Canvas, Rect};

/// In seconds. A control that has just appeared takes no tap for this long, which is as slow as a double tap gets.
const TAP_DELAY: f32 = 0.35;
/// Taps that go on coming were meant for what was there before. They prolong the delay, up to this.
const LONGEST_TAP_DELAY: f32 = 1.2;
/// In units of the page. An arrow key scrolls this far when no control lies that way.
const KEY_SCROLL: f32 = 60.0;

pub(crate) struct Interface<M> {
    items: Vec<Item<M>>,
    space: Space,
    scrolls: Vec<Scroll>,
    pointers: Pointers,
    focus: Focus,
    new_controls: Vec<NewControl>,
    /// Nothing was on the screen before it, so no tap can have been meant for anything else.
    is_first: bool,
}

/// What an interface makes of a touch or a key.
#[derive(Debug, PartialEq)]
pub(crate) enum Response<M> {
    Message(M),
    /// The input moved the focus or scrolled, and means nothing more.
    Taken,
}

/// A control that takes no taps yet.
struct NewControl {
    id: String,
    age: f32,
    takes_taps_at: f32,
}

impl<M: Clone + Display> Interface<M> {
    pub fn new() -> Self {
        Self {
            items: Vec::new(),
            space: Space::default(),
            scrolls: Vec::new(),
            pointers: Pointers::default(),
            focus: Focus::default(),
            new_controls: Vec::new(),
            is_first: false,
        }
    }

    /// Lays `root` out and draws it, on a canvas that is placed on the page. Input then goes by what was drawn.
    pub fn show(&mut self, canvas: &mut Canvas, root: Element<M>, space: Space) {
        let Layout { items, marks, .. } = Layout::of(root, space, canvas, &mut self.scrolls);
        let before = std::mem::replace(&mut self.items, items);
        let has_moved = std::mem::replace(&mut self.space, space) != space;
        if !std::mem::take(&mut self.is_first) {
            self.delay_taps(|id| has_moved || before.iter().all(|item| item.node.id != id));
        }
        self.focus.settle(&before, &self.items);

        let focused = self.focus.control(&self.items).filter(|_| self.focus.is_ringed);
        paint::all(canvas, &marks, |place| {
            let id = &self.items[place].node.id;
            Highlight {
                is_pressed: self.pointers.presses(id),
                is_focused: focused.is_some_and(|item| item.node.id == *id),
            }
        });
    }

    /// Its nodes in reading order, with their rectangles on the page.
    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.items.iter().map(|item| &item.node)
    }

    /// Where the control that sends `message` is, on the page.
    pub fn rect_of(&self, message: &M) -> Option<Rect> {
        self.item(&message.to_string()).map(|item| item.node.rect)
    }

    /// `touch` is in units of the page.
    pub fn touch(&mut self, touch: TouchSample) -> Option<Response<M>> {
        match touch.phase {
            Phase::Down => {
                self.focus.is_ringed = false;
                let control = pointer::control_at(touch.position, &self.items, &self.scrolls).map(|item| &item.node.id);
                let control = control.filter(|&id| self.new_controls.iter().all(|new| new.id != *id));
                self.pointers.land(touch, control.cloned(), &mut self.scrolls);
                for control in &mut self.new_controls {
                    control.takes_taps_at = (control.age + TAP_DELAY).min(LONGEST_TAP_DELAY);
                }
                None
            }
            Phase::Move => {
                self.pointers.follow(touch, &mut self.scrolls);
                self.pointers.is_scrolling(touch.finger).then_some(Response::Taken)
            }
            Phase::Up | Phase::Cancel => {
                let id = self.pointers.lift(touch, &mut self.scrolls)?;
                self.item(&id)?.message(Reach::Fingers).cloned().map(Response::Message)
            }
        }
    }

    /// Answers a key that has gone down.
    pub fn key(&mut self, key: Key) -> Option<Response<M>> {
        let scroll_by = match key {
            Key::Enter | Key::Space => {
                self.focus.is_ringed = true;
                return self.focus.control(&self.items)?.message(Reach::Keys).cloned().map(Response::Message);
            }
            Key::Up => -KEY_SCROLL,
            Key::Down => KEY_SCROLL,
            Key::Left | Key::Right => 0.0,
            Key::Back | Key::Retry | Key::Debug => return None,
        };
        self.focus.is_ringed = true;
        if self.focus.step(key, &self.items) {
            let id = self.focus.control(&self.items)?.node.id.clone();
            self.reveal(&id);
            return Some(Response::Taken);
        }
        self.scroll(scroll_by).then_some(Response::Taken)
    }

    /// Moves the content up by this many units. Returns whether any could.
    pub fn scroll(&mut self, by: f32) -> bool {
        self.scrolls.iter_mut().fold(false, |has_moved, scroll| scroll.jump(by) | has_moved)
    }

    pub fn reader(&mut self, id: &str, action: ReaderAction) -> Option<Response<M>> {
        self.reveal(id);
        match (action, &self.item(id)?.action) {
            (ReaderAction::Activate, Action::Send(message)) => Some(Response::Message(message.clone())),
            (ReaderAction::Adjust(steps), Action::Adjust(message)) => Some(Response::Message(message(steps))),
            _ => None,
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.pointers.advance(seconds);
        self.scrolls.iter_mut().for_each(|scroll| scroll.advance(seconds));
        self.new_controls.iter_mut().for_each(|control| control.age += seconds);
        self.new_controls.retain(|control| control.age < control.takes_taps_at);
    }

    pub fn is_still(&self) -> bool {
        self.new_controls.is_empty() && !self.pointers.presses_any() && self.scrolls.iter().all(Scroll::is_still)
    }

    /// Forgets the fingers that are down, and treats every control as new. Call it on covering or uncovering a screen.
    pub fn start_afresh(&mut self) {
        self.pointers.let_go(&mut self.scrolls);
        self.delay_taps(|_| true);
    }

    /// Marks it as the screen that the game opens on, whose controls take taps at once.
    pub fn mark_as_first(&mut self) {
        self.is_first = true;
    }

    fn delay_taps(&mut self, is_new: impl Fn(&str) -> bool) {
        let controls = self.items.iter().filter(|item| item.message(Reach::Fingers).is_some() && !item.is_eager);
        for item in controls.filter(|item| is_new(&item.node.id)) {
            self.new_controls.retain(|control| control.id != item.node.id);
            self.new_controls.push(NewControl { id: item.node.id.clone(), age: 0.0, takes_taps_at: TAP_DELAY });
        }
    }

    fn item(&self, id: &str) -> Option<&Item<M>> {
        self.items.iter().find(|item| item.node.id == id)
    }

    fn reveal(&mut self, id: &str) {
        if let Some(&Item { scroll: Some(number), node: Node { rect, .. }, .. }) = self.item(id) {
            self.scrolls[number].reveal(rect);
        }
    }

    /// Each node that is drawn, and the part of it that has not scrolled out of sight.
    #[cfg(test)]
    pub fn drawn(&self) -> Vec<(Node, Option<Rect>)> {
        let drawn = self.items.iter().filter(|item| item.reach == Reach::Fingers);
        let window = |item: &Item<M>| item.scroll.map_or(item.node.rect, |scroll| self.scrolls[scroll].in_sight());
        drawn.map(|item| (item.node.clone(), item.node.rect.intersection(window(item)))).collect()
    }
}
