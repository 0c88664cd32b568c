//! The pace of Season 1, as the bots meet it.

use serde_json::Value;

use crate::support::{CONTENT, Home};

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

#[test]
fn a_steady_player_is_never_long_without_something_new() {
    let (events, end) = bot(&Home::new(), "steady --hours 1.7");
    let seconds = |event: &Value| event["seconds"].as_u64().unwrap();
    let when = |id: &str| seconds(events.iter().find(|event| event["id"] == id).unwrap());
    assert!(when("season1.soil.low-shelf") <= 30);
    assert!(when("arrival") <= 8 * MINUTE);
    assert!((60 * MINUTE..=100 * MINUTE).contains(&when("farewell")));
    for pair in events
        .windows(2)
        .filter(|pair| seconds(&pair[1]) <= when("farewell"))
    {
        assert!(
            seconds(&pair[1]) - seconds(&pair[0]) < 6 * MINUTE,
            "{pair:?}"
        );
    }
    assert_eq!(
        (count(&end, "fragments"), count(&end, "mendings")),
        (32, 12)
    );
    assert!(end["pigment"].as_str().unwrap().parse::<f64>().unwrap() > 1e6);
}

#[test]
fn rare_visitors_reach_every_fragment() {
    for habit in ["daily --hours 96", "weekly --hours 400"] {
        let (events, end) = bot(&Home::new(), habit);
        assert_eq!(count(&end, "fragments"), 32, "{habit}");
        assert!(
            events.iter().any(|event| event["id"] == "farewell"),
            "{habit}"
        );
    }
}

#[test]
fn a_night_away_buys_two_or_three_mendings_in_either_order() {
    let mend: String = CONTENT
        .rules()
        .mendings
        .iter()
        .map(|mending| format!("mend {};", mending.id))
        .collect();
    for hours in [0.4, 0.5, 0.6, 0.7] {
        let home = Home::new();
        let before = count(
            &bot(
                &home,
                &format!("steady --hours {hours} --export evening.txt"),
            )
            .1,
            "mendings",
        );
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
    for seed in 0..3 {
        let home = Home::new();
        let muddle = format!("random --hours 0.5 --seed {seed} --export muddled.txt");
        assert_eq!(bot(&home, &muddle), bot(&home, &muddle), "a seed repeats");
        assert_eq!(
            count(
                &bot(&home, "steady --hours 2 --from muddled.txt").1,
                "fragments"
            ),
            32,
            "seed {seed}"
        );
    }
}
