//! Where a scroll area stands, and how it follows a finger and coasts. Lengths are in units of the page.

use std::cell::Cell;

use glam::{Vec2, vec2};

use crate::canvas::Rect;
use crate::canvas::easing::approach;

/// In e-folds a second: how fast it loses speed, and how fast it comes back from past an end.
const FRICTION: f32 = 3.0;
const RECOIL: f32 = 16.0;
/// Past an end it follows a finger by this share.
const GIVE: f32 = 0.35;
/// In units a second.
const SLOWEST: f32 = 12.0;
/// Kept between a revealed control and the window's edge.
const MARGIN: f32 = 12.0;
const BAR_WIDTH: f32 = 3.0;
/// The distance from the window's right edge to the bar.
const BAR_INSET: f32 = 2.0;
const TAB: Vec2 = vec2(40.0, 15.0);
/// The tab has this much of the window's foot to itself, so that it covers nothing.
const TAB_STRIP: f32 = 20.0;
const UNCUT_WIDTH: f32 = 10_000.0;

/// How far a scroll area has been scrolled, for a screen that wants it to open there again.
/// Emptying it sends the area back to its top.
pub(crate) type Bookmark = Cell<Option<f32>>;

#[derive(Default)]
pub(super) struct Scroll {
    window: Rect,
    /// How much higher the content is than the window.
    range: f32,
    offset: f32,
    velocity: f32,
    is_held: bool,
}

impl Scroll {
    pub fn at(offset: f32) -> Self {
        Self { offset, ..Self::default() }
    }

    pub fn fit(&mut self, window: Rect, content_height: f32) {
        let range = content_height - window.size().y;
        // Less than this is rounding.
        let range = if range < 0.5 { 0.0 } else { range };
        if range != self.range || window != self.window {
            self.offset = self.offset.clamp(0.0, range);
        }
        self.window = window;
        self.range = range;
    }

    pub fn window(&self) -> Rect {
        self.window
    }

    pub fn offset(&self) -> f32 {
        self.offset
    }

    pub fn can_move(&self) -> bool {
        self.range > 0.0
    }

    pub fn is_still(&self) -> bool {
        self.velocity == 0.0 && self.overshoot() == 0.0
    }

    /// Shows how much there is, and which part is in the window. `None` if all of it is.
    pub fn bar(&self) -> Option<Rect> {
        let track = self.window.grown(-BAR_INSET);
        let length = track.size().y * self.window.size().y / (self.window.size().y + self.range);
        let top = track.min.y + (track.size().y - length) * (self.offset / self.range).clamp(0.0, 1.0);
        self.can_move().then(|| Rect::new(track.max.x - BAR_WIDTH, top, BAR_WIDTH, length))
    }

    /// The place of a tab, while more than a margin lies below the window.
    pub fn more_below(&self) -> Option<Rect> {
        let tab = Rect::around(self.window.centre().with_y(self.window.max.y - TAB_STRIP / 2.0), TAB);
        (self.range - self.offset > 2.0 * MARGIN).then_some(tab)
    }

    /// The part of the window that shows the content.
    pub fn in_sight(&self) -> Rect {
        let strip = self.more_below().map_or(0.0, |_| TAB_STRIP);
        Rect { max: self.window.max - Vec2::Y * strip, ..self.window }
    }

    /// What the content is cut to. Shadows and rings may reach out at the sides.
    pub fn clip(&self) -> Rect {
        Rect::around(self.in_sight().centre(), self.in_sight().size().with_x(UNCUT_WIDTH))
    }

    pub fn stop(&mut self) {
        self.velocity = 0.0;
    }

    pub fn drag(&mut self, by: f32) {
        self.is_held = true;
        self.offset += if self.overshoot() * by > 0.0 { GIVE * by } else { by };
        self.offset = self.offset.clamp(-self.window.size().y, self.range + self.window.size().y);
    }

    pub fn release(&mut self, velocity: f32) {
        self.is_held = false;
        self.velocity = velocity;
    }

    /// Returns whether it moved.
    pub fn jump(&mut self, by: f32) -> bool {
        let before = self.offset;
        self.stop();
        self.offset = (before + by).clamp(0.0, self.range);
        self.offset != before
    }

    /// Moves as little as it takes to bring `rect` into sight.
    pub fn reveal(&mut self, rect: Rect) {
        let below = (rect.max.y + MARGIN + TAB_STRIP - self.window.max.y).max(0.0);
        self.jump(below.min(rect.min.y - MARGIN - self.window.min.y));
    }

    /// Brings `rect` to the middle of the window, unless all of it is in sight.
    pub fn centre_if_hidden(&mut self, rect: Rect) {
        if rect.min.y < self.window.min.y || rect.max.y > self.in_sight().max.y {
            self.jump(rect.centre().y - self.window.centre().y);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        if self.is_held {
            return;
        }
        let before = self.velocity;
        let rate = if self.overshoot() == 0.0 { FRICTION } else { 2.0 * RECOIL };
        approach(&mut self.velocity, 0.0, rate, seconds);
        self.offset += (before - self.velocity) / rate;
        if self.velocity.abs() < SLOWEST {
            self.stop();
        }
        let end = self.offset.clamp(0.0, self.range);
        approach(&mut self.offset, end, RECOIL, seconds);
        if self.overshoot().abs() < 0.2 {
            self.offset = end;
        }
    }

    fn overshoot(&self) -> f32 {
        self.offset - self.offset.clamp(0.0, self.range)
    }
}
