//! `check`, and content that has been edited. `crates/content/tests` has what needs no executable.

mod overrides;

use serde_json::json;

use crate::support::{Home, original};

#[test]
fn the_built_in_files_are_valid() {
    let counts = Home::new().run("check --json").json().remove(0);
    assert_eq!(
        [&counts["seasons"], &counts["species"], &counts["fragments"]],
        [7, 26, 224]
    );
    assert!(counts["words"].as_u64().unwrap() >= 45_000);
}

#[test]
fn check_names_the_place_of_a_mistake() {
    let (home, path) = (Home::new(), "art/content/words/en/interface.yaml");
    home.write(path, "begin: Commencer\nclose: Fermer");
    assert_eq!(
        home.run("check art --json").ok(),
        home.run("check --json").ok()
    );
    home.write(path, "begin: Commencer\nclsoe: Fermer");
    home.run("check art").refused(
        1,
        &format!("{path}:2:1: the game has no use for the key `clsoe`"),
    );
    home.run("check nowhere")
        .refused(1, "no shaders, content or assets folder");
}

#[test]
fn edited_rules_are_played_by() {
    let (home, path) = (Home::new(), "content/seasons/01-soil/plants.yaml");
    home.write(
        &format!("art/{path}"),
        original(path).replacen("yield: 10", "yield: 1499", 1),
    );
    assert_eq!(
        home.simulate("--files art", "wait 100; harvest 9; show")[0]["pigmentText"],
        "1.5K"
    );
}

/// The least that `simulate` needs of one, under `art`.
pub(crate) fn write_a_third_season(home: &Home) {
    for (file, text) in [
        (
            "rules",
            "roothold: {most: 3, levels_off_at: '1'}\nlura: {arrival_at_fragments: 1, mid_at_fragments: 1}",
        ),
        (
            "story",
            "threads: [{tone: warm, fragments: [season3.canopy.acorn]}]\ndiscoveries: []",
        ),
        (
            "plants",
            "species: [{id: oak, ticks: 5, tone: warm, yield: 1, unlocks_at: 0, \
                    tints: {sprout: 8aa17a, mature: 8aa17a, ready: 8aa17a}}]",
        ),
        ("mendings", "mendings: []"),
    ] {
        home.write(&format!("art/content/seasons/03-canopy/{file}.yaml"), text);
    }
    for (file, text) in [
        ("story", "title: Canopy\ntime: Summer\nepigraph: Leaves.\nturn: {offer: A, dying: B, begun: C}\n\
                   threads: {warm: Trees}".into()),
        ("plants", "compost: [In it goes.]\nspecies: {oak: {name: Oak, latin: Quercus, habit: A, note: B, passing: [C]}}".into()),
        ("lura", "name: Lura\nsmall_talk: []\nscenes:\n".to_owned()
            + &["arrival", "mid", "farewell"].map(|beat| format!("  {beat}: {{title: A, pages: [{{lines: [{{says: B}}]}}]}}\n")).concat()),
        ("letters", original("content/words/en/01-soil/letters.yaml").replacen("  yarrow:", "  oak:", 1)),
    ] {
        home.write(&format!("art/content/words/en/03-canopy/{file}.yaml"), text);
    }
}

#[test]
fn a_further_season_is_a_folder() {
    let home = Home::new();
    write_a_third_season(&home);
    let mut start = crate::rules::just_turned();
    start.lura_beat_progress = crate::rules::after_farewell().lura_beat_progress;
    (start.pigment, start.roothold) = ("1e30".into(), "100".into());
    home.write_copy("start.txt", &start);
    let script =
        "turn; sow 0 rosemary; sow 2 yarrow; sow 15 oak; wait 5; harvest 15; wait 1195; show";
    let shown = home
        .simulate("--files art --from start.txt", script)
        .remove(0);
    assert_eq!(
        json!([
            shown["season"],
            shown["pigment"],
            shown["fragments"][32],
            shown["plots"][1]["plant"]
        ]),
        json!([3, "300", "season3.canopy.acorn", "thyme"])
    );
}
