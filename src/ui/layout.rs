//! Turns a tree of elements into flat lists: what there is to work or to read, and what there is to paint.

use std::fmt::Display;

use glam::{Affine2, Vec2, vec2};

use super::element::{Action, Content, Heights, Meaning, Painter, Reach};
use super::scroll::Scroll;
use super::{Backdrop, Bookmark, Element, Node};
use crate::canvas::easing::pose;
use crate::canvas::{Canvas, Rect, TextStyle, unmarked};

/// The distance from one line to the next, in ems.
pub(super) const LEADING: f32 = 1.3;
/// A sliver that is added to a width, so that rounding cannot make more lines than were measured.
pub(super) const HAIR: f32 = 0.01;
/// Text grows with the system's setting up to this size's share. Headings are large already, and grow less.
const BODY_SIZE: f32 = 20.0;
/// For a long word's sake, text shrinks no further than to this share of its usual size, or to this size.
const LEAST_SHARE: f32 = 0.65;
const SMALLEST_SIZE: f32 = 12.0;
const LEAST_SCROLL_HEIGHT: f32 = 50.0;

/// Where a screen is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Space {
    pub area: Rect,
    /// The system's size of text, as a multiple of the usual.
    pub text_scale: f32,
}

/// An element that has a meaning.
pub(super) struct Item<M> {
    pub node: Node,
    pub action: Action<M>,
    pub reach: Reach,
    pub has_first_focus: bool,
    pub is_eager: bool,
    /// The scroll area that holds it.
    pub scroll: Option<usize>,
}

impl<M> Item<M> {
    /// What it sends, if it is within that `reach`.
    pub fn message(&self, reach: Reach) -> Option<&M> {
        match &self.action {
            Action::Send(message) if self.reach >= reach => Some(message),
            _ => None,
        }
    }
}

pub(super) struct Mark<'a> {
    pub paint: Paint<'a>,
    pub rect: Rect,
    /// The item that it is part of.
    pub item: Option<usize>,
    /// What it is cut to.
    pub clip: Option<Rect>,
    pub opacity: f32,
    pub pose: Affine2,
}

pub(super) enum Paint<'a> {
    Backdrop(Backdrop),
    Text(String, TextStyle),
    Picture(Painter<'a>),
    ScrollBar,
    MoreBelow,
}

pub(super) struct Layout<'a, 'b, M> {
    pub items: Vec<Item<M>>,
    pub marks: Vec<Mark<'a>>,
    canvas: &'b mut Canvas,
    text_scale: f32,
    /// The scroll areas, in the order that they are met. They outlive the layout, to keep their places.
    scrolls: &'b mut Vec<Scroll>,
    scrolls_met: usize,
}

/// What an element inherits from those around it.
#[derive(Clone, Copy)]
struct Inherited {
    item: Option<usize>,
    scroll: Option<usize>,
    clip: Option<Rect>,
    opacity: f32,
    pose: Affine2,
}

impl<'a, 'b, M: Display> Layout<'a, 'b, M> {
    pub fn of(root: Element<'a, M>, space: Space, canvas: &'b mut Canvas, scrolls: &'b mut Vec<Scroll>) -> Self {
        let mut layout = Self {
            items: Vec::new(),
            marks: Vec::new(),
            canvas,
            text_scale: space.text_scale,
            scrolls,
            scrolls_met: 0,
        };
        layout.place(
            root,
            space.area,
            Inherited { item: None, scroll: None, clip: None, opacity: 1.0, pose: Affine2::IDENTITY },
        );
        layout.scrolls.truncate(layout.scrolls_met);
        layout
    }

    /// At the player's size of text, unless a smaller one would keep every word whole in `width`.
    fn scaled(&mut self, text: &str, style: TextStyle, width: f32) -> TextStyle {
        let wanted = (style.size.min(BODY_SIZE) * self.text_scale).max(style.size);
        let least = (LEAST_SHARE * style.size).max(SMALLEST_SIZE).min(wanted);
        TextStyle { size: self.canvas.size_for_whole_words(text, wanted, width).max(least), ..style }
    }

    fn measure(&mut self, element: &Element<'a, M>, offered_width: f32) -> Heights {
        let width = offered_width.min(element.width) - 2.0 * element.padding.x;
        // A child's room is worked out again from its corners, which may round differently.
        if let Some((_, heights)) = element.measured.get().filter(|(at, _)| (at - width).abs() < HAIR / 2.0) {
            return heights;
        }
        let content = match &element.content {
            Content::Column { gap, children } => Heights::stacked(&self.measure_each(children, width), *gap),
            Content::Row { gap, children } => (children.iter().zip(share_width(children, *gap, width)))
                .map(|(child, width)| self.measure(child, width))
                .fold(Heights::default(), Heights::max),
            Content::Layers(_) => Heights { least: 0.0, liked: f32::INFINITY },
            Content::Scroll(child, _) => {
                let child = self.measure(child, width);
                Heights { least: child.least.min(LEAST_SCROLL_HEIGHT), ..child }
            }
            Content::Text(text, style) => {
                let size = self.scaled(text, *style, width).size;
                let height = self.canvas.wrap(text, size, width).len() as f32 * size * LEADING;
                Heights { least: height, liked: height }
            }
            Content::Picture(_) => Heights::default(),
        };
        let [least, liked] = element.heights;
        let heights = content.plus(2.0 * element.padding.y, 2.0 * element.padding.y).max(Heights { least, liked });
        element.measured.set(Some((width, heights)));
        heights
    }

    fn measure_each(&mut self, children: &[Element<'a, M>], width: f32) -> Vec<Heights> {
        children.iter().map(|child| self.measure(child, width)).collect()
    }

    fn place(&mut self, element: Element<'a, M>, room: Rect, mut inherited: Inherited) {
        let rect = element.pin.unwrap_or_else(|| {
            let height = self.measure(&element, room.size().x).within(room.size().y);
            let size = vec2(room.size().x.min(element.width), height);
            let min = room.min + (room.size() - size) * element.anchor;
            Rect { min, max: min + size }
        });
        inherited.opacity *= element.opacity;
        if let Some((angle, scale)) = element.pose {
            inherited.pose =
                inherited.pose * pose(rect.centre(), angle, scale) * Affine2::from_translation(-rect.centre());
        }
        if let Some(meaning) = element.meaning.filter(|_| inherited.item.is_none()) {
            inherited.item = Some(self.items.len());
            self.add_item(meaning, rect, inherited.scroll);
        }
        if let Some(underlay) = element.underlay {
            self.add_mark(Paint::Picture(underlay), rect, &inherited);
        }
        if let Some(backdrop) = element.backdrop {
            self.add_mark(Paint::Backdrop(backdrop), rect, &inherited);
        }

        let inner = Rect { min: rect.min + element.padding, max: rect.max - element.padding };
        match element.content {
            Content::Column { gap, children } => self.place_column(children, gap, inner, &inherited),
            Content::Row { gap, children } => self.place_row(children, gap, inner, &inherited),
            Content::Layers(children) => children.into_iter().for_each(|child| self.place(child, inner, inherited)),
            Content::Scroll(child, bookmark) => self.place_scrolled(*child, bookmark, inner, inherited),
            Content::Text(text, style) => {
                let style = self.scaled(&text, style, inner.size().x);
                self.add_mark(Paint::Text(text, style), inner, &inherited);
            }
            Content::Picture(painter) => self.add_mark(Paint::Picture(painter), inner, &inherited),
        }
    }

    fn place_column(&mut self, children: Vec<Element<'a, M>>, gap: f32, rect: Rect, inherited: &Inherited) {
        let heights = self.measure_each(&children, rect.size().x);
        let total = Heights::stacked(&heights, gap);
        let used = total.within(rect.size().y);
        // Each child gives up the same share of what it can spare.
        let squeeze = (total.liked - used) / (total.liked - total.least).max(f32::EPSILON);
        let mut y = rect.min.y + (rect.size().y - used) / 2.0;
        for (child, Heights { least, liked }) in children.into_iter().zip(heights) {
            let height = liked - squeeze * (liked - least);
            self.place(child, Rect::new(rect.min.x, y, rect.size().x, height), *inherited);
            y += height + gap;
        }
    }

    fn place_row(&mut self, children: Vec<Element<'a, M>>, gap: f32, rect: Rect, inherited: &Inherited) {
        let widths = share_width(&children, gap, rect.size().x);
        let used = widths.iter().sum::<f32>() + gap * (widths.len() as f32 - 1.0);
        let mut x = rect.centre().x - used / 2.0;
        for (child, width) in children.into_iter().zip(widths) {
            self.place(child, Rect::new(x, rect.min.y, width, rect.size().y), *inherited);
            x += width + gap;
        }
    }

    fn place_scrolled(&mut self, child: Element<'a, M>, bookmark: Option<&Bookmark>, window: Rect, outer: Inherited) {
        let number = self.scrolls_met;
        self.scrolls_met += 1;
        let is_new = number == self.scrolls.len();
        if is_new {
            self.scrolls.push(Scroll::default());
        }
        if let Some(offset) = bookmark.map(Bookmark::get).filter(|offset| is_new || offset.is_none()) {
            self.scrolls[number] = Scroll::at(offset.unwrap_or(0.0));
        }
        let height = self.measure(&child, window.size().x).within(window.size().y);
        self.scrolls[number].fit(window, height);

        let mut inherited = outer;
        if self.scrolls[number].can_move() {
            inherited.scroll = Some(number);
            inherited.clip = Some(self.scrolls[number].clip());
        }
        let first_mark = self.marks.len();
        let min = window.min - Vec2::Y * self.scrolls[number].offset();
        self.place(child, Rect { min, max: min + vec2(window.size().x, height) }, inherited);
        if is_new {
            self.open_on_first_focus(number, first_mark);
        }
        if let Some(bar) = self.scrolls[number].bar() {
            self.add_mark(Paint::ScrollBar, bar, &outer);
        }
        if let Some(tab) = self.scrolls[number].more_below() {
            self.add_mark(Paint::MoreBelow, tab, &outer);
        }
        if let Some(bookmark) = bookmark {
            bookmark.set(Some(self.scrolls[number].offset()));
        }
    }

    /// Moves a scroll area that has just been placed, and all that is in it.
    fn open_on_first_focus(&mut self, number: usize, first_mark: usize) {
        let is_inside = |item: &Item<M>| item.scroll == Some(number);
        let Some(first) = self.items.iter().find(|item| is_inside(item) && item.has_first_focus) else { return };
        let scroll = &mut self.scrolls[number];
        let before = scroll.offset();
        scroll.centre_if_hidden(first.node.rect);
        let shift = Vec2::Y * (before - scroll.offset());
        let items = self.items.iter_mut().filter(|item| is_inside(item)).map(|item| &mut item.node.rect);
        items.for_each(|rect| *rect = rect.moved(shift));
        for mark in &mut self.marks[first_mark..] {
            (mark.rect, mark.clip) = (mark.rect.moved(shift), Some(scroll.clip()));
        }
    }

    fn add_item(&mut self, meaning: Meaning<M>, rect: Rect, scroll: Option<usize>) {
        let Meaning { role, label, value, action, reach, has_first_focus, is_eager } = meaning;
        let passive_ones = || self.items.iter().filter(|item| matches!(item.action, Action::None)).count();
        let id = action.id().unwrap_or_else(|| format!("text {}", passive_ones()));
        let node = Node { id, role, label: unmarked(&label), value: unmarked(&value), rect };
        self.items.push(Item { node, action, reach, has_first_focus, is_eager, scroll });
    }

    fn add_mark(&mut self, paint: Paint<'a>, rect: Rect, inherited: &Inherited) {
        self.marks.push(Mark {
            paint,
            rect,
            item: inherited.item,
            clip: inherited.clip,
            opacity: inherited.opacity,
            pose: inherited.pose,
        });
    }
}

fn share_width<M>(children: &[Element<M>], gap: f32, width: f32) -> Vec<f32> {
    let own_widths = children.iter().map(|child| child.width).filter(|width| width.is_finite());
    let sharers = children.len() - own_widths.clone().count();
    let left = width - own_widths.sum::<f32>() - gap * (children.len() as f32 - 1.0);
    children.iter().map(|child| if child.width.is_finite() { child.width } else { left / sharers as f32 }).collect()
}
