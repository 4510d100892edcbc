//! What a developer needs from a phone: a panic's message, and proof that frames are being drawn.

use std::{env, fs, panic};

use objc2_foundation::NSString;

/// Names a file for the count of frames. The smoke test in ios/simulator.sh sets it.
const FRAME_COUNT_FILE: &str = "PURRFAIT_FRAME_COUNT_FILE";

unsafe extern "C" {
    fn NSLog(format: &NSString, ...);
}

/// miniquad's own hook logs where a panic happened, and not what it said.
pub(super) fn log_panics() {
    panic::set_hook(Box::new(|info| {
        // The message goes in the format, because the system's log may hide arguments as private.
        let format = NSString::from_str(&format!("Purrfait {info}").replace('%', "%%"));
        // SAFETY: with every per cent sign doubled, the format takes no arguments.
        unsafe { NSLog(&format) };
    }));
}

pub(super) fn report_frames(count: u64) {
    if let Some(file) = env::var_os(FRAME_COUNT_FILE) {
        fs::write(file, count.to_string()).ok();
    }
}
