//! The café's awning, which drops over one screen and lifts on the next.

use glam::vec2;

use super::style::LINE;
use crate::canvas::easing::smooth;
use crate::canvas::{Canvas, Colour, Rect, Viewport};

const STRIPES: [Colour; 2] = [Colour::hex(0xF2B8AC), Colour::CREAM];
/// A whole, odd number of stripes is fitted to the screen, about this many to its height.
const STRIPES_TO_HEIGHT: f32 = 14.0;

/// `closed` runs from 0 to 1. With reduced motion the screen only fades.
pub(crate) fn draw(canvas: &mut Canvas, viewport: Viewport, closed: f32, reduced_motion: bool) {
    if closed <= 0.0 {
        return;
    }
    if reduced_motion {
        return canvas.rect(viewport.whole(), Colour::CREAM.faded(smooth(closed)));
    }
    let count = 2 * ((viewport.size.x / viewport.size.y * STRIPES_TO_HEIGHT / 2.0) as usize).min(30) + 1;
    let width = viewport.size.x / count as f32;
    let hem = (viewport.size.y + width) * smooth(closed) - width / 2.0 - LINE;
    for stripe in 0..count {
        canvas.circle(vec2((stripe as f32 + 0.5) * width, hem), width / 2.0 + LINE, Colour::COCOA);
    }
    for (stripe, colour) in (0..count).zip(STRIPES.into_iter().cycle()) {
        let left = stripe as f32 * width;
        canvas.circle(vec2(left + width / 2.0, hem), width / 2.0, colour);
        canvas.rect(Rect::new(left, -width, width, hem + width), colour);
    }
}
