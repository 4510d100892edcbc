//! The regulars who live at Home.

use std::collections::BTreeSet;

use glam::dvec2;

use super::super::home::FIRST_CATS;
use super::*;

const SMALLEST: Viewport = Viewport::phone(320.0, 568.0, 0.0, 0.0, 1.0);

impl Player {
    /// Where a regular is, if it is on its seat.
    pub(super) fn seat_of(&self, regular: Regular) -> Option<Vec2> {
        self.node(&format!("Poke({regular})")).map(|node| node.rect.centre())
    }

    fn seated(&self) -> Vec<(Regular, Vec2)> {
        Vec::from_iter(Regular::ALL.iter().filter_map(|&regular| Some((regular, self.seat_of(regular)?))))
    }

    fn has_in_glass(&self, regular: Regular) -> bool {
        self.pile().cats.iter().any(|cat| Guest::in_coat(cat.coat) == Some(Guest { regular, is_dressed: true }))
    }
}

#[test]
fn twelve_take_turns_six_at_a_time_and_keep_apart_on_the_smallest_phone() {
    for left_handed in [false, true] {
        let mut player = host_of(Regular::ALL, SMALLEST);
        player.app.context.saves.update(|progress| progress.settings.left_handed = left_handed);
        let mut seen = BTreeSet::new();
        for _ in 0..4 {
            player.go(Route::Home);
            let seated = player.seated();
            assert_eq!(seated.len(), 6);
            for (place, &(regular, seat)) in seated.iter().enumerate() {
                let mut others = seated[..place].iter().map(|&(_, other)| other).chain([player.cushion()]);
                assert!(others.all(|other| other.distance(seat) > 44.0), "{regular} is crowded");
                assert!(player.controls().iter().all(|(control, _)| !control.rect.contains(seat)), "{regular}");
                seen.insert(regular);
            }
        }
        assert_eq!(seen.len(), Regular::ALL.len(), "{seen:?}");
    }
}

#[test]
fn with_all_twelve_a_flick_lands_and_home_comes_to_rest() {
    let mut player = host_of(Regular::ALL, SMALLEST);
    player.wait(0.6);
    player.flick_in();
    player.wait(4.0);
    assert_eq!(player.pile().cats.len(), FIRST_CATS + 1);
    player.wait(14.0);
    let picture = player.app.canvas.list().vertices.clone();
    assert!(player.frame(0.1) && player.app.canvas.list().vertices == picture);
}

#[test]
fn each_answers_a_poke_with_its_own_voice_and_name_and_can_be_stroked() {
    for &regular in Regular::ALL {
        let mut player = at_home_with(&[regular]);
        let (seat, name) = (player.seat_of(regular).unwrap(), &player.app.context.words().regulars.of(regular).name);
        player.tap_at(seat);
        player.wait(0.3);
        assert!(player.shows(name) && player.cues.contains(&Cue::Greeting(regular as u8)), "{regular}");
        player.touch(Phase::Down, seat - Vec2::X * 10.0, player.now);
        for side in [1.0, -1.0, 1.0, -1.0] {
            player.glide(seat - Vec2::X * 10.0 * side, seat + Vec2::X * 10.0 * side, 0.2);
        }
        assert!(player.cues.iter().any(|cue| matches!(cue, Cue::Purr { .. })), "{regular}");
        assert!(player.seat_of(regular).is_some() && player.throws.is_empty(), "{regular}");
    }
}

#[test]
fn each_can_be_flicked_or_carried_into_the_glass() {
    for (&regular, is_flicked) in Regular::ALL.iter().flat_map(|regular| [(regular, true), (regular, false)]) {
        let mut player = at_home_with(&[regular]);
        let seat = player.seat_of(regular).unwrap();
        if is_flicked {
            player.flick_in_from(seat);
        } else {
            let above = player.in_toy(dvec2(0.7, 3.2));
            player.touch(Phase::Down, seat, player.now);
            player.wait(0.6);
            player.glide(seat, above, 0.6);
            player.wait(0.6);
            player.touch(Phase::Up, above, player.now);
        }
        player.wait(4.0);
        assert!(player.has_in_glass(regular) && player.seat_of(regular).is_none(), "{regular}, flicked: {is_flicked}");
        assert_eq!(player.pile().cats.len(), FIRST_CATS + 1);
    }
}

#[test]
fn one_who_is_let_go_in_front_of_the_glass_drops_in_and_one_let_go_below_the_counter_goes_back() {
    for (goal, goes_in) in [(dvec2(0.7, 1.5), true), (dvec2(0.0, -1.0), false)] {
        let mut player = at_home_with(&[Regular::Miso]);
        player.sweep(player.seat_of(Regular::Miso).unwrap(), player.in_toy(goal), 0.8, 0.3);
        player.wait(4.0);
        assert_eq!((player.has_in_glass(Regular::Miso), player.seat_of(Regular::Miso).is_none()), (goes_in, goes_in));
        assert!(player.throws.is_empty());
    }
}

#[test]
fn a_screen_reader_throws_one_in_who_is_still_there_later_and_goes_back_when_tipped_out() {
    let mut player = at_home_with(&[Regular::Haiku]);
    assert_eq!(player.node("Poke(Haiku)").unwrap().value, "Writes on the window sill");
    player.act("Poke(Haiku)", ReaderAction::Activate);
    assert_eq!(player.node("Throw").unwrap().label, "Flick Haiku in");
    player.act("Throw", ReaderAction::Activate);
    player.wait(7.0);

    let mut later = Player::with(Start::Usual, player.memory.clone(), "en", DEFAULT_SCREEN);
    later.wait(2.0);
    assert!(later.has_in_glass(Regular::Haiku) && later.seat_of(Regular::Haiku).is_none());
    later.act("Pour", ReaderAction::Activate);
    later.wait_until(|player| player.seat_of(Regular::Haiku).is_some());
    assert!(!later.has_in_glass(Regular::Haiku));
}

#[test]
fn with_reduced_motion_a_poke_is_heard_and_mocha_stays_put() {
    let mut player = at_home_with(&[Regular::Mocha]);
    player.app.context.system.reduced_motion = true;
    let seat = player.seat_of(Regular::Mocha).unwrap();
    player.tap_at(seat);
    player.touch(Phase::Down, vec2(60.0, 110.0), player.now);
    player.wait(1.0);
    assert!(player.shows("Mocha") && player.has_heard("Only here for the fuss."));
    assert_eq!(player.seat_of(Regular::Mocha), Some(seat));
}

#[test]
fn the_arrow_keys_reach_every_regular_and_the_guest_book() {
    let mut player = host_of(Regular::ALL, SMALLEST);
    for visit in 0..4 {
        let (mut unreached, mut has_opened_book) = (BTreeSet::new(), false);
        let sidesteps: [&[Key]; 9] = [
            &[],
            &[Key::Left],
            &[Key::Right],
            &[Key::Left; 2],
            &[Key::Right; 2],
            &[Key::Left, Key::Right],
            &[Key::Right, Key::Left],
            &[Key::Left, Key::Up],
            &[Key::Right, Key::Up],
        ];
        for (ups, sidestep) in (0..9).flat_map(|ups| sidesteps.map(|sidestep| (ups, sidestep))) {
            player.app.context.bookmarks.home_visits = visit;
            player.app.stack = Stack::new(screens::open(Route::Home, &mut player.app.context));
            player.frame(0.0);
            if ups == 0 {
                unreached = player.seated().into_iter().map(|(regular, _)| regular).collect();
            }
            player.cues.clear();
            for &key in vec![Key::Up; ups].iter().chain(sidestep).chain(&[Key::Enter]) {
                player.key(key, true);
            }
            player.frame(0.0);
            unreached.retain(|&regular| !player.cues.contains(&Cue::Greeting(regular as u8)));
            has_opened_book |= matches!(player.app.stack.destination(), Some(Route::GuestBook));
        }
        assert!(unreached.is_empty() && has_opened_book, "{unreached:?} on visit {visit}");
    }
}

#[test]
fn mocha_follows_a_finger_and_goes_back() {
    let mut player = at_home_with(&[Regular::Mocha]);
    let (seat, finger) = (player.seat_of(Regular::Mocha).unwrap(), vec2(60.0, 110.0));
    player.touch(Phase::Down, finger, player.now);
    player.wait(3.0);
    assert!((player.seat_of(Regular::Mocha).unwrap().x - finger.x).abs() < 1.0);
    player.touch(Phase::Up, finger, player.now);
    player.wait(5.0);
    assert!(player.seat_of(Regular::Mocha).unwrap().distance(seat) < 1.0);
}

#[test]
fn one_who_is_tapped_in_the_guest_book_is_at_home_next() {
    let mut player = at_home_with(Regular::ALL);
    for &regular in Regular::ALL {
        player.taps(&["GuestBook", &format!("Greet({regular})"), "Home"]);
        assert!(player.seat_of(regular).is_some(), "{regular}");
    }
}

#[test]
fn big_parfaits_tile_shows_the_best_and_a_waiting_run() {
    let mut player = at_home();
    player.app.context.saves.update(|progress| progress.best_big_parfait_score = 815);
    player.wait(0.5);
    let drawn = player.app.canvas.list().vertices.len();
    assert!(player.shows("815") && player.node("BigParfait").unwrap().value == "Best 815");
    let run = crate::game::big_parfait::tests::run_with(&[]);
    player.app.context.saves.update(|progress| progress.set_run(Some(run)));
    (0..3).for_each(|_| _ = player.frame(0.0));
    assert!(player.app.canvas.list().vertices.len() > drawn);
    assert_eq!(player.node("BigParfait").unwrap().value, "Carry on. Best 815");
}
