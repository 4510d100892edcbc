//! The progress file: writing it, reading it, and saving what can be saved of a damaged one.

use toml::{Table, Value};

use super::Progress;
use crate::formats::text;

/// Every version opens with `format = N`, so an older game can tell a newer file without understanding the rest.
const FORMAT: i64 = 1;
/// A file cut short can still be valid TOML, so a whole one proves itself by this line.
const LAST_LINE: &str = "# end";

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    /// A later version of the game wrote it.
    Newer,
}

impl Progress {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let text = text::decode_lossy(bytes);
        let format = lone_entries(&text).find(|(key, _)| key == "format").and_then(|(_, value)| value.as_integer());
        if format > Some(FORMAT) {
            return Err(Unreadable::Newer);
        }
        let mut progress = Self::default();
        let is_whole = format == Some(FORMAT)
            && text.lines().any(|line| line.trim() == LAST_LINE)
            && text.parse().is_ok_and(|table| progress.take_table(table));
        if is_whole { Ok(progress) } else { Err(Unreadable::Damaged) }
    }

    /// Adds every whole entry of a damaged file. The settings that it lacks stay as they are.
    pub fn salvage(&mut self, bytes: &[u8]) {
        let text = text::decode_lossy(bytes);
        if let Ok(table) = text.parse() {
            self.take_table(table);
            return;
        }
        // A section's heading may be what was spoilt, so each entry is known by its own shape.
        for (key, value) in lone_entries(&text) {
            if value.is_array() {
                self.take_paws(&key, value).ok();
            } else if self.settings.set(&key, value.clone()) == Ok(false) {
                self.take_score(&key, value).ok();
            }
        }
    }

    pub fn write(&self) -> String {
        let mut settings = Table::try_from(&self.settings).expect("settings are a plain table");
        settings.extend(self.unknown_settings.clone());
        let mut file = self.unknown.clone();
        file.insert("best_streak".into(), self.best_streak.into());
        file.insert("best_laser_score".into(), self.best_laser_score.into());
        file.insert("settings".into(), settings.into());
        file.insert("paws".into(), self.paws.clone().into());
        format!("format = {FORMAT}\n{file}\n{LAST_LINE}\n")
    }

    /// Takes every entry that it can, and returns whether that was all of them.
    fn take_table(&mut self, file: Table) -> bool {
        let mut took_all = true;
        for (key, value) in file {
            match (key.as_str(), value) {
                ("format", _) => {}
                ("settings", Value::Table(settings)) => {
                    settings.into_iter().for_each(|(key, value)| took_all &= self.take_setting(key, value).is_ok());
                }
                ("paws", Value::Table(paws)) => {
                    paws.into_iter().for_each(|(stage, value)| took_all &= self.take_paws(&stage, value).is_ok());
                }
                ("settings" | "paws", _) => took_all = false,
                (_, value) => match self.take_score(&key, value.clone()) {
                    Ok(true) => {}
                    Ok(false) => drop(self.unknown.insert(key, value)),
                    Err(_) => took_all = false,
                },
            }
        }
        took_all
    }

    fn take_setting(&mut self, key: String, value: Value) -> Result<(), toml::de::Error> {
        if !self.settings.set(&key, value.clone())? {
            self.unknown_settings.insert(key, value);
        }
        Ok(())
    }

    fn take_paws(&mut self, stage: &str, value: Value) -> Result<(), toml::de::Error> {
        self.add_paws(stage, value.try_into::<Vec<String>>()?);
        Ok(())
    }

    /// Returns whether `key` names a score.
    fn take_score(&mut self, key: &str, value: Value) -> Result<bool, toml::de::Error> {
        let best = match key {
            "best_streak" => &mut self.best_streak,
            "best_laser_score" => &mut self.best_laser_score,
            _ => return Ok(false),
        };
        *best = value.try_into::<u32>()?.max(*best);
        Ok(true)
    }
}

/// The entries that are whole on one line.
fn lone_entries(text: &str) -> impl Iterator<Item = (String, Value)> {
    text.lines().filter(|line| line.contains('=')).filter_map(|line| line.parse::<Table>().ok()).flatten()
}
