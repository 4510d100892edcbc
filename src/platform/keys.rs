//! Gives keys their meaning, on the desktop and the web.

use macroquad::miniquad::{KeyCode, KeyMods};

use crate::app::Input;
use crate::ui::Key;

/// Remembers what is held, so that repeats are dropped and two keys with one meaning act as one.
#[derive(Default)]
pub(super) struct Keyboard {
    held: Vec<KeyCode>,
}

impl Keyboard {
    pub(super) fn press(&mut self, code: KeyCode, modifiers: KeyMods) -> Option<Input> {
        // Those are the system's shortcuts, and macOS reports no release for a key pressed with Command.
        let is_shortcut = modifiers.ctrl || modifiers.alt || modifiers.logo;
        let key = meaning(code).filter(|_| !is_shortcut && !self.held.contains(&code))?;
        let is_new = !self.holds(key);
        self.held.push(code);
        is_new.then_some(Input::Key { key, down: true })
    }

    pub(super) fn release(&mut self, code: KeyCode) -> Option<Input> {
        let key = meaning(code).filter(|_| self.held.contains(&code))?;
        self.held.retain(|&held| held != code);
        (!self.holds(key)).then_some(Input::Key { key, down: false })
    }

    /// Without the focus, no release will arrive.
    pub(super) fn forget(&mut self) {
        self.held.clear();
    }

    fn holds(&self, key: Key) -> bool {
        self.held.iter().any(|&code| meaning(code) == Some(key))
    }
}

fn meaning(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Left | KeyCode::A => Key::Left,
        KeyCode::Right | KeyCode::D => Key::Right,
        KeyCode::Up | KeyCode::W => Key::Up,
        KeyCode::Down | KeyCode::S => Key::Down,
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape | KeyCode::P => Key::Back,
        KeyCode::R => Key::Retry,
        KeyCode::F1 | KeyCode::GraveAccent => Key::Debug,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn left(down: bool) -> Option<Input> {
        Some(Input::Key { key: Key::Left, down })
    }

    #[test]
    fn a_meaning_is_held_from_its_first_key_down_to_its_last_key_up() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.press(KeyCode::Left, KeyMods::default()), left(true));
        assert_eq!(keyboard.press(KeyCode::Left, KeyMods::default()), None);
        assert_eq!(keyboard.press(KeyCode::A, KeyMods::default()), None);
        assert_eq!(keyboard.release(KeyCode::Left), None);
        assert_eq!(keyboard.release(KeyCode::A), left(false));
    }

    #[test]
    fn a_shortcut_is_not_a_key() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.press(KeyCode::R, KeyMods { ctrl: true, ..KeyMods::default() }), None);
        assert_eq!(keyboard.release(KeyCode::R), None);
    }

    #[test]
    fn a_key_whose_release_was_lost_with_the_focus_works_again() {
        let mut keyboard = Keyboard::default();
        keyboard.press(KeyCode::Left, KeyMods::default());
        keyboard.forget();
        assert_eq!(keyboard.press(KeyCode::Left, KeyMods::default()), left(true));
    }
}
