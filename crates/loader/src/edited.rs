//! A folder of files that are being edited, and the last of them that were valid.

use std::path::{Path, PathBuf};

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

    /// Takes in whatever has changed and is valid. False if nothing has changed.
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
        shaders || content || assets || was_unreadable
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
