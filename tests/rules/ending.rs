//! The last letter, and the garden afterwards.

use serde_json::json;

use super::{at_the_last_letter, column, play_from, start_of};
use crate::support::{Home, original};

#[test]
fn nothing_of_it_can_be_had_before_the_last_farewell() {
    let shown = &play_from(&start_of(7), "letter open; letter keep; visit 1; show")[0];
    assert_eq!(shown["refused"], json!(["locked", "locked", "locked"]));
    assert_eq!(shown["ending"], json!(null));
}

#[test]
fn the_letter_waits_and_one_that_is_kept_can_be_opened_on_any_later_day() {
    let home = Home::new();
    home.write_copy("start.txt", &at_the_last_letter());
    let first = "away 86400; show; letter keep; show";
    let shown = home.simulate("--from start.txt --export kept.txt", first);
    assert_eq!(column(&shown, "ending"), json!(["waiting", "kept"]));
    let shown = home.simulate(
        "--from kept.txt",
        "away 86400; show; letter open; letter keep; show",
    );
    assert_eq!(column(&shown, "ending"), json!(["kept", "opened"]));
    assert_eq!(shown[1]["refused"], json!(["nothing-waiting"]));
}

#[test]
fn afterwards_a_visit_brings_back_a_seasons_rule_and_takes_nothing() {
    let script = "letter open; sow 0 snowdrop; show; visit 4; show; visit 8; visit 7; show";
    let shown = play_from(&at_the_last_letter(), script);
    assert_eq!(column(&shown, "visiting"), json!([null, 4, null]));
    assert_eq!(column(&shown, "wind"), json!([null, "left", null]));
    assert_eq!(shown[2]["refused"], json!(["no-such-season"]));
    for kept in ["plots", "pigment", "roothold", "fragments", "season"] {
        assert_eq!(shown[0][kept], shown[1][kept], "{kept}");
    }
}

#[test]
fn a_frozen_garden_keeps_every_seasons_record() {
    let home = Home::new();
    home.write(
        "old.txt",
        original("crates/save/tests/fixtures/v2-seven-seasons.txt"),
    );
    let shown = &home.simulate("--from old.txt --export new.txt", "show")[0];
    assert_eq!(home.read_copy("new.txt"), home.read_copy("old.txt"));
    assert_eq!(
        json!(["ending", "visiting", "rings", "finds", "ties"].map(|key| &shown[key])),
        json!(["opened", 6, {"crab-apple": 30, "hazel": 18, "rowan": 12}, 8, [[8, 11], [3, 10], [7, 13], [6, 9], [1, 2]]])
    );
    let shown = &home.simulate("--from old.txt", "visit 7; show")[0];
    assert_eq!(
        json!([shown["wind"], shown["veersIn"], shown["round"]]),
        json!([
            "left",
            6,
            [0, 4, 8, 12, 13, 9, 5, 1, 2, 6, 10, 14, 15, 11, 7, 3]
        ])
    );
}

#[test]
fn a_garden_of_the_first_release_plays_on_to_the_ending() {
    let home = Home::new();
    home.write(
        "old.txt",
        original("crates/save/tests/fixtures/v2-crossing.txt"),
    );
    let lines = home
        .run("simulate --bot daily --hours 600 --from old.txt")
        .json();
    assert_eq!(lines.last().unwrap()["ending"], "opened");
}
