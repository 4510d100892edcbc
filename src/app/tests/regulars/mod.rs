//! The regulars: their wishes, their arrival, their life at Home and the guest book.

mod arriving;
mod at_home;
mod wishes;

use super::*;
use crate::formats::progress::Standing;
use crate::game::{Guest, Regular, Trick};

impl Player {
    fn standing(&self, regular: Regular) -> Option<Standing> {
        self.app.context.saves.progress().guest_book.standing(regular)
    }

    /// Has these wait at the door. They must not have come yet.
    pub(super) fn invite(&mut self, regulars: &[Regular]) {
        for &regular in regulars {
            assert_eq!(self.standing(regular), None, "{regular}");
            self.app.context.saves.update(|progress| progress.guest_book.raise(regular, Standing::Invited));
        }
    }

    fn node(&self, id: &str) -> Option<Node> {
        self.nodes().into_iter().find(|node| node.id == id)
    }
}

/// A player who has served the first order and knows these regulars, before the first frame.
fn host_of(regulars: &[Regular], viewport: Viewport) -> Player {
    let memory = memory_with(|progress| {
        progress.earn("water-1", Paws::ALL);
        regulars.iter().for_each(|&regular| progress.guest_book.raise(regular, Standing::Known));
    });
    Player::with(Start::Usual, memory, "en", viewport)
}

fn at_home_with(regulars: &[Regular]) -> Player {
    let mut player = host_of(regulars, DEFAULT_SCREEN);
    player.wait(0.6);
    player
}

#[test]
fn a_score_proves_the_wave_that_it_took() {
    let waves = [0, 10, 40, 50, 800, 810].map(crate::game::laser::wave_proved_by);
    assert_eq!(waves, [0, 1, 1, 2, 4, 5]);
}

#[test]
fn the_guest_book_shows_who_has_come_how_near_a_wish_is_and_each_trick() {
    let mut player = at_home_with(&[Regular::Toast]);
    player.app.context.saves.update(|progress| {
        progress.guest_book.raise(Regular::Jazz, Standing::New);
        (0..3).for_each(|_| progress.guest_book.count_trick(Trick::Bubble));
    });
    player.tap("GuestBook");
    assert!(["2/12", "Toast", "Jazz", "New!", "3/5"].iter().all(|text| player.shows(text)) && !player.shows("Soda"));
    assert_eq!(player.node("Wish(Soda)").unwrap().value, "3 of 5");
    assert_eq!(player.node("Trick(Bubble)").unwrap().value, "Times done: 3");
    let badge = player.reveal("Trick(Bubble)");
    player.tap("Trick(Bubble)");
    assert!(player.shows("Bubble ride") && player.has_heard(player.app.context.words().tricks.deed(Trick::Bubble)));
    assert_eq!(player.reveal("Trick(Bubble)"), badge);
    player.press(&[Key::Back]);
    player.tap("GuestBook");
    assert!(!player.shows("New!"));
}

#[test]
fn regulars_among_an_orders_cats_change_only_coats_and_stay_in_its_picture() {
    let served_with = |regulars| {
        let mut player = at_home_with(regulars);
        player.go(Route::Stage(&BUILT_IN[4]));
        player.solve();
        player.saved().picture(BUILT_IN[4].id).unwrap().cats.clone()
    };
    let [plain, visited] = [&[][..], Regular::ALL].map(served_with);
    let bodies = |cats: &[crate::game::PiledCat]| Vec::from_iter(cats.iter().map(|cat| (cat.breed, cat.position)));
    assert_eq!(bodies(&plain), bodies(&visited));
    let guests = Vec::from_iter(visited.iter().filter_map(|cat| Guest::in_coat(cat.coat)));
    assert!(!guests.is_empty() && guests.iter().all(|guest| !guest.is_dressed));
    assert!(plain.iter().all(|cat| Guest::in_coat(cat.coat).is_none()));
}

#[test]
fn a_lone_regular_is_worth_sending_and_arrives_in_another_copy() {
    let mut giver = Player::new(Start::Usual);
    giver.tap_at(giver.in_toy(giver.top_cat().position));
    giver.wait(7.0);
    giver.taps(&["Settings", "MoveProgress"]);
    let code = giver.share("Send").text;

    let mut taker = at_home();
    taker.receive(&code);
    assert!(taker.shows("New regulars: 1"));
    taker.tap("Add");
    taker.wait_until(|player| player.seat_of(Regular::Mocha).is_some());
}
