//! What `check` makes of an artist's classes.

use serde_json::json;

use super::{OWN_CLASS, OWN_WORDS, RULES, WORDS};
use crate::support::{Home, Ran};

const SOUND: &str = "
classes:
  - id: mine
    judged: most
    tray:
      - x x x x
      - . . . .
      - . . . .
      - x x x x
    hand: {rosemary: 1, yarrow: 2, winter-rose: 2}
";

fn run_on(rules: &str, arguments: &str) -> Ran {
    let home = Home::new();
    home.write(RULES, rules);
    home.write(WORDS, OWN_WORDS);
    home.run(arguments)
}

#[test]
fn the_game_has_six_proved_classes_for_each_season() {
    assert_eq!(Home::new().run("check --json").json()[0]["classes"], 42);
}

#[test]
fn a_class_that_is_too_large_is_refused_with_the_limit() {
    let whole_tray = SOUND.replace("x x x x", ". . . .").replace(": 2", ": 5");
    let saying =
        "classes.yaml:10:11: class `mine`: this is too large to prove: it can be laid out in";
    run_on(&whole_tray, "check mine").refused(1, saying);
    run_on(&whole_tray, "--files mine classes").refused(1, "and the limit is 200000");
}

#[test]
fn a_mistake_in_a_class_is_refused_where_it_is() {
    for (from, to, saying) in [
        ("- . . . .", "- . . .", ":7:9: a row has 4 plots"),
        (
            "- . . . .",
            "- . . . rosmary",
            ":7:9: class `mine`: there is no species `rosmary`",
        ),
        (
            "yarrow: 2",
            "reed: 2",
            "there is no species `reed` by this season",
        ),
        ("most", "prettiest", ":4:13: unknown variant `prettiest`"),
        (
            "most",
            "{finest: foxglove}",
            "there is no `foxglove` in the tray or the hand",
        ),
        (
            "most",
            "most\n    rules: {wind: {from: left}}",
            "there is no wind in this season",
        ),
        (
            "most",
            "most\n    rules: {tide: {}}",
            "there is no rule `tide`",
        ),
        (
            "most",
            "most\n    oakes: [yarrow x x x, . . . ., . . . ., x x x x]",
            "column 1, which is not open",
        ),
    ] {
        run_on(&SOUND.replacen(from, to, 1), "--files mine classes").refused(1, saying);
    }
}

#[test]
fn a_class_that_is_no_contest_is_refused() {
    run_on(OWN_CLASS, "check mine").refused(
        1,
        ":3:9: class `mine`: placing greedily wins the first prize",
    );
    let impossible = SOUND.replace("most", "{exactly: 9000}");
    run_on(&impossible, "check mine").refused(1, ":4:13: class `mine`: no entry comes to 9000");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let pasted = format!(
        "\u{feff}{}",
        SOUND
            .to_uppercase()
            .replace('\n', "  \r\n")
            .replace(". .", ".,  .")
    );
    let [clean, pasted] =
        [SOUND, &pasted].map(|it| run_on(it, "--files mine classes mine --json").json());
    assert_eq!(clean, pasted);
    assert_eq!(clean[0]["id"], json!("mine"));
}
