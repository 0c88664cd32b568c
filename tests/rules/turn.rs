//! The turn, Roothold, and what a season leaves open.

use last_garden_protocol::{BigQty, Command, Refusal, TurnOffer};
use last_garden_save::Payload;
use serde_json::{Value, json};

use super::{
    after_farewell, hear_the_farewell, just_turned, pigment, play_from, roots_with, session_of,
    sow, start_of,
};
use crate::support::{CONTENT, Home};

fn has(shown: &Value, key: &str, id: &str) -> bool {
    shown[key].as_array().unwrap().contains(&json!(id))
}

/// A bare bed, and this much gathered in all.
fn having_gathered(pigment: &str) -> Payload {
    let mut payload = after_farewell();
    (payload.pigment, payload.pigment_spent) = (pigment.into(), "0".into());
    payload
        .garden
        .tiles
        .iter_mut()
        .for_each(|tile| tile.plant = None);
    payload
}

#[test]
fn the_turn_waits_for_the_farewell_and_then_for_the_player() {
    let mut unheard = after_farewell();
    unheard.lura_beat_progress.farewell = false;
    let shown = play_from(
        &unheard,
        "show; turn; show; read; away 86400; show; turn; show; turn; show",
    );
    let seen: Vec<_> = (shown.iter())
        .map(|shown| json!([shown["season"], shown["canTurn"], shown["refused"]]))
        .collect();
    assert_eq!(
        json!(seen),
        json!([
            [1, false, []],
            [1, false, ["locked"]],
            [1, true, []],
            [2, false, []],
            [2, false, ["locked"]]
        ])
    );
    assert_eq!(shown[0]["hash"], shown[1]["hash"]);
}

#[test]
fn the_bed_and_pigment_go_and_all_that_was_remembered_stays() {
    let shown = play_from(
        &after_farewell(),
        "show; turn; show; sow 0 rosemary; wait 600; tend; show",
    );
    let [before, after, grown] = &shown[..] else {
        panic!("{shown:?}")
    };
    assert_eq!(after["plots"], json!(vec![Value::Null; 16]));
    assert_eq!((pigment(after), &after["rich"]), (0.0, &json!([])));
    for kept in ["fragments", "mendings", "tick", "jar"] {
        assert_eq!(before[kept], after[kept], "{kept}");
    }
    assert_eq!(
        after["unlocked"],
        json!(["rosemary", "yarrow", "winter-rose", "foxglove"])
    );
    let roothold: f64 = after["roothold"].as_str().unwrap().parse().unwrap();
    assert_eq!(
        pigment(grown),
        10.0 * roothold,
        "no old mending multiplies it"
    );
    assert_eq!(
        grown["fragments"], before["fragments"],
        "an old species draws no new thread"
    );
    let comforts = |payload| session_of(&payload).snapshot().comforts;
    assert_eq!(comforts(just_turned()).len(), 2);
}

#[test]
fn the_preview_is_what_happens_whatever_is_done_last() {
    let mut start = after_farewell();
    start.mendings.pop();
    let mut session = session_of(&start);
    session.advance_to(session.last_tick_at().plus_ms(3_600_000));
    let TurnOffer::Offered(preview) = session.snapshot().turn else {
        panic!("no offer")
    };
    assert_eq!(preview.brings, ["foxglove".into()]);
    for last in [Command::ReadLetter, Command::Tend] {
        let mut session = session.clone();
        session.apply(&last).unwrap();
        session.apply(&Command::Turn).unwrap();
        assert_eq!(session.snapshot().roothold, preview.roothold, "{last:?}");
    }
    session.apply(&Command::Mend("shed".into())).unwrap();
    session.apply(&Command::Turn).unwrap();
    assert!(
        session.snapshot().roothold >= preview.roothold,
        "spending costs none of it"
    );
}

#[test]
fn roothold_has_diminishing_returns_and_a_ceiling() {
    for (gathered, roothold) in [
        ("0", 1),
        ("10000", 800),
        ("1000000", 2_524),
        ("100000000", 6_727),
        ("200000000", 7_228),
        ("300000000", 7_444),
        ("1e400", 8_000),
    ] {
        let mut session = session_of(&having_gathered(gathered));
        session.apply(&Command::Turn).unwrap();
        assert_eq!(
            session.snapshot().roothold,
            BigQty::from(roothold),
            "{gathered}"
        );
    }
}

#[test]
fn roothold_goes_on_past_the_range_of_a_float() {
    let start = Payload {
        roothold: "1e400".into(),
        ..just_turned()
    };
    let shown = play_from(&start, "sow 0 rosemary; wait 600; harvest 0; show");
    assert_eq!(shown[0]["pigmentText"], "1.00e+401");
}

#[test]
fn mendings_are_on_sale_from_their_season_on_and_multiply_only_in_it() {
    let mut start = having_gathered("1e9");
    start.mendings.retain(|id| id != "shed");
    let early = play_from(&start, "mend garden-sieve; show");
    assert_eq!(early[0]["refused"], json!(["locked"]));

    let late = Payload {
        mendings: start.mendings,
        pigment: "29000000".into(),
        ..roots_with("")
    };
    let harvest = "sow 0 rosemary; wait 600; harvest 0; show";
    let shown = play_from(
        &late,
        &format!("mend shed; {harvest}; mend garden-sieve; {harvest}"),
    );
    assert!(has(&shown[0], "mendings", "shed"));
    assert_eq!(
        [pigment(&shown[0]), pigment(&shown[1])],
        [2_000_010.0, 10.0 + 20.0]
    );
}

#[test]
fn a_discovery_missed_in_one_season_is_made_in_the_next() {
    let mut start = just_turned();
    start
        .harvested_fragment_ids
        .retain(|id| id != "season1.soil.ivy");
    let shown = play_from(
        &start,
        &format!("{} wait 1500; show; harvest 0; show", sow("W... Y")),
    );
    assert!(!has(&shown[0], "fragments", "season1.soil.ivy"));
    assert!(has(&shown[1], "fragments", "season1.soil.ivy"));
}

#[test]
fn lura_and_the_unlocks_count_only_the_new_seasons_fragments() {
    let script = format!(
        "{} show; wait 750; tend; show; wait 750; tend; show",
        sow("FFF")
    );
    let seen: Vec<_> = (play_from(&just_turned(), &script).iter())
        .map(|shown| json!([has(shown, "unlocked", "honesty"), shown["lura"]]))
        .collect();
    assert_eq!(
        json!(seen),
        json!([[false, null], [true, null], [true, "arrival"]])
    );
}

#[test]
fn after_the_last_season_the_garden_goes_on() {
    let mut session = session_of(&start_of(CONTENT.seasons().last().unwrap().number()));
    hear_the_farewell(&mut session);
    let end = session.payload();
    assert_eq!(session.snapshot().turn, TurnOffer::LastSeason);
    assert_eq!(session.apply(&Command::Turn), Err(Refusal::Locked));
    assert!(pigment(&play_from(&end, "sow 0 foxglove; away 600; tend; show")[0]) > 0.0);
}

#[test]
fn a_garden_with_an_impossible_season_or_roothold_is_refused() {
    let sound = just_turned;
    for (payload, message) in [
        (
            Payload {
                season: 0,
                ..sound()
            },
            "season 0",
        ),
        (
            Payload {
                roothold: "0.5".into(),
                ..sound()
            },
            "cannot be less than 1",
        ),
        (
            Payload {
                roothold: "NaN".into(),
                ..sound()
            },
            "roothold: \"NaN\" is not",
        ),
        (
            Payload {
                pigment_spent: "-1".into(),
                ..sound()
            },
            "spent is -1",
        ),
    ] {
        let home = Home::new();
        home.write_copy("start.txt", &payload);
        home.run("simulate --from start.txt").refused(1, message);
    }
}

#[test]
fn each_frozen_garden_plays_with_nothing_lost() {
    for name in ["new", "mid-season", "letter", "oil", "farewell"] {
        let path = format!("crates/save/tests/fixtures/v1-{name}.txt");
        let home = Home::new();
        home.write("old.txt", crate::support::original(&path));
        home.run("save import old.txt").ok();
        assert_eq!(
            home.simulate("--from old.txt --export new.txt", "show")[0]["season"],
            1
        );
        assert_eq!(
            home.read_copy("new.txt"),
            home.read_copy("old.txt"),
            "{name}"
        );
        assert_eq!(home.saved(), Some(home.read_copy("old.txt")), "{name}");
    }
}
