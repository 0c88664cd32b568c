//! What a payload must satisfy beyond its types, whatever the rules of the game are.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::ops::RangeInclusive;

use crate::{Garden, Invalid, MAX_COUNT, Night, OfflineEvents, PLOTS, Payload, Settings};

const MAX_INTEGER: i64 = MAX_COUNT as i64;

/// Far more than any quantity is written with.
const MAX_QUANTITY_BYTES: usize = 400;

type Checked = Result<(), Invalid>;

impl Payload {
    /// Finds the first impossible value. This is done for everything read or written.
    pub fn validate(&self) -> Result<(), Invalid> {
        count("tickCount", self.tick_count)?;
        within("lastTickAt", self.last_tick_at, -MAX_INTEGER..=MAX_INTEGER)?;
        quantity("pigment", &self.pigment)?;
        quantity("pigmentSpent", &self.pigment_spent)?;
        quantity("roothold", &self.roothold)?;
        season("season", self.season)?;
        garden(&self.garden, self.tick_count as i64)?;
        distinct("harvestedFragmentIds", &self.harvested_fragment_ids)?;
        distinct("unreadFragmentIds", &self.unread_fragment_ids)?;
        distinct("revealQueue", &self.reveal_queue)?;
        distinct("unlockedPlantTypes", &self.unlocked_plant_types)?;
        distinct("mendings", &self.mendings)?;
        distinct("answeredCrosses", &self.answered_crosses)?;
        counts("harvestCounts", &self.harvest_counts)?;
        for (slot, layout) in self.layouts.iter().enumerate() {
            if let Some(layout) = layout {
                one_for_each_plot(&format!("layouts[{slot}]"), layout)?;
            }
        }
        if let Some(waiting) = &self.offline_events {
            letter("offlineEvents", waiting)?;
        }
        for (index, past) in self.letters.iter().enumerate() {
            letter(&format!("letters[{index}]"), past)?;
        }
        count("lettersRead", self.letters_read)?;
        self.watch.night.iter().try_for_each(night)?;
        settings(&self.settings)
    }
}

fn night(night: &Night) -> Checked {
    within("watch.night.flames", night.flames, 1..=u32::MAX)?;
    for (index, ward) in night.wards.iter().enumerate() {
        within(
            &format!("watch.night.wards[{index}].level"),
            ward.level,
            1..=3,
        )?;
    }
    let cells: Vec<_> = night.wards.iter().map(|ward| (ward.x, ward.y)).collect();
    distinct("watch.night.wards", &cells)
}

fn garden(garden: &Garden, tick_count: i64) -> Checked {
    one_for_each_plot("garden.tiles", &garden.tiles)?;
    for (plot, tile) in garden.tiles.iter().enumerate() {
        let field = |name| format!("garden.tiles[{plot}].{name}");
        if usize::from(tile.idx) != plot {
            let problem = format!("{} is out of order; it must be {plot}", tile.idx);
            return Err(Invalid::new(field("idx"), problem));
        }
        within(
            &field("emptiedAtTick"),
            tile.emptied_at_tick,
            0..=tick_count as u64,
        )?;
        let Some(plant) = &tile.plant else { continue };
        let (sown_field, sown) = (field("plant.plantedAtTick"), plant.planted_at_tick);
        within(&sown_field, sown, -MAX_INTEGER..=MAX_INTEGER)?;
        if sown > tick_count {
            let problem = format!("{sown} is after tickCount, which is {tick_count}");
            return Err(Invalid::new(sown_field, problem));
        }
        count(&field("plant.bloomsCollected"), plant.blooms_collected)?;
    }
    plots("garden.richPlots", &garden.rich_plots)
}

fn letter(field: &str, letter: &OfflineEvents) -> Checked {
    let field = |name| format!("{field}.{name}");
    season(&field("season"), letter.season)?;
    count(&field("crossed"), letter.crossed)?;
    count(&field("plantsBloomedCount"), letter.plants_bloomed_count)?;
    distinct(
        &field("harvestedFragmentIds"),
        &letter.harvested_fragment_ids,
    )?;
    counts(&field("blooms"), &letter.blooms)
}

fn quantity(field: &str, text: &str) -> Checked {
    if text.len() <= MAX_QUANTITY_BYTES {
        return Ok(());
    }
    let problem = format!(
        "it is {} bytes long; a number is at most {MAX_QUANTITY_BYTES}",
        text.len()
    );
    Err(Invalid::new(field, problem))
}

fn season(field: &str, season: u8) -> Checked {
    within(field, season, 0..=7)
}

fn settings(settings: &Settings) -> Checked {
    within("settings.musicVolume", settings.music_volume, 0.0..=1.0)?;
    within("settings.ambientVolume", settings.ambient_volume, 0.0..=1.0)?;
    within("settings.sfxVolume", settings.sfx_volume, 0.0..=1.0)?;
    within("settings.textScale", settings.text_scale, 0.75..=2.0)?;
    settings
        .frame_cap
        .map_or(Ok(()), |cap| within("settings.frameCap", cap, 10..=240))
}

/// Each index is a plot of the bed, and none comes twice.
pub(crate) fn plots(field: &str, indices: &[u8]) -> Checked {
    for (position, &plot) in indices.iter().enumerate() {
        within(
            &format!("{field}[{position}]"),
            usize::from(plot),
            0..=PLOTS - 1,
        )?;
    }
    distinct(field, indices)
}

fn one_for_each_plot<T>(field: &str, entries: &[T]) -> Checked {
    if entries.len() == PLOTS {
        return Ok(());
    }
    let problem = format!("it has {} entries; it must have {PLOTS}", entries.len());
    Err(Invalid::new(field, problem))
}

fn distinct<T: Ord + Debug>(field: &str, values: &[T]) -> Checked {
    let mut seen = BTreeSet::new();
    match values.iter().find(|&value| !seen.insert(value)) {
        Some(value) => Err(Invalid::new(field, format!("{value:?} is listed twice"))),
        None => Ok(()),
    }
}

fn counts(field: &str, counts: &BTreeMap<String, u64>) -> Checked {
    counts
        .iter()
        .try_for_each(|(species, &value)| count(&format!("{field}.{species}"), value))
}

fn count(field: &str, value: u64) -> Checked {
    within(field, value, 0..=MAX_INTEGER as u64)
}

fn within<T: PartialOrd + Debug>(field: &str, value: T, range: RangeInclusive<T>) -> Checked {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    let problem = format!("{value:?} is not between {least:?} and {most:?}");
    Err(Invalid::new(field, problem))
}
