//! `check`, and content that has been edited.

use std::fs;

use last_garden_content::Content;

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
        [1, 3, 32]
    );
    assert!(counts["words"].as_u64().unwrap() >= 4_000);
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
            "ui-strings.yaml",
            "{amount} pigment",
            "{amuont} pigment",
            "no value {amuont}",
        ),
        (
            "ui-strings.yaml",
            "begin: Begin",
            "begn: Begin",
            "no use for the key `begn`",
        ),
    ] {
        let (home, text) = (Home::new(), original(file));
        let line = text[..text.find(from).unwrap()].matches('\n').count() + 1;
        home.write(&format!("art/{SEASON}/{file}"), text.replacen(from, to, 1));
        let ran = home.run("check art");
        let place = format!("art/{SEASON}/{file}:{line}:");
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
        ("lura.yaml", Vec::new(), "lura.yaml:1:"),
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
            "../02-roots/plants.yaml",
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
        "ui-strings.yaml",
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
fn fragments_are_not_read_until_one_is_needed() {
    let home = Home::new();
    home.write(&format!("{SEASON}/fragments.yaml"), "fragments: [");
    let content = Content::load(
        &last_garden::built_in_files()
            .overridden_by(&home.path(""))
            .unwrap(),
    )
    .unwrap();
    home.write(
        &format!("{SEASON}/fragments.yaml"),
        original("fragments.yaml"),
    );
    assert_eq!(content.all_fragments().unwrap().count(), 32);
}
