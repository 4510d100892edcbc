//! Runs a `Forecast` on the background thread, a frame's work at a time, and keeps its latest answer.

use std::sync::Arc;

use crate::background::{self, Task};
use crate::game::Stage;
use crate::game::hint::{Forecast, Hurry, Verdict, WinningArc};

pub(crate) struct Forecaster {
    /// One of these two has the forecast.
    resting: Option<Box<Forecast>>,
    working: Option<Task<Box<Forecast>>>,
    /// What it has yet to be told of: a new stage, and the seconds that have passed.
    change: Option<Arc<Stage>>,
    seconds: f64,
    arcs: Vec<WinningArc>,
    verdict: Verdict,
}

impl Forecaster {
    pub fn new(stage: Arc<Stage>) -> Self {
        let hurry = if background::is_running() { Hurry::Always } else { Hurry::WhileBehind };
        let forecast = Box::new(Forecast::new(stage, hurry));
        let verdict = forecast.verdict();
        Self { resting: Some(forecast), working: None, change: None, seconds: 0.0, arcs: Vec::new(), verdict }
    }

    pub fn change(&mut self, stage: Arc<Stage>) {
        self.change = Some(stage);
    }

    /// Returns the verdict, in the frame that makes it final.
    pub fn advance(&mut self, seconds: f64) -> Option<Verdict> {
        if self.is_done() {
            return None;
        }
        self.seconds += seconds;
        self.collect();
        if !self.is_done() {
            self.set_to_work();
            // With no thread, the work is done already.
            self.collect();
        }
        self.is_done().then_some(self.verdict)
    }

    /// The best comes first.
    pub fn arcs(&self) -> &[WinningArc] {
        &self.arcs
    }

    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Whether there is nothing more to do until the stage changes.
    pub fn is_done(&self) -> bool {
        self.change.is_none() && self.resting.as_ref().is_some_and(|forecast| forecast.is_done())
    }

    fn set_to_work(&mut self) {
        let Some(mut forecast) = self.resting.take() else { return };
        if let Some(stage) = self.change.take() {
            forecast.change(stage);
        }
        let seconds = std::mem::take(&mut self.seconds);
        self.working = Some(Task::spawn(move || {
            forecast.advance(seconds);
            forecast
        }));
    }

    fn collect(&mut self) {
        let Some(forecast) = self.working.as_ref().and_then(Task::poll) else { return };
        self.arcs = forecast.arcs().cloned().collect();
        self.verdict = forecast.verdict();
        self.resting = Some(forecast);
        self.working = None;
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec2;

    use super::*;
    use crate::formats::stage::BUILT_IN;

    const FRAME: f64 = 1.0 / 60.0;

    fn frame(forecaster: &mut Forecaster) -> Option<Verdict> {
        let last_word = forecaster.advance(FRAME);
        Task::spawn(|| ()).wait();
        last_word
    }

    #[test]
    fn the_newest_change_is_followed_though_it_came_while_the_thread_was_busy() {
        background::start();
        let stage = BUILT_IN[0].stage();
        let moved = |by: f64| Arc::new(Stage { launcher: stage.launcher + DVec2::Y * by, ..stage.clone() });
        let mut forecaster = Forecaster::new(moved(0.0));
        (0..10).for_each(|_| _ = frame(&mut forecaster));

        let (release, hold) = std::sync::mpsc::channel::<()>();
        Task::spawn(move || hold.recv());
        for by in [0.1, 0.2, 0.3] {
            forecaster.change(moved(by));
            forecaster.advance(FRAME);
        }
        drop(release);
        (0..18).for_each(|_| _ = frame(&mut forecaster));
        assert!(!forecaster.arcs().is_empty());
        assert!(forecaster.arcs().iter().all(|arc| arc.path[0] == moved(0.3).launcher));

        let last_words = Vec::from_iter((0..600).filter_map(|_| frame(&mut forecaster)));
        assert!(matches!(last_words[..], [Verdict::Found { rate: Some(_) }]) && forecaster.is_done(), "{last_words:?}");
    }
}
