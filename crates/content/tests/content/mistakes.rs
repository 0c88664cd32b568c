//! Each mistake is refused with its cause and its place.

use crate::support::{Override, assert_edits_refused, checkout, release, text_of};

/// The same in both layouts.
#[rustfmt::skip]
const IN_RULES: &[[&str; 4]] = &[
    ["seasons/01-soil/plants.yaml", "tone: warm", "tnoe: warm", "unknown field `tnoe`"],
    ["seasons/01-soil/plants.yaml", "ticks: 600", "ticks: 0", "nonzero"],
    ["seasons/01-soil/plants.yaml", "id: yarrow", "id: rosemary", "`rosemary` is used twice"],
    ["seasons/01-soil/plants.yaml", "8aa17a", "green", "not a colour"],
    ["seasons/01-soil/plants.yaml", "unlocks_at: 6", "unlocks_at: 60", "can't be reached"],
    ["seasons/01-soil/mendings.yaml", "\"450\"", "\"4,50\"", "not a price"],
    ["seasons/01-soil/rules.yaml", "species: rosemary", "species: oak", "no species `oak`"],
    ["seasons/01-soil/rules.yaml", "mid_at_fragments: 14", "mid_at_fragments: 33", "can't be reached"],
    ["seasons/02-roots/plants.yaml", "id: honesty", "id: yarrow", "`yarrow` is used twice"],
    ["seasons/02-roots/plants.yaml", "[rosemary, yarrow]", "[rosemary, oak]", "no species `oak`"],
    ["seasons/02-roots/plants.yaml", "[honesty, rosemary]", "[yarrow, rosemary]", "already have a cross"],
    ["seasons/02-roots/plants.yaml", "hint_at: 6", "hint_at: 60", "can't be reached"],
    ["seasons/02-roots/mendings.yaml", "id: well", "id: shed", "`shed` is used twice"],
    ["seasons/02-roots/story.yaml", "deed: bees", "deed: mend", "takes no `species`"],
    ["seasons/02-roots/story.yaml", "- season2.roots.globe", "- season1.soil.cat", "used twice"],
    ["seasons/02-roots/rules.yaml", "form_in_ticks: 300", "form_in_ticks: 0", "nonzero"],
    ["seasons/01-soil/fragments.yaml", "id: season1.soil.cat", "id: season1.soil.dog", "can't be reached"],
    ["seasons/01-soil/fragments.yaml", "id: season1.soil.cat", "id: season1.soil.chimney", "used twice"],
    ["seasons/01-soil/fragments.yaml", "id: season1.soil.cat", "id: season2.soil.cat", "starts with `season1.`"],
    ["seasons/01-soil/story.yaml", "- season1.soil.cat", "- season1.soil.chimney", "used twice"],
];

#[rustfmt::skip]
const IN_WORDS: &[[&str; 4]] = &[
    ["words/en/01-soil/plants.yaml", "name: Yarrow", "name: \" \"", "empty"],
    ["words/en/01-soil/mendings.yaml", "name: The hive", "name: The hive 🐝", "no glyph for '🐝'"],
    ["words/en/01-soil/lura.yaml", "if: have-we-met", "if: never-said", "no earlier page offers"],
    ["words/en/01-soil/lura.yaml", "id: good-morning", "id: have-we-met", "used twice"],
    ["words/en/01-soil/lura.yaml", "when: rich", "when: poor", "unknown variant `poor`"],
    ["words/en/01-soil/letters.yaml", "{count} batches", "{cuont} batches", "no value {cuont}"],
    ["words/en/01-soil/fragments/cake.md", "Several people", "Several 🐝", "no glyph for '🐝'"],
    ["words/en/interface.yaml", "{amount} pigment", "{amuont} pigment", "no value {amuont}"],
    ["words/en/interface.yaml", "begin: Begin", "begn: Begin", "no use for the key `begn`"],
    ["words/en/02-roots/notes.yaml", "{first} and", "{frist} and", "no value {frist}"],
    ["words/en/01-soil/plants.yaml", "  yarrow:", "  yarow:", "no use for the key `species.yarow`"],
    ["words/en/01-soil/fragments/cake.md", "title:", "titel:", "no use for the key `season1.soil.cake.titel`"],
];

#[rustfmt::skip]
const IN_RELEASED_FILES: &[[&str; 4]] = &[
    ["seasons/01-soil/plants.yaml", "name: Yarrow", "name: \" \"", "empty"],
    ["seasons/01-soil/mendings.yaml", "name: The hive", "name: The hive 🐝", "no glyph for '🐝'"],
    ["seasons/01-soil/lura.yaml", "if: have-we-met", "if: never-said", "no earlier page offers"],
    ["seasons/01-soil/lura.yaml", "id: good-morning", "id: have-we-met", "used twice"],
    ["seasons/01-soil/lura.yaml", "when: rich", "when: poor", "unknown variant `poor`"],
    ["seasons/01-soil/letters.yaml", "{count} batches", "{cuont} batches", "no value {cuont}"],
    ["seasons/01-soil/fragments/cake.md", "Several people", "Several 🐝", "no glyph for '🐝'"],
    ["seasons/01-soil/ui-strings.yaml", "{amount} pigment", "{amuont} pigment", "no value {amuont}"],
    ["seasons/01-soil/ui-strings.yaml", "begin: Begin", "begn: Begin", "no use for the key `begn`"],
    ["seasons/02-roots/fragments.yaml", "season: 2", "season: 1", "folder of season 2"],
    ["seasons/01-soil/fragments.yaml", "season: 1", "season: 2", "folder of season 1"],
    ["seasons/01-soil/fragments/cake.md", "season: 1", "season: 8", "from 0 to 7"],
    ["meadows/wards.yaml", "[[icon:slow]]", "[[icon:snore]]", "there is no such icon"],
    ["meadows/wards.yaml", "{rate}", "{splash}", "there is no value {splash}"],
    ["meadows/wards.yaml", "pace: 0.6", "pace: 0", "0 is not between"],
    ["meadows/pests.yaml", "name: Moth", "name: \"\"", "empty"],
    ["meadows/01-cart-track.yaml", "bounty: 3", "bonty: 3", "unknown field `bonty`"],
];

#[test]
fn a_mistake_in_the_rules_is_named_at_its_line() {
    assert_edits_refused(&checkout(), IN_RULES);
}

#[test]
fn a_mistake_in_the_words_is_named_at_its_line() {
    assert_edits_refused(&checkout(), IN_WORDS);
}

#[test]
fn a_mistake_in_a_released_file_is_named_at_its_line() {
    assert_edits_refused(&release(), IN_RULES);
    assert_edits_refused(&release(), IN_RELEASED_FILES);
}

#[test]
fn a_mistake_in_a_partial_file_is_one_fault_at_its_column() {
    #[rustfmt::skip]
    let cases = [
        ("interface.yaml", "begin: Go\nminutes: {one: '{n}'}", "2:16: there is no value {n}"),
        ("interface.yaml", "minutes: {few: Some}", "1:11: en has no plural form `few`"),
        ("interface.yaml", "begin: {one: Go}", "1:8: the key `begin.other` is missing"),
        ("interface.yaml", "begin:", "this text is empty"),
        ("interface.yaml", "quoted: {text}", "1:9: `quoted` is text; put it in quotes"),
        ("interface.yaml", "begin:\u{a0}Go\nclose: Shut", "no-break space"),
        ("01-soil/plants.yaml", "species:\n  yarrow:\n\u{a0}\u{a0}\u{a0}\u{a0}name: Achillée", "no-break space"),
        ("interface.yaml", "begin=Go", "1:1: this file holds keys"),
        ("interface.yaml", "begin: Go\nbegin: Start", "2:1: duplicate"),
        ("01-soil/plants.yaml", "species: {yarrow: Achillée}", "1:19: `species.yarrow` holds keys"),
        ("01-soil/plants.yaml", "species: {yarrow: {ticks: 5}}", "1:20: the game has no use for the key `species.yarrow.ticks`"),
        ("01-soil/plants.yaml", "compost: Under it goes.", "1:10: `compost` is a list"),
        ("01-soil/plants.yaml", "compost: []", "1:10: `compost` needs at least one entry"),
        ("01-soil/plants.yaml", "compost: {99: Last}", "1:11: the game has no use for the key `compost.99`"),
        ("01-soil/plants.yaml", "compost:\n- Note: well", "2:3: `compost.1` is text; put it in quotes"),
        ("01-soil/story.yaml", "turn: {offer: Go}", "1:1: the game has no use for the key `turn`"),
        ("01-soil/fragments/new.md", "No front matter.", "1:1: a fragment starts with front matter"),
        ("01-soil/fragments/new.md", "---\ntitle: New\n---\nText.", "1:1: the front matter needs the fragment's `id`"),
        ("01-soil/fragments/new.md", "---\nid: season1.soil.dog\n---\nText.", "2:5: the game has no use for the key `season1.soil.dog`"),
        ("01-soil/plant.yaml", "", "1:1: the game does not read this file: a season's words are in"),
        ("interfaces.yml", "", "1:1: the game does not read this file: the files here are"),
        ("interface.yaml.txt", "", "1:1: the game does not read this file: the files here are"),
        ("soil/plants.yaml", "", "1:1: the game does not read this file: the folders here are named"),
    ];
    for (file, text, expected) in cases {
        let path = format!("words/en/{file}");
        let faults = Override::of([(&path, text)]).faults();
        let is_it = |fault: &str| fault.starts_with(&path) && fault.contains(expected);
        assert!(
            matches!(&faults[..], [fault] if is_it(fault)),
            "{text}: {faults:#?}"
        );
    }
    Override::of([("words/interface.yaml", "")])
        .assert_refused("words/interface.yaml:1:1", "such as content/words/en");
}

#[test]
fn something_new_with_no_words_names_the_file_and_the_key() {
    let pond = "mendings: [{id: pond, price: '5', yields: 2}]";
    Override::of([("seasons/01-soil/mendings.yaml", pond)]).assert_refused(
        "content/words/en/01-soil/mendings.yaml:",
        "the key `pond` is missing",
    );
}

#[test]
fn whole_files_can_be_at_fault() {
    #[rustfmt::skip]
    let edits = [
        ("seasons/01-soil/plants.yaml", "    yield: 10\n", "", "missing field `yield`"),
        ("seasons/01-soil/story.yaml", "- season1.soil.cat", "- season1.soil.cat\n      - season1.soil.dog", "no fragment `season1.soil.dog`"),
        ("seasons/02-roots/rules.yaml", "crosses:", "#", "no rules.yaml up to this season has `crosses`"),
        ("seasons/02-roots/plants.yaml", "[honesty, rosemary]", "[forget-me-not, rosemary]", "its parents can't both be sown"),
    ];
    for (path, from, to, message) in edits {
        for root in [checkout(), release()] {
            let folder = Override::of([(path, text_of(&root, path))]);
            folder.edit(path, from, to);
            folder.assert_refused("", message);
        }
    }
    #[rustfmt::skip]
    let files: [(&str, &[u8], &str, &str); 6] = [
        ("seasons/01-soil/lura.yaml", b"", "1", "three scenes"),
        ("words/en/01-soil/lura.yaml", "name:\u{a0}Lura\n".as_bytes(), "1", "no-break space"),
        ("words/en/01-soil/lura.yaml", b"name: Lura\n# caf\xe9\n", "2:1", "this is not UTF-8"),
        ("words/en/01-soil/letters.yaml", &vec![b'#'; (4 << 20) + 1], "1", "4 MiB"),
        ("seasons/01-soil/fragments/new.md", b"No front matter.", "1", "front matter"),
        ("seasons/09-storm/rules.yaml", b"species: []", "1", "can't be reached"),
    ];
    for (path, bytes, place, message) in files {
        Override::of([(path, bytes)]).assert_refused(&format!("{path}:{place}:"), message);
    }
}
