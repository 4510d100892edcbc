//! The guest book: the regulars who have come, the wishes of the others, and the count of each trick.

mod entries;
mod newcomers;
mod tricks;
mod wishes;

use crate::app::context::Context;
use crate::app::screen::{Kind, Route, Screen, Transition};
use crate::canvas::{Canvas, Colour, TextStyle};
use crate::formats::progress::Standing;
use crate::game::{Regular, Trick};
use crate::sound::Cue;
use crate::ui::{Backdrop, Element, Role, column, icon_button, row, scroll, text};
use crate::view::regulars::{ANSWER_SECONDS, book};
pub(super) use newcomers::Newcomers;
pub(in crate::app) use newcomers::invite_regulars;
use wishes::Wish;

const WIDTH: f32 = 400.0;
const SIDEWAYS_WIDTH: f32 = 720.0;
const MARGIN: f32 = 10.0;

pub(super) struct GuestBookScreen {
    /// Those who have come since the book was last opened.
    newcomers: Vec<Regular>,
    /// The regular who was last tapped, and the seconds since.
    greeting: Option<(Regular, f32)>,
    chosen_trick: Option<Trick>,
}

#[derive(Clone, Debug, strum::Display)]
pub(super) enum Message {
    Home,
    #[strum(to_string = "Greet({0})")]
    Greet(Regular),
    #[strum(to_string = "Wish({0})")]
    Wish(Regular),
    #[strum(to_string = "Trick({0:?})")]
    Trick(Trick),
}

impl GuestBookScreen {
    pub fn new(context: &mut Context) -> Self {
        let book = &context.saves.progress().guest_book;
        let newcomers = Vec::from_iter(book.regulars_who_are(Standing::New));
        context.saves.update(|progress| {
            newcomers.iter().for_each(|&regular| progress.guest_book.raise(regular, Standing::Known));
        });
        Self { newcomers, greeting: None, chosen_trick: None }
    }
}

fn top<'a>(context: &Context) -> Element<'a, Message> {
    let words = context.words();
    let (count, total) = (context.saves.progress().guest_book.residents().count(), Regular::ALL.len());
    let pill = text(format!("{count}/{total}"), TextStyle::sized(14.0)).padded(4.0, 4.0).height(32.0);
    let pill = pill.width(16.0 + 44.0 * context.text_scale()).on(Backdrop::Pill);
    let parts = [
        icon_button("home", 44.0, &words.menu.home, Message::Home),
        text(&words.regulars.book, TextStyle::sized(24.0).coloured(Colour::PAPER)).role(Role::Heading),
        pill.labelled(words.regulars.count.out_of(count, total)),
    ];
    row(6.0, parts).padded(MARGIN + 2.0, 6.0)
}

/// The tune and the words with which a regular answers a tap, wherever it is.
pub(in crate::app) fn greet(regular: Regular, context: &mut Context) {
    context.out.cues.push(Cue::Greeting(regular as u8).centred());
    context.speak(&context.words().regulars.of(regular).line);
}

impl Screen for GuestBookScreen {
    type Message = Message;
    const KIND: Kind = Kind::Menu;
    const BACK: Message = Message::Home;

    fn elements<'a>(&'a self, context: &'a Context) -> Element<'a, Message> {
        let page = context.page();
        let width = page.size.x.min(if page.is_sideways() { SIDEWAYS_WIDTH } else { WIDTH } * context.text_scale());
        let inner = width - 2.0 * MARGIN;
        let pages = [self.entries(inner, context), tricks::panel(self.chosen_trick, inner, context)];
        column(0.0, [top(context), scroll(column(13.0, pages).padded(MARGIN, 4.0))]).width(width)
    }

    fn update(&mut self, message: Message, context: &mut Context) -> Option<Transition> {
        match message {
            Message::Home => return Some(Transition::Go(Route::Home)),
            Message::Wish(regular) => return Some(Transition::Go(wishes::route_to_wish(regular, context))),
            Message::Greet(regular) => {
                self.greeting = Some((regular, 0.0));
                context.bookmarks.called_home = Some(regular);
                greet(regular, context);
            }
            Message::Trick(trick) => {
                self.chosen_trick = Some(trick);
                context.speak(context.words().tricks.deed(trick));
            }
        }
        None
    }

    fn advance(&mut self, seconds: f64, _: &mut Context) -> Option<Transition> {
        self.greeting = self.greeting.map(|(regular, age)| (regular, age + seconds as f32));
        self.greeting.take_if(|(_, age)| *age > ANSWER_SECONDS);
        None
    }

    fn draw_scenery(&mut self, canvas: &mut Canvas, _: &Context) {
        canvas.set_background(book::COVER);
    }

    fn is_still(&self) -> bool {
        self.greeting.is_none()
    }
}
