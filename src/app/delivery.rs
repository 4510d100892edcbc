//! Tells the player what became of what they sent.

use super::Delivery;
use super::context::Context;
use super::request::{Contents, Sent};
use super::screens::LinkCard;
use super::stack::Stack;

pub(super) fn report(delivery: Delivery, stack: &mut Stack, context: &mut Context) {
    let words = context.words();
    let Sent { contents, left_out } = context.sent.clone();
    let has_keys = context.system.has_keys;
    let mut show = |card| {
        stack.interrupt(card, context);
        None
    };
    let outcome = match (delivery, contents) {
        (Delivery::Offered, _) => None,
        // A QR code is the way from a computer to a phone.
        (Delivery::Copied, Contents::Link(link)) if has_keys => show(LinkCard::copied(link)),
        (Delivery::Copied, Contents::Link(_) | Contents::Photo) => Some(&words.sharing.copied),
        (Delivery::Copied, Contents::Progress) => Some(&words.moving.copied),
        (Delivery::Refused, Contents::Link(link)) => show(LinkCard::refused(link)),
        (Delivery::Refused, Contents::Progress | Contents::Photo) => Some(&words.sharing.refused),
    };
    let sentences: Vec<&str> = outcome.map(String::as_str).into_iter().chain(left_out).collect();
    if !sentences.is_empty() {
        context.tell(sentences.join(" "));
    }
}
