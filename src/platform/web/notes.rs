//! Serves the notes and cards that the page lays over the game. They call in between frames, because a browser lends
//! its clipboard only while it handles a tap.

use std::cell::RefCell;
use std::rc::Rc;

use crate::app::App;
use crate::app::web_page::Status;
use crate::canvas::FONT;
use crate::formats::progress_code::{BadCode, LONGEST};
use crate::platform::window::Session;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn purrfait_status(showing: u8, cards: usize, has_progress: bool, language: *const u8, length: usize);
    /// In points: how far down the safe area the notes reach.
    safe fn purrfait_covered_height() -> f32;
    fn purrfait_font(address: *const u8, length: usize);
    fn purrfait_code_written(address: *const u8, length: usize);
    /// Returns the length of the text, which is written only if it fits.
    fn purrfait_pasted(address: *mut u8, capacity: usize) -> usize;
}

thread_local! {
    static SESSION: RefCell<Option<Rc<RefCell<Session>>>> = const { RefCell::new(None) };
}

pub(super) fn attach(session: &Rc<RefCell<Session>>) {
    SESSION.set(Some(Rc::clone(session)));
    // SAFETY: the page only reads the font.
    unsafe { purrfait_font(FONT.as_ptr(), FONT.len()) };
}

fn with_app<T>(action: impl FnOnce(&mut App) -> T) -> T {
    SESSION.with_borrow(|session| action(&mut session.as_ref().expect("the game has started").borrow_mut().app))
}

pub(super) fn report_status() {
    let Status { showing, cards, language, has_progress } = with_app(|app| app.status());
    // SAFETY: the page only reads the tag, and before it returns.
    unsafe { purrfait_status(showing as u8, cards, has_progress, language.as_ptr(), language.len()) };
}

pub(super) fn make_room() {
    let height = purrfait_covered_height();
    with_app(|app| app.covered.top = height);
}

#[unsafe(no_mangle)]
extern "C" fn purrfait_write_code() {
    let code = with_app(|app| app.progress_code());
    // SAFETY: the page only reads the code, and before it returns.
    unsafe { purrfait_code_written(code.as_ptr(), code.len()) };
}

/// Returns how it went, as numbered in web/progress-code.js.
#[unsafe(no_mangle)]
extern "C" fn purrfait_take_code() -> u8 {
    let mut buffer = vec![0; LONGEST];
    // SAFETY: the page writes no more than the capacity that it is given.
    let length = unsafe { purrfait_pasted(buffer.as_mut_ptr(), buffer.len()) };
    let pasted = buffer.get(..length).ok_or(BadCode::TooLong);
    match pasted.and_then(|pasted| with_app(|app| app.take_progress_code(pasted))) {
        Ok(true) => 0,
        Ok(false) => 1,
        Err(BadCode::Missing) => 2,
        Err(BadCode::Damaged) => 3,
        Err(BadCode::Newer) => 4,
        Err(BadCode::TooLong) => 5,
    }
}
