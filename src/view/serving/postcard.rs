//! The picture that is sent to a friend: the photo of a parfait, under the café's sign.

use glam::{Vec2, vec2};

use super::{party, photo};
use crate::canvas::easing::pose;
use crate::canvas::{Canvas, Rect, TextStyle, Viewport};
use crate::game::{Course, Paws};
use crate::ui::style::MOCHA;
use crate::view::cafe::Parfait;
use crate::view::{home, hud};

/// 900 by 1,125 pixels: four to five, which feeds and chats show whole.
pub(crate) const SHAPE: Viewport = Viewport::phone(400.0, 500.0, 0.0, 0.0, 2.25);
const LOGO: Rect = Rect::new(95.0, 6.0, 210.0, 92.0);
const PAPER: Vec2 = vec2(304.0, 372.0);
const PAPER_CENTRE: Vec2 = vec2(200.0, 293.0);
const BORDER: f32 = 13.0;
const PAW_ROW: f32 = 42.0;

/// What is written under the photo.
pub(crate) struct Postcard {
    pub title: String,
    pub figures: String,
    pub paws: Option<Paws>,
}

impl Postcard {
    pub fn draw(&self, canvas: &mut Canvas, parfait: &Parfait, course: Course) {
        party::draw_sunburst(canvas, SHAPE.whole(), party::GREENS, party::LASTS);
        party::draw_sprinkles(canvas, SHAPE.whole(), party::LASTS);
        canvas.posed(pose(PAPER_CENTRE, photo::TILT, 1.0), |canvas| {
            let paper = Rect::around(Vec2::ZERO, PAPER);
            let inside = paper.grown(-BORDER);
            let foot = inside.max.y - 50.0 - self.paws.map_or(0.0, |_| PAW_ROW);
            photo::draw_paper(canvas, paper);
            let room = photo::draw_set(canvas, Rect { max: inside.max.with_y(foot), ..inside }, course, party::LASTS);
            parfait.draw(canvas, room, None);
            self.draw_caption(canvas, foot, inside.size().x);
        });
        home::draw_logo(canvas, LOGO, 0.0);
    }

    fn draw_caption(&self, canvas: &mut Canvas, top: f32, width: f32) {
        let size = canvas.size_to_fill(&self.title, width).clamp(13.0, 22.0);
        canvas.text(&self.title, Vec2::Y * (top + 21.0), TextStyle::sized(size).within(width));
        canvas.text(&self.figures, Vec2::Y * (top + 44.0), TextStyle::sized(15.0).coloured(MOCHA).within(width));
        if let Some(paws) = self.paws {
            hud::paws(canvas, paws, vec2(0.0, top + 78.0), 50.0, 1.5);
        }
    }
}
