//! A player's progress: earned paws, best scores and settings.

mod file;
mod settings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use toml::Table;

use crate::game::Paws;
pub(crate) use file::Unreadable;
pub(crate) use settings::Settings;

/// As the file names them, in its order.
const PAW_NAMES: [&str; 3] = ["served", "par", "cherry"];

/// Whatever a file holds that this version does not know is kept, and written back.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub best_streak: u32,
    pub best_laser_score: u32,
    pub settings: Settings,
    /// By stage id.
    paws: BTreeMap<String, Vec<String>>,
    unknown: Table,
    unknown_settings: Table,
}

impl Progress {
    pub fn paws(&self, stage: &str) -> Paws {
        let has = |name| self.paws.get(stage).is_some_and(|paws| paws.iter().any(|paw| paw == name));
        let [served, on_par, cherry] = PAW_NAMES.map(has);
        Paws { served, on_par, cherry }
    }

    /// Adds to a stage's paws. None is ever taken back.
    pub fn earn(&mut self, stage: &str, paws: Paws) {
        let earned = PAW_NAMES.into_iter().zip([paws.served, paws.on_par, paws.cherry]);
        self.add_paws(stage, earned.filter(|&(_, is_earned)| is_earned).map(|(name, _)| name.to_owned()));
    }

    /// Adds all that `other` has earned, and leaves the settings alone.
    pub fn absorb(&mut self, other: &Self) {
        self.best_streak = self.best_streak.max(other.best_streak);
        self.best_laser_score = self.best_laser_score.max(other.best_laser_score);
        for (stage, paws) in &other.paws {
            self.add_paws(stage, paws.iter().cloned());
        }
        self.unknown.extend(other.unknown.clone());
        self.unknown_settings.extend(other.unknown_settings.clone());
    }

    /// Whether nothing has been earned yet.
    pub fn is_new(&self) -> bool {
        self.paws.is_empty() && self.best_streak == 0 && self.best_laser_score == 0
    }

    fn add_paws(&mut self, stage: &str, names: impl IntoIterator<Item = String>) {
        let rank = |paw: &str| PAW_NAMES.iter().position(|&name| name == paw).unwrap_or(PAW_NAMES.len());
        let paws = self.paws.entry(stage.to_owned()).or_default();
        paws.extend(names);
        paws.sort_by(|a, b| (rank(a), a).cmp(&(rank(b), b)));
        paws.dedup();
    }
}
