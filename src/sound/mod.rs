//! Sound and haptics as plain values, chosen from what happens in a round.

mod cue;
mod listener;

pub(crate) use cue::{Cue, Haptic, Mew, Switches};
pub(crate) use listener::Listener;
