//! A session to a copy and back.

use last_garden_protocol::{PlotIndex, WallTime};
use last_garden_runtime::{Session, Unplayable};
use last_garden_save::{Payload, copy};
use serde_json::{Value, json};

use crate::home::BOOK;

fn through_a_copy(payload: &Payload) -> Payload {
    copy::decode(copy::encode(payload).unwrap().as_bytes(), 0).unwrap()
}

fn with_records(records: Value) -> Result<Session, Unplayable> {
    let mut payload = Session::start(&BOOK, WallTime::default()).payload();
    payload.unknown = payload.unknown.with("rules", Some(records));
    Session::restore(&BOOK, &through_a_copy(&payload))
}

#[test]
fn a_rules_record_is_stored_under_its_name_and_counts_in_the_hash() {
    let records = |high: u8| json!({"tides": {"high": high}});
    let [low, high] = [1, 2].map(|high| with_records(records(high)).unwrap());
    let stored = through_a_copy(&low.payload());
    assert_eq!(stored.unknown.get("rules"), Some(&records(1)));
    assert_eq!(Session::restore(&BOOK, &stored).unwrap().hash(), low.hash());
    assert_ne!(low.hash(), high.hash());
}

#[test]
fn a_garden_with_no_records_is_stored_and_hashed_without_the_field() {
    let (fresh, emptied) = (
        Session::start(&BOOK, WallTime::default()),
        with_records(json!({})).unwrap(),
    );
    assert_eq!(emptied.payload().unknown.get("rules"), None);
    assert_eq!(emptied.hash(), fresh.hash());
}

#[test]
fn records_that_are_no_object_are_damage() {
    assert_eq!(with_records(json!([1])).unwrap_err(), Unplayable::Records);
}

/// The compiler checks that every field of a payload is written, and not that each is written from
/// the right part of the game. This does: a field that is dropped on the way comes back changed.
#[test]
fn a_garden_with_something_in_every_field_is_stored_as_it_was_read() {
    let text = include_bytes!("../../../save/tests/fixtures/v2-crossing.txt");
    let mut payload = copy::decode(text, 0).unwrap();
    let full = copy::decode(
        include_bytes!("../../../save/tests/fixtures/v1-full.txt"),
        0,
    )
    .unwrap();
    let unread = payload.harvested_fragment_ids[..2].to_vec();
    payload.unread_fragment_ids = unread[..1].to_vec();
    payload.reveal_queue = unread[1..].to_vec();
    payload.layouts = vec![
        Some(vec![Some("yarrow".into()); PlotIndex::COUNT]),
        None,
        None,
    ];
    (payload.letters, payload.letters_read) = (full.letters, 9);
    payload.offline_events = payload.letters.first().cloned();
    (payload.offline_events.iter_mut()).for_each(|letter| letter.harvested_fragment_ids.clear());
    payload.answered_crosses = vec!["thyme".into()];
    (payload.soil_memories, payload.watch.jar) = (1, 7);
    payload.settings.muted = true;

    let [stored, bare] = [&payload, &Payload::empty(0)].map(|it| serde_json::to_value(it).unwrap());
    for (field, value) in stored.as_object().unwrap() {
        assert_ne!(
            value, &bare[field],
            "this test needs something in `{field}`"
        );
    }
    assert_eq!(
        Session::restore(&BOOK, &payload).unwrap().payload(),
        payload
    );
}
