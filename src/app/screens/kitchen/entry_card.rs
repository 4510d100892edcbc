//! What can be done with one of the Kitchen's stages.

use glam::vec2;

use super::stage_card::StageCard;
use super::start::edit_copy_of;
use super::tile::{short_title, standing};
use crate::app::challenge::Challenge;
use crate::app::context::Context;
use crate::app::place::Place;
use crate::app::screen::{Kind, Screen, Transition};
use crate::app::sharing;
use crate::background::{self, Task};
use crate::canvas::TextStyle;
use crate::formats::library::Entry;
use crate::ui::style::MOCHA;
use crate::ui::{Element, button, grid, heading, primary_button, text};

pub(super) struct EntryCard {
    /// A copy, since the card is still seen as it slides away from one that was deleted.
    entry: Entry,
    /// Finding the figure to beat plays a friend's round through, which is too long for a frame.
    challenge: Option<Task<Challenge>>,
}

impl EntryCard {
    pub fn new(entry: Entry, context: &mut Context) -> Self {
        if let Some(round) = &entry.round {
            context.prepared_code.begin(&entry.stage, round);
        }
        let friends = (!entry.is_own && background::is_running()).then(|| entry.clone());
        Self { entry, challenge: friends.map(|entry| Task::spawn(move || Challenge::of_entry(&entry))) }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Play,
    Edit,
    Copy,
    Send,
    Delete,
    Close,
}

impl Screen for EntryCard {
    type Message = Message;
    const KIND: Kind = Kind::Card;
    const BACK: Message = Message::Close;

    fn elements<'a>(&'a self, context: &'a Context) -> Element<'a, Message> {
        let words = &context.words().kitchen;
        let Entry { stage, is_own, round, .. } = &self.entry;
        let title = heading(&short_title(stage, context), 22.0).labelled(context.words().title_of(stage, None));
        let choices = [
            is_own.then(|| button(&words.edit, Message::Edit)),
            (!is_own || round.is_some()).then(|| button(&words.send, Message::Send)),
            Some(button(&words.copy, Message::Copy)),
            Some(button(&words.delete, Message::Delete)),
        ];
        let below = vec![
            text(standing(&self.entry, context), TextStyle::sized(15.0).coloured(MOCHA)),
            primary_button(&words.play, Message::Play),
            grid(if context.has_large_text() { 1 } else { 2 }, vec2(10.0, 14.0), choices.into_iter().flatten()),
        ];
        StageCard { title, close: Message::Close, stage, above: None, below }.layout(context)
    }

    fn update(&mut self, message: Message, context: &mut Context) -> Option<Transition> {
        let Entry { id, stage, round, .. } = &self.entry;
        Some(match message {
            Message::Play => {
                context.challenge = self.challenge.take().map(Task::wait);
                Transition::Go(if context.challenge.is_some() { Place::Challenge } else { Place::Kept(*id) })
            }
            Message::Edit => Transition::Go(Place::Editor(*id)),
            Message::Copy => edit_copy_of(stage, context)?,
            Message::Send => {
                sharing::share_stage(stage, round.as_ref(), context);
                return None;
            }
            Message::Delete => {
                context.deleted.extend(context.library.remove(*id));
                context.say(context.words().kitchen.deleted.with(context.words().title_of(stage, None)));
                Transition::Close
            }
            Message::Close => Transition::Close,
        })
    }
}
