//! Everything answers a finger, and on a stage that changes no result.

use glam::{DVec2, dvec2};

use super::*;
use crate::game::ObstacleKind;

/// On a stage of two cats, with the first landed and at rest.
fn with_a_cat_in_the_glass() -> Player {
    let mut player = Player::new(built_in(1));
    player.frame_length = 0.05;
    player.throw(landing_launch(player.round()));
    player.wait_until(|player| player.round().landed() == 1);
    player.wait(2.0);
    player.throws.clear();
    player
}

impl Player {
    fn on_stage(&self, point: DVec2) -> Vec2 {
        self.app.context.camera(self.round().stage()).to_screen(point)
    }

    /// What is heard of a tap.
    pub(super) fn poke(&mut self, point: DVec2) -> Vec<Cue> {
        self.cues.clear();
        self.tap_at(self.on_stage(point));
        self.frame(self.frame_length);
        self.cues.clone()
    }

    /// To and fro, for two seconds, and then a stop.
    fn caress(&mut self, point: DVec2) {
        let at = self.on_stage(point);
        self.cues.clear();
        self.haptics.clear();
        self.touch(Phase::Down, at - Vec2::X * 9.0, self.now);
        for frame in 0..40_u8 {
            self.touch(Phase::Move, at - Vec2::X * 9.0 * (0.5 * f32::from(frame)).cos(), self.now);
            self.frame(0.05);
        }
        self.frame(0.1);
        self.touch(Phase::Up, at, self.now);
        self.frame(0.05);
    }
}

#[test]
fn each_part_answers_a_tap_in_its_own_way_and_no_rule_hears_of_it() {
    let mut player = with_a_cat_in_the_glass();
    let mut untouched = player.round().clone();
    let stage = player.round().shared_stage();
    let cat = player.round().cats()[0].position;
    let beside_cat = dvec2(2.0 * stage.glass.base().x - cat.x, stage.glass.drink_height());

    assert!(matches!(player.poke(cat)[..], [Cue::Mew { .. }]));
    assert!(matches!(player.poke(stage.launcher)[..], [Cue::Mew { .. }]));
    assert!(matches!(player.poke(stage.glass.points[0])[..], [Cue::Ring { height: 0.99.. }]));
    assert_eq!(player.poke(beside_cat), [Cue::Drip]);
    assert!(matches!(player.poke(stage.launcher + DVec2::Y * 1.0)[..], [Cue::Thud { .. }]));
    while untouched.tick() < player.round().tick() {
        untouched.step(&mut Vec::new());
    }
    assert_eq!(player.round().simulation().checksum(), untouched.simulation().checksum());
}

#[test]
fn a_pudding_wobbles_and_the_lamp_swings() {
    let pudding =
        |stage: &Stage| stage.obstacles.iter().find(|obstacle| obstacle.kind == ObstacleKind::Pudding).cloned();
    let number = BUILT_IN.iter().position(|built_in| pudding(&built_in.stage()).is_some()).unwrap();
    let mut player = Player::new(built_in(number));
    assert!(matches!(player.poke(pudding(player.round().stage()).unwrap().shape.centre())[..], [Cue::Boing { .. }]));

    let mut player = Player::new(built_in(1));
    player.frame(0.0);
    let mut high_on_the_wall =
        (0..60_u8).map(|spot| dvec2(0.35 * f64::from(spot % 10) - 1.6, 4.0 + 0.35 * f64::from(spot / 10)));
    assert!(high_on_the_wall.any(|point| player.poke(point) == [Cue::Creak]));
}

#[test]
fn a_tap_on_a_button_pets_nothing_behind_it() {
    let mut player = Player::new(built_in(1));
    player.tap("Pause");
    assert_eq!(player.cues, [Cue::Tap]);
}

#[test]
fn a_stroked_cat_purrs_and_is_felt() {
    let mut player = with_a_cat_in_the_glass();
    for cat in [player.round().cats()[0].position, player.round().stage().launcher] {
        player.caress(cat);
        assert!(
            player.cues.len() >= 4 && player.cues.iter().all(|cue| matches!(cue, Cue::Purr { .. })),
            "{:?}",
            player.cues
        );
        assert!(player.haptics.len() >= 15 && player.throws.is_empty());
    }
}

#[test]
fn a_flick_or_a_pull_that_begins_on_a_cat_stays_one() {
    let mut player = with_a_cat_in_the_glass();
    player.haptics.clear();
    player.stroke(player.on_stage(player.round().cats()[0].position), vec2(-60.0, -80.0));
    player.frame(0.0);
    assert_eq!((player.throws.len(), player.haptics.len()), (1, 0));

    player.wait(3.0);
    player.cues.clear();
    player.drag(player.pad().cat, vec2(-4.0, 24.0));
    player.wait(1.0);
    assert_eq!(player.cues, []);
    player.touch(Phase::Up, player.pad().cat + vec2(-4.0, 24.0), player.now);
    player.frame(0.0);
    assert_eq!(player.throws.len(), 2);
}
