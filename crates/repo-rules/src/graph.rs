//! The imports between a crate's files, and the circles among them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    path::{Path, PathBuf},
};

use pathfinding::directed::strongly_connected_components::strongly_connected_components;

use crate::{Error, modules::Modules, resolve::definitions};

/// The files that one file imports, each with the names that it takes from there.
type Imports = BTreeMap<PathBuf, BTreeSet<String>>;

/// Which of a crate's files import which. Paths are relative to the folder of the crate's root file.
#[derive(Debug)]
pub struct ImportGraph(BTreeMap<PathBuf, Imports>);

impl ImportGraph {
    /// Reads the crate whose root file, such as `src/lib.rs`, is `root`.
    pub fn read(root: &Path) -> Result<Self, Error> {
        let modules = Modules::read(root)?;
        let folder = root.with_file_name("");
        let file_of = |id| {
            let file: &Path = &modules[id].file;
            file.strip_prefix(&folder).unwrap_or(file).to_owned()
        };
        let mut files = BTreeMap::<PathBuf, Imports>::new();
        for from in modules.ids() {
            let imports = files.entry(file_of(from)).or_default();
            for path in &modules[from].names.mentioned {
                for (to, name) in definitions(&modules, from, path) {
                    if modules[to].file != modules[from].file {
                        imports.entry(file_of(to)).or_default().insert(name.into());
                    }
                }
            }
        }
        Ok(Self(files))
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(PathBuf::as_path)
    }

    pub fn imports_of(&self, file: &Path) -> impl Iterator<Item = &Path> + use<'_> {
        let imports = self.0.get(file).into_iter().flatten();
        imports.map(|(file, _)| file.as_path())
    }

    /// The strongly connected components of more than one file.
    pub fn circles(&self) -> Vec<Circle> {
        let files: Vec<&Path> = self.files().collect();
        let mut components = strongly_connected_components(&files, |file| self.imports_of(file));
        components.retain(|component| component.len() > 1);
        components.sort_by_key(|component| component.iter().min().copied());
        let circles = components.iter().map(|component| {
            let mut files = self.0.clone();
            files.retain(|file, _| component.contains(&file.as_path()));
            for imports in files.values_mut() {
                imports.retain(|file, _| component.contains(&file.as_path()));
            }
            Circle(files)
        });
        circles.collect()
    }
}

/// Files that all reach each other through imports. It prints each import between them on a line.
#[derive(Debug)]
pub struct Circle(BTreeMap<PathBuf, Imports>);

impl Circle {
    pub fn file_count(&self) -> usize {
        self.0.len()
    }
}

impl fmt::Display for Circle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "a circle of {} files:", self.file_count())?;
        for (from, imports) in &self.0 {
            for (to, names) in imports {
                let names = Vec::from_iter(names.iter().map(String::as_str)).join(", ");
                writeln!(out, "  {} -> {} ({names})", from.display(), to.display())?;
            }
        }
        Ok(())
    }
}
