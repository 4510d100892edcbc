//! The furniture of every screen: buttons, cards, the order ticket and notes. It is laid out on a [`Page`].

pub(crate) mod aiming;
mod button;
pub(crate) mod curtain;
pub(crate) mod hud;
pub(crate) mod note;
pub(crate) mod queue;

use glam::{Affine2, Vec2, vec2};

use super::{Canvas, Colour, Rect, Sheet, Sprite, Viewport};
pub(crate) use button::{Face, draw_button};

static SHEET: Sheet = Sheet { name: "ui", svg: include_str!("../../../assets/art/ui.svg") };

/// The palette's cherry, darkened until white on it, and it on cream, have a contrast of 4.5 to 1.
pub(crate) const RED: Colour = Colour::hex(0xC92F37);
/// For the quieter text on cream and paper.
pub(crate) const MOCHA: Colour = Colour::hex(0x735B4F);
pub(crate) const BISCUIT: Colour = Colour::hex(0xE6D7BF);
/// The width of every outline.
const LINE: f32 = 3.0;

pub(crate) const fn icon(id: &'static str) -> Sprite {
    SHEET.sprite(id)
}

/// Rasterises, on the page, the icons that appear in the middle of a round.
pub(crate) fn warm(canvas: &mut Canvas) {
    for id in ["retry", "arrow", "clock", "print", "dot", "ghost-paw", "cat-waiting", "cat-refused"] {
        canvas.warm(icon(id));
    }
}

/// The safe area in units that grow with the screen: x is 0 at its middle, and y is 0 at its top.
/// A unit is at least a point on every phone, so a control of 44 units is large enough for a finger.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Page {
    origin: Vec2,
    /// Points to a unit.
    pub scale: f32,
    /// At least [`Page::SMALLEST`].
    pub size: Vec2,
}

impl Page {
    /// The safe area of the smallest iPhone, with its status bar.
    pub const SMALLEST: Vec2 = vec2(375.0, 647.0);

    pub fn new(viewport: Viewport) -> Self {
        let safe = viewport.safe();
        let scale = (safe.size() / Self::SMALLEST).min_element();
        Self { origin: vec2(safe.centre().x, safe.min.y), scale, size: safe.size() / scale }
    }

    pub fn transform(self) -> Affine2 {
        Affine2::from_scale_angle_translation(Vec2::splat(self.scale), 0.0, self.origin)
    }

    /// Where a point of the screen is on the page.
    pub fn locate(self, point: Vec2) -> Vec2 {
        (point - self.origin) / self.scale
    }

    /// A rectangle in the middle of the page.
    pub fn centred(self, width: f32, height: f32) -> Rect {
        Rect::around(vec2(0.0, self.size.y / 2.0), vec2(width, height))
    }
}

/// A rounded, outlined shape.
pub(crate) fn plate(canvas: &mut Canvas, rect: Rect, radius: f32, colour: Colour) {
    canvas.rounded_rect(rect.grown(LINE / 2.0), radius + LINE / 2.0, Colour::COCOA);
    canvas.rounded_rect(rect.grown(-LINE / 2.0), radius - LINE / 2.0, colour);
}

/// A large cream plate with a thick lower edge.
pub(crate) fn card(canvas: &mut Canvas, rect: Rect) {
    const RADIUS: f32 = 28.0;
    // Only the strip that shows is drawn, and the outline is a line, to keep overdraw down.
    let edge = Rect { min: vec2(rect.min.x, rect.max.y - 2.0 * RADIUS), max: rect.max + vec2(0.0, 7.0) };
    canvas.rounded_rect(edge.grown(LINE / 2.0), RADIUS + LINE / 2.0, Colour::COCOA);
    canvas.rounded_rect(rect, RADIUS, Colour::CREAM);
    canvas.outline(canvas.rounded_path(rect, RADIUS), LINE, Colour::COCOA);
}

/// An award, filled if it is earned. It is 25 units wide at a `size` of 1.
pub(crate) fn paw(canvas: &mut Canvas, earned: bool, at: Vec2, size: f32, angle: f32) {
    canvas.placed(Affine2::from_scale_angle_translation(Vec2::splat(size), angle, at), |canvas| {
        canvas.sprite(icon(if earned { "paw-earned" } else { "paw-wanted" }), Vec2::ZERO);
    });
}

/// Draws scaled about `centre`, with the pixels already rasterised.
pub(crate) fn popped(canvas: &mut Canvas, centre: Vec2, scale: f32, draw: impl FnOnce(&mut Canvas)) {
    canvas.posed(Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, centre * (1.0 - scale)), draw);
}
