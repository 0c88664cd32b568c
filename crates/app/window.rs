//! Playing in a window.

mod cadence;
mod fullscreen;
mod handler;
mod input;
mod loss;
mod meter;
mod monitor;
mod news;
pub(crate) mod pacing;
mod packs;
mod pads;
pub(crate) mod placement;
mod play;
mod recording;
mod recovery;
pub(crate) mod screen;
mod shell;
mod tasks;
mod wake;
pub(crate) mod window_manager;

use std::path::Path;

use anyhow::Result;
use last_garden_compositor::Recorded;
use last_garden_loader::LiveReload;
use last_garden_protocol::watch::{WatchCommand, WatchView};
use last_garden_runtime::{Clock, Opened, Request, SimThread, SystemClock};
use last_garden_ui::Opening;

use self::{
    packs::Packs, placement::PlacementFile, play::Play, recording::Recording, shell::OnOpening,
    tasks::Tasks, wake::Wake,
};
use crate::{computer::ComputerSettings, embedded::built_in_files, places::Places};

/// Where the player comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entrance {
    Garden,
    Meadow,
    Companion,
}

pub(crate) fn play(places: &Places, entrance: Entrance, record: Option<&Path>) -> Result<()> {
    let packs = Packs::read(places)?;
    let built_in = built_in_files().in_language(packs.language());
    let (live, data) = LiveReload::open(built_in, &packs.chosen(), places.roots())?;
    let folder = places.data_dir()?;
    let event_loop = screen::event_loop()?;
    let mut opened = Opened::load(&folder, &data.rulebook, SystemClock.now())?;
    let recording = record.map(|path| Recording::start(path, &folder, &mut opened));
    let recording = recording.transpose()?.unwrap_or_default();
    let news = news::of(&opened);
    // Going to the meadow begins a garden, and that is for the player to choose if theirs is missing.
    let may_go_out = opened.garden().is_some() || news.is_none();

    // A send fails only once the window has closed, when there is nobody left to tell.
    let [for_tasks, for_signals, for_frames, for_pads] =
        [(); 4].map(|()| event_loop.create_proxy());
    ctrlc::set_handler(move || drop(for_signals.send_event(Wake::Signal)))?;
    #[cfg(windows)]
    {
        let proxy = event_loop.create_proxy();
        crate::windows::on_logging_off(move || drop(proxy.send_event(Wake::Signal)))?;
    }
    pads::listen(move |event| for_pads.send_event(Wake::Pad(event)).is_ok())?;
    let soundtrack = data.soundtrack.clone();
    let mut sim = SimThread::start(opened, SystemClock, move |game| {
        soundtrack.follow(game);
        for_frames.send_event(Wake::Published).ok();
    })?;

    let mut overlay = None;
    if entrance != Entrance::Garden && may_go_out {
        sim.send(Request::Begin)?;
        data.soundtrack.start();
    }
    if entrance == Entrance::Meadow && may_go_out {
        match way_to_the_meadow(&sim.view().snapshot.watch) {
            Some(command) => sim.send(Request::Play(command.into()))?,
            None => {
                recording.note(|| Recorded::MEADOWS);
                overlay = Some(Opening::Meadows);
            }
        }
    }

    let play = Play {
        tasks: Tasks::new(data.clone(), &folder, for_tasks),
        placement: PlacementFile::read(&folder),
        computer: ComputerSettings::read(&folder),
        recording,
        packs,
        data,
        sim,
    };
    handler::run(
        event_loop,
        play,
        OnOpening {
            news,
            overlay,
            live: Some(live),
            as_companion: entrance == Entrance::Companion && may_go_out,
            has_an_artist: !places.roots().is_empty(),
        },
    )
}

/// None if the player has a choice of meadows.
fn way_to_the_meadow(watch: &WatchView) -> Option<WatchCommand> {
    let untried = watch.meadows.first().filter(|first| !first.held);
    let start = untried.map(|first| WatchCommand::Start(first.id.clone()));
    watch.night.as_ref().map(|_| WatchCommand::Resume).or(start)
}
