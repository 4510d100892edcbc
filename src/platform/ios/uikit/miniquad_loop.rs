//! Keeps miniquad's own frame loop out of the way. Its thread starts paused, and stays so.

use std::mem;
use std::sync::OnceLock;

use objc2::runtime::{AnyClass, Imp, ProtocolObject, Sel};
use objc2::{MainThreadMarker, sel};
use objc2_ui_kit::{UIApplication, UIApplicationDelegate};

type Notice = extern "C-unwind" fn(&ProtocolObject<dyn UIApplicationDelegate>, Sel, &UIApplication);

/// miniquad's own `applicationWillResignActive:`, which sends its thread a pause message.
static PAUSE: OnceLock<Notice> = OnceLock::new();

/// Stops its app delegate from passing anything on. Any message to the thread starts macroquad, even with no GL
/// context or in the background, and UIKit sometimes calls the app delegate of an app that has scenes.
pub(super) fn deafen() {
    extern "C-unwind" fn ignore(_: &ProtocolObject<dyn UIApplicationDelegate>, _: Sel, _: &UIApplication) {}

    let silence = |selector| {
        let method = AnyClass::get(c"NSAppDelegate").and_then(|class| class.instance_method(selector));
        let method = method.expect("miniquad's app delegate has this method");
        // SAFETY: the old function and the new both have the signature of a `Notice`.
        unsafe { mem::transmute::<Imp, Notice>(method.set_implementation(mem::transmute::<Notice, Imp>(ignore))) }
    };
    PAUSE.get_or_init(|| {
        silence(sel!(applicationDidBecomeActive:));
        silence(sel!(applicationWillResignActive:))
    });
}

/// macroquad queues a request every frame, which only the thread takes, on waking. Call it once macroquad has started.
pub(super) fn drain_requests(main_thread: MainThreadMarker) {
    let app = UIApplication::sharedApplication(main_thread);
    // SAFETY: UIApplicationMain keeps the delegate that it made alive.
    if let (Some(pause), Some(delegate)) = (PAUSE.get(), unsafe { app.delegate() }) {
        pause(&delegate, sel!(applicationWillResignActive:), &app);
    }
}
