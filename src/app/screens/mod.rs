//! The screens, and the cards that slide over them.

mod arrival;
mod guest_book;
mod home;
#[cfg(test)]
mod inspection;
mod kitchen;
mod link;
mod menu;
mod merge;
mod modes;
mod moving;
mod notice;
mod outcome;
mod progress;
mod served;
mod settings;
mod small_print;
mod today;

use crate::app::context::Context;
use crate::app::screen::{AnyScreen, Challenge, Route, host};
use crate::formats::stage::{self, StageRef};
pub(super) use arrival::Arrival;
pub(super) use guest_book::invite_regulars;
#[cfg(test)]
pub(super) use inspection::{
    big_parfait_of, crowd_sky_of, editor_of, flight_of, is_prose, play_of, replay_of, round_of, toy_of,
};
pub(super) use link::LinkCard;
pub(super) use merge::MergeCard;
use modes::{BigParfaitMode, FreePlayMode, GameScreen, LaserMode, Mode, Order};
pub(super) use notice::{NotSaving, Notice};

/// Makes the screen that a route names. A stage that has been deleted meanwhile leads to the Kitchen.
pub(super) fn open(route: Route, context: &mut Context) -> Box<dyn AnyScreen> {
    match route {
        Route::Home => host(home::Home::new(context)),
        Route::GuestBook => host(guest_book::GuestBookScreen::new(context)),
        Route::Menu(stage) => host(menu::Menu::new(stage, context)),
        Route::Today(day) => host(today::Today::new(day, context)),
        Route::Kitchen => host(kitchen::Kitchen::new(context)),
        Route::Editor(id) => match kitchen::Editor::open(id, context) {
            Some(editor) => host(editor),
            None => open(Route::Kitchen, context),
        },
        Route::Stage(stage) => game(Order::new(Challenge::new(StageRef::BuiltIn(stage), stage.stage()), context)),
        Route::Daily(day) => game(Order::new(Challenge::new(StageRef::Daily(day), stage::of_day(day)), context)),
        Route::Kept(id) => match context.library.get(id).map(Challenge::of_entry) {
            Some(challenge) => game(Order::new(challenge, context)),
            None => open(Route::Kitchen, context),
        },
        Route::Challenge(challenge) => game(Order::new(challenge, context)),
        Route::BigParfait => game(BigParfaitMode::new(context)),
        Route::FreePlay => game(FreePlayMode::new(context)),
        Route::Laser => game(LaserMode::new(context)),
    }
}

fn game(mode: impl Mode) -> Box<dyn AnyScreen> {
    host(GameScreen(mode))
}
