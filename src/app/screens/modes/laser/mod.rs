//! Laser Pointer, the bonus game. Its arena is all of the screen that the display leaves.

mod over;
mod steering;

use glam::Vec2;

use super::Mode;
use super::pause::Pause;
use crate::app::context::Context;
use crate::app::play::clock::Clock;
use crate::app::play::hud;
use crate::app::screen::{Route, Signal, Transition};
use crate::app::screens::guest_book::Newcomers;
use crate::canvas::{Canvas, Rect};
use crate::game::Course;
use crate::game::laser::{Arena, Event, Flight, LIVES};
use crate::sound::{Tune, laser_pan};
use crate::ui::{Element, Phase, play_area};
use crate::view::hud::{Mark, TIP_HEIGHT, Ticket};
use crate::view::laser::{FRAME, FlightDrawOptions, FlightView, cues, locate};
use over::Over;
use steering::Steering;

/// In units of the page: the gap around a tip, and the room that tips leave on each side of the arena's middle.
const TIP_GAP: f32 = 8.0;
const SAUCER_ROOM: f32 = 36.0;

pub(in crate::app::screens) struct LaserMode {
    seed: u64,
    pub flight: Flight,
    view: FlightView,
    steering: Steering,
    clock: Clock,
    state: State,
    /// The best score before this game.
    to_beat: u32,
}

#[derive(Clone, Debug, PartialEq, strum::Display)]
pub(in crate::app::screens) enum Message {
    Pause,
}

/// Nothing drifts until the player has a hand on the controls.
#[derive(Clone, Copy, PartialEq)]
enum State {
    New,
    Flying,
    /// A card came up. A thumb that is still down carries on.
    Paused,
    /// The screen changed shape. A thumb that is still down must move first, since it now points somewhere else.
    Resized,
}

/// The newest finger steers, so that one thumb can take over from the other, and hand back.
fn steering_finger(context: &Context) -> Option<Vec2> {
    let is_on_button = |point| hud::places(context).pause.grown(6.0).contains(context.page().locate(point));
    context.fingers.newest_first().find(|finger| !is_on_button(finger.landed_at)).map(|finger| finger.latest.position)
}

/// Where the arena is on the page.
fn pane(context: &Context) -> Rect {
    hud::places(context).open_space().grown(-FRAME)
}

fn arena(context: &Context) -> Arena {
    Arena::shaped_like(pane(context).size().as_dvec2())
}

impl LaserMode {
    pub fn new(context: &mut Context) -> Self {
        let seed = context.next_seed();
        Self {
            seed,
            flight: Flight::new(seed, arena(context)),
            view: FlightView::new(seed),
            steering: Steering::default(),
            clock: Clock::default(),
            state: State::New,
            to_beat: context.saves.progress().best_laser_score,
        }
    }

    fn fit_screen(&mut self, context: &Context) {
        if self.flight.arena() == arena(context) {
            return;
        }
        if self.state == State::New {
            self.flight = Flight::new(self.seed, arena(context));
        } else {
            self.flight.resize(arena(context));
            self.state = State::Resized;
        }
    }

    fn fly_if_touched(&mut self, context: &Context) {
        if steering_finger(context).is_some() {
            self.steering.touch();
            self.state = State::Flying;
        }
    }

    fn is_record(&self) -> bool {
        self.flight.score() > self.to_beat
    }

    fn ticket<'a>(&self, context: &Context) -> Element<'a, Message> {
        let title = context.words().play.score.with(self.flight.score());
        let marks = (0..LIVES).map(|life| Mark::Life { is_lost: life >= self.flight.lives() }).collect();
        hud::ticket(context, Ticket { title, marks, pop: 1.0 }).valued(self.lives(context))
    }

    /// What the lives are is told near them, at the top, and how to steer is told at the foot.
    fn tips<'a>(&self, context: &Context) -> Vec<Element<'a, Message>> {
        let words = &context.words().laser;
        let room = pane(context).grown(-TIP_GAP);
        let steering = [Some(&words.touch), context.system.has_keys.then_some(&words.keys)];
        let rows = steering.iter().flatten().count() as f32;
        let most = (room.size().y / 2.0 - SAUCER_ROOM) / rows - TIP_GAP;
        let height = (TIP_HEIGHT * context.text_scale()).min(most).max(TIP_HEIGHT);
        let tip = |top, text| hud::tip_in(Rect::new(room.min.x, top, room.size().x, height), text);
        let mut tips = Vec::new();
        if self.state == State::New {
            tips.push(tip(room.min.y, words.lives.with(LIVES)));
        }
        if self.state != State::Flying {
            let top = |row: usize| room.max.y + TIP_GAP - (rows - row as f32) * (height + TIP_GAP);
            tips.extend(steering.into_iter().flatten().enumerate().map(|(row, text)| tip(top(row), text.clone())));
        } else if self.flight.cubes().is_empty() && self.flight.lives() > 0 {
            tips.push(tip(room.min.y, self.next_wave(context)));
        }
        tips
    }

    fn next_wave(&self, context: &Context) -> String {
        context.words().laser.wave_number.with(self.flight.wave() + 1)
    }

    fn lives(&self, context: &Context) -> String {
        context.words().spoken.lives.out_of(self.flight.lives() as usize, LIVES as usize)
    }
}

impl Mode for LaserMode {
    type Message = Message;
    const PAUSE: Message = Message::Pause;

    fn elements<'a>(&'a self, context: &'a Context) -> Vec<Element<'a, Message>> {
        let words = context.words();
        let flight = &self.flight;
        let mut parts =
            vec![self.ticket(context), hud::tally(context, flight.wave() as usize, words.laser.wave.clone())];
        parts.extend(hud::record(context, flight.score(), self.to_beat));
        parts.push(play_area(&words.spoken.sky).pinned(pane(context)));
        parts.extend(self.tips(context));
        parts
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Option<Transition> {
        match signal {
            Signal::Key { key, down } if self.steering.key(key, down) && down => self.state = State::Flying,
            Signal::Touch(touch) if matches!(touch.phase, Phase::Down | Phase::Move) => self.fly_if_touched(context),
            _ => {}
        }
        None
    }

    fn restart(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }

    fn pause_card(&mut self, _: &mut Context) -> Transition {
        Transition::open(Pause::new(Route::Menu(None)))
    }

    fn is_in_motion(&self) -> bool {
        self.state == State::Flying
    }

    fn let_go(&mut self) {
        self.steering.let_go();
        if self.state == State::Flying {
            self.state = State::Paused;
        }
    }

    fn advance(&mut self, seconds: f64, context: &mut Context) -> Option<Transition> {
        self.fit_screen(context);
        context.out.tune = Some(Tune::Room(Course::Midnight));
        if self.state == State::Paused {
            self.fly_if_touched(context);
        }
        let arena = self.flight.arena();
        let seconds = seconds * context.speed();
        let finger = steering_finger(context).map(|point| locate(context.page().locate(point), pane(context), arena));
        let mut events = Vec::new();
        for _ in 0..self.clock.advance(if self.state == State::Flying { seconds } else { 0.0 }) {
            let controls = self.steering.take_controls(!self.flight.cubes().is_empty(), finger);
            self.flight.step(controls, &mut events);
        }
        for &event in &events {
            self.view.observe(event, arena, context.reduced_motion());
            let (cues, haptic) = cues(event);
            context.out.cues.extend(cues.iter().map(|cue| cue.panned(laser_pan(event, &self.flight))));
            context.out.haptics.extend(haptic);
            match event {
                Event::Crashed { .. } => context.speak(self.lives(context)),
                Event::WaveCleared => context.speak(self.next_wave(context)),
                _ => {}
            }
        }
        self.view.advance(seconds as f32, &self.flight);

        if self.flight.score() > context.saves.progress().best_laser_score {
            context.saves.update(|progress| progress.best_laser_score = self.flight.score());
        }
        if self.flight.wave() > context.saves.progress().best_laser_wave {
            context.saves.update(|progress| progress.best_laser_wave = self.flight.wave());
        }
        self.flight.is_over().then(|| {
            let newcomers = Newcomers::after_round(context);
            Transition::open(Over {
                score: self.flight.score(),
                wave: self.flight.wave(),
                is_record: self.is_record(),
                newcomers,
            })
        })
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        // The window may change under a card, when nothing advances.
        self.fit_screen(context);
        let options = FlightDrawOptions {
            viewport: context.viewport,
            pane: pane(context),
            blend: self.clock.blend(),
            reduced_motion: context.reduced_motion(),
        };
        self.view.draw(canvas, &self.flight, options);
    }
}
