//! Takes edited files into the running game.

use std::{mem, sync::Arc, time::Instant};

use anyhow::Result;
use last_garden_compositor::Compositor;
use last_garden_content::{Fault, Faults, Phrase};
use last_garden_loader::Revision;
use last_garden_runtime::{Request, Session};

use super::Shell;
use crate::window::play::Play;

impl Shell {
    pub(in crate::window) fn take_revision(
        &mut self,
        play: &mut Play,
        mut revision: Revision,
    ) -> Result<()> {
        for left_out in mem::take(&mut revision.left_out) {
            self.switch_off(play, &left_out.pack, left_out.faults);
        }
        // With no folder being edited, only a pack can have brought what the adapter refuses.
        let suspect = play
            .packs
            .chosen()
            .pop()
            .filter(|_| revision.root.is_empty());
        let work = || apply(revision, play, &mut self.compositor);
        let faults = self
            .screen
            .unless_lost(work)
            .transpose()?
            .unwrap_or_default();
        match suspect.filter(|_| faults != Faults::default()) {
            Some(pack) => {
                self.switch_off(play, &pack, faults);
                play.packs.load();
            }
            None => self.compositor.report_faults(faults),
        }
        let title = play.data.content.strings().get(Phrase::Title);
        self.screen.window.set_title(title);
        play.tasks.use_data(play.data.clone());
        self.pacing.attend(Instant::now());
        Ok(())
    }
}

/// Brings the game up to date with all of `revision` that the garden and the adapter accept,
/// and tells what is wrong with the rest.
fn apply(revision: Revision, play: &mut Play, compositor: &mut Compositor) -> Result<Faults> {
    let Play { data, sim, .. } = play;
    let started = Instant::now();
    let times = revision.times_at(started);
    let (mut faults, mut new) = (revision.faults, revision.data);
    if let Err(fault) = compositor.set_shaders(&new.shaders) {
        faults.push(new.locate(fault));
        new.shaders = data.shaders.clone();
    }
    if !Arc::ptr_eq(&new.content, &data.content) {
        match Session::restore(&new.rulebook, &sim.session()?.payload()) {
            Ok(_) => sim.send(Request::ChangeRulebook(new.rulebook.clone()))?,
            Err(why) => {
                let message = format!("the garden in play does not fit this content: {why}");
                faults.push(Fault::in_file(revision.root, message));
                let shaders = mem::replace(&mut new, data.clone()).shaders;
                new.shaders = shaders;
            }
        }
    }
    faults.keep(compositor.set_art(&new));
    // The sim thread holds the soundtrack that is playing, so that one stays.
    data.soundtrack.take_scores_of(&new.soundtrack, &sim.view());
    new.soundtrack = data.soundtrack.clone();
    *data = new;
    if let Some(mut times) = times.filter(|_| faults == Faults::default()) {
        times.compiling = started.elapsed();
        compositor.time_reload(times);
    }
    Ok(faults)
}
