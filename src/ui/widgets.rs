//! The usual controls, made of plain elements.

use glam::{Vec2, vec2};

use super::element::{Action, Reach};
use super::style::{BISCUIT, LARGE_TEXT, RED, icon, plate};
use super::{Backdrop, Element, Role, Steps, blank, column, picture, row, text};
use crate::canvas::{Align, Canvas, Colour, Rect, Sprite, TextStyle};

const BUTTON_HEIGHT: f32 = 50.0;
const SETTING_HEIGHT: f32 = 48.0;
const TOGGLE: Vec2 = vec2(56.0, 32.0);

/// Centred, with a margin, and no wider than `width`.
pub(crate) fn card<M>(width: f32, content: Element<'_, M>) -> Element<'_, M> {
    column(0.0, [column(0.0, [content]).padded(8.0, 10.0).width(width).on(Backdrop::Card)]).padded(10.0, 12.0)
}

pub(crate) fn heading<'a, M>(words: &str, size: f32) -> Element<'a, M> {
    text(words, TextStyle::sized(size)).role(Role::Heading)
}

pub(crate) fn button<'a, M>(label: &str, message: M) -> Element<'a, M> {
    raised(text(label, TextStyle::sized(18.0)), Colour::PAPER).sends(message)
}

/// The one that most players want.
pub(crate) fn primary_button<'a, M>(label: &str, message: M) -> Element<'a, M> {
    raised(text(label, TextStyle::sized(20.0).coloured(Colour::WHITE)), RED).sends(message).first_focus(true)
}

/// A large primary button with an arrow, which leads on to the next thing to play.
pub(crate) fn onward_button<'a, M>(label: &str, message: M) -> Element<'a, M> {
    let shine = picture(|canvas, rect| canvas.sprite(icon("shine"), rect.centre()));
    let arrow = picture(|canvas, rect| canvas.sprite(icon("play"), rect.centre()));
    let words = text(label, TextStyle::sized(23.0).coloured(Colour::WHITE));
    let parts = row(2.0, [shine.width(22.0).height(14.0).anchored(0.5, 0.0), words, arrow.width(22.0)]);
    raised(parts, RED).height(56.0).labelled(label).sends(message).first_focus(true)
}

fn raised<M>(label: Element<'_, M>, colour: Colour) -> Element<'_, M> {
    label.padded(14.0, 8.0).height(BUTTON_HEIGHT).on(Backdrop::Raised(colour))
}

/// Round, and `size` across.
pub(crate) fn icon_button<'a, M>(id: &'static str, size: f32, label: &str, message: M) -> Element<'a, M> {
    sprite_button(icon(id), size, label, message)
}

/// The same, with an icon from any sheet.
pub(crate) fn sprite_button<'a, M>(sprite: Sprite, size: f32, label: &str, message: M) -> Element<'a, M> {
    let face = picture(move |canvas, rect| canvas.sprite(sprite, rect.centre()));
    face.width(size).height(size).on(Backdrop::Raised(Colour::PAPER)).labelled(label).sends(message)
}

/// A round button with its name in white, for a dark ground. The name goes under it, or beside it in a list.
pub(crate) fn captioned_button<'a, M: Clone>(
    id: &'static str,
    label: &str,
    is_listed: bool,
    message: M,
) -> Element<'a, M> {
    let face = icon_button(id, BUTTON_HEIGHT, label, message.clone());
    let style = TextStyle::sized(13.5).coloured(Colour::PAPER);
    let parts = if is_listed {
        row(12.0, [face, text(label, style.aligned(Align::Left))]).padded(0.0, 4.0)
    } else {
        column(10.0, [face, text(label, style).padded(3.0, 0.0)]).anchored(0.5, 0.0)
    };
    parts.labelled(label).sends(message)
}

/// `value` says in words whether it is on.
pub(crate) fn switch<'a, M>(label: &str, on: bool, value: &str, message: M) -> Element<'a, M> {
    let toggle = picture(move |canvas, rect| draw_toggle(canvas, rect, on)).width(TOGGLE.x).height(TOGGLE.y);
    setting(row(10.0, [setting_name(label), toggle]), label, value, message).role(Role::Switch { on })
}

/// A setting that steps through its values. With large text, the value goes under the name.
pub(crate) fn choice<'a, M>(label: &str, value: &str, text_scale: f32, message: M) -> Element<'a, M> {
    let pill = text(value, TextStyle::sized(16.0)).padded(6.0, 5.5).width(100.0 * text_scale).on(Backdrop::Pill);
    let parts = [setting_name(label), pill.anchored(1.0, 0.5)];
    setting(if text_scale > LARGE_TEXT { column(4.0, parts) } else { row(10.0, parts) }, label, value, message)
}

/// A row among settings that leads to another card.
pub(crate) fn link<'a, M>(label: &str, message: M) -> Element<'a, M> {
    let arrow = picture(|canvas, rect| canvas.sprite(icon("onward"), rect.centre())).width(24.0).height(24.0);
    setting(row(10.0, [setting_name(label), arrow]), label, "", message)
}

fn setting_name<'a, M>(label: &str) -> Element<'a, M> {
    text(label, TextStyle::sized(18.0).aligned(Align::Left))
}

fn setting<'a, M>(parts: Element<'a, M>, label: &str, value: &str, message: M) -> Element<'a, M> {
    parts.padded(12.0, 6.0).height(SETTING_HEIGHT).on(Backdrop::Flat).labelled(label).valued(value).sends(message)
}

fn draw_toggle(canvas: &mut Canvas, track: Rect, on: bool) {
    let radius = TOGGLE.y / 2.0;
    let knob = vec2(if on { track.max.x - radius } else { track.min.x + radius }, track.centre().y);
    plate(canvas, track, radius, if on { Colour::MELON } else { BISCUIT });
    plate(canvas, Rect::around(knob, Vec2::splat(TOGGLE.y)), radius, Colour::PAPER);
    canvas.sprite(icon(if on { "on" } else { "off" }), knob);
}

/// A sheet of text. A tap sends `dismiss`.
pub(crate) fn notice_sheet<'a, M>(words: &str, dismiss: M) -> Element<'a, M> {
    let cross = picture(|canvas, rect| canvas.sprite(icon("off"), rect.centre())).width(12.0).height(18.0);
    let parts = [text(words, TextStyle::sized(14.0).aligned(Align::Left)), cross.anchored(0.5, 0.0)];
    row(8.0, parts).padded(14.0, 11.0).width(620.0).height(44.0).on(Backdrop::Notice).labelled(words).sends(dismiss)
}

/// An unseen button, to pin over a scene that a tap ends.
pub(crate) fn tap_anywhere<'a, M>(label: &str, message: M) -> Element<'a, M> {
    blank().labelled(label).sends(message)
}

/// Text that only a screen reader meets.
pub(crate) fn reader_text<'a, M>(words: impl Into<String>) -> Element<'a, M> {
    blank().labelled(words).with_meaning(|meaning| meaning.reach = Reach::Readers)
}

/// A button that only a screen reader meets.
pub(crate) fn reader_button<'a, M>(label: impl Into<String>, message: M) -> Element<'a, M> {
    reader_text(label).sends(message)
}

/// A button for keys and screen readers, over something that fingers work directly. Only its focus ring is seen.
pub(crate) fn unseen_button<'a, M>(label: impl Into<String>, message: M) -> Element<'a, M> {
    reader_button(label, message).on(Backdrop::Flat).with_meaning(|meaning| meaning.reach = Reach::Keys)
}

/// A slider that only a screen reader meets. `message` is given the number of steps that it is moved by.
pub(crate) fn slider<'a, M>(label: &str, value: String, steps: Steps, message: fn(i32) -> M) -> Element<'a, M> {
    let slider = reader_text(label).valued(value).role(Role::Slider(steps));
    slider.with_meaning(|meaning| meaning.action = Action::Adjust(message))
}

/// Where a screen reader lets touches through to the game.
pub(crate) fn play_area<'a, M>(label: &str) -> Element<'a, M> {
    reader_text(label).role(Role::PlayArea)
}
