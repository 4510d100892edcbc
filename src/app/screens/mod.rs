//! The screens, and the cards that slide over them. Each answers with an [`Action`], which the app carries out.

mod free_play;
mod laser;
mod menu;
mod order;
mod pause;
mod served;
mod settings;

use super::buttons::Control;
use super::house::House;
use super::play::Play;
use super::{Input, Start};
use crate::formats::stage::BUILT_IN;
use crate::view::Canvas;
use crate::view::ui::{Face, hud, icon};
pub(crate) use settings::Setting;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// Leaves for another screen, behind the curtain.
    Go(Place),
    Open(Card),
    /// Puts the top card away.
    Close,
    /// Puts every card away, and starts the screen's game again at once.
    Retry,
    /// Shows the menu's next course, or with -1 its previous one.
    TurnPage(isize),
    Change(Setting),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Place {
    /// Open at a stage, or else at the first one not yet served.
    Menu(Option<usize>),
    /// A built-in stage, by its place in menu order.
    Stage(usize),
    FreePlay,
    Laser,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Card {
    /// `stage` is the built-in stage being played, if it is one.
    Pause {
        stage: Option<usize>,
    },
    Settings,
    /// How the game ended, which only its screen knows: see [`Screen::outcome`].
    Outcome,
}

/// Only the top screen or card is given input and advanced.
pub(crate) trait Screen {
    /// The app works these and draws them, after `draw`.
    fn controls<'a>(&'a self, house: &'a House) -> Vec<Control<'a>>;

    /// A game takes the keys for itself, can be retried, and is never still.
    fn is_game(&self) -> bool {
        false
    }

    /// The place in `controls` that the keys start on.
    fn first_focus(&self) -> usize {
        0
    }

    /// What Escape does.
    fn back(&self) -> Option<Action>;

    /// Every touch, and the keys that no control took. `Suspend` also comes when a card opens on top.
    fn input(&mut self, _input: &Input, _house: &mut House) -> Option<Action> {
        None
    }

    fn advance(&mut self, _seconds: f64, _house: &mut House) -> Option<Action> {
        None
    }

    fn retry(&mut self, _house: &mut House) {}

    fn turn_page(&mut self, _by: isize, _house: &House) {}

    /// The card that shows how its game ended.
    fn outcome(&self) -> Option<Box<dyn Screen>> {
        None
    }

    /// Draws what is laid out in points, behind the page.
    fn draw_scenery(&mut self, _canvas: &mut Canvas, _house: &House) {}

    /// Draws on the page.
    fn draw(&mut self, canvas: &mut Canvas, house: &House);

    /// Whether nothing will move until there is input.
    fn is_still(&self) -> bool {
        !self.is_game()
    }

    #[cfg(test)]
    fn round(&self) -> Option<&crate::game::Round> {
        None
    }

    #[cfg(test)]
    fn flight(&self) -> Option<&crate::game::laser::Flight> {
        None
    }
}

impl Start {
    pub(super) fn screen(self, house: &mut House) -> Box<dyn Screen> {
        match self {
            Self::Usual if house.saves.progress().is_new() => Place::Stage(0).screen(house),
            Self::Usual => Place::Menu(None).screen(house),
            Self::BuiltIn(stage) => Place::Stage(stage).screen(house),
            Self::File(stage) => Box::new(order::Order::new(*stage, None, house)),
            Self::Laser => Place::Laser.screen(house),
        }
    }
}

impl Place {
    pub(super) fn screen(self, house: &mut House) -> Box<dyn Screen> {
        match self {
            Self::Menu(stage) => Box::new(menu::Menu::new(stage, house)),
            Self::Stage(stage) => Box::new(order::Order::new(BUILT_IN[stage].stage(), Some(stage), house)),
            Self::FreePlay => Box::new(free_play::FreePlayScreen::new(house)),
            Self::Laser => Box::new(laser::Laser::new(house)),
        }
    }

    /// The next stage, or free play after the last.
    fn after(stage: usize) -> Self {
        if stage + 1 < BUILT_IN.len() { Self::Stage(stage + 1) } else { Self::FreePlay }
    }
}

impl Card {
    pub(super) fn screen(self, below: &dyn Screen) -> Option<Box<dyn Screen>> {
        match self {
            Self::Pause { stage } => Some(Box::new(pause::Pause { stage })),
            Self::Settings => Some(Box::new(settings::SettingsCard)),
            Self::Outcome => below.outcome(),
        }
    }
}

/// Passes input to a round. If the player leaves in mid-throw, the pause card waits for them.
fn play_or_pause(play: &mut Play, input: &Input, stage: Option<usize>, house: &mut House) -> Option<Action> {
    play.input(input, house);
    (*input == Input::Suspend && play.is_mid_throw()).then_some(Action::Open(Card::Pause { stage }))
}

/// The button in the corner of every game.
fn pause_button(stage: Option<usize>, house: &House) -> Control<'static> {
    let action = Action::Open(Card::Pause { stage });
    Control { action, rect: hud::button(house.page(), 0), face: Face::Icon(icon("pause")) }
}
