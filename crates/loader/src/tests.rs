use std::{path::PathBuf, sync::Arc};

use last_garden_content::{Faults, Files};
use last_garden_test_support::{Folder, checkout_files};

use crate::{EditedFiles, GameData, LiveReload, read_text};

const SHADER: &str = "shaders/sprite.wgsl";
const FRAGMENTS: &str = "content/seasons/02-roots/fragments.yaml";

#[test]
fn starting_the_game_reads_no_later_seasons_fragments() {
    let intact = checkout_files();
    let torn = Files::new(intact.paths().map(|path| {
        let bytes = match path {
            FRAGMENTS => b"[".to_vec(),
            _ => intact.bytes(path).unwrap().into_owned(),
        };
        (path.to_owned(), bytes.into())
    }));
    assert!(GameData::load_lazily(torn.clone()).is_ok());
    assert!(GameData::load_strictly(torn).is_err());
}

#[test]
fn a_faulty_shader_is_reported_until_it_is_mended() {
    let (folder, built_in) = (Folder::default(), checkout_files());
    let valid = built_in.text(SHADER).unwrap();
    folder.write(SHADER, &valid);
    let mut files = EditedFiles::open(built_in, &[folder.path("")]).unwrap();
    assert!(!files.revise(), "nothing has changed");

    folder.write(SHADER, "fn (");
    assert!(files.revise());
    let faults = files.faults().to_string();
    assert!(faults.contains("sprite.wgsl:1:"), "{faults}");
    assert!(
        files.rewritten_shaders(|_, text| text).is_ok(),
        "the last valid ones are kept"
    );

    folder.write(SHADER, valid);
    assert!(files.revise());
    assert_eq!(files.faults(), Faults::default());
}

#[test]
fn the_game_starts_on_a_faulty_shader_but_not_on_faulty_content() {
    let folder = Folder::default();
    let open = || LiveReload::open(checkout_files(), &[], &[folder.path("")]).map(drop);
    folder.write(SHADER, "fn (");
    assert_eq!(open(), Ok(()));
    folder.write(FRAGMENTS, "[");
    let faults = open().unwrap_err().to_string();
    assert!(faults.contains("fragments.yaml:"), "{faults}");
}

#[test]
fn text_is_read_up_to_its_limit_and_no_further() {
    let read = |bytes| read_text(&vec![b'a'; bytes][..], "a map", 1);
    assert_eq!(read(1 << 20).unwrap().len(), 1 << 20);
    let refusal = read((1 << 20) + 1).unwrap_err();
    assert_eq!(refusal.to_string(), "a map is at most 1 MiB");
}

#[test]
fn an_ignored_file_is_listed_until_it_is_read() {
    let (folder, built_in) = (Folder::default(), checkout_files());
    let importing = built_in.text(SHADER).unwrap() + "#import \"mine.wgsl\"\n";
    folder.write("shaders/mine.wgsl", "");
    folder.write("assets/palette.yml", "mine: ff0000");
    let mut files = EditedFiles::open(built_in, &[folder.path("")]).unwrap();
    let ignored = |files: &EditedFiles| {
        Vec::from_iter(files.warnings().iter().map(|it| PathBuf::from(&it.path)))
    };
    assert_eq!(ignored(&files), [folder.path("shaders/mine.wgsl")]);

    folder.write(SHADER, importing);
    folder.write("assets/pond.png", "");
    assert!(files.revise());
    assert_eq!(ignored(&files), [folder.path("assets/pond.png")]);
}

#[test]
fn an_edit_loads_again_only_what_it_touches() {
    let (folder, built_in) = (Folder::default(), checkout_files());
    folder.write("assets/palette.yaml", "mine: ff0000");
    let mut files = EditedFiles::open(built_in.clone(), &[folder.path("")]).unwrap();
    for (path, kept) in [
        ("content/words/en/01-soil/fragments.yaml", [false, true]),
        ("assets/brushes.yaml", [true, false]),
        ("assets/sound/01-soil.yaml", [true, true]),
        (FRAGMENTS, [false, false]),
    ] {
        let before = files.data().clone();
        folder.write(path, built_in.text(path).unwrap() + "# Edited.\n");
        assert!(files.revise());
        let now = files.data();
        assert_eq!(
            [
                Arc::ptr_eq(&before.content, &now.content),
                Arc::ptr_eq(&before.art, &now.art)
            ],
            kept,
            "{path}"
        );
        assert_eq!(
            [&files.faults(), files.warnings()],
            [&Faults::default(); 2],
            "{path}"
        );
    }
}
