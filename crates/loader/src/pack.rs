//! Packs: named folders of changes to the look, the sound and the words, which a player can switch on.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt, fs,
    path::{Path, PathBuf},
};

use last_garden_content::{Fault, Faults, Files, Language, Translation};
use serde::{Deserialize, Serialize};

use crate::data::GameData;

/// The name of a pack's folder. Letter case does not matter.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct PackId(String);

impl From<String> for PackId {
    fn from(name: String) -> Self {
        Self(name.trim().to_lowercase())
    }
}

impl fmt::Display for PackId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What `pack.yaml` holds.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Label {
    name: String,
    about: String,
}

#[derive(Clone, Debug)]
enum Home {
    Shipped(Files),
    Folder(PathBuf),
}

/// A pack that has been found, and not yet read.
#[derive(Clone, Debug)]
pub struct Pack {
    id: PackId,
    folder_name: String,
    /// None if it has no `pack.yaml`.
    label: Option<Result<Label, Fault>>,
    home: Home,
    translations: BTreeSet<Language>,
}

/// Why a pack was left out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PackFault {
    pub pack: Pack,
    pub faults: Faults,
}

impl Pack {
    /// Those of `shipped`, whose paths each begin with a pack's name, and those in `folder`, which
    /// take the place of any with the same name. They are in order of id.
    pub fn find_all(shipped: &Files, folder: Option<&Path>) -> Vec<Self> {
        let mut contents: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for path in shipped.paths() {
            if let (Some((name, rest)), Ok(bytes)) = (path.split_once('/'), shipped.bytes(path)) {
                contents
                    .entry(name)
                    .or_default()
                    .push((rest.into(), bytes.into_owned().into()));
            }
        }
        let shipped = contents.into_iter().map(|(name, files)| {
            let files = Files::new(files);
            Self::new(name, Some(files.clone()), Home::Shipped(files))
        });
        let entries = folder
            .into_iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        let folders = entries.map(|entry| entry.path());
        let own = folders.filter(|path| path.is_dir() && !Files::is_scratch(path));
        let all = shipped.chain(own.map(|root| Self::in_folder(&root)));
        Vec::from_iter(BTreeMap::from_iter(all.map(|pack| (pack.id.clone(), pack))).into_values())
    }

    /// The folder as a pack, whether or not it has a `pack.yaml`.
    pub fn in_folder(root: &Path) -> Self {
        let name = root.file_name().unwrap_or_default().to_string_lossy();
        let entries = |folder: &Path| {
            let all = fs::read_dir(folder)
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.path());
            Vec::from_iter(
                all.filter(|path| !Files::is_scratch(path) && !path.ends_with("__MACOSX")),
            )
        };
        // Unzipping often leaves a folder inside a folder.
        let root = match &entries(root)[..] {
            [only] if Files::folders_in(root).is_empty() && only.is_dir() => only.clone(),
            _ => root.to_owned(),
        };
        let is_label = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default();
            [Files::PACK_FILE, "pack.yml"]
                .iter()
                .any(|it| name.eq_ignore_ascii_case(it))
        };
        let label = entries(&root).into_iter().find(is_label);
        Self::new(
            &name,
            label.map(|path| Files::single(Files::PACK_FILE, &path)),
            Home::Folder(root),
        )
    }

    /// [`Language::PSEUDO`], made from the English of `files`.
    pub fn of_the_pseudo_language(files: &Files) -> Result<Self, Faults> {
        let written = Translation::pseudo(files)?.files().into_iter();
        let own = Files::new(written.map(|(path, text)| (path, text.into_bytes().into())));
        Ok(Self::new(
            &Language::PSEUDO.to_string(),
            None,
            Home::Shipped(own),
        ))
    }

    fn new(folder_name: &str, label: Option<Files>, home: Home) -> Self {
        let listed = match &home {
            Home::Shipped(files) => Ok(files.clone()),
            Home::Folder(root) => Files::default().overridden_by(root),
        };
        Self {
            translations: listed.map(|it| it.translations()).unwrap_or_default(),
            id: folder_name.to_owned().into(),
            folder_name: folder_name.into(),
            label: label.map(|files| files.yaml(Files::PACK_FILE)),
            home,
        }
    }

    pub fn id(&self) -> &PackId {
        &self.id
    }

    /// The name in its `pack.yaml`, or else its folder's.
    pub fn name(&self) -> &str {
        let written = self
            .label
            .iter()
            .flatten()
            .map(|label| label.name.trim())
            .next();
        written
            .filter(|name| !name.is_empty())
            .unwrap_or(&self.folder_name)
    }

    /// A sentence or two, which may be empty.
    pub fn about(&self) -> &str {
        self.label
            .iter()
            .flatten()
            .next()
            .map_or("", |label| label.about.trim())
    }

    /// The languages that it has words in, other than English.
    pub fn translations(&self) -> &BTreeSet<Language> {
        &self.translations
    }

    /// Whether it has a `pack.yaml`.
    pub fn has_label(&self) -> bool {
        self.label.is_some()
    }

    /// Its own files and its label, if it is one of those that come with the game.
    pub fn shipped_files(&self) -> Option<&Files> {
        match &self.home {
            Home::Shipped(files) => Some(files),
            Home::Folder(_) => None,
        }
    }

    /// Its files over `under`. It may not change the rules, as a garden that was played with them
    /// could not be opened once it was off.
    pub fn over(&self, under: &Files) -> Result<Files, Faults> {
        self.label.clone().transpose()?;
        let files = match &self.home {
            Home::Shipped(own) => under.clone().beneath(own),
            Home::Folder(root) => under.clone().overridden_by(root)?,
        };
        let is_a_rule =
            |path: &&str| path.starts_with("content/") && !path.starts_with("content/words/");
        let refused = |path| {
            files.fault(path, "a pack may not change the rules: remove this file, or play the folder with --files")
        };
        let faults: Faults = under
            .differences(&files)
            .filter(is_a_rule)
            .map(refused)
            .collect();
        faults.or_ok(files)
    }
}

/// The game with each of `packs` over those before it, less any that is at fault.
pub fn load_with_packs(
    built_in: &Files,
    packs: &[Pack],
) -> Result<(GameData, Vec<PackFault>), Faults> {
    let all = (packs.iter()).try_fold(built_in.clone(), |files, pack| pack.over(&files));
    if let Ok(data) = all.and_then(GameData::load_strictly) {
        return Ok((data, Vec::new()));
    }
    let (mut data, mut left_out) = (GameData::load_strictly(built_in.clone())?, Vec::new());
    for pack in packs {
        match pack.over(&data.files).and_then(GameData::load_strictly) {
            Ok(with_it) => data = with_it,
            Err(faults) => left_out.push(PackFault {
                pack: pack.clone(),
                faults,
            }),
        }
    }
    Ok((data, left_out))
}
