//! What a melting cat is cut by.

use glam::Vec2;

/// Something solid, as it is drawn: its outline's middle is `half_width` from the segment.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wall {
    pub ends: [Vec2; 2],
    pub half_width: f32,
}
