//! Trees, their rings and their shade.

use serde_json::json;

use super::{
    assert_earns, column, crops, hear_the_farewell, open_in, play_from, session_of, start_of,
};

#[test]
fn each_ring_takes_more_harvests_than_the_last_and_only_near_ones_count() {
    let [far, two, one, five] = [(15, 9), (0, 2), (0, 1), (0, 5)].map(|(at, n)| crops(at, n));
    let script = format!("sow 5 crab-apple; {far} {two} show; {one} show; {five} show; {one} show");
    let shown = play_from(&open_in(3), &script);
    let rings = shown.iter().map(|it| it["rings"]["crab-apple"].clone());
    assert_eq!(Vec::from_iter(rings), [0, 1, 1, 2]);
}

#[test]
fn a_crown_shades_its_sides_and_from_five_rings_its_corners() {
    let script = format!(
        "sow 5 hazel; wait 750; show; {} show; {} show",
        crops(0, 3),
        crops(0, 42)
    );
    assert_eq!(
        column(&play_from(&open_in(3), &script), "light"),
        json!([
            [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
            [0, 1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0],
            [1, 1, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 0, 0, 0, 0],
        ])
    );
}

#[test]
fn wood_sorrel_wants_two_crowns() {
    let start = open_in(3);
    assert_earns(
        &start,
        "sow 1 wood-sorrel; wait 750",
        "harvest 1",
        "wood-sorrel",
        0.5,
    );
    let steps = format!(
        "sow 0 hazel; sow 2 rowan; {} sow 1 wood-sorrel; wait 750",
        crops(1, 3)
    );
    // Hazel counts as two species of company.
    assert_earns(&start, &steps, "harvest 1", "wood-sorrel", 3.5 * 1.45);
}

#[test]
fn there_is_one_of_each_tree_which_outlives_its_harvest_and_keeps_its_rings_if_moved() {
    let script = format!(
        "sow 5 rowan; sow 6 rowan; show; {} harvest 5; show; compost 5; sow 15 rowan; show",
        crops(0, 3)
    );
    let shown = play_from(&open_in(3), &script);
    assert_eq!(
        column(&shown, "refused"),
        json!([["already-growing"], [], []])
    );
    assert_eq!(shown[1]["plots"][5]["plant"], "rowan");
    assert_eq!(shown[2]["plots"][15]["plant"], "rowan");
    assert_eq!(shown[2]["rings"]["rowan"], 1);
}

#[test]
fn trees_alone_stand_through_the_turn() {
    let mut session = session_of(&start_of(3));
    hear_the_farewell(&mut session);
    let script = format!("sow 5 hazel; {} sow 0 rosemary; turn; show", crops(0, 3));
    let shown = &play_from(&session.payload(), &script)[0];
    assert_eq!(
        json!([
            shown["season"],
            shown["plots"][0],
            shown["plots"][5]["plant"],
            shown["rings"]["hazel"]
        ]),
        json!([4, null, "hazel", 1])
    );
}
