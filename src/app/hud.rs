//! The elements that every game lays over itself.

use glam::vec2;

use super::context::Context;
use crate::canvas::{Colour, Rect, Sprite};
use crate::ui::style::{RED, popped};
use crate::ui::{Element, Role, icon_button, picture};
use crate::view::hud::{self, Places, TIP_HEIGHT};

pub(super) fn places(context: &Context) -> Places {
    Places::on(context.page())
}

pub(super) fn pause_button<'a, M>(context: &Context, message: M) -> Element<'a, M> {
    icon_button("pause", 44.0, &context.words().spoken.pause, message).pinned(places(context).pause)
}

/// Of `total` heads, `count` are filled, and `pop` scales the newest. Give it a value that says so in words.
pub(super) fn ticket<'a, M>(context: &Context, title: String, count: usize, total: usize, pop: f32) -> Element<'a, M> {
    let label = title.clone();
    let ticket = picture(move |canvas, rect| {
        hud::warm(canvas);
        hud::ticket(canvas, rect, &title, count, total, pop);
    });
    ticket.pinned(places(context).ticket).labelled(label).role(Role::Heading)
}

pub(super) fn tally<'a, M>(context: &Context, number: usize, caption: String) -> Element<'a, M> {
    let label = caption.clone();
    let tally = picture(move |canvas, rect| hud::tally(canvas, rect, number, &caption));
    tally.pinned(places(context).tally).labelled(label).valued(number.to_string())
}

/// The figure to beat, if there is one.
pub(super) fn record<'a, M>(context: &Context, figure: u32, to_beat: u32) -> Option<Element<'a, M>> {
    let words = context.words();
    let (text, ink) = match to_beat {
        0 => return None,
        _ if figure > to_beat => (words.new_best.clone(), RED),
        best => (words.best.with(best), Colour::COCOA),
    };
    let label = text.clone();
    let tag = picture(move |canvas, rect| hud::tag(canvas, rect.centre(), &text, ink));
    Some(tag.pinned(places(context).record).labelled(label))
}

/// One line, at height `y` in the middle of the page, scaled by `pop`. `icon` comes with the angle to turn it by.
pub(super) fn tip<'a, M>(
    context: &Context,
    y: f32,
    text: String,
    icon: Option<(Sprite, f32)>,
    pop: f32,
) -> Element<'a, M> {
    let label = text.clone();
    let room = Rect::around(vec2(0.0, y), vec2(context.page().size.x.min(460.0) - 12.0, TIP_HEIGHT));
    let size = if context.reduced_motion() { 1.0 } else { pop };
    let tip =
        picture(move |canvas, rect| popped(canvas, rect.centre(), size, |canvas| hud::tip(canvas, rect, &text, icon)));
    tip.pinned(room).labelled(label)
}
