//! What every screen shares: the progress, the words, the screen's shape, and what goes out with the frame.

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::fingers::Fingers;
use super::saves::Saves;
use super::{Store, System};
use crate::formats::progress::{Language, Settings};
use crate::game::{Field, Throw};
use crate::view::sound::{Cue, Haptic};
use crate::view::ui::Page;
use crate::view::words::Words;
use crate::view::{Camera, Viewport};

pub(crate) struct House {
    pub saves: Saves,
    pub system: System,
    pub viewport: Viewport,
    pub fingers: Fingers,
    /// Whether the true circles, segments and normals are drawn.
    pub debug: bool,
    pub out: Outbox,
    english: Words,
    japanese: Words,
    seeds: Pcg32,
}

/// What has happened since the last frame.
#[derive(Default)]
pub(crate) struct Outbox {
    pub cues: Vec<Cue>,
    pub haptics: Vec<Haptic>,
    pub throws: Vec<Throw>,
}

impl House {
    pub fn new(system: System, store: Box<dyn Store>, seed: u64) -> Self {
        Self {
            saves: Saves::open(store),
            system,
            viewport: Viewport::IPHONE,
            fingers: Fingers::default(),
            debug: false,
            out: Outbox::default(),
            english: Words::english(),
            japanese: Words::japanese(),
            seeds: Pcg32::seed_from_u64(seed),
        }
    }

    pub fn settings(&self) -> Settings {
        self.saves.progress().settings
    }

    pub fn words(&self) -> &Words {
        let system_is_japanese = self.system.language.split(['-', '_']).next() == Some("ja");
        let japanese = self.settings().language.map_or(system_is_japanese, |chosen| chosen == Language::Japanese);
        if japanese { &self.japanese } else { &self.english }
    }

    pub fn reduced_motion(&self) -> bool {
        self.settings().reduced_motion.unwrap_or(self.system.reduced_motion)
    }

    /// Seconds of play to a real second.
    pub fn speed(&self) -> f64 {
        if self.settings().half_speed { 0.5 } else { 1.0 }
    }

    pub fn page(&self) -> Page {
        Page::new(self.viewport)
    }

    pub fn camera(&self, field: Field) -> Camera {
        Camera::fit(field.min, field.max, self.viewport, self.settings().left_handed)
    }

    pub fn next_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }
}
