//! The chain of migrations. Each step works on JSON and spells out its own result, so that no
//! later change to the payload's types can change what an old save becomes.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::envelope::typed;
use crate::{Invalid, PLOTS, SCHEMA_VERSION, validate};

type Step = fn(Value, i64) -> Result<Value, Invalid>;

/// Step `n` takes version `n` to `n + 1`. A new version doesn't compile without its step.
const STEPS: [Step; SCHEMA_VERSION as usize] = [from_version_0];

pub(crate) fn to_current(version: u64, payload: Value, now_ms: i64) -> Result<Value, Invalid> {
    STEPS
        .iter()
        .skip(version as usize)
        .try_fold(payload, |payload, step| step(payload, now_ms))
}

#[derive(Deserialize)]
struct PayloadV0 {
    garden: Vec<TileV0>,
}

#[derive(Deserialize)]
struct TileV0 {
    idx: u8,
    plant: Option<PlantV0>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct PlantV0 {
    plant_type_id: String,
    planted_at_tick: i64,
}

/// Version 0 held only plants, so the garden resumes now, from the moment of its last sowing.
fn from_version_0(payload: Value, now_ms: i64) -> Result<Value, Invalid> {
    let PayloadV0 { garden } = typed(payload)?;
    let listed: Vec<u8> = garden.iter().map(|tile| tile.idx).collect();
    validate::plots("garden", &listed)?;

    let tiles: Vec<Value> = (0..PLOTS)
        .map(|idx| {
            let tile = garden.iter().find(|tile| usize::from(tile.idx) == idx);
            json!({"idx": idx, "plant": tile.and_then(|tile| tile.plant.as_ref())})
        })
        .collect();
    let tick_count = garden
        .iter()
        .filter_map(|tile| tile.plant.as_ref())
        .fold(0, |latest, plant| plant.planted_at_tick.max(latest));

    Ok(json!({
        "garden": {"tiles": tiles},
        "tickCount": tick_count,
        "lastTickAt": now_ms,
        "pigment": "0",
        "harvestedFragmentIds": [],
        "unlockedPlantTypes": ["rosemary"],
        "luraBeatProgress": {"arrived": false, "mid": false, "farewell": false, "pending": null},
        "offlineEvents": null,
        "settings": {},
    }))
}
