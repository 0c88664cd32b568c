//! The studio's window. Its pictures come from another thread, so it stays quick however slow they are.

use std::{path::PathBuf, time::Instant};

use anyhow::Result;
use egui::ViewportId;
use last_garden_compositor::{InkRenderer, install_font_fallback};
use last_garden_content::Face;
use last_garden_loader::{EditedFiles, Watcher, stack};
use last_garden_render::AdapterWish;
use last_garden_studio::{News, RenderThread, Workbench};
use winit::{
    application::ApplicationHandler,
    dpi::LogicalSize,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow},
    keyboard::{Key, NamedKey},
    window::{Window, WindowId},
};

use crate::{
    embedded::built_in_files,
    places::Places,
    window::{
        pacing::Pacing,
        placement,
        screen::{self, Acquired, Screen},
        window_manager::WindowManager,
    },
};

const TITLE: &str = "The Last Garden: studio";

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The folder to work in, over any of --files. By default, the last of those or the current one
    dir: Option<PathBuf>,
}

/// The render thread's news, or why it has stopped.
type Wake = Result<News>;

pub(crate) fn run(places: &Places, args: &Args) -> Result<()> {
    let here = places.roots().is_empty().then(|| ".".into());
    let places = places.under(args.dir.as_ref().or(here.as_ref()));
    places.warn_of_an_absent_language();
    let (base, roots) = (places.base()?, places.roots());
    stack(&base, roots).map_err(|faults| {
        anyhow::anyhow!("{faults}\nTo make a folder to work in, run `last-garden unpack art`, then `last-garden studio art`")
    })?;
    let watcher = Watcher::over(roots)?;
    let files = EditedFiles::open(base, roots)?;
    let root = files.root().to_owned();
    let event_loop = screen::event_loop::<Wake>()?;
    let proxy = event_loop.create_proxy();
    // A send fails only once the window has closed.
    let render_thread =
        RenderThread::spawn(watcher, files, move |news| drop(proxy.send_event(news)))?;

    let egui = egui::Context::default();
    install_font_fallback(&egui, &built_in_files());
    let face = built_in_files().bytes(Face::Regular.path())?.into_owned();
    let mut studio = Studio {
        workbench: Workbench::new(&egui, face, root, RenderThread::first_scene()),
        egui,
        render_thread,
        open: None,
        ending: Ok(()),
    };
    event_loop.run_app(&mut studio)?;
    studio.ending
}

struct Studio {
    egui: egui::Context,
    workbench: Workbench,
    render_thread: RenderThread,
    open: Option<Open>,
    ending: Result<()>,
}

/// All that lasts only as long as the window.
struct Open {
    input: egui_winit::State,
    ink: InkRenderer,
    pacing: Pacing,
    screen: Screen,
}

impl Studio {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let room = placement::room(event_loop, &WindowManager::connect(event_loop));
        let fitted =
            |width: u32, height: u32| LogicalSize::new(width.min(room.x), height.min(room.y));
        let attributes = Window::default_attributes()
            .with_title(TITLE)
            .with_inner_size(fitted(1360, 760))
            .with_min_inner_size(fitted(900, 520));
        let screen = Screen::open(event_loop, attributes, AdapterWish::Best)?;
        let longest_side = Some(screen.gpu.longest_side_px() as usize);
        let (egui, window) = (self.egui.clone(), &*screen.window);
        self.open = Some(Open {
            input: egui_winit::State::new(egui, ViewportId::ROOT, window, None, None, longest_side),
            ink: InkRenderer::new(&screen.gpu, screen.format, &self.egui),
            // It never learns of the focus, which is the editor's while the artist watches.
            pacing: Pacing::new(screen.gpu.is_software(), Instant::now()),
            screen,
        });
        Ok(())
    }

    fn redraw(&mut self) -> Result<()> {
        let Some(open) = &mut self.open else {
            return Ok(());
        };
        let now = Instant::now();
        open.pacing.begin_frame(now);
        let image = match open.screen.acquire()? {
            Acquired::Image(image) => image,
            skipped @ (Acquired::Nothing | Acquired::NewDevice) => {
                if matches!(skipped, Acquired::NewDevice) {
                    open.ink = InkRenderer::new(&open.screen.gpu, open.screen.format, &self.egui);
                    self.workbench.forget_textures();
                }
                open.pacing.want_frame_at(now);
                return Ok(());
            }
        };
        let window = open.screen.window.clone();
        let mut order = None;
        let input = open.input.take_egui_input(&window);
        let mut output = self
            .egui
            .run_ui(input, |ui| order = self.workbench.show(ui));
        if let Some(order) = order {
            self.render_thread.order(order)?;
        }
        let ink = &mut open.ink;
        open.screen
            .unless_lost(|| ink.draw(&self.egui, &mut output, &image.view));
        open.screen.present(image);

        let viewport = output.viewport_output.get(&ViewportId::ROOT);
        if let Some(next) = viewport.and_then(|viewport| now.checked_add(viewport.repaint_delay)) {
            open.pacing.want_frame_at(next);
        }
        open.input
            .handle_platform_output(&window, output.platform_output);
        Ok(())
    }

    fn end_on_error(&mut self, event_loop: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() {
            self.ending = result;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Wake> for Studio {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            let result = self.open(event_loop);
            self.end_on_error(event_loop, result);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (event, &mut self.open) {
            (WindowEvent::CloseRequested, _) => event_loop.exit(),
            (WindowEvent::RedrawRequested, _) => {
                let result = self.redraw();
                self.end_on_error(event_loop, result);
            }
            // A held key must not play and pause by turns, or press a button again and again.
            (WindowEvent::KeyboardInput { event: key, .. }, _)
                if key.repeat
                    && matches!(
                        key.logical_key,
                        Key::Named(NamedKey::Space | NamedKey::Enter)
                    )
                    && !self.egui.text_edit_focused() => {}
            (event, Some(open)) => {
                let response = open.input.on_window_event(&open.screen.window, &event);
                if response.repaint || matches!(event, WindowEvent::Occluded(false)) {
                    open.pacing.want_frame_at(Instant::now());
                }
            }
            (_, None) => {}
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, wake: Wake) {
        let heard = wake.map(|news| self.workbench.hear(news));
        self.end_on_error(event_loop, heard);
        if let Some(open) = &mut self.open {
            open.pacing.want_frame_at(Instant::now());
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(Open { pacing, screen, .. }) = &mut self.open {
            pacing.hidden = screen.window.is_minimized() == Some(true);
            event_loop.set_control_flow(match pacing.next_frame_at(Instant::now()) {
                Some(due) if due > Instant::now() => ControlFlow::WaitUntil(due),
                due => {
                    due.inspect(|_| screen.window.request_redraw());
                    ControlFlow::Wait
                }
            });
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open = None;
    }
}
