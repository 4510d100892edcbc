//! A notice of trouble with the progress file.

use crate::app::context::Context;
use crate::app::saves::Trouble;
use crate::app::screen::{Kind, Screen, Transition};
use crate::ui::{self, Element};

const SECONDS: f64 = 8.0;

pub(crate) struct Notice {
    trouble: Trouble,
    age: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct DismissNotice;

impl Notice {
    pub fn new(trouble: Trouble, context: &mut Context) -> Self {
        context.say(explain(trouble, context));
        Self { trouble, age: 0.0 }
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

impl Screen for Notice {
    type Message = DismissNotice;
    const KIND: Kind = Kind::Card;
    const BACK: DismissNotice = DismissNotice;

    fn elements<'a>(&'a self, context: &'a Context) -> Element<'a, DismissNotice> {
        ui::notice(explain(self.trouble, context), DismissNotice)
    }

    fn update(&mut self, _: DismissNotice, _: &mut Context) -> Option<Transition> {
        Some(Transition::Close)
    }

    fn advance(&mut self, seconds: f64, _: &mut Context) -> Option<Transition> {
        self.age += seconds;
        (self.age > SECONDS).then_some(Transition::Close)
    }
}
