//! Reads typed, range-checked values out of parsed TOML, keeping each one's place in the text.

use std::ops::RangeInclusive;

use glam::{DVec2, dvec2};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::Mistake;
use crate::formats::text::shorten;
use crate::game::limits::{self, Limit};

pub(super) type Read<T> = Result<T, Mistake>;

/// A table whose keys are all known ones.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    entries: &'a DeTable<'a>,
    at: usize,
}

impl<'a> Table<'a> {
    /// The whole file, with its keys not yet checked.
    pub fn document(entries: &'a DeTable<'a>) -> Self {
        Self { entries, at: 0 }
    }

    /// Refuses the first key that is not one of `known`.
    pub fn with_keys(self, known: &[&str]) -> Read<Self> {
        let unknown = self.entries.keys().filter(|key| !known.contains(&key.get_ref().as_ref()));
        unknown.min_by_key(|key| key.span().start).map_or(Ok(self), |key| {
            let message =
                format!("`{}` is not a key here; {}", shorten(key.get_ref(), 30), suggest(key.get_ref(), known));
            Err(Mistake { at: key.span().start, message })
        })
    }

    pub fn get(self, key: &'static str) -> Option<Value<'a>> {
        self.entries.get(key).map(|value| Value { key, value })
    }

    /// `example` is the line to add if the key is missing.
    pub fn require(self, key: &'static str, example: &str) -> Read<Value<'a>> {
        self.get(key).ok_or_else(|| Mistake { at: self.at, message: format!("`{key}` is missing; add {example}") })
    }

    /// Reads a key that may be left out.
    pub fn optional<T>(self, key: &'static str, read: impl FnOnce(Value<'a>) -> Read<T>) -> Read<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub fn number_or(self, key: &'static str, range: Limit, default: f64) -> Read<f64> {
        self.get(key).map_or(Ok(default), |value| value.number(range))
    }

    /// Reads up to `limit` tables written as `[[key]]`.
    pub fn each<T>(self, key: &'static str, limit: usize, read: impl Fn(Value<'a>) -> Read<T>) -> Read<Vec<T>> {
        let Some(value) = self.get(key) else { return Ok(Vec::new()) };
        value.list(0..=limit, &format!("at most {limit} tables, each headed [[{key}]]"), read)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    /// Where it begins in the text, in bytes.
    pub fn offset(self) -> usize {
        self.value.span().start
    }

    pub fn mistake(self, message: impl Into<String>) -> Mistake {
        Mistake { at: self.offset(), message: message.into() }
    }

    pub fn must_be(self, what: &str) -> Mistake {
        self.mistake(limits::must_be(self.key, what))
    }

    /// The keys and values of a table that may have any keys, if it is one.
    pub fn entries(self) -> Option<impl Iterator<Item = (&'a str, Self)>> {
        let entries = self.value.get_ref().as_table()?.iter();
        Some(entries.map(|(key, value)| (key.get_ref().as_ref(), Self { key: key.get_ref(), value })))
    }

    pub fn entry(self, key: &'a str) -> Option<Self> {
        self.value.get_ref().get(key).map(|value| Self { key, value })
    }

    pub fn item(self, place: usize) -> Option<Self> {
        self.value.get_ref().get(place).map(|value| Self { value, ..self })
    }

    pub fn table(self, known: &[&str]) -> Read<Table<'a>> {
        let entries = self.value.get_ref().as_table();
        let entries = entries.ok_or_else(|| self.must_be(&format!("a table, with keys such as `{}`", known[0])))?;
        Table { entries, at: self.offset() }.with_keys(known)
    }

    /// `what` describes a good list, for the message about a bad one.
    pub fn list<T>(self, length: RangeInclusive<usize>, what: &str, read: impl Fn(Self) -> Read<T>) -> Read<Vec<T>> {
        let items = self.value.get_ref().as_array().filter(|items| length.contains(&items.len()));
        items.ok_or_else(|| self.must_be(what))?.iter().map(|value| read(Self { value, ..self })).collect()
    }

    pub fn pair<T: Copy>(self, what: &str, read: impl Fn(Self) -> Read<T>) -> Read<[T; 2]> {
        self.list(2..=2, what, read).map(|pair| [pair[0], pair[1]])
    }

    fn as_number(self) -> Option<f64> {
        match self.value.get_ref() {
            DeValue::Integer(whole) => {
                i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f64)
            }
            DeValue::Float(decimal) => decimal.as_str().parse().ok(),
            _ => None,
        }
    }

    pub fn number(self, range: Limit) -> Read<f64> {
        self.as_number().filter(|number| range.contains(number)).ok_or_else(|| {
            let quotes = if self.value.get_ref().is_str() { ", without quotes" } else { "" };
            self.mistake(limits::needs_number(self.key, &range) + quotes)
        })
    }

    pub fn whole(self, range: RangeInclusive<i32>) -> Read<i32> {
        let whole = self.as_number().filter(|number| number.fract() == 0.0).map(|number| number as i32);
        whole
            .filter(|whole| range.contains(whole))
            .ok_or_else(|| self.mistake(limits::needs_whole_number(self.key, &range)))
    }

    /// `[x, y]`, with each within `limit`.
    pub fn vector(self, limit: Limit) -> Read<DVec2> {
        let what = "written with pairs of numbers, as [x, y]";
        self.pair(what, |part| part.number(limit.clone())).map(|[x, y]| dvec2(x, y))
    }

    pub fn point(self) -> Read<DVec2> {
        self.vector(limits::COORDINATE)
    }

    pub fn flag(self) -> Read<bool> {
        self.value.get_ref().as_bool().ok_or_else(|| self.must_be("true or false, without quotes"))
    }

    pub fn text(self) -> Read<&'a str> {
        self.value.get_ref().as_str().ok_or_else(|| self.must_be("text in quotes"))
    }

    pub fn choice<T: Copy>(self, choices: &[T], name: fn(T) -> &'static str) -> Read<T> {
        let word = self.text()?;
        choices.iter().copied().find(|&choice| name(choice) == word).ok_or_else(|| {
            let names: Vec<&str> = choices.iter().copied().map(name).collect();
            self.mistake(format!("`{}` cannot be `{}`; {}", self.key, shorten(word, 30), suggest(word, &names)))
        })
    }
}

/// Names the word that was probably meant, or else all of them.
fn suggest(typed: &str, known: &[&str]) -> String {
    let typed = shorten(typed, 30).to_lowercase();
    let nearest = known.iter().map(|word| (strsim::osa_distance(&typed, word), word)).min();
    match nearest.filter(|&(edits, word)| edits <= word.len().div_ceil(4)) {
        Some((_, word)) => format!("write `{word}`"),
        None => format!("use one of: {}", known.join(", ")),
    }
}
