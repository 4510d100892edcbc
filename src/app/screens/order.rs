//! One stage, played for its three paws.

use std::sync::Arc;

use super::served::Served;
use super::{Action, Card, Control, House, Screen, pause_button, play_or_pause};
use crate::app::Input;
use crate::app::play::{Coach, Play};
use crate::formats::stage::BUILT_IN;
use crate::game::Stage;
use crate::view::Canvas;
use crate::view::ui::{Face, hud, icon, note};

/// Seconds to enjoy the full glass before the card comes.
const LINGER: f64 = 1.3;

pub(super) struct Order {
    /// Its place in menu order. `None` for a stage from a file.
    number: Option<usize>,
    play: Play,
    coach: Coach,
    served_for: f64,
    /// What is wrong with the stage's file as it was last saved.
    mistake: Option<String>,
}

impl Order {
    pub fn new(stage: Stage, number: Option<usize>, house: &mut House) -> Self {
        let is_first_lesson = number == Some(0) && !house.saves.progress().paws(BUILT_IN[0].id).served;
        let play = Play::new(Arc::new(stage), house);
        Self { number, coach: Coach::new(play.round(), is_first_lesson), play, served_for: 0.0, mistake: None }
    }

    fn start(&mut self, stage: Arc<Stage>, house: &mut House) {
        self.play.restart(stage, house);
        self.coach.restart(self.play.round());
        self.served_for = 0.0;
    }
}

impl Screen for Order {
    fn controls<'a>(&'a self, house: &'a House) -> Vec<Control<'a>> {
        let retry =
            Control { action: Action::Retry, rect: hud::button(house.page(), 1), face: Face::Icon(icon("retry")) };
        let has_begun = self.play.round().throws() > 0;
        [pause_button(self.number, house)].into_iter().chain(has_begun.then_some(retry)).collect()
    }

    fn is_game(&self) -> bool {
        true
    }

    fn back(&self) -> Option<Action> {
        Some(Action::Open(Card::Pause { stage: self.number }))
    }

    fn input(&mut self, input: &Input, house: &mut House) -> Option<Action> {
        match input {
            Input::StageEdited(_) if self.number.is_some() => None,
            Input::StageEdited(edit) => {
                self.mistake = edit.as_ref().err().cloned();
                if let Ok(stage) = edit {
                    self.start(Arc::new((**stage).clone()), house);
                }
                // This puts away any card, which would hide the new stage or the mistake.
                Some(Action::Retry)
            }
            _ => play_or_pause(&mut self.play, input, self.number, house).filter(|_| !self.play.round().is_served()),
        }
    }

    fn advance(&mut self, seconds: f64, house: &mut House) -> Option<Action> {
        self.play.advance(seconds, house);
        self.coach.advance(seconds, &self.play);
        if !self.play.round().is_served() {
            return None;
        }
        self.play.refuse_waiting_throws(house);
        // A cat that is still in the air may earn one more paw.
        if let Some(number) = self.number.filter(|_| self.served_for == 0.0 || !self.play.events().is_empty()) {
            house.saves.update(|progress| progress.earn(BUILT_IN[number].id, self.play.round().paws()));
        }
        self.served_for += seconds;
        (self.served_for > LINGER).then_some(Action::Open(Card::Outcome))
    }

    fn retry(&mut self, house: &mut House) {
        self.start(self.play.round().shared_stage(), house);
    }

    fn outcome(&self) -> Option<Box<dyn Screen>> {
        Some(Box::new(Served::new(self.play.round(), self.number)))
    }

    fn draw_scenery(&mut self, canvas: &mut Canvas, house: &House) {
        self.play.draw(canvas, house, 0.0);
        self.coach.draw_ghost(canvas, &self.play, house);
    }

    fn draw(&mut self, canvas: &mut Canvas, house: &House) {
        let (round, words) = (self.play.round(), house.words());
        let name = words.name(&round.stage().name);
        let title = self.number.map_or_else(|| name.to_owned(), |number| format!("{} · {name}", number + 1));
        self.play.draw_ticket(canvas, &title, house);
        hud::tally(canvas, house.page(), round.throws(), &words.play.par.with(round.stage().par));
        match &self.mistake {
            Some(mistake) => note::notice(canvas, house.page(), mistake),
            None => self.coach.draw_tip(canvas, &self.play, house),
        }
    }

    #[cfg(test)]
    fn round(&self) -> Option<&crate::game::Round> {
        Some(self.play.round())
    }
}
