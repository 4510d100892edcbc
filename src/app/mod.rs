//! Turns input into draw lists, sounds and saves. It does no I/O of its own, so tests play it with no window.
//!
//! A touch comes in as an `input`, and the `shell` hands it to whichever of the `screens` is on top. That is a `screen`,
//! which reads its `context` and asks for effects there, and a game does its throwing through `play`. `App::frame` then
//! advances the top screen and draws it.

mod context;
mod input;
mod play;
pub(crate) mod saves;
mod screen;
mod screens;
mod sharing;
mod shell;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod web_page;

#[cfg(any(test, target_arch = "wasm32", target_os = "ios"))]
pub(crate) use context::outbox::Parcel;
pub(crate) use context::outbox::Request;
#[cfg(any(test, target_os = "ios"))]
pub(crate) use input::Tilt;
#[cfg(not(any(target_arch = "wasm32", target_os = "ios")))]
pub(crate) use input::gesture;
pub(crate) use input::{Delivery, Input, System};
pub(crate) use saves::Store;
pub(crate) use screen::Kind;

use crate::canvas::{Canvas, DrawList, Insets, Viewport};
use crate::formats::stage::StageRef;
use crate::game::{Day, Stage, Throw};
use crate::sound::{Haptic, PlacedCue, Switches, Tune};
use crate::ui::{Key, Node, Space, TouchSample};
use context::Context;
use context::outbox::Outbox;
use play::clock::Stopwatch;
use screen::{Challenge, Route};
use shell::{Inbox, Notices, Recount, Requests, Stack};

/// What to open on.
pub(crate) enum Start {
    /// Home.
    Usual,
    Stage(StageRef, Box<Stage>),
    BigParfait,
    Laser,
    /// Home, and over it what a link or a code holds.
    Received(String),
}

/// All that the platform must show and do for one frame.
pub(crate) struct Frame<'a> {
    pub draw_list: &'a DrawList,
    pub cues: &'a [PlacedCue],
    pub haptics: &'a [Haptic],
    /// The throws made since the last frame.
    pub throws: &'a [Throw],
    pub switches: Switches,
    /// Nothing will move until there is input, so a few frames a second will do.
    pub still: bool,
    /// Whether the screen on top has a use for `Input::Tilt`.
    pub wants_tilt: bool,
    /// `None` while the curtain hides the screen. The frame that makes a screen is its busiest, and a browser takes
    /// as long again to lay out its description.
    pub description: Option<Description>,
    /// What a screen reader is to say, in order.
    pub speech: &'a [String],
}

/// What is on top, as a screen reader meets it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Description {
    /// A number that changes when another screen or card comes to the top.
    pub serial: u32,
    pub kind: Kind,
    /// The tag of the language that it is in.
    pub language: &'static str,
    /// The nodes in reading order, with their rectangles in points.
    pub nodes: Vec<Node>,
}

pub(crate) struct App {
    context: Context,
    stack: Stack,
    canvas: Canvas,
    /// The viewport of the last frame.
    drawn_on: Option<Viewport>,
    /// In points: what a notice and the platform's own notes take from the page.
    covered: Insets,
    stopwatch: Stopwatch,
    suspended: bool,
    notices: Notices,
    recount: Recount,
    inbox: Inbox,
    requests: Requests,
    /// What went out with the last frame.
    gone_out: Outbox,
    tune: Tune,
}

impl App {
    /// `seed` should differ from launch to launch. Free play and Laser Pointer draw from it.
    pub fn new(start: Start, system: System, store: Box<dyn Store>, seed: u64) -> Self {
        let mut context = Context::new(system, store, seed);
        let mut inbox = Inbox::default();
        let route = match start {
            Start::Usual => Route::Home,
            Start::Stage(source, stage) => Route::Challenge(Challenge::new(source, *stage)),
            Start::BigParfait => Route::BigParfait,
            Start::Laser => Route::Laser,
            Start::Received(text) => {
                inbox.add(text);
                Route::Home
            }
        };
        Self {
            inbox,
            requests: Requests::default(),
            stack: Stack::new(screens::open(route, &mut context)),
            context,
            canvas: Canvas::new(),
            drawn_on: None,
            covered: Insets::default(),
            stopwatch: Stopwatch::default(),
            suspended: false,
            notices: Notices::default(),
            recount: Recount::default(),
            gone_out: Outbox::default(),
            tune: Tune::default(),
        }
    }

    #[inline(never)] // `make bench-frames` finds it by name.
    pub fn input(&mut self, input: Input) {
        self.notices.follow(&input);
        match input {
            Input::Suspend => {
                self.suspended = true;
                self.context.fingers.forget();
                self.stack.input(&input, &mut self.context);
                self.context.saves.flush();
                self.context.library.flush();
            }
            Input::Resume if self.suspended => {
                self.suspended = false;
                self.stopwatch = Stopwatch::default();
            }
            Input::Clock { unix_time, utc_offset } => {
                self.context.today = Day::at(unix_time, utc_offset).unwrap_or(self.context.today);
            }
            Input::System(system) => self.context.system = system,
            Input::Received(text) => self.inbox.add(text),
            Input::CannotPaste => self.context.show_notice(&self.context.words().bad_code.cannot_paste),
            Input::Shared(delivery) => self.requests.report(delivery, &mut self.stack, &mut self.context),
            Input::Key { key: Key::Debug, down } => self.context.debug ^= down,
            Input::Touch(_) | Input::Key { .. } | Input::Reader { .. } if self.suspended => {}
            Input::Touch(touch) if !touch.position.is_finite() => {}
            Input::Touch(touch) => self.touch(touch),
            _ => {
                self.notices.input(&input, &mut self.context);
                self.stack.input(&input, &mut self.context);
            }
        }
        self.requests.collect(&mut self.context.out, &mut self.inbox);
    }

    fn touch(&mut self, touch: TouchSample) {
        self.context.fingers.follow(touch);
        // A tap that dismisses a notice is nothing to what lies behind it.
        let is_taken = self.notices.input(&Input::Touch(touch), &mut self.context);
        self.stack.input(&Input::Touch(if is_taken { touch.cancelled() } else { touch }), &mut self.context);
        self.context.fingers.forget_lifted();
    }

    /// When the screen turns or is resized, every finger is suddenly somewhere else on it, so each is let go.
    fn resize(&mut self, viewport: Viewport) {
        // A minimised window may have no size at all.
        let viewport = Viewport { size: viewport.size.max(glam::Vec2::ONE), ..viewport };
        if viewport != self.context.viewport {
            let fingers: Vec<_> = self.context.fingers.newest_first().collect();
            fingers.into_iter().for_each(|finger| self.touch(finger.latest.cancelled()));
            self.context.viewport = viewport;
        }
    }

    /// The platform has laid something of its own over this many points at the top of the safe area.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn cover_top(&mut self, points: f32) {
        self.covered.top = points;
    }

    /// What the input so far has asked of the system. A browser must take it before the event's handler returns.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests.waiting)
    }

    /// `now` is in seconds, and may jump either way.
    #[inline(never)] // `make bench-frames` finds it by name.
    pub fn frame(&mut self, now: f64, viewport: Viewport) -> Frame<'_> {
        self.resize(viewport);
        let seconds = self.stopwatch.lap(now);
        self.context.fingers.advance(seconds as f32);
        self.inbox.advance(seconds, &mut self.stack, &mut self.context);
        self.context.saves.advance(seconds);
        self.context.library.advance(seconds);
        self.stack.slide_cards(seconds);
        if !self.suspended {
            let was_hidden = self.stack.is_hidden();
            self.stack.advance(seconds, self.canvas.is_whole(), &mut self.context);
            if self.stack.is_hidden() && !was_hidden {
                self.canvas.make_room();
            }
        }
        self.notices.collect(&mut self.context.out);
        if !self.suspended {
            self.notices.advance(seconds, self.stack.top().shows_play(), &mut self.context);
            self.recount.advance(&mut self.context);
            // Regulars whose wishes the recount proves are invited with the rest, so that all walk in together.
            if !self.recount.is_running() {
                screens::invite_regulars(&mut self.context);
            }
        }
        self.draw();

        self.gone_out = std::mem::take(&mut self.context.out);
        if self.stack.is_hidden() {
            // Speech waits for the description, whose arrival would cut it off.
            self.context.out.speech = std::mem::take(&mut self.gone_out.speech);
        }
        self.tune = self.gone_out.tune.unwrap_or(self.tune);
        let settings = self.context.settings();
        let is_still =
            self.stack.is_still() && self.notices.is_still() && !self.recount.is_running() && self.inbox.is_empty();
        Frame {
            draw_list: self.canvas.list(),
            cues: &self.gone_out.cues,
            haptics: if settings.haptics { &self.gone_out.haptics } else { &[] },
            throws: &self.gone_out.throws,
            switches: Switches { music: settings.music.then_some(self.tune), effects: settings.effects },
            still: self.canvas.is_whole() && if self.suspended { self.stack.cards_are_still() } else { is_still },
            wants_tilt: !self.suspended && !self.context.reduced_motion() && self.stack.top().kind() == Kind::Home,
            description: (!self.stack.is_hidden()).then(|| self.describe()),
            speech: &self.gone_out.speech,
        }
    }

    fn draw(&mut self) {
        let page = self.context.page();
        self.covered.bottom = self.notices.top().map_or(0.0, |top| (page.size.y - top) * page.scale);
        // Scenery holds still under a card, or all its art would be made again whenever a notice came or went.
        if !self.stack.has_cards() || self.stack.top().shows_play() {
            self.context.covered = self.covered;
        }
        let context = &self.context;
        let above_notice = Space { area: page.without(self.covered), text_scale: context.text_scale() };
        let space = Space { area: page.without(Insets { bottom: 0.0, ..self.covered }), ..above_notice };
        let draw = |canvas: &mut Canvas| {
            self.stack.draw(canvas, context, above_notice);
            canvas.placed(page.transform(), |canvas| {
                self.notices.draw(canvas, context, space);
                self.inbox.draw(canvas, context);
            });
        };
        // The first frame at any size has no earlier art to fall back on.
        if self.drawn_on.replace(context.viewport) == Some(context.viewport) {
            self.canvas.record_without_waiting(context.viewport, draw);
        } else {
            self.canvas.record(context.viewport, draw);
        }
    }

    fn describe(&self) -> Description {
        let mut nodes = self.stack.top().nodes();
        nodes.extend(self.notices.nodes().into_iter().chain(self.notices.sign()));
        let page = self.context.page();
        nodes.iter_mut().for_each(|node| node.rect = page.to_screen(node.rect));
        Description {
            serial: self.stack.serial(),
            kind: self.stack.top().kind(),
            language: self.context.words().tag,
            nodes,
        }
    }
}
