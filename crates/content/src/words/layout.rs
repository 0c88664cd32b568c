//! Which files of words there are.

use crate::{Faults, Files};

const ALL_LANGUAGES: &str = "content/words";
/// The only language that is read.
const LANGUAGE: &str = "content/words/en";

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

/// The path of a file in the language's folder.
pub(crate) fn path(file: &str) -> String {
    format!("{LANGUAGE}/{file}")
}

/// Finds fault with each file that nothing reads, as a misnamed one would quietly change nothing.
pub(crate) fn check_layout(files: &Files, season_folders: &[&str]) -> Result<(), Faults> {
    let paths = ["yaml", "yml", "md", "txt"]
        .into_iter()
        .flat_map(|extension| files.paths_under(ALL_LANGUAGES, extension));
    let faults = paths.filter_map(|path| {
        let why = why_unread(path, season_folders)?;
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
    let inside = path
        .strip_prefix(LANGUAGE)
        .and_then(|rest| rest.strip_prefix('/'));
    let Some(inside) = inside else {
        return Some(format!("words in any language go in {LANGUAGE}"));
    };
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
