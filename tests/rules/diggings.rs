//! Soundings, spadefuls and what they bring up.

use last_garden_save::Payload;
use serde_json::json;

use super::{assert_earns, column, crops, open_in, play_from};
use crate::support::Home;

/// With so many spadefuls earned.
fn with_spadefuls(count: usize) -> Payload {
    let home = Home::new();
    home.write_copy("start.txt", &open_in(5));
    home.simulate("--from start.txt --export end.txt", &crops(0, 8 * count));
    home.read_copy("end.txt")
}

#[test]
fn eight_harvests_make_a_spadeful_and_a_refusal_costs_none() {
    let script = format!(
        "{} dig 0; show; {} show; dig 0; dig 0; show",
        crops(0, 7),
        crops(0, 9)
    );
    let shown = play_from(&open_in(5), &script);
    assert_eq!(column(&shown, "spadefuls"), json!([0, 2, 1]));
    assert_eq!(
        column(&shown, "refused"),
        json!([["no-spadeful"], [], ["already-dug"]])
    );
    assert_eq!(
        play_from(&open_in(4), "dig 0; show")[0]["refused"],
        json!(["locked"])
    );
}

#[test]
fn a_root_sounds_its_plot_unless_a_stone_is_in_the_way() {
    let script = "sow 3 parsnip; sow 9 parsnip; sow 8 parsnip; wait 600; tend; show";
    assert_eq!(
        play_from(&open_in(5), script)[0]["soundings"],
        json!([{"plot": 3, "by": "parsnip", "count": 0}, {"plot": 9, "by": "parsnip", "count": 2}])
    );
}

#[test]
fn both_finds_of_a_layer_open_the_next_and_each_is_a_fragment() {
    let shown = play_from(
        &with_spadefuls(3),
        "show; dig 8; show; dig 5; show; dig 14; show",
    );
    assert_eq!(column(&shown, "finds"), json!([0, 0, 1, 2]));
    assert_eq!(column(&shown, "layer"), json!([1, 1, 1, 2]));
    let fragments = |at: usize| shown[at]["fragments"].as_array().unwrap().len();
    assert_eq!(
        [fragments(1), fragments(3)],
        [fragments(0), fragments(0) + 2]
    );
}

#[test]
fn following_hints_finds_everything_with_no_wasted_spadeful() {
    let home = Home::new();
    home.write_copy("now.txt", &with_spadefuls(8));
    let (mut step, mut dug) = (String::new(), 0);
    for _ in 0..60 {
        let shown = home.simulate(
            "--from now.txt --export next.txt",
            &format!("{step} hint; show"),
        );
        home.write_copy("now.txt", &home.read_copy("next.txt"));
        let hint = &shown[0]["hint"];
        step = match (
            hint["dig"].as_u64(),
            hint["sound"].as_u64(),
            hint["with"].as_str(),
        ) {
            (Some(plot), ..) => format!("dig {plot};"),
            (_, Some(plot), Some(root)) => format!("sow {plot} {root}; wait 900; harvest {plot};"),
            _ => return assert_eq!((&shown[0]["finds"], dug), (&json!(8), 8)),
        };
        dug += usize::from(hint["dig"].is_u64());
    }
    panic!("the hints go round in circles");
}

#[test]
fn each_root_has_its_own_use_for_the_ground() {
    let start = with_spadefuls(1);
    for (bed, species, times) in [
        ("sow 0 parsnip; wait 600", "parsnip", 1.0),
        ("dig 0; sow 0 parsnip; wait 600", "parsnip", 1.4 * 1.5),
        (
            "dig 1; sow 0 parsnip; sow 1 comfrey; wait 600",
            "parsnip",
            1.5 * 1.1,
        ),
        ("sow 0 bryony; sow 5 bryony; wait 900", "bryony", 2.0),
        ("sow 0 bryony; sow 3 bryony; wait 900", "bryony", 1.0),
    ] {
        assert_earns(&start, bed, "harvest 0", species, times);
    }
}
