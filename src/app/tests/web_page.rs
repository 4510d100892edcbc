//! What the web page is told, and progress that is carried in as a code.

use super::*;
use crate::app::web_page::Showing;
use crate::formats::progress::{Language, Settings};
use crate::formats::progress_code::BadCode;

/// Safari's smallest screens and a usual one, upright and sideways.
const WINDOWS: [Viewport; 4] = [
    Viewport::phone(375.0, 553.0, 0.0, 0.0, 1.0),
    Viewport::phone(375.0, 647.0, 0.0, 0.0, 1.0),
    Viewport::phone(667.0, 331.0, 0.0, 0.0, 1.0),
    DEFAULT_SCREEN,
];

fn player_with(change: impl FnOnce(&mut Progress)) -> Player {
    Player::with(Start::Usual, memory_with(change), "en", DEFAULT_SCREEN)
}

#[test]
fn a_code_adds_to_what_is_here_and_takes_nothing_away() {
    let served = Paws { served: true, ..Paws::default() };
    let tab = player_with(|progress| {
        progress.earn("water-1", Paws { cherry: true, ..served });
        progress.earn("milk-1", served);
        (progress.best_streak, progress.best_laser_score) = (9, 10);
        progress.settings = Settings { left_handed: true, language: Some(Language::Japanese), ..Settings::default() };
    });
    let mut home = player_with(|progress| {
        progress.earn("water-1", Paws { on_par: true, ..served });
        progress.earn("water-2", served);
        (progress.best_streak, progress.best_laser_score) = (2, 300);
        progress.settings = Settings { music: false, language: Some(Language::English), ..Settings::default() };
    });
    let chosen_here = home.saved().settings;

    let code = tab.app.progress_code();
    assert_eq!(home.app.take_progress_code(code.as_bytes()), Ok(true));
    let saved = home.saved();
    assert_eq!(["water-1", "water-2", "milk-1"].map(|id| saved.paws(id)), [Paws::ALL, served, served]);
    assert_eq!((saved.best_streak, saved.best_laser_score), (9, 300));
    assert_eq!(saved.settings, Settings { left_handed: true, ..chosen_here });

    assert_eq!(home.app.take_progress_code(code.as_bytes()), Ok(false));
    assert_eq!(home.app.take_progress_code(b"hello"), Err(BadCode::Missing));
    assert_eq!(home.saved(), saved);
}

#[test]
fn a_code_takes_a_beginner_to_the_menu_and_leaves_a_regular_playing() {
    let code = player_with(|progress| progress.best_streak = 5).app.progress_code();
    let mut playing = regular();
    playing.tap(Action::Go(Place::Stage(1)));
    for (mut player, expected) in [(Player::new(Start::Usual), Showing::Menu), (playing, Showing::Game)] {
        assert_eq!(player.app.take_progress_code(code.as_bytes()), Ok(true));
        assert_eq!(player.app.status().showing, expected);
    }
}

/// web/tests/notes.test.js holds the page's notes to the same places.
#[test]
fn each_screen_is_named_and_has_no_control_where_the_page_puts_its_notes() {
    #[track_caller]
    fn check(player: &Player, showing: Showing) {
        assert_eq!(player.app.status().showing, showing);
        let (page, safe) = (player.app.house.page(), player.viewport.safe());
        for control in player.app.stack.top().controls(&player.app.house) {
            let [min, max] = [control.rect.min, control.rect.max].map(|at| page.transform().transform_point2(at));
            let is_clear = match showing {
                Showing::Menu => true,
                _ if safe.size().x > safe.size().y => max.x < safe.max.x - 230.0,
                Showing::Game => max.x < safe.centre().x - 110.0,
                Showing::Settings => min.y > safe.min.y + 64.0,
                Showing::Card => min.y > safe.min.y + 140.0,
            };
            assert!(is_clear, "{:?} at {}", control.action, player.viewport.size);
        }
    }

    for viewport in WINDOWS {
        let mut player = Player::with(Start::Usual, Memory::default(), "en", viewport);
        player.miss();
        check(&player, Showing::Game);
        player.tap(Action::Open(Card::Pause { stage: Some(0) }));
        check(&player, Showing::Card);
        player.tap(Action::Open(Card::Settings));
        check(&player, Showing::Settings);
        player.tap(Action::Close);
        player.tap(Action::Retry);
        player.solve();
        check(&player, Showing::Card);
        player.tap(Action::Go(Place::Menu(Some(0))));
        check(&player, Showing::Menu);
    }
}

#[test]
fn the_font_has_every_character_of_the_page() {
    let canvas = Canvas::new();
    let page = concat!(include_str!("../../../web/words.js"), include_str!("../../../web/index.html"));
    let missing: String = page.chars().filter(|&c| !c.is_ascii() && !canvas.has_glyph(c)).collect();
    assert_eq!(missing, "", "run scripts/subset-font");
}
