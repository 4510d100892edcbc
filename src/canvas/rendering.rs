//! A sprite on its way from SVG to pixels, all at once or a shape at a time.

use glam::vec2;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Node;

use super::Rect;
use super::atlas::Bitmap;

/// In pixels. Larger sprites are stretched, so that one of them cannot fill the atlas.
const LONGEST_SIDE: f32 = 1400.0;
/// This many pixels in a row are checked together for an edge.
const RUN: usize = 16;

pub(super) struct Rendering {
    pixmap: Pixmap,
    bounds: Rect,
    detail: f32,
    /// What is still to be painted, the frontmost first. Each has the transform from its parent to the pixels.
    left: Vec<(&'static Node, Transform)>,
}

impl Rendering {
    /// `detail` is in pixels to a unit. `None` unless `node` is a group with something in it.
    pub fn new(node: &'static Node, detail: f32) -> Option<Self> {
        let Node::Group(group) = node else { return None };
        let on_sheet = node.abs_layer_bounding_box()?;
        let anchor = vec2(group.transform().tx, group.transform().ty);
        let (corner, size) = (vec2(on_sheet.x(), on_sheet.y()) - anchor, vec2(on_sheet.width(), on_sheet.height()));
        let detail = detail.min(LONGEST_SIDE / size.max_element());
        // The anchor falls on a pixel's corner, and one clear pixel lies all round.
        let (min, max) = ((corner * detail).floor() - 1.0, ((corner + size) * detail).ceil() + 1.0);
        let offset = -anchor * detail - min;
        Some(Self {
            pixmap: Pixmap::new((max.x - min.x) as u32, (max.y - min.y) as u32)?,
            bounds: Rect { min: min / detail, max: max / detail },
            detail,
            left: vec![(node, Transform::from_row(detail, 0.0, 0.0, detail, offset.x, offset.y))],
        })
    }

    /// Paints the least that can be painted alone. Returns how many pixels its bounds cover, unless nothing was left.
    pub fn advance(&mut self) -> Option<f32> {
        let has_bounds = |node: &Node| node.abs_layer_bounding_box().is_some();
        while let Some((node, transform)) = self.left.pop() {
            match node {
                Node::Group(group) if !group.should_isolate() && group.children().iter().all(has_bounds) => {
                    let inside = transform.pre_concat(group.transform());
                    self.left.extend(group.children().iter().rev().map(|child| (child, inside)));
                }
                _ => {
                    let Some(bounds) = node.abs_layer_bounding_box() else { return Some(0.0) };
                    // resvg moves a node's corner to the origin, which this undoes.
                    let in_place = transform.pre_translate(bounds.x(), bounds.y());
                    resvg::render_node(node, in_place, &mut self.pixmap.as_mut());
                    return Some(bounds.width() * bounds.height() * self.detail * self.detail);
                }
            }
        }
        None
    }

    /// It goes shape by shape too, so that the pixels are the same either way.
    pub fn finish(mut self) -> Bitmap {
        while self.advance().is_some() {}
        let (width, height, mut pixels) = (self.pixmap.width(), self.pixmap.height(), self.pixmap.take());
        straighten_alpha(pixels.as_chunks_mut().0, width as usize);
        Bitmap { width, height, pixels, bounds: self.bounds }
    }
}

/// Undoes premultiplied alpha. Clear pixels take a neighbour's colour, or filtering would darken every edge.
fn straighten_alpha(pixels: &mut [[u8; 4]], width: usize) {
    let end = pixels.len() - width;
    for start in (width..end).step_by(RUN) {
        if !is_far_from_an_edge(pixels, start, width) {
            (start..end.min(start + RUN)).for_each(|index| straighten(pixels, index, width));
        }
    }
}

/// Whether the run from `start` is all clear, or opaque with all that is around it.
fn is_far_from_an_edge(pixels: &[[u8; 4]], start: usize, width: usize) -> bool {
    let is_all = |alpha: u8, from: usize| {
        // Whole pixels are compared, since a processor can take several of those at once.
        let wanted = u32::from_le_bytes([0, 0, 0, alpha]);
        let differences =
            |run: &[[u8; 4]; RUN]| run.iter().fold(0, |bits, &at| bits | (u32::from_le_bytes(at) ^ wanted));
        pixels[from..].first_chunk().is_some_and(|run| differences(run).to_le_bytes()[3] == 0)
    };
    is_all(0, start) || [start - 1, start + 1, start - width, start + width].into_iter().all(|from| is_all(255, from))
}

fn straighten(pixels: &mut [[u8; 4]], index: usize, width: usize) {
    let [red, green, blue, alpha] = pixels[index];
    if alpha == 0 {
        return;
    }
    let straight = |channel: u8| (u32::from(channel) * 255 / u32::from(alpha)) as u8;
    let [red, green, blue] = if alpha == 255 { [red, green, blue] } else { [red, green, blue].map(straight) };
    pixels[index] = [red, green, blue, alpha];
    for neighbour in [index - width, index - 1, index + 1, index + width] {
        if pixels[neighbour][3] == 0 {
            pixels[neighbour] = [red, green, blue, 0];
        }
    }
}
