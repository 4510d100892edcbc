//! The arcs on show: which are varied enough to keep, and which is due to be tried again.

use super::aims::Aims;
use super::arc::WinningArc;
use crate::game::hint::guesses::TimedLaunch;

pub(super) const MOST_ARCS: usize = 16;
/// In standard errors, as are those below. Arcs closer than this would look like one.
const ALIKE: f64 = 0.5;
/// Arcs this far apart are as different as two of one way can be.
const UNLIKE: f64 = 3.0;
const OTHER_WAY: f64 = 4.0;
const OTHER_GLASS: f64 = 100.0;
/// Differences count this many times within `BEST_PATCH` of the best arc, and among a glass's first `FEW` arcs.
const FAVOUR: f64 = 5.0;
const BEST_PATCH: f64 = 4.0;
const FEW: usize = 5;
/// A new arc must be this many times as novel as the one that it replaces, so that the picture comes to rest.
const INERTIA: f64 = 1.3;

#[derive(Clone)]
pub(super) struct Winner {
    pub arc: WinningArc,
    /// The work that it took to try.
    pub cost: u64,
    /// When the stage that it was tried on was first changed.
    pub stale_since: Option<f64>,
}

/// The best comes first, then the first of each other way, then the second of each, and so on.
///
/// Either all of them land, or all are set-up throws.
#[derive(Default)]
pub(super) struct Shown(Vec<Winner>);

impl Shown {
    pub fn arcs(&self) -> impl ExactSizeIterator<Item = &WinningArc> {
        self.0.iter().map(|winner| &winner.arc)
    }

    pub fn lands(&self) -> bool {
        self.0.first().is_some_and(|winner| winner.arc.cats > 0)
    }

    /// Whether any was still true at that time, or has been found since.
    pub fn has_arc_true_at(&self, time: f64) -> bool {
        self.0.iter().any(|winner| winner.stale_since.is_none_or(|since| since > time))
    }

    /// The work of trying them all.
    pub fn cost(&self) -> u64 {
        self.0.iter().map(|winner| winner.cost).sum()
    }

    pub fn go_stale(&mut self, now: f64) {
        self.0.iter_mut().for_each(|winner| _ = winner.stale_since.get_or_insert(now));
    }

    /// The stalest of the first few, and since when. Those few are as many as `work` can try, and at least one.
    pub fn stalest(&self, work: u64) -> Option<(TimedLaunch, f64)> {
        let mut cost = 0;
        let affordable = self.0.iter().take_while(|winner| {
            let is_first = cost == 0;
            cost += winner.cost;
            is_first || cost <= work
        });
        let stale = affordable.filter_map(|winner| Some((winner.arc.aim(), winner.stale_since?)));
        stale.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Takes out those that went stale by `time`.
    pub fn expire(&mut self, time: f64) -> Vec<TimedLaunch> {
        let expired = self.0.extract_if(.., |winner| winner.stale_since.is_some_and(|since| since <= time));
        let aims = expired.map(|winner| winner.arc.aim()).collect();
        self.mark_best();
        aims
    }

    pub fn remove(&mut self, aim: TimedLaunch) {
        self.0.retain(|winner| winner.arc.aim() != aim);
        self.mark_best();
    }

    /// Puts a winner in the place of the arc that it is a second try of.
    pub fn renew(&mut self, old: TimedLaunch, winner: Winner, aims: &Aims) {
        let is_same = |other: &Winner| other.arc.aim() == old && (other.arc.cats > 0) == (winner.arc.cats > 0);
        if let Some(place) = self.0.iter().position(is_same).filter(|_| winner.arc.aim() == old) {
            self.0[place] = winner;
            self.mark_best();
        } else {
            self.remove(old);
            self.offer(winner, aims);
        }
    }

    /// Shows it if it adds to the picture.
    pub fn offer(&mut self, winner: Winner, aims: &Aims) {
        match (self.lands(), winner.arc.cats > 0) {
            (true, false) => return,
            (false, true) => self.0.clear(),
            _ => {}
        }
        if self.arcs().any(|arc| aims.distance(arc.aim(), winner.arc.aim()) < ALIKE) {
            return;
        }
        if self.0.len() == MOST_ARCS {
            let (dullest, novelty) = self.dullest(aims);
            if self.novelty(&winner.arc, aims) <= INERTIA * novelty {
                return;
            }
            self.0.remove(dullest);
        }
        let rank = |arc: &WinningArc, before: &[Winner]| before.iter().filter(|other| other.arc.way == arc.way).count();
        let own_rank = rank(&winner.arc, &self.0);
        let place = (0..self.0.len()).find(|&place| rank(&self.0[place].arc, &self.0[..place]) > own_rank);
        self.0.insert(place.unwrap_or(self.0.len()), winner);
        self.mark_best();
    }

    pub fn crown(&mut self, winner: Winner, aims: &Aims) {
        self.0.retain(|other| aims.distance(other.arc.aim(), winner.arc.aim()) >= ALIKE);
        self.0.insert(0, winner);
        if self.0.len() > MOST_ARCS {
            self.0.remove(self.dullest(aims).0);
        }
        self.mark_best();
    }

    /// The place and the novelty of the arc that would be missed least. It is never the best.
    fn dullest(&self, aims: &Aims) -> (usize, f64) {
        let novelties = self.arcs().enumerate().skip(1).map(|(place, arc)| (place, self.novelty(arc, aims)));
        novelties.min_by(|a, b| a.1.total_cmp(&b.1)).expect("the most are on show")
    }

    /// How much an arc differs from all the others on show.
    fn novelty(&self, arc: &WinningArc, aims: &Aims) -> f64 {
        let others = || self.arcs().filter(|other| other.aim() != arc.aim());
        let differences = others().map(|other| match other.way {
            way if way == arc.way => aims.distance(other.aim(), arc.aim()).min(UNLIKE),
            way if way.glass == arc.way.glass => OTHER_WAY,
            _ => OTHER_GLASS,
        });
        let is_near_best = aims.distance(self.0[0].arc.aim(), arc.aim()) < BEST_PATCH;
        let is_one_of_few = others().filter(|other| other.way.glass == arc.way.glass).count() < FEW;
        differences.fold(OTHER_GLASS, f64::min) * if is_near_best || is_one_of_few { FAVOUR } else { 1.0 }
    }

    fn mark_best(&mut self) {
        self.0.iter_mut().enumerate().for_each(|(place, winner)| winner.arc.is_best = place == 0);
    }
}
