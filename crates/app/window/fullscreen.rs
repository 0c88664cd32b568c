//! Keeps the window and the setting in step, whichever of them changes.

use std::mem;

use winit::window::{Fullscreen, Window};

use super::window_manager::WindowManager;

#[derive(Debug)]
pub(super) struct FullscreenSync {
    manager: WindowManager,
    /// What winit was last told.
    asked: bool,
    /// What the window was last seen to be. It lags behind a request, so only a change counts.
    seen: bool,
}

impl FullscreenSync {
    pub(super) fn new(manager: WindowManager) -> Self {
        Self {
            manager,
            asked: false,
            seen: false,
        }
    }

    pub(super) fn follow_setting(&mut self, window: &Window, on: bool) {
        if mem::replace(&mut self.asked, on) != on {
            window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
        }
    }

    /// The window's new state, if something other than the setting has changed it.
    pub(super) fn follow_window(&mut self, window: &Window) -> Option<bool> {
        let on = self.manager.is_fullscreen(window);
        let is_news = mem::replace(&mut self.seen, on) != on && on != self.asked;
        if is_news {
            // Or winit would skip the next request, as one that changes nothing.
            self.follow_setting(window, on);
        }
        is_news.then_some(on)
    }
}
