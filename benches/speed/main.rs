//! `make bench`: measures our physics beside rapier2d's, taking turns on one thread.

mod engines;
mod exactness;
mod scenes;

use std::hint::black_box;

use cpu_time::ThreadTime;
use engines::{Engine, Ours, Rapier};
use scenes::Scene;

/// Each figure is the median of this many turns.
const TURNS: usize = 31;
const STEPS_A_SECOND: u32 = 120;
/// Long enough for the largest pile to stop moving.
const SETTLING_STEPS: u32 = 15 * STEPS_A_SECOND;

/// Medians over the turns: the seconds that each side took, and the second side's time over the first's.
struct Timing {
    seconds: [f64; 2],
    ratio: f64,
}

/// How the two engines did in a scene, with the worst overlap that each left in a pile.
struct Race {
    name: &'static str,
    unit: &'static str,
    timing: Timing,
    overlaps: Option<[f64; 2]>,
}

fn main() {
    exactness::report();

    let races = [flight(), throws(), awake_pile("glass", 12, 2_000), awake_pile("pile", 1_000, 50)];
    println!("\nThread CPU time, median of {TURNS} turns. Overlap is the worst, as a share of a radius.\n");
    println!("{:<16}{:>14}{:>14}{:>14}{:>18}", "scene", "ours", "rapier2d", "our overlap", "rapier's overlap");
    for Race { name, unit, timing: Timing { seconds: [ours, theirs], .. }, overlaps } in &races {
        print!("{:<16}{:>11.3} µs{:>11.3} µs", format!("{name}, {unit}"), ours * 1e6, theirs * 1e6);
        match overlaps {
            Some([ours, theirs]) => println!("{:>13.2}%{:>17.2}%", ours * 100.0, theirs * 100.0),
            None => println!(),
        }
    }

    println!("\nOur step, with ten times the cats:\n");
    scaling("settling", |count| Ours::new(&Scene::pile(count, false)), true);
    scaling("at rest, awake", |count| settled(&Scene::pile(count, true)), false);
    scaling("asleep", |count| settled(&Scene::pile(count, false)), false);

    println!();
    for Race { name, timing, .. } in &races {
        println!("ratio {name} {:.2}", timing.ratio);
    }
}

fn flight() -> Race {
    fn turn<E: Engine>() -> f64 {
        let mut engine = E::new(&Scene::flight());
        engine.run(10);
        time_a_step(&mut engine, 7 * STEPS_A_SECOND)
    }
    Race { name: "flight", unit: "a step", timing: take_turns(turn::<Ours>, turn::<Rapier>), overlaps: None }
}

fn throws() -> Race {
    fn turn<E: Engine>() -> f64 {
        let scenes = Scene::throws();
        time(|| scenes.iter().for_each(|scene| black_box(&mut E::new(scene)).run(3 * STEPS_A_SECOND)))
            / scenes.len() as f64
    }
    Race { name: "throws", unit: "a throw", timing: take_turns(turn::<Ours>, turn::<Rapier>), overlaps: None }
}

fn awake_pile(name: &'static str, count: u32, steps: u32) -> Race {
    let scene = Scene::pile(count, true);
    let mut ours = settled::<Ours>(&scene);
    let mut theirs = settled::<Rapier>(&scene);
    let timing = take_turns(|| time_a_step(&mut ours, steps), || time_a_step(&mut theirs, steps));
    let overlaps = [ours.cats(), theirs.cats()].map(|cats| scene.worst_overlap(&cats));
    Race { name, unit: "a step", timing, overlaps: Some(overlaps) }
}

/// Times two seconds of 100 cats and of 1,000. With `afresh`, each turn starts from a new pile.
fn scaling(name: &str, pile: impl Fn(u32) -> Ours + Copy, afresh: bool) {
    let turn = |count| {
        let mut engine = pile(count);
        move || {
            if afresh {
                engine = pile(count);
            }
            time_a_step(&mut engine, 2 * STEPS_A_SECOND)
        }
    };
    let Timing { seconds, ratio } = take_turns(turn(100), turn(1_000));
    let [few, many] = seconds.map(|seconds| seconds * 1e6);
    println!("{name:<16}{few:>8.1} µs for 100,{many:>8.1} µs for 1,000: {ratio:.1} times");
}

fn settled<E: Engine>(scene: &Scene) -> E {
    let mut engine = E::new(scene);
    engine.run(SETTLING_STEPS);
    engine
}

/// Runs two timings by turns, so that both meet the same load on the machine.
fn take_turns(mut first: impl FnMut() -> f64, mut second: impl FnMut() -> f64) -> Timing {
    let turns: [(f64, f64); TURNS] = std::array::from_fn(|_| (first(), second()));
    let median = |of: fn((f64, f64)) -> f64| {
        let mut values = turns.map(of);
        values.sort_by(f64::total_cmp);
        values[TURNS / 2]
    };
    Timing { seconds: [median(|turn| turn.0), median(|turn| turn.1)], ratio: median(|(first, second)| second / first) }
}

fn time_a_step(engine: &mut impl Engine, steps: u32) -> f64 {
    time(|| black_box(engine).run(steps)) / f64::from(steps)
}

fn time(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64()
}
