//! Laser Pointer, played through the screens.

use super::*;
use crate::game::laser::{Flight, Saucer, forward};
use crate::sound::Cue;

/// The height of the arena's middle on the usual screen.
const MIDDLE: f32 = 494.0;

fn pilot(memory: Memory) -> Player {
    let mut player = Player::with(Start::Laser, memory, "en", DEFAULT_SCREEN);
    player.frame(0.0);
    player
}

impl Player {
    #[track_caller]
    pub(super) fn flight(&self) -> &Flight {
        screens::flight_of(self.app.stack.top().inside()).expect("Laser Pointer is being played")
    }

    fn saucer(&self) -> Saucer {
        *self.flight().saucer().unwrap()
    }

    pub(super) fn lose_every_life(&mut self) {
        self.steer_into_cubes_until_the_card();
        self.wait(0.5);
    }

    pub(super) fn steer_into_cubes_until_the_card(&mut self) {
        let deadline = self.now + 300.0;
        while let Some(flight) = screens::flight_of(self.app.stack.top().inside()) {
            assert!(self.now < deadline, "the game never ends");
            let saucer = flight.saucer().copied();
            let way = saucer.zip(flight.cubes().first()).map(|(saucer, cube)| {
                forward(saucer.heading).perp_dot(flight.arena().wrap(cube.floater.position - saucer.hull.position))
            });
            self.key(Key::Left, way.is_some_and(|way| way > 0.0));
            self.key(Key::Right, way.is_some_and(|way| way < 0.0));
            // With steady thrust it can orbit a cube for ever.
            self.key(Key::Up, self.now % 8.0 < 6.0);
            self.frame(self.frame_length);
        }
    }

    fn score_a_point(&mut self) {
        self.key(Key::Right, true);
        self.key(Key::Space, true);
        self.wait_until(|player| player.flight().score() > 0);
    }
}

#[test]
fn the_same_seed_and_inputs_give_the_same_game_at_any_frame_rate() {
    let game_at = |rate: u32| {
        let mut player = pilot(Memory::default());
        player.key(Key::Space, true);
        // Every one of these rates has a frame on each sixth of a second.
        for sixth in 0..60 {
            player.key(Key::Right, sixth % 7 < 3);
            player.key(Key::Up, sixth % 11 < 2);
            player.touch(if sixth % 20 == 15 { Phase::Down } else { Phase::Up }, vec2(300.0, 200.0), player.now);
            for _ in 0..rate / 6 {
                player.frame(1.0 / f64::from(rate));
            }
        }
        assert!(player.flight().score() > 0);
        format!("{:?}", player.flight())
    };
    let expected = game_at(60);
    assert!([30, 120, 144].into_iter().all(|rate| game_at(rate) == expected));
}

#[test]
fn nothing_drifts_until_the_controls_are_touched() {
    let mut player = pilot(Memory::default());
    let cubes = player.flight().cubes().to_vec();
    player.wait(2.0);
    player.tap("Pause");
    player.tap("Resume");
    assert_eq!(player.flight().cubes(), cubes);
    assert!(player.shows("Hold to fly"));
    player.press(&[Key::Left]);
    assert_ne!(player.flight().cubes(), cubes);
}

#[test]
fn each_key_does_its_job_even_if_tapped_between_two_frames() {
    let after = |key| {
        let mut player = pilot(Memory::default());
        player.key(key, true);
        player.key(key, false);
        player.frame(STEP * 3.0);
        let sign = |value: f64| i8::from(value > 0.0) - i8::from(value < 0.0);
        (sign(player.saucer().heading), sign(player.saucer().hull.position.y), player.flight().dots().len())
    };
    let jobs = [Key::Right, Key::Left, Key::Up, Key::Down, Key::Space].map(after);
    assert_eq!(jobs, [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1)]);
}

#[test]
fn a_held_finger_draws_the_saucer_to_it_and_the_pointer_fires_by_itself() {
    let mut player = pilot(Memory::default());
    player.touch(Phase::Down, vec2(20.0, 600.0), 0.0);
    player.wait(0.6);
    let saucer = player.saucer();
    assert!(saucer.heading < -2.0 && saucer.hull.position.max_element() < 0.0 && saucer.thrust > 0.9);
    player.touch(Phase::Cancel, vec2(20.0, 600.0), 0.6);
    player.frame(0.1);
    assert_eq!(player.saucer().thrust, 0.0);
    player.wait_until(|player| player.app.gone_out.cues.iter().any(|placed| placed.cue == Cue::Zap));
    let side = player.saucer().hull.position.x as f32;
    assert!(player.app.gone_out.cues.iter().any(|placed| placed.cue == Cue::Zap && placed.pan * side > 0.0));
}

#[test]
fn losing_focus_pauses_and_lets_go_of_the_keys() {
    let mut player = pilot(Memory::default());
    player.key(Key::Up, true);
    player.frame(0.1);
    player.app.input(Input::Suspend);
    player.app.input(Input::Resume);
    player.wait(20.0);
    player.tap("Resume");
    player.press(&[Key::Left]);
    assert_eq!(player.saucer().thrust, 0.0);
    assert!(player.saucer().hull.age < 120);
}

#[test]
fn a_thumb_that_is_still_down_steers_again_after_a_second_finger_or_a_pause() {
    let mut player = pilot(Memory::default());
    player.thumb(Phase::Down, vec2(20.0, MIDDLE));
    player.touch(Phase::Down, vec2(380.0, MIDDLE), player.now);
    player.wait(0.3);
    assert!(player.saucer().heading > 1.0);
    player.touch(Phase::Up, vec2(380.0, MIDDLE), player.now);
    player.wait(0.6);
    assert!(forward(player.saucer().heading).x < -0.99);

    player.touch(Phase::Down, vec2(38.0, 97.0), player.now);
    player.touch(Phase::Up, vec2(38.0, 97.0), player.now);
    player.wait(0.5);
    player.thumb(Phase::Move, vec2(196.0, 800.0));
    player.tap("Resume");
    assert!(forward(player.saucer().heading).y < -0.9);
}

#[test]
fn after_a_pause_or_a_resize_it_waits_for_a_touch() {
    let pause: fn(&mut Player) = |player| player.taps(&["Pause", "Resume"]);
    for interrupt in [pause, |player| player.viewport.size.x += 100.0] {
        let mut player = pilot(Memory::default());
        player.press(&[Key::Left]);
        let age = player.saucer().hull.age;
        interrupt(&mut player);
        player.wait(2.0);
        assert!(player.saucer().hull.age == age && player.shows("Hold to fly"));
        player.thumb(Phase::Down, vec2(20.0, MIDDLE));
        player.wait(0.1);
        assert!(player.saucer().hull.age > age);
    }
}

#[test]
fn half_speed_takes_half_the_ticks() {
    let ticks = |half_speed| {
        let mut player = pilot(memory_with(|progress| progress.settings.half_speed = half_speed));
        player.key(Key::Left, true);
        player.wait(1.0);
        player.saucer().hull.age
    };
    assert_eq!([false, true].map(ticks), [120, 60]);
}

#[test]
fn the_best_score_is_saved_at_once_and_a_worse_game_leaves_it() {
    let mut player = pilot(Memory::default());
    player.score_a_point();
    let best = player.flight().score();
    assert_eq!(player.saved().best_laser_score, best);
    player.key(Key::Space, false);
    player.lose_every_life();
    assert!(player.shows("New best!"));

    let best = player.saved().best_laser_score;
    player.tap("Retry");
    assert_eq!((player.flight().score(), player.flight().lives()), (0, 3));
    player.lose_every_life();
    assert!(player.shows(&format!("Best {best}")) && player.saved().best_laser_score == best);
}

#[test]
fn the_game_goes_on_through_any_resize() {
    let mut player = pilot(Memory::default());
    player.press(&[Key::Left]);
    for size in [vec2(1200.0, 500.0), Vec2::ZERO, vec2(1.0, 3000.0), DEFAULT_SCREEN.size] {
        player.viewport.size = size;
        player.frame(STEP);
        let half = player.flight().arena().size() / 2.0;
        assert!(player.flight().cubes().iter().all(|cube| cube.floater.position.abs().cmple(half).all()));
        let pane = player.place_of("Sky").size();
        assert!(size.min_element() < 2.0 || ((half.x / half.y) as f32 * pane.y / pane.x - 1.0).abs() < 1e-4);
    }
    assert_eq!((player.flight().lives(), player.flight().cubes().len()), (3, 4));
}

#[test]
fn a_saucer_on_the_edge_is_painted_on_both_sides() {
    let mut player = Player::new(Start::Laser);
    let photograph = player.photographer();
    player.frame(0.0);
    let ginger_at_the_sides = |player: &mut Player| {
        let photo = photograph(player);
        let is_ginger = |x: f32, y: u16| photo.colour_at(vec2(x, y.into())) == crate::canvas::Colour::GINGER;
        let pane = player.place_of("Sky");
        let beyond = [2.0, DEFAULT_SCREEN.size.x - 2.0];
        assert!(!beyond.into_iter().any(|x| (440..560).any(|y| is_ginger(x, y))), "the frame hides the rest");
        [pane.min.x + 6.0, pane.max.x - 6.0].map(|x| (440..560).any(|y| is_ginger(x, y)))
    };
    assert_eq!(ginger_at_the_sides(&mut player), [false; 2]);
    player.key(Key::Right, true);
    while player.saucer().heading < std::f64::consts::FRAC_PI_2 {
        player.frame(STEP);
    }
    player.key(Key::Right, false);
    player.key(Key::Up, true);
    while player.saucer().hull.position.x >= 0.0 {
        player.frame(STEP);
    }
    assert_eq!(ginger_at_the_sides(&mut player), [true; 2]);
}

#[test]
fn the_arena_keeps_clear_of_the_display_and_its_tips_tell_of_lives_and_steering() {
    for (viewport, text_scale) in on_stage::SCREENS.into_iter().flat_map(|screen| [(screen, 1.0), (screen, 2.0)]) {
        let memory = memory_with(|progress| progress.best_laser_score = 12_340);
        let mut player = Player::with(Start::Laser, memory, "en", viewport);
        player.app.context.system.text_scale = text_scale;
        player.app.context.system.has_keys = true;
        player.frame(0.0);
        let arena = player.place_of("Sky");
        assert_eq!(arena.intersection(viewport.safe()), Some(arena));
        for part in ["Pause", "Score", "wave", "Best"] {
            assert_eq!(player.place_of(part).intersection(arena), None, "{part} at {}", viewport.size);
        }
        for tip in ["You have 3 lives", "fly to your finger", "turn with A and D"] {
            assert!(!player.place_of(tip).contains(arena.centre()), "{tip} hides the saucer at {}", viewport.size);
        }
        player.tap_at(arena.centre());
        player.frame(0.1);
        assert!(!player.shows("lives") && !player.shows("finger"));
    }
}

#[test]
fn a_finger_held_outside_the_arena_brings_the_saucer_to_the_nearest_edge_and_no_further() {
    let mut player = pilot(Memory::default());
    player.touch(Phase::Down, vec2(196.0, 90.0), 0.0);
    let top = player.flight().arena().size().y / 2.0;
    player.wait_until(|player| player.flight().saucer().is_some_and(|saucer| saucer.hull.position.y > top - 0.4));
    player.wait(1.0);
    assert!(player.saucer().hull.position.y > top - 0.4);
}
