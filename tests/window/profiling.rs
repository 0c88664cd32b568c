//! Traces and recordings of the real window.

use std::fs;

use serde_json::Value;

use super::{is_sown, plain_garden, saved_when};
use crate::{
    bench::{events_of, traced},
    rules::session_of,
    support::desktop::Desktop,
};

/// Sows a plot by the keyboard.
fn play_with(arguments: [&str; 2]) -> Desktop {
    let desktop = Desktop::new();
    desktop.home.import(&plain_garden());
    let mut command = desktop.command_in_true_time();
    command.args(arguments);
    let window = desktop.open_with(command);
    window.press("Return Return");
    saved_when(&desktop.home, "the sowing", |saved| {
        (0..16).any(|plot| is_sown(saved, plot))
    });
    window.close();
    desktop
}

#[test]
#[ignore = "needs Xvfb, xdotool and an adapter"]
fn a_trace_follows_a_press_through_the_threads_to_the_adapter() {
    let desktop = play_with(["--trace", "trace.json"]);
    let traced = traced(&desktop.home, "trace.json");
    for (thread, span) in [("main", "frame"), ("sim", "step"), ("saver", "save")] {
        assert!(traced.contains(&(thread.into(), span.into())), "{traced:?}");
    }
    let events = events_of(&desktop.home, "trace.json");
    let phases = |name: &str, id: Value| {
        let own = events
            .iter()
            .filter(|it| it["name"] == name && it["id"] == id);
        String::from_iter(own.map(|it| it["ph"].as_str().unwrap()))
    };
    assert_eq!(phases("press", 1.into()), "sf");
    assert_eq!(phases("request", 1.into()), "sttf");
    for (name, phase) in [
        ("picture", 'X'),
        ("ink", 'X'),
        ("draws", 'C'),
        ("texture_bytes", 'C'),
    ] {
        assert!(phases(name, Value::Null).contains(phase), "{name}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and an adapter"]
fn a_recorded_play_replays_to_the_garden_that_was_saved_and_is_drawn_again() {
    let desktop = play_with(["--record", "play.rec"]);
    let (home, database) = (&desktop.home, desktop.home.data_dir().join("garden.db"));
    let (saved, bytes) = (home.saved().unwrap(), fs::read(&database).unwrap());
    let shown = &home.run("replay play.rec").json()[0];
    assert_eq!(shown["hash"], session_of(&saved).hash().to_string());

    let drawn = |file: &str| {
        home.run(&format!("bench replay --from {file} --json"))
            .json()
            .remove(0)
    };
    let report = drawn("play.rec");
    assert!(report["passes"]["ink"].is_number());
    assert!(report["notable_frames"][0]["ms"].as_f64() >= report["p99_ms"].as_f64());
    assert_eq!(drawn("play.rec")["hash"], report["hash"]);
    // The keys that were recorded are what opens things and moves the focus.
    let text = fs::read_to_string(home.path("play.rec")).unwrap();
    home.write(
        "other.rec",
        text.replacen("\"name\":\"Enter\"", "\"name\":\"S\"", 2),
    );
    assert_ne!(drawn("other.rec")["hash"], report["hash"]);
    assert_eq!(fs::read(&database).unwrap(), bytes);

    let mut command = desktop.command();
    let refusal = command.arg("--record").arg(&database).output().unwrap();
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("belongs to the saved garden"));
    assert_eq!(home.saved().unwrap(), saved);
}
