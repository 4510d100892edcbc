//! Hits, against answers worked out on paper.

use purrfait::physics::{Body, DVec2, Material, Obstacle, STEP, Segment, Surface};

use crate::rig::{ELASTIC, FLOOR, G, GLASS, GLASSY, RADIUS, Rig, SPEEDS, assert_at, assert_near, ball, xy};

#[test]
fn a_side_reflects_at_the_moment_of_impact() {
    for speed in SPEEDS {
        let mut rig = Rig::in_space();
        rig.add_walls(Material::new(0.5, 0.0), &FLOOR);
        let id = rig.add_body(ball(-0.6, 0.8 + RADIUS).with_velocity(xy(0.6, -0.8) * speed));
        rig.run(1.0);
        let after = xy(0.6, 0.4) * speed;
        assert_at(rig.get(id).velocity(), after, 1e-9);
        assert_at(rig.get(id).position(), xy(0.0, RADIUS) + after * (1.0 - 1.0 / speed), 1e-8);
        let [impact] = rig.impacts[..] else { panic!("expected one impact: {:?}", rig.impacts) };
        assert_at(impact.point, DVec2::ZERO, 1e-8);
        assert_near(impact.speed, 0.8 * speed, 1e-9);
        assert!(matches!(impact.surface, Surface::Obstacle { part: 0, on_tip: false, .. }));
    }
}

#[test]
fn a_tip_or_a_peg_reflects_about_the_line_to_the_centre() {
    for (speed, (foot, thickness)) in SPEEDS.into_iter().flat_map(|speed| [(speed, (-1.0, 0.0)), (speed, (0.0, 0.3))]) {
        let mut rig = Rig::in_space();
        rig.add_obstacle(Obstacle::new(ELASTIC).with_segment(Segment::new(xy(0.0, foot), DVec2::ZERO), thickness));
        let id = rig.add_body(ball(0.6 * (RADIUS + thickness), 2.0).with_velocity(xy(0.0, -speed)));
        rig.run(1.0);
        assert_at(rig.get(id).velocity(), xy(0.96, 0.28) * speed, 1e-7 * speed);
        assert_at(rig.impacts[0].normal, xy(0.6, 0.8), 1e-7);
        assert!(matches!(rig.impacts[0].surface, Surface::Obstacle { on_tip: true, .. }));
    }
}

#[test]
fn a_polygon_s_corner_is_hit_once() {
    let mut rig = Rig::in_space();
    rig.add_obstacle(Obstacle::polygon(Material::new(0.5, 0.0), &[xy(0.0, 0.0), xy(-1.0, -2.0), xy(1.0, -2.0)]));
    let id = rig.add_body(ball(0.0, 2.0).with_velocity(xy(0.0, -10.0)));
    rig.run(1.0);
    assert_at(rig.get(id).velocity(), xy(0.0, 5.0), 1e-9);
    assert_eq!(rig.impacts.len(), 1);
}

#[test]
fn friction_turns_sliding_into_spin() {
    // A light grip takes its share of the push. A firm one leaves a disc rolling, at two thirds of its speed.
    for (friction, speed_after) in [(0.1, 6.0 - 0.1 * 1.5 * 4.0), (2.0, 4.0)] {
        let mut rig = Rig::in_space();
        rig.add_walls(Material::new(0.5, friction), &FLOOR);
        let id = rig.add_body(ball(0.0, 1.0).with_velocity(xy(6.0, -4.0)));
        rig.run(1.0);
        assert_at(rig.get(id).velocity(), xy(speed_after, 2.0), 1e-9);
        assert_near(rig.get(id).spin() * RADIUS, -2.0 * (6.0 - speed_after), 1e-9);
    }
}

#[test]
fn a_near_miss_flies_on() {
    for speed in SPEEDS {
        let mut rig = Rig::in_space();
        rig.add_walls(GLASSY, &GLASS);
        let id = rig.add_body(ball(-2.0, 2.4 + RADIUS + 0.0011).with_velocity(xy(speed, 0.0)));
        rig.run(1.0);
        assert_eq!(rig.get(id).velocity(), xy(speed, 0.0));
    }
}

/// The share by which a ball dropped from 2 m misses the height that it should have after `bounces`.
fn height_error(bounce: f64, bounces: usize) -> f64 {
    let mut rig = Rig::on_earth();
    rig.add_walls(Material::new(bounce, 0.3), &FLOOR);
    rig.add_body(ball(0.0, 2.0 + RADIUS));
    while rig.impacts.len() < bounces {
        rig.run(STEP);
    }
    ((rig.energy() / G - RADIUS) / (2.0 * bounce.powi(2 * bounces as i32)) - 1.0).abs()
}

#[test]
fn a_rebound_reaches_the_right_height() {
    assert_near(height_error(0.8, 1), 0.0, 1e-10);
}

#[test]
fn a_hundred_elastic_bounces_keep_their_energy() {
    assert_near(height_error(1.0, 100), 0.0, 1e-10);
}

#[test]
fn unequal_bodies_trade_momentum_and_never_pass() {
    for speed in SPEEDS {
        let mut rig = Rig::in_space();
        let light = rig.add_body(Body::new(xy(-1.0, 0.0), 0.1).with_material(ELASTIC).with_velocity(xy(speed, 0.0)));
        let heavy = rig.add_body(ball(1.0, 0.0).with_material(ELASTIC).with_mass(3.0).with_velocity(xy(-speed, 0.0)));
        rig.run(1.0);
        assert_at(rig.get(light).velocity(), xy(-2.0 * speed, 0.0), 1e-9);
        assert_at(rig.get(heavy).velocity(), DVec2::ZERO, 1e-9);
        assert_eq!((rig.impacts[0].body, rig.impacts[0].surface), (heavy, Surface::Body(light)));
    }
}

#[test]
fn a_hit_runs_through_a_sleeping_row_to_its_last_body() {
    let mut rig = Rig::in_space();
    let row = [0.0, 0.4, 0.8, 1.2].map(|x| rig.add_body(ball(x, 0.0).with_material(ELASTIC)));
    rig.run(1.0);
    assert!(rig.is_all_asleep());
    rig.add_body(ball(-2.0, 0.0).with_material(ELASTIC).with_velocity(xy(50.0, 0.0)));
    rig.run(0.1);
    assert_at(rig.get(row[3]).velocity(), xy(50.0, 0.0), 1e-9);
    assert_at(rig.get(row[2]).velocity(), DVec2::ZERO, 1e-9);
}

#[test]
fn too_many_hits_in_a_step_cost_time_but_not_speed() {
    let mut rig = Rig::in_space();
    rig.add_walls(ELASTIC, &[(-0.21, -1.0), (-0.21, 1.0), (0.21, 1.0), (0.21, -1.0)]);
    let id = rig.add_body(ball(0.0, 0.0).with_velocity(xy(1000.0, 0.0)));
    rig.run_with(1.0, |rig, _| assert!(rig.get(id).position().x.abs() < 0.0101));
    assert_near(rig.get(id).velocity().length(), 1000.0, 1e-6);
}

#[test]
fn a_shot_into_a_pile_pushes_nothing_through_the_glass() {
    let mut filled = Rig::on_earth();
    filled.add_walls(GLASSY, &[(-0.55, 900.0), (-0.55, 0.0), (0.55, 0.0), (0.55, 900.0)]);
    filled.fill_glass(7);
    for (speed, slant) in SPEEDS.into_iter().flat_map(|speed| [-0.3, 0.0, 0.1].map(|slant| (speed, slant))) {
        let mut rig = filled.clone();
        rig.add_body(ball(0.05, 3.0).with_mass(3.0).with_velocity(xy(slant, -1.0) * speed));
        rig.run_with(0.5, |rig, _| {
            for centre in rig.bodies().map(|(_, body)| body.position()) {
                assert!(centre.x.abs() < 0.39 && centre.y > 0.16, "a body is at {centre} after {speed} m/s");
            }
        });
    }
}

#[test]
fn a_landing_too_soft_to_bounce_is_still_reported_once() {
    let mut rig = Rig::on_earth();
    rig.add_walls(ELASTIC, &FLOOR);
    rig.add_body(ball(0.0, RADIUS + 0.01));
    rig.run(1.0);
    assert_eq!(rig.impacts.len(), 1);
    assert_near(rig.impacts[0].speed, (2.0 * G * 0.01).sqrt(), G * STEP);
    assert!(rig.is_all_asleep());
}

#[test]
fn a_body_in_a_crowd_of_segments_stalls_after_fewer_hits_and_stays_inside() {
    for (layers, hits) in [(1, 32), (1500, 2)] {
        let mut rig = Rig::in_space();
        for x in [-0.21, 0.21].repeat(layers) {
            rig.add_walls(ELASTIC, &[(x, -1.0), (x, 1.0)]);
        }
        let id = rig.add_body(ball(0.0, 0.0).with_velocity(xy(1000.0, 0.0)));
        rig.run(STEP);
        assert_eq!(rig.impacts.len(), hits);
        assert!(rig.get(id).position().x.abs() < 0.0101);
    }
}
