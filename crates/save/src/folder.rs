//! The files of a data folder, and ways to change them that a kill can't leave half done.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::StoreError;

#[derive(Clone, Debug)]
pub(crate) struct Folder {
    pub(crate) root: PathBuf,
    pub(crate) database: PathBuf,
    pub(crate) copy: PathBuf,
}

impl Folder {
    pub(crate) fn new(root: &Path) -> Self {
        // SQLite would take a relative path that begins with `file:` for a URI.
        let root = std::path::absolute(root).unwrap_or_else(|_| root.to_owned());
        Self {
            database: root.join("garden.db"),
            copy: root.join("garden-copy.txt"),
            root,
        }
    }
}

/// Fails if `path` is missing only because a link on the way to it leads nowhere.
pub(crate) fn check_reachable(path: &Path) -> Result<(), StoreError> {
    // Without a final slash, with which the system would follow the last link.
    let path: PathBuf = path.components().collect();
    let nearest = path
        .ancestors()
        .find(|step| step.symlink_metadata().is_ok());
    if let Some(link) = nearest.filter(|step| !step.exists())
        && let Ok(target) = link.read_link()
    {
        let link = link.to_owned();
        return Err(StoreError::Unreachable { link, target });
    }
    Ok(())
}

pub(crate) fn exists(path: &Path) -> Result<bool, StoreError> {
    match path.try_exists() {
        Err(cause) if cause.kind() == io::ErrorKind::NotADirectory => Ok(false),
        found => found.map_err(|cause| StoreError::io(path, cause)),
    }
}

fn remove(path: &Path) -> Result<(), StoreError> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(StoreError::io(path, cause)),
        _ => Ok(()),
    }
}

/// A file written under another name, which takes its real one only when it is whole.
pub(crate) struct Draft {
    pub(crate) path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub(crate) fn of(target: &Path) -> Result<Self, StoreError> {
        let path = target.with_added_extension("new");
        remove(&path)?;
        let target = target.to_owned();
        Ok(Self { path, target })
    }

    pub(crate) fn publish(self) -> Result<(), StoreError> {
        File::options()
            .write(true)
            .open(&self.path)
            .and_then(|file| file.sync_all())
            .and_then(|()| fs::rename(&self.path, &self.target))
            .map_err(|cause| StoreError::io(&self.target, cause))?;
        // This makes the new name outlast a power cut, on the systems that can open a folder.
        if let Some(Ok(folder)) = self.target.parent().map(File::open) {
            let _ = folder.sync_all();
        }
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // A failed draft would otherwise take up the last free space.
        let _ = fs::remove_file(&self.path);
    }
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let draft = Draft::of(path)?;
    fs::write(&draft.path, bytes).map_err(|cause| StoreError::io(path, cause))?;
    draft.publish()
}

/// Copies `path` to a name of the form `NAME.LABEL-N`, unless the last of those is the same. A
/// repair that fails is tried every few seconds, and must not fill the disk.
pub(crate) fn keep(path: &Path, label: &str) -> Result<PathBuf, StoreError> {
    let (last, free) = kept_names(path, label)?;
    let bytes = fs::read(path).map_err(|cause| StoreError::io(path, cause))?;
    if let Some(last) = last.filter(|last| fs::read(last).is_ok_and(|kept| kept == bytes)) {
        return Ok(last);
    }
    write(&free, &bytes)?;
    Ok(free)
}

/// Moves `path` to the first free name of the form `NAME.LABEL-N`.
pub(crate) fn set_aside(path: &Path, label: &str) -> Result<PathBuf, StoreError> {
    let (_, free) = kept_names(path, label)?;
    fs::rename(path, &free).map_err(|cause| StoreError::io(path, cause))?;
    Ok(free)
}

/// The last name that is taken, and the first that is free.
fn kept_names(path: &Path, label: &str) -> Result<(Option<PathBuf>, PathBuf), StoreError> {
    let name = |number: u32| path.with_added_extension(format!("{label}-{number}"));
    let mut taken = 0;
    while exists(&name(taken + 1))? {
        taken += 1;
    }
    Ok(((taken > 0).then(|| name(taken)), name(taken + 1)))
}
