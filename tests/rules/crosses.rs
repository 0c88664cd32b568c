//! Crosses, their hints, and the discoveries of Season 2.

use last_garden_protocol::{Command, Cue, LayoutSlot, PlotIndex, Ticks};
use serde_json::{Value, json};

use super::{after_farewell, play_from, roots_with, session_of, sow};
use crate::support::{CONTENT, Home};

fn in_plot(shown: &[Value], plot: usize) -> Value {
    shown
        .iter()
        .map(|shown| shown["plots"][plot]["plant"].clone())
        .collect()
}

#[test]
fn a_cross_sprouts_on_the_exact_tick_watched_or_not() {
    for (why, bed, first, plot, ticks, cross) in [
        ("left and right", "R.Y", "", 1, 1_200, "thyme"),
        ("either way round", "Y.R", "", 1, 1_200, "thyme"),
        ("before and behind", "F... .... W", "", 4, 1_800, "harebell"),
        ("the third", "H.R", "", 1, 1_200, "forget-me-not"),
        (
            "the plot must be empty as long",
            "RRY",
            "wait 5000; harvest 1;",
            1,
            300,
            "thyme",
        ),
        (
            "sowing there starts it again",
            "R.Y",
            "wait 1100; sow 1 yarrow; compost 1;",
            1,
            300,
            "thyme",
        ),
        (
            "so does a new parent",
            "R.Y",
            "wait 1100; harvest 0; sow 0 rosemary;",
            1,
            900,
            "thyme",
        ),
        (
            "left and right win a tie",
            ".H.. R.Y. .R",
            "",
            5,
            1_200,
            "thyme",
        ),
        (
            "else the sooner pair",
            ".R.. F.W. .Y",
            "",
            5,
            1_200,
            "thyme",
        ),
    ] {
        let play = |pass: fn(u64) -> String| {
            let script = format!(
                "{} {first} {}; show; {}; show",
                sow(bed),
                pass(ticks - 1),
                pass(1)
            );
            play_from(&roots_with("H"), &script)
        };
        let watched = play(|ticks| format!("wait {ticks}"));
        assert_eq!(in_plot(&watched, plot), json!([null, cross]), "{why}");
        let unwatched = play(|ticks| format!("away {}", ticks as f64 / 5.0));
        assert_eq!(unwatched[1]["hash"], watched[1]["hash"], "{why}");
    }
}

#[test]
fn nothing_else_crosses() {
    for (why, bed, plot) in [
        ("no such pair", "R.W", 1),
        ("one kind", "R.R", 1),
        ("round a corner", "R... .Y", 1),
        ("round the end of a row", "..R. Y", 3),
    ] {
        let shown = play_from(&roots_with(""), &format!("{} away 9000; show", sow(bed)));
        assert_eq!(in_plot(&shown, plot), json!([null]), "{why}");
    }
    let too_soon = format!(
        "compost 0; compost 1; compost 2; {} away 9000; show",
        sow("R.Y")
    );
    assert_eq!(
        in_plot(&play_from(&after_farewell(), &too_soon), 1),
        json!([null])
    );
}

#[test]
fn tend_leaves_the_parents_standing_until_the_cross_is_up() {
    let script = format!(
        "{} wait 600; tend; show; wait 300; tend; show; wait 300; tend; show",
        sow("R.Y. .... .... R")
    );
    let seen: Vec<_> = (play_from(&roots_with(""), &script).iter())
        .map(|shown| {
            let stages = [0, 1, 2, 12].map(|plot| &shown["plots"][plot]["stage"]);
            json!([stages, shown["refused"]])
        })
        .collect();
    assert_eq!(
        json!(seen),
        json!([
            [["ready", null, "mature", "sprout"], []],
            [["ready", null, "ready", "mature"], ["cross-forming"]],
            [["sprout", "sprout", "sprout", "sprout"], []],
        ])
    );
}

#[test]
fn hosts_see_a_cross_coming_and_sowing_all_leaves_its_plot() {
    let plot = |index: usize| PlotIndex::try_from(index).unwrap();
    let sow = |index, species: &str| Command::Sow {
        plot: plot(index),
        species: species.into(),
    };
    let mut session = session_of(&roots_with(""));
    session.apply(&sow(0, "rosemary")).unwrap();
    let outlooks = session.snapshot().plots[plot(2)].outlooks.clone();
    let makes: Vec<_> = outlooks.into_iter().map(|outlook| outlook.makes).collect();
    assert_eq!(makes, [None, Some("thyme".into()), None, None]);

    session.apply(&sow(2, "yarrow")).unwrap();
    session.apply(&Command::SowAll("foxglove".into())).unwrap();
    for (wait, ready, progress, left) in [(0, false, 0.0, 1_200), (1_050, true, 0.5, 150)] {
        session.run(Ticks(wait));
        let cross = session.snapshot().plots[plot(1)].cross.clone().unwrap();
        assert_eq!(cross.parents, [plot(0), plot(2)]);
        assert_eq!(
            (cross.parents_ready, cross.progress, cross.sprouts_in),
            (ready, progress, Ticks(left))
        );
    }
    session.run(Ticks(150));
    let crossed = Cue::Crossed {
        plot: plot(1),
        species: "thyme".into(),
    };
    assert_eq!(session.snapshot().cues.last().unwrap().cue, crossed);
}

#[test]
fn a_cross_is_a_silhouette_then_a_hint_then_an_answer_and_is_sown_once_harvested() {
    let script = format!(
        "ask thyme; show; {} wait 750; harvest 3; show; ask thyme; ask thyme; ask yarrow; ask oak; show; \
         wait 1050; sow 8 thyme; show; harvest 1; sow 8 thyme; show",
        sow("R.YF")
    );
    let shown = play_from(&roots_with(""), &script);
    let seen: Vec<_> = (shown.iter())
        .map(|shown| json!([shown["crosses"]["thyme"], shown["refused"]]))
        .collect();
    assert_eq!(
        json!(seen),
        json!([
            ["silhouette", ["locked"]],
            ["hinted", []],
            [
                "answered",
                ["nothing-waiting", "nothing-waiting", "unknown-species"]
            ],
            ["answered", ["locked"]],
            ["found", []],
        ])
    );
    let fragments = shown[4]["fragments"].as_array().unwrap();
    for told in ["season2.roots.steps", "season2.roots.picnic"] {
        assert!(fragments.contains(&json!(told)), "{told}");
    }
}

#[test]
fn the_letter_tells_of_a_cross_that_came_up_meanwhile() {
    let home = Home::new();
    home.write_copy("start.txt", &roots_with(""));
    home.simulate(
        "--from start.txt --export end.txt",
        &format!("{} away 3600", sow("R.Y")),
    );
    let letter = session_of(&home.read_copy("end.txt"))
        .snapshot()
        .letter
        .unwrap();
    assert_eq!(
        (
            letter.crossed,
            letter.blooms[&"thyme".into()],
            letter.signed
        ),
        (1, 28, true)
    );
    let told = CONTENT.write_letter(&letter, 0);
    assert!(told[1].contains("28") && told[1].contains("30"), "{told:?}");
    let untold = last_garden_protocol::Letter {
        crossed: 0,
        ..letter
    };
    assert_eq!(told.len(), CONTENT.write_letter(&untold, 0).len() + 1);
}

#[test]
fn each_discovery_takes_its_own_deed_and_no_near_miss() {
    for (fragment, miss, hit, then) in [
        ("picnic", "B", "T", "wait 1200; harvest 0"),
        ("pegs", "M", "B", "wait 1200; harvest 0"),
        ("handkerchief", "T", "M", "wait 1200; harvest 0"),
        ("fox", "YRF", "F... T", "wait 900; harvest 0"),
        ("dog", ".R.. YHW. .R", ".R.. YHW. .F", "wait 900; harvest 5"),
        ("hens", "R.WF", "R.YF", "wait 900; tend"),
        ("pump", "RYWF HTBB", "RYWF HTBM", ""),
    ] {
        let made = [miss, hit].map(|bed| {
            let shown = play_from(&roots_with("HTBM"), &format!("{} {then}; show", sow(bed)));
            let id = json!(format!("season2.roots.{fragment}"));
            shown[0]["fragments"].as_array().unwrap().contains(&id)
        });
        assert_eq!(made, [false, true], "{fragment}");
    }
}

#[test]
fn a_layout_is_sown_over_a_crosss_first_ripe_plant() {
    let mut payload = roots_with("");
    payload.mendings = vec!["potting-table".into()];
    let (mut session, slot) = (session_of(&payload), LayoutSlot::all().next().unwrap());
    for (plot, species) in [(0, "rosemary"), (2, "yarrow")] {
        let (plot, species) = (plot.try_into().unwrap(), species.into());
        session.apply(&Command::Sow { plot, species }).unwrap();
    }
    session.run(Ticks(1_800));
    session.apply(&Command::KeepLayout(slot)).unwrap();
    session.apply(&Command::SowLayout(slot)).unwrap();
    let snapshot = session.snapshot();
    let sown = snapshot
        .plants()
        .filter(|(_, it)| it.planted_at == snapshot.tick);
    let sown = Vec::from_iter(sown.map(|(_, plant)| plant.species.as_str()));
    assert_eq!(sown, ["rosemary", "thyme", "yarrow"]);
}
