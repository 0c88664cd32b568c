//! The pace of each season, as the bots meet it.

use std::sync::LazyLock;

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

/// Each season's events, from its turn to its farewell.
fn stories(events: &[Value]) -> Vec<&[Value]> {
    let seasons = events.chunk_by(|_, next| next["event"] != "turn");
    let told = seasons.filter_map(|season| {
        let farewell = season.iter().position(|it| it["id"] == "farewell")?;
        Some(&season[..=farewell])
    });
    told.collect()
}

/// From the season's start to the first event with this kind or id.
fn time_to(story: &[Value], name: &str) -> u64 {
    let began = story.first().filter(|it| it["event"] == "turn");
    let found = story
        .iter()
        .find(|it| it["event"] == name || it["id"] == name);
    seconds(found.unwrap()) - began.map_or(0, seconds)
}

static STEADY: LazyLock<(Vec<Value>, Value)> =
    LazyLock::new(|| bot(&Home::new(), "steady --hours 7.5"));

#[test]
fn a_steady_player_is_never_long_without_something_new() {
    let (events, end) = &*STEADY;
    let stories = stories(events);
    assert_eq!(stories.len(), 7);
    for story in stories {
        let last = story.last().unwrap();
        assert!(time_to(story, "arrival") <= 8 * MINUTE, "{last}");
        assert!(
            (45 * MINUTE..=100 * MINUTE).contains(&time_to(story, "farewell")),
            "{last}"
        );
        assert_eq!(
            story.iter().filter(|it| it["event"] == "fragment").count(),
            32,
            "{last}"
        );
        for pair in story.windows(2) {
            assert!(
                seconds(&pair[1]) - seconds(&pair[0]) < 6 * MINUTE,
                "{pair:?}"
            );
        }
    }
    let first = events
        .iter()
        .find(|event| event["id"] == "season1.soil.low-shelf");
    assert!(seconds(first.unwrap()) <= 30);
    let counts = ["fragments", "mendings", "given", "cards"].map(|key| count(end, key));
    assert_eq!(counts, [224, 64, 56, 0]);
    assert_eq!(end["ending"], "opened");
}

#[test]
fn carelessness_is_slower_in_every_season_and_still_reaches_the_ending() {
    let (events, end) = bot(&Home::new(), "careless --hours 9.5");
    assert_eq!(end["ending"], "opened");
    for (quick, slow) in stories(&STEADY.0).into_iter().zip(stories(&events)) {
        let times = [quick, slow].map(|story| time_to(story, "farewell"));
        assert!(4 * times[1] >= 5 * times[0], "{times:?} {}", slow[0]);
        assert!(time_to(slow, "mending") <= 15 * MINUTE, "{}", slow[0]);
    }
}

/// The pigment gathered in each of the first two seasons by its farewell.
fn gathered_by(name: &str) -> Vec<f64> {
    let home = Home::new();
    let (events, _) = bot(&home, &format!("{name} --hours 3 --until-season 3"));
    let gathered = stories(&events).into_iter().map(|story| {
        let hours = (seconds(story.last().unwrap()) + 1) as f64 / 3600.0;
        bot(
            &home,
            &format!("{name} --hours {hours} --export farewell.txt"),
        );
        let end = home.read_copy("farewell.txt");
        pigment(&end) + end.pigment_spent.parse::<f64>().unwrap()
    });
    gathered.collect()
}

#[test]
fn thought_pays_ten_times_over() {
    let [steady, careless] = ["steady", "careless"].map(gathered_by);
    assert_eq!((steady.len(), careless.len()), (2, 2));
    for (much, little) in steady.into_iter().zip(careless) {
        assert!(10.0 * little <= much, "{little} {much}");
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
    home.run("simulate --bot steady --hours 1 --until-season 8")
        .refused(2, "from 1 to 7");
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
    for habit in ["daily --hours 530", "weekly --hours 2000"] {
        let (events, end) = bot(&Home::new(), habit);
        assert_eq!(count(&end, "fragments"), 224, "{habit}");
        let farewells = events.iter().filter(|event| event["id"] == "farewell");
        assert_eq!(farewells.count(), 7, "{habit}");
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
    let (_, end) = bot(&home, "daily --hours 650 --from poor.txt");
    assert_eq!(count(&end, "fragments"), 224);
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
        let (_, end) = bot(
            &home,
            "steady --hours 3 --until-season 3 --from muddled.txt",
        );
        assert_eq!(end["season"], 3, "seed {seed}");
    }
    for season in 3..=7 {
        home.write_copy("turned.txt", &crate::rules::start_of(season));
        bot(
            &home,
            "random --hours 0.5 --from turned.txt --export muddled.txt",
        );
        let (events, _) = bot(&home, "careless --hours 2.2 --from muddled.txt");
        assert!(!stories(&events).is_empty(), "season {season}");
    }
}
