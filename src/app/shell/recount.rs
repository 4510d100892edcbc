//! Finds the tricks and gold spoons in what was stored before those were counted, at the first launch and after a merge.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::formats::library::Entry;
use crate::formats::progress::Progress;
use crate::formats::stage::BUILT_IN;
use crate::game::Trick;
use crate::jobs::{self, Job, Results, Running};

#[derive(Default)]
pub(in crate::app) struct Recount {
    job: Option<Running<Progress>>,
}

impl Recount {
    pub fn advance(&mut self, context: &mut Context) {
        if std::mem::take(&mut context.needs_recount) {
            let job = Search { stored: context.saves.progress().clone(), entries: context.library.entries().to_vec() };
            self.job = (!job.stored.is_new() || !job.entries.is_empty()).then(|| jobs::start(&job));
        }
        if let Some(found) = self.job.as_mut().and_then(Running::poll) {
            context.saves.update(|progress| progress.absorb(&found));
        }
        self.job.take_if(|job| job.is_finished());
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }
}

/// Its result holds only what it has found. Counts merge as the larger of two, so finding a throw again adds nothing.
#[derive(Serialize, Deserialize)]
struct Search {
    stored: Progress,
    entries: Vec<Entry>,
}

impl Job for Search {
    type Output = Progress;

    async fn run(self, results: Results<Progress>) {
        let mut found = Progress::default();
        found.has_recounted = true;
        self.search_menu(&mut found).await;
        self.replay_kitchen(&mut found).await;
        results.send(&found);
    }
}

impl Search {
    /// The menu keeps no rounds, but the number of throws that a stage took can prove something.
    async fn search_menu(&self, found: &mut Progress) {
        for built_in in BUILT_IN.iter() {
            let Some(throws) = self.stored.fewest_throws(built_in.id).map(|throws| throws as usize) else { continue };
            jobs::yield_now().await;
            let stage = built_in.stage();
            // Then every throw was needed to fill the order, so none missed.
            if throws + stage.nappers.len() <= stage.order {
                found.earn_gold_spoon(built_in.id);
            }
            let nappers_woken = stage.order.saturating_sub(throws).min(stage.nappers.len());
            (0..nappers_woken).for_each(|_| found.guest_book.count_trick(Trick::WakeUp));
        }
    }

    async fn replay_kitchen(&self, found: &mut Progress) {
        for entry in self.entries.iter().map(|entry| entry.last_served.as_deref().unwrap_or(entry)) {
            jobs::yield_now().await;
            let played =
                entry.round.as_ref().and_then(|kept| kept.recording.play_out(Arc::new(entry.stage.clone())).ok());
            let tricks = played.iter().flat_map(|round| round.cats()).flat_map(|cat| cat.tricks);
            tricks.for_each(|trick| found.guest_book.count_trick(trick));
        }
    }
}
