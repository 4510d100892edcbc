//! Paws, as screens say and show them.

use glam::Vec2;

use crate::app::context::Context;
use crate::canvas::Canvas;
use crate::game::Paws;
use crate::view::hud;

pub(super) fn in_words(paws: Paws, context: &Context) -> String {
    context.words().menu.paws.out_of(paws.count(), Paws::ALL.count())
}

/// Those of the whole menu.
pub(super) fn total_in_words(context: &Context) -> String {
    let (earned, most) = context.saves.progress().total_paws();
    context.words().menu.paws.out_of(earned, most)
}

/// All three in a row, each drawn at `scale`.
pub(super) fn draw(canvas: &mut Canvas, paws: Paws, centre: Vec2, spacing: f32, scale: f32) {
    for (is_earned, side) in paws.each().into_iter().zip([-1.0, 0.0, 1.0]) {
        hud::paw(canvas, is_earned, centre + Vec2::X * spacing * side, scale, 0.2 * side);
    }
}
