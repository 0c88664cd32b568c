//! The rules of the garden, played through scripts.

mod crosses;
mod data;
mod diggings;
mod ending;
mod round;
pub(crate) mod species;
mod trees;
mod turn;
mod wind;
mod withies;

use last_garden_protocol::{Beat, Command, Season, WallTime};
use last_garden_runtime::{Gift, Session};
use last_garden_save::{Payload, copy};
use serde_json::{Value, json};

use crate::support::{BOOK, CONTENT, Home};

/// A letter for each species, in the order of the rules: `B` is harebell and `M` forget-me-not.
const LETTERS: &str = "RYWFHTBM";

/// All of Season 1 done, as the last build of save version 1 left it.
pub(crate) fn after_farewell() -> Payload {
    copy::decode(
        include_bytes!("../crates/save/tests/fixtures/v1-farewell.txt"),
        0,
    )
    .unwrap()
}

pub(crate) fn session_of(payload: &Payload) -> Session {
    Session::restore(&BOOK, payload).unwrap()
}

/// The first moment of Season 2.
pub(crate) fn just_turned() -> Payload {
    let mut session = session_of(&after_farewell());
    session.apply(&Command::Turn).unwrap();
    session.payload()
}

/// The first moment of any season after the first, with every earlier story told.
pub(crate) fn start_of(season: u8) -> Payload {
    let mut session = session_of(&just_turned());
    while session.snapshot().season.number() < season {
        hear_the_farewell(&mut session);
        session.apply(&Command::Turn).unwrap();
    }
    session.payload()
}

/// The same with no Roothold, and with all of the season's species.
pub(crate) fn open_in(season: u8) -> Payload {
    let mut payload = start_of(season);
    payload.roothold = "1".into();
    let come = (CONTENT.rules().species.iter()).filter(|it| it.season.number() <= season);
    payload.unlocked_plant_types = come.map(|it| it.id.to_string()).collect();
    payload
}

/// The last farewell has just been said.
pub(crate) fn at_the_last_letter() -> Payload {
    let mut session = session_of(&start_of(7));
    hear_the_farewell(&mut session);
    session.payload()
}

/// What the last step earns, as a multiple of a species' plain yield.
#[track_caller]
fn assert_earns(start: &Payload, steps: &str, last: &str, species: &str, times: f64) {
    let shown = play_from(start, &format!("{steps}; show; {last}; show"));
    let plain = CONTENT.rules().species(&species.into()).unwrap().base_yield;
    let earned = (pigment(&shown[1]) - pigment(&shown[0])) / plain;
    assert_eq!(shown[0]["refused"], json!([]), "{steps}");
    assert!((earned - times).abs() < 1e-6, "{earned} by {steps}; {last}");
}

fn column(shown: &[Value], key: &str) -> Value {
    shown.iter().map(|shown| shown[key].clone()).collect()
}

/// Steps that grow rosemary in a plot and harvest it, so many times over.
fn crops(plot: u8, count: usize) -> String {
    format!("sow {plot} rosemary; wait 600; harvest {plot};").repeat(count)
}

pub(crate) fn hear_the_farewell(session: &mut Session) {
    for fragment in CONTENT.rules().fragments_of(session.snapshot().season) {
        session.give(&Gift::Fragment(fragment.clone()));
    }
    for beat in Beat::IN_ORDER {
        let answers = Vec::new();
        session.apply(&Command::Talk { beat, answers }).unwrap();
    }
}

/// The first moment of Season 2 with no Roothold, and with the species that these letters stand for unlocked.
fn roots_with(letters: &str) -> Payload {
    let mut payload = just_turned();
    payload.roothold = "1".into();
    payload
        .unlocked_plant_types
        .extend(letters.chars().filter_map(species_of).map(str::to_owned));
    payload
}

fn species_of(letter: char) -> Option<&'static str> {
    Some(CONTENT.rules().species[LETTERS.find(letter)?].id.as_str())
}

/// An empty bed with every species and Tend unlocked, and every discovery already made.
fn open_garden() -> Payload {
    let mut payload = Session::start(&BOOK, WallTime::default()).payload();
    payload.garden.tiles[9].plant = None;
    payload.harvested_fragment_ids = CONTENT
        .rules()
        .discoveries_of(Season::FIRST)
        .map(|found| found.fragment.to_string())
        .collect();
    payload
}

pub(crate) fn play_from(payload: &Payload, script: &str) -> Vec<Value> {
    let home = Home::new();
    home.write_copy("start.txt", payload);
    home.simulate("--from start.txt", script)
}

/// Steps that sow a bed written as letters, with `.` for an empty plot.
pub(crate) fn sow(bed: &str) -> String {
    let plots = bed.chars().filter(|letter| *letter != ' ').enumerate();
    plots
        .filter_map(|(plot, letter)| Some(format!("sow {plot} {};", species_of(letter)?)))
        .collect()
}

pub(crate) fn pigment(shown: &Value) -> f64 {
    shown["pigment"].as_str().unwrap().parse().unwrap()
}

fn thread_fragments(shown: &Value) -> Vec<(usize, usize)> {
    let place = |id: &Value| {
        let mut threads = CONTENT.rules().threads.iter().enumerate();
        threads.find_map(|(thread, rule)| {
            Some((
                thread,
                rule.fragments
                    .iter()
                    .position(|known| known.as_str() == id)?,
            ))
        })
    };
    shown["fragments"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(place)
        .collect()
}

#[test]
fn plants_change_stage_on_the_exact_tick() {
    for (species, mature, ready) in [
        ("rosemary", 198, 600),
        ("yarrow", 297, 900),
        ("winter-rose", 495, 1500),
    ] {
        let script = format!(
            "sow 0 {species}; wait {}; show; wait 1; show; wait {}; show; wait 1; show; away 80000; show",
            mature - 1,
            ready - mature - 1
        );
        let stages: Vec<_> = play_from(&open_garden(), &script)
            .iter()
            .map(|shown| shown["plots"][0]["stage"].clone())
            .collect();
        assert_eq!(
            stages,
            ["sprout", "mature", "mature", "ready", "ready"],
            "{species}"
        );
    }
    let first = Home::new().simulate("", "wait 99; show; wait 1; show");
    assert_eq!(
        [
            &first[0]["plots"][9]["stage"],
            &first[1]["plots"][9]["stage"]
        ],
        ["mature", "ready"]
    );
}

#[test]
fn a_harvest_is_worth_what_its_place_makes_it() {
    for (why, bed, steps, worth) in [
        ("alone", "R", "wait 600; harvest 0", 10.0),
        (
            "its own kind is no company",
            "RR",
            "wait 600; harvest 0",
            10.0,
        ),
        (
            "company counts each species once",
            "WRW",
            "wait 600; harvest 1",
            12.5,
        ),
        (
            "rows do not wrap round",
            "...R Y",
            "wait 900; harvest 4",
            18.0,
        ),
        (
            "bees and company",
            "RY",
            "wait 900; harvest 1",
            18.0 * 1.25 * 1.5,
        ),
        (
            "bees only work sideways",
            "R... Y",
            "wait 900; harvest 4",
            18.0 * 1.25,
        ),
        (
            "winter-rose likes shade",
            "WR.. Y",
            "wait 1500; harvest 0",
            35.0 * 1.5 * 2.0 * 1.5,
        ),
        (
            "rosemary does not",
            "R... Y",
            "wait 600; harvest 0",
            10.0 * 1.25 * 0.5,
        ),
        (
            "yarrow shades yarrow",
            "Y... Y",
            "wait 900; harvest 0",
            18.0 * 0.75,
        ),
        (
            "a sprout does nothing",
            "R",
            "wait 600; sow 4 yarrow; wait 296; harvest 0",
            10.0,
        ),
        (
            "four standing blooms are two more",
            "R",
            "wait 3000; harvest 0",
            30.0,
        ),
        (
            "compost enriches",
            "R",
            "wait 198; compost 0; sow 0 rosemary; wait 600; harvest 0",
            15.0,
        ),
        (
            "a composted sprout does not",
            "R",
            "wait 197; compost 0; sow 0 rosemary; wait 600; harvest 0",
            10.0,
        ),
        (
            "tend works out every yield first",
            "RY",
            "wait 900; tend",
            12.5 + 33.75,
        ),
    ] {
        let shown = play_from(&open_garden(), &format!("{} {steps}; show", sow(bed)));
        assert_eq!(
            (pigment(&shown[0]), &shown[0]["refused"]),
            (worth, &json!([])),
            "{why}"
        );
    }
}

#[test]
fn a_fifth_rich_plot_takes_over_from_the_oldest() {
    let script = format!(
        "{} wait 200; compost 4; compost 0; compost 1; compost 2; show; compost 3; show",
        sow("RRRR R")
    );
    let shown = play_from(&open_garden(), &script);
    assert_eq!(
        [&shown[0]["rich"], &shown[1]["rich"]],
        [&json!([0, 1, 2, 4]), &json!([0, 1, 2, 3])]
    );
}

#[test]
fn mending_collects_standing_blooms_at_the_old_rate() {
    let mending = &CONTENT.rules().mendings[0];
    let start = Payload {
        pigment: (mending.price.to_number() - 20.0).to_string(),
        ..open_garden()
    };
    let mend = format!("mend {}", mending.id);
    let shown = play_from(
        &start,
        &format!(
            "sow 0 rosemary; wait 2999; {mend}; show; wait 1; {mend}; {mend}; show; harvest 0; show"
        ),
    );
    assert_eq!(shown[0]["refused"], json!(["not-enough-pigment"]));
    assert_eq!(
        (pigment(&shown[1]), &shown[1]["refused"]),
        (0.0, &json!(["already-mended"]))
    );
    assert_eq!(pigment(&shown[2]), 10.0 * mending.yields);
}

#[test]
fn harvests_draw_the_soils_memories_least_advanced_thread_first() {
    let script = format!(
        "{} wait 600; harvest 0; show; wait 899; tend; show; wait 301; show; harvest 3; show",
        sow("RRYW RR")
    );
    let shown = play_from(&open_garden(), &script);
    assert_eq!(thread_fragments(&shown[0]), [(0, 0)]);
    assert_eq!(
        thread_fragments(&shown[1]),
        [(0, 0), (1, 0), (0, 1), (0, 2)]
    );
    assert_eq!([&shown[1]["memories"], &shown[2]["memories"]], [0, 1]);
    assert_eq!(thread_fragments(&shown[3])[4..], [(2, 0)]);
}

#[test]
fn an_absence_presses_at_most_three_fragments() {
    let shown = play_from(
        &open_garden(),
        &format!(
            "{} away 86400; show; away 86400; show; read; away 86400; show",
            sow("RYW")
        ),
    );
    assert_eq!(thread_fragments(&shown[0]), [(0, 0), (1, 0), (2, 0)]);
    assert_eq!(
        (&shown[1]["fragments"], &shown[1]["unread"]),
        (&shown[0]["fragments"], &json!(3))
    );
    assert_eq!(thread_fragments(&shown[2]).len(), 6);
    let bare = play_from(&open_garden(), "away 86400; show");
    assert_eq!(bare[0]["unread"], 0, "only a ready plant presses");
}

#[test]
fn fragments_unlock_species_and_bring_lura_in_order() {
    let with = |count: usize| {
        let mut payload = open_garden();
        payload.harvested_fragment_ids = CONTENT
            .rules()
            .fragments()
            .take(count)
            .map(ToString::to_string)
            .collect();
        payload
            .harvested_fragment_ids
            .push("season9.unknown.kept".into());
        let home = Home::new();
        home.write_copy("start.txt", &payload);
        let shown = home
            .simulate("--from start.txt --export end.txt", "show; read")
            .remove(0);
        let end = home.read_copy("end.txt");
        assert_eq!(end.harvested_fragment_ids, payload.harvested_fragment_ids);
        let heard = end.lura_beat_progress;
        (
            shown["unlocked"].as_array().unwrap().len(),
            shown["lura"].clone(),
            [heard.arrived, heard.mid, heard.farewell].map(u8::from),
        )
    };
    assert_eq!(with(2), (1, json!(null), [0, 0, 0]));
    assert_eq!(with(3), (2, json!(null), [0, 0, 0]));
    assert_eq!(with(5), (2, json!("arrival"), [1, 0, 0]));
    assert_eq!(with(6), (3, json!("arrival"), [1, 0, 0]));
    assert_eq!(with(23), (3, json!("arrival"), [1, 1, 0]));
    assert_eq!(with(24), (3, json!("arrival"), [1, 1, 1]));
}

#[test]
fn time_away_is_capped_never_negative_and_the_same_as_time_watched() {
    let after = |steps: &str| {
        Home::new()
            .simulate("", &format!("sow 0 rosemary; {steps}; show"))
            .remove(0)
    };
    assert_eq!(after("wait 18000")["hash"], after("away 3600")["hash"]);
    assert_ne!(after("wait 18000")["hash"], after("wait 18001")["hash"]);
    assert_eq!(after("away 1.1; away 0.1")["tick"], 6);
    assert_eq!(after("away 315360000")["tick"], 432_000);
    assert_eq!(after("away -99999; away 10")["tick"], 50);
}

#[test]
fn five_minutes_away_leave_a_letter_that_takes_in_the_next_absence() {
    let home = Home::new();
    let shown = home.simulate(
        "--export end.txt",
        "away 299; wait 9000; show; away 300; show; read; show; away 1200; away 1200",
    );
    assert_eq!(
        shown
            .iter()
            .map(|shown| &shown["letter"])
            .collect::<Vec<_>>(),
        [false, true, false]
    );
    let end = home.read_copy("end.txt");
    let letter = end.offline_events.unwrap();
    assert_eq!(
        (
            letter.plants_bloomed_count,
            letter.harvested_fragment_ids.len(),
            end.letters.len()
        ),
        (20, 3, 1)
    );
}

#[test]
fn a_fragment_that_is_listed_only_as_waiting_does_not_come_again() {
    let mut start = open_garden();
    start.reveal_queue.push("season1.soil.low-shelf".into());
    let home = Home::new();
    home.write_copy("start.txt", &start);
    home.simulate(
        "--from start.txt --export end.txt",
        "sow 0 rosemary; wait 600; harvest 0",
    );
    assert_eq!(
        home.read_copy("end.txt").reveal_queue,
        ["season1.soil.low-shelf", "season1.soil.chimney"]
    );
}
