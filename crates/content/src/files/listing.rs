//! Finds the files of an override, and the path that the game knows each by.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::{
    advice,
    spelling::{self, FOLDERS, KnownPaths},
};
use crate::{Fault, Faults};

pub(super) struct Listing {
    /// Where each file is on disk, by the path that loaders ask for.
    pub(super) files: BTreeMap<String, PathBuf>,
    pub(super) strays: Vec<Fault>,
}

impl Listing {
    pub(super) fn read(root: &Path, known: &KnownPaths) -> Result<Self, Faults> {
        let fault = |message: String| Fault::in_file(root.display().to_string(), message);
        let (folders, mut strays) = (top_folders(root), beside_the_folders(root, known));
        if !folders.iter().any(|folder| folder.is_dir()) {
            let none = fault("there is no shaders, content or assets folder here".into());
            return Err([none].into_iter().chain(strays).collect());
        }
        let mut found = Vec::new();
        for entry in folders.iter().flat_map(|folder| walk(folder)) {
            match entry {
                Ok(entry) if entry.file_type().is_file() && entry.depth() > 0 => {
                    found.push(entry.into_path());
                }
                Ok(_) => {}
                // An editor's lock is a link to nowhere, and its drafts vanish.
                Err(error)
                    if error.io_error().map(io::Error::kind) == Some(io::ErrorKind::NotFound) =>
                {
                    let link = error.path().filter(|path| path.is_symlink());
                    let link = link.filter(|path| !spelling::is_scratch(path));
                    strays.extend(link.map(|it| advice::warning(it, "it is a link to nothing")));
                }
                Err(error) => return Err(fault(error.to_string()).into()),
            }
        }
        let files = by_game_path(root, found, known);
        Ok(Self { files, strays })
    }
}

/// Where two files stand for one, the one with the game's own spelling has that path, and the other
/// keeps its own.
fn by_game_path(root: &Path, found: Vec<PathBuf>, known: &KnownPaths) -> BTreeMap<String, PathBuf> {
    let named = found.into_iter().map(|path| (relative(root, &path), path));
    let mut files: BTreeMap<_, _> = named.collect();
    for written in Vec::from_iter(files.keys().cloned()) {
        let respelt = known.respell(&written);
        if !files.contains_key(&respelt)
            && let Some(path) = files.remove(&written)
        {
            files.insert(respelt, path);
        }
    }
    files
}

fn relative(root: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter();
    Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
}

fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<walkdir::DirEntry>> + use<> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    (walk.into_iter()).filter_entry(|entry| !spelling::is_hidden(entry.path()))
}

fn entries(root: &Path) -> Vec<PathBuf> {
    // An empty path is the current folder to `join`, but not to `read_dir`.
    let listed = fs::read_dir(root.join(".")).into_iter().flatten().flatten();
    let mut paths: Vec<_> = listed.map(|entry| root.join(entry.file_name())).collect();
    paths.sort();
    paths
}

fn is_top_folder(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    FOLDERS
        .iter()
        .any(|folder| name.eq_ignore_ascii_case(folder))
}

pub(super) fn top_folders(root: &Path) -> Vec<PathBuf> {
    let mut paths = entries(root);
    paths.retain(|path| is_top_folder(path));
    paths
}

/// Warns of what seems meant for the game. The rest may be anything, such as a checkout's source.
fn beside_the_folders(root: &Path, known: &KnownPaths) -> Vec<Fault> {
    let mut strays = Vec::new();
    for path in entries(root) {
        if is_top_folder(&path) || spelling::is_scratch(&path) {
            continue;
        }
        let name = relative(root, &path);
        let fix = match path.is_dir() {
            true => advice::for_top_folder(&name, known),
            false => advice::for_top_file(&name, known),
        };
        let Some(fix) = fix else { continue };
        let files = walk(&path).flatten().filter(|it| it.file_type().is_file());
        let data = files.filter(|file| spelling::is_data(file.path()));
        strays.extend(data.map(|file| advice::warning(file.path(), &fix)));
    }
    strays
}
