//! The meadow in words, for those who can't see it.

use last_garden_content::Phrase;
use last_garden_protocol::watch::{Cell, NightView, Terrain, WatchCue, WatchRefusal};

use super::{bars, reason};
use crate::{describe::join, pass::Pass};

pub(super) fn tell(pass: &Pass, cue: WatchCue) -> Option<String> {
    let name = |kind| &pass.content.watch().ward(kind).name;
    Some(match cue {
        WatchCue::Planted(planting) => {
            pass.fill(Phrase::NewsPlanted, &[("name", name(planting.kind))])
        }
        WatchCue::Upgraded { kind, level, .. } => pass.fill(
            Phrase::WardLevel,
            &[("name", name(kind)), ("level", &level)],
        ),
        WatchCue::Uprooted { refund, .. } => {
            pass.fill(Phrase::NewsUprooted, &[("refund", &refund)])
        }
        WatchCue::WaveBegun { wave } => pass.fill(Phrase::NewsWaveBegun, &[("wave", &wave)]),
        WatchCue::WaveHeld { wave, oil } => {
            pass.fill(Phrase::NewsWaveHeld, &[("wave", &wave), ("amount", &oil)])
        }
        WatchCue::FlameOut { flames_left, .. } => {
            pass.count(Phrase::NewsFlameOut, flames_left.into())
        }
        WatchCue::Refused(refusal) => pass.say(reason(refusal)).into(),
        WatchCue::Splashed { .. }
        | WatchCue::Painted { .. }
        | WatchCue::RunEnded { .. }
        | WatchCue::Held { .. }
        | WatchCue::Lost => return None,
        _ => return None,
    })
}

fn place(pass: &Pass, phrase: Phrase, cell: Cell, description: &str) -> String {
    pass.fill(
        phrase,
        &[
            ("row", &(cell.y + 1)),
            ("column", &(cell.x + 1)),
            ("description", &description),
        ],
    )
}

/// What is in a cell, how it lies to the pests' way, and why it can't be planted.
pub(super) fn name_cell(pass: &Pass, night: &NightView, cell: Cell) -> String {
    let terrain = night.meadow.terrain.get(cell);
    let what = match (night.ward_at(cell), terrain) {
        (Some(ward), _) => {
            let name = &pass.content.watch().ward(ward.kind).name;
            pass.fill(Phrase::WardLevel, &[("name", name), ("level", &ward.level)])
        }
        (None, Some(Terrain::Road)) => pass.say(Phrase::CellRoad).into(),
        (None, Some(Terrain::Thicket)) => pass.say(Phrase::CellThicket).into(),
        (None, Some(Terrain::Stone)) => pass.say(Phrase::CellStone).into(),
        (None, Some(Terrain::Water)) => pass.say(Phrase::CellWater).into(),
        (None, Some(Terrain::Entrance)) => pass.say(Phrase::CellEntrance).into(),
        (None, Some(Terrain::Lantern)) => pass.say(Phrase::CellLantern).into(),
        (None, Some(Terrain::Ground) | None) => pass.say(Phrase::CellGround).into(),
    };
    let away = |step: &Cell| step.x.abs_diff(cell.x).max(step.y.abs_diff(cell.y));
    let way = night.routes.iter().flatten().map(away).min();
    let way = way.map(|cells| match cells {
        0 => pass.say(Phrase::CellOnTheWay).into(),
        cells => pass.count(Phrase::CellFromTheWay, cells.into()),
    });
    let refusal = night
        .preview
        .as_ref()
        .filter(|preview| preview.planting.cell == cell)
        .and_then(|preview| preview.refusal)
        .filter(|refusal| *refusal == WatchRefusal::CutsOffEntrance)
        .map(|refusal| pass.say(reason(refusal)).into());
    place(
        pass,
        Phrase::MeadowCell,
        cell,
        &join([Some(what), way, refusal]),
    )
}

/// How things stand in the meadow.
pub(super) fn summary(pass: &Pass, night: &NightView) -> String {
    let stores = pass.content.list(bars::stores(pass, night).into());
    let entrances = night.meadow.entrances.iter();
    let sentences = [
        Some(pass.fill(Phrase::Sentence, &[("text", &stores)])),
        (!night.pests.is_empty()).then(|| pass.count(Phrase::NewsAbout, night.pests.len() as u64)),
        bars::coming(pass, night),
    ];
    let places = entrances
        .map(|&cell| (Phrase::NewsEntrance, cell))
        .chain([(Phrase::NewsLantern, night.meadow.lantern)])
        .map(|(phrase, cell)| Some(place(pass, phrase, cell, "")));
    join(sentences.into_iter().chain(places))
}
