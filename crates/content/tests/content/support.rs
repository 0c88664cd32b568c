use std::{
    fs,
    path::{Path, PathBuf},
};

use last_garden_content::{Content, Face, Faults, Files};
use tempfile::TempDir;
use ttf_parser::name_id::POST_SCRIPT_NAME;
use walkdir::WalkDir;

/// The folder that holds today's `content`.
pub(crate) fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The folder that holds `content` as the first release unpacked it. Never edit it.
pub(crate) fn release() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released")
}

/// The text of a file under `root`'s `content`.
pub(crate) fn text_of(root: &Path, path: &str) -> String {
    fs::read_to_string(root.join("content").join(path)).unwrap()
}

/// Each file under `root`'s `content`, by its path from there.
pub(crate) fn files_of(root: &Path) -> impl Iterator<Item = (String, Vec<u8>)> + use<> {
    let content = root.join("content");
    let entries = WalkDir::new(&content).into_iter().map(Result::unwrap);
    entries
        .filter(|entry| entry.file_type().is_file())
        .map(move |entry| {
            let path = entry.path().strip_prefix(&content).unwrap();
            (
                path.to_str().unwrap().replace('\\', "/"),
                fs::read(entry.path()).unwrap(),
            )
        })
}

/// `root`'s `content` and the game's font, as if they were built in.
pub(crate) fn built_in(root: &Path) -> Files {
    let is_regular = |font: &&[u8]| {
        let mut names = ttf_parser::Face::parse(font, 0)
            .unwrap()
            .names()
            .into_iter();
        names.any(|name| {
            name.name_id == POST_SCRIPT_NAME
                && name.to_string().as_deref() == Some("LibertinusSerif-Regular")
        })
    };
    let font = typst_assets::fonts().find(is_regular).unwrap();
    let fonts = [Face::Regular, Face::Italic].map(|face| (face.path().into(), font.into()));
    let content = files_of(root).map(|(path, bytes)| (format!("content/{path}"), bytes.into()));
    Files::new(content.chain(fonts))
}

/// Loads everything, the fragments too.
pub(crate) fn load(files: &Files) -> Result<Content, Faults> {
    let content = Content::load(files)?;
    content.all_fragments().map(drop)?;
    Ok(content)
}

/// A folder that overrides today's content. Paths are from its `content`.
pub(crate) struct Override(TempDir);

impl Override {
    pub(crate) fn of(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (path, bytes) in files {
            folder.write(path.as_ref(), bytes);
        }
        folder
    }

    pub(crate) fn root(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.root().join("content").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// Replaces the first `from` in one of its files.
    #[track_caller]
    pub(crate) fn edit(&self, path: &str, from: &str, to: &str) {
        let text = text_of(self.root(), path);
        assert!(text.contains(from), "{path} has no {from}");
        self.write(path, text.replacen(from, to, 1));
    }

    pub(crate) fn files(&self) -> Files {
        built_in(&checkout()).overridden_by(self.root()).unwrap()
    }

    #[track_caller]
    pub(crate) fn content(&self) -> Content {
        load(&self.files()).unwrap_or_else(|faults| panic!("{faults}"))
    }

    #[track_caller]
    pub(crate) fn faults(&self) -> Vec<String> {
        self.shown(load(&self.files()).map(drop).unwrap_err())
    }

    /// Each as it is printed, but from `content` if it is in this folder.
    pub(crate) fn shown(&self, faults: impl Into<Faults>) -> Vec<String> {
        let prefix = self.root().join("content/").display().to_string();
        let lines = faults.into().into_iter().map(|fault| fault.to_string());
        lines
            .map(|line| line.replace(&prefix, "").replace('\\', "/"))
            .collect()
    }

    #[track_caller]
    pub(crate) fn assert_refused(&self, place: &str, message: &str) {
        let faults = self.faults();
        let is_it = |fault: &String| fault.starts_with(place) && fault.contains(message);
        assert!(
            faults.iter().any(is_it),
            "expected {place} {message}, not {faults:#?}"
        );
    }
}

/// For each `[path, from, to, message]`, that edit to `root`'s file is refused at its line.
#[track_caller]
pub(crate) fn assert_edits_refused(root: &Path, edits: &[[&str; 4]]) {
    for [path, from, to, message] in edits {
        let text = text_of(root, path);
        let folder = Override::of([(path, &text)]);
        folder.edit(path, from, to);
        let line = text[..text.find(from).unwrap()].matches('\n').count() + 1;
        folder.assert_refused(&format!("{path}:{line}:"), message);
    }
}
