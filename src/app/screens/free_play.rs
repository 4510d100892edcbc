//! Free play: when one glass is served it slides away, and the next slides in.

use std::sync::Arc;

use glam::vec2;

use super::{Action, Card, Control, House, Screen, pause_button, play_or_pause};
use crate::app::Input;
use crate::app::play::{Coach, Play};
use crate::game::free_play::{Bonus, FreePlay};
use crate::view::Canvas;
use crate::view::easing::{overshoot, smooth};
use crate::view::ui::{self, hud, note};

/// Seconds to enjoy the full glass before it leaves.
const LINGER: f32 = 0.9;
const SLIDE_SECONDS: f32 = 0.4;
const CHEER_SECONDS: f32 = 1.4;

pub(super) struct FreePlayScreen {
    game: FreePlay,
    play: Play,
    coach: Coach,
    /// Seconds since the glass began to come in, and since it was served.
    age: f32,
    served_for: f32,
    /// The latest bonus and its age.
    cheer: Option<(Bonus, f32)>,
    /// The best streak before this one began.
    to_beat: u32,
}

impl FreePlayScreen {
    pub fn new(house: &mut House) -> Self {
        let mut game = FreePlay::new(house.next_seed());
        let play = Play::new(Arc::new(game.next_stage()), house);
        let (coach, to_beat) = (Coach::new(play.round(), false), house.saves.progress().best_streak);
        Self { game, play, coach, age: SLIDE_SECONDS, served_for: 0.0, cheer: None, to_beat }
    }

    fn keep_score(&mut self, house: &mut House) {
        for &event in self.play.events() {
            if let Some(bonus) = self.game.observe(event, self.play.round()) {
                self.cheer = Some((bonus, 0.0));
            }
            if self.game.streak > house.saves.progress().best_streak {
                house.saves.update(|progress| progress.best_streak = self.game.streak);
            }
        }
        if self.game.streak == 0 {
            self.to_beat = house.saves.progress().best_streak;
        }
    }

    fn draw_cheer(&self, canvas: &mut Canvas, house: &House) {
        let Some((bonus, age)) = self.cheer else { return };
        let words = &house.words().play;
        let text = if bonus == Bonus::Clean { &words.clean } else { &words.bank }.with(bonus.points());
        let at = vec2(0.0, hud::BOTTOM + 10.0);
        let size =
            if house.reduced_motion() { 1.0 } else { overshoot(age * 5.0).min(smooth((CHEER_SECONDS - age) * 6.0)) };
        ui::popped(canvas, at, size, |canvas| note::tip(canvas, at, &text, None));
    }
}

impl Screen for FreePlayScreen {
    fn controls<'a>(&'a self, house: &'a House) -> Vec<Control<'a>> {
        vec![pause_button(None, house)]
    }

    fn is_game(&self) -> bool {
        true
    }

    fn back(&self) -> Option<Action> {
        Some(Action::Open(Card::Pause { stage: None }))
    }

    fn input(&mut self, input: &Input, house: &mut House) -> Option<Action> {
        play_or_pause(&mut self.play, input, None, house)
    }

    fn advance(&mut self, seconds: f64, house: &mut House) -> Option<Action> {
        self.play.advance(seconds, house);
        self.coach.advance(seconds, &self.play);
        self.keep_score(house);

        let seconds = seconds as f32;
        self.age += seconds;
        self.cheer = self.cheer.map(|(bonus, age)| (bonus, age + seconds)).filter(|&(_, age)| age < CHEER_SECONDS);
        // A cat still in the air is waited for, so that the streak is honest.
        if self.play.round().is_served() && self.play.round().is_decided() {
            self.served_for += seconds;
        }
        if self.served_for > LINGER + SLIDE_SECONDS {
            self.play.refill(Arc::new(self.game.next_stage()));
            self.coach.restart(self.play.round());
            self.age = 0.0;
            self.served_for = 0.0;
        }
        self.play.has_glass = self.age >= SLIDE_SECONDS;
        None
    }

    fn retry(&mut self, house: &mut House) {
        *self = Self::new(house);
    }

    fn draw_scenery(&mut self, canvas: &mut Canvas, house: &House) {
        let away = smooth((self.served_for - LINGER) / SLIDE_SECONDS).max(1.0 - smooth(self.age / SLIDE_SECONDS));
        self.play.draw(canvas, house, if house.reduced_motion() { 0.0 } else { away });
        self.coach.draw_ghost(canvas, &self.play, house);
    }

    fn draw(&mut self, canvas: &mut Canvas, house: &House) {
        let words = &house.words().play;
        self.play.draw_ticket(canvas, &words.score.with(self.game.score), house);
        hud::tally(canvas, house.page(), self.game.streak as usize, &words.streak);
        hud::record(canvas, house.words(), self.game.streak, self.to_beat);
        self.draw_cheer(canvas, house);
        self.coach.draw_tip(canvas, &self.play, house);
    }

    #[cfg(test)]
    fn round(&self) -> Option<&crate::game::Round> {
        Some(self.play.round())
    }
}
