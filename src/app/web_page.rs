//! What the web page around the game needs of it: when there is room for a note, and progress as a code.

use super::screens::{Action, Place};
use super::{App, Stack};
use crate::formats::progress::Settings;
use crate::formats::progress_code::{self, BadCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Status {
    pub showing: Showing,
    pub is_japanese: bool,
    /// Whether anything has been earned.
    pub has_progress: bool,
}

/// What is on top. web/status.js knows these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Showing {
    Game,
    Menu,
    Settings,
    /// The pause card, or the one that ends a game.
    Card,
}

impl App {
    pub fn status(&self) -> Status {
        Status {
            showing: self.showing(),
            is_japanese: self.house.words().japanese,
            has_progress: !self.house.saves.progress().is_new(),
        }
    }

    pub fn progress_code(&self) -> String {
        progress_code::write(self.house.saves.progress())
    }

    /// Adds the progress in `pasted` to ours, and saves. Returns whether that changed anything.
    pub fn take_progress_code(&mut self, pasted: &[u8]) -> Result<bool, BadCode> {
        let carried = progress_code::read(pasted)?;
        let before = self.house.saves.progress().clone();
        self.house.saves.update(|progress| {
            for other in &carried {
                progress.absorb(other);
                // Each setting that was changed here is kept.
                progress.settings = other.settings.with_changes(Settings::default(), progress.settings);
            }
        });
        let after = self.house.saves.progress();
        let has_changed = *after != before;
        // The game took them for a beginner, and opened on the first lesson.
        if before.is_new() && !after.is_new() {
            self.stack = Stack::new(Place::Menu(None).screen(&mut self.house));
        }
        Ok(has_changed)
    }

    fn showing(&self) -> Showing {
        let top = self.stack.top();
        if top.is_game() {
            return Showing::Game;
        }
        let known_by_control = top.controls(&self.house).into_iter().find_map(|control| match control.action {
            Action::TurnPage(_) => Some(Showing::Menu),
            Action::Change(_) => Some(Showing::Settings),
            _ => None,
        });
        known_by_control.unwrap_or(Showing::Card)
    }
}
