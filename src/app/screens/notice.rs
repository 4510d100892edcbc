//! A sentence at the foot of the screen, which a tap dismisses.

use crate::app::context::Context;
use crate::app::screen::{Kind, Screen, Transition};
use crate::ui::{self, Element};

pub(crate) struct Notice(pub String);

#[derive(Clone, Debug)]
pub(crate) struct DismissNotice;

impl Screen for Notice {
    type Message = DismissNotice;
    const KIND: Kind = Kind::Card;
    const BACK: DismissNotice = DismissNotice;

    fn elements<'a>(&'a self, _: &'a Context) -> Element<'a, DismissNotice> {
        ui::notice(&self.0, DismissNotice)
    }

    fn update(&mut self, _: DismissNotice, _: &mut Context) -> Option<Transition> {
        Some(Transition::Close)
    }
}
