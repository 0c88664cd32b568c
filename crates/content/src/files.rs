mod advice;
mod listing;
mod spelling;

use std::{
    borrow::Cow,
    collections::BTreeMap,
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use serde::de::DeserializeOwned;
use serde_saphyr::{MessageFormatter, NonFiniteFloatPolicy, Spanned, UserMessageFormatter};

use crate::{
    Fault, Faults, Language,
    fault::{no_break_space_hint, quoting_hint, yaml_hint},
};
use listing::Listing;
use spelling::KnownPaths;

const MOST_MIB: u64 = 4;
const MOST_MIB_OF_A_PICTURE_OR_FONT: u64 = 32;

/// The game's data files by path, such as `shaders/paper.wgsl`. Cloning is cheap.
///
/// A file on disk is read when first needed, and only once, so later edits do not reach it.
#[derive(Clone, Debug, Default)]
pub struct Files {
    sources: Arc<BTreeMap<String, Source>>,
    overridden: Option<Arc<Self>>,
    /// A warning for each file that lies where no loader can ask for it.
    strays: Arc<[Fault]>,
    language: Language,
}

#[derive(Clone, Debug)]
enum Source {
    BuiltIn(Arc<Cow<'static, [u8]>>),
    Disk(Arc<DiskFile>),
}

#[derive(Debug, Default)]
struct DiskFile {
    path: PathBuf,
    bytes: OnceLock<Result<Vec<u8>, String>>,
    /// Whether a loader has asked for it.
    is_used: AtomicBool,
}

impl Source {
    fn on_disk(&self) -> Option<&DiskFile> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Disk(file) => Some(file),
        }
    }

    /// Does not count as a use.
    fn peek(&self) -> Result<&[u8], &String> {
        match self {
            Self::BuiltIn(bytes) => Ok(bytes),
            Self::Disk(file) => (file.bytes)
                .get_or_init(|| read_limited(&file.path).map_err(|error| error.to_string()))
                .as_deref(),
        }
    }
}

impl Files {
    /// The folders that hold them all.
    pub const FOLDERS: [&str; 3] = spelling::FOLDERS;

    /// Beside those folders, the file that gives them a name as a pack.
    pub const PACK_FILE: &str = "pack.yaml";

    /// Whether the game could read a file of this name, unlike an editor's swap file or backup.
    pub fn is_data(path: &Path) -> bool {
        spelling::is_data(path)
    }

    /// Whether an editor or a file manager makes files of this name for itself.
    pub fn is_scratch(path: &Path) -> bool {
        spelling::is_scratch(path)
    }

    /// Each entry of `root` that is named as one of [`Self::FOLDERS`], in any letter case.
    pub fn folders_in(root: &Path) -> Vec<PathBuf> {
        listing::top_folders(root)
    }

    pub fn new(built_in: impl IntoIterator<Item = (String, Cow<'static, [u8]>)>) -> Self {
        let sources = built_in
            .into_iter()
            .map(|(path, bytes)| (path, Source::BuiltIn(Arc::new(bytes))));
        Self {
            sources: Arc::new(sources.collect()),
            ..Self::default()
        }
    }

    /// These files, overridden one by one by those in `root`'s `shaders`, `content` and `assets`.
    ///
    /// Letter case does not matter in a name that these files know, `.yml` stands for `.yaml` and
    /// `.ttf` for `.otf`, and a file that is found by its name may be in any folder of its kind.
    pub fn overridden_by(mut self, root: &Path) -> Result<Self, Faults> {
        let known = KnownPaths::new(self.paths());
        let Listing { files, strays } = Listing::read(root, &known)?;
        self.overridden = Some(Arc::new(self.clone()));
        self.strays = self.strays.iter().cloned().chain(strays).collect();
        Arc::make_mut(&mut self.sources).extend(files.into_iter().map(|(name, path)| {
            let file = DiskFile {
                path,
                ..DiskFile::default()
            };
            (name, Source::Disk(Arc::new(file)))
        }));
        Ok(self)
    }

    /// These files, overridden by those of `other` that are in one of [`Self::FOLDERS`].
    pub fn beneath(mut self, other: &Self) -> Self {
        self.overridden = Some(Arc::new(self.clone()));
        let is_inside = |path: &str| {
            Self::FOLDERS
                .iter()
                .any(|it| Path::new(path).starts_with(it))
        };
        let added = other.sources.iter().filter(|(path, _)| is_inside(path));
        Arc::make_mut(&mut self.sources).extend(added.map(|(path, it)| (path.clone(), it.clone())));
        self
    }

    /// The same files, for a reader of this language. Where they have no words in it, English shows.
    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub fn language(&self) -> &Language {
        &self.language
    }

    /// As if the built-in files that are `unwanted` had never been. Their overrides stay.
    pub(crate) fn without_built_in(&self, unwanted: &dyn Fn(&str) -> bool) -> Self {
        let mut files = self.clone();
        let is_overridden = |path: &str| self.layers()[1..].iter().any(|it| it.brings(path));
        Arc::make_mut(&mut files.sources).retain(|path, _| !unwanted(path) || is_overridden(path));
        files.overridden =
            (self.overridden.as_ref()).map(|it| Arc::new(it.without_built_in(unwanted)));
        files
    }

    /// Just the file at `on_disk`, known as `path`.
    pub fn single(path: &str, on_disk: &Path) -> Self {
        let file = DiskFile {
            path: on_disk.into(),
            ..DiskFile::default()
        };
        Self {
            sources: Arc::new([(path.into(), Source::Disk(Arc::new(file)))].into()),
            ..Self::default()
        }
    }

    /// Whether there is a file at `path`, by any spelling.
    pub fn has(&self, path: &str) -> bool {
        self.source(path).is_some()
    }

    /// A warning, with the likely fix, for each file of an override that no loader has asked any of
    /// `loaded` for. Those are these files, or earlier listings of them, after a whole load.
    pub fn ignored(&self, loaded: &[&Self]) -> Faults {
        let is_used = |path: &str| {
            let copies = loaded.iter().filter_map(|files| files.sources.get(path));
            (copies.filter_map(Source::on_disk)).any(|file| file.is_used.load(Ordering::Relaxed))
        };
        let built_in = self.layers()[0];
        let known = KnownPaths::new(
            built_in
                .paths()
                .chain(self.paths().filter(|it| is_used(it))),
        );
        let unused = self.sources.iter().filter_map(|(path, source)| {
            let file = source.on_disk()?;
            let original = built_in.sources.get(path);
            let is_expected = is_used(path)
                || spelling::is_scratch(&file.path)
                || original.is_some_and(|original| original.peek() == source.peek());
            (!is_expected).then(|| advice::warning(&file.path, &advice::for_unused(path, &known)))
        });
        self.strays.iter().cloned().chain(unused).collect()
    }

    /// Where the file is, if an override brought it.
    pub fn path_on_disk(&self, path: &str) -> Option<&Path> {
        Some(&self.source(path)?.on_disk()?.path)
    }

    /// Whether the file is on disk under another spelling than `path`.
    pub(crate) fn is_respelt(&self, path: &str) -> bool {
        (self.path_on_disk(path)).is_some_and(|on_disk| !on_disk.ends_with(path))
    }

    /// The last layer to change the file. Of two files that give one id, the higher wins.
    pub fn layer_of(&self, path: &str) -> usize {
        let last = self.versions_of(path).next_back();
        last.map_or(0, |(layer, _)| layer)
    }

    fn source(&self, path: &str) -> Option<&Source> {
        self.sources.get(path).or_else(|| {
            let wanted = spelling::folded(path);
            let mut sources = self.sources.iter();
            let found = sources.find(|(name, _)| spelling::folded(name) == wanted);
            found.map(|(_, source)| source)
        })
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
            (Some(Source::Disk(file)), Some(Source::Disk(same))) => !Arc::ptr_eq(file, same),
            (Some(Source::BuiltIn(bytes)), Some(Source::BuiltIn(same))) => {
                !Arc::ptr_eq(bytes, same)
            }
            (None, _) => false,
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
            let sources = files.sources.iter().filter(|(path, _)| {
                Path::new(path).starts_with(folder) && Self::is_data(Path::new(path))
            });
            Vec::from_iter(sources.map(|(path, source)| (path, source.peek())))
        });
        these == those
    }

    /// The paths of data that only one of the two has, or that has other bytes in each. Reads all of it.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a str> {
        let added = other
            .paths()
            .filter(|path| !self.sources.contains_key(*path));
        let all = self
            .paths()
            .chain(added)
            .filter(|path| Self::is_data(Path::new(path)));
        all.filter(|path| {
            let [this, that] =
                [&self.sources, &other.sources].map(|it| it.get(*path).map(Source::peek));
            this != that
        })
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
        (self.path_on_disk(path)).map_or_else(|| path.into(), |it| it.display().to_string())
    }

    pub fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, Fault> {
        self.slice(path).map(Cow::Borrowed)
    }

    pub(crate) fn slice(&self, path: &str) -> Result<&[u8], Fault> {
        let missing = || self.fault(path, "this file is missing");
        let source = self.source(path).ok_or_else(missing)?;
        if let Some(file) = source.on_disk() {
            file.is_used.store(true, Ordering::Relaxed);
        }
        source.peek().map_err(|why| self.fault(path, why))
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
            let fault = self.fault(path, format!("{message}{}", yaml_hint(&message, text)));
            let mut fault = error.location().into_iter().fold(fault, Fault::at);
            // After a key, one is not noticed until the next line that is no comment.
            let is_read = |line: &str| !matches!(line.trim().chars().next(), None | Some('#'));
            let lines = Vec::from_iter((1..=fault.line).zip(text.lines()));
            let before = lines
                .iter()
                .rfind(|(number, line)| *number < fault.line && is_read(line));
            let near = (before.filter(|(_, line)| line.contains(":\u{a0}")))
                .or(lines.last().filter(|it| it.0 == fault.line));
            if let Some(&(number, line)) = near {
                fault.line = number;
                fault.message += no_break_space_hint(line);
                if path.starts_with("content/words/") {
                    fault.message += quoting_hint(line);
                }
            }
            fault
        })
    }

    /// A mistake in the file at `path` as a whole.
    pub fn fault(&self, path: &str, message: impl Into<String>) -> Fault {
        Fault::in_file(self.shown_path(path), message)
    }

    /// Something in the file at `path` that does no harm, but may not do what was meant.
    pub fn warning(&self, path: &str, message: &str) -> Fault {
        self.fault(path, format!("warning: {message}"))
    }

    /// A mistake in a value that was read from the file at `path`.
    pub fn fault_at<T>(&self, path: &str, value: &Spanned<T>, message: impl Into<String>) -> Fault {
        self.fault(path, message).at(value.referenced)
    }
}

fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let most_mib = match spelling::usual_extension(&path.to_string_lossy()) {
        Some("png" | "otf") => MOST_MIB_OF_A_PICTURE_OR_FONT,
        _ => MOST_MIB,
    };
    let mut bytes = Vec::new();
    fs::File::open(path)?
        .take((most_mib << 20) + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_mib << 20 {
        return Err(io::Error::other(format!(
            "this file is over the limit of {most_mib} MiB"
        )));
    }
    Ok(bytes)
}
