//! Crowded stages are refused with the limit, and large, sensible ones are not.

use std::f64::consts::TAU;

use super::*;

const TURNING: &str = "motion = { period = 1, turns = 1 }";

fn obstacle(points: impl Iterator<Item = DVec2>, more: &str) -> String {
    let points: Vec<_> = points.map(|point| point.to_array()).collect();
    format!("[[obstacle]]\nkind = \"block\"\npoints = {points:.3?}\n{more}\n")
}

fn star(centre: DVec2, more: &str) -> String {
    let corner = |count: u32| DVec2::from_angle(TAU * f64::from(count) / 32.0) * [0.12, 0.3][count as usize % 2];
    obstacle((0..32).map(|count| centre + corner(count)), more)
}

/// `head` comes before the glass, and `tables` after it.
fn read_with(head: &str, tables: &str) -> Result<Stage, String> {
    let text = SMALLEST.replace("[glass]", &format!("{head}\n[glass]")) + tables;
    read(text.as_bytes(), "my.toml").map_err(|error| error.to_string())
}

fn giants(nappers: usize) -> String {
    format!("field = [[-20, 0], [20, 70]]\n[cat]\nradius = 10\nnapping = {:?}", vec![[0.0, 4.5]; nappers])
}

#[test]
fn too_many_sides_near_too_many_cats_are_refused() {
    let stars = star(dvec2(0.0, 4.0), TURNING).repeat(100);
    let refusal = read_with(&giants(32), &stars).unwrap_err();
    assert!(refusal.contains("near 115200 sides at once, and the limit is 100000"), "{refusal}");
    assert!(read_with(&giants(1), &stars).is_ok());
}

#[test]
fn sides_that_are_spread_out_or_outside_the_field_do_not_add_up() {
    let spread: String =
        (0..1000).map(|count| star(dvec2((count % 40).into(), (count / 40).into()), TURNING)).collect();
    assert!(read_with("order = 50\nfield = [[0, 0], [40, 25]]", &spread).is_ok());
    let heap = |x| star(dvec2(x, 4.0), "").repeat(1000);
    assert!(read_with("order = 50", &heap(9.0)).is_ok());
    assert!(read_with("order = 50", &heap(1.0)).is_err());
}

#[test]
fn obstacles_that_cover_the_field_many_times_are_refused() {
    let disc = obstacle([dvec2(0.0, 3.0)].into_iter(), "radius = 10");
    assert!(read_with("", &disc.repeat(100)).is_ok());
    assert!(read_with("", &disc.repeat(101)).unwrap_err().contains("cover the field 101 times over"));
}
