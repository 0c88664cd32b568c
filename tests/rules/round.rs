//! The round, and what it makes of the plants along it.

use serde_json::json;

use super::{assert_earns, column, open_in, play_from};

#[test]
fn it_goes_from_the_back_to_the_back_by_steps_and_nowhere_twice() {
    let script = "round 0 4 5 1; show; round 0 5 1; show; round 0 4 5; show; round 0 1 0; show; forget-round; show";
    let shown = play_from(&open_in(7), script);
    assert_eq!(
        column(&shown, "refused"),
        json!([[], ["not-a-step"], ["not-at-the-back"], ["round-twice"], []])
    );
    assert_eq!(
        [&shown[3]["round"], &shown[4]["round"]],
        [&json!([0, 4, 5, 1]), &json!([])]
    );
}

#[test]
fn steps_draw_it_and_the_old_one_stands_until_the_new_is_whole() {
    let script = "round 2 3; step 0; step 4; step 8; show; step 4; step 5; step 1; show";
    assert_eq!(
        column(&play_from(&open_in(7), script), "round"),
        json!([[2, 3], [0, 4, 5, 1]])
    );
}

#[test]
fn a_change_of_tone_raises_the_run_and_the_same_tone_drops_it() {
    let start = open_in(7);
    // Plot 2 is left empty, so that the last plant has no company.
    for (first, second, times) in [
        ("winter-aconite", "snowdrop", 1.5),
        ("snowdrop", "snowdrop", 1.25),
        ("snowdrop", "sweet-violet", 1.0),
    ] {
        let steps =
            format!("round 0 1 2 3; sow 0 {first}; sow 1 {second}; sow 3 sweet-violet; wait 600");
        assert_earns(&start, &steps, "harvest 3", "sweet-violet", times);
    }
}

#[test]
fn each_species_has_its_own_place_on_it() {
    let start = open_in(7);
    for (plot, species, times) in [
        (0, "winter-aconite", 5.0),
        (8, "winter-aconite", 3.0),
        (8, "sweet-violet", 2.0),
        (4, "sweet-violet", 1.0),
        (1, "snowdrop", 3.0),
        (15, "snowdrop", 1.0),
    ] {
        let steps = format!("round 0 4 8 9 5 1; sow {plot} {species}; wait 600");
        assert_earns(&start, &steps, &format!("harvest {plot}"), species, times);
    }
}
