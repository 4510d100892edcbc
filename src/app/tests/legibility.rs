//! Faults that a player would see on a screen: small or chopped text, squeezed pictures, and one thing over another.

use super::*;
use crate::canvas::{Label, unmarked};

/// In points.
const SMALLEST_TEXT: f32 = 12.0;
const SMALLEST_CONTROL: f32 = 44.0;
/// Three lines or more, none of which has more letters than this, are a column of letters.
const FEW_LETTERS: usize = 3;
/// A picture that is taller than this many times its width is a strip.
const TALLEST_PICTURE: f32 = 1.7;
/// In points.
const SMALLEST_PHOTO: f32 = 70.0;
/// In points: how far a tip's pill or a plate reaches beyond its letters.
const PILL: f32 = 6.0;

pub(super) fn faults(player: &Player) -> Vec<String> {
    [
        misfit_controls(player),
        misfit_text(player),
        chopped_text(player),
        squeezed_pictures(player),
        covered_controls(player),
        covered_play(player),
    ]
    .concat()
}

/// All the text but what a notice hides on purpose: the figures at the top of a game.
fn labels_in_sight(player: &Player) -> Vec<&Label> {
    let page = player.app.context.page();
    let notice = player.app.notices.nodes().pop().filter(|_| player.app.stack.top().shows_play());
    let is_hidden = |label: &&Label| {
        notice
            .as_ref()
            .is_some_and(|it| overlap(page.to_screen(it.rect), label.bounds) && !it.label.contains(&label.text))
    };
    player.app.canvas.labels().iter().filter(|label| !is_hidden(label)).collect()
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.grown(-0.01).intersection(b).is_some()
}

pub(super) fn is_within(inner: Rect, outer: Rect) -> bool {
    outer.grown(0.01).contains(inner.min) && outer.grown(0.01).contains(inner.max)
}

/// The faults among `checks` that hold, each after the name of what has it.
fn named<const N: usize>(name: &str, checks: [(bool, &str); N]) -> Vec<String> {
    checks.into_iter().filter(|&(is_fault, _)| is_fault).map(|(_, fault)| format!("{name} {fault}")).collect()
}

fn misfit_controls(player: &Player) -> Vec<String> {
    let (controls, buttons) = (player.controls(), buttons(player));
    let faults = controls.iter().flat_map(|(node, in_sight)| {
        let is_scene = buttons.iter().all(|(button, _)| button.id != node.id);
        let mut others =
            buttons.iter().filter(|(other, _)| other.id != node.id && !(is_scene && other.id == "DismissNotice"));
        let checks = [
            (node.rect.size().min_element() < SMALLEST_CONTROL - 0.01, "is small"),
            (in_sight.is_some_and(|rect| !is_within(rect, player.viewport.safe())), "is outside the safe area"),
            (in_sight.is_some_and(|rect| others.any(|&(_, other)| overlap(other, rect))), "overlaps another control"),
        ];
        named(&node.id, checks)
    });
    faults.collect()
}

fn misfit_text(player: &Player) -> Vec<String> {
    let labels = labels_in_sight(player);
    let faults = labels.iter().enumerate().flat_map(|(number, label)| {
        let checks = [
            (label.cut_short, "is cut short"),
            (label.size < SMALLEST_TEXT - 0.01, "is small"),
            (!is_within(label.bounds, player.viewport.safe()), "is outside the safe area"),
            (labels[..number].iter().any(|other| overlap(other.bounds, label.bounds)), "overlaps other text"),
        ];
        named(&format!("`{}`", label.text), checks)
    });
    faults.collect()
}

fn chopped_text(player: &Player) -> Vec<String> {
    let mut faults = Vec::new();
    for wrapped in player.app.canvas.wrapped() {
        let splits_a_word = |pair: &[String]| {
            let is_letter = char::is_alphanumeric;
            pair[0].ends_with(is_letter) && pair[1].starts_with(is_letter) && wrapped.text.contains(&pair.concat())
        };
        let lines = unmarked(&wrapped.lines.join("/"));
        // A link has no words.
        if wrapped.lines.windows(2).any(splits_a_word) && !wrapped.text.contains("://") {
            faults.push(format!("a word is split: {lines}"));
        } else if wrapped.lines.len() >= 3 && lines.split('/').all(|line| line.chars().count() <= FEW_LETTERS) {
            faults.push(format!("a few letters to a line: {lines}"));
        }
    }
    faults
}

/// A picture is an element that a screen reader names, and that is no wrapped text.
fn squeezed_pictures(player: &Player) -> Vec<String> {
    // A paragraph that has scrolled out of sight is not drawn, and would be taken for one.
    if screens::is_prose(player.app.stack.top().inside()) {
        return Vec::new();
    }
    let photo = unmarked(&player.app.context.words().served.photo.with(""));
    let is_text =
        |node: &Node| player.app.canvas.wrapped().iter().any(|wrapped| node.label.contains(&unmarked(&wrapped.text)));
    let is_in_play = matches!(player.app.stack.top().kind(), Kind::Game | Kind::Home);
    let pictures = player.nodes().into_iter().filter(|node| node.role == Role::Text && !is_in_play && !is_text(node));
    let faults = pictures.flat_map(|node| {
        let size = node.rect.size();
        let is_photo = node.label.chars().take(6).eq(photo.chars().take(6));
        let checks = [
            (size.y > SMALLEST_PHOTO && size.y > TALLEST_PICTURE * size.x, "is a tall strip"),
            (is_photo && (size.min_element() < SMALLEST_PHOTO || size.x > 3.0 * size.y), "is squeezed"),
        ];
        named(&node.label, checks)
    });
    faults.collect()
}

/// The controls that can be seen. One that is half the screen is a scene that any tap ends.
fn buttons(player: &Player) -> Vec<(Node, Rect)> {
    let is_seen = |rect: &Rect| rect.size().element_product() < 0.5 * player.viewport.size.element_product();
    player.controls().into_iter().filter_map(|(node, rect)| Some((node, rect.filter(is_seen)?))).collect()
}

/// A plate or a picture covers with all of its rectangle, and any other text with its letters.
fn covered_controls(player: &Player) -> Vec<String> {
    // A game's figures are small, and a notice hides them on purpose.
    let is_plate = |node: &Node| node.role == Role::Text && !player.app.stack.top().shows_play();
    let plates = player.drawn().into_iter().filter(|(node, _)| is_plate(node));
    let plates = Vec::from_iter(plates.filter_map(|(node, in_sight)| Some((node.label, in_sight?))));
    let mut faults = Vec::new();
    for (node, rect) in buttons(player) {
        let is_its_own = |label: &Label| node.label.contains(&label.text) || rect.contains(label.bounds.centre());
        let letters = labels_in_sight(player).into_iter().filter(|label| !is_its_own(label));
        let covers = letters.map(|label| (label.text.clone(), label.bounds)).chain(plates.clone());
        let over = covers.filter(|&(_, cover)| overlap(cover, rect));
        faults.extend(over.map(|(name, _)| format!("{name} covers the control {}", node.id)));
    }
    faults
}

fn covered_play(player: &Player) -> Vec<String> {
    let (screen, context) = (player.app.stack.top().inside(), &player.app.context);
    let saucer = screens::flight_of(screen).map(|_| {
        let middle = context.page().to_screen(play::hud::places(context).open_space()).centre();
        vec![Rect::around(middle, Vec2::splat(40.0))]
    });
    let essentials = saucer
        .or(screens::play_of(screen).filter(|play| !play.round().is_served()).map(|play| play.essentials(context)))
        .or(screens::replay_of(screen).map(|play| play.essentials(context)))
        .or(screens::toy_of(screen).map(|play| play.essentials(context)))
        .or(screens::big_parfait_of(screen).map(|play| play.essentials(context)));
    let labels = labels_in_sight(player).into_iter().map(|label| (label.text.clone(), label.bounds.grown(PILL)));
    let covers = Vec::from_iter(labels.chain(buttons(player).into_iter().map(|(node, rect)| (node.id, rect))));
    let mut faults = Vec::new();
    for part in essentials.into_iter().flatten() {
        // A card may count its cats in figures.
        let over = covers.iter().filter(|(_, rect)| overlap(*rect, part) && !is_within(rect.grown(-PILL), part));
        faults.extend(
            over.map(|(name, _)| format!("{name} covers the cat, a mouth or a card at {}", part.centre().round())),
        );
    }
    faults
}
