//! The game's shader files, and loading them with changes.

use std::{borrow::Cow, cell::RefCell, collections::BTreeSet, fs, io, path::Path};

use last_garden_render::{ShaderFault, ShaderFiles, Shaders};
use walkdir::WalkDir;

pub(crate) const PLAIN: &str = "shaders/plain.wgsl";
const POST: &str = "shaders/post.wgsl";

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

/// The game's shaders with a post pass added, noting each of its own files that is read.
struct Noting {
    on_disk: BTreeSet<String>,
    loaded: RefCell<BTreeSet<String>>,
}

impl ShaderFiles for Noting {
    fn paths(&self) -> Vec<&str> {
        self.on_disk
            .iter()
            .map(String::as_str)
            .chain([POST])
            .collect()
    }

    fn text(&self, path: &str) -> Result<String, String> {
        if path == POST {
            return Ok("fn post(px: vec2f) -> vec4f { return picture(px); }".into());
        }
        self.loaded.borrow_mut().insert(path.into());
        read(path).map_err(|error| error.to_string())
    }

    fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, String> {
        Ok(self.text(path)?.into_bytes().into())
    }
}

#[test]
fn every_wgsl_file_is_part_of_a_valid_shader() {
    let entries = WalkDir::new(checkout().join("shaders"))
        .into_iter()
        .map(Result::unwrap);
    let names = entries.map(|it| {
        it.path()
            .strip_prefix(checkout())
            .unwrap()
            .to_str()
            .unwrap()
            .replace('\\', "/")
    });
    let files = Noting {
        on_disk: names.filter(|path| path.ends_with(".wgsl")).collect(),
        loaded: RefCell::default(),
    };
    assert_eq!(Shaders::load_all(&files, None).err(), None);
    assert_eq!(files.loaded.into_inner(), files.on_disk);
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
