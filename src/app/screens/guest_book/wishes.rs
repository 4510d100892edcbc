//! What each regular is waiting for, how near the player is to it, and where it can be met.

use crate::app::context::Context;
use crate::app::screen::Route;
use crate::app::screens::progress::next_order;
use crate::formats::library::Entry;
use crate::formats::progress::GuestBook;
use crate::formats::stage::{BUILT_IN, BuiltIn};
use crate::game::{Regular, Size, Trick, laser};

/// How far the player has got with a wish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wish {
    pub done: usize,
    pub needed: usize,
}

impl Wish {
    pub fn of(regular: Regular, context: &Context) -> Self {
        let progress = context.saves.progress();
        let count = |trick| progress.guest_book.trick_count(trick) as usize;
        let is_own_and_served = |entry: &Entry| entry.is_own && (entry.paws.served || entry.last_served.is_some());
        let (done, needed) = match regular {
            Regular::Toast => {
                let on_the_menu = BUILT_IN.iter().filter(|stage| progress.paws(stage.id).served).count();
                let kept = context.library.entries().iter().filter(|entry| entry.paws.served).count();
                (on_the_menu + progress.stamps.served_days().count() + kept, 3)
            }
            // Nothing else keeps a pet, so Home invites her itself.
            Regular::Mocha => (progress.guest_book.standing(regular).iter().count(), 1),
            Regular::Yuzu => (count(Trick::Moonshot), 1),
            Regular::Azuki => (count(Trick::WakeUp), 1),
            Regular::Haiku if progress.stamps.longest_run() >= 3 => (3, 3),
            Regular::Haiku => (progress.stamps.run_of_days(context.today), 3),
            Regular::Soda => (count(Trick::Bubble), 5),
            Regular::Jazz => (progress.best_streak as usize, 10),
            Regular::Miso => (context.library.entries().iter().any(is_own_and_served).into(), 1),
            Regular::Jumbo => {
                (progress.sizes_met.last().map_or(0, |&size| size as usize + 1), Size::Master as usize + 1)
            }
            Regular::Cosmo => {
                (progress.best_laser_wave.max(laser::wave_proved_by(progress.best_laser_score)) as usize, 5)
            }
            Regular::Nori => (tricks_done(&progress.guest_book), 10),
            Regular::Madame => (progress.gold_spoon_dates.len(), 21),
        };
        Self { done, needed }
    }

    pub fn is_met(self) -> bool {
        self.done >= self.needed
    }
}

/// How many different tricks have been done.
pub(super) fn tricks_done(book: &GuestBook) -> usize {
    Trick::ALL.iter().filter(|&&trick| book.trick_count(trick) > 0).count()
}

/// A place where a regular's wish can be met, or brought nearer.
pub(super) fn route_to_wish(regular: Regular, context: &Context) -> Route {
    let progress = context.saves.progress();
    match regular {
        Regular::Toast => Route::Stage(next_order(progress).unwrap_or(&BUILT_IN[0])),
        Regular::Mocha => Route::Home,
        Regular::Yuzu => Route::Stage(stage_for(Trick::Moonshot)),
        Regular::Azuki => Route::Stage(stage_for(Trick::WakeUp)),
        Regular::Haiku | Regular::Madame => Route::Today(None),
        Regular::Soda => Route::Stage(stage_for(Trick::Bubble)),
        Regular::Jazz => Route::FreePlay,
        Regular::Miso => Route::Kitchen,
        Regular::Jumbo => Route::BigParfait,
        Regular::Cosmo => Route::Laser,
        Regular::Nori => {
            let untried = Trick::ALL.iter().find(|&&trick| progress.guest_book.trick_count(trick) == 0);
            untried.map_or(Route::Menu(None), |&trick| Route::Stage(stage_for(trick)))
        }
    }
}

/// A stage of the menu that has what a trick needs.
fn stage_for(trick: Trick) -> &'static BuiltIn {
    let id = match trick {
        Trick::Swish | Trick::Cherry | Trick::Rim | Trick::HighFive => "water-1",
        Trick::Moonshot => "water-3",
        Trick::Bank => "milk-1",
        Trick::Pinball | Trick::Pudding => "milk-3",
        Trick::WakeUp => "parfait-4",
        Trick::Wind => "soda-1",
        Trick::Bubble => "soda-3",
        Trick::Flap => "conveyor-3",
        Trick::Spoon => "conveyor-4",
    };
    BUILT_IN.iter().find(|stage| stage.id == id).expect("these are on the menu")
}
