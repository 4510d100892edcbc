//! Moves progress between one copy of the game and another, as a code.

use super::send;
use crate::app::context::Context;
use crate::app::request::{Contents, Sent};
use crate::formats::progress::{Gains, Progress, Settings};
use crate::formats::progress_code;

pub(in crate::app) fn share(context: &mut Context) {
    let progress = context.saves.progress();
    if progress.is_new() {
        return context.tell(&context.words().moving.nothing_to_send);
    }
    send(progress_code::write(progress), None, Sent { contents: Contents::Progress, left_out: None }, context);
}

/// Adds what was `carried` to ours, saves, and tells the player what came.
pub(in crate::app) fn take(carried: &[Progress], context: &mut Context) {
    let before = context.saves.progress().clone();
    context.saves.update(|progress| {
        for other in carried {
            progress.absorb(&other.portable());
            // Each setting that was changed here is kept.
            progress.settings = other.settings.clone().with_changes(&Settings::default(), &progress.settings);
        }
    });
    let words = &context.words().moving;
    let Gains { paws, days, bests } = context.saves.progress().gains_since(&before);
    if paws + days + bests > 0 {
        context.tell(words.added.fill(&[("paws", &paws), ("days", &days), ("bests", &bests)]));
    } else {
        context.tell(&words.nothing_new);
    }
}
