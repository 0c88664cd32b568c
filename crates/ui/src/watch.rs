//! The Night Watch's overlays: two bars, the meadow between them, and the sheets that open there.

mod bars;
mod field;
mod icons;
pub(crate) mod sheets;

use std::collections::VecDeque;

use egui::{Key, Rect, vec2};
use last_garden_content::{Phrase, Piece};
use last_garden_protocol::{
    CueCursor, KeyAction,
    watch::{
        Cell, NightView, Phase, Planting, Speed, WardKind, WatchCommand, WatchCue, WatchRefusal,
    },
};

use crate::{Meadow, keys, pass::Pass};

const REFUSAL_SECONDS: f64 = 2.5;
const WARD_KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];

/// What the player has asked for that needs a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asked {
    Ward(Cell),
    Settings,
}

#[derive(Debug, Default)]
pub(crate) struct Watch {
    /// The ward in hand, by its place among the offers.
    offer: usize,
    cursor: Option<Cell>,
    /// What the simulation was last asked to preview.
    considered: Option<Planting>,
    /// Where the meadow was last laid out. It stays there under a sheet.
    grid: Option<Rect>,
    cues: CueCursor,
    refused: Option<(WatchRefusal, f64)>,
    /// The times of the last second's frames, while the frame rate is shown.
    frames: Option<VecDeque<f64>>,
}

impl Watch {
    /// Keeps the meadow in the picture, whatever is in front of it.
    pub(crate) fn lay_out(&mut self, pass: &mut Pass, night: &NightView) {
        let canvas = pass.canvas();
        let room = Rect::from_min_max(
            canvas.min + vec2(20.0, bars::TOP + 16.0),
            canvas.max - vec2(20.0, bars::bottom_height(pass) + 16.0),
        );
        let cells = vec2(
            night.meadow.terrain.width().into(),
            night.meadow.terrain.height().into(),
        );
        let grid = Rect::from_center_size(room.center(), cells * (room.size() / cells).min_elem());
        self.grid = Some(grid);
        pass.outputs.meadow = Some(Meadow { grid, cursor: None });
    }

    pub(crate) fn cell_rect(&self, night: &NightView, cell: Cell) -> Rect {
        let grid = self.grid.unwrap_or(Rect::ZERO);
        let side = grid.width() / f32::from(night.meadow.terrain.width());
        Rect::from_min_size(
            grid.min + side * vec2(cell.x.into(), cell.y.into()),
            vec2(side, side),
        )
    }

    pub(crate) fn show(
        &mut self,
        pass: &mut Pass,
        night: &NightView,
        action: Option<KeyAction>,
    ) -> Option<Asked> {
        self.follow_cues(pass);
        self.follow_keys(pass, night);
        let pointed = self.show_field(pass, night);
        let settings = bars::show_top(pass, night, self.frame_rate(pass));
        let note = self.note(pass, night, pointed.pest);
        bars::show_bottom(pass, night, &mut self.offer, &note);

        let planting = self
            .cursor
            .zip(night.offers.get(self.offer))
            .map(|(cell, offer)| Planting {
                cell,
                kind: offer.kind,
            });
        let planting =
            planting.filter(|planting| pointed.is_active && night.ward_at(planting.cell).is_none());
        if std::mem::replace(&mut self.considered, planting) != planting {
            pass.play(WatchCommand::Consider(planting).into());
        }
        let ward = self
            .cursor
            .filter(|cell| pointed.is_active && night.ward_at(*cell).is_some());
        if let (Some(cell), Some(KeyAction::Compost)) = (ward, action) {
            pass.play(WatchCommand::Uproot(cell).into());
        }
        if let Some(planting) = planting.filter(|_| pointed.is_planting) {
            pass.play(WatchCommand::Plant(planting).into());
        }
        if settings || action == Some(KeyAction::Settings) {
            pass.play(WatchCommand::SetPaused(true).into());
            return Some(Asked::Settings);
        }
        ward.filter(|_| pointed.is_chosen).map(Asked::Ward)
    }

    fn follow_cues(&mut self, pass: &Pass) {
        for numbered in self.cues.fresh(&pass.snapshot.watch.cues) {
            if let WatchCue::Refused(refusal) = numbered.cue {
                self.refused = Some((refusal, pass.seconds()));
            }
        }
        self.refused
            .take_if(|(_, since)| pass.seconds() - *since > REFUSAL_SECONDS);
    }

    fn follow_keys(&mut self, pass: &mut Pass, night: &NightView) {
        let Some(key) = keys::pressed(pass.ctx) else {
            return;
        };
        let offer = WARD_KEYS.iter().position(|ward_key| *ward_key == key);
        self.offer = offer
            .filter(|offer| *offer < night.offers.len())
            .unwrap_or(self.offer);
        let speed = match key {
            Key::Plus | Key::Equals => Speed::ALL
                .into_iter()
                .find(|speed| speed.times() > night.speed.times()),
            Key::Minus => Speed::ALL
                .into_iter()
                .rfind(|speed| speed.times() < night.speed.times()),
            _ => None,
        };
        if let Some(speed) = speed {
            pass.play(WatchCommand::SetSpeed(speed).into());
        }
        if key == Key::F {
            self.frames = self.frames.is_none().then(VecDeque::new);
        }
    }

    fn frame_rate(&mut self, pass: &Pass) -> Option<usize> {
        let (frames, now) = (self.frames.as_mut()?, pass.seconds());
        // Every pass of one frame has the same time.
        if frames.back() != Some(&now) {
            frames.push_back(now);
        }
        frames.retain(|then| now - then < 1.0);
        Some(frames.len())
    }

    /// The line under the meadow: a refusal, what is pointed at, or the ward in hand.
    fn note(&self, pass: &Pass, night: &NightView, pest: Option<usize>) -> Vec<Piece> {
        let words = pass.content.watch();
        let after =
            |text: String, rest: Vec<Piece>| [Piece::Text(text)].into_iter().chain(rest).collect();
        let previewed = night
            .preview
            .as_ref()
            .and_then(|preview| preview.refusal)
            .filter(|refusal| *refusal != WatchRefusal::NotGround);
        if let Some((refusal, _)) = self.refused {
            return after(pass.say(reason(refusal)).into(), Vec::new());
        }
        if let Some(pest) = pest.and_then(|pest| night.pests.get(pest)) {
            let pest_words = words.pest(pest.kind);
            return after(
                format!("{}. {}", pest_words.name, pest_words.note),
                words.inspect_pest(pest),
            );
        }
        if let Some(ward) = self.cursor.and_then(|cell| night.ward_at(cell)) {
            return inspect_ward(pass, ward.kind, ward.level);
        }
        if night.wards.is_empty() && night.phase == Phase::BetweenWaves && night.preview.is_none() {
            return after(
                pass.say(if pass.by_keyboard {
                    Phrase::WatchKeys
                } else {
                    Phrase::TeachPlant
                })
                .into(),
                Vec::new(),
            );
        }
        let Some(offer) = night.offers.get(self.offer) else {
            return Vec::new();
        };
        let text = previewed.map_or(&*words.ward(offer.kind).note, |refusal| {
            pass.say(reason(refusal))
        });
        after(text.into(), words.inspect_ward(offer.kind, &offer.level))
    }
}

fn inspect_ward(pass: &Pass, kind: WardKind, level: u8) -> Vec<Piece> {
    let words = pass.content.watch();
    let name = pass.fill(
        Phrase::WardLevel,
        &[("name", &words.ward(kind).name), ("level", &level)],
    );
    let numbers = pass
        .content
        .rules()
        .watch
        .ward(kind)
        .level(level)
        .map(|level| words.inspect_ward(kind, level));
    [Piece::Text(name)]
        .into_iter()
        .chain(numbers.into_iter().flatten())
        .collect()
}

fn reason(refusal: WatchRefusal) -> Phrase {
    match refusal {
        WatchRefusal::NotGround => Phrase::RefusedNotGround,
        WatchRefusal::NotEnoughOil => Phrase::RefusedOil,
        WatchRefusal::PestInTheWay => Phrase::RefusedPest,
        WatchRefusal::CutsOffEntrance => Phrase::RefusedEntrance,
        WatchRefusal::CutsOffPest => Phrase::RefusedShutIn,
        WatchRefusal::FullyGrown => Phrase::RefusedFullyGrown,
        WatchRefusal::DuringWave => Phrase::RefusedDuringWave,
        _ => Phrase::RefusedOther,
    }
}

/// Lets a wave in, or else pauses or plays the one that is in.
fn go(night: &NightView) -> WatchCommand {
    match night.phase {
        Phase::BetweenWaves => WatchCommand::CallWave,
        _ => WatchCommand::SetPaused(!night.paused),
    }
}
