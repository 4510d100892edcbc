//! Overlaps and sweeps of single shapes.

use proptest::prelude::*;
use purrfait::physics::{Circle, DVec2, Segment};

use crate::rig::{assert_at, assert_near, seeded, xy};

fn along_x(length: f64) -> Segment {
    Segment::new(DVec2::ZERO, xy(length, 0.0))
}

#[test]
fn overlaps_agree_with_exact_fractions() {
    let rows: Vec<&str> = include_str!("../data/segment_circle.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 400);
    for row in rows {
        let (numbers, touches) = row.rsplit_once(',').unwrap();
        let numbers: Vec<f64> = numbers.split(',').map(|number| number.parse().unwrap()).collect();
        let [ax, ay, bx, by, cx, cy, radius, distance] = numbers[..] else { panic!("{row} has the wrong columns") };
        let circle = Circle::new(xy(cx, cy), radius);
        for segment in [Segment::new(xy(ax, ay), xy(bx, by)), Segment::new(xy(bx, by), xy(ax, ay))] {
            assert_eq!(segment.overlaps(circle).to_string(), touches, "{row}");
            assert_near(segment.closest_point(circle.centre).distance(circle.centre), distance, 1e-12);
        }
    }
}

#[test]
fn before_the_start_a_squared_distance_meets_a_squared_radius() {
    assert!(!along_x(1.0).overlaps(Circle::new(xy(-0.375, 0.0), 0.25)));
    assert!(along_x(1.0).overlaps(Circle::new(xy(-1.5, 0.0), 2.0)));
}

#[test]
fn a_segment_of_no_length_is_a_point() {
    assert!(along_x(0.0).overlaps(Circle::new(DVec2::ZERO, 1.0)));
    assert_eq!(along_x(0.0).closest_point(xy(3.0, 4.0)), DVec2::ZERO);
}

#[test]
fn far_along_a_segment_no_digits_are_lost() {
    assert!(!along_x(4096.0).overlaps(Circle::new(xy(4000.0, 0.5), 0.25)));
    assert!(!along_x(4096.0).overlaps(Circle::new(xy(4000.0, 0.25 + 1e-12), 0.25)));
}

#[test]
fn circles_that_just_touch_overlap() {
    let circle = Circle::new(DVec2::ZERO, 2.0);
    assert!(circle.overlaps(Circle::new(xy(3.0, 4.0), 3.0)));
    assert!(!circle.overlaps(Circle::new(xy(3.0, 4.0), 2.999)));
}

#[test]
fn a_sweep_finds_a_side_and_a_tip() {
    let side = Circle::new(xy(0.5, 3.0), 1.0).sweep_segment(xy(0.0, -8.0), along_x(1.0)).unwrap();
    assert_near(side.time, 0.25, 1e-9);
    assert_at(side.normal, DVec2::Y, 1e-9);

    let tip = Circle::new(xy(-3.0, 10.0), 5.0).sweep_segment(xy(0.0, -12.0), along_x(1.0)).unwrap();
    assert_near(tip.time, 0.5, 1e-9);
    assert_at(tip.normal, xy(-0.6, 0.8), 1e-9);
}

#[test]
fn a_sweep_that_starts_overlapping_touches_at_once() {
    let circle = Circle::new(DVec2::ZERO, 1.0);
    for touch in [circle.sweep_circle(DVec2::ZERO, circle), circle.sweep_segment(DVec2::X, along_x(0.0))] {
        assert_eq!(touch.unwrap().time, 0.0);
        assert!(touch.unwrap().normal.is_normalized());
    }
}

#[test]
fn a_sweep_tells_a_graze_from_a_miss_by_a_hair() {
    let sweep = |height| Circle::new(xy(-500.0, height), 1.0).sweep_segment(xy(1000.0, 0.0), along_x(0.0));
    assert!(sweep(1.0 - 1e-7).is_some());
    assert!(sweep(1.0 + 1e-7).is_none());
}

fn point() -> impl Strategy<Value = DVec2> {
    (-5.0..5.0, -5.0..5.0).prop_map(DVec2::from)
}

fn circle() -> impl Strategy<Value = Circle> {
    (point(), 0.01..2.0).prop_map(|(centre, radius)| Circle::new(centre, radius))
}

fn segment() -> impl Strategy<Value = Segment> {
    (point(), point()).prop_map(|(start, end)| Segment::new(start, end))
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_point_of_a_segment_is_nearer_than_the_closest(segment in segment(), point in point(), share in 0.0..=1.0) {
        let other = segment.start.lerp(segment.end, share);
        prop_assert!(segment.closest_point(point).distance(point) <= other.distance(point) + 1e-12);
    }

    #[test]
    fn a_circle_sweep_agrees_with_the_quadratic_formula(mover in circle(), travel in point(), other in circle()) {
        let offset = mover.centre - other.centre;
        let reach = mover.radius + other.radius;
        let a = travel.length_squared();
        let b = offset.dot(travel);
        let c = offset.length_squared() - reach * reach;
        let root = if c <= 0.0 { 0.0 } else { (-b - (b * b - a * c).sqrt()) / a };
        let touch = mover.sweep_circle(travel, other);
        prop_assert_eq!(touch.is_some(), (0.0..=1.0).contains(&root));
        prop_assert!(touch.is_none_or(|touch| (touch.time - root).abs() < 1e-6));
    }

    #[test]
    fn a_segment_sweep_stops_at_the_first_overlap(mover in circle(), travel in point(), segment in segment()) {
        let at = |time: f64, grown: f64| Circle::new(mover.centre + travel * time, mover.radius + grown);
        let touch = mover.sweep_segment(travel, segment);
        let clear_until = touch.map_or(1.0, |touch| touch.time);
        prop_assert!(touch.is_none_or(|touch| segment.overlaps(at(touch.time, 1e-8))));
        let is_clear = (0..=50).all(|sample| !segment.overlaps(at(clear_until * f64::from(sample) / 50.0, -1e-8)));
        prop_assert!(is_clear || clear_until == 0.0);
    }
}
