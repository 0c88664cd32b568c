//! The left corner: the pigment, what the bed earns, and the soil.

use egui::{Align2, FontId, Id, Label, Rect, RichText, Sense, Stroke, Ui, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{BigQty, Place};

use crate::{
    corners::{has_harvested, slip},
    describe::Timing,
    ink,
    pass::Pass,
    theme::Palette,
    widgets::TextKind,
};

const NAME: &str = "stores";

/// Shows nothing if a dialog lies near. Returns what to say of the line that is pointed at, and where it all lies.
pub(crate) fn show(pass: &mut Pass) -> (Option<String>, Rect) {
    let corner = Rect::from_min_size(pass.canvas().min, vec2(240.0, 130.0));
    let last = pass.ctx.memory(|it| it.area_rect(Id::unique(NAME)));
    if pass.is_covered(last.map_or(corner, |it| it.union(corner)))
        || !(has_harvested(pass) || pass.save_failure.is_some() || pass.settings.muted)
    {
        return (None, Rect::ZERO);
    }
    slip(pass, NAME, Align2::LEFT_TOP, f32::INFINITY, |ui, pass| {
        write(ui, pass)
    })
}

fn explain_rate(pass: &Pass) -> Option<String> {
    Some(pass.fill(
        Phrase::PerHourHelp,
        &[("amount", &pass.amount(pass.prospects?.per_hour))],
    ))
}

/// None once the season has no more to tell.
pub(crate) fn soil(pass: &Pass, timing: Timing) -> Option<String> {
    let more_to_tell = pass
        .snapshot
        .threads
        .iter()
        .any(|thread| thread.told < thread.length);
    more_to_tell.then(|| match (pass.snapshot.soil_memories, pass.prospects) {
        (0, None) => pass.say(Phrase::SoilResting).into(),
        (0, Some(it)) => pass.fill(
            Phrase::SoilRestingFor,
            &[("time", &pass.time_left(it.next_memory_in, timing))],
        ),
        (count, _) => pass.count(Phrase::MemoriesInSoil, count.into()),
    })
}

fn explain_soil(pass: &Pass) -> Option<String> {
    let most = pass.content.rules().soil.most_memories;
    if pass.snapshot.soil_memories >= most {
        return Some(pass.say(Phrase::SoilFullHelp).into());
    }
    let time = pass.time_left(pass.prospects?.next_memory_in, Timing::Seconds);
    Some(pass.fill(Phrase::SoilHelp, &[("time", &time), ("most", &most)]))
}

fn write(ui: &mut Ui, pass: &Pass) -> Option<String> {
    let (palette, snapshot) = (pass.palette, pass.snapshot);
    ui.spacing_mut().item_spacing = vec2(6.0, 0.0);
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(16.0, 30.0), Sense::hover());
        ui.painter().add(ink::drop(
            rect.center(),
            6.0,
            palette.accent.gamma_multiply(0.75),
            Stroke::new(1.0, palette.accent),
        ));
        let amount = pass.fill(
            Phrase::Pigment,
            &[("amount", &pass.amount(snapshot.pigment))],
        );
        ui.label(RichText::new(amount).font(FontId::proportional(20.0)));
    });
    let mut is_pointed_at = |line: Option<String>| {
        line.is_some_and(|line| {
            ui.add(Label::new(TextKind::Caption.set(palette, &line)).extend())
                .contains_pointer()
        })
    };
    let rate = pass.prospects.filter(|_| has_harvested(pass));
    let on_rate = is_pointed_at(
        rate.map(|it| pass.fill(Phrase::PerHour, &[("amount", &pass.amount(it.per_hour))])),
    );
    is_pointed_at((snapshot.roothold > BigQty::ONE).then(|| {
        pass.fill(
            Phrase::Roothold,
            &[("factor", &pass.multiplier(snapshot.roothold))],
        )
    }));
    let on_soil = is_pointed_at(soil(pass, Timing::Seconds));
    is_pointed_at(
        pass.settings
            .muted
            .then(|| pass.say(Phrase::MutedMark).into()),
    );
    if pass.save_failure.is_some() {
        ui.label(
            TextKind::Caption
                .set(palette, pass.say(Phrase::UnsavedMark))
                .color(palette.accent),
        );
    }
    for gauge in pass.notes.at(Place::Gauge) {
        ui.label(TextKind::Caption.set(palette, &pass.word(gauge)));
        if let Some(progress) = gauge.progress() {
            show_bar(ui, palette, progress);
        }
    }
    (on_rate.then(|| explain_rate(pass)))
        .or(on_soil.then(|| explain_soil(pass)))
        .flatten()
}

/// A wash that fills a pencilled outline.
fn show_bar(ui: &mut Ui, palette: Palette, progress: f32) {
    let (room, _) = ui.allocate_exact_size(vec2(124.0, 19.0), Sense::hover());
    let bar = Rect::from_min_size(room.min + vec2(0.0, 3.0), vec2(room.width(), 10.0));
    if progress > 0.0 {
        let filled = bar.with_max_x(egui::lerp(bar.x_range(), progress));
        (ui.painter()).add(ink::wash(filled, palette.accent.gamma_multiply(0.55)));
    }
    (ui.painter()).add(ink::ring(bar, Stroke::new(0.8, palette.pencil)));
}
