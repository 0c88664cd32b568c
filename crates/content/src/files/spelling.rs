//! The different names that stand for one file.

use std::{collections::BTreeSet, path::Path};

pub(super) const FOLDERS: [&str; 3] = ["shaders", "content", "assets"];

/// Each extension that is read, and the one that loaders ask for in its place.
const EXTENSIONS: [(&str, &str); 10] = [
    ("wgsl", "wgsl"),
    ("yaml", "yaml"),
    ("yml", "yaml"),
    ("md", "md"),
    ("markdown", "md"),
    ("otf", "otf"),
    ("ttf", "otf"),
    ("ttc", "otf"),
    ("png", "png"),
    ("svg", "svg"),
];

/// In each of these, a file is known by its name alone, whichever folder it is in.
const FOUND_BY_NAME: [&str; 5] = [
    "assets/pages/",
    "assets/plants/",
    "assets/scenery/",
    "assets/seasons/",
    "assets/sound/",
];

const SCRATCH_ENDINGS: [&str; 15] = [
    "~",
    "#",
    ".swp",
    ".swo",
    ".swx",
    ".tmp",
    ".temp",
    ".bak",
    ".backup",
    ".old",
    ".orig",
    ".save",
    "___",
    ".kate-swp",
    ":zone.identifier",
];
/// Vim makes `4913` to find out whether it may write in a folder.
const SCRATCH_NAMES: [&str; 4] = ["4913", "thumbs.db", "desktop.ini", "icon\r"];

pub(super) fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub(super) fn is_data(path: &Path) -> bool {
    !is_hidden(path) && usual_extension(&path.to_string_lossy()).is_some()
}

pub(super) fn is_scratch(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    is_hidden(path)
        || SCRATCH_NAMES.contains(&name.as_str())
        || SCRATCH_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// `yaml` for `pond.YML`. None if the game reads no such file.
pub(super) fn usual_extension(path: &str) -> Option<&'static str> {
    let found = Path::new(path).extension()?;
    let mut known = EXTENSIONS.into_iter();
    let (_, usual) = known.find(|(known, _)| found.eq_ignore_ascii_case(known))?;
    Some(usual)
}

fn with_usual_extension(path: &str) -> String {
    match (path.rsplit_once('.'), usual_extension(path)) {
        (Some((stem, found)), Some(usual)) if !found.eq_ignore_ascii_case(usual) => {
            format!("{stem}.{usual}")
        }
        _ => path.into(),
    }
}

/// The same for every spelling of a path.
pub(super) fn folded(path: &str) -> String {
    with_usual_extension(path).to_lowercase()
}

pub(super) fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// Paths that the game reads, to compare an override's with.
pub(super) struct KnownPaths {
    paths: BTreeSet<String>,
    /// Of every folder and file in them.
    names: BTreeSet<String>,
}

impl KnownPaths {
    pub(super) fn new<'a>(paths: impl Iterator<Item = &'a str>) -> Self {
        let paths: BTreeSet<_> = paths.map(String::from).collect();
        let names = paths.iter().flat_map(|path| path.split('/'));
        Self {
            names: names.chain(FOLDERS).map(String::from).collect(),
            paths,
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.paths.iter().map(String::as_str)
    }

    /// The path by which loaders ask for the file that is at `path` in an override.
    pub(super) fn respell(&self, path: &str) -> String {
        if self.paths.contains(path) {
            return path.into();
        }
        let path = with_usual_extension(path);
        let respell = |name: &str| {
            let known = self.names.get(name);
            let known = known.or_else(|| self.names.get(&name.to_lowercase()));
            known.map_or(name, String::as_str).to_owned()
        };
        let path = Vec::from_iter(path.split('/').map(respell)).join("/");
        self.moved_from(&path).map_or(path, String::from)
    }

    fn moved_from(&self, path: &str) -> Option<&str> {
        let folder = FOUND_BY_NAME.iter().find(|it| path.starts_with(**it))?;
        let name = folded(file_name(path));
        let mut of_its_kind = self.iter().filter(|known| known.starts_with(folder));
        of_its_kind.find(|known| folded(file_name(known)) == name)
    }
}
