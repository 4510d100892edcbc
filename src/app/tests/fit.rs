//! Every screen, in every language, on every size of device and at every size of text.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::legibility::{self, is_within};
use super::tour::{CRAMPED, Look, SMALLEST_PHONE, UPRIGHT, tour, tour_of_arrivals, tour_of_the_first_minute, visitor};
use super::*;
use crate::canvas::{Colour, can_draw};
use crate::game::hint::Change;
use crate::ui::Page;
use crate::view::words::Words;
use crate::view::{Camera, hud};

fn is_cut((node, in_sight): &(Node, Option<Rect>)) -> bool {
    in_sight.is_none_or(|rect| !is_within(node.rect, rect))
}

/// Each fault, and the places where it was seen. They are gathered so that one run shows all of them.
#[derive(Default)]
struct Faults(BTreeMap<String, Vec<String>>);

impl Faults {
    fn look(&mut self, player: &mut Player, place: &str) {
        let mut faults = legibility::faults(player);
        let nodes = player.nodes();
        assert!(nodes.iter().any(|node| node.role == Role::Heading), "{place}");
        for (number, node) in nodes.iter().enumerate() {
            assert!(
                !node.label.is_empty() && nodes[..number].iter().all(|other| other.id != node.id),
                "{node:?} {place}"
            );
        }
        for (node, _) in player.controls().into_iter().filter(is_cut) {
            let in_sight = player.reveal(&node.id);
            assert!(in_sight.size().min_element() > 43.99, "{} cannot be brought into sight {place}", node.id);
            faults.extend(legibility::faults(player));
        }
        for fault in BTreeSet::from_iter(faults) {
            self.0.entry(fault).or_default().push(place.into());
        }
    }

    /// Looks again with a long notice showing.
    fn look_with_notice(&mut self, player: &mut Player, place: &str) {
        self.look(player, place);
        if player.app.notices.nodes().is_empty() {
            player.app.context.show_notice(&player.app.context.words().bad_code.cannot_paste);
            (0..2).for_each(|_| _ = player.frame(0.0));
            self.look(player, &format!("with a notice {place}"));
            player.by_reader("DismissNotice", ReaderAction::Activate);
            // The tour's next tap would be taken for a slip, if it came as the controls moved back.
            player.wait(0.5);
        }
    }

    #[track_caller]
    fn assert_none(self) {
        let lines =
            self.0.iter().map(|(fault, places)| format!("{fault}: {} time(s), first {}", places.len(), places[0]));
        assert!(self.0.is_empty(), "\n{}", Vec::from_iter(lines).join("\n"));
    }
}

fn check_all(
    tour: fn(Player, Look),
    cases: impl IntoIterator<Item = (Viewport, f32)>,
    look: fn(&mut Faults, &mut Player, &str),
) {
    let mut faults = Faults::default();
    for (viewport, text_scale) in cases {
        for words in Words::all() {
            tour(visitor(words.tag, viewport, text_scale), &mut |player, place| look(&mut faults, player, place));
        }
    }
    faults.assert_none();
}

#[test]
fn controls_and_labels_fit_every_upright_device() {
    check_all(tour, UPRIGHT.map(|viewport| (viewport, 1.0)), Faults::look);
}

#[test]
fn controls_and_labels_fit_sideways_and_in_small_windows() {
    check_all(tour, CRAMPED.map(|viewport| (viewport, 1.0)), Faults::look_with_notice);
}

#[test]
fn controls_and_labels_fit_with_larger_text() {
    let larger = [SMALLEST_PHONE, CRAMPED[1]].map(|viewport| (viewport, 1.2));
    let largest = [UPRIGHT[4], CRAMPED[0], CRAMPED[3], CRAMPED[4]].map(|viewport| (viewport, 2.0));
    check_all(tour, larger.into_iter().chain(largest), Faults::look);
}

#[test]
fn a_new_player_s_tips_at_home_cover_nothing() {
    let usual = UPRIGHT.into_iter().chain(CRAMPED).map(|viewport| (viewport, 1.0));
    let large = [SMALLEST_PHONE, CRAMPED[0]].map(|viewport| (viewport, 2.0));
    check_all(tour_of_the_first_minute, usual.chain(large), Faults::look_with_notice);
}

#[test]
fn the_news_of_one_regular_or_of_all_fits_wherever_they_walk_in() {
    let usual = [CRAMPED[3], CRAMPED[4]].map(|viewport| (viewport, 1.0));
    let large = [CRAMPED[1], CRAMPED[3], CRAMPED[4]].map(|viewport| (viewport, 2.0));
    check_all(tour_of_arrivals, usual.into_iter().chain(large), Faults::look_with_notice);
}

#[test]
fn no_hint_or_notice_covers_the_cat_a_mouth_or_a_card_on_any_order() {
    let mut faults = Faults::default();
    let cases =
        [(CRAMPED[3], 1.0, "en"), (CRAMPED[4], 1.0, "ja"), (SMALLEST_PHONE, 2.0, "ja"), (CRAMPED[0], 2.0, "en")];
    for place in 0..BUILT_IN.len() {
        let mut player = Player::with(built_in(place), Memory::default(), "en", SMALLEST_PHONE);
        player.frame(0.0);
        player.miss();
        player.wait(1.5);
        for (viewport, text_scale, language) in cases {
            player.viewport = viewport;
            player.app.context.system = System { language: language.into(), text_scale, ..System::default() };
            player.frame(0.0);
            faults.look_with_notice(
                &mut player,
                &format!("on order {} at {} with text at {text_scale}", place + 1, viewport.size),
            );
        }
    }
    faults.assert_none();
}

#[test]
fn the_photo_stays_in_sight_under_the_web_page_s_advice_with_the_largest_text() {
    for words in Words::all() {
        let mut player = Player::with(built_in(0), Memory::default(), words.tag, CRAMPED[3]);
        player.app.context.system.text_scale = 2.0;
        player.solve();
        player.app.cover_top(96.0);
        player.wait(2.0);
        let name = unmarked(&words.served.photo.with(1));
        let photo = player.nodes().into_iter().find(|node| node.label.starts_with(&name)).unwrap().rect;
        let next = player.reveal("Next");
        assert!(photo.min.y > 96.0 && photo.max.y.min(next.min.y) - photo.min.y > 100.0, "{photo:?} in {}", words.tag);
    }
}

#[test]
fn homes_tiles_are_of_one_height() {
    for viewport in UPRIGHT.into_iter().chain(CRAMPED) {
        for words in Words::all() {
            let mut player = visitor(words.tag, viewport, 1.0);
            player.wait(0.6);
            let heights = ["Menu", "Today", "BigParfait", "Kitchen"].map(|id| player.reveal(id).size().y.round());
            assert_eq!(heights, [heights[0]; 4], "in {} at {}", words.tag, viewport.size);
        }
    }
}

#[test]
fn home_makes_room_for_a_notice_and_takes_it_back() {
    let usual = UPRIGHT.into_iter().chain(CRAMPED).map(|viewport| (viewport, 1.0));
    let large = [SMALLEST_PHONE, CRAMPED[0], CRAMPED[1]].map(|viewport| (viewport, 2.0));
    for (viewport, text_scale) in usual.chain(large) {
        for words in Words::all() {
            let place = format!("in {} at {} with text at {text_scale}", words.tag, viewport.size);
            let mut player = visitor(words.tag, viewport, text_scale);
            player.wait(0.6);
            let before = player.reveal("Next");
            player.app.context.show_notice(&words.bad_code.damaged);
            player.wait(0.6);
            assert!(text_scale > 1.0 || !player.controls().iter().any(is_cut), "{place}");
            let mut faults = Faults::default();
            faults.look(&mut player, &place);
            faults.assert_none();
            player.tap("DismissNotice");
            assert!(text_scale > 1.0 || player.reveal("Next") == before, "{place}");
        }
    }
}

#[test]
fn home_holds_still_under_a_card_that_makes_room_for_a_note() {
    let mut player = at_home();
    player.taps(&["Settings", "MoveProgress"]);
    let before = player.reveal("Done");
    player.app.cover_top(96.0);
    player.frame(0.0);
    assert!(player.app.canvas.is_whole(), "no art is made again");
    assert!(player.reveal("Done").min.y > before.min.y);
}

#[test]
fn an_order_s_pause_card_needs_no_scrolling() {
    for (viewport, words) in CRAMPED.into_iter().flat_map(|size| Words::all().iter().map(move |words| (size, words))) {
        let mut player = Player::with(built_in(0), Memory::default(), words.tag, viewport);
        player.wait(0.6);
        player.tap("Pause");
        assert_eq!(player.control_ids(), ["Resume", "Retry", "Skip", "Settings", "Menu"]);
        assert!(!player.controls().iter().any(is_cut), "in {} at {}", words.tag, viewport.size);
    }
}

#[test]
fn text_on_menus_and_cards_follows_the_system_to_twice_its_size() {
    let sizes_at = |text_scale| {
        let mut player = visitor("en", UPRIGHT[2], text_scale);
        player.wait(0.6);
        let size_of = |player: &Player, text| {
            player.app.canvas.labels().iter().find(|label| label.text.contains(text)).unwrap().size
        };
        player.tap("Settings");
        let on_card = size_of(&player, "Music");
        player.taps(&["Done", "Menu"]);
        vec2(size_of(&player, "Water"), on_card)
    };
    for (text_scale, growth) in [(0.8, 1.0), (1.5, 1.5), (2.0, 2.0), (3.1, 2.0)] {
        assert!(sizes_at(text_scale).abs_diff_eq(sizes_at(1.0) * growth, 0.01), "at {text_scale}");
    }
}

#[test]
fn every_tip_is_readable_on_the_smallest_phone() {
    use Change::*;
    let (mut canvas, page) = (Canvas::new(), Page::new(CRAMPED[3]));
    for words in Words::all() {
        let pairs = [(Right, Softer), (Harder, Right), (Softer, Earlier), (Earlier, Softer), (Right, Earlier)];
        let hints = pairs.map(|(change, also)| words.hint(change, Some(also), false));
        for text in hints.iter().chain([&words.coach.flick, &words.coach.pull, &words.coach.ghost]) {
            let arrow = Some((crate::ui::style::icon("arrow"), 0.0));
            canvas.record(CRAMPED[3], |canvas| hud::tip(canvas, page.whole().grown(-6.0), text, arrow));
            assert!(canvas.labels()[0].size >= 14.0, "{text}");
        }
    }
}

#[test]
fn every_stage_name_fits_its_ticket_with_glyphs_that_the_font_has() {
    for (number, words) in (0..BUILT_IN.len()).flat_map(|number| Words::all().iter().map(move |words| (number, words)))
    {
        let mut player = Player::with(built_in(number), Memory::default(), words.tag, CRAMPED[3]);
        player.frame(0.0);
        for label in player.app.canvas.labels() {
            assert!(!label.cut_short && label.text.chars().all(can_draw), "{label:?}");
        }
    }
}

#[test]
fn the_field_is_clear_of_the_island_and_the_home_bar_and_when_sideways_of_the_ticket() {
    for viewport in UPRIGHT.into_iter().chain(CRAMPED) {
        let page = Page::new(viewport);
        let ticket = page.to_screen(hud::Places::on(page).ticket);
        for stage in BUILT_IN.iter().map(|stage| stage.stage()) {
            let camera = Camera::of_stage(&stage, viewport, false);
            for point in stage.glass.points.into_iter().chain(stage.cherry).chain([stage.launcher]) {
                assert!(viewport.safe().contains(camera.to_screen(point)), "{:?}", stage.name);
            }
            assert!(!page.is_sideways() || camera.to_screen(stage.field.max).x < ticket.min.x);
        }
    }
}

/// As WCAG 2 defines it.
fn contrast(a: Colour, b: Colour) -> f32 {
    let luminance = |Colour([red, green, blue, _]): Colour| {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    };
    (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
}

#[test]
fn all_text_has_a_contrast_of_at_least_4_5_with_what_is_painted_behind_it() {
    let mut player = visitor("en", SMALLEST_PHONE, 1.0);
    let photograph = player.photographer();
    tour(player, &mut |player, place| {
        let photo = photograph(player);
        for label in player.app.canvas.labels() {
            let (mut counts, bounds) = (HashMap::new(), label.bounds.grown(1.0));
            for cell in 0..400 {
                let share = vec2((cell % 20) as f32, (cell / 20) as f32) / 19.0;
                *counts.entry(photo.colour_at(bounds.min + bounds.size() * share).0).or_insert(0) += 1;
            }
            counts.remove(&label.colour.0);
            let ground = Colour(counts.into_iter().max_by_key(|&(colour, count)| (count, colour)).unwrap().0);
            let ink = ground.mixed(label.colour, f32::from(label.colour.0[3]) / 255.0);
            assert!(contrast(ink, ground) >= 4.5, "{label:?} on {ground:?} {place}");
        }
    });
}
