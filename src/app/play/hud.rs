//! The elements that every game lays over itself.

use glam::{Affine2, Vec2, vec2};

use crate::app::context::Context;
use crate::canvas::easing::pose;
use crate::canvas::{Colour, Rect, Sprite};
use crate::ui::style::RED;
use crate::ui::{Element, Role, icon_button, layers, notice_sheet, picture};
use crate::view::hud::{self, Places, TIP_HEIGHT, Ticket};
use crate::view::words::Phrase;

/// At the usual size of text, no tip is wider than this.
const WIDEST_TIP: f32 = 448.0;
/// From the counter's top down to the middle of its front.
const TIP_DROP: f32 = 70.0;

pub(in crate::app) fn places(context: &Context) -> Places {
    let places = Places::for_text(context.page(), context.text_scale());
    if context.settings().left_handed { places.left_handed() } else { places }
}

pub(in crate::app) fn pause_button<'a, M>(context: &Context, message: M) -> Element<'a, M> {
    icon_button("pause", 44.0, &context.words().spoken.pause, message).pinned(places(context).pause)
}

/// Give it a value that says in words what its marks show.
pub(in crate::app) fn ticket<'a, M>(context: &Context, ticket: Ticket) -> Element<'a, M> {
    let label = ticket.title.clone();
    let ticket = picture(move |canvas, rect| {
        hud::warm(canvas);
        ticket.draw(canvas, rect);
    });
    ticket.pinned(places(context).ticket).labelled(label).role(Role::Heading)
}

pub(in crate::app) fn tally<'a, M>(context: &Context, number: usize, caption: String) -> Element<'a, M> {
    let label = caption.clone();
    let tally = picture(move |canvas, rect| hud::tally(canvas, rect, number, &caption));
    tally.pinned(places(context).tally).labelled(label).valued(number.to_string())
}

/// A notice over a game, where it covers no control and nothing that the player aims at.
pub(in crate::app) fn notice<'a, M>(context: &Context, words: &str, dismiss: M) -> Element<'a, M> {
    let room = places(context).notice().moved(Vec2::Y * context.free_area().min.y);
    layers([notice_sheet(words, dismiss).anchored(0.5, 0.0)]).pinned(room)
}

/// The score to beat, if there is one.
pub(in crate::app) fn record<'a, M>(context: &Context, figure: u32, to_beat: u32) -> Option<Element<'a, M>> {
    let words = context.words();
    worded_record(context, figure, to_beat, &words.best, &words.new_best)
}

/// The same for any figure, which is told as `best` until it is `beaten`.
pub(in crate::app) fn worded_record<'a, M>(
    context: &Context,
    figure: u32,
    to_beat: u32,
    best: &Phrase,
    beaten: &str,
) -> Option<Element<'a, M>> {
    let (text, ink) = match to_beat {
        0 => return None,
        _ if figure > to_beat => (beaten.to_owned(), RED),
        _ => (best.with(to_beat), Colour::COCOA),
    };
    Some(tag(context, text, ink))
}

/// A figure to beat that never changes, in a record's place.
pub(in crate::app) fn target<'a, M>(context: &Context, text: String) -> Element<'a, M> {
    tag(context, text, Colour::COCOA)
}

fn tag<'a, M>(context: &Context, text: String, ink: Colour) -> Element<'a, M> {
    let label = text.clone();
    let tag = picture(move |canvas, rect| hud::tag(canvas, rect.centre(), &text, ink));
    tag.pinned(places(context).record).labelled(label)
}

/// A few words at height `y` in the middle of the page, scaled by `pop`. `icon` comes with the angle to turn it by.
/// Larger text grows downward, as far as the page's foot.
pub(in crate::app) fn tip<'a, M>(
    context: &Context,
    y: f32,
    text: String,
    icon: Option<(Sprite, f32)>,
    pop: f32,
) -> Element<'a, M> {
    tip_below(context, y - TIP_HEIGHT / 2.0, y, text, icon, pop)
}

/// A tip on the counter's front, under all of `essentials`. A sideways page has no room there, so it goes to one side.
pub(in crate::app) fn tip_clear_of<'a, M>(
    context: &Context,
    counter: f32,
    essentials: &[Rect],
    text: String,
    icon: Option<(Sprite, f32)>,
    pop: f32,
) -> Element<'a, M> {
    let page = context.page();
    if page.is_sideways() {
        let room = places(context).beside_field();
        return pill(room, popping(room.centre(), pop, context), text, icon, context.text_scale());
    }
    let lowest = essentials.iter().map(|part| part.max.y).fold(counter, f32::max);
    let [counter, lowest] = [counter, lowest].map(|y| page.locate(vec2(0.0, y)).y);
    tip_below(context, lowest + 6.0, counter + TIP_DROP, text, icon, pop)
}

/// As [`tip`], but larger text may also grow upward, as far as `top`.
fn tip_below<'a, M>(
    context: &Context,
    top: f32,
    y: f32,
    text: String,
    icon: Option<(Sprite, f32)>,
    pop: f32,
) -> Element<'a, M> {
    let page = context.page();
    // A sideways page has no height to spare.
    let margin = if page.is_sideways() { 6.0 } else { 12.0 };
    // While saves fail, the sign that says so takes the foot of the page.
    let sign = 8.0 + 16.0 * context.text_scale();
    let foot = page.size.y - if context.saves.disk().is_failing() { sign } else { margin };
    let height = (TIP_HEIGHT * context.text_scale()).min(foot - top).max(TIP_HEIGHT);
    let top = (y - height / 2.0).min(foot - height).max(top).min(page.size.y - 1.0 - height);
    let width = (WIDEST_TIP * context.text_scale()).min(page.size.x - 12.0);
    let room = places(context).beside(Rect::new(-width / 2.0, top, width, height));
    pill(room, popping(vec2(0.0, y), pop, context), text, icon, height / TIP_HEIGHT)
}

fn popping(middle: Vec2, pop: f32, context: &Context) -> Affine2 {
    pose(middle, 0.0, if context.reduced_motion() { 1.0 } else { pop })
}

/// A few words in the middle of `room`, and larger if it is tall.
pub(in crate::app) fn tip_in<'a, M>(room: Rect, text: String) -> Element<'a, M> {
    pill(room, Affine2::from_translation(room.centre()), text, None, (room.size().y / TIP_HEIGHT).max(1.0))
}

/// A tip that is as near to `place` as `room` allows.
fn pill<'a, M>(
    room: Rect,
    place: Affine2,
    text: String,
    icon: Option<(Sprite, f32)>,
    text_scale: f32,
) -> Element<'a, M> {
    let label = text.clone();
    let tip = picture(move |canvas, rect| {
        canvas.posed(place, |canvas| hud::scaled_tip(canvas, rect.moved(-place.translation), &text, icon, text_scale))
    });
    tip.pinned(room).labelled(label)
}
