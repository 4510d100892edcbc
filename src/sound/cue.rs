//! What the game asks to be heard and felt. How each one sounds is the platform's business.

/// One sound effect. Every `strength` and `power` runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    Throw {
        power: f32,
    },
    /// A cat on glass. The rim rings longer and brighter than a side.
    Clink {
        strength: f32,
        rim: bool,
    },
    /// A cat on wood, cloth or another cat.
    Thud {
        strength: f32,
    },
    /// A cat on pudding.
    Boing {
        strength: f32,
    },
    Splash {
        strength: f32,
    },
    /// `voice` runs from 0, a heavy cat's, to 5, a kitten's.
    Mew {
        kind: Mew,
        voice: u8,
    },
    /// A step of the pentatonic scale, counted from 0: one for each landed cat.
    Note(u8),
    Cherry,
    BubblePop,
    Flap,
    /// The counter bell, then a purr.
    Served,
    /// The first, second or third paw on the served card, counted from 0.
    PawStamp(u8),
    /// A button.
    Tap,
    /// Laser Pointer: a dot leaves.
    Zap,
    /// Laser Pointer: a cube bursts.
    Pop,
    /// Laser Pointer: a cube hits the saucer.
    Crash,
}

/// What a cat has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mew {
    /// Short and rising, on leaving the cushion.
    Whee,
    /// A contented trill.
    Happy,
    /// A squeak, on a hard hit.
    Startled,
    /// Long and falling.
    Offended,
}

/// Something felt through the phone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Haptic {
    /// A light tap, with an intensity from 0 to 1.
    Tap(f32),
    Landing,
    Success,
}

/// What the player wants to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Switches {
    pub(crate) music: bool,
    pub(crate) effects: bool,
}
