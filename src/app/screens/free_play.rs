//! Free play: when one glass is served it slides away, and the next slides in.

use std::sync::Arc;

use super::pause::Pause;
use crate::app::context::Context;
use crate::app::hud;
use crate::app::play::{Aim, Coach, Play};
use crate::app::screen::{Kind, Screen, Signal, Transition};
use crate::canvas::Canvas;
use crate::canvas::easing::{overshoot, smooth};
use crate::game::free_play::{Bonus, FreePlay};
use crate::ui::{Element, layers};

/// Seconds to enjoy the full glass before it leaves.
const LINGER: f32 = 0.9;
const SLIDE_SECONDS: f32 = 0.4;
const CHEER_SECONDS: f32 = 1.4;

pub(super) struct FreePlayScreen {
    game: FreePlay,
    pub(super) play: Play,
    coach: Coach,
    /// Seconds since the glass began to come in, and since it was served.
    age: f32,
    served_for: f32,
    /// The latest bonus and its age.
    cheer: Option<(Bonus, f32)>,
    /// The best streak before this one began.
    to_beat: u32,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Pause,
    Aim(Aim),
}

impl From<Aim> for Message {
    fn from(aim: Aim) -> Self {
        Self::Aim(aim)
    }
}

impl FreePlayScreen {
    pub fn new(context: &mut Context) -> Self {
        let mut game = FreePlay::new(context.next_seed());
        let play = Play::new(Arc::new(game.next_stage()), context);
        let coach = Coach::new(play.round(), false);
        let to_beat = context.saves.progress().best_streak;
        Self { game, play, coach, age: SLIDE_SECONDS, served_for: 0.0, cheer: None, to_beat }
    }

    fn keep_score(&mut self, context: &mut Context) {
        for &event in self.play.events() {
            if let Some(bonus) = self.game.observe(event, self.play.round()) {
                self.cheer = Some((bonus, 0.0));
                context.say(cheer(bonus, context));
            }
            if self.game.streak > context.saves.progress().best_streak {
                context.saves.update(|progress| progress.best_streak = self.game.streak);
            }
        }
        if self.game.streak == 0 {
            self.to_beat = context.saves.progress().best_streak;
        }
    }

    fn pause(&mut self) -> Transition {
        self.play.let_go();
        Transition::open(Pause { stage: None })
    }
}

fn cheer(bonus: Bonus, context: &Context) -> String {
    let words = &context.words().play;
    if bonus == Bonus::Clean { &words.clean } else { &words.bank }.with(bonus.points())
}

impl Screen for FreePlayScreen {
    type Message = Message;
    const KIND: Kind = Kind::Game;
    const BACK: Message = Message::Pause;

    fn elements<'a>(&'a self, context: &'a Context) -> Element<'a, Message> {
        let words = &context.words().play;
        let mut parts = vec![
            self.play.ticket(words.score.with(self.game.score), context),
            hud::tally(context, self.game.streak as usize, words.streak.clone()),
        ];
        parts.extend(hud::record(context, self.game.streak, self.to_beat));
        parts.extend(self.play.reader_elements(self.coach.ghost().is_some(), context));
        parts.extend(self.cheer.map(|(bonus, age)| {
            let pop = overshoot(age * 5.0).min(smooth((CHEER_SECONDS - age) * 6.0));
            hud::tip(context, hud::places(context).news, cheer(bonus, context), None, pop)
        }));
        parts.extend(self.coach.tip(&self.play, context));
        parts.push(hud::pause_button(context, Message::Pause));
        layers(parts)
    }

    fn update(&mut self, message: Message, context: &mut Context) -> Option<Transition> {
        match message {
            Message::Pause => return Some(self.pause()),
            Message::Aim(aim) => self.play.aim_by_reader(aim, self.coach.ghost(), context),
        }
        None
    }

    fn hear(&mut self, signal: Signal, context: &mut Context) -> Option<Transition> {
        self.play.hear(signal, context);
        if signal == Signal::Retry {
            *self = Self::new(context);
        }
        (signal == Signal::Suspended && self.play.is_mid_throw()).then(|| self.pause())
    }

    fn advance(&mut self, seconds: f64, context: &mut Context) -> Option<Transition> {
        self.play.advance(seconds, context);
        self.coach.advance(seconds, &self.play, context);
        self.keep_score(context);

        let seconds = seconds as f32;
        self.age += seconds;
        self.cheer = self.cheer.map(|(bonus, age)| (bonus, age + seconds)).filter(|&(_, age)| age < CHEER_SECONDS);
        // A cat still in the air is waited for, so that the streak is honest.
        if self.play.round().is_served() && self.play.round().is_decided() {
            self.served_for += seconds;
        }
        if self.served_for > LINGER + SLIDE_SECONDS {
            self.play.refill(Arc::new(self.game.next_stage()), context);
            self.coach.restart(self.play.round());
            self.age = 0.0;
            self.served_for = 0.0;
        }
        self.play.has_glass = self.age >= SLIDE_SECONDS;
        None
    }

    fn draw_scenery(&mut self, canvas: &mut Canvas, context: &Context) {
        let away = smooth((self.served_for - LINGER) / SLIDE_SECONDS).max(1.0 - smooth(self.age / SLIDE_SECONDS));
        self.play.draw(canvas, context, if context.reduced_motion() { 0.0 } else { away });
        self.coach.draw_ghost(canvas, &self.play, context);
    }
}
