use std::{
    borrow::Cow,
    collections::BTreeMap,
    ffi::OsStr,
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use serde::de::DeserializeOwned;
use serde_saphyr::{MessageFormatter, NonFiniteFloatPolicy, Spanned, UserMessageFormatter};
use walkdir::WalkDir;

use crate::{Fault, Faults, fault::no_break_space_hint};

const EXTENSIONS: [&str; 4] = ["wgsl", "yaml", "md", "otf"];
const MOST_BYTES: u64 = 4 << 20;

/// The game's data files by path, such as `shaders/paper.wgsl`. Cloning is cheap.
///
/// A file on disk is read when first needed, and only once, so later edits do not reach it.
#[derive(Clone, Debug, Default)]
pub struct Files {
    sources: Arc<BTreeMap<String, Source>>,
    overridden: Option<Arc<Self>>,
}

#[derive(Clone, Debug)]
enum Source {
    BuiltIn(Cow<'static, [u8]>),
    Disk(PathBuf, Arc<OnceLock<Result<Vec<u8>, String>>>),
}

impl Files {
    /// The folders that hold them all.
    pub const FOLDERS: [&str; 3] = ["shaders", "content", "assets"];

    /// Whether the game could read a file of this name, unlike an editor's swap file or backup.
    pub fn is_data(path: &Path) -> bool {
        let is_known = |found: &OsStr| {
            EXTENSIONS
                .iter()
                .any(|known| found.eq_ignore_ascii_case(known))
        };
        !is_hidden(path) && path.extension().is_some_and(is_known)
    }

    pub fn new(built_in: impl IntoIterator<Item = (String, Cow<'static, [u8]>)>) -> Self {
        let sources = built_in
            .into_iter()
            .map(|(path, bytes)| (path, Source::BuiltIn(bytes)));
        Self {
            sources: Arc::new(sources.collect()),
            overridden: None,
        }
    }

    /// These files, overridden one by one by those in `root`'s `shaders`, `content` and `assets`.
    pub fn overridden_by(mut self, root: &Path) -> Result<Self, Faults> {
        let fault = |message: String| Fault::in_file(root.display().to_string(), message);
        let folders: Vec<_> = Self::FOLDERS
            .iter()
            .map(|name| root.join(name))
            .filter(|f| f.is_dir())
            .collect();
        if folders.is_empty() {
            return Err(fault("there is no shaders, content or assets folder here".into()).into());
        }
        self.overridden = Some(Arc::new(self.clone()));
        for folder in folders {
            let walk = WalkDir::new(folder).follow_links(true).into_iter();
            for entry in walk.filter_entry(|entry| !is_hidden(entry.path())) {
                let entry = match entry {
                    // An editor's lock is a link to nowhere, and its drafts vanish.
                    Err(error)
                        if error.io_error().map(io::Error::kind)
                            == Some(io::ErrorKind::NotFound) =>
                    {
                        continue;
                    }
                    entry => entry.map_err(|error| fault(error.to_string()))?,
                };
                if let (true, Ok(relative)) =
                    (entry.file_type().is_file(), entry.path().strip_prefix(root))
                {
                    let parts: Vec<_> =
                        relative.iter().map(|part| part.to_string_lossy()).collect();
                    Arc::make_mut(&mut self.sources).insert(
                        parts.join("/"),
                        Source::Disk(entry.path().into(), Arc::default()),
                    );
                }
            }
        }
        Ok(self)
    }

    /// The files as they stood after each override, the built-in ones first and these last.
    pub(crate) fn layers(&self) -> Vec<&Self> {
        let mut layers = (self.overridden.as_deref()).map_or_else(Vec::new, Self::layers);
        layers.push(self);
        layers
    }

    /// Each different version of a file, the built-in one first, with the number of its layer. A
    /// loader lets the later ones win key by key, so that an old override lacks nothing that is new.
    pub fn versions_of(
        &self,
        path: &str,
    ) -> impl DoubleEndedIterator<Item = (usize, &Self)> + use<'_> {
        let layers = self.layers().into_iter().enumerate();
        let mut versions: Vec<_> = layers
            .filter(|(_, layer)| layer.sources.contains_key(path))
            .collect();
        versions.dedup_by(|(_, later), (_, earlier)| later.slice(path) == earlier.slice(path));
        // Reading a file that no layer has says that it is missing.
        if versions.is_empty() {
            versions.push((0, self));
        }
        versions.into_iter()
    }

    /// Whether the last override brought this file. With no override, whether it is here at all.
    pub(crate) fn brings(&self, path: &str) -> bool {
        let beneath = (self.overridden.as_ref()).and_then(|files| files.sources.get(path));
        match (self.sources.get(path), beneath) {
            (Some(Source::Disk(_, read)), Some(Source::Disk(_, same))) => !Arc::ptr_eq(read, same),
            (Some(Source::BuiltIn(_)), Some(_)) | (None, _) => false,
            (Some(_), _) => true,
        }
    }

    /// Every path, sorted.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.sources.keys().map(String::as_str)
    }

    /// Whether both have the same data under `folder`, byte for byte. Reads all of these.
    pub fn agree_under(&self, folder: &str, other: &Self) -> bool {
        let [these, those] = [self, other].map(|files| {
            let paths = files.paths().filter(|path| {
                Path::new(path).starts_with(folder) && Self::is_data(Path::new(path))
            });
            Vec::from_iter(paths.map(|path| (path, files.bytes(path))))
        });
        these == those
    }

    /// The paths at any depth under `folder` that end in `.extension`, in any letter case, sorted.
    pub fn paths_under<'a>(
        &'a self,
        folder: &'a str,
        extension: &'a str,
    ) -> impl Iterator<Item = &'a str> {
        self.paths().filter(move |path| {
            let path = Path::new(path);
            path.starts_with(folder)
                && path
                    .extension()
                    .is_some_and(|found| found.eq_ignore_ascii_case(extension))
        })
    }

    /// The path to show in a message: where the file really is, if it is on disk.
    pub(crate) fn shown_path(&self, path: &str) -> String {
        match self.sources.get(path) {
            Some(Source::Disk(on_disk, _)) => on_disk.display().to_string(),
            _ => path.into(),
        }
    }

    pub fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, Fault> {
        self.slice(path).map(Cow::Borrowed)
    }

    pub(crate) fn slice(&self, path: &str) -> Result<&[u8], Fault> {
        match self.sources.get(path) {
            Some(Source::BuiltIn(bytes)) => Ok(bytes),
            Some(Source::Disk(on_disk, read)) => read
                .get_or_init(|| read_limited(on_disk).map_err(|error| error.to_string()))
                .as_deref()
                .map_err(|why| self.fault(path, why)),
            None => Err(self.fault(path, "this file is missing")),
        }
    }

    /// The file as text, with no byte order mark and with `\n` for line ends.
    pub fn text(&self, path: &str) -> Result<String, Fault> {
        let bytes = self.bytes(path)?;
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed {
            let line = text
                .lines()
                .position(|line| line.contains(char::REPLACEMENT_CHARACTER));
            let fault = self.fault(path, "this is not UTF-8; save the file as UTF-8");
            return Err(Fault {
                line: line.unwrap_or(0) as u64 + 1,
                ..fault
            });
        }
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    }

    /// Parses a YAML file. Wrap a field in [`Spanned`] to find fault with it later.
    pub fn yaml<T: DeserializeOwned>(&self, path: &str) -> Result<T, Fault> {
        self.parse_yaml(path, &self.text(path)?)
    }

    pub(crate) fn parse_yaml<T: DeserializeOwned>(
        &self,
        path: &str,
        text: &str,
    ) -> Result<T, Fault> {
        self.parse_yaml_with(path, text, NonFiniteFloatPolicy::default())
    }

    pub(crate) fn parse_yaml_with<T: DeserializeOwned>(
        &self,
        path: &str,
        text: &str,
        non_finite: NonFiniteFloatPolicy,
    ) -> Result<T, Fault> {
        let options = serde_saphyr::options! {
            strict_booleans: true,
            with_snippet: false,
            non_finite_float_policy: non_finite,
        };
        serde_saphyr::from_str_with_options(text, options).map_err(|error| {
            let message = UserMessageFormatter.format_message(error.original_error());
            let fault = self.fault(path, message);
            let mut fault = error.location().into_iter().fold(fault, Fault::at);
            // After a colon, one is not noticed until the next line.
            let lines = (1..).zip(text.lines());
            let mut near = lines.filter(|(number, line)| {
                *number == fault.line || (number + 1 == fault.line && line.contains(":\u{a0}"))
            });
            if let Some((number, line)) = near.next() {
                fault.line = number;
                fault.message += no_break_space_hint(line);
            }
            fault
        })
    }

    /// A mistake in the file at `path` as a whole.
    pub fn fault(&self, path: &str, message: impl Into<String>) -> Fault {
        Fault::in_file(self.shown_path(path), message)
    }

    /// A mistake in a value that was read from the file at `path`.
    pub fn fault_at<T>(&self, path: &str, value: &Spanned<T>, message: impl Into<String>) -> Fault {
        self.fault(path, message).at(value.referenced)
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?
        .take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(io::Error::other("this file is over the limit of 4 MiB"));
    }
    Ok(bytes)
}
