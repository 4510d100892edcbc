//! Tells of trouble with the progress file, and what screens have to tell, one notice at a time, below all else.

use super::Input;
use super::context::Context;
use super::saves::Trouble;
use super::screen::{AnyScreen, host};
use super::screens::Notice;
use crate::canvas::Canvas;
use crate::ui::{Node, Space};

/// It has to leave room for the screen above it.
const LARGEST_TEXT: f32 = 1.25;
const TROUBLE_SECONDS: f64 = 8.0;
const BRIEF_SECONDS: f64 = 6.0;

#[derive(Default)]
pub(super) struct Notices {
    showing: Option<Box<dyn AnyScreen>>,
    /// Trouble is left to be read. Any other notice gives way to the next.
    is_trouble: bool,
}

impl Notices {
    /// Returns whether it dismissed a notice.
    pub fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        matches!(input, Input::Touch(_) | Input::Reader { .. })
            && self.showing.take_if(|notice| notice.input(input, context).is_some()).is_some()
    }

    /// For when something has happened that would make it untrue.
    pub fn drop_old_news(&mut self) {
        self.showing.take_if(|_| !self.is_trouble);
    }

    pub fn advance(&mut self, seconds: f64, context: &mut Context) {
        self.showing.take_if(|notice| notice.advance(seconds, context).is_some());
        if self.showing.is_some() && self.is_trouble {
            return;
        }
        if let Some(trouble) = context.saves.next_trouble() {
            self.showing = Some(host(Notice::new(explain(trouble, context).to_owned(), TROUBLE_SECONDS, context)));
            self.is_trouble = true;
        } else if let Some(sentence) = context.untold.take() {
            self.showing = Some(host(Notice::new(sentence, BRIEF_SECONDS, context)));
            self.is_trouble = false;
        }
    }

    /// Draws on the page, in `space`.
    pub fn draw(&mut self, canvas: &mut Canvas, context: &Context, space: Space) {
        if let Some(notice) = &mut self.showing {
            notice.draw(canvas, context, Space { text_scale: space.text_scale.min(LARGEST_TEXT), ..space });
        }
    }

    /// On the page, as it was last drawn.
    pub fn top(&self) -> Option<f32> {
        self.nodes().first().map(|node| node.rect.min.y)
    }

    pub fn nodes(&self) -> Vec<Node> {
        self.showing.as_ref().map(|notice| notice.nodes()).unwrap_or_default()
    }

    pub fn is_still(&self) -> bool {
        self.showing.as_ref().is_none_or(|notice| notice.is_still())
    }
}

fn explain(trouble: Trouble, context: &Context) -> &'static str {
    let words = &context.words().trouble;
    match trouble {
        Trouble::Damaged => &words.damaged,
        Trouble::Newer => &words.newer,
        Trouble::CannotSave => &words.cannot_save,
    }
}
