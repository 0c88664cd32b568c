//! An override changes the keys that it has, and nothing else.

use last_garden_content::{Content, Phrase};
use last_garden_protocol::{BigQty, Season};

use crate::{
    support::{Override, built_in, checkout, files_of, load, text_of},
    transcript::changes,
};

fn changed_by(folder: &Override) -> Vec<String> {
    changes(&load(&built_in(&checkout())).unwrap(), &folder.content())
}

#[test]
fn a_file_of_two_keys_changes_those_two() {
    let folder = Override::of([("words/en/interface.yaml", "begin: Commencer\nclose: Fermer")]);
    assert_eq!(
        changed_by(&folder),
        [
            r#"begin: ["Commencer", "Commencer"]"#,
            r#"close: ["Fermer", "Fermer"]"#
        ]
    );
    assert_eq!(folder.content().strings().get(Phrase::Begin), "Commencer");
}

#[test]
fn one_nested_key_changes_one_line() {
    for (file, text) in [
        ("interface.yaml", "minutes: {one: Autre}"),
        ("02-roots/notes.yaml", "cross-spared: Autre"),
        ("01-soil/plants.yaml", "species: {yarrow: {name: Autre}}"),
        (
            "01-soil/plants.yaml",
            "species: {yarrow: {passing: {2: Autre}}}",
        ),
        ("01-soil/plants.yaml", "compost: [Autre]"),
        (
            "02-roots/plants.yaml",
            "species: {thyme: {cross_hint: Autre}}",
        ),
        ("01-soil/mendings.yaml", "hive: {done: Autre}"),
        ("01-soil/story.yaml", "hints: {season1.soil.ivy: Autre}"),
        ("02-roots/story.yaml", "turn: {dying: Autre}"),
        ("01-soil/fragments.yaml", "season1.soil.cat: {title: Autre}"),
        (
            "01-soil/fragments.yaml",
            "season1.soil.cake: {title: Autre}",
        ),
        (
            "01-soil/fragments/cake.md",
            "---\nid: season1.soil.cake\ntitle: Autre\n---\n",
        ),
        (
            "01-soil/fragments/chat.md",
            "---\nid: season1.soil.cat\n---\nAutre",
        ),
        (
            "01-soil/lura.yaml",
            "scenes: {arrival: {pages: {1: {lines: {2: {says: Autre}}}}}}",
        ),
        (
            "01-soil/lura.yaml",
            "scenes: {arrival: {pages: {1: {answers: {3: {text: Autre}}}}}}",
        ),
        ("watch.yaml", "wards: {winter-rose: {name: Autre}}"),
        (
            "watch.yaml",
            "meadows: {cart-track: {page: {title: Autre}}}",
        ),
    ] {
        let changed = changed_by(&Override::of([(format!("words/en/{file}"), text)]));
        assert!(
            matches!(&changed[..], [line] if line.contains("Autre")),
            "{text}: {changed:#?}"
        );
    }
}

#[test]
fn a_file_or_a_heading_with_nothing_in_it_changes_nothing() {
    let folder = Override::of([
        ("words/en/interface.yaml", ""),
        ("words/en/watch.yaml", "# Not begun."),
        (
            "words/en/01-soil/plants.yaml",
            "species:\n  yarrow:\n    # name: Achillée",
        ),
        ("words/en/README.md", "A writer's own notes."),
    ]);
    assert_eq!(changed_by(&folder), [""; 0]);
}

#[test]
fn text_that_looks_like_a_number_is_shown_as_typed() {
    let text = "begin: é\nclose: 1.50\ncancel: No\nkeep: true\nfold: 007\nmute: 1e999";
    let content = Override::of([("words/en/interface.yaml", text)]).content();
    let phrases = [
        Phrase::Close,
        Phrase::Cancel,
        Phrase::Keep,
        Phrase::Fold,
        Phrase::Mute,
    ];
    assert_eq!(
        phrases.map(|one| content.strings().get(one)),
        ["1.50", "No", "true", "007", "1e999"]
    );
}

#[test]
fn a_translation_and_a_rebalance_stack_in_either_order() {
    let translation = Override::of([("words/en/01-soil/mendings.yaml", "hive: {name: La ruche}")]);
    let prices = "mendings: [{id: hive, price: '7', yields: 2}]";
    let rebalance = Override::of([("seasons/01-soil/mendings.yaml", prices)]);
    for [lower, upper] in [[&translation, &rebalance], [&rebalance, &translation]] {
        let content = load(&lower.files().overridden_by(upper.root()).unwrap()).unwrap();
        assert_eq!(&*content.mending(&"hive".into()).unwrap().name, "La ruche");
        let prices = content
            .rules()
            .mendings_of(Season::FIRST)
            .map(|rule| rule.price);
        assert_eq!(Vec::from_iter(prices), [BigQty::from(7_u32)]);
    }
}

#[test]
fn files_read_the_same_from_any_editor() {
    let files = files_of(&checkout()).map(|(path, bytes)| {
        let text = String::from_utf8(bytes).unwrap().replace('\n', " \r\n");
        (path, format!("\u{feff}{text}"))
    });
    let folder = Override::of(files);
    folder.write(
        "words/en/01-soil/fragments/.cake.md",
        "an editor's swap file",
    );
    assert_eq!(changed_by(&folder), [""; 0]);
}

#[test]
fn a_seasons_fragments_are_not_read_until_one_of_them_is_needed() {
    let paths =
        |season| ["seasons", "words/en"].map(|under| format!("{under}/{season}/fragments.yaml"));
    let (soil, roots) = (paths("01-soil"), paths("02-roots"));
    let folder = Override::of(soil.iter().chain(&roots).map(|path| (path, "fragments: [")));
    let mend = |paths: &[String]| {
        for path in paths {
            folder.write(path, text_of(&checkout(), path));
        }
    };
    let content = Content::load(&folder.files()).unwrap();
    mend(&soil);
    assert!(content.fragment(&"season1.soil.cat".into()).is_some());
    assert_eq!(content.fragments_of(Season::FIRST).unwrap().count(), 32);
    mend(&roots);
    assert_eq!(
        content
            .fragments_of(Season::FIRST.next().unwrap())
            .unwrap()
            .count(),
        32
    );
}
