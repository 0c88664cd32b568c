//! The running game, apart from its window.

use anyhow::Result;
use last_garden_loader::GameData;
use last_garden_protocol::watch::{NightView, WatchCommand};
use last_garden_runtime::{Request, SimThread};
use last_garden_save::Reason;

use super::{packs::Packs, placement::PlacementFile, recording::Recording, tasks::Tasks};
use crate::computer::ComputerSettings;

/// It is there before the window opens and after it closes.
pub(super) struct Play {
    pub(super) data: GameData,
    pub(super) sim: SimThread,
    pub(super) tasks: Tasks,
    pub(super) placement: PlacementFile,
    pub(super) packs: Packs,
    pub(super) computer: ComputerSettings,
    pub(super) recording: Recording,
}

impl Play {
    /// Saves the garden, and lets the sound fade.
    pub(super) fn stop(self, reason: Reason) -> Result<()> {
        self.sim.stop(reason)?;
        self.data.soundtrack.finish();
        self.recording.finish()
    }

    /// The player has turned to something else: a wave waits for them, and the garden is saved.
    pub(super) fn step_away(&mut self, reason: Reason) -> Result<()> {
        if self
            .sim
            .view()
            .snapshot
            .watch
            .attended()
            .is_some_and(NightView::is_running)
        {
            self.sim
                .send(Request::Play(WatchCommand::SetPaused(true).into()))?;
        }
        Ok(self.sim.send(Request::Save(reason))?)
    }
}
