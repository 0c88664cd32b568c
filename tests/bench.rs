//! `bench --baseline` and `--trace`.

use std::{collections::BTreeSet, fs};

use serde_json::Value;

use crate::support::Home;

/// The names of the threads in a trace, and of the spans that were entered on them.
pub(crate) fn traced(home: &Home, file: &str) -> BTreeSet<(String, String)> {
    let events: Vec<Value> = serde_json::from_slice(&fs::read(home.path(file)).unwrap()).unwrap();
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
