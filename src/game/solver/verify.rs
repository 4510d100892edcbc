//! Replays a solution, to prove that a player could make it and to measure each of its throws.

use std::ops::Range;
use std::sync::Arc;

use super::sample::outcome;
use super::shaky::{self, EARLIEST};
use super::{Progress, copy_at, run_while};
use crate::game::trial::PATIENCE;
use crate::game::{Launch, Paws, Round, Stage, Throw};

/// Other slips than those that the search chose its throws by.
const SAMPLES: Range<u32> = 1000..1250;

/// Why some throws are not a solution. They are numbered from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("throw {0} is not one that a player can make")]
    Impossible(usize),
    #[error("throw {0} comes before the launcher is ready")]
    TooSoon(usize),
    #[error("throw {0} lands no cat")]
    Misses(usize),
    #[error("the throws earn {0} of three paws")]
    TooFewPaws(usize),
}

/// How often each throw lands under a shaky hand, when those before it were made exactly.
pub(crate) fn verify(stage: &Arc<Stage>, throws: &[Throw], progress: Progress) -> Result<Vec<f64>, Flaw> {
    let mut round = Round::new(stage.clone());
    let mut rates = Vec::new();
    for (&throw, number) in throws.iter().zip(1..) {
        let launch = Launch::nearest(throw.velocity, stage);
        if Throw::of(launch, throw.tick, stage) != throw {
            return Err(Flaw::Impossible(number));
        }
        let before = copy_at(&round, throw.tick.saturating_sub(EARLIEST));
        round = copy_at(&before, throw.tick);
        if round.tick() > throw.tick || !round.launch(launch) {
            return Err(Flaw::TooSoon(number));
        }
        let cats = outcome(&before, throw).landed;
        if cats == 0 {
            return Err(Flaw::Misses(number));
        }
        rates.push(shaky::rates(&before, throw, cats, SAMPLES).lands);
        progress(number as f64 / throws.len() as f64);
    }
    let end = round.tick() + PATIENCE;
    run_while(&mut round, |round| round.paws() != Paws::ALL && round.tick() < end);
    if round.paws() == Paws::ALL { Ok(rates) } else { Err(Flaw::TooFewPaws(round.paws().count())) }
}
