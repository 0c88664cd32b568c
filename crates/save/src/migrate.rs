//! The chain of migrations. Each step works on JSON and spells out its own result, so that no
//! later change to the payload's types can change what an old save becomes.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::envelope::typed;
use crate::{Invalid, PLOTS, SCHEMA_VERSION, validate};

type Step = fn(Value, i64) -> Result<Value, Invalid>;

/// Step `n` takes version `n` to `n + 1`. A new version doesn't compile without its step.
const STEPS: [Step; SCHEMA_VERSION as usize] = [from_version_0, from_version_1];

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

/// What each mending cost in version 1.
const PRICES_V1: [(&str, u64); 12] = [
    ("watering-can", 150),
    ("rain-barrel", 450),
    ("wheelbarrow", 1_400),
    ("hive", 4_000),
    ("bench", 12_000),
    ("compost-bays", 36_000),
    ("potting-table", 110_000),
    ("bird-bath", 330_000),
    ("cold-frame", 1_000_000),
    ("sundial", 3_000_000),
    ("rose-arch", 9_000_000),
    ("shed", 27_000_000),
];

/// Version 1 had one season and kept no count of the pigment gathered, which Roothold comes from.
/// Only mendings cost pigment, so their prices give it back exactly.
///
/// The checksum does not cover the version, so a field that is already there is never replaced.
fn from_version_1(payload: Value, _now_ms: i64) -> Result<Value, Invalid> {
    let mut fields: Map<String, Value> = typed(payload)?;
    let mendings = fields.get("mendings").and_then(Value::as_array);
    let is_bought = |id: &str| mendings.is_some_and(|all| all.iter().any(|one| one == id));
    let bought = PRICES_V1.iter().filter(|(id, _)| is_bought(id));
    let spent: u64 = bought.map(|(_, price)| price).sum();
    for (key, value) in [
        ("season", json!(1)),
        ("roothold", json!("1")),
        ("pigmentSpent", json!(spent.to_string())),
        ("answeredCrosses", json!([])),
    ] {
        fields.entry(key).or_insert(value);
    }
    Ok(fields.into())
}
