//! Tells of trouble with the progress file, and what screens have to tell, one notice at a time, below all else.

use super::context::Context;
use super::saves::Trouble;
use super::screen::{AnyScreen, host};
use super::screens::Notice;
use super::{Delivery, Input};
use crate::canvas::Canvas;
use crate::ui::{Node, Space};

/// It has to leave room for the screen above it.
const LARGEST_TEXT: f32 = 1.25;
const TROUBLE_SECONDS: f64 = 8.0;
const BRIEF_SECONDS: f64 = 6.0;

#[derive(Default)]
pub(super) struct Notices {
    showing: Option<Box<dyn AnyScreen>>,
    seconds_left: f64,
    /// Trouble is left to be read. Any other notice gives way to the next.
    is_trouble: bool,
    /// A share sheet may hide the notice, so its time stands still until the player is back.
    is_under_sheet: bool,
}

impl Notices {
    /// Drops news that `input` makes untrue, and notes when a share sheet comes and goes.
    pub fn follow(&mut self, input: &Input) {
        match input {
            Input::Received(_) | Input::Shared(_) => {
                self.showing.take_if(|_| !self.is_trouble);
                self.is_under_sheet = matches!(input, Input::Shared(Delivery::Offered));
            }
            Input::Touch(_) | Input::Key { down: true, .. } | Input::Reader { .. } => self.is_under_sheet = false,
            _ => {}
        }
    }

    /// Returns whether it dismissed a notice.
    pub fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        matches!(input, Input::Touch(_) | Input::Reader { .. })
            && self.showing.take_if(|notice| notice.input(input, context).is_some()).is_some()
    }

    pub fn advance(&mut self, seconds: f64, context: &mut Context) {
        if let Some(notice) = &mut self.showing {
            notice.advance(seconds, context);
            self.seconds_left -= if self.is_under_sheet { 0.0 } else { seconds };
        }
        self.showing.take_if(|_| self.seconds_left < 0.0);
        if self.showing.is_some() && self.is_trouble {
            return;
        }
        let trouble = context.saves.next_trouble().map(|trouble| explain(trouble, context).to_owned());
        self.is_trouble = trouble.is_some();
        if let Some(sentence) = trouble.or_else(|| context.untold.take()) {
            context.say(&sentence);
            self.showing = Some(host(Notice(sentence)));
            self.seconds_left = if self.is_trouble { TROUBLE_SECONDS } else { BRIEF_SECONDS };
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
