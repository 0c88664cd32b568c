//! What the player asks of the window itself: its small shape, and the adapter that draws in it.

use anyhow::Result;
use last_garden_protocol::watch::WatchCommand;
use last_garden_runtime::Request;
use last_garden_ui::{AdapterList, Companion, WindowRequest};
use winit::window::WindowLevel;

use super::Shell;
use crate::window::play::Play;

impl Shell {
    pub(super) fn answer_for_the_window(&mut self, play: &mut Play) -> Result<()> {
        match self.compositor.take_window_request() {
            Some(WindowRequest::Companion(wanted)) => self.become_companion(play, wanted)?,
            Some(WindowRequest::WholeGarden) => {
                self.dress_as(None);
                play.placement.restore(&self.screen.window);
            }
            Some(WindowRequest::Drag) => {
                self.screen.window.drag_window().ok();
                self.input.let_go_of_the_pointer();
            }
            Some(WindowRequest::Adapter(place)) => {
                let chosen = place.and_then(|place| self.adapter_names().into_iter().nth(place));
                play.computer.adapter = chosen;
                play.computer.save();
                self.screen.wish_for(play.computer.adapter_wish());
                self.list_adapters(play);
            }
            None => {}
            Some(_) => {}
        }
        Ok(())
    }

    /// With None, it is as it last was.
    pub(super) fn become_companion(
        &mut self,
        play: &mut Play,
        wanted: Option<Companion>,
    ) -> Result<()> {
        // The meadow has no place in it, and a night waits for as long as it is left.
        if play.sim.view().snapshot.watch.attended().is_some() {
            play.sim.send(Request::Play(WatchCommand::Leave.into()))?;
        }
        play.placement.write(&self.screen.window);
        let companion = wanted.unwrap_or(play.placement.last_companion());
        self.fullscreen.follow_setting(&self.screen.window, false);
        self.dress_as(Some(companion));
        play.placement.shrink(&self.screen.window, companion);
        Ok(())
    }

    fn dress_as(&mut self, companion: Option<Companion>) {
        self.pacing.is_companion = companion.is_some();
        self.compositor.set_companion(companion);
        self.screen.window.set_decorations(companion.is_none());
        self.stay_at_its_level();
    }

    /// X11 ignores this of a window that is not yet shown, so it is said again once it is.
    pub(super) fn stay_at_its_level(&self) {
        self.screen.window.set_window_level(
            match self
                .compositor
                .companion()
                .is_some_and(|it| it.stays_on_top)
            {
                true => WindowLevel::AlwaysOnTop,
                false => WindowLevel::Normal,
            },
        );
    }

    /// In an order that does not change with the choice.
    fn adapter_names(&self) -> Vec<String> {
        let mut names = Vec::from_iter(
            self.screen
                .adapters
                .listed
                .iter()
                .map(|it| it.0.to_string()),
        );
        names.sort();
        names.dedup();
        names
    }

    pub(super) fn list_adapters(&mut self, play: &Play) {
        let names = self.adapter_names();
        let chosen = names
            .iter()
            .position(|name| Some(name) == play.computer.adapter.as_ref());
        self.compositor
            .list_adapters(AdapterList::new(names, chosen));
    }
}
