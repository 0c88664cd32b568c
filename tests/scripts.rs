//! `simulate` and its scripts.

#[cfg(target_os = "linux")]
mod pipes;

use serde_json::json;

use crate::support::Home;

#[test]
fn show_prints_the_whole_state() {
    let mut shown = Home::new()
        .simulate(
            "",
            "wait 100; harvest 9; sow 1 rosemary; sow 1 rosemary; show",
        )
        .remove(0);
    assert_eq!(shown["hash"].take().as_str().unwrap().len(), 16);
    let mut plots = vec![json!(null); 16];
    plots[1] = json!({"plant": "rosemary", "stage": "sprout"});
    let expected = json!({
        "tick": 100, "season": 1, "plots": plots, "unlocked": ["rosemary"],
        "fragments": ["season1.soil.low-shelf"], "unread": 1, "pigment": "10", "pigmentText": "10",
        "lura": null, "letter": false, "refused": ["occupied"], "hash": null,
        "memories": 2, "mendings": [], "rich": [], "roothold": "1", "canTurn": false, "crosses": {},
        "jar": 0, "held": [], "watch": null, "cards": [], "pinned": null, "given": [],
        "rings": {}, "light": vec![0; 16], "wind": null, "veersIn": null, "lee": vec![false; 16],
        "layer": 0, "spadefuls": 0, "depth": vec![0; 16], "finds": 0, "stones": [], "soundings": [],
        "hint": null, "ties": [], "slack": [], "withy": 0, "round": [], "ending": null, "visiting": null,
        "classes": [], "class": null, "rosettes": {}, "cups": [], "recoloured": [],
    });
    assert_eq!(shown, expected);
}

#[test]
fn a_refused_step_is_recorded_and_changes_nothing() {
    let script = "show; sow 16 rosemary; sow -1 rosemary; sow 0 nettle; sow 0 yarrow; harvest 0; harvest 9; compost 3; \
                  tend; mend moat; mend hive; turn; show; show";
    let shown = Home::new().simulate("", script);
    let reasons = [
        "no-such-plot",
        "no-such-plot",
        "unknown-species",
        "locked",
        "empty",
        "not-ready",
        "empty",
        "locked",
        "unknown-mending",
        "not-enough-pigment",
        "locked",
    ];
    assert_eq!(shown[1]["refused"], json!(reasons));
    assert_eq!(shown[2], shown[0]);
}

#[test]
fn a_bad_line_is_named_and_nothing_is_played() {
    for (script, message) in [
        ("show\n\nwater 3", "line 3: `water` is not a step"),
        ("sow 3", "line 1: this step is written `sow PLOT SPECIES`"),
        ("harvest nine", "`nine` is not the number of a plot"),
        ("wait -1", "`-1` is not a whole number of ticks"),
        ("wait 99999999999", "from 0 to 10000000"),
        ("away NaN", "is not a number of seconds"),
    ] {
        let ran = Home::new().run_with("simulate", script.as_bytes());
        assert_eq!(ran.stdout, "");
        ran.refused(1, message);
    }
    Home::new()
        .run_with("simulate", &vec![b'\n'; (16 << 20) + 1])
        .refused(1, "at most 16 MiB");
    Home::new()
        .run("simulate missing.txt")
        .refused(1, "missing.txt");
    Home::new()
        .run("simulate --bot lazy --hours 1")
        .refused(2, "steady, careless, daily, weekly and random");
}

#[test]
fn a_script_plays_the_same_however_it_was_saved() {
    let home = Home::new();
    let clean = home.simulate("", "sow 0 rosemary; wait 200; show");
    let messy = "\u{feff}# a comment\r\n  SOW\t0  Rosemary # why not\r\n\r\nWait 200\r\nshow ";
    let utf16: Vec<u8> = messy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [messy.as_bytes(), messy.replace('\n', "").as_bytes(), &utf16] {
        home.write("script.txt", bytes);
        assert_eq!(home.run("simulate script.txt").json(), clean);
    }
    assert!(!home.data_dir().exists());
}

#[test]
fn an_exported_garden_carries_on_where_it_stopped() {
    let home = Home::new();
    let (first, second) = (
        "sow 0 rosemary; wait 700; harvest 9",
        "away 4000; harvest 0; show",
    );
    home.simulate("--export half.txt", first);
    assert_eq!(
        home.simulate("--from half.txt", second),
        home.simulate("", &format!("{first}; {second}"))
    );
}
