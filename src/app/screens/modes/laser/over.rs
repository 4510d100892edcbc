//! The card at the end of Laser Pointer.

use glam::Vec2;

use crate::app::context::Context;
use crate::app::screen::{Kind, Route, Screen, Transition};
use crate::app::screens::guest_book::Newcomers;
use crate::canvas::TextStyle;
use crate::canvas::easing::pose;
use crate::ui::style::{MOCHA, RED};
use crate::ui::{Element, card, column, heading, icon_button, picture, primary_button, row, scroll, text};
use crate::view::cafe::Mood;
use crate::view::laser::draw_keepsake;

/// The square that holds the picture at full size.
const PICTURE_SIZE: f32 = 240.0;

pub(super) struct Over {
    pub score: u32,
    pub wave: u32,
    pub is_record: bool,
    pub newcomers: Newcomers,
}

#[derive(Clone, Debug, strum::Display)]
pub(super) enum Message {
    Retry,
    Menu,
}

fn buttons<'a>(context: &Context) -> Element<'a, Message> {
    let words = context.words();
    let both = [
        icon_button("menu", 50.0, &words.pause.menu, Message::Menu),
        primary_button(&words.served.again, Message::Retry),
    ];
    let is_stacked = context.has_large_text() && !context.page().is_sideways();
    if is_stacked { column(16.0, both) } else { row(13.0, both) }.padded(12.0, 14.0)
}

impl Screen for Over {
    type Message = Message;
    const KIND: Kind = Kind::Card;
    const BACK: Message = Message::Menu;

    fn elements<'a>(&'a self, context: &'a Context) -> Element<'a, Message> {
        let words = context.words();
        let keepsake = picture(|canvas, rect| {
            let mood = if self.is_record { Mood::Landed } else { Mood::Asleep };
            let size = (rect.size().min_element() / PICTURE_SIZE).min(1.0);
            canvas.placed(pose(rect.centre(), 0.0, size), |canvas| draw_keepsake(canvas, Vec2::ZERO, mood));
        });
        let quiet = TextStyle::sized(17.0).coloured(MOCHA);
        let best = if self.is_record {
            text(&words.new_best, quiet.coloured(RED))
        } else {
            text(words.best.with(context.saves.progress().best_laser_score), quiet)
        };
        let score = text(words.play.score.with(self.score), TextStyle::sized(32.0));
        let result = column(2.0, [score, text(words.laser.wave_number.with(self.wave), quiet), best]);
        let title = heading(&words.laser.over, 34.0);
        let banner = self.newcomers.banner(context);
        let keepsake = keepsake.height(PICTURE_SIZE).shrinking_to(if banner.is_some() { 0.0 } else { 140.0 });
        let pictures = column(0.0, banner.into_iter().chain([keepsake]));
        // The buttons stay in sight while the rest scrolls.
        let over_buttons =
            |parts: Vec<_>| column(0.0, [scroll(column(8.0, parts).padded(12.0, 8.0)), buttons(context)]);
        if context.page().is_sideways() {
            let pictures = scroll(pictures).width(if context.has_large_text() { 190.0 } else { 250.0 });
            card(620.0 * context.text_scale(), row(0.0, [pictures, over_buttons(vec![title, result])]).padded(6.0, 0.0))
        } else {
            card(326.0 * context.text_scale(), over_buttons(vec![title, pictures, result]))
        }
    }

    fn update(&mut self, message: Message, _: &mut Context) -> Option<Transition> {
        Some(match message {
            Message::Retry => Transition::Retry,
            Message::Menu => Transition::Go(Route::Menu(None)),
        })
    }

    fn advance(&mut self, seconds: f64, context: &mut Context) -> Option<Transition> {
        self.newcomers.advance(seconds, context);
        None
    }

    fn is_still(&self) -> bool {
        self.newcomers.is_still()
    }
}
