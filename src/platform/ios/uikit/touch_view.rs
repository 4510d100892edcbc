//! A transparent view that takes every touch, because miniquad's loses their times, phases and cancellations.

use std::ptr;

use glam::vec2;
use objc2::{MainThreadOnly, define_class, msg_send, rc::Retained};
use objc2_foundation::NSSet;
use objc2_ui_kit::{UIEvent, UITouch, UIView, UIViewAutoresizing};

use super::game;
use crate::platform::ios::fingers::Sample;
use crate::ui::Phase;

define_class!(
    // SAFETY: a view that does not pass touches on to `super` must override all four methods, and this does.
    #[unsafe(super(UIView))]
    #[thread_kind = MainThreadOnly]
    #[name = "PurrfaitTouchView"]
    pub(super) struct TouchView;

    // SAFETY: each signature is that of UIResponder's method.
    impl TouchView {
        #[unsafe(method(touchesBegan:withEvent:))]
        fn touches_began(&self, touches: &NSSet<UITouch>, event: Option<&UIEvent>) {
            self.report(touches, event, Phase::Down);
        }

        #[unsafe(method(touchesMoved:withEvent:))]
        fn touches_moved(&self, touches: &NSSet<UITouch>, event: Option<&UIEvent>) {
            self.report(touches, event, Phase::Move);
        }

        #[unsafe(method(touchesEnded:withEvent:))]
        fn touches_ended(&self, touches: &NSSet<UITouch>, event: Option<&UIEvent>) {
            self.report(touches, event, Phase::Up);
        }

        #[unsafe(method(touchesCancelled:withEvent:))]
        fn touches_cancelled(&self, touches: &NSSet<UITouch>, event: Option<&UIEvent>) {
            self.report(touches, event, Phase::Cancel);
        }
    }
);

impl TouchView {
    /// Lays a new one over `parent`, which keeps it alive and resizes it.
    pub(super) fn cover(parent: &UIView) {
        let this = Self::alloc(parent.mtm()).set_ivars(());
        // SAFETY: this is UIView's designated initialiser, and it takes a CGRect.
        let view: Retained<Self> = unsafe { msg_send![super(this), initWithFrame: parent.bounds()] };
        view.setAutoresizingMask(UIViewAutoresizing::FlexibleWidth | UIViewAutoresizing::FlexibleHeight);
        view.setMultipleTouchEnabled(true);
        parent.addSubview(&view);
    }

    /// `touches` holds only the fingers whose phase this is.
    fn report(&self, touches: &NSSet<UITouch>, event: Option<&UIEvent>, phase: Phase) {
        game::wake(self.mtm());
        let sample = |touch: &UITouch| {
            let point = touch.preciseLocationInView(Some(self));
            Sample { position: vec2(point.x as f32, point.y as f32), time: touch.timestamp() }
        };
        for touch in touches {
            // The screen senses faster than it reports. The coalesced touches are those samples, the last included.
            let samples = match event.and_then(|event| event.coalescedTouchesForTouch(&touch)) {
                Some(coalesced) if !coalesced.is_empty() => coalesced.iter().map(|touch| sample(&touch)).collect(),
                _ => vec![sample(&touch)],
            };
            game::touch(ptr::from_ref::<UITouch>(&touch).addr(), phase, &samples);
        }
    }
}
