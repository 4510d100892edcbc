//! Played by someone who knows only what a screen reader says.

use super::*;

impl Player {
    #[track_caller]
    fn find(&self, label: &str) -> Node {
        let nodes = self.nodes();
        let found = nodes.iter().find(|node| node.label.contains(label) && node.role != Role::Text).cloned();
        found.unwrap_or_else(|| panic!("nothing is called {label} among {nodes:?}"))
    }

    #[track_caller]
    fn work(&mut self, label: &str, action: ReaderAction) {
        self.by_reader(&self.find(label).id, action);
        self.frame(0.0);
    }

    /// Moves a slider a step at a time, until it says a part of `advice`.
    fn set_as_told(&mut self, label: &str, advice: &str) {
        let Role::Slider(steps) = self.find(label).role else { panic!("{label} is no slider") };
        self.work(label, ReaderAction::Adjust(steps.least - steps.now));
        for _ in steps.least..=steps.most {
            if advice.contains(&format!(" {}", self.find(label).value)) {
                return;
            }
            self.work(label, ReaderAction::Adjust(1));
        }
        panic!("{label} cannot be set for {advice:?}");
    }

    fn follow_hint(&mut self, hint: &str) {
        let changes = [
            ("left", "Angle", -2),
            ("right", "Angle", 2),
            ("softer", "Power", -2),
            ("harder", "Power", 2),
            ("earlier", "Moment", -1),
            ("later", "Moment", 1),
        ];
        for (part, size) in hint.split(',').zip([if hint.starts_with("A little") { 2 } else { 6 }, 2]) {
            let (_, slider, way) = changes.into_iter().find(|(word, ..)| part.contains(word)).unwrap();
            self.work(slider, ReaderAction::Adjust(way * size));
        }
    }

    /// Throws, and returns all that is said until things go quiet.
    fn throw_and_listen(&mut self) -> Vec<String> {
        self.heard.clear();
        self.work("Throw", ReaderAction::Activate);
        let is_verdict = |said: &String| ["Landed", "Missed", "Not counted"].iter().any(|it| said.starts_with(it));
        self.wait_until(|player| player.heard.iter().any(is_verdict));
        self.wait(4.0);
        std::mem::take(&mut self.heard)
    }
}

#[test]
fn the_first_stage_of_every_course_is_won_from_the_menu_by_what_is_spoken_alone() {
    let mut player = Player { frame_length: 1.0 / 30.0, ..regular() };
    for number in (1..BUILT_IN.len()).step_by(5) {
        let name = format!("{number} · ");
        let order = player.nodes().into_iter().find(|node| node.label.starts_with(&name)).expect("it has a name");
        player.work(&order.label, ReaderAction::Activate);
        player.wait(1.0);
        let mut throws = 0;
        while player.nodes()[0].label != "Served!" {
            throws += 1;
            assert!(throws < 40, "stage {number} is never served");
            let said = player.throw_and_listen();
            match said.last().map(String::as_str) {
                Some(ghost) if ghost.starts_with("Try") => player.work("like the ghost", ReaderAction::Activate),
                Some(hint) if ["A little", "Much", "More"].iter().any(|start| hint.starts_with(start)) => {
                    player.follow_hint(hint)
                }
                _ => {}
            }
        }
        println!("stage {number}: {throws} throws");
        assert!(player.saved().paws(BUILT_IN[number - 1].id).served);
        player.work("Menu", ReaderAction::Activate);
        player.wait(1.0);
    }
}

#[test]
fn the_ghost_paw_s_throw_is_spoken_in_the_sliders_own_words_for_either_hand() {
    for (left_handed, side) in [(false, "right"), (true, "left")] {
        let memory = memory_with(|progress| progress.settings.left_handed = left_handed);
        let mut player = Player::with(built_in(0), memory, "en", DEFAULT_SCREEN);
        player.wait_until(|player| !player.heard.is_empty());
        let advice = player.heard[0].clone();
        assert!(advice.contains(side), "{advice}");
        player.set_as_told("Angle", &advice);
        player.set_as_told("Power", &advice);
        assert!(player.throw_and_listen().contains(&"Landed! 1 of 1".to_owned()));
    }
}

#[test]
fn a_throw_is_heard_on_the_side_where_the_cat_waits_for_either_hand() {
    for left_handed in [false, true] {
        let memory = memory_with(|progress| progress.settings.left_handed = left_handed);
        let mut player = Player::with(built_in(0), memory, "en", DEFAULT_SCREEN);
        player.wait(1.0);
        player.work("Throw", ReaderAction::Activate);
        player.frame(0.1);
        let side = player.pad().cat.x - player.viewport.size.x / 2.0;
        assert!(player.app.gone_out.cues[0].pan * side.signum() > 0.1, "{:?}", player.app.gone_out.cues);
    }
}

#[test]
fn on_a_moving_stage_throw_waits_for_the_chosen_moment() {
    let mut player = Player::new(built_in(20));
    player.wait(2.0);
    player.work("Moment", ReaderAction::Adjust(15));
    assert_eq!(player.find("Moment").value, "1.5 seconds into the rhythm");
    player.work("Throw", ReaderAction::Activate);
    player.wait_until(|player| !player.throws.is_empty());
    assert_eq!(player.throws[0].tick, player.round().stage().cycle().unwrap() + 180);
}

#[test]
fn a_stage_is_described_from_the_waiting_cat_as_the_screen_shows_it() {
    let file = "format = 1\nlauncher = [-1, 0.5]\ncherry = [-1.5, 4]\n\
        glass = { points = [[0, 2], [0, 1], [1.2, 1], [1.2, 2]], motion = { period = 4, slide = [0.2, 0] } }\n\
        fan = [{ at = [-2, 3], force = [4, 0] }]\n";
    let stage = crate::formats::stage::read(file.as_bytes(), "my.toml").unwrap();
    let expected = "Glass, 1.2 metres wide, moving: 1.6 metres to the right, 2.0 metres high. \
        Cherry: 0.5 metres to the left, 4.0 metres high. Fan, blowing right: 1.0 metres to the left, 3.0 metres high. \
        Next: a cat.";
    let mut player = Player::new(from_file(stage));
    player.frame(0.0);
    assert!(player.nodes().iter().any(|node| node.label == expected), "{:?}", player.nodes());

    player.app.context.saves.update(|progress| progress.settings.left_handed = true);
    player.frame(0.0);
    let mirrored = expected.replace("right", "RIGHT").replace("left", "right").replace("RIGHT", "left");
    assert!(player.nodes().iter().any(|node| node.label == mirrored));
}

#[test]
fn a_reader_s_controls_take_no_touch_and_its_play_area_covers_none_of_them() {
    let mut player = Player::new(built_in(1));
    player.wait(1.0);
    player.tap_at(player.find("Throw").rect.centre());
    player.wait(1.0);
    assert!(player.throws.is_empty());

    let table = player.find("Flick up");
    assert!(table.role == Role::PlayArea && table.rect.contains(player.pad().cat));
    assert!(
        player.nodes().iter().all(|node| *node == table || node.rect.grown(-0.01).intersection(table.rect).is_none())
    );
}

#[test]
fn a_switch_says_how_it_stands() {
    let mut player = at_home();
    player.work("Settings", ReaderAction::Activate);
    player.work("Music", ReaderAction::Activate);
    let music = player.find("Music");
    assert_eq!((music.role, music.value.as_str()), (Role::Switch { on: false }, "Off"));
}

#[test]
fn a_screen_is_described_once_the_curtain_lifts_and_speech_waits_for_that() {
    let mut player = at_home();
    player.by_reader("Menu", ReaderAction::Activate);
    player.wait_until(|player| player.app.stack.is_hidden());
    player.app.context.speak("Hello");
    player.by_reader("Home", ReaderAction::Activate);
    let (description, speech) = loop {
        player.now += 0.01;
        let frame = player.app.frame(player.now, player.viewport);
        match frame.description {
            Some(description) => break (description, frame.speech.to_vec()),
            None => assert!(frame.speech.is_empty()),
        }
    };
    assert_eq!((description.kind, speech), (Kind::Menu, vec!["Hello".to_owned()]));
    assert!(player.app.stack.destination().is_none() && !player.app.stack.is_hidden());
}

#[test]
fn a_miss_is_told_by_the_side_of_the_screen_that_it_went_to() {
    for (left_handed, side) in [(false, "left"), (true, "right")] {
        let memory = memory_with(|progress| progress.settings.left_handed = left_handed);
        let mut player = Player::with(built_in(0), memory, "en", DEFAULT_SCREEN);
        player.wait(0.3);
        player.miss();
        assert!(player.heard.contains(&format!("Missed, to the {side} of the glass")), "{:?}", player.heard);
    }
}

#[test]
fn a_cat_beyond_the_order_is_an_extra_and_never_two_of_one() {
    let mut player = Player::new(built_in(0));
    player.wait(0.3);
    let launch = landing_launch(player.round());
    (0..2).for_each(|_| player.throw(launch));
    player.wait_until(|player| player.round().landed() == 2);
    assert!(player.heard.contains(&"Landed! That one is extra".to_owned()), "{:?}", player.heard);
    assert!(!format!("{:?} {:?}", player.heard, player.nodes()).contains("2 of 1"));
}

#[test]
fn the_lesson_of_the_pull_is_spoken_as_settings_for_the_sliders() {
    let memory = memory_with(|progress| BUILT_IN[..2].iter().for_each(|stage| progress.earn(stage.id, Paws::ALL)));
    let mut player = Player::with(built_in(2), memory, "en", DEFAULT_SCREEN);
    player.wait_until(|player| player.shows("pull back"));
    let told = format!("{:?} {:?}", player.heard, player.nodes());
    assert!(told.contains("% power") && !told.contains("pull back"), "{told}");
}
