//! What `bench` says of passes and comparisons, and `--trace`. No time is judged but a planted one.

use std::{collections::BTreeSet, fs};

use serde_json::Value;

use crate::support::{Home, original};

pub(crate) fn events_of(home: &Home, file: &str) -> Vec<Value> {
    serde_json::from_slice(&fs::read(home.path(file)).unwrap()).unwrap()
}

/// The names of the threads in a trace, and of the spans that were entered on them.
pub(crate) fn traced(home: &Home, file: &str) -> BTreeSet<(String, String)> {
    let events = events_of(home, file);
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let thread_of = |span: &Value| {
        let names = |event: &&Value| event["name"] == "thread_name" && event["tid"] == span["tid"];
        text(&events.iter().find(names).unwrap()["args"]["name"])
    };
    let entered = events.iter().filter(|event| event["ph"] == "B");
    entered
        .map(|span| (thread_of(span), text(&span["name"])))
        .collect()
}

#[test]
fn a_run_is_compared_with_a_saved_one_however_that_was_saved() {
    let home = Home::new();
    let earlier = home.run("bench paths --count 20 --json").json().remove(0);
    let pretty = format!("{earlier:#}").replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{pretty}");
    home.write(
        "before.json",
        Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)),
    );

    let again = &home
        .run("bench paths --count 20 --json --baseline before.json")
        .json()[0];
    let ratio = again["p50_ms"].as_f64().unwrap() / earlier["p50_ms"].as_f64().unwrap();
    assert_eq!(again["baseline"]["p50_ratio"], ratio);
    assert_eq!(again["baseline"]["same_hash"], true);
    let other = home
        .run("bench paths --count 21 --baseline before.json")
        .ok();
    assert!(other.contains("another result"), "{other}");
    assert_eq!(again["baseline"]["mismatches"], serde_json::json!([]));
    assert!(
        other.contains("not like for like: the count was 20, and is 21"),
        "{other}"
    );

    home.run("bench watch --baseline before.json")
        .refused(1, "before.json: it has no run of `watch`");
    home.write("words.txt", other);
    home.run("bench paths --baseline words.txt")
        .refused(1, "line 1 column 1");
}

#[test]
fn a_trace_holds_each_sample_and_its_failure_is_reported() {
    let home = Home::new();
    home.run("bench paths --count 3 --trace trace.json").ok();
    assert!(traced(&home, "trace.json").contains(&("main".into(), "sample".into())));
    home.run("bench paths --trace nowhere/trace.json")
        .refused(1, "nowhere/trace.json could not be written");
    #[cfg(target_os = "linux")]
    home.run("bench paths --count 3 --trace /dev/full")
        .refused(1, "No space left");
}

#[test]
#[ignore = "needs an adapter"]
fn reloading_is_timed_for_each_kind_of_file() {
    let report = Home::new()
        .run("bench reload --frames 1 --size 160x90 --json")
        .json()
        .remove(0);
    let kinds = report["kinds"].as_array().unwrap();
    for name in ["effect", "texture", "svg", "palette", "fragment", "sound"] {
        let row = kinds.iter().find(|row| row["kind"] == name).unwrap();
        assert!(
            row["loaded_ms"].as_f64() < row["shown_ms"].as_f64(),
            "{row}"
        );
    }
    assert_eq!(report["samples"], kinds.len());
}

#[test]
fn a_baseline_of_the_first_release_fails_a_run_only_if_that_is_surely_slower() {
    let home = Home::new();
    let against = |ms: f64| {
        let old = serde_json::json!({"workload": "paths", "p50_ms": ms, "p95_ms": ms, "p99_ms": ms, "hash": ""});
        home.write("old.json", old.to_string());
        home.run("bench paths --count 20 --baseline old.json --fail-above 1.1")
    };
    against(1e-9).refused(1, "`paths` takes more than 1.1 times as long");
    assert!(against(1e9).ok().contains("does not say what it ran on"));
    home.run("bench paths --fail-above 1.1")
        .refused(2, "--against");
    home.run("bench paths --against . --fail-above 0")
        .refused(2, "above 0");
    home.run("bench paths --against nowhere")
        .refused(1, "nowhere");
    home.run("bench replay").refused(1, "--from FILE");
}

/// Hundreds of times the work of the real one.
const SLOW_RIPPLE: &str = "
fn effect(at: vec2f) -> vec4f {
    var shift = vec2f(0.0);
    for (var i = 0; i < 3000; i++) { shift = noise(at + shift + f32(i)).gb; }
    return painted(at + shift);
}";

#[test]
#[ignore = "needs an adapter"]
fn a_slow_effect_is_named_and_caught_and_an_unchanged_one_is_not() {
    let home = Home::new();
    home.write("slow/shaders/effects/ripple.wgsl", SLOW_RIPPLE);
    home.write(
        "same/shaders/effects/ripple.wgsl",
        original("shaders/effects/ripple.wgsl"),
    );
    let bench = "bench passes --scene full-bed --size 320x180 --frames 3";
    for (flag, clock) in [("", None), (" --no-timestamps", Some("waiting"))] {
        let report = &home
            .run(&format!("{bench} --files slow --json{flag}"))
            .json()[0];
        let passes = report["passes"].as_object().unwrap().iter();
        let slowest = passes.max_by(|a, b| a.1.as_f64().partial_cmp(&b.1.as_f64()).unwrap());
        assert_eq!(slowest.unwrap().0, "effects/ripple", "{report}");
        assert!(clock.is_none_or(|it| report["passes_timed_by"] == it));
    }
    let slow = home.run(&format!("{bench} --against slow --fail-above 1.2"));
    assert!(
        slow.stdout.contains("changed most is effects/ripple"),
        "{slow:?}"
    );
    slow.refused(1, "`passes` takes more than 1.2 times as long");
    let same = home.run(&format!(
        "{bench} --against same --fail-above 1.2 --rounds 3"
    ));
    assert!(same.ok().contains("with the same result"));
}

#[test]
#[ignore = "needs an adapter"]
fn a_page_turn_is_the_same_work_however_many_frames_are_asked_for() {
    let [few, many] = [3, 56].map(|frames| {
        let arguments = format!("bench page-turn --size 160x90 --frames {frames} --json");
        Home::new().run(&arguments).json().remove(0)
    });
    assert_eq!((&few["samples"], &many["samples"]), (&3.into(), &56.into()));
    assert_eq!(few["hash"], many["hash"]);
}
