//! The display case's furniture: its awning, walls, ledges, plaques and tickets.

use glam::{Vec2, vec2};

use super::{DARK_GOLD, LINE, PINE, art, wall_colours};
use crate::canvas::easing::pose;
use crate::canvas::{Canvas, Colour, Rect, TextStyle};
use crate::game::{Course, Paws};
use crate::ui::style::{MOCHA, RED, icon};
use crate::view::cafe::{Coat, Figure, Mood};
use crate::view::hud;

/// From the top of a row of glasses down to the front of their ledge.
pub(crate) const GLASS_HEIGHT: f32 = 104.0;
const WALNUT: Colour = Colour::hex(0x8F5636);
const AWNING: [Colour; 2] = [Colour::hex(0x4DB87E), Colour::PAPER];
const AWNING_STRIPE: f32 = 44.0;
const WALL_STRIPE: f32 = 18.0;
const LEDGE_TOP: f32 = 10.0;

/// What stands on the last shelf, for each thing that is not an order.
#[derive(Clone, Copy)]
pub(crate) enum Emblem {
    FreePlay,
    Laser,
    Trophy { is_crowned: bool },
}

/// The wood of the whole `screen`, under an awning that hangs down to `hem`.
pub(crate) fn draw_shop_front(canvas: &mut Canvas, screen: Rect, hem: f32) {
    canvas.set_background(WALNUT);
    let each_side = ((screen.size().x / AWNING_STRIPE / 2.0).ceil() as i16).min(40);
    let drop = hem - AWNING_STRIPE / 2.0;
    for stripe in -each_side..=each_side {
        let x = f32::from(stripe) * AWNING_STRIPE;
        canvas.rect(Rect::new(x - 1.0, hem, 2.0, screen.max.y - hem), Colour::COCOA.faded(0.12));
        canvas.circle(vec2(x, drop), AWNING_STRIPE / 2.0 + LINE, Colour::COCOA);
    }
    for stripe in -each_side..=each_side {
        let x = f32::from(stripe) * AWNING_STRIPE;
        let colour = AWNING[usize::from(stripe.unsigned_abs() % 2)];
        canvas.circle(vec2(x, drop), AWNING_STRIPE / 2.0, colour);
        canvas.rect(
            Rect { min: vec2(x - AWNING_STRIPE / 2.0, screen.min.y), max: vec2(x + AWNING_STRIPE / 2.0, drop) },
            colour,
        );
    }
}

/// The frame that the shelves scroll in.
pub(crate) fn draw_frame(canvas: &mut Canvas, window: Rect) {
    canvas.outline(window.grown(3.0).corners(), 6.0, Colour::WOOD);
    canvas.outline(window.grown(6.0).corners(), 2.0, Colour::COCOA);
    canvas.outline(window.grown(1.0).corners(), LINE, Colour::COCOA);
}

/// The lit wall behind a shelf. The last one has no course.
pub(crate) fn draw_wall(canvas: &mut Canvas, rect: Rect, course: Option<Course>) {
    let [stripe, ground] = course.map_or([0xE3D7F3, 0xEDE4F8].map(Colour::hex), wall_colours);
    canvas.rect(rect, ground);
    for place in 0..(rect.size().x / WALL_STRIPE / 2.0) as u16 {
        let left = rect.min.x + (0.6 + 2.0 * f32::from(place)) * WALL_STRIPE;
        canvas.rect(Rect::new(left, rect.min.y, WALL_STRIPE, rect.size().y), stripe);
    }
    canvas.rect(rect.band(rect.min.y, rect.min.y + 8.0), Colour::COCOA.faded(0.1));
    for share in [0.11, 0.89] {
        let lamp = rect.min + Vec2::X * share * rect.size().x;
        let light = [vec2(-9.0, 0.0), vec2(9.0, 0.0), vec2(32.0, 136.0), vec2(-32.0, 136.0)];
        canvas.fill(light.map(|corner| lamp + corner), Colour::WHITE.faded(0.28));
        canvas.sprite(art("lamp"), lamp);
    }
}

/// What a `row` of glasses stands on. Its front, which bears their tickets, takes all that is below them.
pub(crate) fn draw_ledge(canvas: &mut Canvas, row: Rect) {
    let edge = row.min.y + GLASS_HEIGHT;
    canvas.rect(row.band(edge - LEDGE_TOP, edge), PINE);
    canvas.rect(row.band(edge, row.max.y), Colour::WOOD);
    for y in [edge - LEDGE_TOP, edge, row.max.y - 1.0] {
        canvas.rect(row.band(y - 1.0, y + 1.0), Colour::COCOA);
    }
}

/// The plate that a shelf's name is written on. A perfect course's is gold.
pub(crate) fn draw_plaque(canvas: &mut Canvas, rect: Rect, is_gold: bool) {
    draw_label(canvas, rect, if is_gold { Colour::GOLD } else { Colour::PAPER }, Colour::COCOA);
    if !is_gold {
        return;
    }
    canvas.outline(canvas.rounded_path(rect.grown(-4.0), 3.0), 1.4, DARK_GOLD);
    for side in [-1.0, 1.0] {
        let end = rect.centre() + Vec2::X * side * rect.size().x / 2.0;
        canvas.sprite(art("paw-engraved"), end - Vec2::X * side * 15.0);
        canvas.posed_sprite(icon("sparkle"), pose(end + vec2(11.0, -5.0) * side, 0.0, 0.75), DARK_GOLD);
    }
}

pub(crate) fn draw_label(canvas: &mut Canvas, rect: Rect, paper: Colour, edge: Colour) {
    canvas.rounded_rect(rect.grown(1.0), 7.0, edge);
    canvas.rounded_rect(rect.grown(-1.0), 5.0, paper);
}

/// Where the glass of a `slot` stands.
pub(crate) fn glass_room(slot: Rect) -> Rect {
    let size = vec2((slot.size().x - 3.0).min(84.0).round(), GLASS_HEIGHT - 5.0);
    Rect::new(slot.centre().x - size.x / 2.0, slot.min.y + 2.0, size.x, size.y)
}

/// What a glass stands on, in a pool of light if it `is_next`.
pub(crate) fn draw_setting(canvas: &mut Canvas, room: Rect, is_next: bool) {
    let foot = room.centre().with_y(room.max.y - 2.0);
    if is_next {
        canvas.sprite(art("glow"), foot - Vec2::Y * 42.0);
        canvas.posed_sprite(icon("sparkle"), pose(foot + vec2(24.0, -76.0), 0.0, 0.8), DARK_GOLD);
        canvas.posed_sprite(icon("sparkle"), pose(foot + vec2(-25.0, -20.0), 0.0, 0.55), DARK_GOLD);
    }
    canvas.sprite(art("doily"), foot);
}

/// The ticket under an order's glass.
pub(crate) struct Ticket<'a> {
    pub number: usize,
    pub paws: Paws,
    /// The word that marks it as the next order, if it is.
    pub next: Option<&'a str>,
    pub text_scale: f32,
}

impl Ticket<'_> {
    pub fn slot_height(text_scale: f32) -> f32 {
        GLASS_HEIGHT + 13.0 + 31.0 * text_scale
    }

    pub fn draw(&self, canvas: &mut Canvas, slot: Rect) {
        let scale = self.text_scale;
        let size = vec2((slot.size().x - 7.0).min(58.0 * scale), 3.0 + 31.0 * scale);
        let rect = Rect::new(slot.centre().x - size.x / 2.0, slot.min.y + GLASS_HEIGHT + 4.5, size.x, size.y);
        let (paper, ink) = match (self.next, self.paws.served) {
            (Some(_), _) => (RED, Colour::WHITE),
            (None, true) => (Colour::PAPER, Colour::COCOA),
            (None, false) => (Colour::CREAM, MOCHA),
        };
        draw_label(canvas, rect, paper, Colour::COCOA);
        let [upper, lower] = [-7.0, 8.0].map(|y| rect.centre() + Vec2::Y * y * scale);
        canvas.text(&self.number.to_string(), upper, TextStyle::sized(14.0 * scale).coloured(ink));
        if let Some(next) = self.next.filter(|_| !self.paws.served) {
            return canvas.text(next, lower, TextStyle::sized(12.0 * scale).coloured(ink));
        }
        let pitch = (size.x - 6.0) / 3.0;
        for (place, is_earned) in (-1_i8..).zip(self.paws.each()) {
            hud::paw(canvas, is_earned, lower + Vec2::X * pitch * f32::from(place), pitch / 29.0, 0.0);
        }
    }
}

/// It stands with its foot at the origin.
pub(crate) fn draw_emblem(canvas: &mut Canvas, emblem: Emblem) {
    match emblem {
        Emblem::FreePlay => {
            canvas.sprite(art("soda"), vec2(16.0, 0.0));
            for paw in [vec2(-42.0, -14.0), vec2(-39.0, -31.0), vec2(-33.0, -47.0)] {
                canvas.posed_sprite(icon("print"), pose(paw, 0.3, 0.8), MOCHA.faded(0.4));
            }
            let cat = Figure { tilt: 0.5, ..Figure::new(Coat::Ginger, Mood::Flying, 0.0) };
            cat.draw(canvas, vec2(-9.0, -76.0), 15.0);
        }
        Emblem::Laser => {
            let cat = Figure { gaze: vec2(0.2, -0.9), facing: -1.0, ..Figure::new(Coat::Tuxedo, Mood::Waiting, 0.0) };
            cat.draw(canvas, vec2(16.0, -17.0), 15.0);
            canvas.sprite(art("pointer"), vec2(4.0, 0.0));
        }
        Emblem::Trophy { is_crowned } => {
            canvas.sprite(art("glow"), vec2(0.0, -46.0));
            canvas.sprite(art("trophy"), Vec2::ZERO);
            if is_crowned {
                canvas.posed_sprite(art("crown"), pose(vec2(0.0, -68.0), 0.0, 0.8), Colour::WHITE);
            }
        }
    }
}
