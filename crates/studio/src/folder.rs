//! The artist's folder, which sliders and places are written back to.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use last_garden_content::Files;

#[derive(Debug)]
pub(crate) struct Folder {
    pub(crate) root: PathBuf,
    /// All that the picture is made from: this folder's files, and those that it lies over.
    pub(crate) files: Files,
}

/// One change to a file.
#[derive(Debug)]
pub(crate) struct Edit {
    on_disk: PathBuf,
    /// None if the folder had no such file.
    before: Option<String>,
    after: String,
}

impl Folder {
    /// Where the folder has the file that the game knows as `path`, or else where it would go.
    pub(crate) fn place_of(&self, path: &str) -> PathBuf {
        self.own_copy(&self.files, path)
            .unwrap_or_else(|| self.root.join(path))
    }

    /// Whether the folder has that file, and does not leave it to those beneath.
    pub(crate) fn has(&self, path: &str) -> bool {
        self.own_copy(&self.files, path).is_some()
    }

    fn own_copy(&self, files: &Files, path: &str) -> Option<PathBuf> {
        let is_inside = |on_disk: &&Path| {
            Files::folders_in(&self.root)
                .iter()
                .any(|it| on_disk.starts_with(it))
        };
        files
            .path_on_disk(path)
            .filter(is_inside)
            .map(Path::to_owned)
    }

    /// Changes a file all at once or not at all. One that the folder lacks is copied into it first,
    /// so the folder comes to hold just what has been changed.
    pub(crate) fn edit(
        &self,
        path: &str,
        change: impl FnOnce(&str) -> io::Result<String>,
    ) -> io::Result<Edit> {
        let now = self
            .files
            .clone()
            .overridden_by(&self.root)
            .map_err(io::Error::other)?;
        let (on_disk, before) = match self.own_copy(&now, path).filter(|it| it.exists()) {
            Some(own) if fs::metadata(&own)?.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            Some(own) => (own.clone(), Some(fs::read_to_string(own)?)),
            None => (self.root.join(path), None),
        };
        let after = match &before {
            Some(text) => change(text)?,
            None => change(
                &now.text(path)
                    .map_err(|fault| io::Error::other(fault.message))?,
            )?,
        };
        on_disk
            .parent()
            .into_iter()
            .try_for_each(fs::create_dir_all)?;
        last_garden_output::write(&on_disk, &after)?;
        Ok(Edit {
            on_disk,
            before,
            after,
        })
    }
}

impl Edit {
    /// Puts the file back as it was. False, with nothing done, if it has been edited since.
    pub(crate) fn take_back(&self) -> io::Result<bool> {
        let is_untouched = fs::read_to_string(&self.on_disk)? == self.after;
        match &self.before {
            _ if !is_untouched => {}
            Some(text) => last_garden_output::write(&self.on_disk, text)?,
            None => fs::remove_file(&self.on_disk)?,
        }
        Ok(is_untouched)
    }
}
