//! Laser Pointer, the bonus game. Its arena is the whole screen.

mod helm;
mod over;

use glam::{Vec2, vec2};

use super::{Action, Card, Control, House, Screen, pause_button};
use crate::app::clock::Clock;
use crate::app::{Input, Phase};
use crate::game::Field;
use crate::game::laser::{Arena, Flight, LIVES};
use crate::view::Canvas;
use crate::view::easing::smooth;
use crate::view::laser::{Shot, Sky, cues, locate};
use crate::view::ui::{hud, note};
use helm::Helm;
use over::Over;

/// The ticket fades away while the saucer is within this many metres of it, so that it hides no danger.
const TICKET_CLEARANCE: f64 = 1.5;

pub(super) struct Laser {
    seed: u64,
    flight: Flight,
    sky: Sky,
    helm: Helm,
    clock: Clock,
    state: State,
    /// The best score before this game.
    to_beat: u32,
    /// From 0 when the ticket is solid to 1 when it is gone.
    ticket_fade: f32,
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
fn steering_finger(house: &House) -> Option<Vec2> {
    let is_on_button = |point| pause_button(None, house).is_under(house.page().locate(point));
    house.fingers.newest_first().find(|finger| !is_on_button(finger.landed_at)).map(|finger| finger.position)
}

fn arena(house: &House) -> Arena {
    Arena::shaped_like(house.viewport.size.as_dvec2())
}

impl Laser {
    pub fn new(house: &mut House) -> Self {
        let seed = house.next_seed();
        Self {
            seed,
            flight: Flight::new(seed, arena(house)),
            sky: Sky::new(seed),
            helm: Helm::default(),
            clock: Clock::default(),
            state: State::New,
            to_beat: house.saves.progress().best_laser_score,
            ticket_fade: 0.0,
        }
    }

    fn fit_screen(&mut self, house: &House) {
        if self.flight.arena() == arena(house) {
            return;
        }
        if self.state == State::New {
            self.flight = Flight::new(self.seed, arena(house));
        } else {
            self.flight.resize(arena(house));
            self.state = State::Resized;
        }
    }

    fn fly_if_touched(&mut self, house: &House) {
        if steering_finger(house).is_some() {
            self.helm.touch();
            self.state = State::Flying;
        }
    }

    fn is_record(&self) -> bool {
        self.flight.score() > self.to_beat
    }

    fn saucer_is_near_ticket(&self, house: &House) -> bool {
        let ticket = house.page().transform().transform_point2(vec2(0.0, hud::BOTTOM / 2.0));
        let (arena, ticket) = (self.flight.arena(), locate(ticket, house.viewport, self.flight.arena()));
        self.flight.saucer().is_some_and(|saucer| {
            let way = arena.wrap(saucer.hull.position - ticket).abs();
            way.y < TICKET_CLEARANCE && way.x < 2.0 * TICKET_CLEARANCE
        })
    }

    fn draw_tips(&self, canvas: &mut Canvas, house: &House) {
        let (words, height) = (&house.words().laser, house.page().size.y);
        if self.state != State::Flying {
            note::tip(canvas, vec2(0.0, height - 84.0), &words.touch, None);
            if !cfg!(target_os = "ios") {
                note::tip(canvas, vec2(0.0, height - 38.0), &words.keys, None);
            }
        } else if self.flight.cubes().is_empty() && self.flight.lives() > 0 {
            note::tip(canvas, vec2(0.0, hud::BOTTOM + 18.0), &words.wave_number.with(self.flight.wave() + 1), None);
        }
    }
}

impl Screen for Laser {
    fn controls<'a>(&'a self, house: &'a House) -> Vec<Control<'a>> {
        vec![pause_button(None, house)]
    }

    fn is_game(&self) -> bool {
        true
    }

    fn back(&self) -> Option<Action> {
        Some(Action::Open(Card::Pause { stage: None }))
    }

    fn input(&mut self, input: &Input, house: &mut House) -> Option<Action> {
        match *input {
            Input::Key { key, down } if self.helm.key(key, down) && down => self.state = State::Flying,
            Input::Touch(touch) if matches!(touch.phase, Phase::Down | Phase::Move) => self.fly_if_touched(house),
            Input::Suspend => {
                self.helm.let_go();
                if self.state == State::Flying {
                    self.state = State::Paused;
                    return self.back();
                }
            }
            _ => {}
        }
        None
    }

    fn advance(&mut self, seconds: f64, house: &mut House) -> Option<Action> {
        self.fit_screen(house);
        if self.state == State::Paused {
            self.fly_if_touched(house);
        }
        let arena = self.flight.arena();
        let seconds = seconds * house.speed();
        let finger = steering_finger(house).map(|point| locate(point, house.viewport, arena));
        let mut events = Vec::new();
        for _ in 0..self.clock.advance(if self.state == State::Flying { seconds } else { 0.0 }) {
            let controls = self.helm.take_controls(!self.flight.cubes().is_empty(), finger);
            self.flight.step(controls, &mut events);
        }
        for &event in &events {
            self.sky.observe(event, arena, house.reduced_motion());
            let (cues, haptic) = cues(event);
            house.out.cues.extend(cues);
            house.out.haptics.extend(haptic);
        }
        self.sky.advance(seconds as f32, &self.flight);
        let fade = if self.saucer_is_near_ticket(house) { 5.0 } else { -5.0 };
        self.ticket_fade = (self.ticket_fade + fade * seconds as f32).clamp(0.0, 1.0);

        if self.flight.score() > house.saves.progress().best_laser_score {
            house.saves.update(|progress| progress.best_laser_score = self.flight.score());
        }
        self.flight.is_over().then_some(Action::Open(Card::Outcome))
    }

    fn retry(&mut self, house: &mut House) {
        *self = Self::new(house);
    }

    fn outcome(&self) -> Option<Box<dyn Screen>> {
        Some(Box::new(Over { score: self.flight.score(), wave: self.flight.wave(), is_record: self.is_record() }))
    }

    fn draw_scenery(&mut self, canvas: &mut Canvas, house: &House) {
        // The window may change under a card, when nothing advances.
        self.fit_screen(house);
        let (viewport, reduced_motion) = (house.viewport, house.reduced_motion());
        let shot = Shot { viewport, camera: house.camera(Field::USUAL), blend: self.clock.blend(), reduced_motion };
        self.sky.draw(canvas, &self.flight, shot);
    }

    fn draw(&mut self, canvas: &mut Canvas, house: &House) {
        let (words, flight) = (house.words(), &self.flight);
        canvas.faded(1.0 - smooth(self.ticket_fade), |canvas| {
            hud::ticket(canvas, &words.play.score.with(flight.score()), flight.lives() as usize, LIVES as usize, 1.0);
            hud::tally(canvas, house.page(), flight.wave() as usize, &words.laser.wave);
            hud::record(canvas, words, flight.score(), self.to_beat);
        });
        self.draw_tips(canvas, house);
    }

    #[cfg(test)]
    fn flight(&self) -> Option<&Flight> {
        Some(&self.flight)
    }
}
