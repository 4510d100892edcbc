//! The display case, the photo of a served order, and the parties that follow. All of it is drawn on a page.

pub(crate) mod case;
pub(crate) mod ending;
pub(crate) mod party;
pub(crate) mod photo;
pub(crate) mod postcard;

use crate::canvas::{Colour, Sprite};
use crate::game::Course;
use crate::view::cafe::SERVING;

const LINE: f32 = 2.6;
const DARK_GOLD: Colour = Colour::hex(0xE0A52E);
/// The top of a shelf or a table.
const PINE: Colour = Colour::hex(0xE2BF8E);

fn art(id: &'static str) -> Sprite {
    SERVING.sprite(id)
}

/// The two tones of the wall behind a course's parfaits, the darker first.
fn wall_colours(course: Course) -> [Colour; 2] {
    let colours = match course {
        Course::Water => [0xFCEBCF, 0xFFF4E0],
        Course::Milk => [0xCFE2F4, 0xDEEBF8],
        Course::Parfait => [0xFBCFD6, 0xFDE0E3],
        Course::Soda => [0xCDEAD6, 0xDFF3E2],
        Course::Conveyor => [0xF7D8AE, 0xFCE5C4],
        Course::Midnight => [0x59639A, 0x656FA6],
        Course::Teatime => [0xE4CDEB, 0xEFDEF3],
        Course::Festival => [0xA8689A, 0xB877A0],
    };
    colours.map(Colour::hex)
}
