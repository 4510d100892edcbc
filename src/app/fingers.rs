//! The fingers that are on the screen, whichever screen or card they came down on.

use glam::Vec2;

use crate::ui::{Phase, TouchSample};

#[derive(Clone, Copy)]
pub(crate) struct Finger {
    id: u64,
    pub landed_at: Vec2,
    pub position: Vec2,
}

#[derive(Default)]
pub(crate) struct Fingers {
    /// Oldest first.
    down: Vec<Finger>,
}

impl Fingers {
    pub fn follow(&mut self, touch: TouchSample) {
        let TouchSample { finger: id, phase, position, .. } = touch;
        if phase != Phase::Move {
            self.down.retain(|finger| finger.id != id);
        }
        if let Some(finger) = self.down.iter_mut().find(|finger| finger.id == id) {
            finger.position = position;
        } else if matches!(phase, Phase::Down | Phase::Move) {
            self.down.push(Finger { id, landed_at: position, position });
        }
    }

    /// For when their lifts may never be heard.
    pub fn forget(&mut self) {
        self.down.clear();
    }

    pub fn newest_first(&self) -> impl Iterator<Item = Finger> {
        self.down.iter().rev().copied()
    }
}
