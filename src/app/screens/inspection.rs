//! What tests look at inside a screen.

use std::any::Any;

use super::big_parfait::BigParfaitScreen;
use super::free_play::FreePlayScreen;
use super::home::Home;
use super::kitchen::Editor;
use super::laser::Laser;
use super::order::Order;
use crate::app::play::Play;
use crate::game::Round;
use crate::game::big_parfait::BigParfait;
use crate::game::home::Toy;
use crate::game::laser::Flight;

pub(in crate::app) fn round_of(screen: &dyn Any) -> Option<&Round> {
    let order = screen.downcast_ref::<Order>().map(|order| &order.play);
    Some(order.or(screen.downcast_ref::<FreePlayScreen>().map(|free| &free.play))?.round())
}

pub(in crate::app) fn flight_of(screen: &dyn Any) -> Option<&Flight> {
    Some(&screen.downcast_ref::<Laser>()?.flight)
}

pub(in crate::app) fn toy_of(screen: &dyn Any) -> Option<&Play<Toy>> {
    Some(&screen.downcast_ref::<Home>()?.play)
}

pub(in crate::app) fn big_parfait_of(screen: &dyn Any) -> Option<&Play<BigParfait>> {
    Some(&screen.downcast_ref::<BigParfaitScreen>()?.play)
}

pub(in crate::app) fn editor_of(screen: &dyn Any) -> Option<&Editor> {
    screen.downcast_ref()
}

pub(in crate::app) fn crowd_sky_of(screen: &mut dyn Any) {
    screen.downcast_mut::<Laser>().expect("Laser Pointer is showing").flight.skip_to_fullest_wave();
}
