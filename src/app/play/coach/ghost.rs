//! The ghost paw, which shows a throw that works at its true speed and moment.

use std::task::Poll;

use glam::vec2;

use crate::app::context::Context;
use crate::app::play::Play;
use crate::canvas::easing::smooth;
use crate::canvas::{Canvas, Colour};
use crate::game::hint::{GhostSearch, TimedLaunch, Trace};
use crate::game::{Launch, Round};
use crate::physics::STEP;
use crate::view::hud::aiming;

/// On a still stage the ghost repeats itself this often, in seconds.
const STILL_PERIOD: f32 = 2.2;
/// In seconds: the paw settles on the screen, and fades after it lets go.
const PAW_FADE: f32 = 0.4;
const PULL_SECONDS: f32 = 0.9;
/// In points.
const FLICK_LENGTH: f32 = 170.0;
/// How far off the screen the paw is while it waits for its moment, from 0 to 1.
const HOVER: f32 = 0.35;

pub(super) enum Ghost {
    None,
    Seeking(Box<GhostSearch>),
    Shown {
        throw: TimedLaunch,
        trace: Box<Trace>,
        /// In seconds.
        age: f32,
    },
}

/// Where the paw is in its rhythm, in real seconds.
#[derive(Clone, Copy)]
struct Beat {
    period: f32,
    /// Until it next lets go.
    wait: f32,
    /// Whether the player has to let go at that same moment.
    is_timed: bool,
}

impl Ghost {
    pub fn seek(round: &Round, preferred: Option<Launch>) -> Self {
        Self::Seeking(Box::new(GhostSearch::new(round.clone()).preferring(preferred)))
    }

    /// Seconds since it appeared, if it has.
    pub fn age(&self) -> Option<f32> {
        if let Self::Shown { age, .. } = *self { Some(age) } else { None }
    }

    pub fn throw(&self) -> Option<TimedLaunch> {
        if let Self::Shown { throw, .. } = *self { Some(throw) } else { None }
    }

    pub fn advance(&mut self, seconds: f32) {
        match self {
            Self::None => {}
            Self::Seeking(search) => {
                if let Poll::Ready(found) = search.advance() {
                    let shown = |throw| Self::Shown { throw, trace: Box::new(search.trace(throw)), age: 0.0 };
                    *self = found.map_or(Self::None, shown);
                }
            }
            Self::Shown { trace, age, .. } => {
                trace.advance();
                *age += seconds;
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, play: &Play, context: &Context) {
        let Self::Shown { throw, trace, age } = self else { return };
        let camera = play.camera(context);
        aiming::arc(canvas, context.page(), camera, trace.path(), Colour::WHITE.faded(0.55));

        // Half speed slows the stage, but not the flick that the player has to copy.
        let real_seconds = |ticks: u32| (f64::from(ticks) * STEP / context.speed()) as f32;
        let beat = match play.round.stage().cycle() {
            Some(cycle) => {
                Beat { period: real_seconds(cycle), wait: real_seconds(throw.wait(&play.round)), is_timed: true }
            }
            None => {
                let wait = (PULL_SECONDS + PAW_FADE - age).rem_euclid(STILL_PERIOD);
                Beat { period: STILL_PERIOD, wait, is_timed: false }
            }
        };
        if beat.is_timed {
            let cat_radius = play.round.stage().cat_radius as f32 * camera.points_per_metre();
            let glow = 1.0 - smooth((beat.period - beat.wait) / PAW_FADE);
            let share = 1.0 - beat.wait / beat.period;
            aiming::countdown(canvas, context.page(), play.pad(context).cat, cat_radius, share, glow);
        }
        // A finger that is poised for the moment needs the paw more than ever.
        if beat.is_timed || play.gesture.drag().is_none() {
            draw_paw(canvas, throw.launch, beat, play, context);
        }
    }
}

fn draw_paw(canvas: &mut Canvas, launch: Launch, beat: Beat, play: &Play, context: &Context) {
    let (page, pad) = (context.page(), play.pad(context));
    let since_last = beat.period - beat.wait;
    // Seconds since the paw let go, negative before it does.
    let since = if since_last < PAW_FADE { since_last } else { -beat.wait };
    let (travel, lead) = if pad.pull_only {
        (pad.pull_for(launch) * smooth(1.5 * (since / PULL_SECONDS + 1.0)), PULL_SECONDS)
    } else {
        let velocity = pad.flick_for(launch);
        let (stroke, after) = (FLICK_LENGTH / velocity.length(), since.max(0.0));
        let follow_through = after / (1.0 + 40.0 * after);
        (velocity * ((since + stroke).clamp(0.0, stroke) + follow_through), stroke + 0.25)
    };
    // Between timed throws it comes back and hovers, where it would otherwise stay away.
    let away = if beat.is_timed { 1.0 - (1.0 - HOVER) * smooth(since_last / PAW_FADE - 1.0) } else { 1.0 };
    let lift = smooth(since / PAW_FADE).max(away * smooth((-since - lead) / PAW_FADE));
    // Below the cat, so as not to hide its face.
    let from = pad.cat + vec2(0.0, 42.0 * page.scale);
    aiming::ghost_paw(canvas, page, from, from + travel, pad.heading(launch), lift);
}
