//! Each rule of Laser Pointer.

use std::f64::consts::{FRAC_PI_2, TAU};

use proptest::prelude::*;

use super::arena::heading_of;
use super::saucer::{CRUISING_SPEED, MASS, SHIELD, THRUST};
use super::*;
use crate::physics::STEP;

const IDLE: Controls = Controls { turn: 0, thrust: 0, fire: false, finger: None };
const FIRE: Controls = Controls { fire: true, ..IDLE };
const AHEAD: Controls = Controls { thrust: 1, ..IDLE };

/// Five metres by seven.
fn arena() -> Arena {
    Arena::shaped_like(dvec2(500.0, 700.0))
}

/// A game with these cubes, each a position and a velocity, and one more that sits out of the way.
fn with_cubes(cubes: &[(DVec2, DVec2)]) -> Flight {
    let mut flight = Flight::new(0, arena());
    flight.cubes.clear();
    for (number, &(position, velocity)) in (0..).zip(cubes.iter().chain([&(dvec2(1.4, -1.6), DVec2::ZERO)])) {
        let floater = Floater::add(&mut flight.world, Body::new(position, CUBE_RADIUS).with_velocity(velocity));
        flight.cubes.push(Cube { number, floater });
    }
    flight
}

impl Flight {
    fn hold(&mut self, controls: Controls, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        (0..ticks).for_each(|_| self.step(controls, &mut events));
        events
    }

    fn cat(&self) -> Saucer {
        self.saucer.unwrap()
    }

    fn cat_velocity(&self) -> DVec2 {
        self.cat().hull.velocity(&self.world)
    }

    fn place_cat(&mut self, position: DVec2, heading: f64) {
        let saucer = self.saucer.as_mut().unwrap();
        saucer.hull.move_to(&mut self.world, position);
        saucer.heading = heading;
    }

    fn clear_wave(&mut self) {
        while !self.cubes.is_empty() {
            self.pop(0, 0, &mut Vec::new());
        }
        assert_eq!(self.hold(IDLE, WAVE_PAUSE + 1), [Event::WaveCleared]);
    }
}

fn popped(events: &[Event]) -> Vec<u32> {
    events
        .iter()
        .filter_map(|event| if let Event::Popped { cube, .. } = event { Some(cube.number) } else { None })
        .collect()
}

#[test]
fn headings_run_clockwise_from_straight_up() {
    for (heading, vector) in [(0.0, DVec2::Y), (FRAC_PI_2, DVec2::X), (PI, -DVec2::Y), (-FRAC_PI_2, -DVec2::X)] {
        assert!(forward(heading).abs_diff_eq(vector, 1e-15));
    }
}

#[test]
fn thrust_is_a_force_on_a_mass_forward_or_back_and_then_it_drifts() {
    for thrust in [1, -1] {
        let mut flight = with_cubes(&[]);
        flight.place_cat(DVec2::ZERO, 0.7);
        flight.hold(Controls { thrust, ..IDLE }, ticks(0.5));
        let acceleration = forward(0.7) * f64::from(thrust) * THRUST / MASS;
        assert!(flight.cat().hull.position.abs_diff_eq(acceleration * 0.125, 1e-12));
        flight.hold(Controls { turn: 1, ..IDLE }, ticks(1.0));
        assert!(flight.cat_velocity().abs_diff_eq(acceleration * 0.5, 1e-12));
        assert!(flight.cat().hull.position.abs_diff_eq(acceleration * 0.625, 1e-12));
    }
}

#[test]
fn endless_thrust_levels_off_near_the_cruising_speed() {
    let mut flight = with_cubes(&[]);
    flight.hold(AHEAD, ticks(20.0));
    assert!((CRUISING_SPEED..1.2 * CRUISING_SPEED).contains(&flight.cat_velocity().length()));
}

#[test]
fn a_tap_of_a_key_turns_finely_and_holding_it_turns_fast() {
    let turned = |turn, seconds| {
        let mut flight = with_cubes(&[]);
        flight.hold(Controls { turn, ..IDLE }, ticks(seconds));
        flight.cat().heading.to_degrees()
    };
    assert!((3.0..6.0).contains(&turned(1, 0.05)));
    assert!(turned(1, 1.0) > 180.0);
    assert_eq!(turned(-1, 1.0), -turned(1, 1.0));
}

#[test]
fn a_finger_on_the_saucer_neither_spins_nor_pushes_it() {
    let mut flight = with_cubes(&[]);
    flight.hold(Controls { finger: Some(dvec2(0.1, -0.1)), ..IDLE }, 60);
    assert_eq!((flight.cat().heading, flight.cat_velocity()), (0.0, DVec2::ZERO));
}

#[test]
fn a_dot_leaves_along_the_forward_vector_even_from_a_drifting_saucer() {
    let mut flight = with_cubes(&[]);
    flight.hold(AHEAD, 30);
    flight.place_cat(DVec2::ZERO, -1.0);
    flight.hold(FIRE, 10);
    assert!(flight.dots[0].position.abs_diff_eq(forward(-1.0) * (MUZZLE + 10.0 * STEP * DOT_SPEED), 1e-12));
}

#[test]
fn the_pointer_fires_every_half_second_however_the_key_is_worked() {
    for pressed_every in [1, 2, 3] {
        let mut flight = with_cubes(&[]);
        let fires =
            |&tick: &u32| flight.hold(Controls { fire: tick % pressed_every == 0, ..IDLE }, 1) == [Event::Fired];
        assert_eq!((0..200).filter(fires).collect::<Vec<_>>(), [0, 60, 120, 180]);
    }
}

#[test]
fn a_dot_expires_after_a_second_and_leaves_the_world() {
    let mut flight = with_cubes(&[]);
    let bodies = flight.world.bodies().count();
    flight.hold(FIRE, 1);
    flight.hold(IDLE, 118);
    assert_eq!(flight.dots.len(), 1);
    flight.hold(IDLE, 1);
    assert_eq!((flight.dots.len(), flight.world.bodies().count()), (0, bodies));
}

#[test]
fn a_dot_pops_a_cube_that_it_touches_only_between_two_ticks() {
    let between_ticks = MUZZLE + 20.5 * DOT_SPEED * STEP;
    for (gap, pops) in [(-1e-4, 1), (1e-4, 0)] {
        let centre = dvec2(CUBE_RADIUS + DOT_RADIUS + gap, between_ticks);
        assert!(centre.distance(dvec2(0.0, MUZZLE + 20.0 * DOT_SPEED * STEP)) > CUBE_RADIUS + DOT_RADIUS);
        assert_eq!(popped(&with_cubes(&[(centre, DVec2::ZERO)]).hold(FIRE, 50)).len(), pops);
    }
}

#[test]
fn a_dot_pops_only_the_first_cube_that_it_meets_and_is_used_up() {
    let mut flight = with_cubes(&[(dvec2(0.0, 2.01), DVec2::ZERO), (dvec2(0.0, 2.0), DVec2::ZERO)]);
    assert_eq!(popped(&flight.hold(FIRE, 50)), [1]);
    assert_eq!((flight.dots.len(), flight.cubes.len(), flight.score()), (0, 2, POINTS));
}

#[test]
fn the_saucer_a_dot_and_a_cube_each_come_back_by_the_opposite_edge() {
    let mut flight = with_cubes(&[(dvec2(-2.4, -3.4), dvec2(-1.0, -1.0))]);
    flight.place_cat(dvec2(0.0, 3.4), 0.0);
    flight.hold(Controls { fire: true, ..AHEAD }, ticks(0.5));
    assert!(flight.cat().hull.position.abs_diff_eq(dvec2(0.0, 3.4 + 0.125 * THRUST / MASS - 7.0), 1e-12));
    assert!(flight.dots[0].position.abs_diff_eq(dvec2(0.0, 3.4 + MUZZLE + 0.5 * DOT_SPEED - 7.0), 1e-12));
    assert!(flight.cubes[0].floater.position.abs_diff_eq(dvec2(2.1, 3.1), 1e-12));
}

#[test]
fn a_dot_pops_the_part_of_a_cube_that_shows_across_an_edge() {
    let mut flight = with_cubes(&[(dvec2(-2.4, 2.0), DVec2::ZERO)]);
    flight.place_cat(dvec2(2.4, 0.0), 0.0);
    assert_eq!(popped(&flight.hold(FIRE, 50)), [0]);
}

#[test]
fn a_cube_hits_the_saucer_across_a_corner() {
    for (corner, lives) in [(dvec2(2.4, 3.4), LIVES - 1), (dvec2(2.3, 3.3), LIVES)] {
        let mut flight = with_cubes(&[(-corner, DVec2::ZERO)]);
        flight.place_cat(corner, 0.0);
        flight.hold(IDLE, 1);
        assert_eq!(flight.lives(), lives);
    }
}

#[test]
fn what_straddles_an_edge_appears_on_both_sides() {
    let places = |x, y| arena().appearances(dvec2(x, y), 0.5).map(|place| place.to_array()).collect::<Vec<_>>();
    assert_eq!(places(1.0, 1.0), [[1.0, 1.0]]);
    assert_eq!(places(2.25, 1.0), [[2.25, 1.0], [-2.75, 1.0]]);
    assert_eq!(places(2.25, -3.25), [[2.25, -3.25], [-2.75, -3.25], [2.25, 3.75], [-2.75, 3.75]]);
}

#[test]
fn a_hit_costs_a_life_and_the_cat_returns_to_the_centre_after_a_pause() {
    let mut flight = with_cubes(&[(dvec2(-1.0, 1.0), DVec2::ZERO)]);
    flight.hold(AHEAD, 10);
    flight.place_cat(dvec2(-1.0, 0.6), 2.0);
    assert!(matches!(flight.hold(IDLE, 1)[..], [Event::Popped { points: 0, .. }, Event::Crashed { .. }]));
    assert_eq!((flight.hold(FIRE, RETURN_PAUSE - 1), flight.saucer, flight.lives()), (vec![], None, LIVES - 1));
    assert_eq!(flight.hold(IDLE, 1), [Event::Returned]);
    assert_eq!((flight.cat().hull.position, flight.cat_velocity()), (DVec2::ZERO, DVec2::ZERO));
}

#[test]
fn a_returned_cat_is_safe_until_it_is_clear_of_cubes_and_no_longer() {
    let slow = (dvec2(0.0, 0.0), dvec2(0.1, 0.0));
    let mut flight = with_cubes(&[(DVec2::ZERO, DVec2::ZERO), slow]);
    flight.hold(IDLE, 1 + RETURN_PAUSE + SHIELD + 60);
    assert_eq!((flight.lives(), flight.cat().shield), (LIVES - 1, 1));
    flight.hold(IDLE, ticks(2.0));
    assert_eq!((flight.lives(), flight.cat().shield), (LIVES - 1, 0));
}

#[test]
fn the_game_ends_a_moment_after_the_last_life() {
    let mut flight = with_cubes(&[(DVec2::ZERO, DVec2::ZERO)]);
    flight.lives = 1;
    assert!(matches!(flight.hold(IDLE, 1)[..], [_, Event::Crashed { .. }]) && !flight.is_over());
    assert_eq!(flight.hold(FIRE, ticks(10.0)), []);
    assert!(flight.is_over() && flight.saucer.is_none());
}

#[test]
fn waves_grow_to_twenty_cubes() {
    let mut flight = Flight::new(1, arena());
    for (wave, cubes) in (1..).zip([4, 6, 8, 10, 12, 14, 16, 18, 20, 20, 20]) {
        assert_eq!((flight.wave(), flight.cubes.len()), (wave, cubes));
        flight.clear_wave();
    }
}

#[test]
fn a_resize_keeps_places_on_the_screen_and_costs_no_life() {
    let mut flight = with_cubes(&[(dvec2(0.0, 0.7), DVec2::ZERO), (dvec2(1.25, 1.75), DVec2::ZERO)]);
    let wide = Arena::shaped_like(dvec2(1000.0, 350.0));
    flight.resize(wide);
    flight.hold(IDLE, 60);
    assert!(flight.cubes[1].floater.position.abs_diff_eq(wide.size() / 4.0, 1e-12));
    assert_eq!(flight.lives(), LIVES);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn an_angle_makes_a_unit_vector_that_gives_the_angle_back(angle in -3.1..3.1_f64, turns in -9..9, length in 0.01..99.0) {
        let vector = forward(angle + TAU * f64::from(turns));
        prop_assert!((vector.length() - 1.0).abs() < 1e-12);
        prop_assert!((heading_of(vector * length) - angle).abs() < 1e-12);
    }

    #[test]
    fn a_finger_turns_the_saucer_the_short_way_and_draws_it_on(heading in -20.0..20.0_f64, off in -3.1..3.1_f64) {
        let mut flight = with_cubes(&[]);
        let way = forward(heading + off);
        flight.place_cat(DVec2::ZERO, heading);
        flight.hold(Controls { finger: Some(way * 1e4), ..IDLE }, ticks(0.6));
        prop_assert!((flight.cat().heading - heading - off).abs() < 1e-3);
        prop_assert!(flight.cat_velocity().dot(way) > 0.5);
    }

    #[test]
    fn the_saucer_settles_at_a_held_finger(finger in [-2.0..0.5, -2.0..2.0], run_up in 0..60_u32) {
        let mut flight = with_cubes(&[]);
        let finger = DVec2::from(finger);
        flight.hold(AHEAD, run_up);
        flight.hold(Controls { finger: Some(finger), ..IDLE }, ticks(3.5));
        prop_assert!(flight.cat().hull.position.distance(finger) < super::saucer::RADIUS);
        prop_assert!(flight.cat_velocity().length() < 0.02);
    }

    #[test]
    fn cubes_start_clear_of_the_cat_on_any_screen_and_drift_steadily(
        seed: u64, width in prop_oneof![Just(0.0), 1.0..4000.0], height in 0.0..4000.0, cat in [-0.5..0.5, -0.5..0.5],
    ) {
        let arena = Arena::shaped_like(dvec2(width, height));
        let mut flight = Flight::new(seed, arena);
        let cat = DVec2::from(cat) * arena.size();
        flight.place_cat(cat, 0.0);
        flight.clear_wave();
        let start = flight.cubes.clone();
        flight.hold(IDLE, ticks(1.0));
        for (before, after) in start.iter().zip(&flight.cubes).map(|(a, b)| (a.floater.position, b.floater.position)) {
            prop_assert!(arena.wrap(before - cat).length() >= CLEARANCE);
            prop_assert!((arena.wrap(after - before).length() - drift_speed(2)).abs() < 1e-9);
        }
        prop_assert_eq!(flight.lives(), LIVES);
    }

    #[test]
    fn the_seed_decides_the_cubes(seed: u64) {
        let cubes = |seed| Flight::new(seed, arena()).cubes;
        prop_assert_eq!(cubes(seed), cubes(seed));
        prop_assert_ne!(cubes(seed), cubes(seed ^ 1));
    }
}
