//! `--record`: the window's part in it.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use last_garden_compositor::{Recorded, Setting};
use last_garden_runtime::{Opened, Recorder};

/// The default records nothing.
#[derive(Default)]
pub(super) struct Recording {
    file: Option<(PathBuf, Recorder)>,
    setting: Option<Setting>,
}

impl Recording {
    pub(super) fn start(path: &Path, data_folder: &Path, garden: &mut Opened) -> Result<Self> {
        let is_the_gardens = path.canonicalize().is_ok_and(|file| {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            name.starts_with("garden")
                && file.parent() == data_folder.canonicalize().ok().as_deref()
        });
        ensure!(
            !is_the_gardens,
            "{} belongs to the saved garden; record to another file",
            path.display()
        );
        let recorder = Recorder::new(File::create(path).with_context(|| failure(path))?);
        garden.record(&recorder);
        Ok(Self {
            file: Some((path.into(), recorder)),
            setting: None,
        })
    }

    pub(super) fn note(&self, line: impl FnOnce() -> Recorded) {
        if let Some((_, recorder)) = &self.file {
            recorder.note(&line());
        }
    }

    pub(super) fn follow(&mut self, setting: Setting) {
        if self.setting.replace(setting) != Some(setting) {
            self.note(|| Recorded::setting(setting));
        }
    }

    /// For when the simulation has stopped, and so has ended it.
    pub(super) fn finish(self) -> Result<()> {
        self.file.map_or(Ok(()), |(path, recorder)| {
            (recorder.take_failure().map_or(Ok(()), Err)).with_context(|| failure(&path))
        })
    }
}

fn failure(path: &Path) -> String {
    format!("the recording {} could not be written", path.display())
}
