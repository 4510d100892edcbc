//! What the forecast shows, against whole rounds and against `check`.

mod in_time;

use glam::{DVec2, dvec2};

use super::*;
use crate::formats::stage::BUILT_IN;
use crate::game::{Obstacle, ObstacleKind, Shape, solver, ticks};

const FRAME: f64 = 1.0 / 60.0;

/// As the editor has it, with no solution.
fn stage(id: &str) -> Stage {
    Stage { solution: Vec::new(), ..BUILT_IN.iter().find(|built_in| built_in.id == id).unwrap().stage() }
}

fn start(stage: &Stage, hurry: Hurry) -> Forecast {
    Forecast::new(Arc::new(stage.clone()), hurry)
}

fn after(stage: &Stage, frames: u32) -> Forecast {
    let mut forecast = start(stage, Hurry::WhileBehind);
    (0..frames).for_each(|_| forecast.advance(FRAME));
    forecast
}

/// How many frames pass until the forecast is as wanted. `None` if it is done first.
fn frames_until(forecast: &mut Forecast, is_wanted: impl Fn(&Forecast) -> bool) -> Option<u32> {
    let mut frames = 0;
    while !is_wanted(forecast) {
        if forecast.is_done() {
            return None;
        }
        forecast.advance(FRAME);
        frames += 1;
    }
    Some(frames)
}

fn finished(stage: &Stage) -> Forecast {
    let mut forecast = after(stage, 0);
    frames_until(&mut forecast, Forecast::is_done);
    forecast
}

/// Plays an arc's throw as a player would, from the first tick. Returns the round, and the cat's place at each tick.
fn play(stage: &Stage, arc: &WinningArc) -> (Round, Vec<DVec2>) {
    let mut round = Round::new(Arc::new(stage.clone()));
    (0..arc.tick).for_each(|_| round.step(&mut Vec::new()));
    assert!(round.launch(arc.launch));
    let mut places = Vec::new();
    while !round.is_decided() && places.len() < ticks(10.0) as usize {
        round.step(&mut Vec::new());
        places.extend(round.cats().last().map(|cat| cat.position));
    }
    (round, places)
}

fn assert_arcs_are_true(forecast: &Forecast, stage: &Stage) {
    let name = stage.name.english_or_any();
    for (place, arc) in forecast.arcs().enumerate() {
        let (round, places) = play(stage, arc);
        if forecast.verdict() == Verdict::SetUpFirst {
            assert!(round.simulation().sweets().iter().any(|sweet| sweet.is_knocked), "{name}: {arc:?}");
        } else {
            assert!(round.landed() > 0, "{name}: {arc:?}");
        }
        assert_eq!(arc.takes_cherry, round.simulation().cherry_collected(), "{name}");
        assert_eq!((arc.is_best, arc.path[0]), (place == 0, stage.launcher), "{name}");
        assert!(arc.path.last().is_some_and(|end| places.contains(end)), "{name}: {arc:?}");
        let mut gaps = arc.strokes().flat_map(|stroke| stroke.windows(2)).map(|ends| ends[0].distance(ends[1]));
        assert!(gaps.all(|gap| gap < 0.6), "{name}: {arc:?}");
    }
}

fn shelf(ends: [DVec2; 2]) -> Obstacle {
    Obstacle::bar(ObstacleKind::Shelf, ends)
}

#[test]
fn every_arc_lands_when_it_is_played_in_a_whole_round() {
    for built_in in BUILT_IN {
        let stage = stage(built_in.id);
        let forecast = after(&stage, 180);
        assert!((1..=16).contains(&forecast.arcs().count()), "{}", built_in.id);
        assert_arcs_are_true(&forecast, &stage);
    }
}

#[test]
fn the_rate_is_the_one_that_check_gives_the_best_throw() {
    for id in ["water-3", "conveyor-4", "soda-3"] {
        // So that one throw is a whole solution.
        let stage = Stage { order: 1, cherry: None, ..stage(id) };
        let forecast = finished(&stage);
        let best = forecast.arcs().find(|arc| arc.is_best).unwrap();
        let throw = Throw::of(best.launch, best.tick, &stage);
        let rates = solver::verify(&Arc::new(stage), &[throw], &|_| ()).unwrap();
        assert_eq!(forecast.verdict(), Verdict::Found { rate: Some(rates[0]) }, "{id}");
        assert!(rates[0] > 0.7, "{id}: {rates:?}");
    }
}

#[test]
fn arcs_go_to_each_glass_that_wants_the_cat_and_to_no_other() {
    let arcs_by_glass = |id: &str| {
        let stage = stage(id);
        let glasses: Vec<_> = after(&stage, 600).arcs().map(|arc| play(&stage, arc).0.cats()[0].settled_in).collect();
        [0, 1].map(|glass| glasses.iter().filter(|&&settled_in| settled_in == Some(glass)).count())
    };
    assert!(arcs_by_glass("teatime-1").iter().all(|&arcs| arcs >= 4));
    assert_eq!(arcs_by_glass("teatime-2"), [16, 0]);
}

#[test]
fn the_best_throw_is_a_good_one_where_some_land_two_cats() {
    let verdict = finished(&stage("parfait-4")).verdict();
    assert!(matches!(verdict, Verdict::Found { rate: Some(0.8..) }), "{verdict:?}");
}

#[test]
fn a_lid_takes_the_arcs_away_until_it_is_lifted() {
    let open = stage("water-1");
    let closed = Stage { obstacles: vec![shelf(open.glass.rims())], ..open.clone() };
    let mut forecast = finished(&open);
    assert!(matches!(forecast.verdict(), Verdict::Found { rate: Some(_) }));

    forecast.change(Arc::new(closed));
    assert_eq!((forecast.verdict(), forecast.is_done()), (Verdict::Found { rate: None }, false));
    assert!(frames_until(&mut forecast, |forecast| forecast.verdict() == Verdict::Searching).unwrap() <= 18);
    frames_until(&mut forecast, Forecast::is_done);
    assert_eq!((forecast.verdict(), forecast.arcs().count()), (Verdict::NoneFound, 0));

    forecast.change(Arc::new(open));
    assert!(frames_until(&mut forecast, |forecast| forecast.shown.lands()).unwrap() <= 18);
}

#[test]
fn a_plugged_glass_shows_the_throws_that_unplug_it() {
    let stage = stage("teatime-4");
    let mut forecast = after(&stage, 0);
    assert!(frames_until(&mut forecast, |forecast| forecast.verdict() == Verdict::SetUpFirst).is_some());
    assert_arcs_are_true(&forecast, &stage);
}

#[test]
fn work_follows_the_length_of_a_frame_up_to_a_cap() {
    let work = |seconds: f64| {
        let mut forecast = after(&stage("water-1"), 0);
        forecast.advance(seconds);
        (forecast.spent() as f64 / 50_000.0).round() * 50_000.0
    };
    let lengths = [0.0, -1.0, f64::NAN, FRAME / 2.0, FRAME, 10.0];
    assert_eq!(lengths.map(work), [0.0, 0.0, 0.0, 450_000.0, 900_000.0, 900_000.0]);
}

#[test]
fn skipping_through_an_empty_round_changes_no_throw() {
    for stage in BUILT_IN.iter().map(|built_in| built_in.stage()).filter(|stage| stage.cycle().is_some()) {
        let start = Round::new(Arc::new(stage.clone()));
        for throw in stage.solution.iter().filter(|_| start.simulation().is_empty()) {
            let mut stepped = start.clone();
            (0..throw.tick).for_each(|_| stepped.step(&mut Vec::new()));
            let [stepped, skipped] = [stepped, start.skipped_to(throw.tick)].map(|mut round| {
                round.release(throw.velocity, None);
                (0..ticks(4.0)).for_each(|_| round.step(&mut Vec::new()));
                round.simulation().checksum()
            });
            assert_eq!(stepped, skipped);
        }
    }
}
