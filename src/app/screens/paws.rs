//! Paws, as screens say them.

use crate::app::context::Context;
use crate::game::Paws;

pub(super) fn in_words(paws: Paws, context: &Context) -> String {
    context.words().menu.paws.out_of(paws.count(), Paws::ALL.count())
}

/// Those of the whole menu.
pub(super) fn total_in_words(context: &Context) -> String {
    let (earned, most) = context.saves.progress().total_paws();
    context.words().menu.paws.out_of(earned, most)
}
