//! The word on the latest throw. It is sought while the cat is still in the air, and said only if that misses.

use std::f32::consts::{FRAC_PI_2, PI};
use std::task::Poll;

use crate::game::hint::{Change, Hint, NearbySearch};
use crate::game::{Launch, Round};
use crate::view::ui::icon;
use crate::view::{Sprite, words};

/// In seconds after the miss. From then on, the nearest throw found so far will do.
const DEADLINE: f32 = 0.7;
/// In seconds. The ghost paw leaves a hint this long to be read.
const READING: f32 = 1.2;

pub(super) enum Advice {
    None,
    Seeking {
        search: Box<NearbySearch>,
        /// In seconds. `None` while the cat may yet land.
        since_miss: Option<f32>,
    },
    /// Found before the cat has missed.
    Ready(Hint),
    Shown {
        hint: Hint,
        /// In seconds.
        age: f32,
    },
}

impl Advice {
    /// `before` is the round just before `launch` was made.
    pub fn seek(before: &Round, launch: Launch) -> Self {
        Self::Seeking { search: Box::new(NearbySearch::new(before.clone(), launch)), since_miss: None }
    }

    /// The cat has missed.
    pub fn want(&mut self) {
        match self {
            Self::Seeking { since_miss, .. } => *since_miss = Some(0.0),
            Self::Ready(hint) => *self = Self::Shown { hint: *hint, age: 0.0 },
            Self::None | Self::Shown { .. } => {}
        }
    }

    pub fn is_wanted(&self) -> bool {
        matches!(self, Self::Seeking { since_miss: Some(_), .. } | Self::Shown { .. })
    }

    /// Whether it is still being sought, or has yet to be read.
    pub fn is_in_progress(&self) -> bool {
        matches!(self, Self::Seeking { .. }) || self.shown().is_some_and(|(_, age)| age < READING)
    }

    /// The hint on the screen, and its age.
    pub fn shown(&self) -> Option<(Hint, f32)> {
        if let Self::Shown { hint, age } = *self { Some((hint, age)) } else { None }
    }

    pub fn advance(&mut self, seconds: f32) {
        match self {
            Self::Seeking { search, since_miss } => {
                *since_miss = since_miss.map(|since| since + seconds);
                let is_late = since_miss.is_some_and(|since| since >= DEADLINE);
                let found = match search.advance() {
                    Poll::Ready(found) => found,
                    Poll::Pending if is_late && search.so_far().is_some() => search.so_far(),
                    Poll::Pending => return,
                };
                *self = match (found, since_miss) {
                    (None, _) => Self::None,
                    (Some(hint), None) => Self::Ready(hint),
                    (Some(hint), Some(_)) => Self::Shown { hint, age: 0.0 },
                };
            }
            Self::Shown { age, .. } => *age += seconds,
            Self::None | Self::Ready(_) => {}
        }
    }
}

/// A hint's words, and its icon with the angle to turn it by.
pub(super) fn describe(hint: Hint, mirrored: bool, words: &words::Coach) -> (String, Option<(Sprite, f32)>) {
    let parts = |change| match (change, mirrored) {
        (Change::Softer, _) => (&words.softer, "arrow", PI),
        (Change::Harder, _) => (&words.harder, "arrow", 0.0),
        (Change::Left, false) | (Change::Right, true) => (&words.left, "arrow", -FRAC_PI_2),
        (Change::Right, false) | (Change::Left, true) => (&words.right, "arrow", FRAC_PI_2),
        (Change::Earlier, _) => (&words.earlier, "clock", 0.0),
        (Change::Later, _) => (&words.later, "clock", 0.0),
    };
    let (first, id, angle) = parts(hint.change);
    let second = hint.also.map_or("", |also| &parts(also).0.also);
    (format!("{}{second}", if hint.a_lot { &first.a_lot } else { &first.a_little }), Some((icon(id), angle)))
}
