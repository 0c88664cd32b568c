//! State to payload and back. The two are separate types so that a refactor cannot change the
//! format.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    sync::Arc,
};

use last_garden_engine::{BigQtyError, WallTime};
use last_garden_protocol::{
    Beat, Bed, FragmentId, FrameCap, KeyAction, KeyName, Letter, Look, PlotIndex, Season, Settings,
    SpeciesId, TextScale, Tick, Ticks, Volume,
};
use last_garden_save as save;
use last_garden_sim::{GardenState, ImpossibleState, LuraState, Plant, RuleRecords};
use serde_json::Value;

/// The payload's field for what the seasons' rules remember. `save` carries it without reading it.
const RECORDS: &str = "rules";

/// Why a payload with a good checksum is still no garden.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unplayable {
    #[error("pigment: {0}")]
    Pigment(BigQtyError),
    #[error("pigmentSpent: {0}")]
    PigmentSpent(BigQtyError),
    #[error("roothold: {0}")]
    Roothold(BigQtyError),
    #[error("season: {0}")]
    Season(&'static str),
    #[error(transparent)]
    State(#[from] ImpossibleState),
    #[error("rules: this is not an object")]
    Records,
}

impl Unplayable {
    /// Whether the save is intact, and only needs the edited files that it was played with.
    pub(crate) fn needs_other_content(&self) -> bool {
        use ImpossibleState::{UnknownSeason, UnknownSpecies};
        matches!(self, Self::State(UnknownSpecies { .. } | UnknownSeason(_)))
    }
}

pub(crate) fn state_from(payload: &save::Payload) -> Result<GardenState, Unplayable> {
    let progress = payload.lura_beat_progress;
    let heard = Beat::IN_ORDER
        .into_iter()
        .zip([progress.arrived, progress.mid, progress.farewell]);
    let heard: Vec<_> = heard
        .filter_map(|(beat, heard)| heard.then_some(beat))
        .collect();
    Ok(GardenState {
        tick: Tick(0) + Ticks(payload.tick_count),
        season: Season::try_from(payload.season).map_err(Unplayable::Season)?,
        emptied_at: Bed::from_fn(|plot| {
            let tile = payload.garden.tiles.get(plot.index());
            let empty = tile.filter(|tile| tile.plant.is_none());
            Tick(0) + Ticks(empty.map_or(0, |tile| tile.emptied_at_tick))
        }),
        plots: Bed::from_fn(|plot| {
            let plant = payload.garden.tiles.get(plot.index())?.plant.as_ref()?;
            Some(Plant {
                species: plant.plant_type_id.as_str().into(),
                planted_at: Tick(plant.planted_at_tick),
                blooms_collected: plant.blooms_collected,
            })
        }),
        rich_plots: payload
            .garden
            .rich_plots
            .iter()
            .filter_map(|&plot| PlotIndex::try_from(usize::from(plot)).ok())
            .collect(),
        pigment: payload.pigment.parse().map_err(Unplayable::Pigment)?,
        pigment_spent: payload
            .pigment_spent
            .parse()
            .map_err(Unplayable::PigmentSpent)?,
        roothold: payload.roothold.parse().map_err(Unplayable::Roothold)?,
        answered_crosses: ids(&payload.answered_crosses),
        unlocked: ids(&payload.unlocked_plant_types),
        harvests: counts_from(&payload.harvest_counts),
        soil_memories: payload.soil_memories,
        fragments: recovered(payload),
        pressed: ids(&payload.unread_fragment_ids),
        reveals: ids(&payload.reveal_queue),
        mendings: ids(&payload.mendings),
        layouts: std::array::from_fn(|slot| {
            let layout = payload.layouts.get(slot)?.as_ref()?;
            Some(Bed::from_fn(|plot| {
                Some(layout.get(plot.index())?.as_deref()?.into())
            }))
        }),
        lura: LuraState {
            waiting: progress
                .pending
                .map(beat_from)
                .filter(|beat| !heard.contains(beat)),
            heard,
            answers: ids(&payload.lura_answers),
        },
        letter: payload.offline_events.as_ref().map(letter_from),
        past_letters: Arc::new(payload.letters.iter().map(letter_from).collect()),
        letters_read: payload.letters_read,
    })
}

pub(crate) fn records_from(payload: &save::Payload) -> Result<RuleRecords, Unplayable> {
    let Some(stored) = payload.unknown.get(RECORDS) else {
        return Ok(RuleRecords::new());
    };
    let records = stored.as_object().ok_or(Unplayable::Records)?;
    Ok(records.clone().into_iter().collect())
}

/// With no records the field is left out, so the garden is stored as it was before there were any.
pub(crate) fn with_records(
    unknown: &save::UnknownFields,
    records: RuleRecords,
) -> save::UnknownFields {
    let stored = (!records.is_empty()).then(|| Value::Object(records.into_iter().collect()));
    unknown.with(RECORDS, stored)
}

/// A fragment that waits to be read has been recovered, whether or not the payload lists it so.
/// Otherwise it would come again, and then wait twice.
fn recovered(payload: &save::Payload) -> Vec<FragmentId> {
    let in_letter =
        (payload.offline_events.iter()).flat_map(|letter| &letter.harvested_fragment_ids);
    let named = (payload.harvested_fragment_ids.iter())
        .chain(&payload.unread_fragment_ids)
        .chain(&payload.reveal_queue)
        .chain(in_letter);
    let mut seen = BTreeSet::new();
    named
        .filter(|id| seen.insert(*id))
        .map(|id| id.as_str().into())
        .collect()
}

pub(crate) fn payload_from(
    state: &GardenState,
    watch: save::Watch,
    last_tick_at: WallTime,
    settings: &Settings,
) -> save::Payload {
    let tiles = state.plots.iter().map(|(plot, plant)| save::Tile {
        idx: plot.index() as u8,
        emptied_at_tick: stored_count(state.emptied_at[plot].since(Tick(0)).0),
        plant: plant.as_ref().map(|plant| save::Plant {
            plant_type_id: plant.species.to_string(),
            planted_at_tick: stored_moment(plant.planted_at.0),
            blooms_collected: stored_count(plant.blooms_collected),
        }),
    });
    let layouts = state.layouts.iter().map(|layout| {
        Some(
            layout
                .as_ref()?
                .values()
                .map(|species| species.as_ref().map(SpeciesId::to_string))
                .collect(),
        )
    });
    save::Payload {
        garden: save::Garden {
            tiles: tiles.collect(),
            rich_plots: state
                .rich_plots
                .iter()
                .map(|plot| plot.index() as u8)
                .collect(),
        },
        tick_count: stored_count(state.tick.since(Tick(0)).0),
        last_tick_at: stored_moment(last_tick_at.unix_ms),
        pigment: state.pigment.to_string(),
        harvested_fragment_ids: texts(&state.fragments),
        unlocked_plant_types: texts(&state.unlocked),
        lura_beat_progress: save::LuraBeatProgress {
            arrived: state.lura.heard.contains(&Beat::Arrival),
            mid: state.lura.heard.contains(&Beat::Mid),
            farewell: state.lura.heard.contains(&Beat::Farewell),
            pending: state.lura.waiting.map(stored_beat),
        },
        offline_events: state.letter.as_ref().map(stored_letter),
        settings: stored_settings(settings),
        season: state.season.number(),
        roothold: state.roothold.to_string(),
        pigment_spent: state.pigment_spent.to_string(),
        answered_crosses: texts(&state.answered_crosses),
        soil_memories: state.soil_memories,
        unread_fragment_ids: texts(&state.pressed),
        reveal_queue: texts(&state.reveals),
        mendings: texts(&state.mendings),
        harvest_counts: stored_counts(&state.harvests),
        layouts: layouts.collect(),
        lura_answers: texts(&state.lura.answers),
        letters: state.past_letters.iter().map(stored_letter).collect(),
        letters_read: stored_count(state.letters_read),
        watch,
        unknown: save::UnknownFields::default(),
    }
}

pub(crate) fn settings_from(stored: &save::Settings) -> Settings {
    let key_of = |action: KeyAction| Some((action, KeyName(stored.keys.get(action.id())?.clone())));
    Settings {
        music: Volume::clamped(stored.music_volume.into()),
        ambience: Volume::clamped(stored.ambient_volume.into()),
        effects: Volume::clamped(stored.sfx_volume.into()),
        muted: stored.muted,
        silent_when_unfocused: stored.silent_when_unfocused,
        look: match stored.look {
            save::Look::Watercolour => Look::Watercolour,
            save::Look::Plain => Look::Plain,
        },
        text_scale: TextScale::clamped(stored.text_scale.into()),
        reduced_motion: stored.reduced_motion,
        high_contrast: stored.high_contrast,
        fullscreen: stored.fullscreen,
        frame_cap: stored
            .frame_cap
            .map(|cap| FrameCap::clamped(cap.try_into().unwrap_or(u16::MAX))),
        keys: KeyAction::ALL.iter().copied().filter_map(key_of).collect(),
        told_of_unsaved: stored.persistence_toast_shown,
    }
}

pub(crate) fn unknown_keys(stored: &save::Settings) -> BTreeMap<String, String> {
    let mut keys = stored.keys.clone();
    keys.retain(|id, _| KeyAction::ALL.iter().all(|action| action.id() != id));
    keys
}

pub(crate) fn stored_settings(settings: &Settings) -> save::Settings {
    save::Settings {
        music_volume: settings.music.get() as f32,
        ambient_volume: settings.ambience.get() as f32,
        sfx_volume: settings.effects.get() as f32,
        persistence_toast_shown: settings.told_of_unsaved,
        muted: settings.muted,
        silent_when_unfocused: settings.silent_when_unfocused,
        look: match settings.look {
            Look::Watercolour => save::Look::Watercolour,
            Look::Plain => save::Look::Plain,
        },
        text_scale: settings.text_scale.get() as f32,
        reduced_motion: settings.reduced_motion,
        high_contrast: settings.high_contrast,
        fullscreen: settings.fullscreen,
        frame_cap: settings.frame_cap.map(|cap| cap.get().into()),
        keys: settings
            .keys
            .iter()
            .map(|(action, key)| (action.id().into(), key.0.clone()))
            .collect(),
    }
}

fn letter_from(stored: &save::OfflineEvents) -> Letter {
    Letter {
        bloom_count: stored.plants_bloomed_count,
        blooms: counts_from(&stored.blooms),
        pressed: ids(&stored.harvested_fragment_ids),
        waiting: stored.lura_beat_pending.map(beat_from),
        signed: stored.signed,
        season: Season::try_from(stored.season).unwrap_or_default(),
        crossed: stored.crossed,
    }
}

fn stored_letter(letter: &Letter) -> save::OfflineEvents {
    save::OfflineEvents {
        plants_bloomed_count: stored_count(letter.bloom_count),
        harvested_fragment_ids: texts(&letter.pressed),
        lura_beat_pending: letter.waiting.map(stored_beat),
        blooms: stored_counts(&letter.blooms),
        signed: letter.signed,
        season: letter.season.number(),
        crossed: stored_count(letter.crossed),
    }
}

fn beat_from(stored: save::Beat) -> Beat {
    match stored {
        save::Beat::Arrival => Beat::Arrival,
        save::Beat::Mid => Beat::Mid,
        save::Beat::Farewell => Beat::Farewell,
    }
}

fn stored_beat(beat: Beat) -> save::Beat {
    match beat {
        Beat::Arrival => save::Beat::Arrival,
        Beat::Mid => save::Beat::Mid,
        Beat::Farewell => save::Beat::Farewell,
    }
}

fn counts_from(stored: &BTreeMap<String, u64>) -> BTreeMap<SpeciesId, u64> {
    stored
        .iter()
        .map(|(species, &count)| (species.as_str().into(), count))
        .collect()
}

/// A garden that was imported with a count at the format's limit must still be saved.
fn stored_count(count: u64) -> u64 {
    count.min(save::MAX_COUNT)
}

fn stored_moment(moment: i64) -> i64 {
    let most = save::MAX_COUNT as i64;
    moment.clamp(-most, most)
}

fn stored_counts(counts: &BTreeMap<SpeciesId, u64>) -> BTreeMap<String, u64> {
    counts
        .iter()
        .map(|(species, &count)| (species.to_string(), stored_count(count)))
        .collect()
}

fn ids<Id: for<'a> From<&'a str>>(texts: &[String]) -> Vec<Id> {
    texts.iter().map(|text| text.as_str().into()).collect()
}

fn texts(ids: &[impl Display]) -> Vec<String> {
    ids.iter().map(ToString::to_string).collect()
}
