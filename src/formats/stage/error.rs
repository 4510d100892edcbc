//! Says where a stage file is wrong, and what to change.

use std::fmt;

use crate::formats::text::{printable, shorten};

/// In characters. It fits a terminal, and two lines on a phone.
const EXCERPT_LENGTH: usize = 72;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StageError {
    pub file: String,
    /// From 1. `None` if the fault is the whole file's.
    pub line: Option<usize>,
    /// The part of the line around the mistake. It may be empty.
    pub excerpt: String,
    /// What is wrong, and what to change.
    pub message: String,
}

impl StageError {
    pub fn in_file(file: &str, message: &str) -> Self {
        Self { file: printable(file), line: None, excerpt: String::new(), message: message.to_owned() }
    }
}

impl fmt::Display for StageError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}:{line}: {}", self.file, self.message)?,
            None => write!(out, "{}: {}", self.file, self.message)?,
        }
        if self.excerpt.is_empty() { Ok(()) } else { write!(out, "\n    {}", self.excerpt) }
    }
}

impl std::error::Error for StageError {}

/// A fault at a byte offset of the text.
#[derive(Debug)]
pub(super) struct Mistake {
    pub at: usize,
    pub message: String,
}

impl Mistake {
    pub fn in_syntax(error: &toml::de::Error, text: &str) -> Self {
        let at = error.span().map_or(0, |span| span.start);
        let (before, after) = line_around(text, at);
        let line = format!("{before}{after}");
        let advice = if line.starts_with("```") {
            "remove the ``` lines that came with the pasted text"
        } else if line.contains('\u{A0}') {
            "this line has a no-break space; type its spaces again"
        } else if line.contains(['“', '”', '‘', '’']) {
            "use straight quotes, as in name = \"My stage\""
        } else if before.chars().last().into_iter().chain(after.chars().take(2)).any(|c| !c.is_ascii()) {
            "outside quotes, use only plain ASCII signs, digits and spaces"
        } else if !line.contains('[') && line.as_bytes().windows(3).any(is_decimal_comma) {
            "write decimals with a point, as in 0.25"
        } else if error.message().contains("duplicate") {
            "keep only one of the two"
        } else {
            "write each line as key = value, with text in quotes and every bracket closed"
        };
        Self { at, message: format!("{}; {advice}", shorten(error.message(), 200)) }
    }

    pub fn locate(self, file: &str, text: &str) -> StageError {
        let at = text.floor_char_boundary(self.at);
        let (before, after) = line_around(text, at);
        let hidden = before.chars().count().saturating_sub(EXCERPT_LENGTH * 2 / 3);
        let shown: String = before.chars().skip(hidden).chain(after.chars().take(EXCERPT_LENGTH + 1)).collect();
        StageError {
            line: Some(text[..at].matches('\n').count() + 1),
            excerpt: format!("{}{}", if hidden > 0 { "..." } else { "" }, shorten(shown.trim(), EXCERPT_LENGTH)),
            ..StageError::in_file(file, &self.message)
        }
    }
}

fn is_decimal_comma(bytes: &[u8]) -> bool {
    matches!(bytes, [b'0'..=b'9', b',', b'0'..=b'9'])
}

/// The line that holds an offset, split at that offset.
fn line_around(text: &str, at: usize) -> (&str, &str) {
    let (before, after) = text.split_at(text.floor_char_boundary(at));
    (before.rsplit('\n').next().unwrap_or_default(), after.split('\n').next().unwrap_or_default())
}
