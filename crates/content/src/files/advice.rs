//! The likely fix for a file that the game does not read.

use std::path::Path;

use super::spelling::{FOLDERS, KnownPaths, file_name, folded, usual_extension};
use crate::{Fault, Files};

/// How files are named in the folders where the name is what makes one count.
const NAMING_RULES: [(&str, &str); 5] = [
    (
        "assets/fonts/",
        "name a face `regular` or `italic`, ending in .otf or .ttf, or `fallback` to stand behind those",
    ),
    (
        "assets/plants/",
        "a plant's file is named after the id of a species in plants.yaml",
    ),
    (
        "assets/sound/",
        "each season has one score, which is named as its folder in content/seasons is",
    ),
    (
        "content/seasons/",
        "each season has one folder with a rules.yaml, numbered from 01 with no gap, and its files \
         are named as those in 01-soil",
    ),
    (
        "shaders/",
        "no shader has an #import of it; an effect goes in shaders/effects, and the post pass is shaders/post.wgsl",
    ),
];

pub(super) fn warning(on_disk: &Path, fix: &str) -> Fault {
    let message = format!("warning: the game does not read this file: {fix}");
    Fault::in_file(on_disk.display().to_string(), message)
}

/// For a file under one of the three folders.
pub(super) fn for_unused(path: &str, known: &KnownPaths) -> String {
    let usual = known.respell(path);
    if let Some(twin) = known.iter().find(|it| folded(it) == folded(&usual)) {
        return match twin == path {
            true => "nothing uses it while the game runs, so an edit has no effect".into(),
            false => format!("another file stands for {twin}; remove one of the two"),
        };
    }
    let name = file_name(path);
    let Some(extension) = usual_extension(path) else {
        return match name.rsplit_once('.') {
            Some((stem, _)) if usual_extension(stem).is_some() => format!("rename it to {stem}"),
            _ => {
                "only files that end in .yaml, .wgsl, .md, .png, .svg, .otf or .ttf are read".into()
            }
        };
    };
    match extension {
        "png" => return "a texture goes in assets/textures".into(),
        "svg" => return "a drawing goes under assets, such as in assets/drawings".into(),
        _ => {}
    }
    let alike = (known.iter()).filter(|it| usual_extension(it) == Some(extension));
    let rule = NAMING_RULES.iter().find(|(it, _)| path.starts_with(it));
    let guess = nearest(path, alike.clone())
        .map(String::from)
        .or_else(|| with_folder_mended(path, alike.clone()))
        .or_else(|| namesake(name, known).map(String::from));
    match (rule, guess) {
        (Some((_, rule)), Some(guess)) => format!("{rule}; did you mean {guess}?"),
        (Some((_, rule)), None) => (*rule).into(),
        (None, Some(guess)) => format!("did you mean {guess}?"),
        (None, None) => {
            let mut homes = Vec::from_iter(alike.map(home));
            homes.sort_unstable();
            homes.dedup();
            format!("files of this kind go in {}", homes.join(", "))
        }
    }
}

/// For a folder beside the three. None if it seems to have nothing to do with the game.
pub(super) fn for_top_folder(name: &str, known: &KnownPaths) -> Option<String> {
    if let Some(meant) = nearest(name, FOLDERS.into_iter()) {
        return Some(format!("rename the folder `{name}` to `{meant}`"));
    }
    let mut homes = known.iter().map(home);
    let meant = homes.find(|home| file_name(home).eq_ignore_ascii_case(name))?;
    Some(format!("move the folder `{name}` to {meant}"))
}

/// For a file beside the three folders. None if it seems to have nothing to do with the game.
pub(super) fn for_top_file(name: &str, known: &KnownPaths) -> Option<String> {
    if folded(name) == Files::PACK_FILE || matches!(usual_extension(name), Some("png" | "svg")) {
        return None;
    }
    match namesake(name, known) {
        Some(meant) => Some(format!("did you mean {meant}?")),
        None if usual_extension(name)? == "md" => None,
        None => Some("move it under shaders, content or assets".into()),
    }
}

/// The first two folders of a path, such as `assets/scenery`, or the first if it has only one.
fn home(path: &str) -> &str {
    let slash = path.match_indices('/').take(2).last();
    slash.map_or(path, |(at, _)| &path[..at])
}

fn namesake<'a>(name: &str, known: &'a KnownPaths) -> Option<&'a str> {
    let name = folded(name);
    known.iter().find(|it| folded(file_name(it)) == name)
}

/// The path with the first of its folders that is nearly a known one put right.
fn with_folder_mended<'a>(
    path: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Option<String> {
    let folders = || {
        let ends = |path: &'a str| path.match_indices('/').map(|(at, _)| &path[..at]);
        known.clone().flat_map(ends)
    };
    let mut own = path.match_indices('/').map(|(at, _)| path.split_at(at));
    let (unknown, rest) = own.find(|(own, _)| folders().all(|known| known != *own))?;
    Some(format!("{}{rest}", nearest(unknown, folders())?))
}

/// The candidate that `text` could be a slip for: one that is at most two keystrokes away.
fn nearest<'a>(text: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let text = folded(text);
    let distances = candidates.map(|it| (strsim::osa_distance(&text, &folded(it)), it));
    let (distance, nearest) = distances.min()?;
    (distance <= 2).then_some(nearest)
}
