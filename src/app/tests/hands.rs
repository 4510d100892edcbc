//! Quick hands, busy hands, and hands that leave in mid-throw.

use super::*;
use crate::game::Stage;

const PAUSE: &str = "Paused";

/// Launches that differ, and all miss.
fn misses(count: u32) -> Vec<Launch> {
    (0..count).map(|number| Launch::new(-0.5, f64::from(number) / 25.0)).collect()
}

fn refusals(player: &mut Player) -> usize {
    player.frame(0.0);
    player.app.gone_out.haptics.iter().filter(|&&haptic| haptic == Haptic::Tap(0.4)).count()
}

impl Player {
    fn launches(&self) -> Vec<Launch> {
        self.throws.iter().map(|throw| Launch::nearest(throw.velocity, self.round().stage())).collect()
    }
}

#[test]
fn ten_flicks_at_four_a_second_throw_ten_cats_in_order_beside_a_resting_thumb() {
    let mut player = Player { frame_length: 0.05, ..Player::new(built_in(0)) };
    player.thumb(Phase::Down, vec2(386.0, 500.0));
    for launch in misses(10) {
        player.throw(launch);
        player.wait(0.25);
    }
    player.wait(3.0);
    assert_eq!(player.launches(), misses(10));
}

#[test]
fn a_flick_that_the_queue_has_no_room_for_is_seen_and_felt_to_be_refused() {
    let mut player = Player::new(built_in(1));
    misses(6).into_iter().for_each(|launch| player.throw(launch));
    assert_eq!(refusals(&mut player), 0);
    let drawn = player.app.canvas.list().vertices.len();
    player.throw(Launch::new(0.0, 1.0));
    assert_eq!(refusals(&mut player), 1);
    assert!(player.app.canvas.list().vertices.len() > drawn);
    player.wait(4.0);
    assert_eq!(player.launches(), misses(6));
}

#[test]
fn a_flick_at_a_served_order_is_refused() {
    let mut player = Player::new(built_in(0));
    player.replay(&BUILT_IN[0].stage().solution);
    player.wait_until(|player| player.round().is_served());
    player.throw(Launch::new(0.0, 1.0));
    assert_eq!(refusals(&mut player), 1);
}

#[test]
fn a_flick_between_two_glasses_of_free_play_waits_for_the_next() {
    let mut player = regular();
    player.tap("FreePlay");
    while !player.round().is_served() {
        player.throw(landing_launch(player.round()));
        player.wait_until(|player| player.round().is_decided());
    }
    player.throws.clear();
    misses(2).into_iter().for_each(|launch| player.throw(launch));
    player.wait(1.5);
    assert_eq!((player.round().is_served(), player.launches()), (false, vec![]), "the glass is still sliding in");
    player.wait(1.5);
    assert_eq!(player.launches(), misses(2));
}

#[test]
fn coming_back_shows_the_pause_card_only_with_a_cat_in_the_air() {
    let mut free_play = regular();
    free_play.tap("FreePlay");
    for mut player in [free_play, Player::new(from_file(Stage { order: 9, ..BUILT_IN[0].stage() }))] {
        let leave_and_come_back = |player: &mut Player| {
            player.app.input(Input::Suspend);
            player.app.input(Input::Resume);
            player.wait(1.0);
        };
        leave_and_come_back(&mut player);
        assert!(!player.shows(PAUSE));

        misses(2).into_iter().for_each(|launch| player.throw(launch));
        leave_and_come_back(&mut player);
        assert!(player.shows(PAUSE) && player.throws.len() == 1);
        player.tap("Resume");
        assert_eq!(player.launches(), misses(2), "the throw that waited is kept");
    }
}
