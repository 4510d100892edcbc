//! Turns the game into pictures and sounds, without knowing what will show or play them.

pub(crate) mod cafe;
mod canvas;
mod colour;
pub(crate) mod easing;
pub(crate) mod laser;
mod layout;
#[cfg(test)]
pub(crate) mod photo;
pub(crate) mod scene;
pub(crate) mod sound;
pub(crate) mod ui;
pub(crate) mod words;

#[cfg(not(any(target_arch = "wasm32", target_os = "ios")))]
pub(crate) use canvas::can_draw;
pub(crate) use canvas::{Align, Canvas, Sheet, Sprite, TextStyle};
pub(crate) use colour::Colour;
pub(crate) use layout::{Camera, Insets, Rect, Viewport};
pub(crate) use scene::Scene;
