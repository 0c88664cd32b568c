//! The game's shader files, and loading them with changes.

use std::{cell::RefCell, collections::BTreeSet, fs, io, path::Path};

use last_garden_render::{ShaderFault, Shaders};
use walkdir::WalkDir;

pub(crate) const PLAIN: &str = "shaders/plain.wgsl";

fn checkout() -> &'static Path {
    let manifest_folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    manifest_folder.ancestors().nth(2).unwrap()
}

fn read(path: &str) -> io::Result<String> {
    fs::read_to_string(checkout().join(path))
}

pub(crate) fn original(path: &str) -> String {
    read(path).unwrap()
}

/// Loads the game's shaders, with these paths and texts added or put in place of its own.
pub(crate) fn load_with(files: &[(&str, &str)]) -> Result<Shaders, Vec<ShaderFault>> {
    Shaders::load(|path| match files.iter().find(|file| file.0 == path) {
        Some((_, text)) => Ok((*text).to_owned()),
        None => read(path),
    })
}

#[track_caller]
pub(crate) fn only_fault(files: &[(&str, &str)]) -> ShaderFault {
    let mut faults = load_with(files).map(drop).unwrap_err();
    assert_eq!(faults.len(), 1, "{faults:?}");
    faults.remove(0)
}

#[test]
fn every_wgsl_file_is_part_of_a_valid_shader() {
    let loaded = RefCell::new(BTreeSet::new());
    let shaders = Shaders::load(|path| {
        loaded.borrow_mut().insert(checkout().join(path));
        read(path)
    });
    assert_eq!(shaders.err(), None);
    let on_disk: BTreeSet<_> = WalkDir::new(checkout().join("shaders"))
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|it| it == "wgsl"))
        .collect();
    assert_eq!(loaded.into_inner(), on_disk);
}

#[test]
fn only_an_edit_to_the_painting_shaders_calls_for_repainting() {
    let shaders = load_with(&[]).unwrap();
    for (path, paints_alike) in [
        (PLAIN, true),
        ("shaders/sprite.wgsl", true),
        ("shaders/mark.wgsl", false),
        ("shaders/finish.wgsl", false),
        ("shaders/lib/paths.wgsl", false),
    ] {
        let edited = load_with(&[(path, &(original(path) + "const ADDED = 1;"))]).unwrap();
        assert_eq!(shaders.paint_like(&edited), paints_alike, "{path}");
    }
}
