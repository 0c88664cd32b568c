//! The plain look: dark, cheap and made of primitives.

use glam::{Vec2, vec2};
use last_garden_content::Tint;
use last_garden_protocol::{Note, Place, PlotIndex, PlotUse, PlotView, Stage};
use last_garden_render::{Frame, Quad, Rect};

use crate::art::PlainShape;
use crate::layout::Zone;
use crate::night::Tableau;
use crate::{Art, Camera, Layout, Plate, Subject, Target, View};

pub(crate) const BACKGROUND: [u8; 3] = [0x1a; 3];
const SHEET: Vec2 = vec2(1024.0, 768.0);
/// The companion's, with room for its controls on the right.
const SMALL_SHEET: Vec2 = vec2(840.0, 470.0);
const ROW_SHEET: Vec2 = vec2(2150.0, 120.0);
const PLOT_SIDE: f32 = 96.0;
/// As shares of the window. The Show's tray leaves room for its card on the right.
const TRAY_MIDDLE: Vec2 = vec2(0.31, 0.47);
const PLOT_GAP: f32 = 16.0;
const CORNER_RADIUS: f32 = 6.0;
const OUTLINE_WIDTH: f32 = 2.0;

const OUTLINE: [u8; 4] = [0x4d, 0x4d, 0x52, 153];
const HOVERED: [u8; 4] = [0x6e, 0x6e, 0x75, 153];
const BRIGHT_OUTLINE: [u8; 4] = [0xa0, 0xa0, 0xa8, 255];
const TEXT: [u8; 4] = [0xe8, 0xe0, 0xd0, 255];
const PANEL: [u8; 4] = [0x2a, 0x2a, 0x2e, 255];
const MEMORY: [u8; 4] = [0xe8, 0xc8, 0x6a, 255];
const RICH: [u8; 4] = [0x9a, 0x72, 0x50, 255];

/// A plate has no stage of its own, so it takes one from its growth.
const MATURE_FROM: f32 = 0.33;

/// A place to draw in the sheet's units.
#[derive(Clone, Copy)]
struct Pen {
    centre_px: Vec2,
    scale: f32,
}

impl Pen {
    fn at_plot(view: &View<'_>, plot: PlotIndex) -> Self {
        let size_px = view.size_px.as_vec2();
        let in_the_bed =
            vec2(plot.column().into(), plot.row().into()) - f32::from(PlotIndex::SIDE - 1) / 2.0;
        let in_a_row = Vec2::X * (plot.index() as f32 - (PlotIndex::COUNT - 1) as f32 / 2.0);
        let (sheet, middle, cell) = if view.camera == Camera::Row {
            (ROW_SHEET, vec2(0.425, 0.5), in_a_row)
        } else if view.camera == Camera::CloseOnBed {
            (SMALL_SHEET, vec2(0.29, 0.5), in_the_bed)
        } else {
            (
                SHEET,
                view.tray().map_or(Vec2::splat(0.5), |_| TRAY_MIDDLE),
                in_the_bed,
            )
        };
        let scale = (size_px / sheet).min_element();
        Self {
            centre_px: size_px * middle + cell * (PLOT_SIDE + PLOT_GAP) * scale,
            scale,
        }
    }

    fn rounded(self, offset: Vec2, size: Vec2, radius: f32, colour: [u8; 4]) -> Quad {
        Quad {
            centre_px: self.centre_px + offset * self.scale,
            half_size_px: size * self.scale / 2.0,
            radius_px: radius * self.scale,
            colour,
            ..Quad::default()
        }
    }

    fn disc(self, offset: Vec2, radius: f32, colour: [u8; 4]) -> Quad {
        self.rounded(offset, Vec2::splat(2.0 * radius), radius, colour)
    }

    fn outlined(self, quad: Quad) -> Quad {
        Quad {
            outline_px: OUTLINE_WIDTH * self.scale,
            ..quad
        }
    }

    /// An outline that lies `outset` outside the plot.
    fn border(self, outset: f32, colour: [u8; 4]) -> Quad {
        let size = Vec2::splat(PLOT_SIDE + 2.0 * outset);
        self.outlined(self.rounded(Vec2::ZERO, size, CORNER_RADIUS + outset, colour))
    }

    fn shape(self, shape: PlainShape, at: Vec2, note: &Note) -> Quad {
        let colour = shape.colour.map_or(TEXT, |Tint([r, g, b])| [r, g, b, 255]);
        let disc = self.disc(at, shape.radius(note.progress().unwrap_or(1.0)), colour);
        if shape.ring {
            self.outlined(disc)
        } else {
            disc
        }
    }

    fn sign(self, shapes: Option<&Vec<PlainShape>>, note: &Note, quads: &mut Vec<Quad>) {
        let shapes = shapes.into_iter().flatten();
        quads.extend(shapes.map(|&shape| self.shape(shape, shape.at(), note)));
    }

    fn plant(self, stage: Stage, [r, g, b]: [u8; 3]) -> Quad {
        let colour = [r, g, b, 255];
        match stage {
            Stage::Sprout => self.disc(vec2(0.0, 24.0), 6.0, colour),
            Stage::Mature => self.rounded(Vec2::ZERO, vec2(4.0, 24.0), 0.0, colour),
            Stage::Ready => self.disc(Vec2::ZERO, 18.0, colour),
        }
    }
}

/// Draws the bed or the night, and the panels and plants of the interface. Tells whether anything pulses.
pub(crate) fn draw(
    art: &Art,
    view: &View<'_>,
    night: Option<&Tableau<'_>>,
    frame: &mut Frame,
    layout: &mut Layout,
) -> bool {
    if let Some(night) = night {
        night.draw_plain(&mut frame.quads);
    }
    for (plot, state) in view.plots().iter().filter(|_| night.is_none()) {
        let pen = Pen::at_plot(view, plot);
        layout.add(
            Target::Plot(plot),
            Rect::centred(pen.centre_px, Vec2::splat(PLOT_SIDE * pen.scale)),
            Zone::Whole,
        );
        draw_plot(art, view, plot, state, &mut frame.quads);
    }
    if night.is_none() && view.camera != Camera::Row {
        draw_spans(art, view, &mut frame.quads);
        let (first, size_px) = (
            Pen::at_plot(view, PlotIndex::default()),
            view.size_px.as_vec2(),
        );
        let middle = Pen {
            centre_px: size_px / 2.0,
            ..first
        };
        for (_, note) in view.placed().filter(|(place, _)| **place == Place::Garden) {
            middle.sign(
                art.signs.plain.get(note.key().name()),
                note,
                &mut frame.quads,
            );
        }
    }
    let scale = Pen::at_plot(view, PlotIndex::default()).scale;
    for panel in view.panels {
        let pen = Pen {
            centre_px: panel.rect_px.centre(),
            scale,
        };
        let sheet = pen.rounded(
            Vec2::ZERO,
            panel.rect_px.size() / scale,
            CORNER_RADIUS,
            PANEL,
        );
        frame.quads.push(faded(sheet, panel.opacity));
        if view.high_contrast {
            frame.quads.push(faded(
                pen.outlined(Quad {
                    colour: BRIGHT_OUTLINE,
                    ..sheet
                }),
                panel.opacity,
            ));
        }
    }
    frame.quads.extend(
        view.plates
            .iter()
            .filter_map(|plate| plant_plate(art, plate)),
    );
    frame.quads.iter().any(|quad| quad.pulse > 0.0)
}

fn draw_plot(art: &Art, view: &View<'_>, plot: PlotIndex, state: &PlotView, quads: &mut Vec<Quad>) {
    let pen = Pen::at_plot(view, plot);
    let colour = match (view.hover == Some(Target::Plot(plot)), view.high_contrast) {
        (false, false) => OUTLINE,
        (true, false) => HOVERED,
        (false, true) => BRIGHT_OUTLINE,
        (true, true) => TEXT,
    };
    match view.tray().map(|tray| tray.uses[plot]) {
        Some(PlotUse::Barred) => quads.push(pen.rounded(Vec2::ZERO, vec2(28.0, 3.0), 0.0, colour)),
        Some(PlotUse::Planted) => {
            quads.push(pen.rounded(Vec2::ZERO, Vec2::splat(PLOT_SIDE), CORNER_RADIUS, PANEL))
        }
        Some(PlotUse::Open) | None => quads.push(pen.border(0.0, colour)),
    }
    if view.focus == Some(plot) {
        quads.push(pen.border(5.0, TEXT));
    }
    if state.rich {
        quads.extend([-36.0, -28.0, -20.0].map(|x| pen.disc(vec2(x, 37.0), 2.5, RICH)));
    }
    let shapes = &art.signs.plain;
    for (ends, note) in view.links() {
        pen.sign(shapes.between(note.key(), ends, plot), note, quads);
    }
    for note in view.signs_at(plot) {
        pen.sign(shapes.get(note.key().name()), note, quads);
    }
    let Some(plant) = &state.plant else { return };
    if let Some(form) = art.plants.get(&plant.species) {
        let pulse =
            f32::from(plant.stage == Stage::Ready && !view.reduced_motion && view.tray().is_none());
        quads.push(Quad {
            pulse,
            ..pen.plant(plant.stage, form.tints.at(plant.stage).0)
        });
    }
    if plant.bears_memory {
        let corner = vec2(33.0, -33.0);
        quads.extend([
            pen.outlined(pen.disc(corner, 7.0, MEMORY)),
            pen.disc(corner, 2.5, MEMORY),
        ]);
    }
}

/// Draws the links whose shapes run from -100 at one plot's centre to 100 at the other's.
fn draw_spans(art: &Art, view: &View<'_>, quads: &mut Vec<Quad>) {
    for (ends, note) in view.links() {
        let [from, to] = ends.map(|plot| Pen::at_plot(view, plot));
        let span = (to.centre_px - from.centre_px) / from.scale;
        for &shape in art.signs.plain.get(note.key().name()).into_iter().flatten() {
            let Vec2 { x, y } = shape.at();
            let at = span * (x / 200.0 + 0.5) + span.normalize_or_zero().perp() * y;
            quads.push(from.shape(shape, at, note));
        }
    }
}

fn plant_plate(art: &Art, plate: &Plate) -> Option<Quad> {
    let Subject::Species { species, growth } = &plate.subject else {
        return None;
    };
    let stage = match *growth {
        1.0.. => Stage::Ready,
        MATURE_FROM.. => Stage::Mature,
        _ => Stage::Sprout,
    };
    let pen = Pen {
        centre_px: plate.rect_px.centre(),
        scale: plate.rect_px.size().min_element() / 64.0,
    };
    let quad = pen.plant(stage, art.plants.get(species)?.tints.at(stage).0);
    // Quads cannot be clipped, so one that has begun to scroll away is left out.
    let mut corners = Rect::centred(quad.centre_px, quad.half_size_px * 2.0)
        .corners()
        .into_iter();
    corners
        .all(|corner| plate.clip_px.contains(corner))
        .then(|| faded(quad, plate.opacity))
}

fn faded(mut quad: Quad, opacity: f32) -> Quad {
    quad.colour[3] = (f32::from(quad.colour[3]) * opacity) as u8;
    quad
}
