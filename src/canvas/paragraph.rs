//! Breaks text into lines, where Unicode's rules allow.

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::Canvas;

impl Canvas {
    /// Each line fits in `room`. A word is split only if it is longer than a whole line.
    pub fn wrap<'a>(&mut self, text: &'a str, size: f32, room: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        let mut start = 0;
        let mut last_break = 0;
        for (end, opportunity) in linebreaks(text) {
            while self.text_width(text[start..end].trim_end(), size) > room {
                let line_end =
                    if last_break > start { last_break } else { start + self.split(&text[start..end], size, room) };
                lines.push(text[start..line_end].trim_end());
                start = line_end;
                if start == end {
                    break;
                }
            }
            if opportunity == BreakOpportunity::Mandatory && start < end {
                lines.push(text[start..end].trim_end());
                start = end;
            }
            last_break = end;
        }
        lines
    }

    /// How many bytes of a long word go on this line: at least one character's.
    fn split(&mut self, word: &str, size: f32, room: f32) -> usize {
        self.fitting(word, size, room).len().max(word.ceil_char_boundary(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrap(text: &str, ems: f32) -> Vec<&str> {
        Canvas::new().wrap(text, 10.0, 10.0 * ems + 0.01)
    }

    #[test]
    fn english_breaks_after_spaces_and_hyphens_and_at_line_ends() {
        assert_eq!(wrap("A well-fed cat\nnaps", 4.0), ["A well-", "fed cat", "naps"]);
        assert_eq!(wrap("Purrfait", 0.0).concat(), "Purrfait");
    }

    #[test]
    fn japanese_needs_no_spaces_and_starts_no_line_with_a_stop() {
        assert_eq!(wrap("ねこパフェです。どうぞ", 7.0), ["ねこパフェで", "す。どうぞ"]);
    }
}
