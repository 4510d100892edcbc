//! Plays the whole app with no window, as a player would.

mod big_parfait;
mod budget;
mod courses;
mod fingers;
mod first_minute;
mod fit;
mod grand_tour;
mod hands;
mod help;
mod home;
mod kitchen;
mod laser;
mod legibility;
mod monkey;
mod music;
mod on_stage;
mod parts;
mod petting;
mod playing;
mod reader;
mod regulars;
mod serving;
mod sharing;
mod small_print;
mod taps;
mod today;
mod tools;
mod tour;
mod tricks;
mod web_page;

use std::cell::RefCell;
use std::rc::Rc;

use glam::{Vec2, vec2};

use super::input::gesture::Pad;
use super::saves::store::Memory;
use super::*;
use crate::canvas::photo::{Photo, SoftwarePainter};
use crate::canvas::{Rect, unmarked};
use crate::formats::progress::Progress;
use crate::formats::stage::BUILT_IN;
use crate::game::{Launch, Paws, Round, flick};
use crate::physics::STEP;
use crate::sound::Cue;
use crate::ui::{Phase, ReaderAction, Role};
pub(crate) use big_parfait::crowd;
pub(crate) use budget::struggle;
pub(crate) use grand_tour::grand_tour;

type Watcher = Box<dyn FnMut(&DrawList)>;

/// At one pixel to a point, which is quick to rasterise.
const DEFAULT_SCREEN: Viewport = Viewport { scale: 1.0, ..Viewport::IPHONE };

struct Player {
    app: App,
    memory: Memory,
    viewport: Viewport,
    now: f64,
    throws: Vec<Throw>,
    /// All that a screen reader has been told to say.
    heard: Vec<String>,
    cues: Vec<Cue>,
    haptics: Vec<Haptic>,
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
        let system = System { language: language.into(), ..System::default() };
        let mut app = App::new(start, system, Box::new(memory.clone()), 7);
        app.context.viewport = viewport;
        Self {
            app,
            memory,
            viewport,
            now: 0.0,
            throws: Vec::new(),
            heard: Vec::new(),
            cues: Vec::new(),
            haptics: Vec::new(),
            frame_length: 0.1,
            watcher: Box::new(|_| {}),
        }
    }

    /// Returns whether the screen is still.
    fn frame(&mut self, seconds: f64) -> bool {
        self.now += seconds;
        let frame = self.app.frame(self.now, self.viewport);
        self.throws.extend(frame.throws);
        self.heard.extend_from_slice(frame.speech);
        self.cues.extend(frame.cues.iter().map(|placed| placed.cue));
        self.haptics.extend(frame.haptics);
        (self.watcher)(frame.draw_list);
        frame.still
    }

    /// Lets go of all that has been seen and heard, for tests of memory.
    fn forget(&mut self) {
        (self.throws, self.heard, self.cues, self.haptics) = Default::default();
    }

    /// The time that the curtain is held down does not count.
    fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / self.frame_length).round() as u32 {
            self.frame(self.frame_length);
            self.wait_until(|player| !player.app.stack.is_hidden() || player.app.canvas.is_whole());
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
        self.app.input(Input::Touch(TouchSample { finger: 1, phase, position, time, frame: 0.0 }));
    }

    fn key(&mut self, key: Key, down: bool) {
        self.app.input(Input::Key { key, down });
    }

    fn by_reader(&mut self, id: &str, action: ReaderAction) {
        self.app.input(Input::Reader { id: id.into(), action });
    }

    fn thumb(&mut self, phase: Phase, position: Vec2) {
        self.app.input(Input::Touch(TouchSample { finger: 2, phase, position, time: self.now, frame: 0.0 }));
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

    /// Moves the finger that is down in a straight line, with a frame after each sample.
    fn glide(&mut self, from: Vec2, to: Vec2, seconds: f64) {
        let frames = (seconds * 60.0).round().max(1.0) as u16;
        for frame in 1..=frames {
            self.frame(1.0 / 60.0);
            self.touch(Phase::Move, from.lerp(to, f32::from(frame) / f32::from(frames)), self.now);
        }
    }

    /// Comes down, glides, stops for `pause` seconds and lifts.
    fn sweep(&mut self, from: Vec2, to: Vec2, seconds: f64, pause: f64) {
        self.touch(Phase::Down, from, self.now);
        self.glide(from, to, seconds);
        self.wait(pause);
        self.touch(Phase::Up, to, self.now);
    }

    fn pad(&self) -> Pad {
        let (stage, context) = (self.round().stage(), &self.app.context);
        Pad::new(stage, context.camera(stage), self.viewport, context.settings().pull_back)
    }

    fn throw(&mut self, launch: Launch) {
        let pad = self.pad();
        if pad.pull_only || launch.angle().abs() >= flick::throw_lean(std::f64::consts::FRAC_PI_2) {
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
        self.wait_until(|player| player.shows(&player.app.context.words().served.title));
        self.wait(0.5);
    }

    fn miss(&mut self) {
        let away = self.round().stage().launcher.x.signum();
        self.throw(Launch::new(away, 0.5));
        self.wait_until(|player| player.round().is_decided() && player.round().is_ready());
    }

    fn nodes(&self) -> Vec<Node> {
        self.app.describe().nodes
    }

    /// Each node that is drawn, and the part of it that is in sight, in points.
    fn drawn(&self) -> Vec<(Node, Option<Rect>)> {
        let page = self.app.context.page();
        let notices = self.app.notices.nodes().into_iter().map(|node| (node.clone(), Some(node.rect)));
        let on_screen = |(node, in_sight): (Node, Option<Rect>)| {
            (Node { rect: page.to_screen(node.rect), ..node }, in_sight.map(|rect| page.to_screen(rect)))
        };
        self.app.stack.top().drawn().into_iter().chain(notices).map(on_screen).collect()
    }

    /// Those of them that a finger can press.
    fn controls(&self) -> Vec<(Node, Option<Rect>)> {
        self.drawn().into_iter().filter(|(node, _)| !matches!(node.role, Role::Heading | Role::Text)).collect()
    }

    fn control_ids(&self) -> Vec<String> {
        self.controls().into_iter().map(|(node, _)| node.id).collect()
    }

    /// Scrolls to a control, which is known by its message, and returns where it is.
    #[track_caller]
    fn reveal(&mut self, id: &str) -> Rect {
        self.by_reader(id, ReaderAction::Focus);
        self.frame(0.0);
        let in_sight = self.controls().into_iter().find(|(node, _)| node.id == id).and_then(|(_, rect)| rect);
        in_sight.unwrap_or_else(|| panic!("{id} is not in sight among {:?}", self.control_ids()))
    }

    fn tap_at(&mut self, at: Vec2) {
        self.touch(Phase::Down, at, self.now);
        self.touch(Phase::Up, at, self.now);
    }

    /// Taps a control, and waits for any card or curtain.
    #[track_caller]
    fn tap(&mut self, id: &str) {
        let at = self.reveal(id).centre();
        self.tap_at(at);
        self.wait(0.8);
    }

    #[track_caller]
    fn taps(&mut self, ids: &[&str]) {
        for id in ids {
            self.tap(id);
        }
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.key(key, true);
            self.key(key, false);
            self.wait(0.7);
        }
    }

    #[track_caller]
    fn round(&self) -> &Round {
        screens::round_of(self.app.stack.top().inside()).expect("a round is being played")
    }

    /// Call it before the first frame. What it returns takes a picture of the latest one.
    fn photographer(&mut self) -> impl Fn(&Self) -> Photo + use<> {
        let painter = Rc::new(RefCell::new(SoftwarePainter::default()));
        let follower = Rc::clone(&painter);
        self.watcher = Box::new(move |list| follower.borrow_mut().apply(&list.patches));
        move |player| painter.borrow_mut().paint(player.app.canvas.list(), player.viewport)
    }

    fn labels(&self) -> Vec<&str> {
        self.app.canvas.labels().iter().map(|label| label.text.as_str()).collect()
    }

    fn shows(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(&unmarked(text)))
    }

    /// What another launch would find.
    fn saved(&self) -> Progress {
        saves::Saves::open(Box::new(self.memory.clone())).progress().clone()
    }
}

fn built_in(place: usize) -> Start {
    Start::Stage(StageRef::BuiltIn(&BUILT_IN[place]), Box::new(BUILT_IN[place].stage()))
}

fn from_file(stage: Stage) -> Start {
    Start::Stage(StageRef::File("my.toml".into()), Box::new(stage))
}

fn memory_with(change: impl FnOnce(&mut Progress)) -> Memory {
    let memory = Memory::default();
    saves::Saves::open(Box::new(memory.clone())).update(change);
    memory
}

/// A player who has served the first order, at Home.
fn at_home() -> Player {
    let memory = memory_with(|progress| progress.earn("water-1", Paws::ALL));
    let mut player = Player::with(Start::Usual, memory, "en", DEFAULT_SCREEN);
    player.wait(0.6);
    player
}

/// The same player, on the menu.
fn regular() -> Player {
    let mut player = at_home();
    player.tap("Menu");
    player.wait(0.4);
    player
}

/// A launch that lands on a still stage's present pile.
fn landing_launch(round: &Round) -> Launch {
    crate::game::hint::ghost_throw(round).expect("some throw lands").aim.launch
}
