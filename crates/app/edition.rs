//! A folder of files that are being edited, and the last of them that were good.

use std::path::{Path, PathBuf};

use last_garden_content::{Faults, Files};
use last_garden_render::ShaderFault;
use last_garden_studio::Tuning;

use crate::{
    built_in_files,
    data::{GameData, load_shaders, located},
};

/// Shaders and the rest are kept apart, so that a mistake in one does not hold up the other.
#[derive(Debug)]
pub(crate) struct Edition {
    pub(crate) root: PathBuf,
    pub(crate) data: GameData,
    /// What `data.shaders` was loaded from.
    shader_files: Files,
    /// The files as they were last read, good or not.
    tried: Files,
    folder_faults: Faults,
    shader_faults: Faults,
    /// In content and assets.
    pub(crate) other_faults: Faults,
}

impl Edition {
    /// Starts with the built-in files in place of any that are at fault.
    pub(crate) fn open(root: &Path) -> Result<Self, Faults> {
        let files = built_in_files().overridden_by(root)?;
        let (data, tried) = match GameData::load_strictly(files.clone()) {
            Ok(data) => (data, files),
            Err(_) => (GameData::load_strictly(built_in_files())?, Files::default()),
        };
        let mut edition = Self {
            root: root.into(),
            shader_files: data.files.clone(),
            data,
            tried,
            folder_faults: Faults::default(),
            shader_faults: Faults::default(),
            other_faults: Faults::default(),
        };
        edition.revise();
        Ok(edition)
    }

    pub(crate) fn faults(&self) -> Faults {
        let all = [&self.folder_faults, &self.shader_faults, &self.other_faults];
        all.into_iter().cloned().flatten().collect()
    }

    /// Takes in whatever has changed and is good. False if nothing has changed.
    pub(crate) fn revise(&mut self) -> bool {
        let was_unreadable = std::mem::take(&mut self.folder_faults) != Faults::default();
        let files = built_in_files().overridden_by(&self.root);
        let Some(files) = self.folder_faults.keep(files) else {
            return true;
        };
        let [shaders, content, assets] =
            Files::FOLDERS.map(|folder| !files.agree_under(folder, &self.tried));
        if shaders {
            self.shader_faults = Faults::default();
            if let Some(shaders) = self
                .shader_faults
                .keep(load_shaders(&files, &Tuning::default()))
            {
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

    /// The last good data, with the moved controls in its shaders.
    pub(crate) fn tuned(&self, tuning: &Tuning) -> Result<GameData, Faults> {
        let (mut data, mut tuning) = (self.data.clone(), tuning.clone());
        tuning.follow(&data.shaders.controls());
        if !tuning.is_empty() {
            data.shaders = load_shaders(&self.shader_files, &tuning)?;
        }
        Ok(data)
    }

    /// A shader's fault as it is shown: with the path that the file has on disk.
    pub(crate) fn locate(&self, fault: ShaderFault) -> Faults {
        located(&self.shader_files, fault).into()
    }
}
