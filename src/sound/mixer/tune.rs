//! The café's tune: a slow bossa nova in C for vibraphone, electric piano, bass and brushes.

use super::layer::{Flutter, Layer, Source, Timbre, key_hz, strike};
use super::score::Score;

/// In seconds: 88 beats a minute.
const EIGHTH: f32 = 30.0 / 88.0;
const BAR: f32 = 8.0 * EIGHTH;

/// Each bar's bass note, chord, and melody in eighths. No note leaves the key, so a landing's note always fits.
const BARS: [(&str, &str, &str); 16] = [
    ("C3", "B3 E4 G4", "E5 .  .  G5 B5 .  G5 . "), // Cmaj7
    ("A2", "C4 E4 G4", "A5 .  .  E5 .  .  C5 E5"), // Am7
    ("D3", "C4 F4 A4", "F5 .  .  A5 C6 .  A5 . "), // Dm7
    ("G2", "B3 F4 A4", "B5 .  .  G5 .  .  .  . "), // G9
    ("E2", "B3 D4 G4", "G5 .  .  E5 D5 .  E5 G5"), // Em7
    ("A2", "C4 E4 G4", "E5 .  .  C5 .  .  A4 C5"), // Am7
    ("D3", "C4 F4 A4", "D5 .  F5 .  A5 .  G5 F5"), // Dm7
    ("G2", "B3 D4 F4", "D5 .  .  .  .  .  G5 . "), // G7
    ("F2", "A3 C4 E4", "A5 .  .  C6 A5 .  G5 A5"), // Fmaj7
    ("G2", "B3 D4 F4", "B5 .  .  D6 B5 .  A5 . "), // G7
    ("E2", "B3 D4 G4", "G5 .  .  B5 G5 .  E5 D5"), // Em7
    ("A2", "C4 E4 G4", "E5 .  .  .  .  .  C5 E5"), // Am7
    ("D3", "C4 F4 A4", "F5 .  A5 .  C6 .  A5 F5"), // Dm7
    ("G2", "B3 F4 A4", "G5 .  .  F5 D5 .  B4 D5"), // G9
    ("C3", "A3 E4 G4", "C5 .  .  .  .  .  .  . "), // C6
    ("G2", "C4 D4 F4", ".  .  .  .  .  .  .  . "), // G7sus4
];
/// The bars go round twice. The melody sits out these, so that it does not nag.
const MELODY_RESTS: std::ops::Range<usize> = 16..24;
pub(super) const SECONDS: f32 = 2.0 * BARS.len() as f32 * BAR;

/// The eighths on which the piano plays, in even and odd bars.
const COMPING: [&[u8]; 2] = [&[0, 3, 6], &[2, 5]];
/// The bass's eighth, its semitones above the root, and its gain.
const BASS_LINE: [(u8, u8, f32); 3] = [(0, 0, 0.06), (3, 7, 0.03), (4, 7, 0.048)];

const VIBRAPHONE: &Timbre = &[(1.0, 1.0, 1.0), (4.0, 0.1, 0.2)];
const PIANO: &Timbre = &[(1.0, 1.0, 1.0), (2.0, 0.3, 0.6)];
/// Rich enough in harmonics to be followed on a phone's speaker.
const BASS: &Timbre = &[(1.0, 1.0, 1.0), (2.0, 0.55, 0.7), (3.0, 0.25, 0.5), (4.0, 0.12, 0.35)];

pub(super) fn score() -> Score {
    let mut layers = Vec::new();
    for (number, &(root, chord, melody)) in BARS.iter().chain(&BARS).enumerate() {
        let melody = if MELODY_RESTS.contains(&number) { "" } else { melody };
        let bar = bass(root).chain(piano(chord, COMPING[number % 2])).chain(brushes()).chain(vibraphone(melody));
        layers.extend(bar.map(|layer| layer.after(number as f32 * BAR)));
    }
    Score::repeating(layers, SECONDS)
}

/// Each note's place in the text, and its MIDI key.
fn notes(text: &str) -> impl Iterator<Item = (u8, u8)> {
    (0..).zip(text.split_whitespace()).filter_map(|(place, name)| {
        let &[letter, octave] = name.as_bytes() else { return None };
        let semitone = b"C.D.EF.G.A.B".iter().position(|&key| key == letter)? as u8;
        Some((place, 12 * (octave - b'0' + 1) + semitone))
    })
}

fn on_eighth(eighth: u8, layer: Layer) -> Layer {
    layer.after(f32::from(eighth) * EIGHTH)
}

fn bass(root: &str) -> impl Iterator<Item = Layer> {
    notes(root).flat_map(|(_, root)| {
        BASS_LINE.into_iter().flat_map(move |(eighth, interval, gain)| {
            strike(BASS, key_hz(root + interval), gain, 1.9).map(move |layer| on_eighth(eighth, layer.softened(0.012)))
        })
    })
}

/// A hand rolls each chord a little, from the bottom up.
fn piano(chord: &str, eighths: &[u8]) -> impl Iterator<Item = Layer> {
    notes(chord).flat_map(move |(finger, key)| {
        let modes = strike(PIANO, key_hz(key), 0.022, 2.2);
        let rolled = modes.map(move |layer| layer.softened(0.01).after(0.014 * f32::from(finger)).panned(-0.3));
        rolled.flat_map(|layer| eighths.iter().map(move |&eighth| on_eighth(eighth, layer)))
    })
}

fn brushes() -> impl Iterator<Item = Layer> {
    (0..8).map(|eighth| {
        let gain = if eighth % 4 == 2 { 0.005 } else { 0.0022 };
        on_eighth(eighth, Layer::new(Source::Noise, [5200.0; 3], gain, 0.22).softened(0.018).panned(0.4))
    })
}

fn vibraphone(melody: &str) -> impl Iterator<Item = Layer> {
    notes(melody).flat_map(|(eighth, key)| {
        let gain = if eighth % 2 == 0 { 0.046 } else { 0.038 };
        let motor = Flutter { hz: 4.5, pitch: 0.0, level: 0.25 };
        let modes = strike(VIBRAPHONE, key_hz(key), gain, 2.2);
        modes.map(move |layer| on_eighth(eighth, layer.softened(0.005).fluttering(motor).panned(0.2)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bar_is_whole_and_its_strong_beats_are_in_its_chord() {
        assert_eq!(notes(". A4").collect::<Vec<_>>(), [(1, 69)]);
        for (root, chord, melody) in BARS {
            assert_eq!(melody.split_whitespace().count(), 8, "{melody}");
            assert_eq!(notes(melody).count(), melody.matches(char::is_alphabetic).count(), "{melody}");
            let fifth = notes(root).map(|(place, key)| (place, key + 7));
            let harmony: Vec<_> = notes(root).chain(fifth).chain(notes(chord)).map(|(_, key)| key % 12).collect();
            assert_eq!(harmony.len(), 5, "{chord}");
            for (eighth, key) in notes(melody).filter(|(eighth, _)| eighth % 4 == 0) {
                assert!(harmony.contains(&(key % 12)), "eighth {eighth} of {melody}");
            }
        }
    }
}
