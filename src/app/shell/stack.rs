//! The screen and the cards on top of it: who is given input, and how they come and go.

use glam::{Affine2, vec2};

use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::screen::{AnyScreen, Kind, Route, Screen, Signal, Transition};
use crate::app::screens;
use crate::canvas::easing::{overshoot, smooth};
use crate::canvas::{Canvas, Colour};
use crate::sound::Cue;
use crate::ui::{Key, Space, curtain};

const CARD_SECONDS: f32 = 0.3;
/// The curtain drops faster than it lifts, since the next screen's art is begun only when it is down.
const DROP_SECONDS: f32 = 0.16;
const LIFT_SECONDS: f32 = 0.24;
/// A new card is this far in, so that it is laid out and can be read in its first frame.
const JUST_OPENED: f32 = 0.001;
/// A card takes no key but Back until it is this far in, so that the last keys of a game do not work it unseen.
const READY: f32 = 0.6;

pub(in crate::app) struct Stack {
    screen: Box<dyn AnyScreen>,
    cards: Vec<Layer>,
    /// Cards that have been put away and are sliding out.
    leaving: Vec<Layer>,
    /// Where we go once the curtain is down.
    destination: Option<Route>,
    /// The curtain runs from 0 when it is up to 1 when it is down.
    curtain: f32,
    /// How many times the top has changed.
    changes: u32,
}

struct Layer {
    card: Box<dyn AnyScreen>,
    /// A card runs from 0 when it is below the screen to 1 when it is in place.
    shown: f32,
    is_interruption: bool,
}

impl Stack {
    pub fn new(mut screen: Box<dyn AnyScreen>) -> Self {
        screen.mark_as_first();
        Self { screen, cards: Vec::new(), leaving: Vec::new(), destination: None, curtain: 0.0, changes: 0 }
    }

    pub fn input(&mut self, input: &Input, context: &mut Context) {
        let takes_keys = self.cards.last().is_none_or(|layer| layer.shown > READY);
        let transition = match input {
            Input::StageEdited(edit) => self.screen.signal(Signal::StageEdited(edit), context),
            Input::Suspend => return self.set_aside(context),
            _ if self.destination.is_some() => None,
            // A screen reader still has the old screen's nodes.
            Input::Reader { .. } if self.is_hidden() => None,
            Input::Key { key, .. } if !takes_keys && *key != Key::Back => None,
            Input::Key { key: Key::Retry, down: true } if self.can_retry() => {
                context.out.cues.push(Cue::Tap.centred());
                Some(Transition::Retry)
            }
            _ => self.top_mut().input(input, context),
        };
        self.perform(transition, context);
    }

    fn can_retry(&self) -> bool {
        let is_interrupted = self.cards.iter().any(|layer| layer.is_interruption);
        self.screen.kind() == Kind::Game && !self.screen.has_much_to_lose() && !is_interrupted
    }

    /// Has the top let go of every finger and key, pause and save.
    pub fn set_aside(&mut self, context: &mut Context) {
        self.top_mut().start_afresh();
        let transition = self.top_mut().signal(Signal::Suspended, context);
        self.perform(transition, context);
    }

    /// Opens a card that no screen has asked for. It takes the place of any earlier one of those.
    pub fn interrupt(&mut self, card: impl Screen, context: &mut Context) {
        if let Some(route) = self.destination.take() {
            self.replace(screens::open(route, context));
        }
        self.cards.truncate(self.cards.iter().take_while(|layer| !layer.is_interruption).count());
        self.set_aside(context);
        self.perform(Some(Transition::open(card)), context);
        self.cards.last_mut().expect("it has just been opened").is_interruption = true;
    }

    pub fn perform(&mut self, transition: Option<Transition>, context: &mut Context) {
        match transition {
            None => return,
            Some(Transition::Go(route)) => return self.destination = Some(route),
            Some(Transition::Open(card)) => self.cards.push(Layer { card, shown: JUST_OPENED, is_interruption: false }),
            Some(Transition::Close) => self.leaving.extend(self.cards.pop()),
            Some(Transition::CloseAll) => self.leaving.append(&mut self.cards),
            Some(Transition::Retry) => {
                self.leaving.append(&mut self.cards);
                self.screen.signal(Signal::Retry, context);
            }
        }
        self.top_mut().start_afresh();
        self.changes += 1;
    }

    /// A new screen waits behind the curtain until it `is_drawn` whole.
    pub fn advance(&mut self, seconds: f64, is_drawn: bool, context: &mut Context) {
        if self.is_hidden() && !is_drawn {
            return;
        }
        let fall = seconds as f32 / if self.destination.is_some() { DROP_SECONDS } else { -LIFT_SECONDS };
        self.curtain = (self.curtain + fall).clamp(0.0, 1.0);
        if let Some(route) = self.destination.take_if(|_| self.curtain == 1.0) {
            self.replace(screens::open(route, context));
        } else if self.destination.is_none() {
            let transition = self.top_mut().advance(seconds, context);
            self.perform(transition, context);
        }
    }

    /// Whether the curtain is right down.
    pub fn is_hidden(&self) -> bool {
        self.curtain == 1.0
    }

    /// Changes the screen at once, with no curtain.
    pub fn replace(&mut self, screen: Box<dyn AnyScreen>) {
        self.screen = screen;
        self.cards.clear();
        self.leaving.clear();
        self.changes += 1;
    }

    /// Brings the top card in, and takes every other out. This goes on while the game is suspended.
    pub fn slide_cards(&mut self, seconds: f64) {
        let count = self.cards.len();
        let by = seconds as f32 / CARD_SECONDS;
        for (place, layer) in self.cards.iter_mut().chain(&mut self.leaving).enumerate() {
            layer.shown = (layer.shown + if place + 1 == count { by } else { -1.5 * by }).clamp(0.0, 1.0);
        }
        self.leaving.retain(|layer| layer.shown > 0.0);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, context: &Context, space: Space) {
        self.draw_screen_and_cards(canvas, context, space);
        curtain::draw(canvas, context.viewport, self.curtain, context.reduced_motion());
    }

    fn draw_screen_and_cards(&mut self, canvas: &mut Canvas, context: &Context, space: Space) {
        let page = context.page();
        // The last card that fills the screen hides all beneath it.
        let hidden = self.cards.iter().rposition(|layer| layer.card.fills_screen()).map_or(0, |place| place + 1);
        let (under, over) = self.cards.split_at_mut(hidden);
        let screen = under.last_mut().map_or(&mut self.screen, |layer| &mut layer.card);
        // When such a card is put away it leaves a shade to fade, but not over another of its kind.
        let leaving = self.leaving.iter_mut().filter(|layer| hidden == 0 || !layer.card.fills_screen());
        let layers: Vec<&mut Layer> = over.iter_mut().chain(leaving).collect();

        screen.draw_scenery(canvas, context);
        let covered = smooth(layers.iter().map(|layer| layer.shown).sum());
        canvas.placed(page.transform(), |canvas| {
            canvas.faded(1.0 - covered, |canvas| screen.draw(canvas, context, space));
        });
        canvas.faded(covered, |canvas| canvas.rect(context.viewport.whole(), Colour::COCOA.faded(0.55)));

        for layer in layers.into_iter().filter(|layer| !layer.card.fills_screen()) {
            let (opacity, fall) = match layer.shown {
                0.0 => continue,
                shown if context.reduced_motion() => (smooth(shown), 0.0),
                shown => (1.0, (1.0 - overshoot(shown)) * page.size.y),
            };
            canvas.placed(page.transform() * Affine2::from_translation(vec2(0.0, fall)), |canvas| {
                canvas.faded(opacity, |canvas| layer.card.draw(canvas, context, space));
            });
        }
    }

    pub fn is_still(&self) -> bool {
        self.cards_are_still() && self.destination.is_none() && self.curtain == 0.0 && self.top().is_still()
    }

    pub fn cards_are_still(&self) -> bool {
        self.leaving.is_empty() && self.cards.last().is_none_or(|layer| layer.shown == 1.0)
    }

    /// Whether a card lies over the screen, or is sliding off it.
    pub fn has_cards(&self) -> bool {
        !self.cards.is_empty() || !self.leaving.is_empty()
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn card_count(&self) -> usize {
        self.cards.len()
    }

    #[cfg(test)]
    pub fn destination(&self) -> Option<&Route> {
        self.destination.as_ref()
    }

    /// The kind of the screen that lies under every card.
    pub fn screen_kind(&self) -> Kind {
        self.screen.kind()
    }

    /// Tells one top from the next.
    pub fn serial(&self) -> u32 {
        self.changes
    }

    pub fn top(&self) -> &dyn AnyScreen {
        &**self.cards.last().map_or(&self.screen, |layer| &layer.card)
    }

    #[cfg(test)]
    pub fn top_inside_mut(&mut self) -> &mut dyn std::any::Any {
        self.top_mut().inside_mut()
    }

    fn top_mut(&mut self) -> &mut dyn AnyScreen {
        &mut **self.cards.last_mut().map_or(&mut self.screen, |layer| &mut layer.card)
    }
}
