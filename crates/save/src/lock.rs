//! Keeping a second game out of a data folder.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::{StoreError, folder};

/// The system's lock on an open file, which ends with the process however that ends.
#[derive(Debug)]
pub(crate) struct Lock {
    path: PathBuf,
    file: Handle,
    /// Locked too where the system allows, so that deleting the file lets nobody in.
    folder: Option<File>,
}

impl Lock {
    /// Creates the folder if need be, and claims it.
    pub(crate) fn take(root: &Path) -> Result<Self, StoreError> {
        let path = root.join("garden.lock");
        let io = |cause| StoreError::io(&path, cause);
        let already_open = || StoreError::AlreadyOpen {
            folder: root.to_owned(),
        };
        folder::check_reachable(root)?;
        fs::create_dir_all(root).map_err(|cause| StoreError::io(root, cause))?;
        let folder = File::open(root).ok();
        if let Some(Err(TryLockError::WouldBlock)) = folder.as_ref().map(File::try_lock) {
            return Err(already_open());
        }
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(&path)
            // A file that may only be read can still be locked, which keeps a second game out.
            .or_else(|cause| File::open(&path).map_err(|_| cause))
            .and_then(Handle::from_file)
            .map_err(io)?;
        let lock = Self {
            path: path.clone(),
            file,
            folder,
        };
        match lock.file.as_file().try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(already_open()),
            Err(TryLockError::Error(cause)) => Err(io(cause)),
        }
    }

    /// False once the file or its folder has been deleted or replaced.
    pub(crate) fn is_in_place(&self) -> bool {
        Handle::from_path(&self.path).is_ok_and(|found| found == self.file)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing isn't enough while a child that is being spawned shares the descriptor.
        for file in self.folder.iter().chain([self.file.as_file()]) {
            let _ = file.unlock();
        }
    }
}
