//! Which files of words there are.

use std::collections::BTreeSet;

use crate::{Faults, Files, Language};

const ALL_LANGUAGES: &str = "content/words";
const ENGLISH: &str = "content/words/en";

const SHARED: [&str; 2] = ["interface.yaml", "watch.yaml"];
const OF_A_SEASON: [&str; 10] = [
    "cards.yaml",
    "classes.yaml",
    "ending.yaml",
    "fragments.yaml",
    "letters.yaml",
    "lura.yaml",
    "mendings.yaml",
    "notes.yaml",
    "plants.yaml",
    "story.yaml",
];

/// The path of a file in English.
pub(crate) fn path(file: &str) -> String {
    format!("{ENGLISH}/{file}")
}

pub(crate) fn path_in(language: &Language, file: &str) -> String {
    format!("{ALL_LANGUAGES}/{language}/{file}")
}

/// A language's folder, such as `content/words/pl`, and the rest of the path.
pub(super) fn split(path: &str) -> Option<(&str, &str)> {
    let (slash, _) = path.match_indices('/').nth(2)?;
    let (above, _) = path[..slash].rsplit_once('/')?;
    (above.eq_ignore_ascii_case(ALL_LANGUAGES)).then(|| (&path[..slash], &path[slash + 1..]))
}

fn language_of(folder: &str) -> Result<Language, String> {
    let name = &folder[ALL_LANGUAGES.len() + 1..];
    let language = name
        .parse()
        .map_err(|error| format!("the folder {error}"))?;
    match language == Language::ENGLISH && !folder.eq_ignore_ascii_case(ENGLISH) {
        true => Err(format!("English goes in {ENGLISH}")),
        false => Ok(language),
    }
}

/// Each folder of words but the English one.
pub(super) fn translation_folders(files: &Files) -> BTreeSet<(Language, &str)> {
    let paths = files
        .paths()
        .filter(|path| !path.starts_with("content/words/en/"));
    let folders = paths.filter_map(|path| Some(split(path)?.0));
    let named = folders.filter_map(|folder| Some((language_of(folder).ok()?, folder)));
    named.filter(|(it, _)| *it != Language::ENGLISH).collect()
}

impl Files {
    /// The languages that these files have words in, other than English.
    pub fn translations(&self) -> BTreeSet<Language> {
        let folders = translation_folders(self).into_iter();
        folders.map(|(language, _)| language).collect()
    }
}

/// Finds fault with each file that nothing reads, as a misnamed one would quietly change nothing.
/// A translation may also have the `replaced` seasons' folders, as it can't know of an override.
pub(crate) fn check_layout(
    files: &Files,
    season_folders: &[&str],
    replaced: &[&str],
) -> Result<(), Faults> {
    let paths = ["yaml", "yml", "md", "txt"]
        .into_iter()
        .flat_map(|extension| files.paths_under(ALL_LANGUAGES, extension));
    let any_folders = [season_folders, replaced].concat();
    let faults = paths.filter_map(|path| {
        let folders = match split(path) {
            Some((ENGLISH, _)) => season_folders,
            _ => {
                // It is in use though another language is being read.
                files.slice(path).ok();
                &any_folders
            }
        };
        let why = why_unread(path, folders)?;
        Some(files.fault(path, format!("the game does not read this file: {why}")))
    });
    faults.collect::<Faults>().or_ok(())
}

fn why_unread(path: &str, season_folders: &[&str]) -> Option<String> {
    let lowercase = path.to_ascii_lowercase();
    let is_markdown = lowercase.ends_with(".md");
    let is_yaml = lowercase.contains(".yaml") || lowercase.ends_with(".yml");
    // A writer's own notes, such as a README, may lie about.
    if !(is_yaml || is_markdown && lowercase.contains("/fragments/")) {
        return None;
    }
    let Some((folder, inside)) = split(path) else {
        return Some(format!(
            "words go in a folder that is named for their language, such as {ENGLISH}"
        ));
    };
    if let Err(why) = language_of(folder) {
        return Some(why);
    }
    match inside.split_once('/') {
        None if SHARED.contains(&inside) => None,
        None => Some(format!("the files here are {}", SHARED.join(" and "))),
        Some((folder, _)) if !season_folders.contains(&folder) => Some(format!(
            "the folders here are named as those in content/seasons: {}",
            season_folders.join(", ")
        )),
        Some((_, file)) if OF_A_SEASON.contains(&file) => None,
        Some((_, file)) if is_markdown && file.starts_with("fragments/") => None,
        Some(_) => Some(format!(
            "a season's words are in {} and fragments/*.md",
            OF_A_SEASON.join(", ")
        )),
    }
}
