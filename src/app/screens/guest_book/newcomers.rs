//! Regulars whose wishes are met walk in together, on the card that ends a round or at Home.
//!
//! The screen keeps a place for the news from the start, so that it covers no control and moves none.

use glam::{Vec2, vec2};

use super::Wish;
use crate::app::context::Context;
use crate::canvas::easing::{jiggle, overshoot, pose, smooth};
use crate::canvas::{Canvas, Colour, Rect, TextStyle};
use crate::formats::progress::Standing;
use crate::game::Regular;
use crate::sound::{Cue, Haptic};
use crate::ui::style::{MOCHA, RED, plate};
use crate::ui::{Element, column, picture, row, text};
use crate::view::regulars::{Face, Portrait};

// Times are in seconds.

/// A player who moves on before this has not seen them, so they wait for the next chance.
const PAUSE: f32 = 0.8;
const POP: f32 = 0.3;
const WALK: f32 = 1.1;
/// By this long after they come, all is at rest and Home's plaque has gone.
const STAY: f32 = 4.5;

const BANNER_WIDTH: f32 = 330.0;
/// The room that one cat takes, in a portrait's units.
const CAT: Vec2 = vec2(92.0, 82.0);

/// Invites each regular whose wish is met.
pub(in crate::app) fn invite_regulars(context: &mut Context) {
    for &regular in Regular::ALL {
        if context.saves.progress().guest_book.standing(regular).is_none() && Wish::of(regular, context).is_met() {
            context.saves.update(|progress| progress.guest_book.raise(regular, Standing::Invited));
        }
    }
}

/// Often there are none, and then nothing shows.
#[derive(Default)]
pub(in crate::app::screens) struct Newcomers {
    regulars: Vec<Regular>,
    /// It is negative while they are still at the door.
    since_coming: f32,
}

impl Newcomers {
    /// All who have been invited, and have not come yet.
    pub fn waiting(context: &Context) -> Self {
        let invited = context.saves.progress().guest_book.regulars_who_are(Standing::Invited);
        Self { regulars: invited.collect(), since_coming: -PAUSE }
    }

    /// The same, with any whose wish was met in this very frame.
    pub fn after_round(context: &mut Context) -> Self {
        invite_regulars(context);
        Self::waiting(context)
    }

    pub fn advance(&mut self, seconds: f64, context: &mut Context) {
        let before = self.since_coming;
        self.since_coming += seconds as f32;
        if let Some(&first) = self.regulars.first().filter(|_| (before..self.since_coming).contains(&0.0)) {
            context.saves.update(|progress| {
                self.regulars.iter().for_each(|&regular| progress.guest_book.raise(regular, Standing::New));
            });
            context.out.cues.push(Cue::Greeting(first as u8).centred());
            context.out.haptics.push(Haptic::Tap(0.6));
            context.speak(self.lines(context).join(" "));
        }
    }

    pub fn is_still(&self) -> bool {
        self.regulars.is_empty() || self.since_coming > STAY
    }

    /// For a card: the cats walk into it, and it stays.
    pub fn banner<'a, M>(&'a self, context: &'a Context) -> Option<Element<'a, M>> {
        let count = Some(self.regulars.len()).filter(|&count| count > 0)?;
        let [heading, line] = self.lines(context);
        let label = format!("{heading} {line}");
        let lines =
            [text(heading, TextStyle::sized(16.0).coloured(RED)), text(line, TextStyle::sized(12.5).coloured(MOCHA))];
        let cats = picture(|canvas, rect| self.draw_cats(canvas, rect, context.reduced_motion()));
        let is_crowd = count > 2;
        let cats = cats.height(if is_crowd { 36.0 } else { 52.0 });
        let parts = if is_crowd || context.has_large_text() {
            column(0.0, [cats, column(0.0, lines)])
        } else {
            row(2.0, [cats.width(44.0 + 16.0 * count as f32), column(1.0, lines)])
        };
        let sheet = self.sheet(parts.padded(9.0, 5.0), f32::INFINITY, context).labelled(label);
        Some(column(0.0, [sheet.width(BANNER_WIDTH * context.text_scale())]).padded(10.0, 4.0))
    }

    /// For Home, where the cats walk into the room itself: one line, which fills `rect` for a while.
    pub fn plaque<'a, M>(&self, rect: Rect, context: &Context) -> Option<Element<'a, M>> {
        if self.is_still() || self.since_coming < 0.0 {
            return None;
        }
        let [heading, _] = self.lines(context);
        let style = TextStyle::sized(14.5).coloured(RED).within(rect.size().x - 18.0);
        let line = heading.clone();
        let plaque = picture(move |canvas, rect| canvas.text(&line, rect.centre(), style));
        Some(self.sheet(plaque, STAY, context).labelled(heading).pinned(rect))
    }

    /// A heading, and the line under it.
    fn lines(&self, context: &Context) -> [String; 2] {
        let words = &context.words().regulars;
        match self.regulars[..] {
            [only] => [words.has_come.with(&words.of(only).name), words.of(only).line.clone()],
            _ => [words.have_come.with(self.regulars.len()), words.see_the_book.clone()],
        }
    }

    /// Puts `news` on a gilt sheet, which pops up as they come and has faded by the time `until`.
    fn sheet<'a, M>(&self, news: Element<'a, M>, until: f32, context: &Context) -> Element<'a, M> {
        let age = self.since_coming;
        let size = if context.reduced_motion() { 1.0 } else { 0.7 + 0.3 * overshoot(age / POP) };
        let sheet = news.over(|canvas, rect| {
            plate(canvas, rect, 16.0, Colour::GOLD);
            canvas.rounded_rect(rect.grown(-4.0), 12.0, Colour::PAPER);
        });
        sheet.faded(smooth(age.min(until - age) / POP)).posed(0.0, size)
    }

    fn draw_cats(&self, canvas: &mut Canvas, rect: Rect, reduced_motion: bool) {
        let count = self.regulars.len() as f32;
        // A crowd stands shoulder to shoulder.
        let size = (rect.size().y / CAT.y).min(rect.size().x / (CAT.x * (0.55 * count + 0.45)));
        let pitch = ((rect.size().x / size - CAT.x) / (count - 1.0).max(1.0)).min(0.9 * CAT.x);
        let age = if reduced_motion { f32::INFINITY } else { self.since_coming };
        let to_go = (1.0 - age / WALK).max(0.0) * (rect.size().x / size + CAT.x);
        canvas.placed(pose(vec2(rect.centre().x, rect.max.y - 8.0 * size), 0.0, size), |canvas| {
            for (place, &regular) in self.regulars.iter().enumerate() {
                let shift = Vec2::X * ((place as f32 - (count - 1.0) / 2.0) * pitch - to_go);
                let cat = Portrait { shift, ..Portrait::new(regular) };
                let wobble = jiggle(age - WALK);
                let cat = match wobble {
                    _ if to_go > 0.0 => cat.walking(0.4 * to_go + 7.0 * place as f32),
                    0.0 => cat,
                    _ => Portrait { face: Face::Pleased, squash: 0.14 * wobble, wag: 0.3 * wobble, ..cat },
                };
                cat.draw(canvas);
            }
        });
    }
}
