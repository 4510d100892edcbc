//! Every string on screen, read from the tables in `assets/text`. A table that lacks one does not parse.

use std::fmt::Display;

use serde::Deserialize;

use crate::game::{Course, Name};

const ENGLISH: &str = include_str!("../../assets/text/en.toml");
const JAPANESE: &str = include_str!("../../assets/text/ja.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Words {
    #[serde(skip)]
    pub japanese: bool,
    pub title: String,
    pub subtitle: String,
    courses: [String; Course::ALL.len()],
    pub free_play: String,
    pub laser_pointer: String,
    pub best: Counted,
    pub new_best: String,
    pub play: Play,
    pub coach: Coach,
    pub laser: Laser,
    pub pause: Pause,
    pub served: Served,
    pub settings: Settings,
    pub trouble: Trouble,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Play {
    pub par: Counted,
    pub streak: String,
    pub score: Counted,
    pub clean: Counted,
    pub bank: Counted,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Coach {
    pub flick: String,
    pub pull: String,
    pub ghost: String,
    pub softer: Advice,
    pub harder: Advice,
    pub left: Advice,
    pub right: Advice,
    pub earlier: Advice,
    pub later: Advice,
}

/// One way to change a throw.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Advice {
    pub a_little: String,
    pub a_lot: String,
    /// Follows the advice on a greater change.
    pub also: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Laser {
    pub touch: String,
    pub keys: String,
    pub wave: String,
    pub wave_number: Counted,
    pub over: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pause {
    pub title: String,
    pub resume: String,
    pub retry: String,
    pub skip: String,
    pub menu: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Served {
    pub title: String,
    pub subtitle: String,
    pub paws: [String; 3],
    pub next: String,
    pub again: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    pub title: String,
    pub music: String,
    pub effects: String,
    pub haptics: String,
    pub reduced_motion: String,
    pub left_handed: String,
    pub half_speed: String,
    pub pull_back: String,
    pub language: String,
    pub this_language: String,
    pub automatic: String,
    pub done: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trouble {
    pub damaged: String,
    pub newer: String,
    pub cannot_save: String,
}

/// A string with `{}` where a number goes.
#[derive(Deserialize)]
pub(crate) struct Counted(String);

impl Counted {
    pub fn with(&self, number: impl Display) -> String {
        self.0.replace("{}", &number.to_string())
    }
}

impl Words {
    pub fn english() -> Self {
        toml::from_str(ENGLISH).expect("the English table is whole")
    }

    pub fn japanese() -> Self {
        Self { japanese: true, ..toml::from_str(JAPANESE).expect("the Japanese table is whole") }
    }

    pub fn course(&self, course: Course) -> &str {
        &self.courses[course as usize]
    }

    pub fn name<'a>(&self, name: &'a Name) -> &'a str {
        if self.japanese { &name.ja } else { &name.en }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Canvas;

    /// Every string of a table, by its dotted key.
    fn strings(key: String, value: &toml::Value) -> Vec<(String, String)> {
        match value {
            toml::Value::Table(table) => table.iter().flat_map(|(k, v)| strings(format!("{key}.{k}"), v)).collect(),
            toml::Value::Array(array) => array.iter().flat_map(|v| strings(key.clone(), v)).collect(),
            text => vec![(key, text.as_str().unwrap().into())],
        }
    }

    fn tables() -> [Vec<(String, String)>; 2] {
        [ENGLISH, JAPANESE].map(|table| strings(String::new(), &toml::from_str(table).unwrap()))
    }

    #[test]
    fn both_languages_have_every_string_with_the_same_blanks() {
        assert_ne!(Words::english().title, Words::japanese().title);
        let shape = |(key, text): (String, String)| (key, text.is_empty(), text.matches("{}").count());
        let [english, japanese] = tables().map(|table| table.into_iter().map(shape).collect::<Vec<_>>());
        assert_eq!(english, japanese);
    }

    #[test]
    fn the_font_has_every_glyph() {
        let canvas = Canvas::new();
        for (key, text) in tables().concat() {
            assert!(text.chars().all(|c| canvas.has_glyph(c)), "{key} needs scripts/subset-font to be run");
        }
    }
}
