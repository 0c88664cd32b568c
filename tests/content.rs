//! `check`, and content that has been edited.

use std::fs;

use last_garden_content::Content;
use last_garden_protocol::Season;

use serde_json::json;

use crate::support::{Home, checkout};

const SEASON: &str = "content/seasons/01-soil";

fn original(file: &str) -> String {
    fs::read_to_string(checkout().join(SEASON).join(file)).unwrap()
}

#[test]
fn the_built_in_files_are_sound() {
    let counts = Home::new().run("check --json").json().remove(0);
    assert_eq!(
        [&counts["seasons"], &counts["species"], &counts["fragments"]],
        [2, 8, 64]
    );
    assert!(counts["words"].as_u64().unwrap() >= 11_000);
}

#[test]
fn each_mistake_is_named_at_its_line() {
    for (file, from, to, message) in [
        (
            "plants.yaml",
            "tone: warm",
            "tnoe: warm",
            "unknown field `tnoe`",
        ),
        ("plants.yaml", "ticks: 600", "ticks: 0", "nonzero"),
        ("plants.yaml", "name: Yarrow", "name: \" \"", "empty"),
        (
            "plants.yaml",
            "id: yarrow",
            "id: rosemary",
            "`rosemary` is used twice",
        ),
        ("plants.yaml", "8aa17a", "green", "not a colour"),
        (
            "plants.yaml",
            "unlocks_at: 6",
            "unlocks_at: 60",
            "can't be reached",
        ),
        (
            "mendings.yaml",
            "name: The hive",
            "name: The hive 🐝",
            "no glyph for '🐝'",
        ),
        ("mendings.yaml", "\"450\"", "\"4,50\"", "not a price"),
        (
            "rules.yaml",
            "species: rosemary",
            "species: oak",
            "no species `oak`",
        ),
        (
            "rules.yaml",
            "mid_at_fragments: 14",
            "mid_at_fragments: 33",
            "can't be reached",
        ),
        (
            "../02-roots/plants.yaml",
            "id: honesty",
            "id: yarrow",
            "`yarrow` is used twice",
        ),
        (
            "../02-roots/plants.yaml",
            "[rosemary, yarrow]",
            "[rosemary, oak]",
            "no species `oak`",
        ),
        (
            "../02-roots/plants.yaml",
            "[honesty, rosemary]",
            "[yarrow, rosemary]",
            "already have a cross",
        ),
        (
            "../02-roots/plants.yaml",
            "hint_at: 6",
            "hint_at: 60",
            "can't be reached",
        ),
        (
            "../02-roots/mendings.yaml",
            "id: well",
            "id: shed",
            "`shed` is used twice",
        ),
        (
            "../02-roots/story.yaml",
            "deed: bees",
            "deed: mend",
            "takes no `species`",
        ),
        (
            "../02-roots/story.yaml",
            "- season2.roots.globe",
            "- season1.soil.cat",
            "used twice",
        ),
        (
            "../02-roots/rules.yaml",
            "form_in_ticks: 300",
            "form_in_ticks: 0",
            "nonzero",
        ),
        (
            "../02-roots/fragments.yaml",
            "season: 2",
            "season: 1",
            "folder of season 2",
        ),
        (
            "fragments.yaml",
            "season: 1",
            "season: 2",
            "folder of season 1",
        ),
        (
            "fragments.yaml",
            "id: season1.soil.cat",
            "id: season1.soil.dog",
            "can't be reached",
        ),
        (
            "fragments.yaml",
            "id: season1.soil.cat",
            "id: season1.soil.chimney",
            "used twice",
        ),
        ("fragments/cake.md", "season: 1", "season: 8", "from 0 to 7"),
        (
            "story.yaml",
            "- season1.soil.cat",
            "- season1.soil.chimney",
            "used twice",
        ),
        (
            "lura.yaml",
            "if: have-we-met",
            "if: never-said",
            "no earlier page offers",
        ),
        (
            "../../words/en/interface.yaml",
            "{amount} pigment",
            "{amuont} pigment",
            "no value {amuont}",
        ),
        (
            "../../words/en/interface.yaml",
            "begin: Begin",
            "begn: Begin",
            "no use for the key `begn`",
        ),
    ] {
        let (home, text) = (Home::new(), original(file));
        let line = text[..text.find(from).unwrap()].matches('\n').count() + 1;
        home.write(&format!("art/{SEASON}/{file}"), text.replacen(from, to, 1));
        let ran = home.run("check art");
        let place = format!("art/{SEASON}/{file}:{line}:")
            .replace("seasons/01-soil/../../", "")
            .replace("01-soil/../", "");
        let found = ran
            .stderr
            .lines()
            .any(|fault| fault.starts_with(&place) && fault.contains(message));
        assert!(
            found && ran.status == Some(1),
            "expected {place} {message}, not {ran:?}"
        );
    }
}

#[test]
fn whole_files_can_be_at_fault() {
    for (file, bytes, message) in [
        (
            "plants.yaml",
            original("plants.yaml")
                .replacen("    yield: 10\n", "", 1)
                .into_bytes(),
            "missing field `yield`",
        ),
        (
            "story.yaml",
            original("story.yaml")
                .replacen(
                    "- season1.soil.cat",
                    "- season1.soil.cat\n      - season1.soil.dog",
                    1,
                )
                .into_bytes(),
            "no fragment `season1.soil.dog`",
        ),
        (
            "../02-roots/rules.yaml",
            original("../02-roots/rules.yaml")
                .replacen("crosses:", "#", 1)
                .into_bytes(),
            "no rules.yaml up to this season has `crosses`",
        ),
        (
            "../02-roots/plants.yaml",
            original("../02-roots/plants.yaml")
                .replacen("[honesty, rosemary]", "[forget-me-not, rosemary]", 1)
                .into_bytes(),
            "its parents can't both be sown",
        ),
        ("lura.yaml", Vec::new(), "lura.yaml:1:"),
        ("lura.yaml", "name:\u{a0}Lura\n".into(), "no-break space"),
        (
            "lura.yaml",
            b"name: Lura\n# caf\xe9\n".to_vec(),
            "lura.yaml:2:1: this is not UTF-8",
        ),
        ("letters.yaml", vec![b'#'; (4 << 20) + 1], "4 MiB"),
        (
            "fragments/new.md",
            b"No front matter.".to_vec(),
            "front matter",
        ),
        (
            "../04-storm/rules.yaml",
            b"species: []".to_vec(),
            "can't be reached",
        ),
    ] {
        let home = Home::new();
        home.write(&format!("art/{SEASON}/{file}"), bytes);
        home.run("check art").refused(1, message);
    }
    Home::new()
        .run("check nowhere")
        .refused(1, "no shaders, content or assets folder");
}

#[test]
fn files_read_the_same_from_any_editor() {
    let home = Home::new();
    for file in [
        "plants.yaml",
        "fragments.yaml",
        "fragments/cake.md",
        "../../words/en/interface.yaml",
        "lura.yaml",
    ] {
        home.write(
            &format!("art/{SEASON}/{file}"),
            format!("\u{feff}{}", original(file).replace('\n', " \r\n")),
        );
    }
    home.write(
        &format!("art/{SEASON}/fragments/.cake.md"),
        "an editor's swap file",
    );
    assert_eq!(
        home.run("check art --json").ok(),
        home.run("check --json").ok()
    );
}

#[test]
fn edited_rules_are_played_by() {
    let home = Home::new();
    home.write(
        &format!("art/{SEASON}/plants.yaml"),
        original("plants.yaml").replacen("yield: 10", "yield: 1499", 1),
    );
    assert_eq!(
        home.simulate("--files art", "wait 100; harvest 9; show")[0]["pigmentText"],
        "1.5K"
    );
}

#[test]
fn a_seasons_fragments_are_not_read_until_one_of_them_is_needed() {
    let (home, files) = (
        Home::new(),
        ["fragments.yaml", "../02-roots/fragments.yaml"],
    );
    for file in files {
        home.write(&format!("{SEASON}/{file}"), "fragments: [");
    }
    let edited = last_garden::built_in_files().overridden_by(&home.path(""));
    let content = Content::load(&edited.unwrap()).unwrap();
    home.write(&format!("{SEASON}/{}", files[0]), original(files[0]));
    assert!(content.fragment(&"season1.soil.cat".into()).is_some());
    assert_eq!(content.fragments_of(Season::FIRST).unwrap().count(), 32);
    home.write(&format!("{SEASON}/{}", files[1]), original(files[1]));
    assert_eq!(content.all_fragments().unwrap().count(), 64);
}

#[test]
fn a_further_season_is_a_folder() {
    let home = Home::new();
    for (file, text) in [
        ("rules", "roothold: {most: 3, levels_off_at: '1'}\nlura: {arrival_at_fragments: 1, mid_at_fragments: 1}".into()),
        ("story", "title: Canopy\ntime: Summer\nepigraph: Leaves.\nturn: {offer: A, dying: B, begun: C}\n\
                   threads: [{tone: warm, title: Trees, fragments: [season3.canopy.acorn]}]\ndiscoveries: []".into()),
        ("plants", "compost: [In it goes.]\nspecies: [{id: oak, name: Oak, latin: Quercus, ticks: 5, tone: warm, yield: 1, \
                    unlocks_at: 0, tints: {sprout: 8aa17a, mature: 8aa17a, ready: 8aa17a}, habit: A, note: B, passing: [C]}]".into()),
        ("mendings", "mendings: []".into()),
        ("lura", "name: Lura\nsmall_talk: []\nscenes:\n".to_owned()
            + &["arrival", "mid", "farewell"].map(|beat| format!("- {{beat: {beat}, title: A, pages: [{{lines: [{{says: B}}]}}]}}\n")).concat()),
        ("letters", original("letters.yaml").replacen("  yarrow:", "  oak:", 1)),
    ] {
        home.write(&format!("art/content/seasons/03-canopy/{file}.yaml"), text);
    }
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
