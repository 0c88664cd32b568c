use std::collections::BTreeMap;

use last_garden_protocol::{
    Beat, CardId, ClassId, ClassView, Fate, Merit, PlotIndex, PlotUse, Prize, Refusal, SpeciesId,
    Stage, TurnOffer,
    watch::{NightView, Oil, Phase},
};
use last_garden_runtime::Session;
use serde::Serialize;
use serde_json::Value;

/// What `show` prints. Its JSON is a contract: keys may be added, and never changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    tick: i64,
    season: u8,
    plots: Vec<Option<Plot>>,
    unlocked: Vec<String>,
    fragments: Vec<String>,
    unread: usize,
    pigment: String,
    pigment_text: String,
    lura: Option<Beat>,
    letter: bool,
    refused: Vec<Refusal>,
    hash: String,
    memories: u8,
    mendings: Vec<String>,
    rich: Vec<usize>,
    roothold: String,
    can_turn: bool,
    #[serde(flatten)]
    rules: BTreeMap<&'static str, Value>,
    jar: Oil,
    held: Vec<String>,
    watch: Option<Night>,
    cards: Vec<CardId>,
    pinned: Option<CardId>,
    given: Vec<CardId>,
    ending: Option<&'static str>,
    visiting: Option<u8>,
    /// Those that can be entered, beside the open ones.
    classes: Vec<ClassId>,
    class: Option<Class>,
    rosettes: BTreeMap<ClassId, Prize>,
    cups: Vec<u8>,
    recoloured: Vec<SpeciesId>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Class {
    id: ClassId,
    marks: Merit,
    best: Merit,
    oakes: Merit,
    tray: Vec<Option<String>>,
    /// Each plant's own marks.
    plants: Vec<Option<Merit>>,
    /// Once for each seedling.
    hand: Vec<SpeciesId>,
}

impl Class {
    fn new(class: &ClassView) -> Self {
        let own = &class.own;
        let filling = |plot| match own.uses[plot] {
            PlotUse::Barred => Some("barred".into()),
            PlotUse::Open | PlotUse::Planted => {
                Some(own.plots[plot].plant.as_ref()?.species.to_string())
            }
        };
        let seedlings = |(species, left): &(SpeciesId, u8)| vec![species.clone(); (*left).into()];
        Self {
            id: class.id.clone(),
            marks: own.marking.marks,
            best: class.best,
            oakes: class.rival.marking.marks,
            tray: PlotIndex::all().map(filling).collect(),
            plants: own.marking.plants.values().copied().collect(),
            hand: class.hand.iter().flat_map(seedlings).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Night {
    meadow: String,
    phase: Phase,
    wave: u32,
    flames: u32,
    oil: Oil,
    wards: usize,
    pests: usize,
}

impl Night {
    fn new(night: &NightView) -> Self {
        Self {
            meadow: night.meadow.id.to_string(),
            phase: night.phase,
            wave: night.wave,
            flames: night.flames,
            oil: night.oil,
            wards: night.wards.len(),
            pests: night.pests.len(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Plot {
    plant: String,
    stage: Stage,
}

impl Report {
    pub(crate) fn new(session: &Session, refused: Vec<Refusal>) -> Self {
        let (snapshot, cards) = (session.snapshot(), session.cards());
        let plants = snapshot.plots.values().map(|plot| plot.plant.as_ref());
        let show = session.show().unwrap_or_default();
        let listed = show.sections.iter().flat_map(|section| &section.classes);
        let cups = || (show.sections.iter()).filter_map(|it| Some((it.season, it.cup.as_ref()?)));
        Self {
            classes: listed
                .filter(|(_, is_offered)| *is_offered)
                .map(|(id, _)| id.clone())
                .collect(),
            class: show.class.as_deref().map(Class::new),
            rosettes: (*show.rosettes).clone(),
            cups: cups().map(|(season, _)| season.number()).collect(),
            recoloured: cups()
                .filter(|(_, cup)| cup.is_grown)
                .map(|(_, cup)| cup.flower.clone())
                .collect(),
            tick: snapshot.tick.0,
            season: snapshot.season.number(),
            plots: plants
                .map(|plant| {
                    plant.map(|plant| Plot {
                        plant: plant.species.to_string(),
                        stage: plant.stage,
                    })
                })
                .collect(),
            unlocked: snapshot
                .species
                .iter()
                .map(|species| species.id.to_string())
                .collect(),
            fragments: snapshot
                .journal
                .iter()
                .map(|entry| entry.fragment.to_string())
                .collect(),
            unread: snapshot.unread().count(),
            pigment: snapshot.pigment.to_string(),
            pigment_text: snapshot.pigment.compact().to_string(),
            lura: snapshot.lura.waiting(),
            letter: snapshot.letter.is_some(),
            refused,
            hash: session.hash().to_string(),
            memories: snapshot.soil_memories,
            mendings: snapshot
                .mendings
                .iter()
                .filter(|mending| mending.bought)
                .map(|mending| mending.id.to_string())
                .collect(),
            rich: snapshot
                .plots
                .iter()
                .filter(|(_, view)| view.rich)
                .map(|(plot, _)| plot.index())
                .collect(),
            roothold: snapshot.roothold.to_string(),
            can_turn: matches!(snapshot.turn, TurnOffer::Offered(_)),
            rules: session.rule_report().into_iter().collect(),
            jar: snapshot.watch.jar,
            held: snapshot
                .watch
                .meadows
                .iter()
                .filter(|meadow| meadow.held)
                .map(|meadow| meadow.id.to_string())
                .collect(),
            watch: snapshot.watch.night.as_ref().map(Night::new),
            ending: session.ending().map(|ending| match ending.fate {
                None => "waiting",
                Some(Fate::Kept) => "kept",
                Some(_) => "opened",
            }),
            visiting: session
                .ending()
                .and_then(|it| it.visiting)
                .map(|season| season.number()),
            cards: cards.open.iter().map(|card| card.id.clone()).collect(),
            pinned: cards.pinned().map(|card| card.id.clone()),
            given: cards.given.into_iter().map(|posy| posy.card).collect(),
        }
    }
}
