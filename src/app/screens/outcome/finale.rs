//! The layout of a closing screen: a title, something to admire, round buttons and the way on.

use crate::app::context::Context;
use crate::canvas::{Colour, TextStyle};
use crate::ui::{Element, Role, captioned_button, column, row, scroll, text};

const WIDTH: f32 = 400.0;
/// Of the title and the buttons, when they go beside the centrepiece.
const SIDE_WIDTH: f32 = 290.0;
/// With large text they grow to this, which leaves the smallest phone room for the centrepiece.
const WIDEST_SIDE: f32 = 337.5;

/// Its parts, from the top down. They are for a dark ground.
pub(in crate::app::screens) struct Finale<'a, M> {
    pub title: &'a str,
    pub banner: Option<Element<'a, M>>,
    /// It should shrink when room is short.
    pub centrepiece: Element<'a, M>,
    /// Each is a [`round_button`].
    pub buttons: Vec<Element<'a, M>>,
    pub primary: Element<'a, M>,
}

pub(in crate::app::screens) fn round_button<'a, M: Clone>(
    icon: &'static str,
    label: &str,
    message: M,
    context: &Context,
) -> Element<'a, M> {
    captioned_button(icon, label, context.has_large_text(), message)
}

fn side_width(context: &Context) -> f32 {
    (SIDE_WIDTH * context.text_scale()).min(WIDEST_SIDE)
}

pub(super) fn centrepiece_width(context: &Context) -> f32 {
    let page = context.page();
    if page.is_sideways() {
        (page.size.x - side_width(context)).min(500.0)
    } else {
        page.size.x.min(WIDTH * context.text_scale())
    }
}

impl<'a, M> Finale<'a, M> {
    /// The primary button stays in sight while the rest scrolls, and so do the others unless text is large.
    pub fn layout(self, context: &Context) -> Element<'a, M> {
        let Self { title, banner, centrepiece, buttons, primary } = self;
        let is_sideways = context.page().is_sideways();
        let style = TextStyle::sized(if is_sideways { 32.0 } else { 40.0 }).coloured(Colour::PAPER).outlined(3.4);
        let mut scrolling = vec![text(title, style).role(Role::Heading).padded(12.0, 3.0)];
        scrolling.extend(banner);
        let mut beside = None;
        if is_sideways {
            beside = Some(scroll(centrepiece));
        } else {
            scrolling.push(centrepiece);
        }
        let mut fixed = Vec::new();
        if context.has_large_text() {
            scrolling.push(column(6.0, buttons).padded(24.0, 8.0));
        } else {
            fixed.push(row(0.0, buttons).width(350.0));
        }
        fixed.push(column(0.0, [primary]).padded(12.0, 0.0));

        let parts = column(0.0, [scroll(column(0.0, scrolling)), column(10.0, fixed).padded(4.0, 12.0)]);
        match beside {
            Some(centrepiece) => {
                row(0.0, [parts.width(side_width(context)), centrepiece.width(centrepiece_width(context))])
            }
            None => parts.width(WIDTH * context.text_scale()),
        }
    }
}
