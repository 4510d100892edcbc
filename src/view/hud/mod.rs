//! What is laid over a game: the order ticket, a tally, tips and aiming aids. It is drawn on a [`Page`].

pub(crate) mod aiming;
pub(crate) mod queue;

use glam::{Affine2, Vec2, vec2};

use crate::canvas::easing::pose;
use crate::canvas::{Canvas, Colour, Rect, Sprite, TextStyle};
use crate::ui::Page;
use crate::ui::style::{MOCHA, icon, plate};

const TOP: f32 = 10.0;
const MARGIN: f32 = 14.0;
const BUTTON: f32 = 44.0;
const TICKET: Vec2 = vec2(196.0, 64.0);
const TALLY: Vec2 = vec2(60.0, 58.0);
/// More cats than this are counted in figures.
const MOST_HEADS: usize = 9;
pub(crate) const TIP_HEIGHT: f32 = 36.0;

/// Where each part goes.
pub(crate) struct Places {
    pub pause: Rect,
    pub retry: Rect,
    pub ticket: Rect,
    pub tally: Rect,
    pub record: Rect,
    /// The height of a tip that comes from the top.
    pub news: f32,
}

impl Places {
    pub fn on(page: Page) -> Self {
        // The corners stay near the field on a wide screen. On a low one, the ticket would hide it, so it goes aside.
        let reach = page.size.x.min(if page.is_sideways() { 760.0 } else { 460.0 }) / 2.0 - MARGIN;
        let (ticket, tally_top) = if page.is_sideways() {
            (Rect::new(reach - TICKET.x, TOP, TICKET.x, TICKET.y), TOP + TICKET.y + 14.0)
        } else {
            let width = TICKET.x.min(2.0 * (reach - TALLY.x - 8.0));
            (Rect::new(-width / 2.0, TOP, width, TICKET.y), TOP + 2.0)
        };
        Self {
            pause: Rect::new(-reach, TOP + 4.0, BUTTON, BUTTON),
            retry: Rect::new(-reach, TOP + 62.0, BUTTON, BUTTON),
            ticket,
            tally: Rect::new(reach - TALLY.x, tally_top, TALLY.x, TALLY.y),
            record: Rect::new(
                ticket.centre().x - 98.0,
                ticket.max.y + 12.0,
                if page.is_sideways() { 130.0 } else { 196.0 },
                24.0,
            ),
            news: if page.is_sideways() { 40.0 } else { 144.0 },
        }
    }
}

/// Rasterises the icons that appear in the middle of a round.
pub(crate) fn warm(canvas: &mut Canvas) {
    for id in ["retry", "arrow", "clock", "print", "dot", "ghost-paw", "cat-waiting", "cat-refused"] {
        canvas.warm(icon(id));
    }
}

/// The order: its name, and a head for each cat. `pop` scales the newest one.
pub(crate) fn ticket(canvas: &mut Canvas, rect: Rect, name: &str, landed: usize, order: usize, pop: f32) {
    canvas.placed(Affine2::from_angle_translation(-0.035, rect.centre()), |canvas| {
        let paper = Rect::around(Vec2::ZERO, rect.size());
        let room = rect.size().x - 16.0;
        canvas.rounded_rect(paper.moved(vec2(0.0, 6.0)), 10.0, Colour::COCOA.faded(0.15));
        plate(canvas, paper, 10.0, Colour::PAPER);
        let size = (room / canvas.text_width(name, 1.0) - 0.01).clamp(12.0, 15.0);
        canvas.text(name, vec2(0.0, -16.0), TextStyle::sized(size).within(room));
        if order > MOST_HEADS {
            return canvas.text(&format!("{landed} / {order}"), vec2(0.0, 12.0), TextStyle::sized(22.0));
        }
        let pitch = (room / order as f32).min(33.0);
        for place in 0..order {
            let at = vec2((place as f32 - (order - 1) as f32 / 2.0) * pitch, 13.0);
            canvas.placed(pose(at, 0.0, (pitch / 29.0).min(1.0)), |canvas| {
                let head = icon(if place < landed { "cat-landed" } else { "cat-wanted" });
                canvas.warm(icon("cat-landed"));
                canvas.posed_sprite(
                    head,
                    pose(Vec2::ZERO, 0.0, if place + 1 == landed { pop } else { 1.0 }),
                    Colour::WHITE,
                );
            });
        }
    });
}

/// A small line of text on a strip of paper.
pub(crate) fn tag(canvas: &mut Canvas, centre: Vec2, text: &str, ink: Colour) {
    let strip = Rect::around(centre, vec2(canvas.text_width(text, 13.0) + 24.0, 24.0));
    canvas.rounded_rect(strip, 12.0, Colour::PAPER);
    canvas.text(text, centre, TextStyle::sized(13.0).coloured(ink));
}

pub(crate) fn coaster(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded_rect(rect, 16.0, Colour::PAPER);
}

/// A number over a caption, on a coaster.
pub(crate) fn tally(canvas: &mut Canvas, rect: Rect, number: usize, caption: &str) {
    coaster(canvas, rect);
    let room = rect.size().x - 2.0;
    let size = if number < 1000 { 28.0 } else { 17.0 };
    canvas.text(&number.to_string(), rect.centre() - vec2(0.0, 9.0), TextStyle::sized(size).within(room));
    canvas.text(caption, rect.centre() + vec2(0.0, 16.0), TextStyle::sized(12.5).coloured(MOCHA).within(room));
}

/// One line in a pill in the middle of `room`, after an icon turned clockwise by an angle.
pub(crate) fn tip(canvas: &mut Canvas, room: Rect, text: &str, icon: Option<(Sprite, f32)>) {
    let centre = room.centre();
    let icon_width = if icon.is_some() { 26.0 } else { 0.0 };
    let ems = canvas.text_width(text, 1.0);
    let size = ((room.size().x - icon_width - 36.0) / ems).min(17.0);
    let pill = Rect::around(centre, vec2(ems * size + icon_width + 36.0, TIP_HEIGHT));
    plate(canvas, pill, TIP_HEIGHT / 2.0, Colour::PAPER);
    canvas.text(text, centre + vec2(icon_width / 2.0, 0.0), TextStyle::sized(size));
    if let Some((sprite, angle)) = icon {
        canvas.posed_sprite(sprite, pose(vec2(pill.min.x + 25.0, centre.y), angle, 1.0), Colour::WHITE);
    }
}

/// An award, filled if it is earned. It is 25 units wide at a `size` of 1.
pub(crate) fn paw(canvas: &mut Canvas, earned: bool, at: Vec2, size: f32, angle: f32) {
    canvas.placed(pose(at, angle, size), |canvas| {
        canvas.sprite(icon(if earned { "paw-earned" } else { "paw-wanted" }), Vec2::ZERO);
    });
}
