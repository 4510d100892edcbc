//! The sizes of screen that are tested, and a walk through every screen and card of the game.

use super::sharing::{home_made, link_after};
use super::*;
use crate::canvas::Insets;
use crate::formats::progress::Standing;
use crate::game::big_parfait::Run;
use crate::game::big_parfait::tests::{one_bullseye_from, pair, run_with};
use crate::game::edit::{Part, PartKind};
use crate::game::{Day, ObstacleKind, Regular, Size, Trick};

pub(super) const SMALLEST_PHONE: Viewport = Viewport::phone(375.0, 667.0, 20.0, 0.0, 1.0);
pub(super) const UPRIGHT: [Viewport; 5] = [
    SMALLEST_PHONE,
    Viewport::phone(375.0, 812.0, 50.0, 34.0, 1.0),
    Viewport::phone(393.0, 852.0, 59.0, 34.0, 1.0),
    Viewport::phone(440.0, 956.0, 62.0, 34.0, 1.0),
    Viewport::phone(820.0, 1180.0, 24.0, 20.0, 1.0),
];
/// Phones on their sides, Safari with its bars, and a phone with Display Zoom on.
pub(super) const CRAMPED: [Viewport; 5] = [
    Viewport {
        insets: Insets { top: 0.0, right: 59.0, bottom: 21.0, left: 59.0 },
        ..Viewport::phone(852.0, 393.0, 0.0, 0.0, 1.0)
    },
    Viewport::phone(667.0, 331.0, 0.0, 0.0, 1.0),
    Viewport::phone(375.0, 553.0, 0.0, 0.0, 1.0),
    Viewport::phone(320.0, 568.0, 0.0, 0.0, 1.0),
    Viewport::phone(568.0, 320.0, 0.0, 0.0, 1.0),
];

/// What is done at each stop of a tour, which is named.
pub(super) type Look<'a> = &'a mut dyn FnMut(&mut Player, &str);

impl Player {
    fn whereabouts(&self) -> String {
        let system = &self.app.context.system;
        format!("in {} at {} with text at {}", system.language, self.viewport.size, system.text_scale)
    }
}

/// Only the first order is left to serve, so that one round leads to a flourish and the ending.
pub(super) fn visitor(language: &str, viewport: Viewport, text_scale: f32) -> Player {
    let memory = memory_with(|progress| {
        BUILT_IN[1..]
            .iter()
            .for_each(|stage| progress.earn(stage.id, Paws { cherry: stage.number() != 9, ..Paws::ALL }));
        progress.earn("water-1", Paws { on_par: true, ..Paws::default() });
        progress.best_big_parfait_score = 12_480;
        progress.set_run(Some(Run { score: 10_345, spills: 2, multiplier: 3, ..run_with(&pair(Size::Waiter, 0.5)) }));
        [0, 1, 3, 20, 21]
            .into_iter()
            .for_each(|later| progress.stamps.earn(Day::FIRST.plus(later), Paws { cherry: later > 1, ..Paws::ALL }));
        progress.best_streak = 128;
        let yet_to_come = [Regular::Soda, Regular::Nori, Regular::Madame];
        for &regular in Regular::ALL.iter().filter(|regular| !yet_to_come.contains(regular)) {
            progress.guest_book.raise(regular, if regular == Regular::Jazz { Standing::New } else { Standing::Known });
        }
        (0..1200).for_each(|_| progress.guest_book.count_trick(Trick::Swish));
        progress.best_laser_score = 12_340;
    });
    let mut player = Player::with(Start::Usual, memory, language, viewport);
    player.app.context.system.text_scale = text_scale;
    player.app.context.today = Day::FIRST.plus(22);
    player
}

/// Visits every screen and card, and every course's first stage.
pub(super) fn tour(mut player: Player, look: Look) {
    player.wait(0.6);
    let whereabouts = player.whereabouts();
    let mut look = |player: &mut Player, after: &str| look(player, &format!("after {after} {whereabouts}"));
    tour_of_the_kitchen(&mut player, &mut look);
    // Each walk is a list of taps, and is looked at where it ends.
    let mut visit = |player: &mut Player, walks: &[&str]| {
        for walk in walks {
            walk.split_whitespace().for_each(|id| player.tap(id));
            look(player, walk);
        }
    };
    visit(&mut player, &["GuestBook", "Trick(HighFive)", "Home"]);
    player.invite(&[Regular::Soda]);
    player.wait(2.0);
    visit(&mut player, &["", "Settings", "Privacy", "Licences"]);
    visit(&mut player, &["Done Done Done", "Today", "Play", "Pause", "Menu Home BigParfait", "Pause", "Retry"]);
    player.tap("Resume");
    player.spill();
    player.wait(3.0);
    visit(&mut player, &[""]);
    player.app.context.saves.update(|progress| progress.set_run(Some(one_bullseye_from(8))));
    visit(&mut player, &["Home BigParfait"]);
    player.reach_summit();
    player.wait(3.0);
    visit(&mut player, &["", "Resume", "Pause Menu Menu", "FreePlay", "Pause", "Menu Laser", "Pause"]);
    for first in BUILT_IN.iter().step_by(5).rev() {
        let walk = format!("Menu Play({})", first.id);
        visit(&mut player, &[&walk, "Pause"]);
    }
    player.tap("Resume");
    (0..3).for_each(|_| player.miss());
    player.wait(1.0);
    look(&mut player, "a miss");
    player.memory.set_full(true);
    player.solve();
    player.wait(3.5);
    look(&mut player, "serving with a full disk");
    player.tap("DismissNotice");
    look(&mut player, "finishing a course");
    player.tap("Watch");
    look(&mut player, "starting a replay");
    player.taps(&["Stop", "Next"]);
    look(&mut player, "the last order");
    player.tap("Menu");
    look(&mut player, "the ending");
    player.tap("Play(water-1)");
    player.solve();
    player.wait(1.5);
    look(&mut player, "a new best");
    player.tap("Menu");
    player.tap("Play(water-2)");
    player.replay(&player.round().shared_stage().solution);
    player.wait_until(|player| player.round().is_served());
    player.wait(0.8);
    look(&mut player, "the last landing");
    player.taps(&["NextOrder", "Pause", "Menu", "Laser"]);
    player.lose_every_life();
    look(&mut player, "losing");
    player.invite(&[Regular::Nori, Regular::Madame]);
    tour_of_sharing(&mut player, look);
}

/// Home as a new player first sees it, after a first throw and a first pet, and on coming back from an order.
pub(super) fn tour_of_the_first_minute(mut player: Player, look: Look) {
    let whereabouts = player.whereabouts();
    player.app.context.saves = saves::Saves::open(Box::new(Memory::default()));
    player.go(Route::Home);
    look(&mut player, &format!("at the first launch {whereabouts}"));
    for id in ["Throw", "Pet"] {
        player.by_reader(id, ReaderAction::Activate);
        player.wait(3.0);
        look(&mut player, &format!("after a first {id} {whereabouts}"));
        player.wait(3.0);
        look(&mut player, &format!("a while after a first {id} {whereabouts}"));
    }
    player.app.context.saves.update(|progress| progress.earn("water-1", Paws::ALL));
    player.go(Route::Home);
    player.by_reader("Pour", ReaderAction::Activate);
    player.wait(5.0);
    player.by_reader("Throw", ReaderAction::Activate);
    player.wait_until(|player| screens::toy_of(player.app.stack.top().inside()).unwrap().shows_stamp());
    player.wait(0.6);
    look(&mut player, &format!("after a trick at Home {whereabouts}"));
}

/// Has one regular, and then all twelve, walk in at each place where they can.
pub(super) fn tour_of_arrivals(mut player: Player, look: Look) {
    // Soda has the longest line.
    for regulars in [&[Regular::Soda], Regular::ALL] {
        let mut arrive = |place: &str, route: Route, play: fn(&mut Player)| {
            // A guest book forgets nobody, so each arrival starts from new saves.
            player.app.context.saves = saves::Saves::open(Box::new(memory_with(|progress| {
                progress.earn("water-1", Paws::ALL);
                progress.best_big_parfait_score = 12_480;
                progress.set_run(Some(Run { score: 345, spills: 2, ..run_with(&pair(Size::Waiter, 0.5)) }));
            })));
            player.invite(regulars);
            player.go(route);
            play(&mut player);
            player.wait(3.5);
            let place = format!("with {} arriving {place} {}", regulars.len(), player.whereabouts());
            let words = &player.app.context.words().regulars;
            let news = [words.has_come.with(&words.of(Regular::Soda).name), words.have_come.with(regulars.len())];
            let is_news = |node: &Node| news.iter().any(|news| node.label.starts_with(&unmarked(news)));
            assert!(player.nodes().iter().any(is_news), "{place}");
            look(&mut player, &place);
        };
        arrive("at Home", Route::Home, |_| {});
        arrive("after an order", Route::Stage(&BUILT_IN[1]), Player::solve);
        arrive("after Big Parfait", Route::BigParfait, Player::spill);
        arrive("after Laser Pointer", Route::Laser, Player::lose_every_life);
    }
}

/// From Home, and back to it.
pub(super) fn tour_of_the_kitchen(player: &mut Player, mut look: impl FnMut(&mut Player, &str)) {
    let mut visit = |player: &mut Player, walk: &[&str]| {
        walk.iter().for_each(|id| player.tap(id));
        look(player, &format!("{walk:?} in the Kitchen"));
    };
    visit(player, &["Kitchen"]);
    visit(player, &["New", "Course(false)", "Stage(true)"]);
    visit(player, &["Empty"]);
    player.add(PartKind::Obstacle(ObstacleKind::Tray));
    player.wait(1.0);
    visit(player, &[]);
    visit(player, &["Use(Motion)", "Choose(Of(Obstacle(0), Movement), 1)"]);
    visit(player, &["Done", "Ticket"]);
    player.tap("Done");
    player.select(Part::Glass(0));
    visit(player, &["Redo"]);
    visit(player, &["Use(Tune)"]);
    player.tap("Done");
    player.act("Hold(Glass(0), Point(0))", ReaderAction::Activate);
    visit(player, &[]);
    player.tap("Done");
    super::kitchen::stock(player, 13);
    visit(player, &["Leave", "Earlier"]);
    visit(player, &["Open(2)"]);
    visit(player, &["Delete"]);
    // The second oldest of the stock is served.
    let served = crate::formats::library::EntryId(1);
    let slip = |stage: &Stage| Stage { cat_lifetime: 9.0, ..stage.clone() };
    player.app.context.library.update(served, |entry| *entry = entry.edited(&slip(&entry.stage)));
    visit(player, &["Open(10)"]);
    visit(player, &["Edit"]);
    player.memory.set_full(true);
    visit(player, &["Undo", "DismissNotice"]);
    visit(player, &["Leave"]);
    visit(player, &["Home"]);
    player.memory.set_full(false);
    player.wait(3.0);
}

pub(super) fn tour_of_sharing(player: &mut Player, mut look: impl FnMut(&mut Player, &str)) {
    player.receive(&link_after(2, &home_made("Sleepy cream tower")));
    look(player, "opening a link");
    for id in ["Stop", "Play"] {
        player.tap(id);
        look(player, &format!("{id} on a friend's stage"));
    }
    player.serve_after(0);
    player.wait(1.5);
    look(player, "beating a friend");
    player.share("Share");
    for delivery in [Delivery::Refused, Delivery::Copied] {
        player.app.input(Input::Shared(delivery));
        player.wait(0.8);
        look(player, &format!("{delivery:?}"));
    }
    player.app.requests.last_sent.left_out = Some(&player.app.context.words().sharing.round_too_long);
    player.app.input(Input::Shared(Delivery::Copied));
    player.wait(0.8);
    look(player, "a round that is left out");
    player.tap("DismissNotice");
    player.try_own(home_made("My own"));
    look(player, "trying an own stage");
    player.taps(&["Pause", "Settings", "MoveProgress"]);
    look(player, "MoveProgress");
    player.app.input(Input::CannotPaste);
    player.wait(0.5);
    look(player, "a refused paste");
    player.tap("DismissNotice");
    player.receive(include_str!("../../formats/samples/progress-code-3.txt"));
    look(player, "pasting progress");
}
