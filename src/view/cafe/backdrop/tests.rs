use glam::dvec2;

use super::framing::overlap;
use super::ornament::Mount;
use super::*;
use crate::canvas::Rect;
use crate::formats::stage::BUILT_IN;
use crate::game::{Mechanic, Motion};

const SCREENS: [Viewport; 4] = [
    Viewport::phone(393.0, 852.0, 59.0, 34.0, 1.0),
    Viewport::phone(375.0, 667.0, 20.0, 0.0, 1.0),
    Viewport::phone(852.0, 393.0, 0.0, 21.0, 1.0),
    Viewport::phone(820.0, 1180.0, 24.0, 20.0, 1.0),
];

/// Each ornament's mount, and what it covers on the screen.
fn ornaments(backdrop: &Backdrop, viewport: Viewport, camera: Camera) -> Vec<(Mount, Rect)> {
    let arranged = backdrop.arranged(viewport, camera);
    let on_screen =
        |rect: Rect| Rect::enclosing(rect.corners().map(|at| arranged.framing.to_screen.transform_point2(at)));
    arranged.ornaments.iter().map(|ornament| (ornament.design.mount, on_screen(ornament.bounds()))).collect()
}

/// Points along every solid line and every wind's edge, all through the stage's cycle, each with its radius.
fn busy_points(stage: &Stage) -> Vec<(glam::DVec2, f64)> {
    let mut lines = Vec::new();
    for obstacle in &stage.obstacles {
        lines.extend(obstacle.shape.sides().map(|side| (side, obstacle.shape.radius(), obstacle.motion)));
    }
    for glass in stage.glasses() {
        lines.extend(glass.points.windows(2).map(|side| ([side[0], side[1]], 0.0, glass.motion)));
    }
    lines.extend(stage.sweets.iter().map(|sweet| ([sweet.at; 2], sweet.radius, None)));
    for mechanic in &stage.mechanics {
        if let Mechanic::Fan(fan) = mechanic {
            lines.extend(fan.corners().windows(2).map(|side| ([side[0], side[1]], 0.0, None)));
        }
    }
    lines.extend(stage.cherry.into_iter().chain([stage.launcher]).map(|at| ([at; 2], 0.13, None)));
    let mut points = Vec::new();
    for ([from, to], radius, motion) in lines {
        for tick in (0..motion.map_or(1, |motion| motion.period)).step_by(7) {
            let moved = Motion::displacement_of(motion, tick.into());
            points.extend((0..=20).map(|step| (moved.apply(from.lerp(to, f64::from(step) / 20.0)), radius)));
        }
    }
    points
}

#[test]
fn on_every_stage_and_screen_ornaments_keep_clear_of_the_parts_and_of_each_other() {
    for built_in in BUILT_IN {
        let stage = built_in.stage();
        let backdrop = Backdrop::new(&stage, &[]);
        let points = busy_points(&stage);
        for (viewport, mirrored) in SCREENS.into_iter().zip([false, true, false, true]) {
            let camera = Camera::of_stage(&stage, viewport, mirrored);
            let hung = ornaments(&backdrop, viewport, camera);
            assert!(!hung.is_empty(), "{} is bare at {}", built_in.id, viewport.size);
            for (number, &(_, rect)) in hung.iter().enumerate() {
                let touches = |&(at, radius): &(glam::DVec2, f64)| {
                    rect.grown(radius as f32 * camera.points_per_metre()).contains(camera.to_screen(at))
                };
                assert!(!points.iter().any(touches), "{rect:?} on {} at {}", built_in.id, viewport.size);
                assert!(hung[..number].iter().all(|&(_, other)| !overlap(rect, other)), "{}", built_in.id);
            }
        }
    }
}

#[test]
fn what_is_taken_is_left_bare() {
    let stage = BUILT_IN[10].stage();
    let camera = Camera::of_stage(&stage, SCREENS[0], false);
    let everything = Field { min: dvec2(-9.0, -9.0), max: dvec2(9.0, 9.0) };
    let furnishings = |taken: &[Field]| {
        let backdrop = Backdrop::new(&stage, taken);
        let arranged = backdrop.arranged(SCREENS[0], camera);
        (arranged.ornaments.len(), arranged.garland.is_some(), arranged.has_niches)
    };
    assert_eq!(furnishings(&[]), (3, true, true));
    assert_eq!(furnishings(&[everything]), (0, false, false));

    let upper_wall = Field { min: dvec2(-9.0, 4.5), ..everything };
    let hung = ornaments(&Backdrop::new(&stage, &[upper_wall]), SCREENS[0], camera);
    assert!(hung.iter().all(|(_, rect)| rect.min.y > camera.to_screen(upper_wall.min).y));
    assert!(hung.iter().any(|(mount, _)| matches!(mount, Mount::Cord(_))), "the lamp hangs lower");
}

#[test]
fn a_poked_lamp_or_picture_swings_and_comes_to_rest_but_a_window_does_not() {
    let stage = BUILT_IN[1].stage();
    let viewport = SCREENS[0];
    let camera = Camera::of_stage(&stage, viewport, true);
    let mut canvas = Canvas::new();
    let mut drawn = |backdrop: &Backdrop, reduced_motion| {
        let list = canvas.record(viewport, |canvas| backdrop.draw(canvas, viewport, camera, reduced_motion));
        list.vertices.iter().map(|vertex| vertex.position).collect::<Vec<_>>()
    };
    let hung = ornaments(&Backdrop::new(&stage, &[]), viewport, camera);
    assert_eq!(hung.len(), 3);
    for (mount, rect) in hung {
        let swings = mount != Mount::Fixed;
        let mut both = [Backdrop::new(&stage, &[]), Backdrop::new(&stage, &[])];
        assert_eq!(both[0].poke(rect.centre(), viewport, camera), swings);
        both.iter_mut().for_each(|backdrop| backdrop.advance(0.15));
        assert_eq!(both[0].is_still(), !swings);
        assert_eq!(drawn(&both[0], false) != drawn(&both[1], false), swings);
        assert!(drawn(&both[0], true) == drawn(&both[1], true));

        both.iter_mut().for_each(|backdrop| backdrop.advance(5.0));
        assert!(both[0].is_still() && drawn(&both[0], false) == drawn(&both[1], false));
    }
}
