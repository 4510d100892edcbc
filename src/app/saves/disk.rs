//! The store, as all that is saved shares it: one thread, so that no frame waits, and one list of troubles to tell.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::Trouble;
use crate::app::Store;
use crate::background::{Task, Worker};

/// Its clones are the same disk. The thread ends when the last is dropped.
#[derive(Clone)]
pub(crate) struct Disk(Rc<RefCell<Shared>>);

struct Shared {
    store: Box<dyn Store>,
    /// Its own, so that a save and a screen's art never wait for each other. Without it, jobs are done on the spot.
    worker: Option<Worker<Box<dyn Store + Send>>>,
    /// What each user's last visit met. The player is not told again until it has gone and come back.
    standing: Vec<Trouble>,
    untold: VecDeque<Trouble>,
}

impl Disk {
    pub fn new(store: Box<dyn Store>) -> Self {
        let worker = store.for_another_thread().and_then(|store| Worker::start("saves", store));
        Self(Rc::new(RefCell::new(Shared { store, worker, standing: Vec::new(), untold: VecDeque::new() })))
    }

    /// On this thread.
    pub fn visit<T>(&self, visit: impl FnOnce(&mut dyn Store) -> T) -> T {
        visit(&mut *self.0.borrow_mut().store)
    }

    pub(super) fn start<T: Send + 'static>(&self, job: impl FnOnce(&mut dyn Store) -> T + Send + 'static) -> Task<T> {
        let Shared { store, worker, .. } = &mut *self.0.borrow_mut();
        match worker {
            Some(worker) => worker.spawn(|store| job(&mut **store)),
            None => Task::finished(job(&mut **store)),
        }
    }

    /// One user has `met` these, where last time it met those `before`.
    pub(super) fn note_troubles(&self, before: &[Trouble], met: &[Trouble]) {
        let Shared { standing, untold, .. } = &mut *self.0.borrow_mut();
        untold.extend(met.iter().filter(|trouble| !standing.contains(trouble)));
        for gone in before {
            if let Some(place) = standing.iter().position(|trouble| trouble == gone) {
                standing.remove(place);
            }
        }
        standing.extend(met);
    }

    pub fn next_trouble(&self) -> Option<Trouble> {
        self.0.borrow_mut().untold.pop_front()
    }
}
