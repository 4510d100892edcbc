//! What the player is told of a trick, and what is kept of it.

use glam::{DVec2, Vec2};

use super::Play;
use crate::app::context::Context;
use crate::canvas::{Canvas, Rect};
use crate::game::{Cat, CatState, Rules, Trick, Tricks};
use crate::view::hud::Stamp;

/// In metres, from a glass's base to the foot of its stem.
const STEM: f64 = 0.36;
/// In units of the page: how far below the counter's edge a stamp may reach. Tips and Home's buttons begin there.
const COUNTER_TOP: f32 = 30.0;
const MARGIN: f32 = 8.0;
/// A stamp is only this solid while a cat or the aiming arc is behind it.
const SEE_THROUGH: f32 = 0.35;

/// The stamp of the latest trick, under the glass in which it was earned.
#[derive(Default)]
pub(super) struct TrickStamp(Option<(Stamp, usize)>);

impl TrickStamp {
    /// `earned` are the tricks that `cat` has just earned.
    pub fn show(&mut self, cat: &Cat, earned: Tricks, context: &mut Context) {
        let words = context.words();
        let Some(rarest) = Trick::rarest(earned) else { return };
        let name = words.tricks.stamp.with(words.tricks.name(rarest));
        self.0 = Some((Stamp { tricks: earned, name, age: 0.0 }, cat.glass));
        context.speak(words.sentences(earned.iter().map(|trick| words.tricks.name(trick))));
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|(stamp, _)| stamp.age += seconds);
        self.0.take_if(|(stamp, _)| stamp.is_over());
    }
}

impl<R: Rules> Play<R> {
    pub fn shows_stamp(&self) -> bool {
        self.stamp.0.is_some()
    }

    /// It keeps clear of a `button` on the page. It also keeps its size while the canvas closes in on the glass.
    pub fn draw_stamp(&self, canvas: &mut Canvas, button: Rect, context: &Context) {
        let (simulation, camera) = (self.simulation(), self.camera(context));
        if self.game.state().next_breed.big_size().is_none() {
            canvas.placed(context.page().transform(), Stamp::warm);
        }
        let Some((stamp, glass)) = &self.stamp.0 else { return };
        let (page, close_up) = (context.page(), canvas.transform());
        let from_screen = |point: Vec2| page.locate(close_up.transform_point2(point));
        let on_page = |point: DVec2| from_screen(camera.to_screen(point));
        let room = context.free_area().grown(-MARGIN);
        let (size, plate) = stamp.measure(canvas, context.text_scale(), room.size().x);
        let essentials = self.essentials(context);
        let essentials = essentials.iter().map(|part| Rect::enclosing(part.corners().map(from_screen)));
        let taken = Vec::from_iter(essentials.chain([button]));
        let stage = simulation.stage();
        let base = simulation.displacement_of(*glass, simulation.tick_at(1.0)).apply(stage.nth_glass(*glass).base());
        let rect = place(plate, on_page(base - DVec2::Y * STEM), on_page(stage.field.min).y, room, &taken);

        let fliers = simulation.cats_in_play().filter(|cat| cat.state == CatState::Flying && !cat.in_glass);
        let mut behind = fliers.map(|cat| cat.position).chain(self.trail.arc.iter().copied());
        let opacity = if behind.any(|point| rect.contains(on_page(point))) { SEE_THROUGH } else { 1.0 };
        canvas.posed(close_up.inverse(), |canvas| {
            canvas.placed(page.transform(), |canvas| {
                canvas.faded(opacity, |canvas| stamp.draw(canvas, rect, size, context.reduced_motion()));
            });
        });
    }
}

/// As near under the glass's `foot` as it can be, without covering what is `taken`.
fn place(size: Vec2, foot: Vec2, counter: f32, room: Rect, taken: &[Rect]) -> Rect {
    let half = size / 2.0;
    let room = Rect { max: room.max.with_y(room.max.y.min(counter + COUNTER_TOP)), ..room };
    let wanted = foot.with_y((foot.y + MARGIN + half.y).min(room.max.y - half.y));
    let reach = half + MARGIN / 2.0;
    let steps_aside = |part: &Rect| {
        [wanted.with_y(part.max.y + reach.y), wanted.with_x(part.min.x - reach.x), wanted.with_x(part.max.x + reach.x)]
    };
    let centres = [wanted].into_iter().chain(taken.iter().flat_map(steps_aside));
    let places = centres.map(|centre| Rect::around(centre.min(room.max - half).max(room.min + half), size));
    let rank = |place: &Rect| {
        (
            taken.iter().filter(|&&part| place.intersection(part).is_some()).count(),
            place.centre().distance(wanted) as u32,
        )
    };
    places.min_by_key(rank).expect("the wanted place is among them")
}

/// Keeps the count of the tricks that one of the player's own cats has just earned.
pub(super) fn count_tricks(tricks: Tricks, context: &mut Context) {
    context.saves.update(|progress| tricks.iter().for_each(|trick| progress.guest_book.count_trick(trick)));
}
