//! Sending and pasting. Call these from a screen's `update`: a browser allows them only in answer to a tap.

pub(super) mod progress;

use super::context::Context;
use super::request::{Parcel, Request, Sent};
use crate::canvas::Rect;
use crate::formats::code;
use crate::game::{Recording, Stage};

/// Sends only a link.
pub(super) fn share_stage(stage: &Stage, round: Option<&Recording>, context: &mut Context) {
    if let Some(link) = link_to(stage, round, context) {
        send(link.clone(), None, Sent::Link(link), context);
    }
}

/// `words` go before the link. A stage's name must stay out of them, since it could pass for another link.
pub(super) fn share_round(stage: &Stage, round: &Recording, words: String, png: Vec<u8>, context: &mut Context) {
    match link_to(stage, Some(round), context) {
        Some(link) => send(format!("{words}\n{link}"), Some(png), Sent::Link(link), context),
        None => share_photo(words, png, context),
    }
}

/// `words` are followed by the game's site, if it has one.
pub(super) fn share_photo(words: String, png: Vec<u8>, context: &mut Context) {
    let lines: Vec<String> = [words].into_iter().chain(context.system.site.clone()).collect();
    send(lines.join("\n"), Some(png), Sent::Words, context);
}

/// What is pasted is opened over whatever screen is showing.
pub(super) fn paste(context: &mut Context) {
    context.requests.push(Request::Paste);
}

/// The player is told if there can be none.
fn link_to(stage: &Stage, round: Option<&Recording>, context: &mut Context) -> Option<String> {
    let code = context.prepared_code.finish(stage, round);
    let code = code.inspect_err(|_| context.tell(&context.words().sharing.too_large)).ok()?;
    Some(code::link(context.system.site.as_deref(), &code))
}

fn send(text: String, png: Option<Vec<u8>>, sent: Sent, context: &mut Context) {
    context.sent = sent;
    // The screen's host knows which control was pressed, and fills in the anchor.
    context.requests.push(Request::Share(Parcel { text, png, anchor: Rect::default() }));
}
