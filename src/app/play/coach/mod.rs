//! Helps after a miss: first with a word, and after five misses with a ghost paw.

mod advice;
mod ghost;

use std::sync::Arc;

use glam::vec2;

use super::Play;
use crate::app::house::House;
use crate::game::{Event, Round, Stage};
use crate::view::Canvas;
use crate::view::easing::overshoot;
use crate::view::ui::{self, note};
use advice::Advice;
use ghost::Ghost;

const MISSES_BEFORE_GHOST: u32 = 5;

pub(crate) struct Coach {
    stage: Arc<Stage>,
    /// Misses since a cat last landed. A retry does not reset them.
    misses: u32,
    /// Until a new player lands a cat, the ghost paw teaches the gesture, and comes before the first throw too.
    is_first_lesson: bool,
    advice: Advice,
    ghost: Ghost,
}

impl Coach {
    pub fn new(round: &Round, is_first_lesson: bool) -> Self {
        let stage = round.shared_stage();
        let mut coach = Self { stage, misses: 0, is_first_lesson, advice: Advice::None, ghost: Ghost::None };
        coach.restart(round);
        coach
    }

    /// What was said of the last miss still stands, unless the stage has been edited.
    pub fn restart(&mut self, round: &Round) {
        let last_stage = std::mem::replace(&mut self.stage, round.shared_stage());
        if !Arc::ptr_eq(&last_stage, &self.stage) || !self.advice.is_wanted() {
            self.advice = Advice::None;
        }
        let is_new = self.is_first_lesson && self.misses == 0;
        self.ghost = if is_new || self.misses >= MISSES_BEFORE_GHOST { Ghost::seek(round) } else { Ghost::None };
    }

    /// Follows the frame's events, then gives one search its share of the frame.
    pub fn advance(&mut self, seconds: f64, play: &Play) {
        play.events.iter().for_each(|&event| self.observe(event, play));
        if !self.advice.is_in_progress() {
            self.ghost.advance(seconds as f32);
        }
        if self.ghost.age().is_some() {
            self.advice = Advice::None;
        }
        self.advice.advance(seconds as f32);
    }

    fn observe(&mut self, event: Event, play: &Play) {
        match event {
            Event::Thrown { .. } => {
                let attempt = play.latest.as_ref();
                self.advice = attempt.map_or(Advice::None, |attempt| Advice::seek(&attempt.before, attempt.launch));
                self.ghost = Ghost::None;
            }
            Event::Landed { .. } => {
                self.misses = 0;
                self.is_first_lesson = false;
                self.ghost = Ghost::None;
            }
            Event::Served { .. } => self.advice = Advice::None,
            // A napper that the stage itself carries off is no miss of the player's.
            Event::Missed { cat, .. } if !play.round.is_served() && play.round.cats()[cat].throw > 0 => {
                self.misses += 1;
                // Advice on an older throw would be taken for advice on the one in the air.
                let is_latest = play.latest.as_ref().is_some_and(|attempt| attempt.cat == cat);
                if is_latest {
                    self.advice.want();
                }
                if self.misses >= MISSES_BEFORE_GHOST && (is_latest || play.round.is_decided()) {
                    self.ghost = Ghost::seek(&play.round);
                }
            }
            _ => {}
        }
    }

    pub fn draw_ghost(&self, canvas: &mut Canvas, play: &Play, house: &House) {
        self.ghost.draw(canvas, play, house);
    }

    /// Draws on the page, over the counter.
    pub fn draw_tip(&self, canvas: &mut Canvas, play: &Play, house: &House) {
        let (words, camera, page) = (&house.words().coach, play.camera(house), house.page());
        let ((text, icon), age) = match (self.ghost.age(), self.advice.shown()) {
            (Some(age), _) if !self.is_first_lesson => ((words.ghost.clone(), None), age),
            (Some(age), _) if house.settings().pull_back => ((words.pull.clone(), None), age),
            (Some(age), _) => ((words.flick.clone(), None), age),
            (None, Some((hint, age))) => (advice::describe(hint, camera.handedness() < 0.0, words), age),
            (None, None) => return,
        };
        let at = vec2(0.0, (page.locate(vec2(0.0, camera.counter())).y + 62.0).min(page.size.y - 24.0));
        let size = if house.reduced_motion() { 1.0 } else { overshoot(age * 4.0) };
        ui::popped(canvas, at, size, |canvas| note::tip(canvas, at, &text, icon));
    }
}
