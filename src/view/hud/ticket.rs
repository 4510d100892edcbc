//! The ticket: a title, over a row of what is done and what is still wanted.

use glam::{Affine2, Vec2, vec2};

use super::places::TICKET;
use crate::canvas::easing::pose;
use crate::canvas::{Canvas, Colour, Rect, TextStyle};
use crate::ui::style::plate;
use crate::view::cafe::marks::{Mark, draw_row, row_width};

pub(crate) struct Ticket {
    pub title: String,
    pub marks: Vec<Mark>,
    /// Scales the last cat that landed.
    pub pop: f32,
}

impl Ticket {
    /// The taller `rect` is, the larger the title.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.placed(Affine2::from_angle_translation(-0.035, rect.centre()), |canvas| {
            let paper = Rect::around(Vec2::ZERO, rect.size());
            let room = rect.size().x - 16.0;
            let growth = rect.size().y - TICKET.y;
            draw_ticket_paper(canvas, paper);
            let size = canvas.size_to_fill(&self.title, room).clamp(12.0, 15.0 + 0.75 * growth);
            let line = paper.min.y + 15.0 + growth / 2.0;
            canvas.text(&self.title, Vec2::Y * line, TextStyle::sized(size).within(room));

            let row = pose(Vec2::Y * (paper.max.y - 18.5), 0.0, (room / row_width(&self.marks)).min(1.0));
            canvas.placed(row, |canvas| draw_row(canvas, &self.marks, self.pop));
        });
    }
}

pub(in crate::view) fn draw_ticket_paper(canvas: &mut Canvas, paper: Rect) {
    canvas.rounded_rect(paper.moved(vec2(0.0, 6.0)), 10.0, Colour::COCOA.faded(0.15));
    plate(canvas, paper, 10.0, Colour::PAPER);
}
