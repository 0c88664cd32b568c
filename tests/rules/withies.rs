//! Ties, their crossings, and fragments told in halves.

use serde_json::json;

use super::{assert_earns, column, open_in, play_from};

const PAIRS: &str = "sow 15 osier; sow 12 osier; sow 0 dogwood; sow 10 travellers-joy; sow 2 dogwood; sow 8 travellers-joy";

#[test]
fn a_tie_needs_a_warm_end_a_heavy_end_free_plots_and_withy() {
    let ends = "sow 0 dogwood; sow 1 dogwood; sow 2 travellers-joy";
    let script = format!(
        "{ends}; tie 0 2; show; sow 15 osier; tie 0 1; show; tie 0 2; show; tie 1 2; show; untie 2; untie 2; show"
    );
    let shown = play_from(&open_in(6), &script);
    assert_eq!(
        column(&shown, "refused"),
        json!([
            ["no-withy"],
            ["wrong-ends"],
            [],
            ["already-tied"],
            ["not-tied"]
        ])
    );
    assert_eq!(column(&shown, "withy"), json!([0, 4, 2, 2, 4]));
}

#[test]
fn a_crossing_pays_both_ties() {
    let start = open_in(6);
    let [dogwood, joy] = [1.5, 1.5 * (1.0 + 0.3 * 3.0)];
    let one = format!("{PAIRS}; compost 12; compost 8; tie 0 10; wait 750");
    assert_earns(&start, &one, "harvest 0", "dogwood", dogwood + joy);
    let two = format!("{PAIRS}; tie 0 10; tie 2 8; wait 750");
    assert_earns(
        &start,
        &two,
        "harvest 0",
        "dogwood",
        dogwood * 1.8 + joy * 1.3,
    );
}

#[test]
fn a_pair_waits_for_its_slower_half_and_is_harvested_together() {
    let script = "sow 15 osier; sow 0 dogwood; wait 300; sow 2 travellers-joy; tie 0 2; wait 450; harvest 0; replace 0 osier; show; wait 300; harvest 0; show";
    let shown = play_from(&open_in(6), script);
    assert_eq!(shown[0]["refused"], json!(vec!["waits-for-partner"; 2]));
    assert_eq!(shown[0]["plots"][0]["stage"], "ready");
    assert_eq!(
        json!([shown[1]["plots"][0], shown[1]["plots"][2]]),
        json!([null, null])
    );
}

#[test]
fn a_tie_goes_slack_without_its_withy_and_is_not_lost() {
    let script = "sow 15 osier; sow 0 dogwood; sow 2 travellers-joy; tie 0 2; compost 15; show; sow 14 osier; show";
    let shown = play_from(&open_in(6), script);
    assert_eq!(column(&shown, "ties"), json!([[[0, 2]], [[0, 2]]]));
    assert_eq!(column(&shown, "slack"), json!([[[0, 2]], []]));
}

#[test]
fn two_touches_make_a_tie_and_a_third_moves_its_end() {
    let script = format!("{PAIRS}; withy 0; withy 10; show; withy 10; withy 8; show");
    assert_eq!(
        column(&play_from(&open_in(6), &script), "ties"),
        json!([[[0, 10]], [[0, 8]]])
    );
}

#[test]
fn a_tie_that_has_lost_a_plant_is_taken_up_by_the_one_that_is_left() {
    let script = format!("{PAIRS}; tie 0 10; replace 10 osier; withy 0; withy 8; show");
    let shown = play_from(&open_in(6), &script);
    assert_eq!(column(&shown, "ties"), json!([[[0, 8]]]));
}
