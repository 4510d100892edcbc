//! Plays the game's haptics. On hardware without them, UIKit does nothing.

use objc2::{MainThreadMarker, rc::Retained};
use objc2_ui_kit::{
    UIImpactFeedbackGenerator, UIImpactFeedbackStyle, UINotificationFeedbackGenerator, UINotificationFeedbackType,
};

use crate::sound::Haptic;

pub(super) struct Haptics {
    tap: Retained<UIImpactFeedbackGenerator>,
    landing: Retained<UIImpactFeedbackGenerator>,
    success: Retained<UINotificationFeedbackGenerator>,
}

impl Haptics {
    pub(super) fn new(main_thread: MainThreadMarker) -> Self {
        #[expect(deprecated, reason = "its replacement needs iOS 17.5")]
        let impact = |style| UIImpactFeedbackGenerator::initWithStyle(main_thread.alloc(), style);
        Self {
            tap: impact(UIImpactFeedbackStyle::Light),
            landing: impact(UIImpactFeedbackStyle::Soft),
            success: UINotificationFeedbackGenerator::new(main_thread),
        }
    }

    pub(super) fn play(&self, haptic: Haptic) {
        match haptic {
            Haptic::Tap(intensity) => self.tap.impactOccurredWithIntensity(intensity.into()),
            Haptic::Landing => self.landing.impactOccurred(),
            Haptic::Success => self.success.notificationOccurred(UINotificationFeedbackType::Success),
        }
        // Hits come in bursts, and an engine that is kept awake answers sooner.
        self.tap.prepare();
    }
}
