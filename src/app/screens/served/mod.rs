//! The served card: a photo of the parfait that the player made, and the paws and badges that it earned.

mod badges;
mod boast;
mod caption;
mod flourish;
mod moment;
mod record;
mod replay;

use std::cmp::Ordering;
use std::sync::Arc;

use super::guest_book::Newcomers;
use super::menu::Ending;
use super::outcome::{Finale, Occasion, Photo, RIBBONS_AT, round_button};
use super::progress::{go_on, next_order, onward};
use crate::app::context::Context;
use crate::app::screen::{Kind, Route, Screen, Signal, Transition};
use crate::app::sharing;
use crate::canvas::{Canvas, TextStyle};
use crate::formats::stage::{BuiltIn, StageRef};
use crate::game::Round;
use crate::sound::{Cue, Haptic};
use crate::ui::{Element, column, onward_button, text};
use crate::view::cafe::Parfait;
use crate::view::serving::case;
use badges::Badges;
use caption::Caption;
pub(super) use caption::short_title;
use flourish::Flourish;
pub(super) use moment::Moment;
use record::Milestone;
pub(super) use record::{Past, Serving, keep};
pub(super) use replay::Replay;

pub(super) struct Served {
    source: StageRef,
    photo: Photo,
    caption: Caption,
    badges: Badges,
    cheer: Option<Cheer>,
    /// What goes to a friend with the photo.
    boast: String,
    flourish: Option<Flourish>,
    newcomers: Newcomers,
    serving: Serving,
    /// A round that took over an hour is too long to record.
    can_watch: bool,
    /// The throws that a friend needed.
    to_beat: Option<u32>,
}

#[derive(Clone, Debug, strum::Display)]
pub(super) enum Message {
    Watch,
    Share,
    /// The link alone.
    Send,
    Retry,
    Menu,
    Next,
}

impl Served {
    /// The progress must have the round in it already.
    pub fn new(round: &Round, serving: Serving, source: &StageRef, past: Past, context: &mut Context) -> Self {
        let stage = source.built_in();
        let course = round.stage().course;
        let milestone = stage.and_then(|stage| Milestone::reached(stage, past, context.saves.progress()));
        let cheer = Cheer::of(&serving, past, context);
        let occasion = match milestone {
            None if cheer.is_some() => Occasion::Cheerful,
            None => Occasion::Everyday,
            Some(Milestone { is_perfect: false, .. }) => Occasion::Festive,
            Some(Milestone { is_perfect: true, .. }) => Occasion::Golden,
        };
        let caption = Caption::new(&serving, source, past, context);
        let badges = Badges::of(round, context);
        let postcard = caption.postcard(badges.tricks(), round.has_gold_spoon(), context);
        context.prepared_code.begin(&serving.stage, &serving.recording);
        Self {
            source: source.clone(),
            photo: Photo::take(Parfait::of(round), course, occasion, postcard, context),
            caption,
            badges,
            cheer,
            boast: boast::of(round, &serving, source, context.words()),
            flourish: milestone.map(|milestone| Flourish::new(milestone, course, context)),
            // A finished course has the card to itself, since a small phone has no room for both.
            newcomers: if milestone.is_some() { Newcomers::default() } else { Newcomers::after_round(context) },
            can_watch: serving.recording.clone().play().is_ok(),
            serving,
            to_beat: None,
        }
    }

    pub fn against(self, to_beat: Option<u32>) -> Self {
        Self { to_beat, ..self }
    }

    /// A plaque that says how the round compares with a friend's.
    fn verdict<'a>(&self, context: &Context) -> Option<Element<'a, Message>> {
        let words = &context.words().arrival;
        let order = self.serving.throws.cmp(&self.to_beat?);
        let phrase = match order {
            Ordering::Less => &words.beaten,
            Ordering::Equal => &words.matched,
            Ordering::Greater => &words.unbeaten,
        };
        let plaque = text(phrase.with(self.to_beat?), TextStyle::sized(15.0)).padded(24.0, 4.0);
        let plaque = plaque.over(move |canvas, rect| case::draw_plaque(canvas, rect, order.is_le()));
        Some(column(0.0, [plaque]).padded(12.0, 4.0).width(310.0 * context.text_scale()))
    }

    fn share(&mut self, context: &mut Context) {
        sharing::share_round(
            &self.serving.stage,
            &self.serving.recording,
            self.boast.clone(),
            self.photo.png(),
            context,
        );
    }

    fn leads_to_ending(&self) -> bool {
        self.flourish.as_ref().is_some_and(|flourish| flourish.milestone.is_last)
    }

    fn primary_button<'a>(&self, context: &Context) -> Element<'a, Message> {
        let words = context.words();
        match self.source {
            StageRef::File(_) => onward_button(&words.served.again, Message::Next),
            StageRef::Kept(_) if context.own_entry(&self.source).is_some() => {
                onward_button(&words.kitchen.send, Message::Send)
            }
            StageRef::Kept(_) => onward_button(&words.pause.kitchen, Message::Next),
            StageRef::Daily(_) => onward_button(&words.today.stamp_card, Message::Next),
            StageRef::BuiltIn(_) if self.leads_to_ending() => onward_button(&words.menu.ending.name, Message::Next),
            StageRef::BuiltIn(stage) => onward(order_after(stage, context), Message::Next, context),
        }
    }
}

/// What a new best gets, or else a round that beats par.
struct Cheer {
    words: String,
    cue: Cue,
}

impl Cheer {
    fn of(serving: &Serving, past: Past, context: &Context) -> Option<Self> {
        let words = &context.words().served;
        if past.is_beaten_by(serving) {
            return Some(Self { words: words.new_best.clone(), cue: Cue::Fanfare { grand: false } });
        }
        let spare = serving.stage.par.saturating_sub(serving.throws as usize);
        (spare > 0).then(|| Self { words: words.under_par.with(spare), cue: Cue::Cherry })
    }
}

/// Where a player who skips the photo goes. `None` if the photo must be seen: it is the first, or ends a course.
///
/// The progress must have the round in it already.
pub(super) fn past_the_photo(source: &StageRef, past: Past, context: &Context) -> Option<&'static BuiltIn> {
    let stage = source.built_in().filter(|stage| stage.number() > 1)?;
    order_after(stage, context).filter(|_| Milestone::reached(stage, past, context.saves.progress()).is_none())
}

/// After the last on the menu comes whatever is left to do.
fn order_after(stage: &BuiltIn, context: &Context) -> Option<&'static BuiltIn> {
    stage.next().or_else(|| next_order(context.saves.progress()))
}

impl Screen for Served {
    type Message = Message;
    const KIND: Kind = Kind::Card;
    const BACK: Message = Message::Menu;
    const FILLS_SCREEN: bool = true;

    fn elements<'a>(&'a self, context: &'a Context) -> Element<'a, Message> {
        let words = context.words();
        let age = self.photo.age(context);
        let caption = [self.caption.element(age, context)].into_iter().chain(self.badges.element(age, context));
        let watch = self.can_watch.then(|| round_button("watch", &words.served.watch, Message::Watch, context));
        let share = round_button("share", &words.sharing.share, Message::Share, context);
        // Some apps keep only the photo of a share. For the player's own stage, the primary button sends the link.
        let link = context.own_entry(&self.source).is_none();
        let link = link.then(|| round_button("link", &words.sharing.link, Message::Send, context));
        let retry = round_button("retry", &words.served.retry, Message::Retry, context);
        let menu = match self.source {
            _ if context.own_entry(&self.source).is_some() => Some(("edit", &words.pause.edit)),
            // The way out of a day, or of a friend's stage, is its primary button.
            StageRef::Daily(_) | StageRef::Kept(_) => None,
            StageRef::BuiltIn(_) | StageRef::File(_) => Some(("menu", &words.pause.menu)),
        };
        let menu = menu.map(|(icon, label)| round_button(icon, label, Message::Menu, context));
        let flourish = self.flourish.as_ref().map(|flourish| flourish.element(age, context));
        let news = [self.newcomers.banner(context), self.verdict(context), flourish];
        let finale = Finale {
            title: &words.served.title,
            banner: Some(column(0.0, news.into_iter().flatten())),
            centrepiece: self.photo.print(
                column(0.0, caption),
                self.cheer.as_ref().map(|cheer| cheer.words.as_str()),
                context,
            ),
            buttons: [watch, Some(share), link, menu, Some(retry)].into_iter().flatten().collect(),
            primary: self.primary_button(context),
        };
        self.photo.elements(finale, context)
    }

    fn update(&mut self, message: Message, context: &mut Context) -> Option<Transition> {
        Some(match (message, &self.source) {
            (Message::Watch, _) => {
                Transition::open(Replay::of(Arc::clone(&self.serving.stage), &self.serving.recording, context)?)
            }
            (Message::Share, _) => {
                self.share(context);
                return None;
            }
            (Message::Send, _) => {
                sharing::share_stage(&self.serving.stage, Some(&self.serving.recording), context);
                return None;
            }
            (Message::Retry, _) | (Message::Next, StageRef::File(_)) => Transition::Retry,
            (Message::Menu, _) | (Message::Next, StageRef::Daily(_) | StageRef::Kept(_)) => {
                Transition::Go(Route::out_of(&self.source, context))
            }
            (Message::Next, _) if self.leads_to_ending() => Transition::open(Ending::new(context)),
            (Message::Next, StageRef::BuiltIn(stage)) => go_on(order_after(stage, context)),
        })
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Option<Transition> {
        self.photo.handle(signal, context);
        if let (Some(point), Some(flourish)) = (signal.touch_down(), &mut self.flourish) {
            flourish.press(point);
        }
        None
    }

    fn advance(&mut self, seconds: f64, context: &mut Context) -> Option<Transition> {
        let span = self.photo.advance(seconds);
        self.caption.stamp(&span, context);
        self.badges.pop(&span, context);
        self.newcomers.advance(seconds, context);
        if let Some(flourish) = &mut self.flourish {
            flourish.advance(seconds, &span, context);
        } else if let Some(cheer) = self.cheer.as_ref().filter(|_| span.contains(&RIBBONS_AT[0])) {
            context.out.cues.push(cheer.cue.centred());
            context.out.haptics.push(Haptic::Success);
        }
        None
    }

    fn draw_scenery(&mut self, canvas: &mut Canvas, context: &Context) {
        self.photo.draw_scenery(canvas, context);
    }

    fn is_still(&self) -> bool {
        self.photo.is_still() && self.newcomers.is_still() && self.flourish.as_ref().is_none_or(Flourish::is_still)
    }
}
