//! The served card: the parfait that the player made, and the paws that it earned.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};

use super::Place;
use super::outcome::Outcome;
use crate::app::context::Context;
use crate::app::screen::{Kind, Screen, Transition};
use crate::canvas::easing::{overshoot, pose};
use crate::canvas::{Canvas, Colour, Rect, TextStyle};
use crate::formats::stage::BuiltIn;
use crate::game::{Paws, Round};
use crate::sound::{Cue, Haptic};
use crate::ui::style::{MOCHA, icon, popped};
use crate::ui::{Element, column, heading, icon_button, picture, primary_button, row, text};
use crate::view::cafe::Parfait;
use crate::view::hud;

const SUN_RADIUS: f32 = 140.0;
/// The square that holds the sun and the parfait at full size.
const PICTURE_SIZE: f32 = 300.0;
const RAYS: usize = 12;
/// Seconds after opening at which each paw is stamped.
const STAMPS: [f32; 3] = [0.45, 0.75, 1.05];
const STAMP_SECONDS: f32 = 0.25;
/// The card moves for this many seconds, and then rests to spare the battery.
const MOVES_FOR: f32 = 4.0;
/// Place around the sun, size and colour.
const SPARKLES: [(Vec2, f32, Colour); 5] = [
    (vec2(-114.0, -87.0), 1.3, Colour::WHITE),
    (vec2(118.0, -48.0), 1.1, Colour::CHERRY),
    (vec2(100.0, -114.0), 0.8, Colour::MELON),
    (vec2(-120.0, 58.0), 0.8, Colour::GINGER),
    (vec2(122.0, 73.0), 1.2, Colour::WHITE),
];

pub(super) struct Served {
    parfait: Parfait,
    paws: Paws,
    stage: Option<&'static BuiltIn>,
    age: f32,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Next,
    Retry,
    Menu,
}

impl Served {
    pub fn new(round: &Round, stage: Option<&'static BuiltIn>) -> Self {
        Self { parfait: Parfait::of(round), paws: round.paws(), stage, age: 0.0 }
    }

    fn draw_picture(&self, canvas: &mut Canvas, rect: Rect, reduced_motion: bool) {
        canvas.placed(pose(rect.centre(), 0.0, (rect.size().min_element() / PICTURE_SIZE).min(1.0)), |canvas| {
            self.draw_sun(canvas, reduced_motion);
            let time = if reduced_motion { 0.0 } else { self.age };
            self.parfait.draw(canvas, Rect::around(vec2(0.0, 10.0), vec2(240.0, 284.0)), time);
        });
    }

    fn draw_sun(&self, canvas: &mut Canvas, reduced_motion: bool) {
        let left = if reduced_motion { 0.0 } else { 1.0 - self.age / MOVES_FOR };
        canvas.circle(Vec2::ZERO, SUN_RADIUS, Colour::hex(0xFFE9B8));
        for ray in 0..RAYS {
            let angle = |share: f32| (ray as f32 + share) / RAYS as f32 * TAU - left * left;
            let rim = [0.0, 0.25, 0.5].map(|share| Vec2::from_angle(angle(share)) * SUN_RADIUS);
            canvas.fill(rim.into_iter().chain([Vec2::ZERO]), Colour::hex(0xFFDF9A));
        }
        for (place, size, colour) in SPARKLES {
            let twinkle = 1.0 + 0.5 * left * (self.age * 7.0 + place.x).sin();
            let pose = Affine2::from_scale_angle_translation(Vec2::splat(size * twinkle), 0.0, place);
            canvas.posed_sprite(icon("sparkle"), pose, colour);
        }
    }

    fn paw<'a>(&'a self, place: usize, context: &'a Context) -> Element<'a, Message> {
        let words = &context.words().served;
        let earned = self.paws.each()[place];
        let stamp = picture(move |canvas, rect| self.draw_paw(canvas, place, rect.centre(), context.reduced_motion()));
        let style = TextStyle::sized(14.0).coloured(if earned { Colour::COCOA } else { MOCHA });
        let parts = [stamp.width(60.0).height(52.0), text(&words.paws[place], style)];
        let paw = if context.has_large_text() { row(8.0, parts).width(220.0) } else { column(0.0, parts).width(92.0) };
        paw.anchored(0.5, 0.0).labelled(&words.paws[place]).valued(if earned {
            &words.earned
        } else {
            &words.not_earned
        })
    }

    fn draw_paw(&self, canvas: &mut Canvas, place: usize, at: Vec2, reduced_motion: bool) {
        let earned = self.paws.each()[place];
        let tilt = 0.2 * (place as f32 - 1.0);
        let stamped = (self.age - STAMPS[place]) / STAMP_SECONDS;
        if !earned || stamped < 1.0 {
            hud::paw(canvas, false, at, 2.0, tilt);
        }
        if earned {
            let size = if reduced_motion { 1.0 } else { 2.2 - 1.2 * overshoot(stamped) };
            canvas.faded(stamped * 3.0, |canvas| {
                popped(canvas, at, size, |canvas| hud::paw(canvas, true, at, 2.0, tilt))
            });
        }
    }
}

impl Screen for Served {
    type Message = Message;
    const KIND: Kind = Kind::Card;
    const BACK: Message = Message::Menu;

    fn elements<'a>(&'a self, context: &'a Context) -> Element<'a, Message> {
        let words = context.words();
        let next = match self.stage.map(Place::after) {
            Some(Place::FreePlay) => &words.free_play,
            Some(_) => &words.served.next,
            None => &words.served.again,
        };
        let title = [heading(&words.served.title, 40.0), text(&words.served.subtitle, TextStyle::sized(15.5))];
        let parfait = picture(|canvas, rect| self.draw_picture(canvas, rect, context.reduced_motion()));
        let paws = (0..STAMPS.len()).map(|place| self.paw(place, context));
        let outcome = Outcome {
            title: column(0.0, title),
            picture: parfait.height(PICTURE_SIZE).shrinking_to(150.0),
            result: if context.has_large_text() { column(0.0, paws) } else { row(0.0, paws) },
            icon_buttons: vec![
                icon_button("menu", 50.0, &words.pause.menu, Message::Menu),
                icon_button("retry", 50.0, &words.pause.retry, Message::Retry),
            ],
            primary: primary_button(next, Message::Next),
        };
        outcome.card(context)
    }

    fn update(&mut self, message: Message, _: &mut Context) -> Option<Transition> {
        Some(match (message, self.stage) {
            (Message::Next, Some(stage)) => Transition::Go(Place::after(stage)),
            (Message::Next | Message::Retry, _) => Transition::Retry,
            (Message::Menu, stage) => Transition::Go(Place::Menu(stage)),
        })
    }

    fn advance(&mut self, seconds: f64, context: &mut Context) -> Option<Transition> {
        let before = self.age;
        self.age = (before + seconds as f32).min(MOVES_FOR);
        for (place, (earned, moment)) in (0..).zip(self.paws.each().into_iter().zip(STAMPS)) {
            if earned && (before..self.age).contains(&moment) {
                context.out.cues.push(Cue::PawStamp(place).centred());
                context.out.haptics.push(Haptic::Tap(0.6));
            }
        }
        None
    }

    fn is_still(&self) -> bool {
        self.age >= MOVES_FOR
    }
}
