//! The screen and the cards on top of it: who is given input, and how they come and go.

use glam::{Affine2, vec2};

use super::buttons::Buttons;
use super::house::House;
use super::screens::{Action, Place, Screen};
use super::{Input, Key};
use crate::view::easing::{overshoot, smooth};
use crate::view::sound::Cue;
use crate::view::ui::curtain;
use crate::view::{Canvas, Colour};

const CARD_SECONDS: f32 = 0.3;
/// For the curtain to drop, and again for it to lift.
const CURTAIN_SECONDS: f32 = 0.24;
/// A card takes no presses until it is this far in, so that one last flick or space does not dismiss it unseen.
const READY: f32 = 0.6;

pub(super) struct Stack {
    screen: Box<dyn Screen>,
    cards: Vec<Layer>,
    /// Cards that have been put away and are sliding out.
    leaving: Vec<Layer>,
    buttons: Buttons,
    /// Where we go once the curtain is down.
    destination: Option<Place>,
    /// From 0 when it is up to 1 when it is down.
    curtain: f32,
}

struct Layer {
    card: Box<dyn Screen>,
    /// From 0 when it is below the screen to 1 when it is in place.
    shown: f32,
}

impl Stack {
    pub fn new(screen: Box<dyn Screen>) -> Self {
        let buttons = Buttons::default();
        let mut stack =
            Self { screen, cards: Vec::new(), leaving: Vec::new(), buttons, destination: None, curtain: 0.0 };
        stack.refocus();
        stack
    }

    pub fn input(&mut self, input: &Input, house: &mut House) {
        let is_ready = self.destination.is_none() && self.cards.last().is_none_or(|layer| layer.shown > READY);
        let action = match input {
            Input::StageEdited(_) => self.screen.input(input, house),
            Input::Suspend => {
                self.buttons.let_go();
                self.top_mut().input(input, house)
            }
            _ if !is_ready => None,
            _ => self.press(input, house),
        };
        self.perform(action, house);
    }

    /// Offers a touch or a key to the controls, then to the screen.
    fn press(&mut self, input: &Input, house: &mut House) -> Option<Action> {
        let top = self.cards.last().map_or(&self.screen, |layer| &layer.card);
        let (controls, keys_choose) = (top.controls(house), !top.is_game());
        let chosen = match *input {
            Input::Touch(touch) => self.buttons.touch(touch, &controls, house.page()),
            Input::Key { key, down: true } => match key {
                Key::Back => top.back(),
                Key::Retry if self.screen.is_game() => Some(Action::Retry),
                Key::Enter | Key::Space if keys_choose => self.buttons.choose(&controls),
                Key::Left | Key::Right | Key::Up | Key::Down if keys_choose && self.buttons.step(key, &controls) => {
                    return None;
                }
                _ => None,
            },
            _ => None,
        };
        let action = chosen.or_else(|| self.top_mut().input(input, house))?;
        self.buttons.let_go();
        house.out.cues.push(Cue::Tap);
        Some(action)
    }

    fn perform(&mut self, action: Option<Action>, house: &mut House) {
        let Some(action) = action else { return };
        match action {
            Action::Go(place) => self.destination = Some(place),
            Action::Change(setting) => setting.change(house),
            Action::TurnPage(by) => self.screen.turn_page(by, house),
            Action::Open(card) => {
                // The screen will not hear the fingers and keys that are down come up.
                self.top_mut().input(&Input::Suspend, house);
                self.cards.extend(card.screen(&*self.screen).map(|card| Layer { card, shown: 0.0 }));
                self.refocus();
            }
            Action::Close => {
                self.leaving.extend(self.cards.pop());
                self.refocus();
            }
            Action::Retry => {
                self.leaving.append(&mut self.cards);
                self.screen.retry(house);
                self.refocus();
            }
        }
    }

    pub fn advance(&mut self, seconds: f64, house: &mut House) {
        let drop = seconds as f32 / CURTAIN_SECONDS;
        self.curtain = (self.curtain + if self.destination.is_some() { drop } else { -drop }).clamp(0.0, 1.0);
        if let Some(place) = self.destination.take_if(|_| self.curtain == 1.0) {
            self.screen = place.screen(house);
            self.cards.clear();
            self.leaving.clear();
            self.refocus();
        } else if self.destination.is_none() {
            let action = self.top_mut().advance(seconds, house);
            self.perform(action, house);
        }
    }

    /// Brings the top card in, and takes every other out. This goes on while the game is suspended.
    pub fn slide_cards(&mut self, seconds: f64) {
        let (count, by) = (self.cards.len(), seconds as f32 / CARD_SECONDS);
        for (place, layer) in self.cards.iter_mut().chain(&mut self.leaving).enumerate() {
            layer.shown = (layer.shown + if place + 1 == count { by } else { -1.5 * by }).clamp(0.0, 1.0);
        }
        self.leaving.retain(|layer| layer.shown > 0.0);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, house: &House) {
        let (page, count) = (house.page(), self.cards.len());
        let draw_page = |canvas: &mut Canvas, screen: &mut dyn Screen, is_top: bool| {
            screen.draw(canvas, house);
            let buttons = if is_top { &self.buttons } else { &Buttons::default() };
            buttons.draw(canvas, &screen.controls(house), !screen.is_game());
        };
        self.screen.draw_scenery(canvas, house);
        let covered = smooth(self.cards.iter().chain(&self.leaving).map(|layer| layer.shown).sum());
        canvas.placed(page.transform(), |canvas| {
            canvas.faded(1.0 - covered, |canvas| draw_page(canvas, &mut *self.screen, count == 0));
        });
        canvas.faded(covered, |canvas| canvas.rect(house.viewport.whole(), Colour::COCOA.faded(0.55)));

        for (place, layer) in self.cards.iter_mut().chain(&mut self.leaving).enumerate() {
            let (opacity, fall) = match layer.shown {
                0.0 => continue,
                shown if house.reduced_motion() => (smooth(shown), 0.0),
                shown => (1.0, (1.0 - overshoot(shown)) * page.size.y),
            };
            canvas.placed(page.transform() * Affine2::from_translation(vec2(0.0, fall)), |canvas| {
                canvas.faded(opacity, |canvas| draw_page(canvas, &mut *layer.card, place + 1 == count));
            });
        }
        curtain::draw(canvas, house.viewport, self.curtain, house.reduced_motion());
    }

    pub fn is_still(&self) -> bool {
        self.cards_are_still() && self.destination.is_none() && self.curtain == 0.0 && self.top().is_still()
    }

    pub fn cards_are_still(&self) -> bool {
        self.leaving.is_empty() && self.cards.last().is_none_or(|layer| layer.shown == 1.0)
    }

    pub fn top(&self) -> &dyn Screen {
        &**self.cards.last().map_or(&self.screen, |layer| &layer.card)
    }

    fn top_mut(&mut self) -> &mut dyn Screen {
        &mut **self.cards.last_mut().map_or(&mut self.screen, |layer| &mut layer.card)
    }

    fn refocus(&mut self) {
        self.buttons.reset(self.top().first_focus());
    }
}
