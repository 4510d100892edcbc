//! Takes the place of miniquad's plain view controller, to keep the Home gesture out of a game and to hear of resizes.

use std::cell::Cell;

use objc2::{DefinedClass, MainThreadOnly, define_class, msg_send, rc::Retained};
use objc2_ui_kit::{UIRectEdge, UIView, UIViewController, UIWindow};

use super::game;

define_class!(
    // SAFETY: UIViewController asks nothing of a subclass.
    #[unsafe(super(UIViewController))]
    #[thread_kind = MainThreadOnly]
    #[name = "PurrfaitRootController"]
    #[ivars = Cell<bool>]
    pub(super) struct RootController;

    // SAFETY: each signature is that of UIViewController's method.
    impl RootController {
        // The Home bar must stay visible: hiding it turns this off.
        #[unsafe(method(preferredScreenEdgesDeferringSystemGestures))]
        fn deferred_edges(&self) -> UIRectEdge {
            if self.ivars().get() { UIRectEdge::Bottom } else { UIRectEdge::None }
        }

        #[unsafe(method(viewDidLayoutSubviews))]
        fn did_lay_out(&self) {
            // SAFETY: the method takes and returns nothing.
            let _: () = unsafe { msg_send![super(self), viewDidLayoutSubviews] };
            game::wake(self.mtm());
        }
    }
);

impl RootController {
    /// Makes a new one the root of `window`, which keeps it alive.
    pub(super) fn install(window: &UIWindow, view: &UIView) {
        let old = window.rootViewController();
        window.setRootViewController(None);
        // A view can have only one controller.
        if let Some(old) = old {
            old.setView(None);
        }
        let this = Self::alloc(window.mtm()).set_ivars(Cell::new(false));
        // SAFETY: UIViewController's `init` calls its designated initialiser with no nib.
        let controller: Retained<Self> = unsafe { msg_send![super(this), init] };
        controller.setView(Some(view));
        window.setRootViewController(Some(&controller));
    }

    pub(super) fn of(view: &UIView) -> Retained<Self> {
        let root = view.window().and_then(|window| window.rootViewController()?.downcast().ok());
        root.expect("it is installed when the first scene connects")
    }

    /// While this is on, it takes two swipes from the bottom edge to go Home, and the game gets the first.
    pub(super) fn defer_home_gesture(&self, defer: bool) {
        if self.ivars().replace(defer) != defer {
            self.setNeedsUpdateOfScreenEdgesDeferringSystemGestures();
        }
    }
}
