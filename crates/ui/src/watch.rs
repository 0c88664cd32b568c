//! The Night Watch's overlays: two bars, the meadow between them, and the dialogs that open there.

mod bars;
pub(crate) mod dialogs;
mod field;
mod icons;
mod news;

use std::collections::VecDeque;

use egui::{Rect, vec2};
use last_garden_content::{Phrase, Piece};
use last_garden_protocol::{
    CueCursor, KeyAction,
    watch::{
        Cell, NightView, Phase, Planting, Speed, WardKind, WatchCommand, WatchCue, WatchRefusal,
    },
};

use last_garden_scene::Meadow;

use crate::{
    input::{Action, Drag, keymap},
    pass::Pass,
};

const LINE_SECONDS: f64 = 3.0;
const HELP_SECONDS: f64 = 10.0;

/// What the player has asked for that needs a dialog.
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
    drag: Option<Drag<Cell>>,
    /// What the simulation was last asked to preview.
    considered: Option<Planting>,
    /// Where the meadow was last laid out. It stays there under a dialog.
    grid: Option<Rect>,
    cues: CueCursor,
    /// A passing line, and when it ends.
    line: Option<(String, f64)>,
    /// The times of the last second's frames, while the frame rate is shown.
    frames: Option<VecDeque<f64>>,
}

impl Watch {
    /// Keeps the meadow in the picture, whatever is in front of it.
    pub(crate) fn lay_out(&mut self, pass: &mut Pass, night: &NightView) {
        self.follow_cues(pass);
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
        pass.output.meadow = Some(Meadow {
            grid_px: pass.scale.rect_in_pixels(grid),
            cursor: None,
            blend: 1.0,
        });
    }

    pub(crate) fn let_go(&mut self) {
        self.drag = None;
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
        if let Some(action) = action {
            self.follow_key(pass, night, action);
        }
        let pointed = self.show_field(pass, night);
        let asides = self.asides(pass, night);
        if pass.actions.has(Action::NextInHand) {
            let next = (self.offer + 1) % night.offers.len().clamp(1, keymap::WARDS.len());
            self.follow_key(pass, night, keymap::WARDS[next]);
        }
        let settings = bars::show_top(pass, night, &asides);
        let note = self.note(pass, night, pointed.pest);
        bars::show_bottom(pass, night, &mut self.offer, &note, &asides);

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
        if let Some(kind) = night.offers.get(self.offer).map(|offer| offer.kind) {
            let cells = pointed.to_plant.iter().copied();
            for cell in cells.filter(|cell| night.ward_at(*cell).is_none()) {
                pass.play(WatchCommand::Plant(Planting { cell, kind }).into());
            }
        }
        if settings || action == Some(KeyAction::Settings) {
            pass.play(WatchCommand::SetPaused(true).into());
            return Some(Asked::Settings);
        }
        ward.filter(|_| pointed.is_chosen).map(Asked::Ward)
    }

    fn follow_cues(&mut self, pass: &Pass) {
        for numbered in self.cues.fresh(&pass.snapshot.watch.cues) {
            let Some(told) = news::tell(pass, numbered.cue) else {
                continue;
            };
            pass.announce(&told);
            if matches!(
                numbered.cue,
                WatchCue::Refused(_) | WatchCue::WaveHeld { .. }
            ) {
                self.line = Some((told, pass.seconds() + LINE_SECONDS));
            }
        }
        self.line.take_if(|(_, until)| pass.seconds() > *until);
    }

    fn follow_key(&mut self, pass: &mut Pass, night: &NightView, action: KeyAction) {
        let place = keymap::WARDS.iter().position(|ward| *ward == action);
        if let Some((place, offer)) =
            place.and_then(|place| Some((place, night.offers.get(place)?)))
        {
            self.offer = place;
            let words = pass.content.watch().ward(offer.kind);
            pass.announce(pass.fill(
                Phrase::NewsInHand,
                &[
                    ("name", &words.name),
                    ("price", &offer.level.price),
                    ("note", &words.note),
                ],
            ));
        }
        let mut speeds = Speed::ALL.into_iter();
        let speed = if action == KeyAction::Faster {
            speeds.find(|speed| speed.times() > night.speed.times())
        } else if action == KeyAction::Slower {
            speeds.rfind(|speed| speed.times() < night.speed.times())
        } else {
            None
        };
        if let Some(speed) = speed {
            pass.announce(pass.fill(Phrase::SpeedNow, &[("times", &speed.times())]));
            pass.play(WatchCommand::SetSpeed(speed).into());
        }
        if action == KeyAction::Wave {
            go_by_key(pass, night);
        } else if action == KeyAction::FrameRate {
            self.frames = self.frames.is_none().then(VecDeque::new);
        } else if action == KeyAction::Describe {
            pass.announce(news::summary(pass, night));
            self.line = Some((keys_help(pass), pass.seconds() + HELP_SECONDS));
        }
    }

    /// The frame rate, if it was asked for, and the run in progress.
    fn asides(&mut self, pass: &Pass, night: &NightView) -> Vec<String> {
        let run = night.run.filter(|run| run.bonus.0 > 0).map(|run| {
            pass.fill(
                Phrase::Run,
                &[("length", &run.length), ("amount", &run.bonus)],
            )
        });
        let rate = self
            .frame_rate(pass)
            .map(|rate| pass.fill(Phrase::FrameRate, &[("rate", &rate)]));
        rate.into_iter().chain(run).collect()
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
        if let Some((line, _)) = &self.line {
            return after(line.clone(), Vec::new());
        }
        if let Some(pest) = pest.and_then(|pest| night.pests.get(pest)) {
            let pest_words = words.pest(pest.kind);
            return after(
                pass.fill(
                    Phrase::NameAndNote,
                    &[("name", &pest_words.name), ("note", &pest_words.note)],
                ),
                words.inspect_pest(pest),
            );
        }
        if let Some(ward) = self.cursor.and_then(|cell| night.ward_at(cell)) {
            return inspect_ward(pass, ward.kind, ward.level);
        }
        if night.wards.is_empty() && night.phase == Phase::BetweenWaves {
            if pass.by_keyboard {
                return after(keys_help(pass), Vec::new());
            } else if night.preview.is_none() {
                return after(pass.say(Phrase::TeachPlant).into(), Vec::new());
            }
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

fn keys_help(pass: &Pass) -> String {
    let [uproot, wave, faster, slower] = [
        KeyAction::Compost,
        KeyAction::Wave,
        KeyAction::Faster,
        KeyAction::Slower,
    ]
    .map(|action| pass.key_name(action));
    pass.fill(
        pass.for_the_hands(Phrase::WatchKeys, Phrase::WatchPad),
        &[
            ("uproot", &uproot),
            ("wave", &wave),
            ("faster", &faster),
            ("slower", &slower),
        ],
    )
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
        WatchRefusal::UnknownMeadow
        | WatchRefusal::MeadowClosed
        | WatchRefusal::NoWatch
        | WatchRefusal::Taken
        | WatchRefusal::NotOffered
        | WatchRefusal::NoWard
        | WatchRefusal::Over
        | WatchRefusal::NotOver => Phrase::RefusedOther,
        _ => Phrase::RefusedOther,
    }
}

/// A key has no label to change, so it says what it did.
fn go_by_key(pass: &mut Pass, night: &NightView) {
    if night.phase == Phase::InWave {
        pass.announce(pass.say(if night.paused {
            Phrase::NewsPlaying
        } else {
            Phrase::NewsPaused
        }));
    }
    pass.play(go(night).into());
}

/// Lets a wave in, or else pauses or plays the one that is in.
fn go(night: &NightView) -> WatchCommand {
    match night.phase {
        Phase::BetweenWaves => WatchCommand::CallWave,
        Phase::InWave | Phase::Held | Phase::Lost => WatchCommand::SetPaused(!night.paused),
    }
}
