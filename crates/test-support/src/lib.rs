//! What the tests of several crates share. Only a dev-dependency may use it.

#![expect(clippy::unwrap_used, reason = "a test that cannot be set up must fail")]

use std::{
    borrow::Cow,
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
    thread,
    time::{Duration, Instant},
};

use last_garden_content::{Content, Face, Files};
use tempfile::TempDir;

/// The game's own words and rules.
pub static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::load(&checkout_files()).unwrap());

/// The checkout's shaders, content and assets, as the game has them built in, but with the regular
/// face in place of the italic.
pub fn checkout_files() -> Files {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let on_disk = Files::default().overridden_by(&root).unwrap();
    let read = |path: &str| (path.into(), on_disk.bytes(path).unwrap().to_vec().into());
    let font = Cow::Borrowed(typst_assets::fonts().next().unwrap());
    let fonts = [Face::Regular, Face::Italic].map(|face| (face.path().into(), font.clone()));
    Files::new(on_disk.paths().map(read).chain(fonts))
}

/// Waits for something that another process or thread will do. The limit only ends a hang.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(90);
    loop {
        match look() {
            Some(found) => return found,
            None => assert!(Instant::now() < deadline, "never saw {what}"),
        }
        thread::sleep(Duration::from_millis(60));
    }
}

/// A fresh folder, which goes when this is dropped.
#[derive(Debug)]
pub struct Folder(TempDir);

impl Default for Folder {
    fn default() -> Self {
        Self(TempDir::new().unwrap())
    }
}

impl Folder {
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }
}
