//! The thread that saves, so that no frame waits for the disk.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use super::copies::{self, Report};
use crate::app::Store;
use crate::formats::progress::{Progress, Settings};

/// It makes one save at a time, and its thread ends when it is dropped.
pub(super) struct Worker {
    jobs: Sender<(Progress, Settings)>,
    reports: Receiver<Report>,
    /// Those of the save that is under way.
    saving: Option<Settings>,
}

impl Worker {
    pub fn spawn(mut store: Box<dyn Store + Send>) -> Option<Self> {
        let (jobs, inbox) = channel::<(Progress, Settings)>();
        let (outbox, reports) = channel();
        let work = move || {
            for (ours, before) in inbox {
                outbox.send(copies::save(&mut *store, &ours, &before)).ok();
            }
        };
        thread::Builder::new().name("saves".into()).spawn(work).ok()?;
        Some(Self { jobs, reports, saving: None })
    }

    pub fn is_busy(&self) -> bool {
        self.saving.is_some()
    }

    pub fn start(&mut self, ours: Progress, before: Settings) {
        self.saving = Some(ours.settings.clone());
        self.jobs.send((ours, before)).expect("the thread outlives the worker");
    }

    /// How the save went, and the settings that it took with it, if it has finished or we are to `wait`.
    pub fn finish(&mut self, wait: bool) -> Option<(Report, Settings)> {
        self.saving.as_ref()?;
        let report = if wait { self.reports.recv().ok() } else { self.reports.try_recv().ok() }?;
        Some((report, self.saving.take()?))
    }
}
