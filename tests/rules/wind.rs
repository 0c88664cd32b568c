//! The wind, its lee and its veering.

use serde_json::json;

use super::{assert_earns, column, crops, open_in, play_from};

#[test]
fn it_veers_by_harvests_and_never_by_time() {
    let script = format!(
        "show; away 86400; {} show; {} show",
        crops(0, 31),
        crops(0, 1)
    );
    let shown = play_from(&open_in(4), &script);
    assert_eq!(column(&shown, "wind"), json!(["left", "left", "back"]));
    assert_eq!(column(&shown, "veersIn"), json!([32, 1, 32]));
}

#[test]
fn a_tend_is_reckoned_in_the_wind_that_it_began_in() {
    let bed = "sow 12 teasel; sow 14 michaelmas-daisy; wait 900; tend; show";
    let [calm, veering] = [0, 31].map(|before| {
        let shown = play_from(&open_in(4), &format!("{} show; {bed}", crops(0, before)));
        (
            super::pigment(&shown[1]) - super::pigment(&shown[0]),
            shown[1]["wind"].clone(),
        )
    });
    assert_eq!((calm.0, calm.1 == veering.1), (veering.0, false));
}

#[test]
fn the_lee_is_two_plots_downwind_of_something_tall_and_grown() {
    let shown = play_from(&open_in(4), "sow 4 teasel; show; wait 900; show");
    let sheltered =
        |at: usize| Vec::from_iter((0..16).filter(|&plot| shown[at]["lee"][plot] == true));
    assert_eq!([sheltered(0), sheltered(1)], [vec![], vec![5, 6]]);
}

#[test]
fn each_species_has_its_own_use_for_it() {
    let start = open_in(4);
    for (bed, species, times) in [
        (
            "sow 2 michaelmas-daisy; sow 0 teasel",
            "michaelmas-daisy",
            5.0,
        ),
        (
            "sow 2 michaelmas-daisy; sow 10 teasel",
            "michaelmas-daisy",
            1.0,
        ),
        ("sow 2 reed; sow 1 reed; sow 3 reed", "reed", 1.5 * 3.0),
        ("sow 2 reed; sow 6 reed; sow 10 reed", "reed", 1.5),
        ("sow 2 willowherb", "willowherb", 3.0),
        ("sow 2 teasel", "teasel", 2.0),
        ("sow 2 teasel; sow 3 teasel", "teasel", 1.0),
    ] {
        assert_earns(
            &start,
            &format!("{bed}; wait 900"),
            "harvest 2",
            species,
            times,
        );
    }
}

#[test]
fn willowherb_sows_itself_downwind_half_grown() {
    let script = "sow 5 willowherb; wait 750; harvest 5; wait 374; show; wait 1; show";
    let shown = play_from(&open_in(4), script);
    assert_eq!(shown[0]["plots"][6]["plant"], "willowherb");
    assert_eq!(
        [
            &shown[0]["plots"][6]["stage"],
            &shown[1]["plots"][6]["stage"]
        ],
        ["mature", "ready"]
    );
}

#[test]
fn it_has_dropped_by_the_next_season() {
    assert_eq!(play_from(&open_in(5), "show")[0]["wind"], json!(null));
}
