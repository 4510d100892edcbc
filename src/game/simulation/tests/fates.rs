//! Cats whose fate is not plain: kept moving, rolling home, balanced, heaped or crushed.

use super::*;
use crate::game::{Breed, CatState, Fan};
use crate::physics::Material;

#[test]
fn a_cat_that_is_kept_moving_in_the_glass_counts_within_a_second_and_a_half() {
    let shaken = Glass { motion: Some(Motion { period: 120, slide: dvec2(0.3, 0.0), ..STILL }), ..stage().glass };
    let elastic = Glass { material: Material::new(1.0, 0.0), ..stage().glass };
    for glass in [shaken, elastic] {
        let mut rig = Rig::new(Stage { glass, ..stage() });
        let half_way = rig.throw((0.0, 0.6), (2.0, 0.0)).run(0.75).cat().settling;
        assert!((0.49..1.0).contains(&half_way), "{half_way}");
        assert_eq!(rig.run(0.75).round.landed(), 1);
    }
}

#[test]
fn a_kitten_that_bobs_at_the_brim_of_a_full_soda_counts() {
    let glass = Glass { soda: true, drink: 1.0, ..stage().glass };
    let mut rig = Rig::new(Stage { glass, breeds: vec![Breed::Kitten], ..stage() });
    assert_eq!(rig.drop_at(0.0, 3.0).run(4.0).round.landed(), 1);
}

#[test]
fn a_cat_s_lifetime_does_not_end_in_the_glass() {
    let mut rig = Rig::new(Stage { cat_lifetime: 0.1, ..stage() });
    assert_eq!(rig.drop_at(0.0, 1.4).run(1.5).round.landed(), 1);
}

#[test]
fn a_cat_that_lies_on_a_moving_cushion_is_given_up_as_on_a_still_one() {
    let cushion = bar(ObstacleKind::Cushion, (2.0, 3.0), (6.0, 3.0));
    let lift = moving(cushion, Motion { slide: dvec2(0.0, 0.6), ..STILL });
    let mut rig = Rig::new(Stage { obstacles: vec![lift], ..stage() });
    rig.throw((4.0, 3.0 + RADIUS), (0.0, 0.9)).until(is_missed);
    assert!(rig.round.tick() <= ticks(0.6));
}

#[test]
fn a_cat_that_stops_on_a_gentle_ramp_and_rolls_back_is_waited_for() {
    for rise in [0.21, 0.25, 0.3] {
        let ramp = bar(ObstacleKind::Shelf, (-3.6, 1.6 + rise), (-0.6, 1.6));
        let mut rig = Rig::new(Stage { obstacles: vec![ramp], ..stage() });
        rig.throw((-0.9, 1.6 + 0.1 * rise + RADIUS + 0.001), (-1.0, rise / 3.0));
        assert_eq!(rig.run(8.0).round.landed(), 1, "on a rise of {rise} m in 3");
    }
}

#[test]
fn a_cat_that_rolls_below_the_rim_toward_an_updraught_is_waited_for() {
    let fan = Fan { at: dvec2(3.0, -1.0), force: dvec2(0.0, 15.0), width: 1.0, reach: 4.0 };
    let mut rig =
        Rig::new(Stage { obstacles: vec![floor(ObstacleKind::Shelf)], mechanics: vec![Mechanic::Fan(fan)], ..stage() });
    let cat = rig.throw((4.0, RADIUS), (-0.95, 0.0)).run(2.0).cat();
    assert!(cat.in_play && cat.position.y > 1.5, "{cat:?}");
}

#[test]
fn no_cat_stays_balanced_on_the_tip_of_the_rim() {
    for (x, state) in
        [(0.6, CatState::Landed), (-0.6, CatState::Landed), (0.595, CatState::Landed), (0.605, CatState::Missed)]
    {
        assert_eq!(Rig::new(stage()).drop_at(x, 1.5 + RADIUS).run(3.0).cat().state, state, "from {x}");
    }
}

#[test]
fn a_row_of_cats_on_a_shelf_is_no_heap() {
    let slim = Glass::new([dvec2(-0.26, 0.5), dvec2(-0.26, 0.0), dvec2(0.26, 0.0), dvec2(0.26, 0.5)]);
    let shelf = bar(ObstacleKind::Shelf, (0.3, 0.5), (4.0, 0.5));
    let mut rig = Rig::new(Stage { glass: slim, obstacles: vec![shelf], order: 5, ..stage() });
    rig.drop_at(0.0, RADIUS).run(1.0);
    for x in [0.0, 0.5, 1.0, 1.5] {
        rig.drop_at(x, 3.0 * RADIUS).run(0.45);
    }
    assert_eq!(rig.run(3.0).round.landed(), 2);
    assert!(rig.round.is_decided());
}

#[test]
fn a_crushed_cat_leaves_play_before_the_press_is_far_into_it() {
    let press = moving(
        bar(ObstacleKind::Spoon, (-0.5, 1.2), (0.5, 1.2)),
        Motion { period: 960, slide: dvec2(0.0, -1.2), ..STILL },
    );
    let mut rig = Rig::new(Stage { obstacles: vec![press], ..stage() });
    rig.drop_at(0.0, RADIUS).until(|event| *event == Event::Crushed { cat: 0 });
    let press_height =
        1.2 + rig.round.stage().obstacles[0].motion.unwrap().displacement(rig.round.tick().into()).shift.y;
    assert!(press_height > 1.5 * RADIUS, "{press_height}");
    assert!(matches!(rig.events.last(), Some(Event::Spilled { cat: 0, .. })));
    assert!(!rig.cat().in_play && rig.round.landed() == 1);
}

#[test]
fn a_cat_that_is_buried_in_hundreds_of_sides_leaves_play() {
    for (count, stays) in [(256, true), (257, false)] {
        let mut rig = Rig::new(Stage { obstacles: vec![floor(ObstacleKind::Shelf); count], ..stage() });
        assert_eq!(rig.drop_at(4.0, RADIUS).run(0.1).cat().in_play, stays);
    }
}
