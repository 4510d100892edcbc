//! Pictures of every screen and of the postcards, which `make pictures` writes to `target/tour/`.

use crate::app::tests::sharing::home_made;
use crate::app::tests::sharing::sending::served;
use crate::app::tests::tour::{
    CRAMPED, Look, SMALLEST_PHONE, UPRIGHT, tour, tour_of_arrivals, tour_of_sharing, tour_of_the_first_minute,
    tour_of_the_kitchen, visitor,
};
use crate::app::tests::*;

#[test]
#[ignore = "a tool: `make pictures`"]
fn pictures_of_postcards() {
    let mut long_name = at_home();
    long_name.try_own(home_made(&"ねこ🐈".repeat(33)));
    long_name.serve_after(0);
    let mut big_parfait = at_home();
    // A first run's misses are free, so it would never end.
    big_parfait.app.context.saves.update(|progress| progress.best_big_parfait_score = 10);
    big_parfait.tap("BigParfait");
    (0..3).for_each(|_| big_parfait.spill());
    big_parfait.wait(3.0);
    std::fs::create_dir_all("target/tour").unwrap();
    for (number, mut player) in [served(17), served(29), long_name, big_parfait].into_iter().enumerate() {
        std::fs::write(format!("target/tour/postcard-{number}.png"), player.share("Share").png.unwrap()).unwrap();
    }
}

#[test]
#[ignore = "a tool: `make pictures`"]
fn pictures_of_the_tour() {
    take_pictures("tour", tour);
}

#[test]
#[ignore = "a tool: `make pictures`"]
fn pictures_of_sharing() {
    take_pictures("sharing", |mut player, look| tour_of_sharing(&mut player, look));
}

#[test]
#[ignore = "a tool: `make pictures`"]
fn pictures_of_the_first_minute() {
    take_pictures("first", tour_of_the_first_minute);
}

#[test]
#[ignore = "a tool: `make pictures`"]
fn pictures_of_arrivals() {
    take_pictures("arrivals", tour_of_arrivals);
}

#[test]
#[ignore = "a tool: `make pictures`"]
fn pictures_of_the_kitchen() {
    take_pictures("kitchen", |mut player, look| {
        player.wait(0.6);
        look(&mut player, "starting");
        tour_of_the_kitchen(&mut player, look);
    });
}

#[test]
#[ignore = "a tool: `make pictures`"]
fn pictures_of_a_notice_at_home() {
    take_pictures("notice", |mut player, look| {
        player.app.input(Input::CannotPaste);
        player.wait(0.6);
        look(&mut player, "a refused paste");
    });
}

fn take_pictures(title: &str, tour: fn(Player, Look)) {
    let cases = [(UPRIGHT[2], 1.0), (SMALLEST_PHONE, 2.0), (CRAMPED[4], 1.0), (CRAMPED[0], 2.0), (CRAMPED[3], 1.0)];
    for ((viewport, text_scale), language) in cases.into_iter().flat_map(|case| [(case, "en"), (case, "ja")]) {
        let mut player = visitor(language, Viewport { scale: 1.5, ..viewport }, text_scale);
        let (photograph, mut count) = (player.photographer(), 0);
        tour(player, &mut |player, _| {
            count += 1;
            let name = format!("{title}-{}-{text_scale}-{language}-{count:02}", viewport.size.x);
            photograph(player).save(format!("target/tour/{name}.png"));
        });
    }
}
