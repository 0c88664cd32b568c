//! The pace of each season, as the bots meet it.

use last_garden_save::Payload;
use serde_json::Value;

use crate::{
    rules::{after_farewell, session_of, species::rate},
    support::{CONTENT, Home},
};

const MINUTE: u64 = 60;

/// The events, and the state at the end.
fn bot(home: &Home, options: &str) -> (Vec<Value>, Value) {
    let mut lines = home.run(&format!("simulate --bot {options}")).json();
    let end = lines.pop().unwrap();
    (lines, end)
}

fn count(shown: &Value, key: &str) -> usize {
    shown[key].as_array().unwrap().len()
}

fn seconds(event: &Value) -> u64 {
    event["seconds"].as_u64().unwrap()
}

fn pigment(payload: &Payload) -> f64 {
    payload.pigment.parse().unwrap()
}

#[test]
fn a_steady_player_is_never_long_without_something_new() {
    let home = Home::new();
    let (events, end) = bot(&home, "steady --hours 2.6");
    let turn = events
        .iter()
        .position(|event| event["event"] == "turn")
        .unwrap();
    assert_eq!(events[turn]["id"], "2");
    for (season, began) in [
        (&events[..turn], 0),
        (&events[turn..], seconds(&events[turn])),
    ] {
        let when = |id: &str| seconds(season.iter().find(|event| event["id"] == id).unwrap());
        assert!(when("arrival") - began <= 8 * MINUTE);
        assert!((45 * MINUTE..=100 * MINUTE).contains(&(when("farewell") - began)));
        let told = season
            .iter()
            .take_while(|event| seconds(event) <= when("farewell"));
        assert_eq!(
            told.clone()
                .filter(|event| event["event"] == "fragment")
                .count(),
            32
        );
        for (event, next) in told.clone().zip(told.skip(1)) {
            assert!(
                seconds(next) - seconds(event) < 6 * MINUTE,
                "{event} {next}"
            );
        }
    }
    let first = events
        .iter()
        .find(|event| event["id"] == "season1.soil.low-shelf");
    assert!(seconds(first.unwrap()) <= 30);
    assert_eq!(
        (count(&end, "fragments"), count(&end, "mendings")),
        (64, 24)
    );
    let given = events.iter().filter(|event| event["event"] == "card");
    assert_eq!(
        (given.count(), count(&end, "given"), count(&end, "cards")),
        (16, 16, 0)
    );
    assert!(end["pigment"].as_str().unwrap().parse::<f64>().unwrap() > 1e9);
}

/// How long each season takes to its farewell, the pigment gathered in it by then, and how long
/// before its first mending.
fn seasons_of(name: &str) -> Vec<(u64, f64, u64)> {
    let home = Home::new();
    let (events, _) = bot(&home, &format!("{name} --hours 2.6"));
    let seasons = events
        .chunk_by(|_, next| next["event"] != "turn")
        .map(|season| {
            let when =
                |key: &str, value: &str| season.iter().find(|it| it[key] == value).map(seconds);
            let (began, farewell) = (
                when("event", "turn").unwrap_or(0),
                when("id", "farewell").unwrap(),
            );
            let hours = (farewell + 1) as f64 / 3600.0;
            bot(
                &home,
                &format!("{name} --hours {hours} --export farewell.txt"),
            );
            let end = home.read_copy("farewell.txt");
            let gathered = pigment(&end) + end.pigment_spent.parse::<f64>().unwrap();
            (
                farewell - began,
                gathered,
                when("event", "mending").unwrap() - began,
            )
        });
    seasons.collect()
}

#[test]
fn thought_pays_and_carelessness_still_finishes() {
    let [steady, careless] = ["steady", "careless"].map(seasons_of);
    println!("{steady:?} {careless:?}");
    assert_eq!((steady.len(), careless.len()), (2, 2));
    for ((quick, much, _), (slow, little, first_mending)) in steady.into_iter().zip(careless) {
        assert!(4 * slow >= 5 * quick && 10.0 * little <= much);
        assert!(first_mending <= 15 * MINUTE);
    }
}

#[test]
fn a_bot_stops_just_after_the_turn_that_is_asked_for() {
    let home = Home::new();
    let (events, end) = bot(&home, "careless --hours 9 --until-season 2");
    let turn = events
        .iter()
        .find(|event| event["event"] == "turn")
        .unwrap();
    assert_eq!(
        (seconds(events.last().unwrap()), &end["season"]),
        (seconds(turn), &2.into())
    );
    assert!(
        count(&end, "given") == 0 && end["plots"].as_array().unwrap().iter().all(Value::is_null)
    );
    home.run("simulate --bot steady --hours 1 --until-season 3")
        .refused(1, "no season 3");
    let ran = home.run("simulate --bot steady --hours 0.1 --until-season 2");
    assert!(
        ran.stderr.contains("the time ran out before season 2"),
        "{ran:?}"
    );
}

#[test]
fn the_old_rate_is_back_within_ten_minutes_of_the_turn() {
    let home = Home::new();
    // The bed before the turn is one that is sown for yield, and so the hardest to match.
    bot(&home, "steady --hours 0.7 --export late.txt");
    home.simulate("--from late.txt --export unpinned.txt", "unpin");
    let (events, _) = bot(&home, "daily --hours 0.16 --from unpinned.txt");
    let farewell = events
        .iter()
        .find(|event| event["id"] == "farewell")
        .unwrap();
    let hours = (seconds(farewell) + 1) as f64 / 3600.0;
    bot(
        &home,
        &format!("daily --hours {hours} --from unpinned.txt --export prompt.txt"),
    );
    home.write_copy("thorough.txt", &after_farewell());
    for start in ["prompt.txt", "thorough.txt"] {
        let turned = home.simulate(&format!("--from {start} --export turned.txt"), "turn; show");
        assert_eq!(turned[0]["season"], 2);
        bot(
            &home,
            "steady --hours 0.166 --from turned.txt --export after.txt",
        );
        let [before, after] = [start, "after.txt"].map(|name| home.read_copy(name));
        assert!(pigment(&before) > 1e6);
        let [old, new] = [before, after].map(|payload| rate(&session_of(&payload).snapshot()));
        assert!(new >= old, "{new} a minute after {old}, from {start}");
    }
}

#[test]
fn rare_visitors_reach_every_fragment() {
    for habit in ["daily --hours 170", "weekly --hours 680"] {
        let (events, end) = bot(&Home::new(), habit);
        assert_eq!(count(&end, "fragments"), 64, "{habit}");
        let farewells = events.iter().filter(|event| event["id"] == "farewell");
        assert_eq!(farewells.count(), 2, "{habit}");
    }
}

#[test]
fn a_player_who_turned_with_next_to_nothing_still_reaches_every_fragment() {
    let mut poor = Payload {
        pigment: "10000".into(),
        pigment_spent: "0".into(),
        mendings: Vec::new(),
        ..after_farewell()
    };
    poor.harvested_fragment_ids.retain(|id| {
        let mut discoveries = CONTENT.rules().discoveries.iter();
        discoveries.all(|found| found.fragment.as_str() != id)
    });
    let home = Home::new();
    home.write_copy("poor.txt", &poor);
    assert_eq!(
        count(
            &bot(&home, "daily --hours 240 --from poor.txt").1,
            "fragments"
        ),
        64
    );
}

#[test]
fn a_night_away_buys_two_or_three_mendings_in_either_order() {
    let mend: String = CONTENT
        .rules()
        .mendings
        .iter()
        .map(|mending| format!("mend {};", mending.id))
        .collect();
    for hours in [0.2, 0.3, 0.4, 0.5, 1.2, 1.35] {
        let home = Home::new();
        // A bed that is given over to a card earns less, so she ends the evening by sowing for yield.
        bot(&home, &format!("steady --hours {hours} --export tea.txt"));
        home.simulate("--from tea.txt --export supper.txt", "unpin");
        let (_, evening) = bot(
            &home,
            "daily --hours 0.1 --from supper.txt --export evening.txt",
        );
        let before = count(&evening, "mendings");
        for morning in [format!("tend; {mend}"), format!("{mend} tend; {mend}")] {
            let after = home.simulate("--from evening.txt", &format!("away 28800; {morning} show"));
            let bought = count(&after[0], "mendings") - before;
            assert!(
                (2..=3).contains(&bought),
                "{bought} after {hours} hours, by {morning}"
            );
        }
    }
}

#[test]
fn no_amount_of_muddle_stops_the_story() {
    let home = Home::new();
    home.write_copy("turned.txt", &crate::rules::just_turned());
    for (seed, start) in [
        (0, ""),
        (1, ""),
        (2, "--from turned.txt"),
        (3, "--from turned.txt"),
    ] {
        let muddle = format!("random --hours 0.5 --seed {seed} {start} --export muddled.txt");
        assert_eq!(bot(&home, &muddle), bot(&home, &muddle), "a seed repeats");
        let (_, end) = bot(&home, "steady --hours 2.6 --from muddled.txt");
        assert_eq!(count(&end, "fragments"), 64, "seed {seed}");
    }
}
