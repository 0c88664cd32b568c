//! A season's released `fragments.yaml` and `fragments/*.md`.

use last_garden_protocol::{FragmentId, Season};
use serde::{Deserialize, de::IgnoredAny};
use serde_saphyr::Spanned;

use super::split::{Split, first_has, keyed_by, parts, pick};
use crate::{
    Faults, Files, ThingId,
    checker::Checker,
    fragment::{FragmentEntry, FragmentsFile},
    markdown::Markdown,
    node::Node,
};

const WORDS: &[&str] = &["title", "tags", "caption", "body"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldFragments {
    fragments: Vec<OldFragment>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(
    dead_code,
    reason = "words are taken from the tree, which knows their places"
)]
struct OldFragment {
    id: Spanned<FragmentId>,
    season: Spanned<Season>,
    title: IgnoredAny,
    tags: IgnoredAny,
    paints: Spanned<ThingId>,
    caption: IgnoredAny,
    body: Option<IgnoredAny>,
}

/// Every version's rules count, as a released `fragments.yaml` does not list the long fragments.
pub(crate) fn fragments<'a>(
    files: &'a Files,
    path: &str,
    season: Season,
) -> Result<Split<'a, FragmentsFile>, Faults> {
    Split::read(files, path, |files| {
        let rules = |old| rules(Checker::new(files, path), season, old);
        if path.ends_with(".yaml") {
            return parts(files, path, listed_words, |old: OldFragments| {
                rules(old.fragments)
            });
        }
        let Markdown { front_matter, keys } = Markdown::read(files, path)?;
        let old: OldFragment = files.parse_yaml(path, &front_matter)?;
        let words = Node::of([(old.id.value.as_str(), pick(&keys, WORDS))]);
        Ok((rules(vec![old])?, Some(words)))
    })
}

fn listed_words(root: &Node) -> Option<Node> {
    first_has(root, "fragments", WORDS)
        .then(|| keyed_by(root, "fragments", "id", |entry| Some(pick(entry, WORDS))))
}

fn rules(
    mut checker: Checker,
    season: Season,
    old: Vec<OldFragment>,
) -> Result<FragmentsFile, Faults> {
    for stray in old.iter().filter(|one| one.season.value != season) {
        let number = season.number();
        checker.fault(
            &stray.season,
            format!("this is the folder of season {number}"),
        );
    }
    let entries =
        (old.into_iter()).map(|OldFragment { id, paints, .. }| FragmentEntry { id, paints });
    checker.finish(FragmentsFile {
        fragments: entries.collect(),
    })
}
