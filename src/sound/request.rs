//! What the game's thread asks of the mixer's.

use super::cue::PlacedCue;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Request {
    Play(PlacedCue),
    Music(bool),
}
