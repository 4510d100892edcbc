//! How UIKit's callbacks reach the game.

use std::cell::RefCell;

use objc2::MainThreadMarker;

use super::{display_link, gl_view::GlView, motion, system};
use crate::app::Input;
use crate::platform::audio::ios_session;
use crate::platform::ios::fingers::{Fingers, Sample};
use crate::platform::ios::life_cycle::{Action, Event, LifeCycle};
use crate::platform::window::{Session, with_session};
use crate::ui::Phase;

// UIKit makes the scene delegate itself, so it cannot be handed these. Neither stays borrowed during a call to UIKit,
// which may call back.
thread_local! {
    static LIFE_CYCLE: RefCell<LifeCycle> = RefCell::default();
    static FINGERS: RefCell<Fingers> = RefCell::default();
}

pub(super) fn handle(event: Event, main_thread: MainThreadMarker) {
    for action in LIFE_CYCLE.with_borrow_mut(|life| life.handle(event)) {
        match action {
            Action::RequestFirstFrame => GlView::get(main_thread).request_first_frame(),
            Action::StartFrames => {
                GlView::get(main_thread).draw_only_when_told();
                display_link::start(main_thread);
            }
            Action::StopFrames => {
                GlView::get(main_thread).draw_only_when_told();
                display_link::stop(main_thread);
            }
            Action::DrawFrame => GlView::get(main_thread).display(),
            Action::SuspendGame => {
                FINGERS.with_borrow_mut(Fingers::forget);
                motion::sense(false);
                send(Input::Suspend);
            }
            Action::ResumeGame => {
                send(Input::System(system::settings(main_thread)));
                send(Input::Resume);
            }
            Action::ActivateAudioSession => _ = ios_session::activate(),
            Action::ReopenAudio => with_session(Session::reopen_audio),
            // SAFETY: the life cycle asks for this only once the game has started.
            Action::FinishDrawing => unsafe { GlView::get(main_thread).finish_drawing() },
        }
    }
}

pub(super) fn wake(main_thread: MainThreadMarker) {
    handle(Event::Woken, main_thread);
}

pub(super) fn answer_reader(input: Input, main_thread: MainThreadMarker) {
    send(input);
    handle(Event::ReaderActed, main_thread);
}

pub(super) fn touch(address: usize, phase: Phase, samples: &[Sample]) {
    for touch in FINGERS.with_borrow_mut(|fingers| fingers.report(address, phase, samples)) {
        send(Input::Touch(touch));
    }
}

fn send(input: Input) {
    with_session(|session| session.input(input));
}
