use last_garden_protocol::{Beat, Refusal, Stage};
use last_garden_runtime::Session;
use serde::Serialize;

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
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Plot {
    plant: String,
    stage: Stage,
}

impl Report {
    pub(crate) fn new(session: &Session, refused: Vec<Refusal>) -> Self {
        let snapshot = session.snapshot();
        let plants = snapshot.plots.values().map(|plot| plot.plant.as_ref());
        Self {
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
        }
    }
}
