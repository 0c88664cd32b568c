//! Carries out what the overlays ask for, and tells them what came of it.

use std::time::Instant;

use anyhow::Result;
use last_garden_compositor::Recorded;
use last_garden_runtime::Request;
use last_garden_soundtrack::InterfaceSound;
use last_garden_ui::Intent;

use super::Shell;
use crate::window::{play::Play, wake::Outcome};

impl Shell {
    pub(super) fn act(&mut self, play: &mut Play, intent: Intent) -> Result<()> {
        match intent {
            Intent::Begin => {
                play.data.soundtrack.start();
                play.data.soundtrack.play(InterfaceSound::Begin);
                play.sim.send(Request::Begin)?;
            }
            Intent::Play(command) => {
                play.data.soundtrack.acknowledge(&command);
                play.sim.send(Request::Play(command))?
            }
            Intent::ChangeSettings(settings) => play.sim.send(Request::ChangeSettings(settings))?,
            Intent::TurnPage => play.data.soundtrack.play(InterfaceSound::Page),
            Intent::Errand(task) => {
                play.data.soundtrack.play(InterfaceSound::Button);
                let (session, page) = (play.sim.session()?, self.compositor.open_page());
                if let Some(outcome) =
                    play.tasks
                        .run(task, session, page, (&self.screen.window, &mut self.input))
                {
                    self.take_outcome(play, outcome)?;
                }
            }
        }
        Ok(())
    }

    pub(in crate::window) fn take_outcome(
        &mut self,
        play: &mut Play,
        outcome: Outcome,
    ) -> Result<()> {
        let compositor = &mut self.compositor;
        match outcome {
            Outcome::Status(status) => compositor.report_status(status),
            Outcome::History(gardens) => {
                compositor.list_earlier_gardens(play.tasks.remember(gardens))
            }
            Outcome::Replace {
                change,
                session,
                status,
            } => {
                play.sim.send(Request::Replace(change, session))?;
                compositor.garden_replaced();
                play.recording.note(|| Recorded::REPLACED);
                status
                    .into_iter()
                    .for_each(|status| compositor.report_status(status));
            }
        }
        self.pacing.want_frame_at(Instant::now());
        Ok(())
    }
}
