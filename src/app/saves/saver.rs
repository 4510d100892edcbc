//! When one thing is saved: after each change, one save at a time, and once more on leaving if the last failed.

use super::{Disk, Trouble};
use crate::app::Store;
use crate::background::Task;

/// How a visit to the store went.
pub(crate) struct Report<T> {
    /// All that the store holds.
    pub stored: T,
    pub found_damage: bool,
    /// Why it could not be read or written.
    pub failure: Option<Trouble>,
}

pub(crate) struct Saver<T> {
    disk: Disk,
    under_way: Option<Task<Report<T>>>,
    /// There is a change that no save has been started for.
    has_changed: bool,
    last_save_failed: bool,
    troubles: Vec<Trouble>,
}

impl<T: Send + 'static> Saver<T> {
    /// Damage that the first look found is mended by a save.
    pub fn after<Seen>(first_look: &Report<Seen>, disk: Disk) -> Self {
        let has_changed = first_look.found_damage;
        let mut saver = Self { disk, under_way: None, has_changed, last_save_failed: false, troubles: Vec::new() };
        saver.note_troubles(first_look);
        saver
    }

    pub fn disk(&self) -> &Disk {
        &self.disk
    }

    pub fn note_change(&mut self) {
        self.has_changed = true;
    }

    pub fn retry_if_failed(&mut self) {
        self.has_changed |= self.last_save_failed;
    }

    pub fn is_due(&self) -> bool {
        self.has_changed && self.under_way.is_none()
    }

    pub fn start(&mut self, save: impl FnOnce(&mut dyn Store) -> Report<T> + Send + 'static) {
        self.has_changed = false;
        self.under_way = Some(self.disk.start(save));
    }

    /// How the save went, if it has finished or we are to `wait`.
    pub fn finish(&mut self, wait: bool) -> Option<Report<T>> {
        let report = if wait { self.under_way.take()?.wait() } else { self.under_way.as_ref()?.poll()? };
        self.under_way = None;
        self.last_save_failed = report.failure.is_some();
        self.note_troubles(&report);
        Some(report)
    }

    fn note_troubles<Seen>(&mut self, report: &Report<Seen>) {
        let met: Vec<_> = report.found_damage.then_some(Trouble::Damaged).into_iter().chain(report.failure).collect();
        self.disk.note_troubles(&self.troubles, &met);
        self.troubles = met;
    }
}
