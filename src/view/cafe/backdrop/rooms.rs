//! How each course's room is painted and furnished.

use glam::{Vec2, vec2};

use crate::canvas::{Colour, Sprite};
use crate::game::Course;
use crate::view::cafe::sheets::ROOMS;

#[derive(Clone, Copy)]
pub(super) enum Wallpaper {
    Stripes,
    Tiles,
    Dots,
    Waves,
    Slats,
    Stars,
}

#[derive(Clone, Copy)]
pub(super) enum Wainscot {
    Panels,
    Checks,
    Boards,
}

/// Positions are from the middle of the counter's top edge, with y down.
pub(super) struct Room {
    pub wall: Colour,
    pub wallpaper: (Wallpaper, Colour),
    /// Its pattern, its colour, and the colour of its rail and lines.
    pub wainscot: (Wainscot, Colour, Colour),
    /// The counter's top and its front.
    pub counter: [Colour; 2],
    pub window: (Sprite, Vec2),
    pub ornament: (Sprite, Vec2),
    /// It hangs from the ceiling, in a glow of this colour.
    pub pendant: (Sprite, Vec2, Option<Colour>),
    /// Strung from wall to wall.
    pub garland: Option<Sprite>,
}

const fn hex(rgb: u32) -> Colour {
    Colour::hex(rgb)
}

pub(super) fn room(course: Course) -> &'static Room {
    match course {
        Course::Water => &MORNING,
        Course::Milk => &DAIRY,
        Course::Parfait => &PARLOUR,
        Course::Soda => &SEASIDE,
        Course::Conveyor => &SUNSET,
        Course::Midnight => &NIGHT,
    }
}

static MORNING: Room = Room {
    wall: Colour::CREAM,
    wallpaper: (Wallpaper::Stripes, hex(0xFCEBCF)),
    wainscot: (Wainscot::Panels, hex(0xEBD0A8), hex(0xE0BE8E)),
    counter: [hex(0xC4875A), hex(0x94593A)],
    window: (ROOMS.sprite("window-morning"), vec2(-94.0, -270.0)),
    ornament: (ROOMS.sprite("picture-fish"), vec2(132.0, -392.0)),
    pendant: (ROOMS.sprite("lamp"), vec2(78.0, -540.0), Some(hex(0xFFE28C))),
    garland: None,
};

static DAIRY: Room = Room {
    wall: hex(0xE6F1F9),
    wallpaper: (Wallpaper::Tiles, hex(0xF1F8FC)),
    wainscot: (Wainscot::Checks, hex(0xD3E4F2), hex(0xC0D7EB)),
    counter: [hex(0xDDB584), hex(0x6F93B8)],
    window: (ROOMS.sprite("window-pasture"), vec2(-84.0, -310.0)),
    ornament: (ROOMS.sprite("clock-cat"), vec2(124.0, -470.0)),
    pendant: (ROOMS.sprite("milk-lamp"), vec2(44.0, -552.0), Some(hex(0xFFF3C0))),
    garland: None,
};

static PARLOUR: Room = Room {
    wall: hex(0xFDE7E6),
    wallpaper: (Wallpaper::Dots, hex(0xFFF3F0)),
    wainscot: (Wainscot::Panels, hex(0xF7CFD0), hex(0xF0BBC0)),
    counter: [hex(0xF3DDC0), hex(0xB9636C)],
    window: (ROOMS.sprite("window-blossom"), vec2(-88.0, -310.0)),
    ornament: (ROOMS.sprite("picture-strawberry"), vec2(140.0, -370.0)),
    pendant: (ROOMS.sprite("tulip-lamp"), vec2(72.0, -490.0), Some(hex(0xFFF0C0))),
    garland: Some(ROOMS.sprite("bunting")),
};

static SEASIDE: Room = Room {
    wall: hex(0xE4F5E6),
    wallpaper: (Wallpaper::Waves, hex(0xD3EDDA)),
    wainscot: (Wainscot::Boards, hex(0xC3E5D2), hex(0xAFD9C3)),
    counter: [hex(0xE6C594), hex(0x4A9488)],
    window: (ROOMS.sprite("window-sea"), vec2(-94.0, -270.0)),
    ornament: (ROOMS.sprite("picture-whale"), vec2(92.0, -380.0)),
    pendant: (ROOMS.sprite("hanging-plant"), vec2(134.0, -556.0), None),
    garland: None,
};

static SUNSET: Room = Room {
    wall: hex(0xFCE3C0),
    wallpaper: (Wallpaper::Slats, hex(0xF7D8AE)),
    wainscot: (Wainscot::Boards, hex(0xEBC597), hex(0xDFB482)),
    counter: [hex(0xDDAA6E), hex(0x9C4A3C)],
    window: (ROOMS.sprite("window-fuji"), vec2(-90.0, -340.0)),
    ornament: (ROOMS.sprite("menu-tags"), vec2(116.0, -424.0)),
    pendant: (ROOMS.sprite("lantern"), vec2(66.0, -548.0), Some(hex(0xFFF2C8))),
    garland: None,
};

static NIGHT: Room = Room {
    wall: hex(0x434D7D),
    wallpaper: (Wallpaper::Stars, hex(0x566194)),
    wainscot: (Wainscot::Panels, hex(0x4F507F), hex(0x5E6092)),
    counter: [hex(0x8F6A62), hex(0x4F3A48)],
    window: (ROOMS.sprite("window-night"), vec2(-94.0, -260.0)),
    ornament: (ROOMS.sprite("picture-stars"), vec2(136.0, -366.0)),
    pendant: (ROOMS.sprite("lamp-night"), vec2(78.0, -500.0), Some(hex(0xFFE28C).faded(0.45))),
    garland: Some(ROOMS.sprite("fairy-lights")),
};
