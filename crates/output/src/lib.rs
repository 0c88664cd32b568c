//! Writes a file whole or leaves it untouched, whatever stops the program meanwhile.
//!
//! A link is followed and stays a link. A device, a pipe or an open descriptor such as
//! `/dev/stdout` can't be replaced, and is written directly.

use std::{
    fs::{self, File},
    io::{self, Seek, SeekFrom, Write},
    path::{self, Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

/// Linux's limit. Past it, opening the path gives the system's own error.
const MOST_LINKS: usize = 40;

/// A file that takes the place of the old one on [`commit`](Self::commit), and otherwise vanishes.
#[derive(Debug)]
pub struct OutputFile(Target);

#[derive(Debug)]
enum Target {
    Atomic(AtomicWriteFile),
    Direct(File),
}

/// Like [`fs::write`], but all at once or not at all.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let mut file = OutputFile::create(path)?;
    file.write_all(bytes.as_ref())?;
    file.commit()
}

impl OutputFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let Some(path) = replaceable(path) else {
            return Ok(Self(Target::Direct(File::create(path)?)));
        };
        // Renaming would get round a file's write protection.
        if let Err(error) = File::options().write(true).open(&path)
            && error.kind() != io::ErrorKind::NotFound
        {
            return Err(error);
        }
        Ok(Self(Target::Atomic(AtomicWriteFile::open(path)?)))
    }

    pub fn commit(self) -> io::Result<()> {
        match self.0 {
            Target::Atomic(file) => file.commit(),
            Target::Direct(_) => Ok(()),
        }
    }

    fn file(&mut self) -> &mut File {
        match &mut self.0 {
            Target::Atomic(file) => file.as_file_mut(),
            Target::Direct(file) => file,
        }
    }
}

/// Where `path` leads, if that is an ordinary file or a free name.
fn replaceable(path: &Path) -> Option<PathBuf> {
    if path.to_string_lossy().ends_with(path::is_separator) {
        return None;
    }
    let mut path = path::absolute(path).ok()?;
    for _ in 0..MOST_LINKS {
        let folder = path.parent()?.canonicalize().ok()?;
        // A descriptor may lead to an ordinary file, which its owner holds open.
        if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
            return None;
        }
        match fs::symlink_metadata(&path) {
            Ok(found) if found.is_symlink() => path = folder.join(fs::read_link(&path).ok()?),
            Ok(found) if !found.is_file() => return None,
            Ok(_) | Err(_) => return Some(path),
        }
    }
    None
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file().flush()
    }
}

impl Seek for OutputFile {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file().seek(position)
    }
}
