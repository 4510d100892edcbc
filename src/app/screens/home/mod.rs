//! Home: the toy, and the ways into the rest of the game.

mod buttons;
mod grips;
mod perches;
mod places;
mod residents;
mod rota;
mod welcome;

use glam::{DVec2, Vec2, dvec2};

use super::guest_book::Newcomers;
use super::progress::{go_on, next_order};
use super::settings::SettingsCard;
use crate::app::context::Context;
use crate::app::input::Tilt;
use crate::app::play::Play;
use crate::app::screen::{Kind, Route, Screen, Signal, Transition};
use crate::canvas::easing::{Spring, pose, ramp};
use crate::canvas::{Canvas, Rect};
use crate::formats::progress::{HOME, Standing};
use crate::formats::stage::BuiltIn;
use crate::game::home::Toy;
use crate::game::{Event, Field, Guest, Regular, Stage};
use crate::sound::Cue;
use crate::ui::{Element, Phase, Role, blank, icon_button, layers, play_area, reader_text, unseen_button};
use crate::view::home;
use grips::Grips;
use perches::Seat;
use places::Places;
use residents::Residents;
use welcome::Welcome;

/// Seconds of play with nothing touched, after which the last cat is asleep and nothing moves.
const RESTS_AFTER: f64 = 10.0;
/// The regulars begin to nod off after this long, and are asleep just before that.
const DROWSY_AFTER: f64 = 7.5;
/// The pile is saved once it has been at rest for this long.
const SAVES_AFTER: f64 = 0.3;
/// The room's ornaments keep away from the regulars, and from the logo and the buttons, which may be above, beside or below the toy.
const TAKEN: [Field; 4] = [
    Field { min: dvec2(-2.4, 0.0), max: dvec2(2.0, 9.0) },
    Field { min: dvec2(-50.0, 0.0), max: dvec2(-2.4, 9.0) },
    Field { min: dvec2(2.2, 0.0), max: dvec2(50.0, 9.0) },
    Field::UNDER_COUNTER,
];

pub(super) struct Home {
    pub(super) play: Play<Toy>,
    grips: Grips,
    residents: Residents,
    newcomers: Newcomers,
    welcome: Option<Welcome>,
    next: Option<(&'static BuiltIn, Stage)>,
    logo_swing: Spring<f32>,
    /// Seconds since a finger or a cat last moved.
    quiet_for: f64,
}

#[derive(Clone, Debug, strum::Display)]
pub(super) enum Message {
    Next,
    Menu,
    Today,
    BigParfait,
    Kitchen,
    Settings,
    GuestBook,
    #[strum(to_string = "Poke({0})")]
    Poke(Regular),
    Throw,
    Pet,
    Pour,
}

impl Home {
    pub fn new(context: &mut Context) -> Self {
        let progress = context.saves.progress();
        let next = next_order(progress).map(|built_in| (built_in, built_in.stage()));
        let mut play = Play::of(Toy::new(progress.picture(HOME)), places::camera, context);
        play.keep_clear(&TAKEN);
        play.fix_window(perches::WINDOW);
        play.view_mut().rouse();
        let residents = Residents::new(&play, context);
        let welcome = Welcome::new(play.game(), context);
        Self {
            play,
            grips: Grips::default(),
            residents,
            newcomers: Newcomers::default(),
            welcome,
            next,
            logo_swing: Spring::default(),
            quiet_for: 0.0,
        }
    }

    fn save(&self, context: &mut Context) {
        let pile = self.play.game().pile();
        context.saves.update(|progress| progress.set_picture(HOME, pile));
    }

    fn let_go(&mut self, context: &mut Context) {
        self.grips.let_go(self.play.game_mut());
        self.residents.let_go();
        self.play.let_go();
        self.play.game_mut().feel(0.0, DVec2::ZERO);
        self.save(context);
    }

    fn feel(&mut self, Tilt { gravity, shake }: Tilt, context: &Context) {
        let to_field = dvec2(context.handedness(), -1.0);
        if !context.reduced_motion() {
            self.play.game_mut().feel(f64::from(gravity.x) * to_field.x, shake.as_dvec2() * to_field);
        }
    }

    fn cats_in_words(&self, context: &Context) -> String {
        context.words().home.cats.with(self.play.game().simulation().cats_at_home().count())
    }

    /// Keys and screen readers have a button for each thing that a finger does.
    fn toy_controls<'a>(&self, places: &Places, context: &'a Context) -> Vec<Element<'a, Message>> {
        let (words, regulars) = (&context.words().home, &context.words().regulars);
        let throw = self.residents.chosen().map(|regular| regulars.throw.with(&regulars.of(regular).name));
        let poke = |(regular, seat): (Regular, Seat)| {
            let (about, place) = (regulars.of(regular), seat.bounds().corners().map(|at| context.page().locate(at)));
            unseen_button(&about.name, Message::Poke(regular)).valued(&about.habit).pinned(Rect::enclosing(place))
        };
        let toy = [
            reader_text(self.cats_in_words(context)).pinned(places.mouth),
            unseen_button(throw.as_ref().unwrap_or(&words.throw), Message::Throw).pinned(places.cushion),
            unseen_button(&words.pet, Message::Pet).pinned(places.pile),
            unseen_button(&words.pour, Message::Pour).pinned(places.stem),
        ];
        toy.into_iter().chain(self.residents.seated(places, &self.play, context).into_iter().map(poke)).collect()
    }

    fn advance_regulars(&mut self, seconds: f32, context: &mut Context) {
        if self.play.has_petted_a_cat() && context.saves.progress().guest_book.standing(Regular::Mocha).is_none() {
            context.saves.update(|progress| progress.guest_book.raise(Regular::Mocha, Standing::Invited));
        }
        let wakefulness = ramp(RESTS_AFTER as f32 - 0.5, DROWSY_AFTER as f32, self.quiet_for as f32);
        self.residents.advance(seconds, wakefulness, &self.play, context);
        self.residents.follow_press(seconds, &mut self.grips, &mut self.play, context);
        let in_sight = self.residents.in_room().map(|regular| Guest { regular, is_dressed: true });
        self.play.view_mut().guests_in_sight = in_sight.collect();
    }

    /// A tip would hide a trick's stamp, or a newcomer on her way along the counter.
    fn is_counter_clear(&self) -> bool {
        !self.play.shows_stamp() && self.newcomers.is_still()
    }

    fn pet_top_cat(&mut self, context: &mut Context) {
        let simulation = self.play.game().simulation();
        let top = simulation.cats_at_home().map(|cat| cat.position).max_by(|a, b| a.y.total_cmp(&b.y));
        let at = self.play.camera(context).to_screen(top.unwrap_or(simulation.stage().launcher));
        self.play.tap(at, context);
    }
}

impl Screen for Home {
    type Message = Message;
    const KIND: Kind = Kind::Home;
    const BACK: Message = Message::Settings;

    fn elements<'a>(&'a self, context: &'a Context) -> Element<'a, Message> {
        let words = context.words();
        let places = Places::of(context);
        // The logo itself is scenery, so that cats fly in front of it.
        let title = blank().labelled(&words.title).role(Role::Heading).pinned(places.logo);
        let beckoning = self.welcome.as_ref().and_then(Welcome::beckoning).filter(|_| !self.is_still());
        let buttons = buttons::all(self.next.as_ref(), beckoning, context).pinned(places.buttons);
        let settings = icon_button("settings", 44.0, &words.settings.title, Message::Settings).pinned(places.settings);
        let toy = play_area(&words.home.table).pinned(places.toy);
        let tip = self.welcome.as_ref().filter(|_| self.is_counter_clear());
        let tip = tip.and_then(|welcome| welcome.tip(places.tip, context));
        let has_tag = self.welcome.is_none() && !self.play.shows_stamp();
        let book_place = if has_tag { places.guest_book } else { places.bare_guest_book };
        let book = buttons::guest_book(has_tag, context).pinned(book_place);
        layers(
            [title, buttons, book, settings]
                .into_iter()
                .chain(tip)
                .chain(self.toy_controls(&places, context))
                .chain([toy])
                .chain(self.newcomers.plaque(places.plaque, context)),
        )
    }

    fn update(&mut self, message: Message, context: &mut Context) -> Option<Transition> {
        self.quiet_for = 0.0;
        let transition = match message {
            Message::Next => go_on(self.next.as_ref().map(|&(next, _)| next)),
            Message::Menu => Transition::Go(Route::Menu(None)),
            Message::Today => Transition::Go(Route::Today(None)),
            Message::BigParfait => Transition::Go(Route::BigParfait),
            Message::Kitchen => Transition::Go(Route::Kitchen),
            Message::Settings => Transition::open(SettingsCard),
            Message::GuestBook => Transition::Go(Route::GuestBook),
            Message::Poke(regular) => {
                self.residents.poke(regular, context);
                return None;
            }
            Message::Throw => {
                if let Some(regular) = self.residents.chosen() {
                    self.play.game_mut().seat_guest(regular);
                }
                self.play.throw(self.play.game().easy_lob(), context);
                return None;
            }
            Message::Pet => {
                self.pet_top_cat(context);
                return None;
            }
            Message::Pour => {
                self.grips.pour(self.play.game_mut());
                return None;
            }
        };
        self.let_go(context);
        Some(transition)
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Option<Transition> {
        match signal {
            Signal::Touch(touch) => {
                self.quiet_for = 0.0;
                if touch.phase == Phase::Down
                    && let logo = context.page().to_screen(Places::of(context).logo)
                    && logo.contains(touch.position)
                {
                    self.logo_swing.speed += 0.7_f32.copysign(touch.position.x - logo.centre().x);
                    context.out.cues.push(Cue::Creak.centred());
                }
                if self.residents.touch(touch, &mut self.play, context) {
                    return None;
                }
                if self.grips.touch(touch, &mut self.play, context) {
                    self.play.pet(touch, context);
                } else {
                    self.play.handle(signal, context);
                }
            }
            Signal::Tilt(tilt) => self.feel(tilt, context),
            Signal::Suspended => self.let_go(context),
            _ => {}
        }
        None
    }

    fn advance(&mut self, seconds: f64, context: &mut Context) -> Option<Transition> {
        if self.newcomers.is_still() {
            self.newcomers = Newcomers::waiting(context);
        }
        self.newcomers.advance(seconds, context);

        let before = self.quiet_for;
        let is_busy = self.residents.admit(&self.play, context)
            || !self.play.game().is_at_rest()
            || self.play.is_mid_throw()
            || context.fingers.newest_first().count() > 0;
        self.quiet_for = if is_busy { 0.0 } else { before + seconds * context.speed() };
        if (before..self.quiet_for).contains(&SAVES_AFTER) {
            self.save(context);
        }
        if self.is_still() {
            return None;
        }

        self.grips.advance(seconds, &mut self.play, context);
        self.advance_regulars(seconds as f32, context);
        self.play.advance(seconds, context);
        if let Some(welcome) = &mut self.welcome {
            welcome.advance(seconds as f32, &self.play, context);
        }
        let sway = self.play.game().sway().x as f32;
        self.play.view_mut().sway(sway);
        self.logo_swing.advance(seconds as f32, 1.4, 2.2);
        if self.play.events().iter().any(|event| matches!(event, Event::Landed { .. } | Event::Spilled { .. })) {
            context.speak(self.cats_in_words(context));
        }
        None
    }

    fn draw_scenery(&mut self, canvas: &mut Canvas, context: &Context) {
        let places = Places::of(context);
        let swing = if context.reduced_motion() { 0.0 } else { self.logo_swing.value };
        self.play.draw_room(canvas, context);
        let camera = self.play.camera(context);
        home::draw_pole(canvas, camera.to_screen(DVec2::X * Toy::BACKSTOP), 0.1 * camera.points_per_metre());
        home::draw_logo(canvas, context.page().to_screen(places.logo), swing);
        self.residents.draw(canvas, false, &places, &self.play, context);
        let book = Seat::in_field(places::GUEST_BOOK, camera);
        canvas.placed(pose(book.point, 0.0, 1.1 * book.size), |canvas| canvas.sprite(home::GUEST_BOOK, Vec2::ZERO));
        self.play.draw_game(canvas, context, 0.0);
        self.residents.draw(canvas, true, &places, &self.play, context);
        self.play.draw_stamp(canvas, places.bare_guest_book, context);
        home::draw_awning(canvas, context.viewport.size.x, places.hem);
        self.residents.draw_names(canvas, &places, &self.play, context);
        if let Some(demonstration) = self.welcome.as_ref().and_then(Welcome::demonstration).filter(|_| !self.is_still())
        {
            demonstration.draw(canvas, &self.play, context);
        }
    }

    fn is_still(&self) -> bool {
        self.quiet_for > RESTS_AFTER && self.play.is_room_still() && self.newcomers.is_still()
    }
}
