//! A season that someone has written for themselves, as the first release let them do from the
//! third on. It takes the place of the game's own, and of all that follow, which lean on that one.

use last_garden_protocol::Season;
use serde::Deserialize;

use crate::{Files, folder::SEASONS, words};

const RELEASED_SEASONS: usize = 2;

#[derive(Deserialize)]
struct List {
    fragments: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    id: String,
}

/// The first season that an override tells in its own way.
pub(crate) fn first(files: &Files) -> Option<Season> {
    std::iter::successors(Some(Season::FIRST), |season| season.next())
        .skip(RELEASED_SEASONS)
        .find(|&season| tells_another_story(files, season))
}

/// The same files, less the built-in seasons from that one on.
pub(crate) fn make_room(files: &Files, first: Option<Season>) -> Files {
    let later = std::iter::successors(first, |season| season.next());
    let folders = later.flat_map(|season| {
        let number = format!("{:02}-", season.number());
        [format!("{SEASONS}/{number}"), words::path(&number)]
    });
    let folders = Vec::from_iter(folders);
    match folders.is_empty() {
        true => files.clone(),
        false => files.without_built_in(&|path| folders.iter().any(|it| path.starts_with(it))),
    }
}

/// The names of the built-in seasons that `all` has and `kept` has not.
pub(crate) fn replaced_folders<'a>(all: &'a Files, kept: &Files) -> Vec<&'a str> {
    let (all, kept) = (all.layers()[0], kept.layers()[0]);
    let rules = (all.paths()).filter(|path| path.ends_with("/rules.yaml") && !kept.has(path));
    rules.filter_map(|path| path.rsplit('/').nth(1)).collect()
}

/// A whole folder whose story has most of the built-in fragments is only a revision.
fn tells_another_story(files: &Files, season: Season) -> bool {
    let prefix = format!("{SEASONS}/{:02}-", season.number());
    let is_its = |path: &str, file| path.starts_with(&prefix) && path.ends_with(file);
    let brought =
        |file| (files.paths()).find(|path| is_its(path, file) && files.layer_of(path) > 0);
    let built_in = files.layers()[0];
    let list = built_in
        .paths()
        .find(|path| is_its(path, "/fragments.yaml"));
    let (Some(story), Some(_), Some(list)) =
        (brought("/story.yaml"), brought("/plants.yaml"), list)
    else {
        return false;
    };
    let (Ok(story), Ok(List { fragments })) = (files.text(story), built_in.yaml(list)) else {
        return false;
    };
    2 * fragments.iter().filter(|it| story.contains(&it.id)).count() < fragments.len()
}
