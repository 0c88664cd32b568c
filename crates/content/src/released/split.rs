//! Parting a file into its rules and its words.

use serde::de::DeserializeOwned;

use crate::{
    Faults, Files,
    layers::{self, Version},
    node::Node,
    words::Source,
};

/// Every version of one file, the lowest first.
pub(crate) struct Split<'a, Rules> {
    pub(crate) rules: Vec<(Version<'a>, Rules)>,
    pub(crate) words: Vec<Source>,
}

/// A version's rules, and its words in the shape that today's file of words has.
pub(super) type Parts<Rules> = Result<(Rules, Option<Node>), Faults>;

impl<'a, Rules> Split<'a, Rules> {
    pub(super) fn read(
        files: &'a Files,
        path: &str,
        read: impl Fn(&Files) -> Parts<Rules>,
    ) -> Result<Self, Faults> {
        files.slice(path)?;
        let (mut rules, mut words) = (Vec::new(), Vec::new());
        let mut versions = layers::versions(files, path).into_iter().peekable();
        while let Some(version) = versions.next() {
            match read(version.files) {
                Ok((its_rules, its_words)) => {
                    rules.push((version, its_rules));
                    words.extend(its_words.map(|root| Source::new(version, path, root).released()));
                }
                Err(faults) if versions.peek().is_none() => return Err(faults),
                // An override replaces a file of rules, and its mistakes with it.
                Err(_) => {}
            }
        }
        Ok(Self { rules, words })
    }
}

/// The highest version's rules, and the words of every version. `Old` is the released file, and
/// `words` finds the words in one, or gives None for a file that has none.
pub(super) fn either_layout<Rules: DeserializeOwned, Old: DeserializeOwned>(
    files: &Files,
    path: &str,
    words: fn(&Node) -> Option<Node>,
    rules: fn(Old) -> Rules,
) -> Result<(Rules, Vec<Source>), Faults> {
    let read = |files: &Files| parts(files, path, words, |old| Ok(rules(old)));
    let mut split = Split::read(files, path, read)?;
    let missing = || files.fault(path, "this file is missing");
    Ok((split.rules.pop().ok_or_else(missing)?.1, split.words))
}

/// Today's layout is tried first, so that a valid file in it is parsed only once.
pub(super) fn parts<Rules: DeserializeOwned, Old: DeserializeOwned>(
    files: &Files,
    path: &str,
    words: fn(&Node) -> Option<Node>,
    rules: impl FnOnce(Old) -> Result<Rules, Faults>,
) -> Parts<Rules> {
    match files.yaml(path) {
        Ok(rules) => Ok((rules, None)),
        Err(fault) => {
            let words = words(&Node::read(files, path)?).ok_or(fault)?;
            Ok((rules(files.yaml(path)?)?, Some(words)))
        }
    }
}

/// The part of a map that has these keys.
pub(super) fn pick(map: &Node, keys: &[&str]) -> Node {
    let picked = keys
        .iter()
        .filter_map(|key| Some((*key, map.get(key)?.clone())));
    Node::of(picked).placed(map.at)
}

/// The list under `list` as a map, from each item's value for `id` to what `words` makes of it.
pub(super) fn keyed_by(
    parent: &Node,
    list: &str,
    id: &str,
    words: impl Fn(&Node) -> Option<Node>,
) -> Node {
    let items = parent.get(list).into_iter().flat_map(Node::items);
    Node::of(items.filter_map(|item| Some((item.get(id)?.text()?, words(item)?)))).placed(parent.at)
}

/// Whether the first item of the list under `list` has any of these keys.
pub(super) fn first_has(parent: &Node, list: &str, keys: &[&str]) -> bool {
    let first = parent.get(list).and_then(|list| list.items().first());
    first.is_some_and(|item| item.has_any(keys))
}
