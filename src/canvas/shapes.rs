//! Filled shapes, and the paths that lines follow too.
//! Their edges fade out over one pixel, since iOS gives us no multisampling.

use std::f32::consts::{FRAC_PI_2, TAU};

use earcut::Earcut;
use glam::Vec2;

use super::Canvas;
use super::atlas::WHITE_UV;
use super::draw_list::Vertex;
use super::{Colour, DrawList, Rect};

/// How far a curve's chords may stray from it, in pixels.
const FLATNESS: f32 = 0.3;
/// Where each rounded corner's arc begins, clockwise from the top left.
const CORNER_STARTS: [Vec2; 4] = [Vec2::NEG_X, Vec2::NEG_Y, Vec2::X, Vec2::Y];
const WHITE: Rect = Rect { min: WHITE_UV, max: WHITE_UV };

/// Buffers kept between shapes, so that a warm frame allocates nothing.
#[derive(Default)]
pub(super) struct Scratch {
    /// The shape being drawn, in points.
    pub path: Vec<Vec2>,
    /// The unit normal of the edge that leaves each point of the path.
    pub normals: Vec<Vec2>,
    earcut: Earcut<f32>,
    triangles: Vec<u32>,
}

impl Canvas {
    /// A rectangle with hard edges: the cheapest shape, for walls and panels that stay upright.
    pub fn rect(&mut self, rect: Rect, colour: Colour) {
        self.gradient(rect, colour, colour);
    }

    pub fn gradient(&mut self, rect: Rect, top: Colour, bottom: Colour) {
        let corners = rect.corners().map(|corner| self.pen.transform.transform_point2(corner));
        self.push_quad(corners, WHITE, [top, top, bottom, bottom].map(|colour| colour.faded(self.pen.opacity)));
    }

    pub fn circle(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.fill(self.circle_path(centre, radius), colour);
    }

    pub fn rounded_rect(&mut self, rect: Rect, radius: f32, colour: Colour) {
        let radius = radius.min(rect.size().min_element() / 2.0);
        let pixels = radius * self.zoom() * self.viewport.scale;
        let transform = self.pen.transform;
        let centres = rect.grown(-radius).corners().map(|centre| transform.transform_point2(centre));
        if self.pen.tolerance > 0.0 || !(1.0..f32::MAX).contains(&pixels) || !centres.iter().all(|at| at.is_finite()) {
            return self.fill(self.rounded_path(rect, radius), colour);
        }
        // Menus are full of these. A corner's spokes are its normals, so there is no path to trace.
        let (first, colour) = (self.next_index(), colour.faded(self.pen.opacity));
        let (sides, half_pixel) = (quarter_sides(pixels), 0.5 / pixels);
        for (centre, start) in centres.into_iter().zip(CORNER_STARTS) {
            for spoke in turning(start * radius, FRAC_PI_2 / sides as f32).take(sides + 1) {
                let reach = transform.transform_vector2(spoke);
                let (edge, outward) = (centre + reach, reach * half_pixel);
                self.list.vertices.extend_from_slice(&[plain(edge - outward, colour), clear(edge + outward, colour)]);
            }
        }
        join_fringe(&mut self.list, first);
        join_fan(&mut self.list, first);
    }

    /// A circle's rim, with as many points as its size on the screen needs.
    pub fn circle_path(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = Vec2> + Clone + use<> {
        let sides = 4 * quarter_sides(radius * self.zoom() * self.viewport.scale);
        turning(Vec2::X * radius, TAU / sides as f32).take(sides).map(move |spoke| centre + spoke)
    }

    pub fn rounded_path(&self, rect: Rect, radius: f32) -> impl Iterator<Item = Vec2> + Clone + use<> {
        let radius = radius.min(rect.size().min_element() / 2.0);
        let sides = quarter_sides(radius * self.zoom() * self.viewport.scale);
        let corners = rect.grown(-radius).corners().into_iter().zip(CORNER_STARTS);
        corners.flat_map(move |(centre, start)| {
            turning(start * radius, FRAC_PI_2 / sides as f32).take(sides + 1).map(move |spoke| centre + spoke)
        })
    }

    /// Fills a polygon that does not cross itself, wound either way.
    pub fn fill(&mut self, points: impl IntoIterator<Item = Vec2>, colour: Colour) {
        if self.trace(points, true) < 3 {
            return;
        }
        let (first, colour) = (self.next_index(), colour.faded(self.pen.opacity));
        let Scratch { path, normals, earcut, triangles } = &mut self.scratch;
        let count = path.len();
        let winding = (1..count - 1).map(|i| (path[i] - path[0]).perp_dot(path[i + 1] - path[0])).sum::<f32>().signum();
        let reach = -0.5 * winding / self.viewport.scale;

        let (mut before, mut convex) = (count - 1, true);
        for here in 0..count {
            convex &= normals[before].perp_dot(normals[here]) * winding > -1e-3;
            let outward = mitre(normals[before], normals[here]) * reach;
            self.list
                .vertices
                .extend_from_slice(&[plain(path[here] - outward, colour), clear(path[here] + outward, colour)]);
            before = here;
        }
        join_fringe(&mut self.list, first);
        if convex {
            join_fan(&mut self.list, first);
        } else {
            earcut.earcut(path.iter().map(|point| point.to_array()), &[], triangles);
            self.list.indices.extend(triangles.iter().map(|corner| first + 2 * corner));
        }
    }

    /// Moves `points` to the screen and finds their normals. Returns how many distinct ones there are.
    pub(super) fn trace(&mut self, points: impl IntoIterator<Item = Vec2>, closed: bool) -> usize {
        let Scratch { path, normals, .. } = &mut self.scratch;
        let apart = |a: Vec2, b: Vec2| a.distance_squared(b) > 1e-4;
        path.clear();
        points.into_iter().for_each(|point| {
            let point = self.pen.transform.transform_point2(point);
            if point.is_finite() && path.last().is_none_or(|&last| apart(last, point)) {
                path.push(point);
            }
        });
        if closed && path.len() > 1 && !apart(path[0], path[path.len() - 1]) {
            path.pop();
        }
        if self.pen.tolerance > 0.0 {
            straighten(path, self.pen.tolerance);
        }
        let normal = |from: Vec2, to: Vec2| (to - from).perp().normalize_or(Vec2::Y);
        normals.clear();
        normals.extend(path.windows(2).map(|edge| normal(edge[0], edge[1])));
        normals.extend(path.last().map(|&last| normal(last, path[0])));
        path.len()
    }
}

/// Drops the points that lie within `tolerance` of a line between two that are kept.
fn straighten(path: &mut Vec<Vec2>, tolerance: f32) {
    let mut kept = Vec::from_iter(path.first().copied());
    let mut start = 0;
    for end in 1..path.len() {
        let strays = |&next: &Vec2| {
            let along = (next - path[start]).normalize_or_zero();
            let is_off =
                |&point: &Vec2| along.perp_dot(point - next).abs() > tolerance || along.dot(point - next) >= 0.0;
            path[start + 1..=end].iter().any(is_off)
        };
        if path.get(end + 1).is_none_or(strays) {
            kept.push(path[end]);
            start = end;
        }
    }
    *path = kept;
}

/// The vertices from `first` go round a shape in pairs: one solid, and one clear outside it.
fn join_fringe(list: &mut DrawList, first: u32) {
    let last = list.vertices.len() as u32 - 2;
    let quad = |a: u32, b: u32| [a, a + 1, b + 1, a, b + 1, b];
    list.indices.extend(quad(last, first));
    list.indices.extend((0..(last - first) / 2).flat_map(|pair| quad(first + 2 * pair, first + 2 * pair + 2)));
}

/// Fills such a shape, if it is convex.
fn join_fan(list: &mut DrawList, first: u32) {
    let pairs = (list.vertices.len() as u32 - first) / 2;
    list.indices.extend((1..pairs - 1).flat_map(|pair| [first, first + 2 * pair, first + 2 * pair + 2]));
}

/// The offset that keeps both edges of a corner one unit away, shortened at spikes.
pub(super) fn mitre(before: Vec2, after: Vec2) -> Vec2 {
    (before + after) / (1.0 + before.dot(after)).max(0.25)
}

/// `start`, then `start` turned by `angle` again and again.
pub(super) fn turning(start: Vec2, angle: f32) -> impl Iterator<Item = Vec2> + Clone {
    let turn = Vec2::from_angle(angle);
    std::iter::successors(Some(start), move |spoke| Some(turn.rotate(*spoke)))
}

/// How many chords make a quarter circle of `radius` pixels look round.
pub(super) fn quarter_sides(radius: f32) -> usize {
    ((FRAC_PI_2 * (radius / (8.0 * FLATNESS)).sqrt()).ceil() as usize).clamp(2, 24)
}

pub(super) fn plain(position: Vec2, colour: Colour) -> Vertex {
    Vertex { position, uv: WHITE_UV, colour }
}

pub(super) fn clear(position: Vec2, Colour([red, green, blue, _]): Colour) -> Vertex {
    plain(position, Colour([red, green, blue, 0]))
}
