//! Where the files of a folder really are, once its links are followed.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::{Path, PathBuf},
};

use last_garden_content::Files;
use notify::RecursiveMode;
use walkdir::WalkDir;

/// Every path here is canonical up to its last name, as the paths of events then are.
#[derive(Debug, Default)]
pub(super) struct Targets {
    roots: Vec<PathBuf>,
    /// Folders that are read whole.
    trees: Vec<PathBuf>,
    /// What links lead to or through. Each may be replaced, or may not be there yet.
    linked: HashSet<PathBuf>,
}

impl Targets {
    /// `roots` are canonical.
    pub(super) fn of(roots: &[PathBuf]) -> Self {
        let mut targets = Self {
            roots: roots.into(),
            ..Self::default()
        };
        let mut waiting = Vec::from_iter(roots.iter().flat_map(|root| Files::folders_in(root)));
        while let Some(path) = waiting.pop() {
            if let Ok(target) = fs::read_link(&path) {
                let next = settled(&path.with_file_name(target));
                waiting.extend(next.filter(|next| targets.linked.insert(next.clone())));
            } else if path.is_dir() && !targets.is_in_a_tree(&path) {
                let walk = WalkDir::new(&path).min_depth(1).into_iter();
                let entries = walk.filter_entry(|it| !Files::is_scratch(it.path()));
                let links = entries.flatten().filter(|entry| entry.path_is_symlink());
                waiting.extend(links.map(walkdir::DirEntry::into_path));
                targets.trees.retain(|tree| !tree.starts_with(&path));
                targets.trees.push(path);
            }
        }
        targets
    }

    fn is_a_root(&self, path: &Path) -> bool {
        self.roots.iter().any(|root| root == path)
    }

    fn is_in_a_tree(&self, path: &Path) -> bool {
        self.trees.iter().any(|tree| path.starts_with(tree))
    }

    /// What to watch. Not all of the root: in a checkout, that would take in the build.
    pub(super) fn folders(&self) -> HashMap<PathBuf, RecursiveMode> {
        let parents = self.linked.iter().filter_map(|path| path.parent());
        let shallow = (parents.chain(self.roots.iter().map(PathBuf::as_path)))
            .filter(|folder| !self.is_in_a_tree(folder))
            .map(|folder| (folder.to_owned(), RecursiveMode::NonRecursive));
        let deep = (self.trees.iter()).map(|tree| (tree.clone(), RecursiveMode::Recursive));
        shallow.chain(deep).collect()
    }

    /// False for the folder round a link's target, which the user may not be allowed to list.
    pub(super) fn is_needed(&self, folder: &Path) -> bool {
        self.is_a_root(folder) || self.is_in_a_tree(folder)
    }

    /// Whether a change at `path` can change what is loaded, or what is warned of.
    pub(super) fn matters(&self, path: &Path) -> bool {
        let is_beside_the_folders = path.ancestors().take(2).any(|it| self.is_a_root(it));
        self.linked.contains(path)
            || (self.is_in_a_tree(path) && !Files::is_scratch(path))
            || (is_beside_the_folders && (Files::is_data(path) || path.extension().is_none()))
    }
}

/// The path with its folder made canonical, or else the first part of it that is missing.
fn settled(path: &Path) -> Option<PathBuf> {
    path.ancestors().find_map(|path| match path.file_name() {
        Some(name) => Some(path.parent()?.canonicalize().ok()?.join(name)),
        None => path.canonicalize().ok(),
    })
}
