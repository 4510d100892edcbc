//! Turns a desktop window's events into the app's input. The mouse is a finger while its left button is down.

use glam::Vec2;

use crate::app::Input;
use crate::platform::events::{self, Event};
use crate::platform::keys::Keyboard;
use crate::ui::{Phase, TouchSample};

/// One frame's events, which carry no times of their own.
pub(super) struct Batch<'a> {
    pub events: &'a [Event],
    /// When they were collected, in seconds.
    pub time: f64,
    /// Over how many seconds they arrived.
    pub span: f64,
    /// Pixels to a point.
    pub scale: f32,
    /// Whether the left button is really down, now that they have all happened.
    pub button_down: bool,
}

#[derive(Default)]
pub(super) struct Controls {
    keyboard: Keyboard,
    /// Where the drag under way last was, in pixels.
    drag: Option<Vec2>,
    suspended: bool,
}

impl Controls {
    pub(super) fn drag(&self) -> Option<Vec2> {
        self.drag
    }

    pub(super) fn translate(&mut self, batch: &Batch, inputs: &mut Vec<Input>) {
        let touch = |phase, pixel: Vec2| {
            Input::Touch(TouchSample {
                finger: 0,
                phase,
                position: pixel / batch.scale,
                time: batch.time,
                frame: batch.span,
            })
        };
        for (index, &event) in batch.events.iter().enumerate() {
            // macOS reports moving the window as losing the focus, and then never gives it back.
            if self.suspended && matches!(event, Event::FocusGained | Event::Press(_) | Event::KeyDown(..)) {
                self.suspended = false;
                inputs.push(Input::Resume);
            }
            match event {
                Event::Press(pixel) => {
                    inputs.extend(self.drag.replace(pixel).map(|lost| touch(Phase::Cancel, lost)));
                    inputs.push(touch(Phase::Down, pixel));
                }
                Event::Motion(pixel) if self.drag.is_some() => {
                    self.drag = Some(pixel);
                    inputs.push(touch(Phase::Move, pixel));
                }
                Event::Release(pixel) if is_true_release(&batch.events[index + 1..], batch.button_down) => {
                    inputs.extend(self.drag.take().map(|_| touch(Phase::Up, pixel)));
                }
                Event::Entered => inputs.extend(self.drag.take().map(|lost| touch(Phase::Cancel, lost))),
                Event::Wheel(turn) => inputs.push(events::wheel(turn)),
                Event::KeyDown(code, modifiers) => inputs.extend(self.keyboard.press(code, modifiers)),
                Event::KeyUp(code) => inputs.extend(self.keyboard.release(code)),
                Event::FocusLost if !self.suspended => {
                    (self.suspended, self.drag) = (true, None);
                    self.keyboard.forget();
                    inputs.push(Input::Suspend);
                }
                _ => {}
            }
        }
    }
}

/// X11's false release looks like any other, so only what follows it can tell.
fn is_true_release(later: &[Event], button_down: bool) -> bool {
    let next = later.iter().find(|event| matches!(event, Event::Press(_) | Event::Release(_)));
    next.map_or(!button_down, |event| matches!(event, Event::Press(_)))
}

#[cfg(test)]
mod tests {
    use macroquad::miniquad::{KeyCode, KeyMods};

    use super::*;

    const PRESS: Event = Event::Press(Vec2::new(200.0, 1400.0));
    const MOTION: Event = Event::Motion(Vec2::new(220.0, 1200.0));
    const RELEASE: Event = Event::Release(Vec2::new(220.0, 1200.0));

    fn inputs(events: &[Event], button_down: bool) -> Vec<Input> {
        let mut inputs = Vec::new();
        Controls::default().translate(&Batch { events, time: 3.0, span: 0.016, scale: 2.0, button_down }, &mut inputs);
        inputs
    }

    fn story(events: &[Event], button_down: bool) -> String {
        let word = |input| match input {
            Input::Touch(touch) => format!("{:?}", touch.phase),
            Input::Key { .. } => "Key".to_owned(),
            other => format!("{other:?}"),
        };
        inputs(events, button_down).into_iter().map(word).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_mouse_is_a_finger_in_points_only_while_its_button_is_down() {
        assert_eq!(story(&[MOTION, PRESS, MOTION, RELEASE, MOTION], false), "Down Move Up");
        let down =
            TouchSample { finger: 0, phase: Phase::Down, position: Vec2::new(100.0, 700.0), time: 3.0, frame: 0.016 };
        assert_eq!(inputs(&[PRESS], true), [Input::Touch(down)]);
    }

    #[test]
    fn entering_the_window_with_the_button_held_lifts_nothing() {
        assert_eq!(story(&[PRESS, RELEASE, MOTION], true), "Down Move");
        assert_eq!(story(&[PRESS, RELEASE, MOTION, RELEASE], false), "Down Move Up");
    }

    #[test]
    fn a_second_click_in_the_same_frame_does_not_hide_the_first() {
        assert_eq!(story(&[PRESS, RELEASE, PRESS], true), "Down Up Down");
    }

    #[test]
    fn a_drag_whose_release_never_came_is_cancelled() {
        assert_eq!(story(&[PRESS, Event::Entered, MOTION], false), "Down Cancel");
        assert_eq!(story(&[PRESS, PRESS], true), "Down Cancel Down");
    }

    #[test]
    fn losing_the_focus_ends_a_drag_without_lifting_it() {
        let events = [PRESS, MOTION, Event::FocusLost, Event::FocusLost, MOTION, Event::FocusGained, RELEASE];
        assert_eq!(story(&events, false), "Down Move Suspend Resume");
    }

    #[test]
    fn a_click_or_a_key_resumes_when_the_focus_is_never_given_back() {
        let space = Event::KeyDown(KeyCode::Space, KeyMods::default());
        assert_eq!(story(&[Event::FocusLost, PRESS], true), "Suspend Resume Down");
        assert_eq!(story(&[Event::FocusLost, space], false), "Suspend Resume Key");
    }
}
