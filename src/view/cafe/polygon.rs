//! The little geometry that drawing needs.

use glam::Vec2;

/// Each side of a closed shape.
pub(super) fn sides(corners: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> + Clone {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1)).map(Into::into)
}

pub(super) fn area(corners: &[Vec2]) -> f32 {
    sides(corners).map(|[from, to]| (from - corners[0]).perp_dot(to - corners[0])).sum::<f32>().abs() / 2.0
}

pub(super) fn is_convex(corners: &[Vec2]) -> bool {
    let edges = sides(corners).map(|[from, to]| to - from);
    let turns = edges.clone().zip(edges.cycle().skip(1)).map(|(before, after)| before.perp_dot(after));
    turns.clone().all(|turn| turn > -1e-3) || turns.clone().all(|turn| turn < 1e-3)
}

pub(super) fn nearest_on([from, to]: [Vec2; 2], point: Vec2) -> Vec2 {
    let along = to - from;
    from + along * ((point - from).dot(along) / along.length_squared().max(f32::MIN_POSITIVE)).clamp(0.0, 1.0)
}

/// Where a side passes from `depth` below zero to above it, or back. `depth` must be linear.
pub(super) fn crossing([from, to]: [Vec2; 2], depth: impl Fn(Vec2) -> f32) -> Option<Vec2> {
    let start = depth(from);
    let end = depth(to);
    ((start > 0.0) != (end > 0.0)).then(|| from.lerp(to, start / (start - end)))
}

/// The part of a shape where `depth` is above zero. If that is in pieces, they are joined along the cut.
pub(super) fn clipped(corners: &[Vec2], depth: impl Fn(Vec2) -> f32 + Copy) -> impl Iterator<Item = Vec2> {
    sides(corners)
        .flat_map(move |side| (depth(side[0]) > 0.0).then_some(side[0]).into_iter().chain(crossing(side, depth)))
}

/// The stretches of the line through `point` along `direction` that lie inside a shape.
pub(super) fn chords(corners: &[Vec2], point: Vec2, direction: Vec2) -> Vec<[Vec2; 2]> {
    let mut ends: Vec<Vec2> =
        sides(corners).filter_map(|side| crossing(side, |at| direction.perp_dot(at - point))).collect();
    ends.sort_by(|a, b| a.dot(direction).total_cmp(&b.dot(direction)));
    ends.as_chunks().0.to_vec()
}

/// A quadratic Bézier curve, from its start to its end.
pub(super) fn curve(start: Vec2, control: Vec2, end: Vec2) -> impl DoubleEndedIterator<Item = Vec2> + Clone {
    const PIECES: u8 = 10;
    (0..=PIECES).map(move |piece| {
        let share = f32::from(piece) / f32::from(PIECES);
        start.lerp(control, share).lerp(control.lerp(end, share), share)
    })
}
