//! Builds a solution throw by throw, taking each time the throw that best survives a shaky hand.

use std::sync::Arc;

use super::sample::outcome;
use super::scan::{Aim, Scan};
use super::shaky::{self, EARLIEST, Rates};
use super::{Progress, copy_at, run_while};
use crate::game::hand::{self, TIMING_ERROR};
use crate::game::trial::PATIENCE;
use crate::game::{Breed, Round, Stage, Throw, ticks};

/// Replays for each throw that the search weighs.
const SAMPLES: u32 = 64;
/// A throw that lands less often than this is worth a new scan, or putting off the cherry for.
const COMFORTABLE: f64 = 0.6;
/// A throw this good is not worth improving.
const EXCELLENT: f64 = 0.97;
/// A cherry that is collected this often is taken at once; a later cat may suit it better otherwise.
const EASY_CHERRY: f64 = 0.35;
const MAX_CLIMB: usize = 8;
/// Moves of the climb: to the right, harder and later, in standard errors.
const MOVES: [(f64, f64, i32); 6] =
    [(0.5, 0., 0), (-0.5, 0., 0), (0., 0.5, 0), (0., -0.5, 0), (0., 0., 1), (0., 0., -1)];
/// The time that a player gets to take in a moving stage, and the most that a pile gets to fall asleep.
const PAUSE: u32 = ticks(1.0);

/// Where a search got stuck.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DeadEnd {
    #[error("no throw was found that lands cat {0}; clear a way to the glass, or make more room in it")]
    Cat(usize),
    #[error("no throw was found that collects the cherry and lands; put the cherry on the way to the glass")]
    Cherry,
}

/// Throws that each land a cat, and together collect the cherry and serve the order.
pub(crate) fn solve(stage: &Arc<Stage>, progress: Progress) -> Result<Vec<Throw>, DeadEnd> {
    let mut search = Search { scans: Vec::new(), progress };
    match search.solve(stage, true) {
        Err(DeadEnd::Cherry) => search.solve(stage, false),
        result => result,
    }
}

struct Search<'a> {
    /// Each breed's latest scan. A pile moves the good patches little, so one scan serves several throws.
    scans: Vec<(Breed, Scan)>,
    progress: Progress<'a>,
}

#[derive(Clone, Copy)]
struct Choice {
    aim: Aim,
    throw: Throw,
    rates: Rates,
    score: f64,
}

impl Search<'_> {
    /// A choosy search puts off a hard cherry, and may so lose it.
    fn solve(&mut self, stage: &Arc<Stage>, choosy: bool) -> Result<Vec<Throw>, DeadEnd> {
        let mut round = Round::new(stage.clone());
        let mut throws = Vec::new();
        while !round.is_served() {
            (self.progress)(round.landed() as f64 / stage.order as f64);
            let last = round.landed() + 1 >= stage.order;
            let wants_cherry = stage.cherry.is_some() && !round.simulation().cherry_collected();
            let easy =
                |choice: &Choice| choice.rates.lands >= COMFORTABLE && choice.rates.lands_with_cherry >= EASY_CHERRY;
            let for_cherry = wants_cherry.then(|| self.best(&round, true)).flatten();
            let choice =
                for_cherry.filter(|choice| last || !choosy || easy(choice)).or_else(|| self.best(&round, false));
            let stuck = || DeadEnd::Cat(round.landed() + 1);
            let throw = choice.ok_or_else(stuck)?.throw;
            round = play(&round, throw).ok_or_else(stuck)?;
            throws.push(throw);
        }
        if round.paws().cherry { Ok(throws) } else { Err(DeadEnd::Cherry) }
    }

    fn best(&mut self, round: &Round, cherry: bool) -> Option<Choice> {
        let breed = round.next_breed();
        let best_of = |scan: &Scan| {
            let peaks = scan.peaks(|outcome| outcome.landed > 0 && (outcome.cherry || !cherry));
            let choices = peaks.into_iter().filter_map(|aim| weigh(round, aim, cherry));
            choices.max_by(|a, b| a.score.total_cmp(&b.score)).map(|choice| climb(round, choice, cherry))
        };
        let known = self.scans.iter().rfind(|(scanned, _)| *scanned == breed).and_then(|(_, scan)| best_of(scan));
        if known.is_some_and(|choice| choice.rates.lands >= COMFORTABLE) {
            return known;
        }
        let done = round.landed() as f64;
        let order = round.stage().order as f64;
        let scan = Scan::of(round, &|part| (self.progress)((done + part) / order));
        let fresh = best_of(&scan);
        self.scans.push((breed, scan));
        known.into_iter().chain(fresh).max_by(|a, b| a.score.total_cmp(&b.score))
    }
}

/// `None` if the throw, made exactly, does not do what is asked of it.
fn weigh(round: &Round, aim: Aim, cherry: bool) -> Option<Choice> {
    let tick = round.stage().cycle().map_or(round.tick(), |cycle| {
        let soonest = (round.tick() + EARLIEST).max(PAUSE);
        soonest + (aim.phase + cycle - soonest % cycle) % cycle
    });
    let throw = Throw::of(aim.launch, tick, round.stage());
    let round = copy_at(round, tick.saturating_sub(EARLIEST));
    let exact = outcome(&round, throw);
    if exact.landed == 0 || (cherry && !exact.cherry) {
        return None;
    }
    let rates = shaky::rates(&round, throw, exact.landed, 0..SAMPLES);
    let score = if cherry { (2.0 * rates.lands + rates.lands_with_cherry) / 3.0 } else { rates.lands };
    Some(Choice { aim, throw, rates, score })
}

fn climb(round: &Round, mut best: Choice, cherry: bool) -> Choice {
    let cycle = round.stage().cycle();
    for _ in 0..MAX_CLIMB {
        let from = best;
        for (right, harder, later) in MOVES {
            if best.score >= EXCELLENT || (later != 0 && cycle.is_none()) {
                break;
            }
            let cycle = cycle.unwrap_or(1);
            let phase = (best.aim.phase + cycle).saturating_add_signed(later * ticks(TIMING_ERROR) as i32) % cycle;
            let launch = hand::stray(best.aim.launch, round.stage(), right, harder);
            let moved = launch.and_then(|launch| weigh(round, Aim { launch, phase }, cherry));
            best = moved.filter(|moved| moved.score > best.score).unwrap_or(best);
        }
        if best.aim == from.aim {
            break;
        }
    }
    best
}

/// The round once the throw has landed and the pile has settled, or `None` if it lands no cat.
fn play(round: &Round, throw: Throw) -> Option<Round> {
    let mut round = copy_at(round, throw.tick);
    let before = round.landed();
    round.release(throw.velocity, None);
    run_while(&mut round, |round| !round.is_decided() && round.tick() < throw.tick + PATIENCE);
    let landed_at = round.tick();
    let is_asleep = |round: &Round| round.cats().iter().all(|cat| cat.asleep || !cat.in_play);
    run_while(&mut round, |round| !round.is_ready() || (!is_asleep(round) && round.tick() < landed_at + 3 * PAUSE));
    (round.landed() > before).then_some(round)
}
