//! Threads for work that would hold up a frame. A browser has none to give, so there the work is done on the spot.

use std::cell::OnceCell;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

thread_local! {
    static SHARED: OnceCell<Worker<()>> = const { OnceCell::new() };
}

/// Starts the worker that the calling thread's tasks share. Tests that do not call it go the same way every time.
pub(crate) fn start() {
    if let Some(worker) = Worker::start("background", ()) {
        SHARED.with(|shared| shared.set(worker).ok());
    }
}

pub(crate) fn is_running() -> bool {
    SHARED.with(|shared| shared.get().is_some())
}

/// A thread that does one task after another with its `Tools`. It ends when it is dropped and has done them all.
pub(crate) struct Worker<Tools>(Sender<Work<Tools>>);

type Work<Tools> = Box<dyn FnOnce(&mut Tools) + Send>;

impl<Tools: Send + 'static> Worker<Tools> {
    /// `None` if there are no threads.
    pub fn start(name: &str, mut tools: Tools) -> Option<Self> {
        let (sender, inbox) = channel::<Work<Tools>>();
        let work = move || inbox.into_iter().for_each(|work| work(&mut tools));
        thread::Builder::new().name(name.into()).spawn(work).ok()?;
        Some(Self(sender))
    }

    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&mut Tools) -> T + Send + 'static) -> Task<T> {
        let (sender, result) = channel();
        // Nobody may want the result any more.
        self.0.send(Box::new(move |tools| _ = sender.send(work(tools)))).expect("the thread outlives its worker");
        Task(result)
    }
}

/// A result to come.
pub(crate) struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    /// On the shared worker, or on the spot if there is none.
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        SHARED.with(|shared| match shared.get() {
            Some(worker) => worker.spawn(|()| work()),
            None => Self::finished(work()),
        })
    }

    pub fn finished(value: T) -> Self {
        let (sender, result) = channel();
        _ = sender.send(value);
        Self(result)
    }

    /// The result, once.
    pub fn poll(&self) -> Option<T> {
        self.0.try_recv().ok()
    }

    pub fn wait(self) -> T {
        self.0.recv().expect("its result has not been taken")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_done_on_the_spot_until_there_is_a_thread_and_then_in_order_on_that() {
        let here = thread::current().id();
        let spawn = || Task::spawn(|| thread::current().id());
        assert_eq!(spawn().poll(), Some(here));
        start();
        let [first, second] = [spawn(), spawn()];
        let there = second.wait();
        assert!(there != here && first.poll() == Some(there) && first.poll().is_none());
    }
}
