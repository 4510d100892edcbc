//! Home's buttons: a large one for the next order, and one for each other way to play.

use glam::Vec2;
use jiff::civil::Date;

use super::Message;
use crate::app::context::Context;
use crate::app::screens::progress::total_paws_in_words;
use crate::canvas::easing::jiggle;
use crate::canvas::{Canvas, Colour, Rect, Sprite, TextStyle};
use crate::formats::progress::Standing;
use crate::formats::stage::BuiltIn;
use crate::game::{Regular, Stage};
use crate::ui::style::{RED, icon, plate};
use crate::ui::{Backdrop, Element, column, grid, picture, row, scroll, text};
use crate::view::home::{BIG_PARFAIT_EMBLEM, MENU_EMBLEM, draw_emblem, draw_records};
use crate::view::kitchen;
use crate::view::today::stamp_card;

const NEXT_HEIGHT: f32 = 68.0;
const TILE_HEIGHT: f32 = 88.0;
const EMBLEM: Vec2 = Vec2::new(62.0, 52.0);
const GAP: f32 = 16.0;
const MARGIN: f32 = 14.0;
/// In seconds, from one ring to the next.
const BECKON: f32 = 1.4;
const RING_RADIUS: f32 = 36.0;

/// About what they need. If they get less, they scroll.
pub(super) fn height(context: &Context) -> f32 {
    let next = NEXT_HEIGHT * (0.3 + 0.7 * context.text_scale());
    let tiles = if is_stacked(context) { 4.0 * (EMBLEM.y + 12.0 + GAP) - GAP } else { tile_height(context) };
    next + GAP + tiles + 2.0 * MARGIN
}

/// Beside the toy on the smallest phone, a tile's name may need two lines.
fn tile_height(context: &Context) -> f32 {
    if context.page().is_sideways() && context.page().size.x < 600.0 { TILE_HEIGHT + 12.0 } else { TILE_HEIGHT }
}

fn is_stacked(context: &Context) -> bool {
    context.has_large_text()
}

/// `beckoning` is the seconds for which the large one has been calling for a tap.
pub(super) fn all<'a>(
    next: Option<&'a (&BuiltIn, Stage)>,
    beckoning: Option<f32>,
    context: &'a Context,
) -> Element<'a, Message> {
    let words = context.words();
    let progress = context.saves.progress();
    let (best, has_run) = (progress.best_big_parfait_score, progress.run().is_some());
    let records =
        has_run.then(|| words.pause.resume.clone()).into_iter().chain((best > 0).then(|| words.best.with(best)));
    let records = Vec::from_iter(records).join(&words.spoken.separator);
    let big_parfait = picture(move |canvas, rect| {
        draw_emblem(canvas, BIG_PARFAIT_EMBLEM, rect);
        draw_records(canvas, rect, best, progress.has_reached_summit, has_run);
    });
    let todays_paws = progress.stamps.paws(context.today);
    let date = Date::from(context.today).day();
    let leaf = picture(move |canvas, rect| stamp_card::draw_emblem(canvas, rect, date, todays_paws.served));
    let drawn = |emblem: Sprite| picture(move |canvas, rect| draw_emblem(canvas, emblem, rect));
    let tile = |emblem, name, message| tile(emblem, name, context).sends(message);
    let tiles = [
        tile(drawn(MENU_EMBLEM), &words.pause.menu, Message::Menu).valued(total_paws_in_words(context)),
        tile(leaf, &words.today.name, Message::Today).valued(words.date_of(context.today)),
        tile(big_parfait, &words.big_parfait.title, Message::BigParfait).valued(records),
        tile(drawn(kitchen::EMBLEM), &words.kitchen.title, Message::Kitchen),
    ];
    let tiles = grid(if is_stacked(context) { 1 } else { tiles.len() }, Vec2::new(7.0, GAP), tiles);
    scroll(column(GAP, [beckon(next_button(next, context), beckoning, context), tiles]).padded(MARGIN, MARGIN))
}

/// The book itself is scenery. Its name may be on a tag, with a dot while anyone in it is new.
pub(super) fn guest_book<'a>(has_tag: bool, context: &'a Context) -> Element<'a, Message> {
    let (words, book) = (&context.words().regulars, &context.saves.progress().guest_book);
    let has_news = book.regulars_who_are(Standing::New).next().is_some();
    let tag = picture(move |canvas, rect| {
        if has_tag {
            let size = 12.0 * context.text_scale().min(1.3);
            let tag = Vec2::new(canvas.text_width(&words.book, size) + 14.0, size + 8.0);
            let tag = Rect::around(Vec2::new(rect.centre().x, rect.max.y - 14.0), tag);
            plate(canvas, tag, 7.0, Colour::GOLD);
            canvas.text(&words.book, tag.centre(), TextStyle::sized(size));
            if has_news {
                plate(canvas, Rect::around(tag.max.with_y(tag.min.y), Vec2::splat(11.0)), 5.5, Colour::CHERRY);
            }
        }
    });
    let value =
        if has_news { words.new.clone() } else { words.count.out_of(book.residents().count(), Regular::ALL.len()) };
    tag.on(Backdrop::Flat).labelled(&words.book).valued(value).sends(Message::GuestBook)
}

/// A golden ring spreads from the button, which gives a little shake each time. With reduced motion the ring stays.
fn beckon<'a>(button: Element<'a, Message>, age: Option<f32>, context: &Context) -> Element<'a, Message> {
    let Some(age) = age else { return button };
    let (since, spread) = if context.reduced_motion() { (0.0, 0.3) } else { (age % BECKON, age % BECKON / BECKON) };
    let ring = move |canvas: &mut Canvas, rect: Rect| {
        let ring = Rect { max: rect.max + Vec2::Y * 5.0, ..rect }.grown(3.0 + 9.0 * spread);
        canvas.rounded_rect(ring, (ring.size().y / 2.0).min(RING_RADIUS), Colour::GOLD.faded(1.0 - spread * spread));
    };
    column(0.0, [button]).over(ring).posed(0.025 * jiggle(since), 1.0)
}

/// With every paw earned, it leads to free play.
fn next_button<'a>(next: Option<&'a (&BuiltIn, Stage)>, context: &'a Context) -> Element<'a, Message> {
    let words = context.words();
    let name = next
        .map_or_else(|| words.free_play.clone(), |(built_in, stage)| words.title_of(stage, Some(built_in.number())));
    let white = |size| TextStyle::sized(size).coloured(Colour::WHITE);
    let emblem = picture(|canvas, rect| {
        canvas.circle(rect.centre(), 24.0, Colour::COCOA);
        canvas.circle(rect.centre(), 21.5, Colour::CREAM);
        canvas.sprite(icon("free-play"), rect.centre());
    });
    let arrow = picture(|canvas, rect| canvas.sprite(icon("play"), rect.centre()));
    let title = if context.saves.progress().is_new() { &words.home.first_order } else { &words.served.next };
    let lines = column(0.0, [text(title, white(24.0)), text(&name, white(14.0))]);
    let parts = row(2.0, [emblem.width(48.0), lines, arrow.width(48.0)]).padded(11.0, 6.0).height(NEXT_HEIGHT);
    parts.on(Backdrop::Raised(RED)).labelled(title).valued(name).sends(Message::Next).first_focus(true)
}

fn tile<'a>(emblem: Element<'a, Message>, name: &str, context: &Context) -> Element<'a, Message> {
    let is_narrow = context.page().size.x < 360.0 || context.page().is_sideways();
    let size = if is_narrow && !is_stacked(context) { 12.0 } else { 13.0 };
    let parts = [emblem.width(EMBLEM.x).height(EMBLEM.y), text(name, TextStyle::sized(size))];
    let tile = if is_stacked(context) {
        row(2.0, parts).padded(12.0, 6.0)
    } else {
        column(3.0, parts).padded(2.0, 7.0).height(tile_height(context))
    };
    tile.on(Backdrop::Raised(Colour::PAPER)).labelled(name)
}
