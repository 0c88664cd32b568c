//! Cards, played through scripts.

mod files;
mod prospects;

use last_garden_protocol::{CardId, Season, WallTime};
use last_garden_runtime::{Gift, Session};
use last_garden_save::{Payload, copy};
use serde_json::{Value, json};

use crate::{
    rules::{after_farewell, hear_the_farewell, just_turned, pigment, play_from, session_of, sow},
    support::{BOOK, CONTENT, original},
};

/// A bare bed after this many fragments, with Lura still at the gate if she has come.
pub(crate) fn after_fragments(count: usize) -> Payload {
    let mut payload = Session::start(&BOOK, WallTime::default()).payload();
    payload.garden.tiles[9].plant = None;
    let discoveries = CONTENT
        .rules()
        .discoveries_of(Season::FIRST)
        .map(|it| &it.fragment);
    payload.harvested_fragment_ids = discoveries.take(count).map(ToString::to_string).collect();
    payload
}

/// Both stories told and every species found, with a bare bed and no card given.
pub(crate) fn with_every_card_waiting() -> Session {
    let mut session = session_of(&just_turned());
    hear_the_farewell(&mut session);
    for species in (CONTENT.rules().species.iter()).filter(|it| it.season.number() <= 2) {
        session.give(&Gift::Species {
            species: species.id.clone(),
            harvests: 1,
        });
    }
    let mut payload = session.payload();
    (payload.reveal_queue, payload.unread_fragment_ids) = Default::default();
    session_of(&payload)
}

/// The same, with all the cards before this one given.
pub(crate) fn at_card(id: &str) -> Session {
    let mut session = with_every_card_waiting();
    for card in BOOK
        .cards()
        .iter()
        .take_while(|card| card.id.as_str() != id)
    {
        session.give(&Gift::Card(card.id.clone()));
    }
    session
}

fn can_be_given(id: &str, script: &str) -> bool {
    let shown = play_from(
        &at_card(id).payload(),
        &format!("{script}; give {id}; show"),
    );
    let is_given = shown[0]["given"].as_array().unwrap().contains(&id.into());
    assert_eq!(
        shown[0]["refused"],
        if is_given {
            json!([])
        } else {
            json!(["card-not-met"])
        }
    );
    is_given
}

fn standing(shown: &Value) -> Vec<usize> {
    let plots = shown["plots"].as_array().unwrap().iter().enumerate();
    plots
        .filter(|(_, plot)| plot["stage"] == "ready")
        .map(|(index, _)| index)
        .collect()
}

#[test]
fn the_first_card_comes_once_lura_has_been_heard() {
    assert_eq!(
        play_from(&after_fragments(3), "read; show")[0]["cards"],
        json!([])
    );
    let shown = play_from(&after_fragments(4), "pin for-the-counter; show; read; show");
    assert_eq!(
        (&shown[0]["cards"], &shown[0]["refused"]),
        (&json!([]), &json!(["locked"]))
    );
    assert_eq!(shown[1]["cards"], json!(["for-the-counter"]));
}

#[test]
fn a_released_garden_finds_its_cards_waiting_and_the_turn_takes_none() {
    let oldest = json!(["for-the-counter", "for-the-bow", "for-comparison"]);
    for shown in play_from(&after_farewell(), "show; away 9000000; show; turn; show") {
        assert_eq!((&shown["cards"], &shown["given"]), (&oldest, &json!([])));
    }
    let payload = session_of(&after_farewell()).payload();
    assert!(
        !serde_json::to_string(&payload).unwrap().contains("cards"),
        "nothing is stored until one is touched"
    );
}

#[test]
fn giving_pays_for_the_stems_and_half_the_next_mending_and_raises_a_memory() {
    let mut start = after_fragments(8);
    start.soil_memories = 0;
    let grow = format!("read; {} wait 899;", sow("RY.. .... .... ...R"));
    let given = play_from(
        &start,
        &format!("{grow} wait 1; show; give for-the-counter; show"),
    );
    let cut = play_from(&start, &format!("{grow} wait 1; tend; show"));
    let price = CONTENT.rules().mendings[0].price.to_number();
    assert!((pigment(&given[1]) - pigment(&cut[0]) - price / 2.0).abs() < 1e-9);
    let drawn = |shown: &Value| {
        shown["fragments"].as_array().unwrap().len() as u64 + shown["memories"].as_u64().unwrap()
    };
    assert_eq!(drawn(&given[1]), drawn(&cut[0]) + 1);
    assert_eq!(
        (standing(&given[0]), standing(&given[1])),
        (vec![0, 1, 15], vec![])
    );
    assert_eq!(given[1]["given"], json!(["for-the-counter"]));
}

#[test]
fn a_refused_step_says_why_and_changes_nothing() {
    let script = format!(
        "{} wait 899; show; give for-the-bow; give for-the-counter; give nobody; pin nobody; pin full-attendance; unpin; show",
        sow("YRY. .... .... ....")
    );
    let shown = play_from(&at_card("for-the-bow").payload(), &script);
    let reasons = [
        "card-not-met",
        "already-given",
        "unknown-card",
        "unknown-card",
        "locked",
        "nothing-waiting",
    ];
    assert_eq!(
        (&shown[1]["refused"], &shown[1]["hash"]),
        (&json!(reasons), &shown[0]["hash"])
    );
}

#[test]
fn tend_leaves_a_pinned_cards_stems_and_only_the_neighbours_that_they_need() {
    let grow = format!("{} wait 900;", sow("YRYR .... .... Y..R"));
    let shown = play_from(
        &at_card("for-the-bow").payload(),
        &format!("{grow} pin for-the-bow; tend; show; tend; show; unpin; tend; show"),
    );
    assert_eq!(standing(&shown[0]), [0, 1, 2]);
    assert_eq!(shown[1]["refused"], json!(["kept-for-a-card"]));
    assert_eq!(
        (standing(&shown[2]), &shown[2]["pinned"]),
        (vec![], &Value::Null)
    );
}

#[test]
fn each_way_of_growing_is_told_from_a_near_miss() {
    for (card, met, missed) in [
        ("for-the-bow", "YRY. .... .... ....", "Y... R... Y... ...."),
        (
            "for-comparison",
            "W.W. Y.Y. .... ....",
            "Y.Y. W.W. .... ....",
        ),
        ("goat-proof", "R... .R.. ..R. ...R", "R... .R.. ..RR ...R"),
        ("mixed-party", "RYW. WYR. .... ....", "RYW. RYW. .... ...."),
        ("family-pew", "R... T... Y... ....", "RT.. .Y.. .... ...."),
        ("seating-plan", "F.F. .F.F F.F. .F..", "F.F. .F.F F.F. F..."),
        (
            "round-the-pole",
            ".F.. HTY. .R.. ....",
            ".F.. RTY. .R.. ....",
        ),
    ] {
        for (bed, is_met) in [(met, true), (missed, false)] {
            assert_eq!(
                can_be_given(card, &format!("{} wait 1500", sow(bed))),
                is_met,
                "{card}: {bed}"
            );
        }
    }
    let rosemary = sow("RRR. .... .... ....");
    assert!(!can_be_given(
        "twice-risen",
        &format!("{rosemary} wait 1199")
    ));
    assert!(can_be_given(
        "twice-risen",
        &format!("{rosemary} wait 1200")
    ));
    let bed = sow("WRY. Y... .... ....");
    assert!(!can_be_given("soil-sample", &format!("{bed} wait 1500")));
    let enrich =
        "wait 500; compost 0; compost 2; compost 4; sow 0 winter-rose; sow 2 yarrow; sow 4 yarrow";
    assert!(can_be_given(
        "soil-sample",
        &format!("{bed} {enrich}; wait 1500")
    ));
}

#[test]
fn replacing_harvests_a_ready_plant_and_composts_any_other() {
    for (wait, by_hand) in [(10, "compost"), (300, "compost"), (600, "harvest")] {
        let grow = format!("sow 5 rosemary; wait {wait};");
        let start = after_fragments(8);
        let replaced = play_from(
            &start,
            &format!("{grow} replace 5 thyme; replace 5 yarrow; show"),
        );
        let in_steps = play_from(&start, &format!("{grow} {by_hand} 5; sow 5 yarrow; show"));
        assert_eq!(
            (&replaced[0]["hash"], &replaced[0]["refused"]),
            (&in_steps[0]["hash"], &json!(["locked"]))
        );
    }
}

#[test]
fn a_frozen_garden_keeps_its_posies_and_its_pin() {
    let frozen = original("crates/save/tests/fixtures/v2-cards.txt");
    let payload = copy::decode(frozen.as_bytes(), 0).unwrap();
    let session = session_of(&payload);
    let cards = session.cards();
    assert_eq!(
        cards.pinned().map(|it| &it.id),
        Some(&CardId::from("for-the-bow"))
    );
    let [posy] = &cards.given[..] else {
        panic!("{cards:?}")
    };
    assert_eq!(
        posy.stems,
        ["rosemary", "rosemary", "yarrow"].map(Into::into)
    );
    assert!(cards.is_back("odile") && !cards.is_back("abel"));
    assert_eq!(session.payload(), payload);
}

#[test]
fn every_card_and_its_thanks_are_twenty_to_sixty_words() {
    for card in CONTENT.all_cards() {
        for text in [&card.body, &card.thanks] {
            assert!(
                (20..=60).contains(&text.split_whitespace().count()),
                "{text}"
            );
        }
    }
    for season in CONTENT.seasons() {
        let cards = Vec::from_iter(BOOK.cards().iter().filter(|card| card.season == season));
        let plots = cards[cards.len() - 1]
            .witness
            .values()
            .filter(|plot| plot.species.is_some());
        assert!(cards.len() == 8 && plots.count() >= 10, "{season:?}");
    }
}
