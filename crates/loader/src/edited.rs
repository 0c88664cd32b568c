//! Folders of files that are being edited, and the last of them that were valid.

use std::{
    io::{self, Write},
    mem,
    path::{Path, PathBuf},
};

use last_garden_content::{Fault, Faults, Files};
use last_garden_render::{ShaderFault, Shaders};

use crate::{changes::Changes, data::GameData, shaders};

/// Shaders and the rest are kept apart, so that a mistake in one does not hold up the other.
#[derive(Debug)]
pub struct EditedFiles {
    /// What the folders lie over.
    base: Files,
    /// Later ones win.
    roots: Vec<PathBuf>,
    /// The last set whose scenery had all its effects.
    data: GameData,
    /// What `data.shaders` was loaded from.
    shader_files: Files,
    /// The last content and assets that were valid in themselves, and the same of the shaders.
    newest: GameData,
    newest_shaders: (Shaders, Files),
    /// The files as they were last read, valid or not.
    tried: Files,
    folder_faults: Faults,
    shader_faults: Faults,
    /// In content and assets.
    other_faults: Faults,
    /// Where a piece asks for an effect or a slider that is not there.
    effect_faults: Faults,
    /// As of the last time that all were valid.
    warnings: Faults,
}

impl EditedFiles {
    /// Starts with the files of `base` in place of any that are at fault.
    pub fn open(base: Files, roots: &[PathBuf]) -> Result<Self, Faults> {
        let whole = GameData::load_strictly(stack(&base, roots)?);
        let data = whole.or_else(|_| GameData::load_strictly(base.clone()))?;
        let mut edited = Self::starting_from(data, base, roots);
        edited.revise();
        // There is no better picture yet to keep, and a garden may need the content.
        edited.join(true);
        Ok(edited)
    }

    pub(crate) fn starting_from(data: GameData, base: Files, roots: &[PathBuf]) -> Self {
        Self {
            base,
            roots: roots.into(),
            shader_files: data.files.clone(),
            newest: data.clone(),
            newest_shaders: (data.shaders.clone(), data.files.clone()),
            tried: data.files.clone(),
            data,
            folder_faults: Faults::default(),
            shader_faults: Faults::default(),
            other_faults: Faults::default(),
            effect_faults: Faults::default(),
            warnings: Faults::default(),
        }
    }

    /// The last of the folders, as it was given. Empty if there is none.
    pub fn root(&self) -> &Path {
        self.roots.last().map_or(Path::new(""), PathBuf::as_path)
    }

    /// The last valid set.
    pub fn data(&self) -> &GameData {
        &self.data
    }

    /// All the files as they were last read, valid or not.
    pub fn files(&self) -> &Files {
        &self.tried
    }

    pub(crate) fn has_faulty_content(&self) -> bool {
        self.other_faults != Faults::default()
    }

    /// What is wrong with the files as they were last read.
    pub fn faults(&self) -> Faults {
        let all = [&self.folder_faults, &self.shader_faults, &self.other_faults];
        let faults: Faults = all.into_iter().cloned().flatten().collect();
        // An effect with a mistake in it would also be said to be missing.
        match faults == Faults::default() {
            true => self.effect_faults.clone(),
            false => faults,
        }
    }

    /// As [`GameData::warnings`].
    pub fn warnings(&self) -> &Faults {
        &self.warnings
    }

    /// It counts from the next [`Self::revise`].
    pub(crate) fn set_base(&mut self, base: Files) {
        self.base = base;
    }

    /// Takes in whatever has changed and is valid. False if nothing has changed. Prints each new warning.
    pub fn revise(&mut self) -> bool {
        let was_unreadable = mem::take(&mut self.folder_faults) != Faults::default();
        let Some(files) = self.folder_faults.keep(stack(&self.base, &self.roots)) else {
            return true;
        };
        let changes = Changes::between(&self.tried, &files);
        if changes.shaders {
            self.shader_faults = Faults::default();
            let loaded = shaders::load(&files, Some(&self.newest_shaders.0));
            if let Some(shaders) = self.shader_faults.keep(loaded) {
                self.newest_shaders = (shaders, files.clone());
            }
        }
        if changes.reach_beyond_shaders() {
            self.other_faults = Faults::default();
            if let Some(data) = self
                .other_faults
                .keep(self.newest.with_files(files.clone()))
            {
                self.newest = data;
            }
        }
        self.tried = files;
        self.join(false);
        self.note_warnings() || changes != Changes::default() || was_unreadable
    }

    fn join(&mut self, even_if_faulty: bool) {
        let (shaders, files) = &self.newest_shaders;
        let (data, faults) = self.newest.clone().with_shaders(shaders);
        if even_if_faulty || faults == Faults::default() {
            (self.data, self.shader_files) = (data, files.clone());
        }
        self.effect_faults = faults;
    }

    /// False if they are the same as before. A load that failed may not have reached every file.
    fn note_warnings(&mut self) -> bool {
        if self.faults() != Faults::default() {
            return false;
        }
        let now = self.data.warnings_among(&self.tried, &self.shader_files);
        let before = mem::replace(&mut self.warnings, now.clone());
        let is_new = |warning: &Fault| !before.iter().any(|old| old == warning);
        print_warnings(&now.into_iter().filter(is_new).collect());
        before != self.warnings
    }

    /// The last valid shaders, with each file's text passed through `rewrite` along with its path.
    pub fn rewritten_shaders(
        &self,
        rewrite: impl Fn(&str, String) -> String,
    ) -> Result<Shaders, Faults> {
        let shaders =
            shaders::load_rewritten(&self.shader_files, Some(&self.data.shaders), &rewrite)?;
        Ok(self.data.art.link(&shaders).0)
    }

    /// The last valid set with none of the edited shaders, to fall back on if an adapter refuses them.
    pub fn with_unedited_shaders(&self) -> Result<GameData, Faults> {
        self.data.with_shaders_of(&self.base)
    }

    /// A shader's fault as it is shown: with the path that the file has on disk.
    pub fn locate(&self, fault: ShaderFault) -> Fault {
        shaders::locate(&self.shader_files, fault)
    }
}

/// Each folder's files over those before it.
pub fn stack(base: &Files, roots: &[PathBuf]) -> Result<Files, Faults> {
    (roots.iter()).try_fold(base.clone(), |files, root| files.overridden_by(root))
}

/// To standard error, one to a line, where an editor can jump to them.
pub fn print_warnings(warnings: &Faults) {
    for warning in warnings.iter() {
        writeln!(io::stderr(), "{warning}").ok();
    }
}
