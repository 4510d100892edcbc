//! Resting, rolling, sleeping and waking.

use purrfait::physics::{Body, DVec2, Material, Obstacle, STEP, Segment, Support, Surface};

use crate::rig::{FLOOR, G, GLASS, GLASSY, RADIUS, Rig, assert_at, assert_near, ball, segments, xy};

fn glass() -> Rig {
    let mut rig = Rig::on_earth();
    rig.add_walls(GLASSY, &GLASS);
    rig
}

/// The deepest overlap of bodies with each other or `GLASS`, in metres.
fn worst_overlap(rig: &Rig) -> f64 {
    let circles: Vec<_> = rig.bodies().map(|(_, body)| body.circle()).collect();
    let overlaps = circles.iter().enumerate().flat_map(|(index, a)| {
        let walls = segments(&GLASS).map(|wall| a.radius - wall.closest_point(a.centre).distance(a.centre));
        circles[..index].iter().map(|b| a.radius + b.radius - a.centre.distance(b.centre)).chain(walls)
    });
    overlaps.fold(0.0, f64::max)
}

#[test]
fn a_pile_sleeps_without_sinking_or_shivering() {
    let mut rig = glass();
    rig.fill_glass(8);
    assert!(rig.is_all_asleep());
    assert_near(worst_overlap(&rig), 0.0, 0.01 * RADIUS);
    let before = rig.state_hash();
    rig.run(10.0);
    assert_eq!(rig.state_hash(), before);
}

#[test]
fn a_light_body_bears_one_twenty_times_its_mass() {
    let mut rig = glass();
    rig.add_body(Body::new(xy(0.0, 0.15), 0.15).with_mass(0.25));
    let heavy = rig.add_body(Body::new(xy(0.0, 0.7), 0.3).with_mass(5.0));
    rig.run(3.0);
    assert!(rig.is_all_asleep());
    assert_at(rig.get(heavy).position(), xy(0.0, 0.6), 0.005);
}

#[test]
fn a_body_slides_down_a_smooth_slope_and_rolls_down_a_rough_one() {
    // The slope is 3 in 5. A rolling disc gains two thirds as much, less its rolling resistance of 0.05.
    for (friction, acceleration) in [(0.0, 0.6 * G), (1.0, (0.6 - 0.05 * 0.8) * G / 1.5)] {
        let mut rig = Rig::on_earth();
        rig.add_walls(Material::new(0.4, friction), &[(-4.0, 3.0), (40.0, -30.0)]);
        let id = rig.add_body(Body::new(xy(0.6, 0.8) * RADIUS, RADIUS));
        rig.run(2.0);
        assert_at(rig.get(id).velocity(), xy(0.8, -0.6) * acceleration * 2.0, 0.01);
    }
}

#[test]
fn a_rolling_body_stops() {
    let mut rig = Rig::on_earth();
    rig.add_walls(GLASSY, &FLOOR);
    rig.add_body(ball(0.0, RADIUS).with_velocity(xy(2.0, 0.0)));
    rig.run(6.0);
    assert!(rig.is_all_asleep());
}

#[test]
fn a_body_slides_over_the_seam_between_two_segments() {
    for speed in [0.5, 2.0, 5.0] {
        let mut rig = Rig::on_earth();
        rig.add_walls(Material::new(0.9, 0.0), &[(-1.0, 0.0), (0.41, 0.0), (200.0, 0.0)]);
        let id = rig.add_body(ball(0.0, RADIUS));
        rig.run(0.3);
        rig.apply_impulse(id, xy(speed, 0.0));
        rig.run_with(2.0, |rig, _| assert_near(rig.get(id).position().y, RADIUS, 0.002));
        assert_near(rig.get(id).velocity().x, speed, 0.02 * speed);
    }
}

#[test]
fn overlapping_bodies_are_eased_out() {
    let heaps: [&[(f64, f64)]; 4] = [&[(0.0, 0.0)], &[(0.55, 1.0)], &[(0.0, 0.2), (0.1, 0.2)], &[(0.0, 0.3); 6]];
    for heap in heaps {
        let mut rig = glass();
        heap.iter().for_each(|&(x, y)| _ = rig.add_body(ball(x, y)));
        rig.run_with(6.0, |rig, _| rig.bodies().for_each(|(_, body)| assert!(body.velocity().y < 2.0, "{body:?}")));
        assert!(rig.is_all_asleep() && worst_overlap(&rig) < 0.01 * RADIUS, "{heap:?}");
    }
}

#[test]
fn easing_out_in_space_gives_no_speed() {
    let mut rig = Rig::in_space();
    let pair = [(); 2].map(|()| rig.add_body(ball(0.0, 0.0)));
    rig.run(2.0);
    assert_near(rig.get(pair[0]).position().distance(rig.get(pair[1]).position()), 2.0 * RADIUS, 1e-3);
    assert!(rig.is_all_asleep());
}

#[test]
fn a_body_added_inside_a_polygon_leaves_by_the_nearest_edge() {
    let mut rig = Rig::in_space();
    rig.add_obstacle(Obstacle::polygon(GLASSY, &[xy(-2.0, -2.0), xy(2.0, -2.0), xy(2.0, 2.0), xy(-2.0, 2.0)]));
    let id = rig.add_body(ball(-1.5, 0.3));
    rig.run(3.0);
    assert_at(rig.get(id).position(), xy(-2.0 - RADIUS, 0.3), 1e-3);
}

#[test]
fn removing_a_body_drops_what_rested_on_it() {
    let mut rig = glass();
    let [lower, upper] = [RADIUS, 3.0 * RADIUS].map(|y| rig.add_body(ball(0.0, y)));
    rig.run(1.0);
    assert!(rig.is_all_asleep());
    let [Support { surface, normal, .. }] = rig.resting_on(upper).collect::<Vec<_>>()[..] else {
        panic!("expected one support")
    };
    assert_eq!(surface, Surface::Body(lower));
    assert_at(normal, DVec2::Y, 1e-12);
    assert_eq!(rig.resting_on(lower).count(), 2);

    rig.remove_body(lower);
    rig.run(2.0);
    assert_at(rig.get(upper).position(), xy(0.0, RADIUS), 1e-3);
    assert!(matches!(rig.resting_on(upper).next(), Some(Support { surface: Surface::Obstacle { part: 1, .. }, .. })));
}

#[test]
fn a_new_obstacle_wakes_a_body_that_it_overlaps() {
    let mut rig = Rig::in_space();
    let id = rig.add_body(ball(0.0, 0.0));
    rig.run(1.0);
    rig.add_obstacle(Obstacle::new(GLASSY).with_segment(Segment::new(xy(-0.1, 0.0), xy(-0.1, 0.0)), 0.1));
    rig.run(1.0);
    assert_at(rig.get(id).position(), xy(0.2, 0.0), 1e-3);
}

#[test]
fn a_pile_sleeps_in_a_steady_wind_and_wakes_when_it_changes() {
    let mut rig = glass();
    let ids = rig.fill_glass(5);
    let blow = |rig: &mut Rig, wind: f64, seconds| {
        rig.run_with(seconds, |rig, _| ids.iter().for_each(|&id| rig.apply_force(id, xy(wind, 0.0))));
        rig.is_all_asleep()
    };
    assert!(!blow(&mut rig, 3.0, STEP));
    assert!(blow(&mut rig, 3.0, 5.0));
    assert!(!blow(&mut rig, 0.0, STEP));
}

#[test]
fn a_body_that_floats_sleeps_at_its_waterline() {
    let mut rig = Rig::on_earth();
    let id = rig.add_body(ball(0.0, 1.0));
    rig.run_with(10.0, |rig, _| {
        let depth = -rig.get(id).position().y;
        let velocity = rig.get(id).velocity();
        let submerged = (0.5 + depth / (2.0 * RADIUS)).clamp(0.0, 1.0);
        rig.apply_force(id, (xy(0.0, 2.0 * G) - velocity * 6.0) * submerged);
    });
    assert!(rig.is_all_asleep());
    assert_near(rig.get(id).position().y, 0.0, 0.005);
}

#[test]
fn a_warm_step_allocates_nothing() {
    let mut rig = glass();
    let ids = rig.fill_glass(8);
    let stir = |rig: &mut Rig| {
        ids.iter().for_each(|&id| rig.apply_impulse(id, xy(1.0, 3.5)));
        rig.run_with(8.0, |rig, _| rig.impacts.clear());
    };
    (0..5).for_each(|_| stir(&mut rig));
    assert_eq!(allocation_counter::measure(|| stir(&mut rig)).count_total, 0);
    assert!(rig.is_all_asleep());
}
