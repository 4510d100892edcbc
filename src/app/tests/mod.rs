//! Plays the whole app with no window, as a player would.

mod budget;
mod fit;
mod hands;
mod help;
mod laser;
mod monkey;
mod playing;
mod web_page;

use std::cell::RefCell;
use std::rc::Rc;

use glam::{Vec2, vec2};

use super::gesture::Pad;
use super::screens::{Action, Card, Place, Setting};
use super::store::Memory;
use super::*;
use crate::formats::progress::Progress;
use crate::formats::stage::BUILT_IN;
use crate::game::{Launch, Paws, Round};
use crate::physics::STEP;
use crate::view::photo::{Darkroom, Photo};
pub(crate) use budget::struggle;

type Watcher = Box<dyn FnMut(&Scene)>;

/// At one pixel to a point, which is quick to rasterise.
const DEFAULT_SCREEN: Viewport = Viewport { scale: 1.0, ..Viewport::IPHONE };

struct Player {
    app: App,
    memory: Memory,
    viewport: Viewport,
    now: f64,
    throws: Vec<Throw>,
    /// In seconds, while waiting.
    frame_length: f64,
    /// Sees every frame.
    watcher: Watcher,
}

impl Player {
    fn new(start: Start) -> Self {
        Self::with(start, Memory::default(), "en-GB", DEFAULT_SCREEN)
    }

    fn with(start: Start, memory: Memory, language: &str, viewport: Viewport) -> Self {
        let system = System { language: language.into(), reduced_motion: false };
        let mut app = App::new(start, system, Box::new(memory.clone()), 7);
        app.house.viewport = viewport;
        Self { app, memory, viewport, now: 0.0, throws: Vec::new(), frame_length: 0.1, watcher: Box::new(|_| {}) }
    }

    /// Returns whether the screen is still.
    fn frame(&mut self, seconds: f64) -> bool {
        self.now += seconds;
        let frame = self.app.frame(self.now, self.viewport);
        self.throws.extend(frame.throws);
        (self.watcher)(frame.scene);
        frame.still
    }

    fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / self.frame_length).round() as u32 {
            self.frame(self.frame_length);
        }
    }

    #[track_caller]
    fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        let deadline = self.now + 60.0;
        while !done(self) {
            assert!(self.now < deadline, "still waiting, with {:?} on the screen", self.labels());
            self.frame(self.frame_length);
        }
    }

    fn touch(&mut self, phase: Phase, position: Vec2, time: f64) {
        self.app.input(Input::Touch(Touch { finger: 1, phase, position, time, frame: 0.0 }));
    }

    fn thumb(&mut self, phase: Phase, position: Vec2) {
        self.app.input(Input::Touch(Touch { finger: 2, phase, position, time: self.now, frame: 0.0 }));
    }

    /// Drags for 80 ms, ending now.
    fn drag(&mut self, from: Vec2, by: Vec2) {
        for sample in 0..=10 {
            let phase = if sample == 0 { Phase::Down } else { Phase::Move };
            self.touch(phase, from + by * sample as f32 / 10.0, self.now - 0.008 * f64::from(10 - sample));
        }
    }

    fn stroke(&mut self, from: Vec2, by: Vec2) {
        self.drag(from, by);
        self.touch(Phase::Up, from + by, self.now);
    }

    fn pad(&self) -> Pad {
        let (stage, house) = (self.round().stage(), &self.app.house);
        Pad::new(stage, house.camera(stage.field), self.viewport, house.settings().pull_back)
    }

    fn throw(&mut self, launch: Launch) {
        let pad = self.pad();
        if pad.pull_only {
            self.stroke(pad.cat, pad.pull_for(launch));
        } else {
            self.stroke(self.viewport.size * vec2(0.5, 0.8), pad.flick_for(launch) * 0.08);
        }
    }

    /// Makes these throws of the present stage, as far apart as they were stored.
    fn replay(&mut self, throws: &[Throw]) {
        let (stage, Some(first)) = (self.round().shared_stage(), throws.first()) else { return };
        // The round has already begun, so on a moving stage we wait for everything to come round again.
        let late = self.round().tick().saturating_sub(first.tick).next_multiple_of(stage.cycle().unwrap_or(1));
        for throw in throws {
            while let ticks_left @ 1.. = throw.tick + late - self.round().tick() {
                self.frame((f64::from(ticks_left) * STEP * 0.9).min(self.frame_length));
            }
            self.throw(Launch::nearest(throw.velocity, &stage));
        }
    }

    /// Makes the stage's stored throws, and waits for the served card.
    fn solve(&mut self) {
        self.replay(&self.round().shared_stage().solution);
        self.wait_until(|player| player.shows(&player.app.house.words().served.title));
        self.wait(0.4);
    }

    fn miss(&mut self) {
        let away = self.round().stage().launcher.x.signum();
        self.throw(Launch::new(away, 0.5));
        self.wait_until(|player| player.round().is_decided() && player.round().is_ready());
    }

    fn actions(&self) -> Vec<Action> {
        self.app.stack.top().controls(&self.app.house).iter().map(|control| control.action).collect()
    }

    /// Taps the control that does `action`, and waits for any card or curtain.
    #[track_caller]
    fn tap(&mut self, action: Action) {
        let controls = self.app.stack.top().controls(&self.app.house);
        let Some(control) = controls.iter().find(|control| control.action == action) else {
            panic!("{action:?} is not among {:?}", self.actions());
        };
        let at = self.app.house.page().transform().transform_point2(control.rect.centre());
        self.touch(Phase::Down, at, self.now);
        self.touch(Phase::Up, at, self.now);
        self.wait(0.7);
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.app.input(Input::Key { key, down: true });
            self.app.input(Input::Key { key, down: false });
            self.wait(0.7);
        }
    }

    #[track_caller]
    fn round(&self) -> &Round {
        self.app.stack.top().round().expect("a round is being played")
    }

    /// Call it before the first frame. What it returns takes a picture of the latest one.
    fn photographer(&mut self) -> impl Fn(&Self) -> Photo + use<> {
        let darkroom = Rc::new(RefCell::new(Darkroom::new()));
        let follower = Rc::clone(&darkroom);
        self.watcher = Box::new(move |scene| follower.borrow_mut().absorb(scene));
        move |player| darkroom.borrow_mut().develop(player.app.canvas.scene(), player.viewport)
    }

    fn labels(&self) -> Vec<&str> {
        self.app.canvas.labels().iter().map(|label| label.text.as_str()).collect()
    }

    fn shows(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    /// What another launch would find.
    fn saved(&self) -> Progress {
        saves::Saves::open(Box::new(self.memory.clone())).progress().clone()
    }
}

fn memory_with(change: impl FnOnce(&mut Progress)) -> Memory {
    let memory = Memory::default();
    saves::Saves::open(Box::new(memory.clone())).update(change);
    memory
}

/// A player who has been here before, and so starts at the menu.
fn regular() -> Player {
    let memory = memory_with(|progress| progress.earn("water-1", Paws::ALL));
    let mut player = Player::with(Start::Usual, memory, "en", DEFAULT_SCREEN);
    player.frame(0.0);
    player
}

/// A launch that lands on a still stage's present pile.
fn landing_launch(round: &Round) -> Launch {
    crate::game::hint::GhostSearch::new(round.clone()).finish().expect("some throw lands").launch
}
