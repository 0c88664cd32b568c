//! Playing in a window.

mod errands;
mod input;
mod loss;
mod news;
pub(crate) mod pacing;
mod placement;
pub(crate) mod screen;
mod shell;

use anyhow::Result;
use egui_winit::accesskit_winit;
use errands::{Errands, Outcome};
use last_garden_protocol::watch::{WatchCommand, WatchView};
use last_garden_runtime::{Clock, Opened, Request, Runtime, SystemClock};
use last_garden_save::Reason;
use last_garden_ui::{Opening, SaveNews};
use placement::Bookmark;
use shell::{Play, Shell};
use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoopProxy},
    window::WindowId,
};

use crate::{
    cli::Places,
    data::GameData,
    live::{Live, Revision},
};

/// What other threads tell the window.
#[derive(Debug)]
enum Wake {
    Published,
    Signal,
    Errand(Outcome),
    Revised(Box<Revision>),
    ScreenReader(accesskit_winit::Event),
}

impl From<accesskit_winit::Event> for Wake {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event)
    }
}

/// Where the player comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entrance {
    Garden,
    Meadow,
}

pub(crate) fn play(places: &Places, entrance: Entrance) -> Result<()> {
    let live = places.edited().map(Live::open).transpose()?;
    let data = match &live {
        Some(live) => live.data(),
        None => GameData::load(places)?,
    };
    let folder = places.data_dir()?;
    let event_loop = screen::event_loop()?;
    let opened = Opened::open(&folder, data.content.rules(), SystemClock.now())?;
    let news = opened.trouble().map(news::of);
    // Going to the meadow begins a garden, and that is for the player to choose if theirs is missing.
    let may_go_out = opened.garden().is_some() || news.is_none();

    // A send fails only once the window has closed, when there is nobody left to tell.
    let [proxy, for_signals, for_frames] = [(); 3].map(|()| event_loop.create_proxy());
    ctrlc::set_handler(move || drop(for_signals.send_event(Wake::Signal)))?;
    let sound = data.sound.clone();
    let mut runtime = Runtime::start(opened, SystemClock, move |frame| {
        sound.follow(&frame.snapshot, frame.session.settings());
        for_frames.send_event(Wake::Published).ok();
    })?;

    let mut opening = None;
    if entrance == Entrance::Meadow && may_go_out {
        runtime.send(Request::Begin)?;
        data.sound.start();
        match way_to_the_meadow(&runtime.latest().snapshot.watch) {
            Some(command) => runtime.send(Request::Play(command.into()))?,
            None => opening = Some(Opening::Meadows),
        }
    }

    let errands = Errands::new(data.clone(), &folder, proxy.clone());
    let mut app = App {
        play: Play {
            data,
            runtime,
            errands,
            bookmark: Bookmark::read(&folder),
        },
        proxy,
        news,
        opening,
        live,
        shell: None,
        ending: Ok(Reason::Closed),
    };
    let ran = event_loop.run_app(&mut app);
    app.play
        .runtime
        .stop(*app.ending.as_ref().unwrap_or(&Reason::Closed))?;
    app.play.data.sound.finish();
    app.ending?;
    Ok(ran?)
}

/// None if the player has a choice of meadows.
fn way_to_the_meadow(watch: &WatchView) -> Option<WatchCommand> {
    let untried = watch.meadows.first().filter(|first| !first.held);
    let start = untried.map(|first| WatchCommand::Start(first.id.clone()));
    watch.night.as_ref().map(|_| WatchCommand::Resume).or(start)
}

struct App {
    play: Play,
    proxy: EventLoopProxy<Wake>,
    news: Option<SaveNews>,
    opening: Option<Opening>,
    live: Option<Live>,
    shell: Option<Shell>,
    ending: Result<Reason>,
}

impl App {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let shell = self
            .shell
            .insert(Shell::open(event_loop, &self.proxy, &self.play)?);
        let overlays = &mut shell.compositor.overlays;
        if let Some(news) = self.news.take() {
            overlays.tell_of_save(news);
        }
        if let Some(opening) = self.opening.take() {
            overlays.open(opening);
        }
        if let Some(live) = self.live.take() {
            let proxy = self.proxy.clone();
            live.follow(move |revision| drop(proxy.send_event(Wake::Revised(revision))))?;
        }
        Ok(())
    }

    fn end(&mut self, event_loop: &ActiveEventLoop, ending: Result<Reason>) {
        self.ending = ending;
        event_loop.exit();
    }
}

impl ApplicationHandler<Wake> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.shell.is_none()
            && let Err(error) = self.open(event_loop)
        {
            self.end(event_loop, Err(error));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(shell) = &mut self.shell else { return };
        let result = match event {
            WindowEvent::CloseRequested => return self.end(event_loop, Ok(Reason::Closed)),
            WindowEvent::RedrawRequested => shell.redraw(&mut self.play),
            event => shell.take_event(&mut self.play, &event),
        };
        if let Err(error) = result {
            self.end(event_loop, Err(error));
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, wake: Wake) {
        let result = match (wake, &mut self.shell) {
            (Wake::Signal, _) => return self.end(event_loop, Ok(Reason::Signal)),
            (Wake::Published, Some(shell)) => shell.take_publication(&mut self.play),
            (Wake::Errand(outcome), Some(shell)) => shell.take_outcome(&mut self.play, outcome),
            (Wake::Revised(revision), Some(shell)) => {
                shell.take_revision(&mut self.play, *revision)
            }
            (Wake::ScreenReader(event), Some(shell)) => {
                shell.take_screen_reader_event(event.window_event);
                Ok(())
            }
            (_, None) => Ok(()),
        };
        if let Err(error) = result {
            self.end(event_loop, Err(error));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(shell) = &mut self.shell {
            event_loop.set_control_flow(shell.plan());
        }
    }

    /// The surface and the clipboard must go while the display connection is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(shell) = self.shell.take() {
            self.play.bookmark.write(&shell.screen.window);
        }
    }
}
