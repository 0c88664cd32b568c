//! The seed tray: a packet for each species, and what it would do in this plot.

use egui::{Align, Align2, FontId, Layout, Response, Sense, Ui, Vec2, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{Comfort, Command, Outlook, Place, PlotIndex, SpeciesId};

use super::{perch, point_to};
use crate::{
    bed::tag_neighbours,
    describe::{Timing, join},
    dialog::{Dialog, Flow},
    pass::{Pass, grown},
    theme::{BODY, SMALL, italic},
    widgets::{TextKind, Weight, focus_by_default, text_height},
};

const GAP: f32 = 2.0;
const PLATE: f32 = 72.0;
const WORDS: f32 = 64.0;
const NARROWEST_PACKET: f32 = 104.0;

#[derive(Debug)]
pub(crate) struct Picker {
    plot: PlotIndex,
    /// The species whose outlook is shown, by its place in the tray.
    considered: usize,
    everywhere: bool,
}

/// How the packets lie: in as few rows as the window allows, and those as even as may be.
#[derive(Clone, Copy, Debug)]
struct Tray {
    columns: usize,
    packet: Vec2,
    plate: f32,
}

impl Tray {
    fn fit(pass: &Pass, outlooks: &[Outlook], room: f32) -> Self {
        let widths = outlooks.iter().map(|outlook| {
            let (name, font) = (
                pass.species_name(&outlook.species),
                FontId::proportional(BODY - 1.0),
            );
            pass.ctx.fonts_mut(|fonts| {
                fonts
                    .layout_no_wrap(name.into(), font, pass.palette.ink)
                    .size()
                    .x
                    + 16.0
            })
        });
        let width = widths.fold(NARROWEST_PACKET, f32::max);
        let rows = outlooks
            .len()
            .div_ceil(((room / (width + GAP)) as usize).max(1));
        let plate = if pass.is_cramped() || rows > 1 {
            0.0
        } else {
            PLATE
        };
        Self {
            columns: outlooks.len().div_ceil(rows.max(1)).max(1),
            packet: vec2(width, plate + WORDS),
            plate,
        }
    }

    fn width_of(self, packets: usize) -> f32 {
        packets as f32 * (self.packet.x + GAP)
    }
}

impl Picker {
    pub(crate) fn new(plot: PlotIndex) -> Self {
        Self {
            plot,
            considered: 0,
            everywhere: false,
        }
    }

    pub(crate) fn show(&mut self, pass: &mut Pass, last_sown: &mut Option<SpeciesId>) -> Flow {
        let (plot, view) = (self.plot, &pass.snapshot.plots[self.plot]);
        if view.plant.is_some() || self.considered >= view.outlooks.len() {
            return Flow::Close;
        }
        let mut dialog = Dialog::above(Phrase::SeedSheet, perch(pass, plot), f32::INFINITY);
        let tray = Tray::fit(pass, &view.outlooks, dialog.room(pass).x);
        // With little height, the outlook needs the width.
        if !pass.is_cramped() || tray.columns < 3 {
            dialog.width = tray.width_of(tray.columns).max(280.0) + dialog.margin.sum().x;
        }
        let (flow, rect) = dialog.show_dismissable(pass, |ui, pass| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            let chosen = self.packets(ui, pass, tray, &view.outlooks);
            ui.add_space(4.0);
            describe(ui, pass, plot, &view.outlooks[self.considered]);
            pass.show_offers(ui, plot);
            let cancelled = ui.horizontal(|ui| {
                if pass.snapshot.comforts.contains(&Comfort::SowAll) {
                    pass.toggle(ui, pass.say(Phrase::SowEverywhere), &mut self.everywhere);
                }
                let cancel = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    pass.button(ui, Weight::Quiet, pass.say(Phrase::Cancel))
                });
                cancel.inner.clicked()
            });
            let Some(species) = chosen else {
                return Flow::close_if(cancelled.inner);
            };
            *last_sown = Some(species.clone());
            pass.play(if self.everywhere {
                Command::SowAll(species)
            } else {
                Command::Sow { plot, species }
            });
            Flow::Close
        });
        point_to(pass, plot, rect);
        tag_neighbours(pass, &view.outlooks[self.considered]);
        flow
    }

    fn packets(
        &mut self,
        ui: &mut Ui,
        pass: &mut Pass,
        tray: Tray,
        outlooks: &[Outlook],
    ) -> Option<SpeciesId> {
        let mut chosen = None;
        for (row, outlooks) in outlooks.chunks(tray.columns).enumerate() {
            ui.horizontal(|ui| {
                ui.add_space((ui.available_width() - tray.width_of(tray.columns)) / 2.0);
                for (place, outlook) in (row * tray.columns..).zip(outlooks) {
                    let response =
                        packet(ui, pass, tray, &outlook.species, place == self.considered);
                    focus_by_default(&response);
                    if pass.attends_to(&response) {
                        self.considered = place;
                    }
                    if response.clicked() {
                        chosen = Some(outlook.species.clone());
                    }
                }
            });
        }
        chosen
    }
}

fn has_more_to_tell(pass: &Pass, species: &SpeciesId) -> bool {
    let mut views = pass.snapshot.species.iter();
    views.any(|view| view.id == *species && view.has_more_to_tell)
}

fn packet(
    ui: &mut Ui,
    pass: &mut Pass,
    tray: Tray,
    species: &SpeciesId,
    considered: bool,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(tray.packet, Sense::click());
    let words = rect.with_min_y(rect.top() + tray.plate);
    let (name, palette) = (pass.species_name(species), pass.palette);
    pass.dress(
        ui,
        &response.clone().with_new_rect(words),
        Weight::Option { chosen: considered },
        name,
    );
    if tray.plate > 0.0 {
        let size = vec2(1.3, 1.0) * (tray.plate - 2.0);
        pass.plate(
            ui,
            Align2::CENTER_TOP.align_size_within_rect(size, rect),
            grown(species.clone()),
        );
    }
    let time = pass.growing_time(species);
    let more = has_more_to_tell(pass, species).then(|| pass.say(Phrase::MoreToTell));
    // The same for every packet, so that their names line up.
    let any_has_more = pass.snapshot.species.iter().any(|it| it.has_more_to_tell);
    let top = if any_has_more { 4.0 } else { 12.0 };
    let lines = [
        Some((0.0, name, FontId::proportional(BODY - 1.0), palette.ink)),
        Some((
            21.0,
            &time,
            FontId::proportional(SMALL - 1.0),
            palette.pencil,
        )),
        more.map(|more| (37.0, more, italic(SMALL - 1.0), palette.accent)),
    ];
    for (down, text, font, colour) in lines.into_iter().flatten() {
        let at = words.center_top() + vec2(0.0, top + down);
        ui.painter()
            .text(at, Align2::CENTER_TOP, text, font, colour);
    }
    let spoken: Vec<_> = [name, &time].into_iter().chain(more).collect();
    response.accessible_name(spoken.join(", "))
}

/// Keeps room for the longest outlook, so that the packets hold still under the pointer.
fn describe(ui: &mut Ui, pass: &Pass, plot: PlotIndex, shown: &Outlook) {
    let words = |outlook: &Outlook| {
        let habit = pass
            .content
            .species(&outlook.species)
            .filter(|_| pass.snapshot.species.len() > 1)
            .map(|species| species.habit.to_string());
        let influences =
            Some(pass.describe_influences(plot, outlook)).filter(|text| !text.is_empty());
        let remarks = pass.words_at(
            Place::Sowing(plot, outlook.species.clone()),
            Timing::Seconds,
        );
        join(
            [
                Some(pass.describe_worth(
                    outlook.worth,
                    outlook.factors,
                    Place::SowingFactor(plot, outlook.species.clone()),
                )),
                influences.or(habit),
            ]
            .into_iter()
            .chain(remarks.map(Some)),
        )
    };
    let outlooks = pass.snapshot.plots[plot].outlooks.iter();
    let tallest = outlooks
        .map(|outlook| TextKind::Note.set(pass.palette, &words(outlook)))
        .map(|text| text_height(ui, text, ui.available_width()))
        .fold(0.0, f32::max);
    ui.vertical_centered(|ui| {
        ui.set_min_height(tallest);
        pass.text(ui, TextKind::Note, &words(shown));
    });
}
