//! Frozen saves, migration and impossible values.

use last_garden_save::{Beat, Change, CopyError, Payload, Plant, Reason, SCHEMA_VERSION, copy};
use serde_json::{Value, json};

use crate::support::*;

const MINIMAL: &str = include_str!("../fixtures/v1-minimal.txt");
const VERSION_0: &str = include_str!("../fixtures/v0.txt");

fn decode(text: &str) -> Result<Payload, CopyError> {
    copy::decode(text.as_bytes(), NOW_MS)
}

fn rosemary(planted_at_tick: i64) -> Option<Plant> {
    Some(Plant {
        plant_type_id: "rosemary".into(),
        planted_at_tick,
        blooms_collected: 0,
    })
}

#[test]
fn the_minimal_payload_takes_every_default() {
    let mut expected = garden(700);
    expected.last_tick_at = 1_798_200_000_000;
    expected.garden.tiles[0].plant = rosemary(0);
    expected.unlocked_plant_types = vec!["rosemary".into()];
    let payload = decode(MINIMAL).unwrap();
    assert_eq!(payload, expected);
    assert_eq!(
        (payload.soil_memories, payload.settings.text_scale),
        (3, 1.0)
    );
}

/// Whether `new` has all that `old` has, whatever it has besides.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            (old.iter()).all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        (Value::Number(new), Value::Number(old)) => new.as_f64() == old.as_f64(),
        _ => new == old,
    }
}

#[test]
fn each_save_of_version_1_migrates_whole() {
    for (frozen, spent) in [
        (include_str!("../fixtures/v1-new.txt"), "0"),
        (include_str!("../fixtures/v1-mid-season.txt"), "54000"),
        (include_str!("../fixtures/v1-letter.txt"), "54000"),
        (include_str!("../fixtures/v1-oil.txt"), "54000"),
        (include_str!("../fixtures/v1-farewell.txt"), "40494000"),
    ] {
        let written = payload_json(&copy::encode(&decode(frozen).unwrap()).unwrap());
        assert!(holds(&written, &payload_json(frozen)), "{written}");
        let added = json!({"season": 1, "roothold": "1", "pigmentSpent": spent});
        assert!(holds(&written, &added), "{written}");
    }
}

#[test]
fn every_field_of_version_1_is_read_and_written_back() {
    let payload = decode(FULL).unwrap();
    assert_eq!(payload.lura_beat_progress.pending, Some(Beat::Mid));
    let written = payload_json(&copy::encode(&payload).unwrap());
    assert!(holds(&written, &payload_json(FULL)), "{written}");
    assert!(!holds(&payload_json(FULL), &written));
}

#[test]
fn a_save_that_is_labelled_too_old_keeps_its_season() {
    let mut payload = payload_json(FULL);
    (payload["season"], payload["roothold"]) = (json!(2), json!("5570"));
    let opened = decode(&copy_of(1, &payload)).unwrap();
    assert_eq!((opened.season, opened.roothold.as_str()), (2, "5570"));
}

#[test]
fn version_0_becomes_a_whole_garden() {
    let mut expected = garden(340);
    expected.garden.tiles[2].plant = rosemary(12);
    expected.garden.tiles[5].plant = rosemary(340);
    expected.unlocked_plant_types = vec!["rosemary".into()];
    assert_eq!(decode(VERSION_0).unwrap(), expected);
    assert_eq!(
        decode(&copy_of(0, &json!({"garden": []})))
            .unwrap()
            .tick_count,
        0
    );
}

#[test]
fn version_0_with_impossible_plots_is_refused() {
    for (tiles, cause) in [
        (
            json!([{"idx": 16}]),
            "garden[0]: 16 is not between 0 and 15",
        ),
        (json!([{"idx": 4}, {"idx": 4}]), "garden: 4 is listed twice"),
    ] {
        let error = decode(&copy_of(0, &json!({"garden": tiles}))).unwrap_err();
        assert!(error.to_string().ends_with(cause), "{error}");
    }
}

#[test]
fn a_stored_version_1_opens_whole_and_is_kept_as_it_was() {
    let home = Home::with_file(DATABASE, include_bytes!("../fixtures/v1.db"));
    let (import, migration) = (Change::Import, Change::Migration);
    for _ in 0..2 {
        let loaded = home
            .store()
            .load(NOW_MS, Payload::validate)
            .unwrap()
            .unwrap();
        assert_eq!(
            (loaded.payload, loaded.recovery),
            (decode(FULL).unwrap(), None)
        );
        assert_eq!(
            home.history(),
            [
                (Reason::After(migration), 9000),
                (Reason::Before(migration), 9000),
                (Reason::After(import), 9000),
                (Reason::Before(import), 700)
            ]
        );
    }
    let query = "SELECT envelope ->> 'schemaVersion' FROM saves WHERE reason = 'before-migration'";
    assert_eq!(home.sql("").query_one(query, (), |row| row.get(0)), Ok(1));
}

#[test]
fn a_stored_version_0_is_migrated_once_and_kept_as_it_was() {
    let home = Home::with_file(DATABASE, include_bytes!("../fixtures/v0.db"));
    for _ in 0..2 {
        assert_eq!(home.loaded().payload, decode(VERSION_0).unwrap());
        assert_eq!(home.history().len(), 3);
    }
    let query = "SELECT envelope ->> 'schemaVersion' FROM saves WHERE reason = 'before-migration'";
    assert_eq!(home.sql("").query_one(query, (), |row| row.get(0)), Ok(0));
}

#[test]
fn impossible_values_are_named_with_their_fields() {
    let huge = 1_u64 << 53;
    let seventeen: Value = (0..17).map(|idx| json!({"idx": idx})).collect();
    for (pointer, value, cause) in [
        (
            "/garden/tiles",
            seventeen,
            "garden.tiles: it has 17 entries",
        ),
        ("/garden/tiles/3/idx", json!(4), "garden.tiles[3].idx: 4 is"),
        (
            "/garden/tiles/0/plant/plantedAtTick",
            json!(9001),
            "plantedAtTick: 9001 is after",
        ),
        (
            "/garden/tiles/0/plant/plantedAtTick",
            json!(-1e16),
            "plantedAtTick: -1000",
        ),
        ("/garden/richPlots", json!([16]), "richPlots[0]: 16 is"),
        (
            "/garden/richPlots",
            json!([2, 2]),
            "richPlots: 2 is listed twice",
        ),
        (
            "/tickCount",
            json!(-1),
            "tickCount: invalid value: integer `-1`",
        ),
        ("/tickCount", json!(huge), "tickCount: 9007199254740992 is"),
        (
            "/lastTickAt",
            json!(huge),
            "lastTickAt: 9007199254740992 is",
        ),
        (
            "/roothold",
            json!("9".repeat(401)),
            "roothold: it is 401 bytes long",
        ),
        ("/season", json!(8), "season: 8 is"),
        ("/letters/0/season", json!(8), "letters[0].season: 8 is"),
        (
            "/garden/tiles/1/emptiedAtTick",
            json!(9001),
            "tiles[1].emptiedAtTick: 9001 is",
        ),
        (
            "/answeredCrosses",
            json!(["a", "a"]),
            "answeredCrosses: \"a\" is listed twice",
        ),
        ("/pigment", json!(5), "pigment: invalid type: integer `5`"),
        (
            "/harvestedFragmentIds",
            json!(["a", "a"]),
            "Ids: \"a\" is listed twice",
        ),
        (
            "/harvestCounts/yarrow",
            json!(huge),
            "harvestCounts.yarrow: 9007",
        ),
        ("/layouts/1", json!([null]), "layouts[1]: it has 1 entries"),
        (
            "/letters/0/blooms/rosemary",
            json!(huge),
            "letters[0].blooms.rosemary",
        ),
        (
            "/luraBeatProgress/pending",
            json!("tea"),
            "pending: unknown variant `tea`",
        ),
        (
            "/settings/sfxVolume",
            json!(1.5),
            "settings.sfxVolume: 1.5 is",
        ),
        (
            "/settings/textScale",
            json!(0.5),
            "settings.textScale: 0.5 is",
        ),
        ("/settings/frameCap", json!(9), "settings.frameCap: 9 is"),
    ] {
        let mut payload = payload_json(&copy::encode(&decode(FULL).unwrap()).unwrap());
        *payload.pointer_mut(pointer).unwrap() = value;
        let error = decode(&copy_of(SCHEMA_VERSION, &payload)).unwrap_err();
        assert!(matches!(error, CopyError::Invalid(_)), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_watch_is_read_written_back_and_checked() {
    let ward = json!({"x": 3, "y": 4, "kind": "winter-rose", "level": 2});
    let mut payload = payload_json(FULL);
    payload["watch"] = json!({
        "jar": 85,
        "meadows": {"cart-track": {"held": true, "mostWaves": 14}},
        "night": {"meadow": "drying-green", "wavesHeld": 2, "flames": 19, "oil": 31, "endless": false, "wards": [ward]},
    });
    let written = copy::encode(&decode(&copy_of(1, &payload)).unwrap()).unwrap();
    assert_eq!(payload_json(&written)["watch"], payload["watch"]);
    for (pointer, value, cause) in [
        ("/jar", json!(-1), "watch.jar: invalid value"),
        ("/night/flames", json!(0), "watch.night.flames: 0 is"),
        ("/night/wards/0/level", json!(4), "wards[0].level: 4 is"),
        ("/night/wards/0/kind", json!("oak"), "unknown variant `oak`"),
        (
            "/night/wards",
            json!([ward, ward]),
            "(3, 4) is listed twice",
        ),
    ] {
        let mut payload = payload.clone();
        *payload["watch"].pointer_mut(pointer).unwrap() = value;
        let error = decode(&copy_of(1, &payload)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_value_in_a_message_is_short_and_has_no_escapes() {
    let mut payload = payload_json(FULL);
    payload["settings"]["look"] = json!("\u{1b}[2J".repeat(10_000));
    let message = decode(&copy_of(1, &payload)).unwrap_err().to_string();
    assert!(
        message.len() < 400 && !message.contains('\u{1b}'),
        "{message}"
    );
}

#[test]
fn a_newer_copy_says_so_whatever_it_holds() {
    let newer = SCHEMA_VERSION + 1;
    let error = decode(&copy_of(newer, &json!("anything"))).unwrap_err();
    assert!(
        matches!(error, CopyError::Newer { version } if version == newer),
        "{error}"
    );
}
