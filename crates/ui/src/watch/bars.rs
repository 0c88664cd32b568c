//! The bars above and below the meadow.

use std::collections::BTreeMap;

use egui::{Align, Align2, FontId, Label, Layout, Ui, vec2};
use last_garden_content::{Icon, Phrase, Piece, run_on};
use last_garden_protocol::watch::{NightView, Offer, Phase, Speed, WatchCommand, Wave};

use super::{go, icons};
use crate::{
    corners::slip,
    input::keymap,
    pass::Pass,
    theme::SMALL,
    widgets::{TextKind, Weight, button_width},
};

pub(super) const TOP: f32 = 44.0;
const WIDEST: f32 = 1180.0;

/// Fixed, so that the meadow holds still as the lines in the bar change.
pub(super) fn bottom_height(pass: &Pass) -> f32 {
    if is_narrow(pass) { 120.0 } else { 76.0 }
}

pub(super) fn is_narrow(pass: &Pass) -> bool {
    pass.canvas().width() < 1200.0
}

fn bar<R>(
    pass: &mut Pass,
    name: &'static str,
    edge: Align2,
    add: impl FnOnce(&mut Ui, &Pass) -> R,
) -> R {
    let width = (pass.canvas().width() - 44.0).min(WIDEST);
    slip(pass, name, edge, f32::INFINITY, |ui, pass| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
        if is_narrow(pass) {
            ui.style_mut().override_font_id = Some(FontId::proportional(SMALL));
        }
        add(ui, pass)
    })
    .0
}

/// The flames, the oil and the wave.
pub(super) fn stores(pass: &Pass, night: &NightView) -> [String; 3] {
    let wave = if night.endless {
        Phrase::WaveEndless
    } else {
        Phrase::WaveOf
    };
    [
        pass.count(Phrase::Flames, night.flames.into()),
        pass.fill(Phrase::Oil, &[("amount", &night.oil)]),
        pass.fill(wave, &[("wave", &night.wave), ("total", &night.wave_count)]),
    ]
}

/// Returns whether the settings were asked for.
pub(super) fn show_top(pass: &mut Pass, night: &NightView, asides: &[String]) -> bool {
    let speed = |phrase, speed: Speed| pass.fill(phrase, &[("times", &speed.times())]);
    // With little room, one button goes round the speeds.
    let mut controls: Vec<_> = if is_narrow(pass) {
        let mut round = Speed::ALL.into_iter().cycle();
        let next = round.find(|it| *it == night.speed).and(round.next());
        let label = speed(Phrase::SpeedNow, night.speed);
        vec![(Weight::Quiet, label, next.map(WatchCommand::SetSpeed))]
    } else {
        let option = |it: Speed| {
            let chosen = it == night.speed;
            let command = Some(WatchCommand::SetSpeed(it));
            (Weight::Option { chosen }, speed(Phrase::Speed, it), command)
        };
        Speed::ALL.map(option).into()
    };
    controls.extend(
        [
            (Phrase::LeaveWatch, Some(WatchCommand::Leave)),
            (Phrase::Settings, None),
        ]
        .map(|(label, command)| (Weight::Quiet, pass.say(label).into(), command)),
    );
    let pressed = bar(pass, "watch status", Align2::CENTER_TOP, |ui, pass| {
        let row = ui.horizontal(|ui| {
            ui.set_min_height(32.0);
            let [flames, oil, wave] = stores(pass, night);
            ui.label(flames);
            ui.add_space(6.0);
            icons::show(ui, pass, Icon::Oil);
            ui.label(oil);
            ui.add_space(8.0);
            ui.label(wave);
            for aside in asides.iter().filter(|_| !is_narrow(pass)) {
                ui.add_space(12.0);
                ui.label(TextKind::Caption.set(pass.palette, aside));
            }
            // Laid from left to right, so that Tab goes that way too.
            let widths = controls.iter().map(|it| button_width(ui, &it.1) + 2.0);
            ui.add_space((ui.available_width() - widths.sum::<f32>()).max(0.0));
            let clicked = controls
                .into_iter()
                .filter(|(weight, label, _)| pass.button(ui, *weight, label).clicked());
            clicked.map(|(.., command)| command).collect::<Vec<_>>()
        });
        row.inner
    });
    let wants_settings = pressed.contains(&None);
    for command in pressed.into_iter().flatten() {
        pass.play(command.into());
    }
    wants_settings
}

pub(super) fn name_offer(pass: &Pass, key: &str, offer: &Offer) -> String {
    pass.fill(
        Phrase::WardOffer,
        &[
            ("key", &key),
            ("name", &pass.content.watch().ward(offer.kind).name),
            ("price", &offer.level.price),
        ],
    )
}

pub(super) fn show_bottom(
    pass: &mut Pass,
    night: &NightView,
    in_hand: &mut usize,
    note: &[Piece],
    asides: &[String],
) {
    let height = bottom_height(pass) - 18.0;
    let caption = match asides {
        [_, ..] if is_narrow(pass) => run_on(asides),
        _ => coming(pass, night).unwrap_or_default(),
    };
    let pressed = bar(pass, "watch wards", Align2::CENTER_BOTTOM, |ui, pass| {
        ui.set_min_height(height);
        let row = ui.horizontal_wrapped(|ui| {
            for (place, (offer, action)) in night.offers.iter().zip(keymap::WARDS).enumerate() {
                let chosen = place == *in_hand;
                let label = name_offer(pass, &pass.key_name(action), offer);
                if pass.button(ui, Weight::Option { chosen }, &label).clicked() {
                    *in_hand = place;
                }
            }
            !is_narrow(pass) && show_wave(ui, pass, night, &caption)
        });
        let below = is_narrow(pass)
            && ui
                .horizontal(|ui| show_wave(ui, pass, night, &caption))
                .inner;
        icons::show_line(ui, pass, note);
        row.inner || below
    });
    if pressed {
        pass.play(go(night).into());
    }
}

/// Returns whether its button was pressed.
fn show_wave(ui: &mut Ui, pass: &Pass, night: &NightView, caption: &str) -> bool {
    let (weight, label) = match night.phase {
        Phase::BetweenWaves => (
            Weight::Washed,
            pass.fill(Phrase::CallWave, &[("wave", &night.wave)]),
        ),
        _ if night.paused => (Weight::Washed, pass.say(Phrase::Play).into()),
        Phase::InWave | Phase::Held | Phase::Lost => {
            (Weight::Quiet, pass.say(Phrase::Pause).into())
        }
    };
    let size = vec2(ui.available_size_before_wrap().x, 28.0);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let button = pass.button(ui, weight, &label);
        ui.add_space(6.0);
        let caption = TextKind::Caption.set(pass.palette, caption);
        ui.add(Label::new(caption.line_height(Some(SMALL))).wrap());
        button.clicked()
    });
    row.inner
}

/// What is still to come in this wave, or else what the next holds.
pub(super) fn coming(pass: &Pass, night: &NightView) -> Option<String> {
    match night.pests_to_come {
        count if count > 0 && night.phase == Phase::InWave => {
            Some(pass.count(Phrase::StillToCome, count.into()))
        }
        _ => (night.next_wave.as_ref()).map(|wave| describe_wave(pass, wave)),
    }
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
