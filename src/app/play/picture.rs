//! A game in play, as it is drawn: the room, the simulation, and what helps the player aim.

use glam::vec2;

use super::Play;
use crate::app::context::Context;
use crate::canvas::{Canvas, Colour, Rect};
use crate::game::Rules;
use crate::view::cafe::DrawOptions;
use crate::view::hud::{self, aiming};

impl<R: Rules> Play<R> {
    /// Draws the café and the round. `away` slides the glass off the screen, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, context: &Context, away: f32) {
        self.draw_room(canvas, context);
        self.draw_game(canvas, context, away);
        canvas.faded(1.0 - away, |canvas| self.draw_stamp(canvas, super::hud::places(context).retry, context));
    }

    pub fn draw_room(&self, canvas: &mut Canvas, context: &Context) {
        self.backdrop.draw(canvas, context.viewport, self.camera(context), context.reduced_motion());
    }

    pub fn draw_game(&self, canvas: &mut Canvas, context: &Context, away: f32) {
        let camera = self.camera(context);
        let course = self.stage().course;
        let reduced_motion = context.reduced_motion();
        canvas.faded(1.0 - away, |canvas| aiming::prints(canvas, context.page(), camera, &self.trail.prints, course));
        let options = DrawOptions {
            camera,
            blend: self.clock.blend(),
            reduced_motion,
            stretch: self.gesture.drag().filter(|_| self.gesture.aim().is_some() || !self.petting.is_stroking()),
            slide: away * context.viewport.size.x * camera.handedness(),
            debug: context.debug,
        };
        self.view.draw(canvas, self.game.state(), &options);
        aiming::arc(canvas, context.page(), camera, &self.trail.arc, Colour::WHITE);
        self.draw_queue(canvas, context);
    }

    /// On the screen: what the player has to see in order to throw.
    pub fn essentials(&self, context: &Context) -> Vec<Rect> {
        self.view.essentials(self.game.state(), self.camera(context))
    }

    fn draw_queue(&self, canvas: &mut Canvas, context: &Context) {
        let page = context.page();
        let front = page.locate(vec2(self.pad(context).cat.x, self.camera(context).counter())) + vec2(0.0, 28.0);
        canvas.placed(page.transform(), |canvas| {
            hud::queue::draw(
                canvas,
                page,
                front,
                self.thrower.queue.waiting(),
                self.thrower.queue.refusal(),
                context.reduced_motion(),
            );
        });
    }
}
