//! The Show, played by script.

mod files;
mod open;

use std::time::Duration;

use last_garden_playtest::{Bot, FirstAnswers, Milestone, Player};
use last_garden_protocol::{ClassId, Entry, WallTime};
use last_garden_runtime::Session;
use last_garden_save::Payload;
use serde_json::{Value, json};

use crate::{
    rules::{open_in, play_from},
    support::{BOOK, CONTENT, Home},
};

/// A tray of five open plots with a yarrow of the Society's in plot 10.
const OWN_CLASS: &str = "
classes:
  - id: mine
    judged: most
    tray: [x x x x, x . . ., x . yarrow ., x x x x]
    hand: {rosemary: 1, winter-rose: 2}
    oakes: [x x x x, x . winter-rose ., x winter-rose yarrow rosemary, x x x x]
";
const OWN_WORDS: &str =
    "classes: {mine: {title: Mine, schedule: A., hint: B., unbeaten: C., beaten: D.}}";
const RULES: &str = "mine/content/seasons/01-soil/classes.yaml";
const WORDS: &str = "mine/content/words/en/01-soil/classes.yaml";

/// With every class on offer, and none tried.
pub(crate) fn at_the_show() -> Payload {
    let mut payload = open_in(7);
    payload.reveal_queue.clear();
    payload
}

pub(crate) fn placing(entry: &Entry) -> String {
    let steps =
        (entry.iter()).filter_map(|(plot, it)| Some(format!("place {plot} {};", it.as_ref()?)));
    steps.collect()
}

fn winning(class: &ClassId) -> String {
    format!(
        "class {class}; {} judge;",
        placing(&BOOK.prove(class).unwrap().best_entry)
    )
}

fn play_own_class(script: &str) -> Vec<Value> {
    let home = Home::new();
    home.write(RULES, OWN_CLASS);
    home.write(WORDS, OWN_WORDS);
    home.write_copy("garden.txt", &open_in(2));
    home.simulate(
        "--files mine --from garden.txt",
        &format!("class mine; {script}"),
    )
}

#[test]
fn it_opens_at_luras_second_visit() {
    let mut player = Player::new(
        CONTENT.rules(),
        Session::start(&BOOK, WallTime::default()),
        FirstAnswers::new(),
    );
    let events = Bot::Steady.play(&mut player, Duration::from_mins(40), 0);
    let milestones = Vec::from_iter(events.flat_map(|(_, new)| new));
    let when = |is_it: fn(&Milestone) -> bool| {
        milestones
            .iter()
            .find(|it| is_it(&it.milestone))
            .unwrap()
            .seconds
    };
    assert_eq!(
        when(|it| matches!(it, Milestone::Class(_))),
        when(|it| *it == Milestone::Beat(last_garden_protocol::Beat::Mid))
    );
    let shown = Home::new().simulate("", "class 1 1; place 0 rosemary; judge; show");
    assert_eq!(shown[0]["refused"], json!(["locked", "locked", "locked"]));
    assert_eq!(
        [&shown[0]["class"], &shown[0]["rosettes"]],
        [&json!(null), &json!({})]
    );
}

#[test]
fn marks_are_ten_times_what_the_garden_would_multiply_a_harvest_by() {
    let shown = play_own_class("show; place 6 winter-rose; place 5 rosemary; show");
    assert_eq!(shown[0]["class"]["marks"], 10);
    let class = &shown[1]["class"];
    // The rose has shade, bees and two kinds of company: 10 × 2 × 1.5 × 1.5.
    assert_eq!([5, 6, 10].map(|plot| &class["plants"][plot]), [13, 45, 13]);
    assert_eq!(class["marks"], 71);
    assert_eq!(class["hand"], json!(["winter-rose"]));
    assert_eq!(
        [4, 6, 7].map(|plot| &class["tray"][plot]),
        [&json!("barred"), &json!("winter-rose"), &json!(null)]
    );
}

#[test]
fn a_refused_step_says_why_and_changes_nothing() {
    for (step, why) in [
        ("place 0 rosemary", "barred"),
        ("place 10 rosemary", "occupied"),
        ("place 5 winter-rose", "occupied"),
        ("place 6 rosemary", "not-in-hand"),
        ("place 6 yarrow", "not-in-hand"),
        ("place 16 winter-rose", "no-such-plot"),
        ("lift 10", "fixed"),
        ("lift 6", "empty"),
        ("judge", "not-a-fair-try"),
        ("class nothing", "unknown-class"),
        ("class 7 4", "unknown-class"),
        ("recolour rosemary", "locked"),
    ] {
        let shown = play_own_class(&format!("place 5 rosemary; show; {step}; show"));
        assert_eq!(shown[1]["refused"], json!([why]), "{step}");
        for key in ["hash", "class"] {
            assert_eq!(shown[0][key], shown[1][key], "{step}");
        }
    }
    let (_, later) = BOOK.classes().last().unwrap();
    assert_eq!(
        play_own_class(&format!("class {later}; show"))[0]["refused"],
        json!(["locked"])
    );
}

#[test]
fn each_prize_is_given_and_the_best_is_kept() {
    let poor = "place 5 winter-rose; place 7 winter-rose; place 11 rosemary; judge; show; clear;";
    let better = "place 6 winter-rose; place 7 rosemary; place 5 winter-rose; judge; show; clear;";
    let best = "place 6 winter-rose; place 5 rosemary; place 9 winter-rose; judge; show; clear;";
    let shown = play_own_class(&[poor, better, best, poor].concat());
    let prizes = Vec::from_iter(shown.iter().map(|it| &it["rosettes"]["mine"]));
    assert_eq!(prizes, [3, 2, 1, 1]);
    assert_eq!(shown[2]["class"]["marks"], shown[2]["class"]["best"]);
}

#[test]
fn undo_takes_back_placing_lifting_and_clearing() {
    let script = "show; place 5 rosemary; show; lift 5; undo; show; clear; undo; show; undo; show; undo; show";
    let shown = play_own_class(script);
    let hashes = Vec::from_iter(shown.iter().map(|it| &it["hash"]));
    assert_ne!(hashes[0], hashes[1]);
    assert_eq!(hashes[2..5], [hashes[1], hashes[1], hashes[0]]);
    assert_eq!(shown[5]["refused"], json!(["nothing-waiting"]));
}

#[test]
fn all_are_won_for_seven_cups_and_the_garden_is_as_it_would_have_been() {
    let all = String::from_iter(BOOK.classes().map(|(_, class)| winning(class)));
    let garden = "sow 0 rosemary; wait 700; tend; show";
    let [mut with, mut without] = [format!("{all} recolour rosemary; {garden}"), garden.into()]
        .map(|script| play_from(&at_the_show(), &script).remove(0));
    let rosettes = with["rosettes"].as_object().unwrap();
    assert_eq!(Vec::from_iter(rosettes.values()), [1; 42]);
    assert_eq!(with["cups"], json!([1, 2, 3, 4, 5, 6, 7]));
    assert_eq!(with["recoloured"], json!(["rosemary"]));
    for key in ["rosettes", "cups", "recoloured", "class", "hash"] {
        assert_ne!(with[key].take(), without[key].take());
    }
    assert_eq!(with, without);
}

#[test]
fn unfinished_trays_and_rosettes_outlast_closing() {
    let home = Home::new();
    home.write_copy("first.txt", &at_the_show());
    let [won, begun] = [0, 1].map(|place| BOOK.classes().nth(place).unwrap().1);
    let [some, more] =
        [begun, &"open-54-2".into()].map(|class| placing(&BOOK.prove(class).unwrap().rival_entry));
    let script = format!(
        "{} class {begun}; {some} show; class 54 2; {more} show",
        winning(won)
    );
    let before = home.simulate("--from first.txt --export second.txt", &script);
    let after = home.simulate("--from second.txt", &format!("show; class {begun}; show"));
    assert_eq!(after[0], before[1]);
    assert_eq!(after[1]["class"], before[0]["class"]);
    assert_eq!(after[1]["rosettes"][won.as_str()], 1);
}
