//! The seed tray: a packet for each species, and what the one considered would do in a plot.

use egui::{Align2, FontId, Response, Sense, Stroke, Ui, Vec2, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{Place, PlotIndex, Sowing, SpeciesId};

use crate::{
    describe::{Timing, join},
    ink,
    pass::{Pass, grown},
    theme::{BODY, SMALL, italic},
    widgets::{TextKind, Weight, text_height},
};

const GAP: f32 = 2.0;
const PLATE: f32 = 72.0;
const WORDS: f32 = 64.0;
const NARROWEST_PACKET: f32 = 104.0;

/// How the packets lie: in as few rows as the window allows, and those as even as may be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tray {
    pub(super) columns: usize,
    packet: Vec2,
    plate: f32,
}

impl Tray {
    pub(super) fn fit(pass: &Pass, sowings: &[Sowing], room: f32) -> Self {
        let widths = sowings.iter().map(|sowing| {
            let (name, font) = (
                pass.species_name(&sowing.outlook.species),
                FontId::proportional(BODY - 1.0),
            );
            pass.ctx.fonts_mut(|fonts| {
                fonts
                    .layout_no_wrap(name.into(), font, pass.palette.ink)
                    .size()
                    .x
                    + 22.0
            })
        });
        let width = widths.fold(NARROWEST_PACKET, f32::max);
        let rows = sowings
            .len()
            .div_ceil(((room / (width + GAP)) as usize).max(1));
        let plate = if pass.is_cramped() || rows > 1 {
            0.0
        } else {
            PLATE
        };
        Self {
            columns: sowings.len().div_ceil(rows.max(1)).max(1),
            packet: vec2(width, plate + WORDS),
            plate,
        }
    }

    pub(super) fn without_plates(self) -> Self {
        Self {
            packet: vec2(self.packet.x, WORDS),
            plate: 0.0,
            ..self
        }
    }

    pub(super) fn width(self) -> f32 {
        self.columns as f32 * (self.packet.x + GAP)
    }

    /// Returns each packet, and makes the one that the player is on the `considered` one.
    pub(super) fn show(
        self,
        ui: &mut Ui,
        pass: &mut Pass,
        sowings: &[Sowing],
        considered: &mut Option<usize>,
    ) -> Vec<Response> {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        let mut packets = Vec::new();
        for row in sowings.chunks(self.columns) {
            ui.horizontal(|ui| {
                ui.add_space((ui.available_width() - self.width()) / 2.0);
                for sowing in row {
                    let place = Some(packets.len());
                    let response = self.packet(ui, pass, sowing, place == *considered);
                    if pass.attends_to(&response) {
                        *considered = place;
                    }
                    packets.push(response);
                }
            });
        }
        packets
    }

    fn packet(self, ui: &mut Ui, pass: &mut Pass, sowing: &Sowing, considered: bool) -> Response {
        let (rect, response) = ui.allocate_exact_size(self.packet, Sense::click());
        let (species, words) = (
            &sowing.outlook.species,
            rect.with_min_y(rect.top() + self.plate),
        );
        let (name, palette) = (pass.species_name(species), pass.palette);
        pass.dress(
            ui,
            &response.clone().with_new_rect(words),
            Weight::Option { chosen: considered },
            name,
        );
        // With no picture and none chosen, it would not look like a thing to press.
        if self.plate == 0.0 && !considered {
            ui.painter().add(ink::ring(
                words.shrink(2.0),
                Stroke::new(0.8, palette.pencil.gamma_multiply(0.5)),
            ));
        }
        if self.plate > 0.0 {
            let size = vec2(1.3, 1.0) * (self.plate - 2.0);
            pass.plate(
                ui,
                Align2::CENTER_TOP.align_size_within_rect(size, rect),
                grown(species.clone()),
            );
        }
        let (time, remark) = (pass.growing_time(species), remark(pass, sowing));
        let colour = if remark == Some(Phrase::ForTheCard) {
            palette.good
        } else {
            palette.accent
        };
        // The same for every packet, so that their names line up.
        let may_have_remark = pass.cards.pinned().is_some()
            || pass.snapshot.species.iter().any(|it| it.has_more_to_tell);
        let top = if may_have_remark { 4.0 } else { 12.0 };
        let lines = [
            Some((0.0, name, FontId::proportional(BODY - 1.0), palette.ink)),
            Some((
                21.0,
                &time,
                FontId::proportional(SMALL - 1.0),
                palette.pencil,
            )),
            remark.map(|remark| (37.0, pass.say(remark), italic(SMALL - 1.0), colour)),
        ];
        for (down, text, font, colour) in lines.into_iter().flatten() {
            let at = words.center_top() + vec2(0.0, top + down);
            ui.painter()
                .text(at, Align2::CENTER_TOP, text, font, colour);
        }
        response.accessible_name(spoken(pass, sowing))
    }
}

/// All that is written on a packet.
pub(super) fn spoken(pass: &Pass, sowing: &Sowing) -> String {
    let species = &sowing.outlook.species;
    let (name, time) = (pass.species_name(species), pass.growing_time(species));
    let parts = [name, &time]
        .into_iter()
        .chain(remark(pass, sowing).map(|it| pass.say(it)));
    pass.content.series(parts)
}

fn remark(pass: &Pass, sowing: &Sowing) -> Option<Phrase> {
    let for_the_card = (pass.gain_for_the_card(sowing) > 0).then_some(Phrase::ForTheCard);
    for_the_card.or(has_more_to_tell(pass, &sowing.outlook.species).then_some(Phrase::MoreToTell))
}

fn has_more_to_tell(pass: &Pass, species: &SpeciesId) -> bool {
    let mut views = pass.snapshot.species.iter();
    views.any(|view| view.id == *species && view.has_more_to_tell)
}

pub(super) fn describe(pass: &Pass, plot: PlotIndex, sowing: &Sowing) -> String {
    let outlook = &sowing.outlook;
    let species = pass.content.species(&outlook.species);
    let habit = species
        .filter(|_| pass.snapshot.species.len() > 1)
        .map(|species| species.habit.to_string());
    let influences = Some(pass.describe_influences(plot, outlook)).filter(|text| !text.is_empty());
    let of_rules = pass.words_at(
        Place::Sowing(plot, outlook.species.clone()),
        Timing::Seconds,
    );
    let at_first = Some(sowing.worth_at_first).filter(|it| !pass.read_alike(*it, outlook.worth));
    let for_the_card = match pass.gain_for_the_card(sowing) {
        0 => None,
        1.. => Some(Phrase::SowingHelpsCard),
        _ => Some(Phrase::SowingHindersCard),
    };
    let sentences = [
        Some(pass.describe_worth(
            outlook.worth,
            outlook.factors,
            Place::SowingFactor(plot, outlook.species.clone()),
        )),
        at_first.map(|it| pass.fill(Phrase::WorthAtFirst, &[("amount", &pass.amount(it))])),
        influences.or(habit),
        pass.compare_rate(
            sowing.per_hour,
            [
                Phrase::BedWouldRise,
                Phrase::BedWouldFall,
                Phrase::BedWouldStay,
            ],
        ),
        for_the_card.map(|phrase| pass.say(phrase).into()),
    ];
    // What a rule says may be a reason not to sow here at all.
    join(of_rules.map(Some).chain(sentences))
}

/// Writes `shown` in room for the longest of `all`, so that the packets hold still under the pointer.
pub(super) fn show_note(ui: &mut Ui, pass: &Pass, all: &[String], shown: &str) {
    let heights = all.iter().map(|words| {
        text_height(
            ui,
            TextKind::Note.set(pass.palette, words),
            ui.available_width(),
        )
    });
    let tallest = heights.fold(0.0, f32::max);
    ui.add_space(4.0);
    ui.vertical_centered(|ui| {
        ui.set_min_height(tallest);
        pass.text(ui, TextKind::Note, shown);
    });
}
