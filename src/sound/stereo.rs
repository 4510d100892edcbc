//! Turns a place in a game into a place between the ears.

use glam::DVec2;

use crate::game::Field;
use crate::game::laser::{Event, Flight};

/// The pan at either edge. A sound in only one ear is tiring on headphones.
const WIDEST: f64 = 0.8;

/// A stage's field, as the screen shows it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stereo {
    pub field: Field,
    /// Whether left and right are swapped, as for a left-handed player.
    pub mirrored: bool,
}

impl Stereo {
    pub(super) fn pan(self, point: DVec2) -> f32 {
        let pan = pan_at(self.share(point).x - 0.5);
        if self.mirrored { -pan } else { pan }
    }

    /// From 0 on the counter to 1 at the top of the field.
    pub(super) fn height(self, point: DVec2) -> f32 {
        self.share(point).y as f32
    }

    fn share(self, point: DVec2) -> DVec2 {
        ((point - self.field.min) / (self.field.max - self.field.min)).clamp(DVec2::ZERO, DVec2::ONE)
    }
}

/// Where an event of Laser Pointer is heard. That game is never mirrored.
pub(crate) fn laser_pan(event: Event, flight: &Flight) -> f32 {
    let source = match event {
        Event::Popped { cube, .. } => Some(cube.floater),
        Event::Crashed { saucer } => Some(saucer.hull),
        Event::Fired | Event::Returned => flight.saucer().map(|saucer| saucer.hull),
        Event::WaveCleared => None,
    };
    source.map_or(0.0, |source| pan_at(source.position.x / flight.arena().size().x))
}

/// `offset` is from the middle, as a share of the whole width.
fn pan_at(offset: f64) -> f32 {
    (2.0 * offset * WIDEST) as f32
}
