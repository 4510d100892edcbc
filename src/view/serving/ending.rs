//! The night of the ending: fireworks, and a stand with a tier for every few parfaits.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::party::{COLOURS, strewn};
use super::{DARK_GOLD, art};
use crate::canvas::easing::{pose, ramp, scatter};
use crate::canvas::{Canvas, Colour, Rect};
use crate::ui::style::icon;
use crate::view::cafe::{Coat, Figure, Mood};

const STARS: usize = 60;
const SPARKS: u8 = 18;
/// The height of a tier over the width of a place on it, at most.
const TALLEST_TIER: f32 = 1.6;
/// The chef's height, in tiers.
const CHEF_HEIGHT: f32 = 1.15;
const PLATE: f32 = 5.0;

pub(crate) fn draw_sky(canvas: &mut Canvas, rect: Rect) {
    canvas.gradient(rect, Colour::NIGHT, Colour::hex(0x4B4384));
    for star in 0..STARS {
        let at = rect.min + rect.size() * strewn(star) * vec2(1.0, 0.7);
        canvas.posed_sprite(icon("sparkle"), pose(at, 0.0, 0.2 + 0.35 * scatter(star)), Colour::CREAM.faded(0.45));
    }
}

pub(crate) struct Firework {
    /// On the page.
    pub at: Vec2,
    /// It picks the colours.
    pub number: usize,
    pub age: f32,
}

impl Firework {
    pub const LASTS: f32 = 1.5;

    /// The `number`th of a display in `sky`.
    pub fn in_display(number: usize, sky: Rect) -> Self {
        Self { at: sky.min + sky.size() * (vec2(0.08, 0.14) + strewn(number) * vec2(0.84, 0.34)), number, age: 0.0 }
    }

    /// With reduced motion it is in full bloom from the start, and only fades.
    pub fn draw(&self, canvas: &mut Canvas, reduced_motion: bool) {
        let flown = if reduced_motion { 0.6 } else { self.age };
        let middle = self.at + Vec2::Y * 12.0 * flown * flown;
        let opacity = ramp(Self::LASTS, 0.5 * Self::LASTS, self.age);
        for (ring, reach) in [84.0, 60.0, 34.0].into_iter().enumerate() {
            let colour = COLOURS[(self.number + ring / 2) % COLOURS.len()].faded(opacity);
            for spark in 0..SPARKS {
                let angle = TAU * (f32::from(spark) + 0.5 * ring as f32) / f32::from(SPARKS);
                let at = middle + Vec2::from_angle(angle) * reach * (1.0 - (-4.5 * flown).exp());
                canvas.posed_sprite(art("sprinkle"), pose(at, angle, 0.3 + reach / 130.0), colour);
            }
        }
    }
}

/// Tiers that each hold one fewer than the tier below.
pub(crate) struct Stand {
    count: usize,
    widest: usize,
    /// The middle of the lowest tier.
    foot: Vec2,
    /// The size of one parfait's place.
    place: Vec2,
}

impl Stand {
    /// The largest for `count` parfaits that fits in `rect`.
    pub fn within(rect: Rect, count: usize) -> Self {
        let widest = (1..count).find(|widest| widest * (widest + 1) / 2 >= count).unwrap_or(count);
        let mut stand = Self { count, widest, foot: Vec2::ZERO, place: Vec2::ZERO };
        let tiers = stand.tiers().count() as f32 + CHEF_HEIGHT;
        let room = (rect.size() - vec2(12.0, PLATE)) / vec2(widest as f32, tiers);
        stand.place = vec2(room.x.min(room.y), room.y.min(TALLEST_TIER * room.x)).floor().max(Vec2::ONE);
        stand.foot = rect.centre() + Vec2::Y * (tiers * stand.place.y - PLATE) / 2.0;
        stand
    }

    /// How many parfaits are on each tier, from the bottom up.
    fn tiers(&self) -> impl Iterator<Item = usize> + use<> {
        (1..=self.widest).rev().scan(self.count, |left, room| {
            let count = room.min(*left);
            *left -= count;
            (count > 0).then_some(count)
        })
    }

    fn middle_of(&self, tier: usize) -> Vec2 {
        self.foot - Vec2::Y * self.place.y * tier as f32
    }

    /// The room for each parfait, from the bottom up.
    pub fn places(&self) -> impl Iterator<Item = Rect> {
        let size = self.place - vec2(1.0, PLATE + 1.0);
        self.tiers().enumerate().flat_map(move |(tier, count)| {
            let first = self.middle_of(tier) - vec2(self.place.x * (count - 1) as f32, size.y) / 2.0;
            (0..count).map(move |place| Rect::around(first + Vec2::X * self.place.x * place as f32, size))
        })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let top = self.tiers().count();
        canvas.stroke([self.foot, self.middle_of(top)], 3.0, DARK_GOLD);
        for (tier, count) in self.tiers().chain([1]).enumerate() {
            let reach = Vec2::X * (self.place.x * count as f32 / 2.0 + 2.0);
            let ends = [-reach, reach].map(|end| self.middle_of(tier) + end + Vec2::Y * (PLATE / 2.0 - 1.0));
            canvas.stroke(ends, PLATE + 2.0, Colour::COCOA);
            canvas.stroke(ends, PLATE - 1.0, Colour::GOLD);
        }
    }

    /// The cat on the very top, `above` its place. It has a crown for every paw, and else a chef's hat.
    pub fn draw_chef(&self, canvas: &mut Canvas, above: f32, is_crowned: bool, time: f32) {
        let radius = 0.36 * self.place.y;
        let centre = self.middle_of(self.tiers().count()) - Vec2::Y * (1.05 * radius + above);
        Figure { melt: 0.0, ..Figure::new(Coat::Calico, Mood::Landed, time) }.draw(canvas, centre, radius);
        canvas.placed(pose(centre - Vec2::Y * 0.8 * radius, 0.1, radius / 28.0), |canvas| {
            canvas.sprite(art(if is_crowned { "crown" } else { "chef-hat" }), Vec2::ZERO);
        });
    }
}
