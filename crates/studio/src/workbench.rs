//! The studio's window, as a whole.

use std::{fmt, path::PathBuf};

use egui::{Align, CentralPanel, ComboBox, Context, Frame, Layout, Margin, Panel, ScrollArea, Ui};
use glam::UVec2;
use last_garden_content::Files;
use last_garden_protocol::Look;
use last_garden_render::Xray;
use last_garden_scene::LayerKind;

use crate::{
    Catalogue, News, Notice, Order, Pin, SceneName,
    chooser::Chooser,
    clip::ClipButton,
    controls::Controls,
    folder::Folder,
    inputs::GameInputs,
    instruments::{Instruments, name_of},
    placing::Placing,
    theme::{self, OCHRE, WALL, aside},
    transport::Transport,
    viewport::Viewport,
};

const SIZES_PX: [UVec2; 4] = [
    UVec2::new(1280, 720),
    UVec2::new(1600, 900),
    UVec2::new(2560, 1440),
    UVec2::new(3840, 2160),
];

/// The studio's interface, and all that the artist has chosen in it.
pub struct Workbench {
    folder: Folder,
    catalogue: Catalogue,
    notice: Notice,
    /// The last reload or clip, in words.
    status: Option<String>,
    busy: bool,
    chooser: Chooser,
    controls: Controls,
    clip: ClipButton,
    inputs: GameInputs,
    instruments: Instruments,
    placing: Placing,
    transport: Transport,
    viewport: Viewport,
    /// None follows the window.
    size_px: Option<UVec2>,
    look: Look,
    high_contrast: bool,
    shows_interface: bool,
    alone: Option<LayerKind>,
    xray: Option<Xray>,
    pin: Option<Pin>,
}

impl fmt::Debug for Workbench {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workbench")
            .field("root", &self.folder.root)
            .finish_non_exhaustive()
    }
}

impl Workbench {
    /// For the files under `root`, starting on `scene`. Sets `ctx`'s style, with `face` as its font.
    pub fn new(ctx: &Context, face: Vec<u8>, root: PathBuf, scene: SceneName) -> Self {
        theme::install(ctx, face);
        Self {
            folder: Folder {
                root,
                files: Files::default(),
            },
            catalogue: Catalogue::default(),
            notice: Notice::default(),
            status: None,
            busy: false,
            chooser: Chooser::new(scene),
            controls: Controls::default(),
            clip: ClipButton::default(),
            inputs: GameInputs::default(),
            instruments: Instruments::default(),
            placing: Placing::default(),
            transport: Transport::default(),
            viewport: Viewport::default(),
            size_px: None,
            look: Look::Watercolour,
            high_contrast: false,
            shows_interface: true,
            alone: None,
            xray: None,
            pin: None,
        }
    }

    /// Takes in what the host has done.
    pub fn hear(&mut self, news: News) {
        match news {
            News::Catalogue(catalogue) => {
                self.chooser.follow(&self.catalogue, &catalogue);
                self.controls.tuning.follow(&catalogue.controls);
                self.catalogue = catalogue;
            }
            News::Notice(notice) => self.notice = notice,
            News::Busy => self.busy = true,
            News::Print(mut print) => {
                self.alone.take_if(|kind| !print.layers.contains(kind));
                self.instruments
                    .note_times(print.pass_times.take(), self.busy);
                self.busy = false;
                self.viewport.set_print(print);
            }
            News::Readings(samples) => self.instruments.samples = samples,
            News::EffectReadings(outputs) => self.instruments.effects = outputs,
            News::Latency(latency) => self.status = Some(latency.to_string()),
            News::Status(status) => self.status = Some(status),
            News::Files(files) => self.folder.files = files,
            News::Sheet(map) => self.placing.follow(map),
        }
    }

    /// Call it when the window's device has been replaced.
    pub fn forget_textures(&mut self) {
        self.viewport.forget_textures();
    }

    /// Runs one pass of the interface. None until there is a catalogue to order from.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Order> {
        let side = |panel: Panel, width| {
            panel
                .frame(theme::panel())
                .resizable(false)
                .exact_size(width)
        };
        Panel::bottom("status")
            .frame(theme::panel())
            .show(ui, |ui| self.show_status(ui));
        side(Panel::left("subject"), 196.0).show(ui, |ui| self.chooser.show(ui, &self.catalogue));
        side(Panel::right("tools"), 286.0).show(ui, |ui| {
            // At the foot, so that the sliders stay put as it grows.
            let foot = Frame::new().inner_margin(Margin {
                top: 8,
                ..Margin::ZERO
            });
            Panel::bottom("pixel").frame(foot).show(ui, |ui| {
                self.placing.show_panel(ui, &self.folder);
                ui.separator();
                self.instruments.show_pixel(ui, &mut self.viewport);
            });
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                self.inputs.show(ui);
                self.controls
                    .show(ui, &self.catalogue.controls, &self.folder);
            });
        });
        Panel::top("seeing").frame(theme::panel()).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| self.show_ways_of_seeing(ui));
            ui.horizontal_wrapped(|ui| self.show_picture_options(ui));
        });
        Panel::bottom("time").frame(theme::panel()).show(ui, |ui| {
            ui.horizontal(|ui| {
                self.clip.show(ui);
                ui.separator();
                self.transport.show(ui);
            });
        });
        let middle = CentralPanel::default().frame(Frame::new().fill(WALL));
        let room = middle.show(ui, |ui| self.show_picture(ui)).response.rect;
        self.notice.show(ui.ctx(), room);

        let subject = self.chooser.subject()?;
        let fitted_px = Viewport::size_to_fit_px(room, ui.pixels_per_point());
        let mut direction = self.inputs.direction(&self.viewport);
        direction.hides_interface = !self.shows_interface;
        Some(Order {
            time: self.transport.time(),
            subject,
            size_px: self.size_px.unwrap_or(fitted_px),
            look: self.look,
            high_contrast: self.high_contrast,
            alone: self.alone,
            xray: self.xray,
            probe_px: self.viewport.probe_px,
            tuning: self.controls.tuning.clone(),
            pin: self.pin,
            direction,
            clip: self.clip.ordered,
        })
    }

    fn show_picture(&mut self, ui: &mut Ui) {
        let Some(picture) = self.viewport.show(ui) else {
            return;
        };
        if self.placing.show_on(ui, &picture, &self.folder) || picture.was_clicked {
            self.viewport.probe_px = self.viewport.pointer_px;
            if let Some(px) = self.viewport.probe_px {
                self.placing.pick(px.as_vec2() + 0.5);
            }
        }
    }

    fn show_ways_of_seeing(&mut self, ui: &mut Ui) {
        for (xray, name, hint) in [
            (None, "Picture", "As the player sees it"),
            (
                Some(Xray::Overdraw),
                "Overdraw",
                "Red at 16 quads deep, yellow at 51 and white at 128",
            ),
            (
                Some(Xray::Outlines),
                "Outlines",
                "Layers in red, and their marks in blue",
            ),
        ] {
            ui.selectable_value(&mut self.xray, xray, name)
                .on_hover_text(hint);
        }
        let name = |kind: Option<LayerKind>| {
            kind.map_or("Every layer".into(), |kind| {
                format!("Only {}", name_of(kind))
            })
        };
        let layers = self.viewport.print.layers.iter().copied().map(Some);
        choose(
            ui,
            "Layers",
            &mut self.alone,
            [None].into_iter().chain(layers),
            name,
        );
        ui.separator();
        let pin = ui.button(if self.pin.is_some() {
            "Pin again"
        } else {
            "Pin"
        });
        if pin
            .on_hover_text("Keep this version, to wipe between it and later ones")
            .clicked()
        {
            self.pin = Some(Pin(ui.ctx().cumulative_pass_nr()));
        }
        if self.pin.is_some() && ui.button("Unpin").clicked() {
            self.pin = None;
        }
    }

    fn show_picture_options(&mut self, ui: &mut Ui) {
        let name = |size: Option<UVec2>| {
            size.map_or("Window's size".into(), |size| {
                format!("{} × {}", size.x, size.y)
            })
        };
        let most_px = ui.input(|input| input.max_texture_side) as u32;
        let sizes = SIZES_PX
            .into_iter()
            .filter(|size| size.x <= most_px)
            .map(Some);
        choose(
            ui,
            "Size",
            &mut self.size_px,
            [None].into_iter().chain(sizes),
            name,
        );
        let mut plain = self.look == Look::Plain;
        ui.checkbox(&mut plain, "Plain look");
        self.look = if plain {
            Look::Plain
        } else {
            Look::Watercolour
        };
        ui.checkbox(&mut self.high_contrast, "High contrast");
        ui.checkbox(&mut self.shows_interface, "Interface");
        ui.separator();
        if ui.button("Fit").clicked() {
            self.viewport.fit();
        }
        for (name, scale) in [("1:1", 1.0), ("8:1", 8.0)] {
            if ui.button(name).clicked() {
                self.viewport.magnify(scale);
            }
        }
        ui.label(aside(format!("{:.0}%", 100.0 * self.viewport.scale)))
            .on_hover_text("Scroll to zoom, and drag to pan");
    }

    fn show_status(&self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let watching = || format!("Watching {}", self.folder.root.display());
            ui.label(aside(self.status.clone().unwrap_or_else(watching)));
            if self.busy {
                ui.label(aside("Painting…").color(OCHRE));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 18.0;
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                ui.label(aside(&self.catalogue.adapter));
                self.instruments.show_times(ui, &self.viewport);
            });
        });
    }
}

fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    chosen: &mut T,
    choices: impl Iterator<Item = T>,
    name: impl Fn(T) -> String,
) {
    let list = ComboBox::from_id_salt(label).width(128.0).height(560.0);
    let shown = list.selected_text(name(*chosen)).show_ui(ui, |ui| {
        for choice in choices {
            ui.selectable_value(chosen, choice, name(choice));
        }
    });
    shown.response.accessible_name(label);
}
