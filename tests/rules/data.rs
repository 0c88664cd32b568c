//! `check` holds a rule's table, signs, words and sounds to what the rule declares.

use last_garden_content::Files;
use last_garden_loader::GameData;

use crate::support::{Home, original, with_file};

const SIGNS: &str = "assets/signs/crosses.yaml";
const TABLE: &str = "content/seasons/02-roots/rules.yaml";
const SCORE: &str = "assets/sound/01-soil.yaml";
const WORDS: &str = "content/words/en/02-roots/notes.yaml";

fn replaced(path: &str, from: &str, to: &str) -> String {
    let text = original(path);
    assert!(text.contains(from), "{from}");
    text.replacen(from, to, 1)
}

#[test]
fn a_key_with_no_sign_shape_or_sound_is_named() {
    for (path, from, to, says) in [
        (
            SIGNS,
            "\nforming:",
            "\nfarming:",
            "gives `forming`, and no file here has a sign",
        ),
        (
            SIGNS,
            "\npaired_along:",
            "\npaired_askew:",
            "gives `paired`, and no file here has a sign",
        ),
        (
            SIGNS,
            "  forming:",
            "  farming:",
            "gives `forming`, and no file here has a `plain` shape",
        ),
        (
            SCORE,
            "  crossed:",
            "  crushed:",
            "no use for an effect `crushed`",
        ),
        (WORDS, "cross-tag:", "cross-tug:", "cross-tag"),
    ] {
        let files: Files = with_file(
            &last_garden::built_in_files(),
            path,
            replaced(path, from, to).as_bytes(),
        );
        let faults = GameData::load_strictly(files).unwrap_err().to_string();
        assert!(faults.contains(says), "{says}: {faults}");
    }
}

#[test]
fn a_mistake_in_an_override_is_placed_at_its_line() {
    for (path, from, to, says) in [
        (TABLE, "lura:", "tides: 1\nlura:", "unknown field `tides`"),
        (TABLE, "form_in_ticks: 300", "form_in_ticks: 0", "nonzero"),
        (SIGNS, "crossed:", "crushed:", "no use for a sign `crushed`"),
        (SIGNS, "radius: 13", "radius: 1e9", "from -500 to 500"),
    ] {
        let (home, text) = (Home::new(), replaced(path, from, to));
        let line = 1 + text[..text.find(to).unwrap()].matches('\n').count();
        home.write(&format!("mine/{path}"), text);
        let ran = home.run("check mine");
        assert!(
            ran.stderr.contains(&format!("{path}:{line}:")),
            "{to}: {ran:?}"
        );
        ran.refused(1, says);
    }
}

#[test]
fn an_override_of_one_sign_colour_brush_or_part_keeps_the_others() {
    let home = Home::new();
    for (path, text) in [
        ("signs.yaml", "forming: []\nhover: []"),
        ("palette.yaml", "sap: \"00ff00\""),
        ("brushes.yaml", "mine: {load: 1}"),
        ("parts/green.yaml", "mine: []"),
    ] {
        home.write(&format!("mine/assets/{path}"), text);
    }
    home.run("check mine").ok();
}
