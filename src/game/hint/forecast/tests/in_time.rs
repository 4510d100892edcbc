//! How many frames at 60 Hz the arcs take to come, and to follow an edit.

use std::f64::consts::TAU;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::formats::days::Table;
use crate::formats::stage::read;
use crate::game::{Glass, Motion, OtherGlass, Sweet, SweetKind};

const COLD: u32 = 180;
const FOLLOW: u32 = 18;

#[derive(Clone, Copy, Debug)]
enum Part {
    Glass,
    Launcher,
    Obstacle(usize),
}

fn built_in() -> Vec<(String, Stage)> {
    BUILT_IN.iter().map(|built_in| (built_in.id.to_owned(), stage(built_in.id))).collect()
}

/// A step that is no multiple of seven takes in every weekday.
fn days(step: usize) -> Vec<(String, Stage)> {
    let stage = |day| Stage { solution: Vec::new(), ..read(&Table::SHIPPED.file(day).unwrap(), "day").unwrap() };
    (0..Table::SHIPPED.days()).step_by(step).map(|day| (format!("day {day}"), stage(day))).collect()
}

fn crowds() -> Vec<(String, Stage)> {
    vec![("crowded".to_owned(), crowded(false)), ("crowded, moving".to_owned(), crowded(true))]
}

fn moved(stage: &Stage, part: Part, by: DVec2) -> Stage {
    let mut stage = stage.clone();
    let (points, motion): (&mut [DVec2], _) = match part {
        Part::Glass => (&mut stage.glass.points, stage.glass.motion.as_mut()),
        Part::Launcher => (std::slice::from_mut(&mut stage.launcher), None),
        Part::Obstacle(place) => {
            let Obstacle { shape, motion, .. } = &mut stage.obstacles[place];
            match shape {
                Shape::Disc { centre, .. } => (std::slice::from_mut(centre), motion.as_mut()),
                Shape::Bar { ends, .. } => (ends, motion.as_mut()),
                Shape::Polygon(corners) => (corners, motion.as_mut()),
            }
        }
    };
    points.iter_mut().chain(motion.map(|motion| &mut motion.pivot)).for_each(|point| *point += by);
    stage
}

/// With the glass, the launcher or an obstacle moved by 0.05 to 0.3 m.
fn edited(stage: &Stage, random: &mut Pcg32) -> Stage {
    assert_eq!(stage.validate(), Ok(()));
    loop {
        let part = match random.random_range(0..3) {
            0 if !stage.obstacles.is_empty() => Part::Obstacle(random.random_range(0..stage.obstacles.len())),
            1 => Part::Launcher,
            _ => Part::Glass,
        };
        let by = DVec2::from_angle(random.random_range(0.0..TAU)) * random.random_range(0.05..0.3);
        let edited = moved(stage, part, by);
        if edited.validate().is_ok() {
            return edited;
        }
    }
}

/// With the work of `COLD` frames at leisure behind it.
fn warmed_up(stage: &Stage, hurry: Hurry) -> Forecast {
    Forecast { hurry, ..after(stage, COLD) }
}

fn has_arcs(forecast: &Forecast) -> bool {
    forecast.arcs().next().is_some()
}

/// Frames until the first arc, from the quickest stage to the slowest.
fn from_cold(stages: &[(String, Stage)], hurry: Hurry) -> Vec<(u32, String)> {
    let frames = |stage| frames_until(&mut start(stage, hurry), has_arcs).unwrap_or(u32::MAX);
    let mut frames: Vec<_> = stages.iter().map(|(name, stage)| (frames(stage), name.clone())).collect();
    frames.sort();
    frames
}

/// Frames from each edit until an arc of the new stage shows. An edit after which none is ever found is left out.
fn after_edits(stages: &[(String, Stage)], edits: usize, hurry: Hurry) -> Vec<(u32, String)> {
    let mut random = Pcg32::seed_from_u64(1);
    let mut delays = Vec::new();
    for (name, stage) in stages.iter().flat_map(|stage| std::iter::repeat_n(stage, edits)) {
        let mut forecast = warmed_up(stage, hurry);
        let edited = edited(stage, &mut random);
        forecast.change(Arc::new(edited.clone()));
        let delay = frames_until(&mut forecast, |forecast| forecast.shown.has_arc_true_at(f64::INFINITY));
        (delay.unwrap_or(FOLLOW)..FOLLOW).for_each(|_| forecast.advance(FRAME));
        assert_arcs_are_true(&forecast, &edited);
        delays.extend(delay.map(|delay| (delay, name.clone())));
    }
    delays.sort();
    delays
}

/// How many arcs show in each frame of three seconds in which a part swings 0.3 m to either side, moving in every one.
fn arcs_in_a_drag(stage: &Stage, part: Part, hurry: Hurry) -> Vec<usize> {
    let mut forecast = warmed_up(stage, hurry);
    let mut shown: Vec<Vec<WinningArc>> = Vec::new();
    for frame in 0..180 {
        forecast.change(Arc::new(moved(stage, part, DVec2::X * 0.3 * libm::sin(TAU * f64::from(frame) / 120.0))));
        forecast.advance(FRAME);
        shown.push(forecast.arcs().cloned().collect());
    }
    if let Part::Launcher = part {
        let start = |frame: usize| stage.launcher + DVec2::X * 0.3 * libm::sin(TAU * frame as f64 / 120.0);
        for (frame, arcs) in shown.iter().enumerate() {
            let is_recent = |arc: &WinningArc| {
                (frame.saturating_sub(FOLLOW as usize)..=frame).any(|frame| arc.path[0] == start(frame))
            };
            assert!(arcs.iter().all(is_recent), "frame {frame}");
        }
    }
    shown.iter().map(Vec::len).collect()
}

/// 40 obstacles, 3 glasses, 8 sweets and 8 nappers.
fn crowded(is_moving: bool) -> Stage {
    let glass = |x: f64| Glass::new([(-0.5, 1.3), (-0.4, 0.3), (0.4, 0.3), (0.5, 1.3)].map(|(dx, y)| dvec2(x + dx, y)));
    let bed = |place: usize| dvec2(-1.75 + 0.5 * (place % 8) as f64, 4.2 + 0.7 * (place / 8) as f64);
    let obstacle = |place: usize| {
        let pivot = if place < 16 { bed(place) } else { bed(place % 8) + DVec2::Y * (1.2 + 0.06 * place as f64) };
        let motion = Motion { period: 480, phase: 0.0, slide: DVec2::ZERO, rock_degrees: 0.0, turns: 1, pivot };
        let motion = (is_moving && place >= 32).then_some(motion);
        Obstacle { motion, ..shelf([pivot - DVec2::X * 0.15, pivot + DVec2::X * 0.15]) }
    };
    let sweet = |at| Sweet { kind: SweetKind::Macaron, at, radius: 0.2, mass: 0.3, bounce: 0.4 };
    Stage {
        order: 3,
        par: 5,
        launcher: dvec2(-1.6, 2.0),
        cat_radius: 0.22,
        other_glasses: [0.1, -1.1].map(|x| OtherGlass { glass: glass(x), order: 1 }).to_vec(),
        obstacles: (0..40).map(obstacle).collect(),
        sweets: (0..8).map(|place| sweet(bed(place) + DVec2::Y * 0.28)).collect(),
        nappers: (8..16).map(|place| bed(place) + DVec2::Y * 0.3).collect(),
        ..Stage::new(glass(1.3))
    }
}

#[test]
fn the_first_arc_comes_within_three_seconds() {
    let frames = from_cold(&[built_in(), days(5), crowds()].concat(), Hurry::WhileBehind);
    assert!(frames.iter().all(|(frames, _)| *frames <= COLD), "{frames:?}");
}

#[test]
fn the_arcs_follow_an_edit_within_three_tenths_of_a_second() {
    let delays = after_edits(&[built_in(), crowds()].concat(), 2, Hurry::WhileBehind);
    assert!(delays.len() >= 80 && delays.iter().all(|(frames, _)| *frames <= FOLLOW), "{delays:?}");
}

#[test]
fn a_forecast_that_shares_the_frame_hurries_only_from_falling_behind_until_it_is_too_late() {
    let open = stage("water-1");
    let hurried_frames = |changed: Stage| {
        let mut forecast = after(&open, COLD);
        forecast.change(Arc::new(changed));
        let is_hurried = |_: &u32| {
            let before = forecast.spent();
            forecast.advance(FRAME);
            forecast.spent() - before > 1_000_000
        };
        Vec::from_iter((0..60).filter(is_hurried))
    };
    assert!(hurried_frames(moved(&open, Part::Glass, DVec2::X * 0.05)).is_empty());
    let hopeless = hurried_frames(Stage { obstacles: vec![shelf(open.glass.rims())], ..open.clone() });
    assert!(hopeless.len() >= 10 && hopeless.iter().all(|&frame| frame < FOLLOW), "{hopeless:?}");
}

#[test]
fn a_long_drag_always_has_arcs_and_none_is_stale_for_long() {
    let built_in = ["water-1", "milk-2", "soda-1", "conveyor-1", "teatime-5"].map(|id| (id.to_owned(), stage(id)));
    for (id, stage) in built_in.into_iter().chain(crowds()) {
        for part in [Part::Glass, Part::Launcher] {
            let arcs = arcs_in_a_drag(&stage, part, Hurry::WhileBehind);
            assert!(arcs.iter().all(|&arcs| arcs > 0), "{id}, {part:?}: {arcs:?}");
        }
    }
}

#[test]
fn arcs_that_a_drag_has_lost_are_replaced_while_it_goes_on() {
    for part in [Part::Glass, Part::Launcher] {
        let arcs = arcs_in_a_drag(&stage("milk-1"), part, Hurry::WhileBehind);
        assert!(arcs[120..].iter().sum::<usize>() >= 4 * 60, "{part:?}: {arcs:?}");
    }
}

#[test]
#[ignore = "prints the figures"]
fn table_of_forecasts() {
    let row = |what: &str, frames: &[(u32, String)], target: u32| {
        let late: Vec<_> = frames.iter().filter(|(frames, _)| *frames > target).collect();
        let [median, most, worst] = [50, 95, 100].map(|share| frames[(frames.len() - 1) * share / 100].0);
        println!("{what}: {} runs, median {median}, 95% {most}, worst {worst}; late: {late:?}", frames.len());
    };
    for hurry in [Hurry::Always, Hurry::WhileBehind] {
        println!("In a hurry: {hurry:?}");
        for (kind, stages, edits) in [("built-in", built_in(), 20), ("days", days(1), 1), ("crowded", crowds(), 20)] {
            row(&format!("First arc from cold, {kind}"), &from_cold(&stages, hurry), COLD);
            row(&format!("First arc after an edit, {kind}"), &after_edits(&stages, edits, hurry), FOLLOW);
        }
        let (mut rated, mut drags) = (Vec::new(), Vec::new());
        for (name, stage) in built_in().into_iter().chain(crowds()) {
            let frames = frames_until(&mut start(&stage, hurry), |forecast| forecast.contest.rate().is_some());
            rated.extend(frames.map(|frames| (frames, name)));
            drags.push([Part::Glass, Part::Launcher].map(|part| arcs_in_a_drag(&stage, part, hurry)).concat());
        }
        rated.sort();
        row("The rate from cold, built-in and crowded", &rated, u32::MAX);
        let bare = |arcs: &[usize]| 100.0 * arcs.iter().filter(|&&arcs| arcs == 0).count() as f64 / arcs.len() as f64;
        let worst = drags.iter().map(|arcs| bare(arcs)).fold(0.0, f64::max);
        println!("Frames of a drag with no arc: {:.2}%, and {worst:.1}% on the worst stage", bare(&drags.concat()));
    }
}

/// Four seconds from cold, and then two of a drag.
#[test]
#[ignore = "for callgrind to count"]
fn frames_of_forecasts() {
    let built_in = ["water-1", "soda-3", "midnight-4", "teatime-5", "festival-5"].map(stage);
    for stage in built_in.into_iter().chain([crowded(false), crowded(true)]) {
        let mut forecast = after(&stage, 0);
        for frame in 0..360 {
            if frame >= 240 {
                forecast.change(Arc::new(moved(&stage, Part::Glass, DVec2::X * 0.05 * f64::from(frame % 4))));
            }
            // Through a pointer, so that it is not inlined.
            std::hint::black_box(Forecast::advance as fn(&mut Forecast, f64))(&mut forecast, FRAME);
        }
        assert!(forecast.spent() > 300 * 800_000);
    }
}
