//! What each event of a flight sounds and feels like.

use crate::game::laser::Event;
use crate::sound::{Cue, Haptic, Mew};

pub(crate) fn cues(event: Event) -> (&'static [Cue], Option<Haptic>) {
    match event {
        Event::Fired => (&[Cue::Zap], None),
        Event::Popped { points: 0, .. } => (&[], None),
        Event::Popped { .. } => (&[Cue::Pop], Some(Haptic::Tap(0.4))),
        Event::Crashed { .. } => (&[Cue::Crash, Cue::Mew { kind: Mew::Offended, voice: 1 }], Some(Haptic::Tap(1.0))),
        Event::Returned => (&[Cue::Mew { kind: Mew::Whee, voice: 1 }], None),
        Event::WaveCleared => (&[Cue::Cherry], Some(Haptic::Success)),
    }
}
