//! The end of a run: a photo of the pile, with the score, the best, and how near the summit was.

use super::places::ladder_and_goal;
use crate::app::context::Context;
use crate::app::screen::{Kind, Route, Screen, Signal, Transition};
use crate::app::screens::guest_book::Newcomers;
use crate::app::screens::outcome::{Finale, Occasion, Photo, round_button};
use crate::app::sharing;
use crate::canvas::{Canvas, TextStyle};
use crate::game::big_parfait::{Ascent, BigParfait, SUMMIT_MULTIPLIER};
use crate::game::{Pile, Size};
use crate::sound::Cue;
use crate::ui::style::MOCHA;
use crate::ui::{Element, column, onward_button, picture, text};
use crate::view::big_parfait::{draw_goal, draw_ladder};
use crate::view::cafe::{Garnish, Parfait};
use crate::view::serving::postcard::Postcard;

pub(super) struct Over {
    photo: Photo,
    score: u32,
    is_record: bool,
    ascent: Ascent,
    newcomers: Newcomers,
}

#[derive(Clone, Debug, strum::Display)]
pub(super) enum Message {
    Share,
    Retry,
    Home,
}

impl Over {
    /// `to_beat` was the best score before this run.
    pub fn new(game: &BigParfait, to_beat: u32, context: &mut Context) -> Self {
        let stage = game.simulation().stage();
        let parfait = Parfait::new(stage, &Pile::of(game.simulation()), Garnish::Plain);
        let is_record = game.score() > to_beat;
        let ascent = game.ascent();
        let occasion = match (ascent.is_at_summit(), is_record) {
            (true, _) => Occasion::Golden,
            (false, true) => Occasion::Festive,
            (false, false) => Occasion::Everyday,
        };
        context.out.cues.extend(is_record.then(|| Cue::Fanfare { grand: false }.centred()));
        let words = context.words();
        let postcard = Postcard {
            title: words.play.score.with(game.score()),
            figures: if ascent.is_at_summit() { &words.big_parfait.summit } else { &words.big_parfait.title }.clone(),
            honours: None,
        };
        Self {
            photo: Photo::take(parfait, stage.course, occasion, postcard, context),
            score: game.score(),
            is_record,
            ascent,
            newcomers: Newcomers::after_round(context),
        }
    }

    fn title(&self, context: &Context) -> &'static str {
        let words = &context.words().big_parfait;
        match self.ascent.largest {
            _ if self.score == 0 => &words.empty_title,
            largest if largest < Some(Size::Master) => &words.small_title,
            _ => &words.over_title,
        }
    }

    fn ascent_in_words(&self, context: &Context) -> String {
        let (words, ascent) = (context.words(), self.ascent);
        let phrases = &words.big_parfait;
        match ascent.largest {
            _ if ascent.is_at_summit() => phrases.summit_made.clone(),
            None => phrases.rule.clone(),
            Some(Size::Pudding) => phrases.peak.out_of(ascent.peak as usize, SUMMIT_MULTIPLIER as usize),
            Some(size) => phrases.largest.fill(&[
                ("size", &words.sizes[size as usize]),
                ("count", &(size as usize + 1)),
                ("total", &Size::ALL.len()),
            ]),
        }
    }

    /// The ladder as far as this run climbed it.
    fn ladder<'a>(&self) -> Element<'a, Message> {
        let ascent = self.ascent;
        let row = picture(move |canvas, rect| {
            let [ladder, goal] = ladder_and_goal(rect);
            draw_ladder(canvas, ladder, |size| Some(size) <= ascent.largest, None);
            draw_goal(canvas, goal, ascent.is_at_summit());
        });
        column(0.0, [row.height(46.0)]).padded(14.0, 4.0)
    }
}

impl Screen for Over {
    type Message = Message;
    const KIND: Kind = Kind::Card;
    const BACK: Message = Message::Home;
    const FILLS_SCREEN: bool = true;

    fn elements<'a>(&'a self, context: &'a Context) -> Element<'a, Message> {
        let words = context.words();
        let best = words.best.with(context.saves.progress().best_big_parfait_score);
        let lines = [
            text(words.play.score.with(self.score), TextStyle::sized(30.0)),
            text(best, TextStyle::sized(16.0).coloured(MOCHA)),
            text(self.ascent_in_words(context), TextStyle::sized(15.0)),
        ];
        let ribbon = self.is_record.then_some(words.served.new_best.as_str());
        let finale = Finale {
            title: self.title(context),
            // A small phone has room for only one, and the caption says what the ladder shows.
            banner: self.newcomers.banner(context).or(Some(self.ladder())),
            centrepiece: self.photo.print(column(0.0, lines), ribbon, context),
            buttons: vec![
                round_button("home", &words.menu.home, Message::Home, context),
                round_button("share", &words.sharing.share, Message::Share, context),
            ],
            primary: onward_button(&words.served.again, Message::Retry),
        };
        self.photo.elements(finale, context)
    }

    fn update(&mut self, message: Message, context: &mut Context) -> Option<Transition> {
        Some(match message {
            Message::Share => {
                sharing::share_photo(context.words().sharing.scored.with(self.score), self.photo.png(), context);
                return None;
            }
            Message::Retry => Transition::Retry,
            Message::Home => Transition::Go(Route::Home),
        })
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Option<Transition> {
        self.photo.handle(signal, context);
        None
    }

    fn advance(&mut self, seconds: f64, context: &mut Context) -> Option<Transition> {
        self.photo.advance(seconds);
        self.newcomers.advance(seconds, context);
        None
    }

    fn draw_scenery(&mut self, canvas: &mut Canvas, context: &Context) {
        self.photo.draw_scenery(canvas, context);
    }

    fn is_still(&self) -> bool {
        self.photo.is_still() && self.newcomers.is_still()
    }
}
