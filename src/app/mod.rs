//! Turns input into scenes, sounds and saves. It does no I/O of its own, so tests play it with no window.

mod buttons;
mod clock;
mod fingers;
pub(crate) mod gesture;
mod house;
mod input;
mod play;
pub(crate) mod saves;
mod screens;
mod stack;
mod store;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod web_page;

pub(crate) use input::{Input, Key, Phase, System, Touch};
pub(crate) use store::Store;

use crate::game::{Stage, Throw};
use crate::view::sound::{Cue, Haptic, Switches};
use crate::view::ui::note;
use crate::view::{Canvas, Scene, Viewport};
use clock::Stopwatch;
use house::{House, Outbox};
use saves::Trouble;
use stack::Stack;

/// How long trouble with the progress file stays on the screen.
const NOTICE_SECONDS: f64 = 8.0;

/// What to open on.
pub(crate) enum Start {
    /// The menu, or the first stage for a new player.
    Usual,
    /// A built-in stage, by its place in menu order.
    BuiltIn(usize),
    /// A stage from the player's own file.
    File(Box<Stage>),
    Laser,
}

/// All that the platform must show and do for one frame.
pub(crate) struct Frame<'a> {
    pub scene: &'a Scene,
    pub cues: &'a [Cue],
    pub haptics: &'a [Haptic],
    /// The throws made since the last frame.
    pub throws: &'a [Throw],
    pub switches: Switches,
    /// Nothing will move until there is input, so a few frames a second will do.
    pub still: bool,
    /// A game is being played, so a stroke may start at the very edge of the screen.
    pub in_play: bool,
}

pub(crate) struct App {
    house: House,
    stack: Stack,
    canvas: Canvas,
    stopwatch: Stopwatch,
    suspended: bool,
    /// The trouble being shown, and for how many more seconds.
    notice: Option<(Trouble, f64)>,
    /// What went out with the last frame.
    sent: Outbox,
}

impl App {
    /// `seed` should differ from launch to launch. Free play and Laser Pointer draw from it.
    pub fn new(start: Start, system: System, store: Box<dyn Store>, seed: u64) -> Self {
        let mut house = House::new(system, store, seed);
        Self {
            stack: Stack::new(start.screen(&mut house)),
            house,
            canvas: Canvas::new(),
            stopwatch: Stopwatch::default(),
            suspended: false,
            notice: None,
            sent: Outbox::default(),
        }
    }

    #[inline(never)] // `make bench-frames` finds it by name.
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Suspend => {
                self.suspended = true;
                self.house.fingers.forget();
                self.stack.input(&input, &mut self.house);
                self.house.saves.flush();
            }
            Input::Resume if self.suspended => {
                self.suspended = false;
                self.stopwatch = Stopwatch::default();
            }
            Input::System(system) => self.house.system = system,
            Input::Key { key: Key::Debug, down } => self.house.debug ^= down,
            Input::Touch(_) | Input::Key { .. } if self.suspended => {}
            Input::Touch(touch) if !touch.position.is_finite() => {}
            Input::Touch(touch) => {
                self.house.fingers.follow(touch);
                self.stack.input(&input, &mut self.house);
            }
            _ => self.stack.input(&input, &mut self.house),
        }
    }

    /// `now` is in seconds, and may jump either way.
    #[inline(never)] // `make bench-frames` finds it by name.
    pub fn frame(&mut self, now: f64, viewport: Viewport) -> Frame<'_> {
        // A minimised window may have no size at all.
        self.house.viewport = Viewport { size: viewport.size.max(glam::Vec2::ONE), ..viewport };
        let seconds = self.stopwatch.lap(now);
        self.house.saves.advance();
        self.stack.slide_cards(seconds);
        if !self.suspended {
            self.stack.advance(seconds, &mut self.house);
            self.advance_notice(seconds);
        }
        let scene = self.canvas.record(self.house.viewport, |canvas| {
            self.stack.draw(canvas, &self.house);
            if let Some((trouble, _)) = self.notice {
                let (page, text) = (self.house.page(), explain(trouble, &self.house));
                canvas.placed(page.transform(), |canvas| note::notice(canvas, page, text));
            }
        });

        self.sent = std::mem::take(&mut self.house.out);
        let settings = self.house.settings();
        Frame {
            scene,
            cues: &self.sent.cues,
            haptics: if settings.haptics { &self.sent.haptics } else { &[] },
            throws: &self.sent.throws,
            switches: Switches { music: settings.music, effects: settings.effects },
            still: if self.suspended { self.stack.cards_are_still() } else { self.stack.is_still() },
            in_play: self.stack.top().is_game(),
        }
    }

    fn advance_notice(&mut self, seconds: f64) {
        let showing = self.notice.map(|(trouble, left)| (trouble, left - seconds)).filter(|&(_, left)| left > 0.0);
        self.notice = showing.or_else(|| self.house.saves.next_trouble().map(|trouble| (trouble, NOTICE_SECONDS)));
    }
}

fn explain(trouble: Trouble, house: &House) -> &str {
    let words = &house.words().trouble;
    match trouble {
        Trouble::Damaged => &words.damaged,
        Trouble::Newer => &words.newer,
        Trouble::CannotSave => &words.cannot_save,
    }
}
