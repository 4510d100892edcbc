//! The card at the end of Laser Pointer.

use glam::Vec2;

use crate::app::context::Context;
use crate::app::place::Place;
use crate::app::screen::{Kind, Screen, Transition};
use crate::app::screens::outcome::Outcome;
use crate::canvas::TextStyle;
use crate::canvas::easing::pose;
use crate::ui::style::{MOCHA, RED};
use crate::ui::{Element, column, heading, icon_button, picture, primary_button, text};
use crate::view::cafe::Mood;
use crate::view::laser::draw_keepsake;

/// The square that holds the picture at full size.
const PICTURE_SIZE: f32 = 240.0;

pub(super) struct Over {
    pub score: u32,
    pub wave: u32,
    pub is_record: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Retry,
    Menu,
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
        let outcome = Outcome {
            title: heading(&words.laser.over, 34.0),
            picture: keepsake.height(PICTURE_SIZE).shrinking_to(140.0),
            result: column(2.0, [score, text(words.laser.wave_number.with(self.wave), quiet), best]),
            icon_buttons: vec![icon_button("menu", 50.0, &words.pause.menu, Message::Menu)],
            primary: primary_button(&words.served.again, Message::Retry),
        };
        outcome.card(context)
    }

    fn update(&mut self, message: Message, _: &mut Context) -> Option<Transition> {
        Some(match message {
            Message::Retry => Transition::Retry,
            Message::Menu => Transition::Go(Place::Menu(None)),
        })
    }
}
