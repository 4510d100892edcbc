//! Turns a file's bytes into text, however an editor or a shell saved them.

/// The bytes are in none of the encodings that can be told apart with certainty.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct NotText {
    /// The line of the first bad byte, from 1.
    pub line: usize,
}

/// Reads UTF-8 or UTF-16, with or without a byte order mark. Every line end becomes `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(error) => return Err(after(&String::from_utf8_lossy(&bytes[..error.valid_up_to()]))),
        },
    };
    Ok(tidy(&text))
}

/// The same, for a file that is worth reading even where some of its bytes are spoilt.
pub(crate) fn decode_lossy(bytes: &[u8]) -> String {
    decode(bytes).unwrap_or_else(|_| tidy(&String::from_utf8_lossy(bytes)))
}

fn tidy(text: &str) -> String {
    // Old DOS tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, NotText> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| after(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(after(&text)) }
}

fn after(good_text: &str) -> NotText {
    NotText { line: good_text.matches('\n').count() + 1 }
}

/// A file's name, safe to print on a terminal.
pub(crate) fn printable(name: impl std::fmt::Display) -> String {
    shorten(&name.to_string(), 500)
}

/// At most `limit` characters of each line.
pub(crate) fn shorten_lines(text: &str, limit: usize) -> String {
    text.lines().map(|line| shorten(line, limit)).collect::<Vec<_>>().join("\n")
}

/// At most `limit` characters of `text`, safe to print on a terminal.
pub(crate) fn shorten(text: &str, limit: usize) -> String {
    let mut short: String = text.chars().take(limit).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(limit).is_some() {
        short.push_str("...");
    }
    short
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "name = \"ねこ🐈\"\norder = 2\n";

    #[test]
    fn every_usual_encoding_and_line_end_gives_the_same_text() {
        for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
            for mark in ["", "\u{FEFF}"] {
                let saved = format!("{mark}{}", TEXT.replace('\n', line_end));
                let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [saved.as_bytes(), &little, &big] {
                    assert_eq!(decode(bytes).as_deref(), Ok(TEXT), "{bytes:?}");
                }
            }
        }
    }

    #[test]
    fn a_legacy_encoding_is_refused_at_its_line() {
        assert_eq!(decode(b"format = 1\nname = \"caf\xE9\"\n"), Err(NotText { line: 2 }));
        assert_eq!(decode(b"\xFF\xFEa\0\n\0b"), Err(NotText { line: 2 }));
    }

    #[test]
    fn shortening_cuts_between_characters_and_drops_escape_codes() {
        assert_eq!(shorten("ね\u{1B}こパフェ", 3), "ね こ...");
    }
}
