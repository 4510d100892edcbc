//! What holds on any stage, tested on random ones. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more of them.

mod dice;
mod rules;

use std::sync::Arc;

use glam::DVec2;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{COOLDOWN, Cat, Event, Round, Stage};
use crate::physics::{STEP, Segment};
pub(crate) use dice::Dice;

const THROWS: u32 = 12;

/// Throws cats as fast as the launcher allows, and shows `watch` the round and its events after every step.
fn play(stage: Stage, mut dice: Dice, mut watch: impl FnMut(&Round, &[Event])) -> Round {
    let mut round = Round::new(Arc::new(stage));
    let mut events = Vec::new();
    for tick in 0..(THROWS + 4) * COOLDOWN {
        if round.is_ready() && tick < THROWS * COOLDOWN {
            let (velocity, from) = dice.throw(round.stage());
            round.release(velocity, from);
        }
        events.clear();
        round.step(&mut events);
        watch(&round, &events);
    }
    round
}

fn roll(seed: u64, is_wild: bool) -> (Stage, Dice) {
    let mut dice = Dice::new(seed, is_wild);
    (dice.stage(), dice)
}

fn sides(points: &[DVec2]) -> impl Iterator<Item = Segment> {
    points.windows(2).map(|ends| Segment::new(ends[0], ends[1]))
}

fn still_walls(stage: &Stage) -> Vec<Segment> {
    let mut walls: Vec<_> = sides(&stage.glass.points).filter(|_| stage.glass.motion.is_none()).collect();
    for obstacle in stage.obstacles.iter().filter(|obstacle| obstacle.motion.is_none()) {
        walls.extend(obstacle.shape.sides().map(|[from, to]| Segment::new(from, to)));
    }
    walls
}

fn crosses(a: Segment, b: Segment) -> bool {
    let side = |line: Segment, point: DVec2| (line.end - line.start).perp_dot(point - line.start);
    side(a, b.start) * side(a, b.end) < 0.0 && side(b, a.start) * side(b, a.end) < 0.0
}

/// Fails if a cat's centre crosses one of `walls`.
/// `seen_from` carries a point at a tick to where the walls stand still.
fn assert_never_crossed(stage: Stage, dice: Dice, walls: &[Segment], seen_from: impl Fn(&Round, f64, DVec2) -> DVec2) {
    // A cat that starts, or comes out of a flap, inside a block jumps out of it.
    let mut placed_at = [0; 2 * THROWS as usize];
    play(stage, dice, |round, events| {
        let tick = round.tick();
        for event in events {
            if let Event::Thrown { cat } | Event::Wrapped { cat, .. } = *event {
                placed_at[cat] = tick;
            }
        }
        for cat in round.cats().iter().filter(|cat| cat.in_play && tick > placed_at[cat.id] + 1) {
            let from = seen_from(round, f64::from(tick - 1), cat.last_position);
            let chord = Segment::new(from, seen_from(round, tick.into(), cat.position));
            // A path long enough to go round the end of a wall may do so between two hits.
            let has_hit = events.iter().any(|event| matches!(event, Event::Hit { .. }));
            let may_go_round = has_hit && chord.start.distance(chord.end) > 1.6 * cat.radius;
            assert!(may_go_round || !walls.iter().any(|&wall| crosses(wall, chord)), "at tick {tick}: {cat:?}");
        }
    });
}

fn energy(cat: &Cat, gravity: DVec2) -> f64 {
    let rim_speed = (cat.angle - cat.last_angle) / STEP * cat.radius;
    cat.breed.mass() * (0.5 * cat.velocity.length_squared() + 0.25 * rim_speed * rim_speed - gravity.dot(cat.position))
}

/// Whether a cat overlaps nothing, so that nothing will have to lift it.
fn is_clear(cat: &Cat, round: &Round) -> bool {
    let is_far = |point: DVec2, reach: f64| cat.position.distance(point) > cat.radius + reach;
    let mut others = round.cats().iter().filter(|other| other.in_play && other.id != cat.id);
    let mut shapes = round.stage().obstacles.iter().map(|obstacle| &obstacle.shape);
    others.all(|other| is_far(other.position, other.radius))
        && sides(&round.stage().glass.points).all(|side| is_far(side.closest_point(cat.position), 0.0))
        && shapes.all(|shape| {
            let reach = shape.points().iter().map(|point| point.distance(shape.centre())).fold(0.0, f64::max);
            is_far(shape.centre(), reach + shape.radius())
        })
}

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_number_stays_finite_and_no_cat_is_fired_away(seed: u64, is_wild: bool) {
        let (stage, dice) = roll(seed, is_wild);
        let top_speed = if is_wild { 5000.0 } else { 60.0 };
        play(stage, dice, |round, _| {
            for cat in round.cats() {
                assert!(cat.position.is_finite() && cat.angle.is_finite() && cat.velocity.length() < top_speed, "{cat:?}");
            }
        });
    }

    #[test]
    fn no_cat_passes_through_a_still_wall(seed: u64, is_wild: bool) {
        let (stage, dice) = roll(seed, is_wild);
        let walls = still_walls(&stage);
        assert_never_crossed(stage, dice, &walls, |_, _, point| point);
    }

    #[test]
    fn no_cat_passes_through_a_moving_glass(seed: u64, is_wild: bool) {
        let (stage, dice) = roll(seed, is_wild);
        let walls: Vec<_> = sides(&stage.glass.points).collect();
        assert_never_crossed(stage, dice, &walls, |round, tick, point| round.simulation().displacement_of(0, tick).undo(point));
    }

    #[test]
    fn no_cat_passes_through_a_moving_obstacle(seed: u64, is_wild: bool) {
        for obstacle in roll(seed, is_wild).0.obstacles {
            let Some(motion) = obstacle.motion else { continue };
            let walls: Vec<_> = obstacle.shape.sides().map(|[from, to]| Segment::new(from, to)).collect();
            let (stage, dice) = roll(seed, is_wild);
            assert_never_crossed(stage, dice, &walls, |_, tick, point| motion.displacement(tick).undo(point));
        }
    }

    #[test]
    fn with_nothing_to_drive_them_cats_gain_no_energy(seed: u64, is_wild: bool) {
        let (mut stage, mut dice) = roll(seed, is_wild);
        stage.glass.motion = None;
        stage.glass.soda = false;
        stage.obstacles.iter_mut().for_each(|obstacle| obstacle.motion = None);
        stage.mechanics.clear();
        stage.nappers.clear();
        let gravity = stage.gravity;
        let mut round = Round::new(Arc::new(stage));
        let mut given = 0.0;
        for _ in 0..THROWS {
            let (velocity, from) = dice.throw(round.stage());
            let mut thrown = round.clone();
            let id = thrown.release(velocity, from);
            if let Some(cat) = thrown.cats().get(id).filter(|cat| is_clear(cat, &thrown)) {
                // Being eased out of a soft contact may lift a cat by a little of its radius.
                given += energy(cat, gravity) + 0.2 * cat.radius * cat.breed.mass() * gravity.length();
                round = thrown;
            }
            for _ in 0..COOLDOWN {
                round.step(&mut Vec::new());
                let held: f64 = round.cats().iter().map(|cat| energy(cat, gravity)).sum();
                prop_assert!(held <= given + 1e-9 * f64::abs(given), "{given} J became {held} J at tick {}", round.tick());
            }
        }
    }

    #[test]
    fn the_same_throws_give_the_same_round(seed: u64, is_wild: bool) {
        let [first, second] = [(); 2].map(|()| {
            let (stage, dice) = roll(seed, is_wild);
            let mut log = Vec::new();
            let round = play(stage, dice, |_, events| log.extend_from_slice(events));
            (round.simulation().checksum(), log)
        });
        prop_assert_eq!(first, second);
    }
}
