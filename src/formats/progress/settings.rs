//! What the player has chosen.

use serde::Serialize;
use toml::Value;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Settings {
    pub music: bool,
    pub effects: bool,
    pub haptics: bool,
    pub left_handed: bool,
    pub half_speed: bool,
    pub pull_back: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// A tag such as `ja`. `None` follows the system.
    pub language: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: true,
            effects: true,
            haptics: true,
            left_handed: false,
            half_speed: false,
            pull_back: false,
            reduced_motion: None,
            language: None,
        }
    }
}

impl Settings {
    /// These settings, with each one that changed from `before` to `after`.
    pub fn with_changes(self, before: &Self, after: &Self) -> Self {
        fn pick<T: PartialEq>(kept: T, before: T, after: T) -> T {
            if before == after { kept } else { after }
        }
        Self {
            music: pick(self.music, before.music, after.music),
            effects: pick(self.effects, before.effects, after.effects),
            haptics: pick(self.haptics, before.haptics, after.haptics),
            left_handed: pick(self.left_handed, before.left_handed, after.left_handed),
            half_speed: pick(self.half_speed, before.half_speed, after.half_speed),
            pull_back: pick(self.pull_back, before.pull_back, after.pull_back),
            reduced_motion: pick(self.reduced_motion, before.reduced_motion, after.reduced_motion),
            language: pick(self.language, before.language.clone(), after.language.clone()),
        }
    }

    /// Returns whether `key` names a setting.
    pub(super) fn set(&mut self, key: &str, value: Value) -> Result<bool, toml::de::Error> {
        match key {
            "music" => self.music = value.try_into()?,
            "effects" => self.effects = value.try_into()?,
            "haptics" => self.haptics = value.try_into()?,
            "left_handed" => self.left_handed = value.try_into()?,
            "half_speed" => self.half_speed = value.try_into()?,
            "pull_back" => self.pull_back = value.try_into()?,
            "reduced_motion" => self.reduced_motion = Some(value.try_into()?),
            "language" => self.language = Some(value.try_into()?),
            _ => return Ok(false),
        }
        Ok(true)
    }
}
