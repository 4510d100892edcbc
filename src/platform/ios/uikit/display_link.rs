//! Asks for a frame at each refresh of the screen, and rests in the run loop while the picture is still.

use std::cell::{OnceCell, RefCell};

use block2::RcBlock;
use objc2::{MainThreadMarker, MainThreadOnly, define_class, msg_send, rc::Retained, runtime::NSObject, sel};
use objc2_foundation::{NSRunLoop, NSRunLoopCommonModes, NSTimer};
use objc2_quartz_core::{CADisplayLink, CAFrameRateRange};

use super::gl_view::GlView;

/// A screen that cannot refresh this often gives its best.
const RATES: CAFrameRateRange = CAFrameRateRange { minimum: 60.0, maximum: 120.0, preferred: 120.0 };

thread_local! {
    static LINK: OnceCell<Retained<CADisplayLink>> = const { OnceCell::new() };
    static END_OF_REST: RefCell<Option<Retained<NSTimer>>> = const { RefCell::new(None) };
}

define_class!(
    // SAFETY: NSObject asks nothing of a subclass.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "PurrfaitLinkTarget"]
    struct Target;

    // SAFETY: a display link's selector takes the link, and returns nothing.
    impl Target {
        #[unsafe(method(drawFrame:))]
        fn draw_frame(&self, _link: &CADisplayLink) {
            GlView::get(self.mtm()).display();
        }
    }
);

pub(super) fn start(main_thread: MainThreadMarker) {
    set_timer(None);
    link(main_thread).setPaused(false);
}

pub(super) fn stop(main_thread: MainThreadMarker) {
    set_timer(None);
    link(main_thread).setPaused(true);
}

/// Stops, and calls `wake` after `seconds`, unless it is started or stopped before then.
pub(super) fn rest(seconds: f64, wake: fn(MainThreadMarker), main_thread: MainThreadMarker) {
    link(main_thread).setPaused(true);
    let block = RcBlock::new(move |_| wake(main_thread));
    // SAFETY: the timer fires on the thread that schedules it, so the block is never sent to another.
    set_timer(Some(unsafe { NSTimer::scheduledTimerWithTimeInterval_repeats_block(seconds, false, &block) }));
}

/// When the frame being drawn will be shown, on the uptime clock. It is in the past if the link did not ask for it.
pub(super) fn due(main_thread: MainThreadMarker) -> f64 {
    link(main_thread).targetTimestamp()
}

fn set_timer(timer: Option<Retained<NSTimer>>) {
    if let Some(old) = END_OF_REST.replace(timer) {
        old.invalidate();
    }
}

fn link(main_thread: MainThreadMarker) -> Retained<CADisplayLink> {
    let new_link = || {
        // SAFETY: this is NSObject's initialiser.
        let target: Retained<Target> = unsafe { msg_send![super(Target::alloc(main_thread).set_ivars(())), init] };
        // SAFETY: the target has that method, and the link keeps it alive.
        let link = unsafe { CADisplayLink::displayLinkWithTarget_selector(&target, sel!(drawFrame:)) };
        link.setPaused(true);
        link.setPreferredFrameRateRange(RATES);
        // SAFETY: this is the main run loop's own thread, and the constant never changes.
        unsafe { link.addToRunLoop_forMode(&NSRunLoop::mainRunLoop(), NSRunLoopCommonModes) };
        link
    };
    LINK.with(|link| link.get_or_init(new_link).clone())
}
