//! The tables and the words of a season's rule.

use last_garden_protocol::Season;
use serde_json::json;

use crate::support::Override;

const RULES: &str = "roothold: {most: 3, levels_off_at: '1'}
lura: {arrival_at_fragments: 1, mid_at_fragments: 1}
crosses: {form_in_ticks: 7}
trees:
  kinds:
    - {id: oak, shade: 2}
    - {id: ash, shade: 0.5}
";

fn second() -> Season {
    Season::FIRST.next().unwrap()
}

#[test]
fn any_other_key_of_the_rules_is_a_table() {
    let content = Override::of([("seasons/02-roots/rules.yaml", RULES)]).content();
    let tables = content
        .rule_tables()
        .filter(|(season, ..)| *season <= second());
    let kinds = json!({"kinds": [{"id": "oak", "shade": 2}, {"id": "ash", "shade": 0.5}]});
    assert_eq!(
        Vec::from_iter(tables),
        [
            (second(), "crosses", &json!({"form_in_ticks": 7})),
            (second(), "trees", &kinds)
        ]
    );
}

#[test]
fn a_fault_in_a_table_is_at_its_value_or_the_nearest_one() {
    let folder = Override::of([("seasons/02-roots/rules.yaml", RULES)]);
    let content = folder.content();
    for (path, place) in [
        ("kinds.1.shade", "7:24"),
        ("kinds.1.height", "7:7"),
        ("kinds.9.id", "6:5"),
    ] {
        let path = Vec::from_iter(path.split('.').map(String::from));
        let fault = content.fault_in_rule_table(second(), "trees", &path, "too dark".into());
        assert_eq!(
            folder.shown(fault),
            [format!("seasons/02-roots/rules.yaml:{place}: too dark")]
        );
    }
}

const NOTES: &str = "words/en/01-soil/notes.yaml";
const FROGS: &str = "frogs:\n  one: A frog in {pond}.\n  other: '{count} frogs in {pond}.'\n";

#[test]
fn notes_and_phrases_are_found_by_key() {
    let content = Override::of([(NOTES, FROGS)]).content();
    let say = |key, count| {
        content
            .strings()
            .by_key(key, count, &[("pond", &"the trough")])
    };
    assert_eq!(say("frogs", Some(1)).unwrap(), "A frog in the trough.");
    assert_eq!(say("frogs", Some(3)).unwrap(), "3 frogs in the trough.");
    assert_eq!(say("title", None).unwrap(), "The Last Garden");
    assert_eq!(say("toads", None), None);
}

#[test]
fn the_words_of_the_rules_are_checked_against_what_the_rules_say() {
    let folder = Override::of([(NOTES, format!("{FROGS}newts: Newts."))]);
    let content = folder.content();
    let faults = |keys: &[(&'static str, &'static [&'static str])]| {
        let faults = content.check_note_words(keys.iter().copied()).err();
        let mut faults = folder.shown(faults.unwrap_or_default());
        // The built-in rules' notes are not among these keys.
        faults.retain(|fault| !(fault.starts_with("content/") && fault.contains("no rule has")));
        faults
    };
    assert_eq!(
        faults(&[("frogs", &["count", "pond"]), ("newts", &[])]),
        [""; 0]
    );
    let faults = faults(&[("frogs", &["pond"]), ("toads", &[])]);
    assert_eq!(faults.len(), 3, "{faults:#?}");
    assert_eq!(
        faults[0],
        format!("{NOTES}:3:10: there is no value {{count}}: this text takes pond")
    );
    assert!(faults[1].contains("/notes.yaml:1:1: a rule says `toads`, which has no words"));
    assert_eq!(
        faults[2],
        format!("{NOTES}:4:1: no rule has a use for the key `newts`")
    );
}

#[test]
fn a_key_belongs_to_one_file() {
    Override::of([(NOTES, "cross-tag: Again")]).assert_refused("", "`cross-tag` is used twice");
    Override::of([
        (NOTES, "close: Again"),
        ("words/en/interface.yaml", "close: Shut"),
    ])
    .assert_refused(&format!("{NOTES}:1:1"), "`close` is used twice");
}
