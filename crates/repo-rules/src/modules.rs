//! Reads a crate's tree of modules.

use std::{
    collections::BTreeMap,
    fs,
    ops::Index,
    path::{Path, PathBuf},
};

use syn::Item;

use crate::{
    Error,
    names::{Names, is_test_only},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ModuleId(usize);

impl ModuleId {
    pub(crate) const ROOT: Self = Self(0);
}

#[derive(Debug)]
pub(crate) struct Module {
    /// An inline module has its parent's file.
    pub(crate) file: PathBuf,
    pub(crate) parent: Option<ModuleId>,
    pub(crate) children: BTreeMap<String, ModuleId>,
    pub(crate) names: Names,
}

#[derive(Debug)]
pub(crate) struct Modules(Vec<Module>);

impl Modules {
    pub(crate) fn read(root: &Path) -> Result<Self, Error> {
        let mut modules = Self(Vec::new());
        modules.add(&parse(root)?, root, &root.with_file_name(""), None)?;
        Ok(modules)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = ModuleId> {
        (0..self.0.len()).map(ModuleId)
    }

    /// Adds a module and all below it. Its children's files are in `folder`.
    fn add(
        &mut self,
        items: &[Item],
        file: &Path,
        folder: &Path,
        parent: Option<ModuleId>,
    ) -> Result<ModuleId, Error> {
        let id = ModuleId(self.0.len());
        self.0.push(Module {
            file: file.to_owned(),
            parent,
            children: BTreeMap::new(),
            names: Names::of(items),
        });
        for item in items.iter().filter(|item| !is_test_only(item)) {
            let Item::Mod(declared) = item else { continue };
            let name = declared.ident.to_string();
            let folder = folder.join(name.trim_start_matches("r#"));
            let child = if let Some((_, items)) = &declared.content {
                self.add(items, file, &folder, Some(id))?
            } else {
                let file = Some(folder.join("mod.rs"))
                    .filter(|file| file.exists())
                    .unwrap_or_else(|| folder.with_extension("rs"));
                self.add(&parse(&file)?, &file, &folder, Some(id))?
            };
            self.0[id.0].children.insert(name, child);
        }
        Ok(id)
    }
}

impl Index<ModuleId> for Modules {
    type Output = Module;

    fn index(&self, id: ModuleId) -> &Module {
        &self.0[id.0]
    }
}

fn parse(file: &Path) -> Result<Vec<Item>, Error> {
    let text = fs::read_to_string(file).map_err(|cause| Error::Read {
        file: file.to_owned(),
        cause,
    })?;
    let parsed = syn::parse_file(&text).map_err(|cause| Error::Parse {
        file: file.to_owned(),
        cause,
    })?;
    Ok(parsed.items)
}
