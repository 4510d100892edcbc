//! Where each part of Home goes. Upright, the buttons are on the counter's front; sideways, beside the toy.

use glam::{DVec2, Vec2, dvec2, vec2};

use super::buttons;
use crate::app::context::Context;
use crate::canvas::Rect;
use crate::game::Stage;
use crate::game::home::Toy;
use crate::view::Camera;
use crate::view::home::LOGO;

// Lengths are in units of the page.

const WIDEST_BUTTONS: f32 = 420.0;
const WIDEST_LOGO: f32 = 300.0;
const LOWEST_LOGO: f32 = 12.0;
/// The share of the logo's height that its ribbon takes.
const RIBBON_SHARE: f32 = 0.22;
/// It does not grow with the text, or it would reach the regulars around it.
const PLAQUE: Vec2 = vec2(196.0, 27.0);
/// From the counter's far edge to its front, where the buttons start.
const COUNTER_TOP: f32 = 34.0;
/// The toy gets at least this share of what is above the counter, and the logo the rest.
const TOY_SHARE: f32 = 0.66;

/// Where the guest book stands, in the toy's field.
pub(super) const GUEST_BOOK: DVec2 = dvec2(-0.72, 0.0);

/// On the page.
pub(super) struct Places {
    pub logo: Rect,
    /// Over the logo's ribbon, for the news that regulars have come.
    pub plaque: Rect,
    pub settings: Rect,
    pub buttons: Rect,
    pub toy: Rect,
    /// On the counter, under the toy.
    pub tip: Rect,
    /// On the counter, with its name on the counter's top.
    pub guest_book: Rect,
    /// The book alone, for while tips or a trick's stamp have the place of its name.
    pub bare_guest_book: Rect,
    /// Parts of the toy, for keys and screen readers.
    pub cushion: Rect,
    pub mouth: Rect,
    pub pile: Rect,
    pub stem: Rect,
    /// In points: the height of the awning's stripes.
    pub hem: f32,
}

impl Places {
    pub fn of(context: &Context) -> Self {
        let page = context.page();
        let [logo, buttons, toy] = divide(context);
        let camera = fit(toy, context);
        let between = |a: DVec2, b: DVec2| {
            let [a, b] = [a, b].map(|corner| page.locate(camera.to_screen(corner)));
            Rect::around(a.midpoint(b), (a - b).abs().max(Vec2::splat(44.0)))
        };
        let book = page.locate(camera.to_screen(GUEST_BOOK));
        let reach = page.size.x.min(if page.is_sideways() { 760.0 } else { 460.0 }) / 2.0;
        let ribbon = RIBBON_SHARE * logo.size().y;
        let plaque = PLAQUE.with_y(PLAQUE.y.max(ribbon + 2.0));
        let plaque_top = (logo.max.y - ribbon).min(buttons.min.y - plaque.y);
        Self {
            logo,
            plaque: Rect::new(logo.centre().x - plaque.x / 2.0, plaque_top, plaque.x, plaque.y),
            settings: Rect::new(reach - 56.0, context.free_area().min.y + 16.0, 44.0, 44.0),
            buttons,
            toy,
            tip: toy.grown(-6.0).band(toy.max.y, toy.max.y + COUNTER_TOP),
            guest_book: Rect::new(book.x - 30.0, book.y - 22.0, 60.0, 22.0 + COUNTER_TOP - 4.0),
            bare_guest_book: Rect::new(book.x - 30.0, toy.max.y - 44.0, 60.0, 44.0),
            cushion: between(dvec2(-2.3, 0.1), dvec2(-1.25, 1.1)),
            mouth: between(dvec2(-0.5, 2.7), dvec2(1.8, 3.2)),
            pile: between(dvec2(-0.5, 1.3), dvec2(1.8, 2.7)),
            stem: between(dvec2(-0.1, -0.1), dvec2(1.45, 0.4)),
            hem: context.viewport.insets.top.max(12.0) - 8.0,
        }
    }
}

pub(super) fn camera(context: &Context, _: &Stage) -> Camera {
    fit(divide(context)[2], context)
}

fn fit(toy: Rect, context: &Context) -> Camera {
    Camera::within(Toy::FIELD, context.page().to_screen(toy), context.settings().left_handed)
}

/// The logo, the buttons and the toy, which keep clear of any note or notice.
fn divide(context: &Context) -> [Rect; 3] {
    let area = context.free_area();
    divide_height(area.size().y, context).map(|rect| rect.moved(Vec2::Y * area.min.y))
}

fn divide_height(height: f32, context: &Context) -> [Rect; 3] {
    let width = context.page().size.x;
    let wanted = buttons::height(context);
    if context.page().is_sideways() {
        let half = width.min(760.0) / 2.0;
        let top = (height - wanted).max(0.25 * height);
        let logo = Rect::new(-half, 24.0, half, top - 24.0);
        return [logo, Rect::new(-half, top, half, height - top), Rect::new(0.0, 30.0, half, height - 64.0)];
    }
    let front = height - wanted.min(0.42 * height);
    let counter = front - COUNTER_TOP;
    let toy_height = (0.9 * width).min(TOY_SHARE * counter);
    let logo_width = WIDEST_LOGO.min(width - 16.0);
    let logo_room = (counter - toy_height + 0.12 * toy_height - 44.0).max(LOWEST_LOGO);
    let logo_size = vec2(logo_width, (logo_width * LOGO.size().y / LOGO.size().x).min(logo_room));
    let buttons_width = (WIDEST_BUTTONS * context.text_scale()).min(width);
    [
        Rect::around(vec2(0.0, 44.0 + logo_room / 2.0), logo_size),
        Rect::new(-buttons_width / 2.0, front, buttons_width, height - front),
        Rect::new(-width / 2.0, counter - toy_height, width, toy_height),
    ]
}
