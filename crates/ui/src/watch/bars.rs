//! The bars above and below the meadow.

use std::collections::BTreeMap;

use egui::{Align, Align2, Layout, Ui, vec2};
use last_garden_content::{Icon, Phrase, Piece};
use last_garden_protocol::watch::{NightView, Phase, Speed, WatchCommand, Wave};

use super::{go, icons};
use crate::{
    corners::slip,
    pass::Pass,
    widgets::{Hand, Weight},
};

pub(super) const TOP: f32 = 44.0;
const WIDEST: f32 = 1120.0;

/// Fixed, so that the meadow holds still as the lines in the bar change.
pub(super) fn bottom_height(pass: &Pass) -> f32 {
    if is_narrow(pass) { 118.0 } else { 76.0 }
}

fn is_narrow(pass: &Pass) -> bool {
    pass.canvas().width() < 1000.0
}

fn bar<R>(
    pass: &mut Pass,
    name: &'static str,
    edge: Align2,
    add: impl FnOnce(&mut Ui, &Pass) -> R,
) -> R {
    let width = (pass.canvas().width() - 52.0).min(WIDEST);
    slip(pass, name, edge, f32::INFINITY, |ui, pass| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
        add(ui, pass)
    })
    .0
}

/// Returns whether the settings were asked for.
pub(super) fn show_top(pass: &mut Pass, night: &NightView, frame_rate: Option<usize>) -> bool {
    let (mut speed, mut command) = (night.speed, None);
    let settings = bar(pass, "watch status", Align2::CENTER_TOP, |ui, pass| {
        let row = ui.horizontal(|ui| {
            ui.set_min_height(32.0);
            show_status(ui, pass, night, frame_rate);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let settings = !is_narrow(pass)
                    && pass
                        .button(ui, Weight::Quiet, pass.say(Phrase::Settings))
                        .clicked();
                if pass
                    .button(ui, Weight::Quiet, pass.say(Phrase::LeaveWatch))
                    .clicked()
                {
                    command = Some(WatchCommand::Leave);
                }
                for option in Speed::ALL.into_iter().rev() {
                    let label = pass.fill(Phrase::Speed, &[("times", &option.times())]);
                    if pass
                        .button(
                            ui,
                            Weight::Option {
                                chosen: option == night.speed,
                            },
                            &label,
                        )
                        .clicked()
                    {
                        speed = option;
                    }
                }
                settings
            })
        });
        row.inner.inner
    });
    for command in command
        .into_iter()
        .chain((speed != night.speed).then_some(WatchCommand::SetSpeed(speed)))
    {
        pass.play(command.into());
    }
    settings
}

fn show_status(ui: &mut Ui, pass: &Pass, night: &NightView, frame_rate: Option<usize>) {
    let wave = if night.endless {
        Phrase::WaveEndless
    } else {
        Phrase::WaveOf
    };
    ui.label(pass.count(Phrase::Flames, night.flames.into()));
    ui.add_space(12.0);
    icons::show(ui, pass, Icon::Oil);
    ui.label(pass.fill(Phrase::Oil, &[("amount", &night.oil)]));
    ui.add_space(12.0);
    ui.label(pass.fill(wave, &[("wave", &night.wave), ("total", &night.wave_count)]));
    let run = night.run.filter(|run| run.bonus.0 > 0).map(|run| {
        pass.fill(
            Phrase::Run,
            &[("length", &run.length), ("amount", &run.bonus)],
        )
    });
    let rate = frame_rate.map(|rate| pass.fill(Phrase::FrameRate, &[("rate", &rate)]));
    for aside in rate.into_iter().chain(run).filter(|_| !is_narrow(pass)) {
        ui.add_space(12.0);
        ui.label(Hand::Caption.set(pass.palette, &aside));
    }
}

pub(super) fn show_bottom(pass: &mut Pass, night: &NightView, in_hand: &mut usize, note: &[Piece]) {
    let height = bottom_height(pass) - 18.0;
    let pressed = bar(pass, "watch wards", Align2::CENTER_BOTTOM, |ui, pass| {
        ui.set_min_height(height);
        let row = ui.horizontal_wrapped(|ui| {
            for (place, offer) in night.offers.iter().enumerate() {
                let name = &pass.content.watch().ward(offer.kind).name;
                let label = pass.fill(
                    Phrase::WardOffer,
                    &[
                        ("key", &(place + 1)),
                        ("name", name),
                        ("price", &offer.level.price),
                    ],
                );
                if pass
                    .button(
                        ui,
                        Weight::Option {
                            chosen: place == *in_hand,
                        },
                        &label,
                    )
                    .clicked()
                {
                    *in_hand = place;
                }
            }
            if is_narrow(pass) {
                ui.end_row();
            }
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                show_wave(ui, pass, night)
            })
            .inner
        });
        icons::show_line(ui, pass, note);
        row.inner
    });
    if pressed {
        pass.play(go(night).into());
    }
}

/// Returns whether its button was pressed.
fn show_wave(ui: &mut Ui, pass: &Pass, night: &NightView) -> bool {
    let (weight, label) = match night.phase {
        Phase::BetweenWaves => (
            Weight::Washed,
            pass.fill(Phrase::CallWave, &[("wave", &night.wave)]),
        ),
        _ if night.paused => (Weight::Washed, pass.say(Phrase::Play).into()),
        _ => (Weight::Quiet, pass.say(Phrase::Pause).into()),
    };
    let button = pass.button(ui, weight, &label);
    let coming = match night.pests_to_come {
        count if count > 0 && night.phase == Phase::InWave => {
            Some(pass.count(Phrase::StillToCome, count.into()))
        }
        _ => night
            .next_wave
            .as_ref()
            .map(|wave| describe_wave(pass, wave)),
    };
    let size = vec2(ui.available_width() - 8.0, button.rect.height());
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.add_space(6.0);
        ui.add(
            egui::Label::new(Hand::Caption.set(pass.palette, &coming.unwrap_or_default()))
                .truncate(),
        );
    });
    button.clicked()
}

fn describe_wave(pass: &Pass, wave: &Wave) -> String {
    let mut counts = BTreeMap::new();
    for group in &wave.groups {
        *counts.entry(group.kind).or_insert(0) += group.count;
    }
    let pests = counts.into_iter().map(|(kind, count)| {
        pass.fill(
            Phrase::PestCount,
            &[
                ("name", &pass.content.watch().pest(kind).name),
                ("count", &count),
            ],
        )
    });
    pass.fill(
        Phrase::NextWave,
        &[("pests", &pass.content.list(pests.collect()))],
    )
}
