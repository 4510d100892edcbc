//! A round in the player's hands: gestures go in, and the picture and sounds come out.

mod coach;
mod queue;

use std::sync::Arc;

use glam::{DVec2, vec2};

use super::Input;
use super::clock::Clock;
use super::gesture::{Gesture, KeyAim, Pad};
use super::house::House;
use crate::game::{CatState, Event, Launch, Round, Stage, Surface, Throw, ticks};
use crate::view::cafe::{self, Look, Table};
use crate::view::easing::overshoot;
use crate::view::sound::{Cue, Haptic, Listener};
use crate::view::ui::{self, aiming, hud};
use crate::view::{Camera, Canvas, Colour};
pub(crate) use coach::Coach;
use queue::Queue;

/// The dotted arc shows this much of a throw: enough to read, but not where it ends.
const ARC_TICKS: u32 = ticks(0.42);
/// Paw prints follow a cat for this long at most.
const PRINT_TICKS: usize = ticks(4.0) as usize;
/// A deciding rim hit runs at this speed for this many real seconds. Only the clock changes, never the result.
const SLOW_MOTION_SPEED: f64 = 0.25;
const SLOW_MOTION_SECONDS: f64 = 0.45;
const TICKET_POP_SECONDS: f32 = 0.35;

pub(crate) struct Play {
    round: Round,
    table: Table,
    listener: Listener,
    clock: Clock,
    gesture: Gesture,
    keys: KeyAim,
    queue: Queue,
    /// Whether a glass is there to throw at. While none is, throws wait for the next.
    pub has_glass: bool,
    latest: Option<Attempt>,
    /// What happened in this frame's steps.
    events: Vec<Event>,
    arc: Vec<DVec2>,
    /// The latest cat's position at each tick.
    prints: Vec<DVec2>,
    slow_motion_left: f64,
    /// Seconds of play, for the backdrop, and their count when a cat last landed.
    time: f32,
    landed_at: f32,
}

/// The latest throw.
struct Attempt {
    cat: usize,
    launch: Launch,
    before: Round,
    was_slowed: bool,
}

impl Play {
    pub fn new(stage: Arc<Stage>, house: &mut House) -> Self {
        let round = Round::new(stage);
        Self {
            table: Table::new(&round, house.next_seed()),
            round,
            listener: Listener::default(),
            clock: Clock::default(),
            gesture: Gesture::default(),
            keys: KeyAim::new(),
            queue: Queue::default(),
            has_glass: true,
            latest: None,
            events: Vec::new(),
            arc: Vec::new(),
            prints: Vec::new(),
            slow_motion_left: 0.0,
            time: 0.0,
            landed_at: 0.0,
        }
    }

    /// Begins a fresh round. The player's aim is kept, and so are the prints if the stage is the same.
    pub fn restart(&mut self, stage: Arc<Stage>, house: &mut House) {
        let is_same = *stage == *self.round.stage();
        let old = std::mem::replace(self, Self::new(stage, house));
        (self.gesture, self.keys, self.time) = (old.gesture, old.keys, old.time);
        if is_same {
            self.prints = old.prints;
        }
    }

    /// Brings the next glass to the same table.
    pub fn refill(&mut self, stage: Arc<Stage>) {
        (self.round, self.latest) = (Round::new(stage), None);
        self.listener = Listener::default();
        self.table.refill(&self.round);
        self.prints.clear();
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether a cat is in the air, or waits to be.
    pub fn is_mid_throw(&self) -> bool {
        !self.round.is_decided() || self.queue.waiting() > 0
    }

    /// Turns away the throws that wait, for a game that has no other glass to bring.
    pub fn refuse_waiting_throws(&mut self, house: &mut House) {
        if self.queue.refuse_all() {
            signal_refusal(house);
        }
    }

    pub fn input(&mut self, input: &Input, house: &mut House) {
        let launch = match *input {
            Input::Touch(touch) => {
                self.keys.in_use = false;
                self.gesture.touch(touch, self.pad(house))
            }
            Input::Key { key, down } => self.keys.key(key, down, self.pad(house)),
            Input::Suspend => {
                self.gesture = Gesture::default();
                self.keys.let_go();
                None
            }
            _ => None,
        };
        if launch.is_some_and(|launch| !self.queue.push(launch)) {
            signal_refusal(house);
        }
        self.throw_if_ready(house);
    }

    pub fn advance(&mut self, real_seconds: f64, house: &mut House) {
        let slowed = real_seconds.min(self.slow_motion_left);
        self.slow_motion_left -= slowed;
        let seconds = (real_seconds - slowed * (1.0 - SLOW_MOTION_SPEED)) * house.speed();

        self.events.clear();
        for _ in 0..self.clock.advance(seconds) {
            self.step(house);
        }
        self.time += seconds as f32;
        self.table.advance(&self.round, seconds as f32);
        self.keys.advance(real_seconds);
        self.queue.advance(real_seconds as f32);
        match self.aim() {
            Some(launch) => self.round.preview(launch, ARC_TICKS, &mut self.arc),
            None => self.arc.clear(),
        }
    }

    fn step(&mut self, house: &mut House) {
        let first = self.events.len();
        self.round.step(&mut self.events);
        let events = &self.events[first..];
        self.table.observe(&self.round, events);
        self.listener.listen(events, self.round.cats(), &mut house.out.cues, &mut house.out.haptics);
        if events.iter().any(|event| matches!(event, Event::Landed { .. })) {
            self.landed_at = self.time;
        }

        if let Some(attempt) = &mut self.latest {
            let cat = &self.round.cats()[attempt.cat];
            if cat.state == CatState::Flying && !cat.in_glass && self.prints.len() < PRINT_TICKS {
                self.prints.push(cat.position);
            }
            let is_deciding = self.round.landed() + 1 == self.round.stage().order;
            let hits_rim =
                |event: &Event| matches!(*event, Event::Hit { cat: id, what: Surface::Rim, .. } if id == cat.id);
            if is_deciding && !attempt.was_slowed && !house.reduced_motion() && events.iter().any(hits_rim) {
                (attempt.was_slowed, self.slow_motion_left) = (true, SLOW_MOTION_SECONDS);
            }
        }
        self.throw_if_ready(house);
    }

    fn throw_if_ready(&mut self, house: &mut House) {
        if !self.has_glass || !self.round.is_ready() || self.round.is_served() {
            return;
        }
        let Some(launch) = self.queue.pop() else { return };
        let before = self.round.clone();
        self.round.launch(launch);
        house.out.throws.push(Throw::of(launch, before.tick(), before.stage()));
        self.latest = Some(Attempt { cat: before.cats().len(), launch, before, was_slowed: false });
        self.prints.clear();
    }

    /// The launch that the arc shows.
    fn aim(&self) -> Option<Launch> {
        self.gesture.aim().or(self.keys.in_use.then(|| self.keys.launch())).filter(|_| !self.round.is_served())
    }

    fn camera(&self, house: &House) -> Camera {
        house.camera(self.round.stage().field)
    }

    fn pad(&self, house: &House) -> Pad {
        Pad::new(self.round.stage(), self.camera(house), house.viewport, house.settings().pull_back)
    }

    /// Draws the café and the round. `away` slides the glass off the screen, from 0 to 1.
    pub fn draw(&mut self, canvas: &mut Canvas, house: &House, away: f32) {
        let (camera, course, reduced_motion) = (self.camera(house), self.round.stage().course, house.reduced_motion());
        cafe::backdrop::draw(canvas, course, house.viewport, camera, if reduced_motion { 0.0 } else { self.time });
        canvas.faded(1.0 - away, |canvas| aiming::prints(canvas, house.page(), camera, &self.prints, course));
        let look = Look {
            camera,
            blend: self.clock.blend(),
            reduced_motion,
            stretch: self.gesture.drag(),
            slide: away * house.viewport.size.x * camera.handedness(),
            debug: house.debug,
        };
        self.table.draw(canvas, &self.round, &look);
        aiming::arc(canvas, house.page(), camera, &self.arc, Colour::WHITE);
        self.draw_queue(canvas, house);
    }

    fn draw_queue(&self, canvas: &mut Canvas, house: &House) {
        let page = house.page();
        let front = page.locate(vec2(self.pad(house).cat.x, self.camera(house).counter())) + vec2(0.0, 28.0);
        canvas.placed(page.transform(), |canvas| {
            ui::queue::draw(canvas, page, front, self.queue.waiting(), self.queue.refusal(), !house.reduced_motion());
        });
    }

    pub fn draw_ticket(&self, canvas: &mut Canvas, title: &str, house: &House) {
        ui::warm(canvas);
        let pop =
            if house.reduced_motion() { 1.0 } else { overshoot((self.time - self.landed_at) / TICKET_POP_SECONDS) };
        hud::ticket(canvas, title, self.round.landed(), self.round.stage().order, 2.0 - pop);
    }
}

fn signal_refusal(house: &mut House) {
    house.out.cues.push(Cue::Thud { strength: 0.3 });
    house.out.haptics.push(Haptic::Tap(0.4));
}
