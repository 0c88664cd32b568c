//! A folder of files that are being edited, and the last of them that were valid.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use last_garden_content::{Fault, Faults, Files};
use last_garden_render::{ShaderFault, Shaders};

use crate::{data::GameData, shaders};

/// Shaders and the rest are kept apart, so that a mistake in one does not hold up the other.
#[derive(Debug)]
pub struct EditedFiles {
    built_in: Files,
    root: PathBuf,
    data: GameData,
    /// What `data.shaders` was loaded from.
    shader_files: Files,
    /// The files as they were last read, valid or not.
    tried: Files,
    folder_faults: Faults,
    shader_faults: Faults,
    /// In content and assets.
    other_faults: Faults,
    /// Warnings of files that nothing reads, as of the last time that all were valid.
    ignored: Faults,
}

impl EditedFiles {
    /// Starts with the built-in files in place of any that are at fault.
    pub fn open(built_in: Files, root: &Path) -> Result<Self, Faults> {
        let files = built_in.clone().overridden_by(root)?;
        let (data, tried) = match GameData::load_strictly(files.clone()) {
            Ok(data) => (data, files),
            Err(_) => (GameData::load_strictly(built_in.clone())?, Files::default()),
        };
        let mut edited = Self {
            built_in,
            root: root.into(),
            shader_files: data.files.clone(),
            data,
            tried,
            folder_faults: Faults::default(),
            shader_faults: Faults::default(),
            other_faults: Faults::default(),
            ignored: Faults::default(),
        };
        edited.revise();
        Ok(edited)
    }

    /// The folder, as it was given.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The last valid set.
    pub fn data(&self) -> &GameData {
        &self.data
    }

    pub(crate) fn has_faulty_content(&self) -> bool {
        self.other_faults != Faults::default()
    }

    /// What is wrong with the files as they were last read.
    pub fn faults(&self) -> Faults {
        let all = [&self.folder_faults, &self.shader_faults, &self.other_faults];
        all.into_iter().cloned().flatten().collect()
    }

    /// A warning, with the likely fix, for each file that the game does not read.
    pub fn ignored(&self) -> &Faults {
        &self.ignored
    }

    /// Takes in whatever has changed and is valid. False if nothing has changed. Prints the warning
    /// for each file that is newly ignored.
    pub fn revise(&mut self) -> bool {
        let was_unreadable = std::mem::take(&mut self.folder_faults) != Faults::default();
        let files = self.built_in.clone().overridden_by(&self.root);
        let Some(files) = self.folder_faults.keep(files) else {
            return true;
        };
        let [shaders, content, assets] =
            Files::FOLDERS.map(|folder| !files.agree_under(folder, &self.tried));
        if shaders {
            self.shader_faults = Faults::default();
            if let Some(shaders) = self.shader_faults.keep(shaders::load(&files)) {
                (self.data.shaders, self.shader_files) = (shaders, files.clone());
            }
        }
        if content || assets {
            self.other_faults = Faults::default();
            if let Some(data) = self.other_faults.keep(self.data.with_files(files.clone())) {
                self.data = data;
            }
        }
        self.tried = files;
        let ignores_others = self.note_ignored();
        shaders || content || assets || was_unreadable || ignores_others
    }

    /// False if they are the same as before. A load that failed may not have reached every file.
    fn note_ignored(&mut self) -> bool {
        if self.faults() != Faults::default() {
            return false;
        }
        let now = self.tried.ignored(&[&self.shader_files, &self.data.files]);
        let before = std::mem::replace(&mut self.ignored, now.clone());
        let is_new = |warning: &Fault| !before.iter().any(|old| old == warning);
        print_warnings(&now.into_iter().filter(is_new).collect());
        before != self.ignored
    }

    /// The last valid shaders, with each file's text passed through `rewrite` along with its path.
    pub fn rewritten_shaders(
        &self,
        rewrite: impl Fn(&str, String) -> String,
    ) -> Result<Shaders, Faults> {
        shaders::load_rewritten(&self.shader_files, rewrite)
    }

    /// The built-in shaders, to fall back on if an adapter refuses the edited ones.
    pub fn built_in_shaders(&self) -> Result<Shaders, Faults> {
        shaders::load(&self.built_in)
    }

    /// A shader's fault as it is shown: with the path that the file has on disk.
    pub fn locate(&self, fault: ShaderFault) -> Fault {
        shaders::locate(&self.shader_files, fault)
    }
}

/// To standard error, one to a line, where an editor can jump to them.
pub fn print_warnings(warnings: &Faults) {
    for warning in warnings.iter() {
        writeln!(io::stderr(), "{warning}").ok();
    }
}
