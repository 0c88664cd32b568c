//! Folders in the layout of the first release.

use last_garden_content::{Content, Lura, Mending, Phrase, Species};
use last_garden_protocol::{BigQty, Season};
use serde::Deserialize;

use crate::{
    support::{Override, built_in, checkout, files_of, load, release, text_of},
    transcript::{changes, transcript},
};

/// Of the transcript that the first release's own loader gave for its files.
const RELEASED_CHECKSUM: u32 = 2_850_573_769;

fn checksum(content: &Content) -> u32 {
    crc32fast::hash(transcript(content).join("\n").as_bytes())
}

fn unpacked() -> Override {
    Override::of(files_of(&release()))
}

#[test]
fn an_unpacked_folder_gives_the_rules_and_words_that_it_did() {
    assert_eq!(checksum(&unpacked().content()), RELEASED_CHECKSUM);
}

/// A program that embeds the released files has no other words, so a new phrase needs a default.
#[test]
fn the_released_files_are_enough_with_nothing_beneath_them() {
    assert_eq!(
        checksum(&load(&built_in(&release())).unwrap()),
        RELEASED_CHECKSUM
    );
}

#[test]
fn a_later_phrase_with_no_words_reads_as_its_key_and_fails_the_check() {
    let is_reported = |content: &Content| {
        let faults = content
            .check_note_words([].into_iter())
            .err()
            .unwrap_or_default();
        faults.to_string().contains("`earlier-furthest` is missing")
    };
    let alone = load(&built_in(&release())).unwrap();
    assert_eq!(
        alone.strings().get(Phrase::EarlierFurthest),
        "earlier-furthest"
    );
    assert!(is_reported(&alone));
    let over_the_game = unpacked().content();
    assert!((over_the_game.strings().get(Phrase::EarlierFurthest)).contains("{date}"));
    assert!(!is_reported(&over_the_game));
}

#[test]
fn any_one_file_loads_on_its_own_and_takes_no_fragment_away() {
    let count = |content: &Content| content.all_fragments().unwrap().count();
    let today = count(&load(&built_in(&checkout())).unwrap());
    for (path, bytes) in files_of(&release()) {
        assert_eq!(
            count(&Override::of([(&path, bytes)]).content()),
            today,
            "{path}"
        );
    }
}

#[test]
fn an_edit_takes_effect_in_the_whole_folder_or_in_its_one_file() {
    let before = unpacked().content();
    for (path, from, to) in [
        (
            "seasons/01-soil/ui-strings.yaml",
            "Tell me its parents",
            "Autre",
        ),
        (
            "seasons/01-soil/plants.yaml",
            "Achillea millefolium",
            "Autre",
        ),
        ("seasons/01-soil/plants.yaml", "600", "617"),
        (
            "seasons/02-roots/plants.yaml",
            "pockets full of silver",
            "Autre",
        ),
        ("seasons/01-soil/mendings.yaml", "The rain barrel", "Autre"),
        ("seasons/01-soil/story.yaml", "The winter notebook", "Autre"),
        ("seasons/01-soil/story.yaml", "Stand well back", "Autre"),
        (
            "seasons/01-soil/fragments.yaml",
            "Before a witness",
            "Autre",
        ),
        ("seasons/01-soil/fragments.yaml", "bakery-cat", "autre"),
        (
            "seasons/01-soil/fragments/cake.md",
            "Several people",
            "Autre",
        ),
        ("seasons/01-soil/lura.yaml", "Wants butter", "Autre"),
        ("seasons/01-soil/letters.yaml", "Yours, as ever", "Autre"),
        ("meadows/wards.yaml", "Quick, light dabs", "Autre"),
        ("meadows/pests.yaml", "Booklouse", "Autre"),
        ("meadows/pests.yaml", "0.36", "0.417"),
        ("meadows/01-cart-track.yaml", "Second class", "Autre"),
    ] {
        let (whole, alone) = (
            unpacked(),
            Override::of([(path, text_of(&release(), path))]),
        );
        whole.edit(path, from, to);
        alone.edit(path, from, to);
        let changed = changes(&before, &whole.content());
        assert!(
            !changed.is_empty() && changed.iter().all(|line| line.contains(to)),
            "{from}: {changed:#?}"
        );
        assert!(
            transcript(&alone.content())
                .iter()
                .any(|line| line.contains(to)),
            "{from}"
        );
    }
}

#[test]
fn a_partial_file_of_interface_words_falls_back() {
    let folder = Override::of([(
        "seasons/01-soil/ui-strings.yaml",
        "begin: Commencer\ncrosses: Croisements",
    )]);
    let content = folder.content();
    assert_eq!(
        changes(&load(&built_in(&checkout())).unwrap(), &content).len(),
        2
    );
    assert_eq!(content.strings().get(Phrase::Crosses), "Croisements");
}

#[test]
fn a_file_of_words_wins_over_a_released_file_unless_it_is_only_a_copy() {
    let (folder, path) = (unpacked(), "words/en/interface.yaml");
    folder.edit(
        "seasons/01-soil/ui-strings.yaml",
        "begin: Begin",
        "begin: Old",
    );
    folder.write(path, text_of(&checkout(), path));
    assert_eq!(folder.content().strings().get(Phrase::Begin), "Old");
    folder.write(path, "begin: New");
    assert_eq!(folder.content().strings().get(Phrase::Begin), "New");
}

/// Cuts a file from the first `from` up to the next `until`.
fn cut(folder: &Override, path: &str, from: &str, until: &str) {
    let text = text_of(folder.root(), path);
    let rest = &text[text.find(from).unwrap()..];
    folder.edit(path, &rest[..rest.find(until).unwrap()], "");
}

#[test]
fn things_can_be_added_and_removed() {
    let folder = unpacked();
    let [plants, letters, mendings, story, fragments] =
        ["plants", "letters", "mendings", "story", "fragments"]
            .map(|name| format!("seasons/02-roots/{name}.yaml"));
    cut(&folder, &plants, "  - id: forget-me-not", "compost:");
    cut(&folder, &letters, "  forget-me-not:", "crossed:");
    cut(&folder, &letters, "crossed:", "no_blooms:");
    cut(&folder, &mendings, "  - id: nest-box", "  - id: cloches");
    cut(
        &folder,
        &fragments,
        "  - id: season2.roots.globe",
        "  - id: season2.roots.maypole",
    );
    folder.edit(&story, "species: forget-me-not", "species: poppy");
    folder.edit(&story, "season2.roots.globe", "season2.roots.ball");
    folder.edit(&plants, "compost:", "  - {id: poppy, name: Poppy, latin: Papaver, ticks: 5, tone: warm, yield: 1, unlocks_at: 0, \
         tints: {sprout: 8aa17a, mature: 8aa17a, ready: 8aa17a}, habit: A, note: B, passing: [C]}\ncompost:");
    folder.edit(
        &letters,
        "no_blooms:",
        "  poppy: [{one: A, other: B}]\nno_blooms:",
    );
    folder.edit(
        &mendings,
        "  - id: cloches",
        "  - {id: pond, name: Pond, price: '9', yields: 2, note: A, done: B}\n  - id: cloches",
    );
    folder.write(
        "seasons/02-roots/fragments/ball.md",
        "---\nid: season2.roots.ball\nseason: 2\ntitle: Over\ntags: []\npaints: ball\ncaption: A\n---\nB",
    );

    // Unpacking today's game over the folder adds words for what it has removed.
    for (path, bytes) in files_of(&checkout()).filter(|(path, _)| path.starts_with("words/")) {
        folder.write(&path, bytes);
    }
    let content = folder.content();
    assert!(content.species(&"forget-me-not".into()).is_none());
    assert!(content.mending(&"nest-box".into()).is_none());
    assert!(content.fragment(&"season2.roots.globe".into()).is_none());
    assert!(!transcript(&content).concat().contains("nobody sowed"));
    assert_eq!(&*content.species(&"poppy".into()).unwrap().name, "Poppy");
    assert_eq!(
        &*content
            .fragment(&"season2.roots.ball".into())
            .unwrap()
            .title,
        "Over"
    );
    let pond = content
        .rules()
        .mendings
        .iter()
        .find(|rule| rule.id.as_str() == "pond");
    assert_eq!(pond.unwrap().price, BigQty::from(9_u32));
}

#[test]
fn a_third_season_can_be_added() {
    let beats = ["arrival", "mid", "farewell"]
        .map(|beat| format!("- {{beat: {beat}, title: A, pages: [{{lines: [{{says: B}}]}}]}}\n"));
    let files = [
        ("rules", "roothold: {most: 3, levels_off_at: '1'}\nlura: {arrival_at_fragments: 1, mid_at_fragments: 1}".into()),
        ("story", "title: Canopy\ntime: Summer\nepigraph: Leaves.\nturn: {offer: A, dying: B, begun: C}\n\
                   threads: [{tone: warm, title: Trees, fragments: [season3.canopy.acorn]}]\ndiscoveries: []".into()),
        ("plants", "compost: [In it goes.]\nspecies: [{id: oak, name: Oak, latin: Quercus, ticks: 5, tone: warm, yield: 1, \
                    unlocks_at: 0, tints: {sprout: 8aa17a, mature: 8aa17a, ready: 8aa17a}, habit: A, note: B, passing: [C]}]".into()),
        ("mendings", "mendings: []".into()),
        ("fragments", "fragments: [{id: season3.canopy.acorn, season: 3, title: Acorn, tags: [], paints: acorn, caption: A, body: B}]".into()),
        ("lura", format!("name: Lura\nsmall_talk: []\nscenes:\n{}", beats.concat())),
        ("letters", text_of(&release(), "seasons/01-soil/letters.yaml").replacen("  yarrow:", "  oak:", 1)),
    ];
    let folder =
        Override::of(files.map(|(name, text)| (format!("seasons/03-canopy/{name}.yaml"), text)));
    let content = load(&built_in(&release()).overridden_by(folder.root()).unwrap()).unwrap();
    assert_eq!(
        &*content.season(Season::try_from(3).unwrap()).title,
        "Canopy"
    );
    assert_eq!(
        &*content
            .fragment(&"season3.canopy.acorn".into())
            .unwrap()
            .title,
        "Acorn"
    );
}

#[test]
fn a_fault_found_later_can_be_placed_at_an_id_or_at_what_is_painted() {
    let list = "seasons/01-soil/fragments.yaml";
    let alone = Override::of([(list, text_of(&release(), list))]);
    for folder in [unpacked(), Override::of(files_of(&checkout())), alone] {
        let (files, content) = (folder.files(), folder.content());
        let mendings = content.all_mendings().iter();
        let mendings =
            mendings.map(|one| files.fault_at(&one.path, &one.id, one.id.value.as_str()));
        let fragments = content.all_fragments().unwrap();
        let fragments =
            fragments.map(|one| files.fault_at(&one.path, &one.paints, one.paints.value.as_str()));
        for fault in mendings.chain(fragments) {
            // A built-in file's path is relative, and one on disk is absolute.
            let path = checkout().join(fault.path.trim_end_matches(" (overridden)"));
            let text = std::fs::read_to_string(path).unwrap();
            let line = text.lines().nth(fault.line as usize - 1).unwrap();
            assert!(
                line[fault.column as usize - 1..].starts_with(&fault.message),
                "{fault}"
            );
        }
    }
}

#[test]
fn the_public_types_deserialise_from_the_released_files() {
    #[derive(Deserialize)]
    struct Lists {
        #[serde(default)]
        species: Vec<Species>,
        #[serde(default)]
        mendings: Vec<Mending>,
    }
    let files = built_in(&release());
    let path = |name| format!("content/seasons/01-soil/{name}.yaml");
    assert_eq!(
        &*files.yaml::<Lists>(&path("plants")).unwrap().species[1].name,
        "Yarrow"
    );
    assert_eq!(
        &*files.yaml::<Lists>(&path("mendings")).unwrap().mendings[3].name,
        "The hive"
    );
    assert_eq!(&*files.yaml::<Lura>(&path("lura")).unwrap().name, "Lura");
}
