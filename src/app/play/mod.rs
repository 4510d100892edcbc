//! A round in the player's hands: gestures go in, and the picture and sounds come out.

mod coach;
mod description;
mod queue;
mod reader;

use std::sync::Arc;

use glam::{DVec2, vec2};

use super::clock::Clock;
use super::context::Context;
use super::gesture::{Gesture, KeyAim, Pad};
use super::screen::Signal;
use crate::canvas::easing::overshoot;
use crate::canvas::{Canvas, Colour};
use crate::game::{CatState, Collider, Event, Launch, Round, Stage, Throw, ticks};
use crate::sound::{Cue, Haptic, Listener, Stereo};
use crate::ui::Element;
use crate::view::Camera;
use crate::view::cafe::{self, DrawOptions, SimulationView};
use crate::view::hud::{self, aiming};
pub(crate) use coach::Coach;
use queue::{Queue, Queued};
pub(crate) use reader::Aim;
use reader::Reader;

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
    view: SimulationView,
    listener: Listener,
    clock: Clock,
    gesture: Gesture,
    keys: KeyAim,
    reader: Reader,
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
    pub fn new(stage: Arc<Stage>, context: &mut Context) -> Self {
        let round = Round::new(stage);
        Self {
            view: SimulationView::new(round.state(), context.next_seed()),
            round,
            listener: Listener::default(),
            clock: Clock::default(),
            gesture: Gesture::default(),
            keys: KeyAim::new(),
            reader: Reader::default(),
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
    pub fn restart(&mut self, stage: Arc<Stage>, context: &mut Context) {
        let is_same = *stage == *self.round.stage();
        let old = std::mem::replace(self, Self::new(stage, context));
        self.gesture = old.gesture;
        self.keys = old.keys;
        self.time = old.time;
        if is_same {
            self.prints = old.prints;
            self.reader = old.reader;
        }
    }

    /// Brings the next glass to the same counter.
    pub fn refill(&mut self, stage: Arc<Stage>, context: &mut Context) {
        self.round = Round::new(stage);
        self.latest = None;
        self.listener = Listener::default();
        self.view.refill(self.round.state());
        self.prints.clear();
        self.reader.forget_stage();
        context.say(context.words().spoken.new_glass.with(self.description(context)));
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
    pub fn refuse_waiting_throws(&mut self, context: &mut Context) {
        if self.queue.refuse_all() {
            signal_refusal(context);
        }
    }

    /// Takes the touches and keys that throw.
    pub fn hear(&mut self, signal: Signal, context: &mut Context) {
        let launch = match signal {
            Signal::Touch(touch) => {
                self.keys.in_use = false;
                self.gesture.touch(touch, self.pad(context))
            }
            Signal::Key { key, down } => self.keys.key(key, down, self.pad(context)),
            Signal::Suspended => return self.let_go(),
            _ => None,
        };
        if let Some(launch) = launch {
            self.enqueue(Queued { launch, moment: None }, context);
        }
    }

    /// Forgets the fingers and keys that are down, whose release will not be heard.
    pub fn let_go(&mut self) {
        self.gesture = Gesture::default();
        self.keys.let_go();
    }

    fn enqueue(&mut self, throw: Queued, context: &mut Context) {
        if !self.queue.push(throw) {
            signal_refusal(context);
        }
        self.throw_if_ready(context);
    }

    pub fn advance(&mut self, real_seconds: f64, context: &mut Context) {
        let slowed = real_seconds.min(self.slow_motion_left);
        self.slow_motion_left -= slowed;
        let seconds = (real_seconds - slowed * (1.0 - SLOW_MOTION_SPEED)) * context.speed();

        self.events.clear();
        for _ in 0..self.clock.advance(seconds) {
            self.step(context);
        }
        self.time += seconds as f32;
        self.view.advance(self.round.state(), seconds as f32);
        self.keys.advance(real_seconds);
        self.queue.advance(real_seconds as f32);
        match self.aim() {
            Some(launch) => self.round.preview(launch, ARC_TICKS, &mut self.arc),
            None => self.arc.clear(),
        }
    }

    fn step(&mut self, context: &mut Context) {
        let first = self.events.len();
        self.round.step(&mut self.events);
        let events = &self.events[first..];
        self.view.observe(self.round.state(), events);
        let stereo = Stereo { field: self.round.stage().field, mirrored: context.settings().left_handed };
        self.listener.listen(events, self.round.cats(), stereo, &mut context.out.cues, &mut context.out.haptics);
        events.iter().for_each(|&event| self.announce(event, context));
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
                |event: &Event| matches!(*event, Event::Hit { cat: id, what: Collider::Rim, .. } if id == cat.id);
            if is_deciding && !attempt.was_slowed && !context.reduced_motion() && events.iter().any(hits_rim) {
                attempt.was_slowed = true;
                self.slow_motion_left = SLOW_MOTION_SECONDS;
            }
        }
        self.throw_if_ready(context);
    }

    fn throw_if_ready(&mut self, context: &mut Context) {
        if !self.has_glass || !self.round.is_ready() || self.round.is_served() {
            return;
        }
        let Some(launch) = self.queue.pop(&self.round) else { return };
        let before = self.round.clone();
        self.round.launch(launch);
        context.out.throws.push(Throw::of(launch, before.tick(), before.stage()));
        self.latest = Some(Attempt { cat: before.cats().len(), launch, before, was_slowed: false });
        self.prints.clear();
    }

    /// The launch that the arc shows.
    fn aim(&self) -> Option<Launch> {
        self.gesture.aim().or(self.keys.in_use.then(|| self.keys.launch())).filter(|_| !self.round.is_served())
    }

    fn camera(&self, context: &Context) -> Camera {
        context.camera(self.round.stage().field)
    }

    fn pad(&self, context: &Context) -> Pad {
        Pad::new(self.round.stage(), self.camera(context), context.viewport, context.settings().pull_back)
    }

    /// Draws the café and the round. `away` slides the glass off the screen, from 0 to 1.
    pub fn draw(&mut self, canvas: &mut Canvas, context: &Context, away: f32) {
        let camera = self.camera(context);
        let course = self.round.stage().course;
        let reduced_motion = context.reduced_motion();
        cafe::backdrop::draw(canvas, course, context.viewport, camera, if reduced_motion { 0.0 } else { self.time });
        canvas.faded(1.0 - away, |canvas| aiming::prints(canvas, context.page(), camera, &self.prints, course));
        let options = DrawOptions {
            camera,
            blend: self.clock.blend(),
            reduced_motion,
            stretch: self.gesture.drag(),
            slide: away * context.viewport.size.x * camera.handedness(),
            debug: context.debug,
        };
        self.view.draw(canvas, self.round.state(), &options);
        aiming::arc(canvas, context.page(), camera, &self.arc, Colour::WHITE);
        self.draw_queue(canvas, context);
    }

    fn draw_queue(&self, canvas: &mut Canvas, context: &Context) {
        let page = context.page();
        let front = page.locate(vec2(self.pad(context).cat.x, self.camera(context).counter())) + vec2(0.0, 28.0);
        canvas.placed(page.transform(), |canvas| {
            hud::queue::draw(canvas, page, front, self.queue.waiting(), self.queue.refusal(), context.reduced_motion());
        });
    }

    pub fn ticket<'a, M>(&self, title: String, context: &Context) -> Element<'a, M> {
        let since_landing = (self.time - self.landed_at) / TICKET_POP_SECONDS;
        let pop = if context.reduced_motion() { 1.0 } else { 2.0 - overshoot(since_landing) };
        let landed = self.round.landed();
        let order = self.round.stage().order;
        super::hud::ticket(context, title, landed, order, pop).valued(context.words().spoken.cats.out_of(landed, order))
    }
}

fn signal_refusal(context: &mut Context) {
    context.out.cues.push(Cue::Thud { strength: 0.3 }.centred());
    context.out.haptics.push(Haptic::Tap(0.4));
    context.say(&context.words().spoken.refused);
}
