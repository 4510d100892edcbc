//! Joins a screen to its interface, so that the stack can hold any screen without knowing its messages.

use super::{Kind, Screen, Signal, Transition};
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::input::fingers::Owner;
use crate::canvas::Canvas;
use crate::sound::Cue;
use crate::ui::{Interface, Key, Node, Response, Space, TouchSample};

pub(crate) trait AnyScreen {
    fn kind(&self) -> Kind;
    fn fills_screen(&self) -> bool;
    fn shows_play(&self) -> bool;
    /// Offers input to the controls, then to the screen.
    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition>;
    fn signal(&mut self, signal: Signal, context: &mut Context) -> Option<Transition>;
    fn advance(&mut self, seconds: f64, context: &mut Context) -> Option<Transition>;
    fn draw_scenery(&mut self, canvas: &mut Canvas, context: &Context);
    /// Draws on the page.
    fn draw(&mut self, canvas: &mut Canvas, context: &Context, space: Space);
    /// Its nodes as they were last drawn, on the page.
    fn nodes(&self) -> Vec<Node>;
    fn is_still(&self) -> bool;
    fn has_much_to_lose(&self) -> bool;
    /// Lets go of its fingers, for when it is covered or uncovered.
    fn start_afresh(&mut self);
    /// Marks it as the screen that the game opens on.
    fn mark_as_first(&mut self);
    #[cfg(test)]
    fn inside(&self) -> &dyn std::any::Any;
    #[cfg(test)]
    fn inside_mut(&mut self) -> &mut dyn std::any::Any;
    #[cfg(test)]
    fn drawn(&self) -> Vec<(Node, Option<crate::canvas::Rect>)>;
}

pub(crate) fn host(screen: impl Screen) -> Box<dyn AnyScreen> {
    Box::new(Host { screen, interface: Interface::new() })
}

struct Host<S: Screen> {
    screen: S,
    interface: Interface<S::Message>,
}

impl<S: Screen> Host<S> {
    /// Whatever the screen shares is anchored to the control that sent the message.
    fn update(&mut self, message: S::Message, context: &mut Context) -> Option<Transition> {
        let page = context.page();
        let anchor = page.to_screen(self.interface.rect_of(&message).unwrap_or(page.whole()));
        let transition = self.screen.update(message, context);
        if let Some((parcel, _)) = &mut context.out.share {
            parcel.anchor = anchor;
        }
        transition
    }

    fn offer_to_controls(&mut self, input: &Input, context: &mut Context) -> Option<Response<S::Message>> {
        let response = match *input {
            Input::Touch(touch) => {
                let touch = context.fingers.heard_by(Owner::Controls, touch);
                let on_page = TouchSample { position: context.page().locate(touch.position), ..touch };
                self.interface.touch(on_page).inspect(|_| context.fingers.claim(touch.finger, Owner::Controls))
            }
            Input::Key { key: Key::Back, down: true } => return Some(Response::Message(S::BACK)),
            Input::Key { key, down: true } if S::KIND != Kind::Game => self.interface.key(key),
            Input::Wheel(points) => self.interface.scroll(points / context.page().scale).then_some(Response::Taken),
            Input::Reader { ref id, action } => self.interface.reader(id, action),
            _ => None,
        };
        match response? {
            // Input goes by what was last drawn, and an earlier input in this frame may have taken the control away.
            Response::Message(message) if !self.screen.elements(context).offers(&message) => Some(Response::Taken),
            response => Some(response),
        }
    }
}

impl<S: Screen> AnyScreen for Host<S> {
    fn kind(&self) -> Kind {
        S::KIND
    }

    fn fills_screen(&self) -> bool {
        S::FILLS_SCREEN
    }

    fn shows_play(&self) -> bool {
        S::SHOWS_PLAY
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        let response = self.offer_to_controls(input, context);
        let handled = match *input {
            // A finger that the controls have taken is nothing to what lies behind them.
            Input::Touch(touch) if context.fingers.owner(touch.finger) == Some(Owner::Controls) => {
                self.screen.handle(Signal::Touch(touch.cancelled()), context)
            }
            Input::Touch(touch) => self.screen.handle(Signal::Touch(touch), context),
            Input::Key { key, down } if response.is_none() => self.screen.handle(Signal::Key { key, down }, context),
            Input::Tilt(tilt) => self.screen.handle(Signal::Tilt(tilt), context),
            _ => None,
        };
        match response {
            Some(Response::Message(message)) => {
                context.out.cues.push(Cue::Tap.centred());
                self.update(message, context)
            }
            _ => handled,
        }
    }

    fn signal(&mut self, signal: Signal, context: &mut Context) -> Option<Transition> {
        self.screen.handle(signal, context)
    }

    fn advance(&mut self, seconds: f64, context: &mut Context) -> Option<Transition> {
        self.interface.advance(seconds as f32);
        self.screen.advance(seconds, context)
    }

    fn draw_scenery(&mut self, canvas: &mut Canvas, context: &Context) {
        self.screen.draw_scenery(canvas, context);
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, space: Space) {
        self.interface.show(canvas, self.screen.elements(context), space);
    }

    fn nodes(&self) -> Vec<Node> {
        self.interface.nodes().cloned().collect()
    }

    fn is_still(&self) -> bool {
        self.interface.is_still() && self.screen.is_still()
    }

    fn has_much_to_lose(&self) -> bool {
        self.screen.has_much_to_lose()
    }

    fn start_afresh(&mut self) {
        self.interface.start_afresh();
    }

    fn mark_as_first(&mut self) {
        self.interface.mark_as_first();
    }

    #[cfg(test)]
    fn inside(&self) -> &dyn std::any::Any {
        &self.screen
    }

    #[cfg(test)]
    fn inside_mut(&mut self) -> &mut dyn std::any::Any {
        &mut self.screen
    }

    #[cfg(test)]
    fn drawn(&self) -> Vec<(Node, Option<crate::canvas::Rect>)> {
        self.interface.drawn()
    }
}
