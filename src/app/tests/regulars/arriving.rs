//! When and where the regulars walk in.

use super::super::tour::{CRAMPED, SMALLEST_PHONE, UPRIGHT};
use super::*;
use crate::view::words::Words;

#[test]
fn what_an_earlier_version_stored_brings_its_regulars_in_together_and_once() {
    let memory = Memory::default();
    let stored = include_str!("../../../formats/samples/progress-2.toml")
        .replace("language = \"ja\"", "")
        .replace("= 340", "= 801")
        .replace("\"7301\"", "\"7311\"")
        .replace("\"ginger\"]", "\"master\"]")
        .replace("milk-2 = 4", "water-1 = 1");
    memory.put("progress.toml", stored.as_bytes());
    memory.put("kitchen.txt", include_bytes!("../../../formats/samples/kitchen-2.txt"));
    let mut player = Player::with(Start::Usual, memory.clone(), "en", DEFAULT_SCREEN);
    player.wait_until(|player| player.shows("new regulars!"));
    use Regular::*;
    let saved = player.saved();
    assert_eq!(
        Vec::from_iter(saved.guest_book.regulars_who_are(Standing::New)),
        [Toast, Haiku, Jazz, Miso, Jumbo, Cosmo]
    );
    assert!(saved.has_gold_spoon("water-1") && !saved.has_gold_spoon("milk-2"));
    assert!(
        Trick::ALL.iter().any(|&trick| saved.guest_book.trick_count(trick) > 0),
        "the Kitchen's rounds were replayed"
    );
    assert_eq!(player.app.stack.card_count(), 0);

    let mut again = Player::with(Start::Usual, memory, "en", DEFAULT_SCREEN);
    again.wait(6.0);
    assert!(!again.has_heard("regular") && again.saved().guest_book == saved.guest_book);
}

#[test]
fn a_regular_waits_through_a_round_and_its_pause_and_walks_in_on_the_photo() {
    let mut player = at_home();
    player.tap("Next");
    player.app.context.saves.update(|progress| progress.guest_book.count_trick(Trick::Moonshot));
    player.wait(3.0);
    player.tap("Pause");
    player.wait(3.0);
    assert_eq!(player.standing(Regular::Yuzu), Some(Standing::Invited));
    player.tap("Resume");
    player.solve();
    player.wait_until(|player| player.shows("Yuzu is a regular now!"));
    assert!(player.has_heard("Quite sure she can fly.") && player.cues.contains(&Cue::Greeting(2)));
    player.tap("Next");
    assert!(player.round().throws() == 0 && !player.shows("Yuzu"), "the banner holds nothing up");
}

#[test]
fn one_who_is_not_seen_on_the_photo_waits_through_the_menu_and_comes_at_home() {
    let mut player = at_home();
    player.tap("Next");
    player.invite(&[Regular::Yuzu]);
    player.solve();
    player.tap("Menu");
    player.wait(3.0);
    assert!(player.standing(Regular::Yuzu) == Some(Standing::Invited) && !player.has_heard("Yuzu"));
    player.tap("Home");
    player.wait_until(|player| player.shows("Yuzu is a regular now!"));
    assert_eq!(player.saved().guest_book.standing(Regular::Yuzu), Some(Standing::New));
    player.wait(5.0);
    assert!(!player.shows("Yuzu"));
    assert_eq!(player.heard.iter().filter(|line| line.contains("Yuzu")).count(), 1);
}

#[test]
fn a_finished_course_has_its_card_to_itself_and_a_newcomer_comes_on_the_next() {
    let memory = memory_with(|progress| BUILT_IN[..4].iter().for_each(|stage| progress.earn(stage.id, Paws::ALL)));
    let mut player = Player::with(built_in(4), memory, "en", DEFAULT_SCREEN);
    player.wait(0.6);
    player.solve();
    player.wait(3.0);
    assert!(player.shows("Water course") && player.standing(Regular::Toast) == Some(Standing::Invited));
    player.tap("Next");
    player.solve();
    player.wait(1.0);
    assert_eq!(player.standing(Regular::Toast), Some(Standing::New));
}

#[test]
fn the_news_on_a_card_moves_no_control_and_stays_to_be_read() {
    for text_scale in [1.0, 2.0] {
        let mut player = at_home();
        player.tap("Next");
        player.app.context.system.text_scale = text_scale;
        player.invite(&[Regular::Toast]);
        player.solve();
        let before = player.controls();
        assert!(!player.has_heard("Toast"));
        player.wait(20.0);
        assert!(player.has_heard("Toast is a regular now!") && player.controls() == before);
        assert!(player.nodes().iter().any(|node| node.label == "Toast is a regular now! First in, every morning."));
        assert!(player.frame(0.1), "the card comes to rest");
    }
}

#[test]
fn the_news_at_home_is_clear_of_all_that_a_finger_or_a_key_can_work() {
    let usual = UPRIGHT.into_iter().chain(CRAMPED).map(|viewport| (viewport, 1.0));
    let large = [SMALLEST_PHONE, CRAMPED[3], CRAMPED[4]].map(|viewport| (viewport, 2.0));
    use Regular::*;
    // Between them, these take every seat near the logo.
    for crowd in [[Azuki, Yuzu, Soda, Jazz], [Jumbo, Cosmo, Soda, Madame]] {
        let mut player = at_home();
        player.invite(&crowd);
        player.wait(3.0);
        for ((viewport, text_scale), words) in usual.clone().chain(large).zip(Words::all().iter().cycle()) {
            player.viewport = viewport;
            player.app.context.system = System { language: words.tag.into(), text_scale, ..System::default() };
            player.frame(0.0);
            let (nodes, news) = (player.nodes(), unmarked(&words.regulars.have_come.with(crowd.len())));
            let plaque = nodes.iter().find(|node| node.label == news).expect("the plaque is up").rect;
            assert!(crowd.iter().all(|regular| player.node(&format!("Poke({regular})")).is_some()));
            for node in nodes.iter().filter(|node| node.role == Role::Button) {
                // A regular on a small logo is half the size of its button.
                let rect = if node.id.starts_with("Poke") { node.rect.grown(-6.0) } else { node.rect };
                assert_eq!(rect.intersection(plaque), None, "{} at {} and {text_scale}", node.id, viewport.size);
            }
        }
    }
}
