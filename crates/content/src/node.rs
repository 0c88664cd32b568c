//! A YAML file as a tree of text in which every value knows its place.

use std::{cell::Cell, collections::BTreeMap, fmt};

use serde::{Deserialize, Deserializer, de};
use serde_saphyr::{Location, NonFiniteFloatPolicy, Spanned};

use crate::{Fault, Files, fault::no_break_space_hint, spacing::unfolded};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) at: Location,
    pub(crate) shape: Shape,
    pub(crate) usage: Cell<Usage>,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Empty,
    Text(String),
    /// Text from outside the YAML, which is the body of a Markdown file.
    Lines {
        text: String,
        first_line: u64,
    },
    List(Vec<Node>),
    /// Each value with the place of its key.
    Map(BTreeMap<String, (Location, Node)>),
}

/// What a loader has made of a node, by which keys that it has no use for are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Usage {
    Unused,
    /// Asked for, but replaced by an override or already at fault.
    Skipped,
    Read,
}

impl Node {
    pub(crate) fn new(at: Location, shape: Shape) -> Self {
        Self {
            at,
            shape,
            usage: Cell::new(Usage::Unused),
        }
    }

    /// A map that no file has in this form.
    pub(crate) fn of<'a>(entries: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let entries = (entries.into_iter()).map(|(key, node)| (key.to_owned(), (node.at, node)));
        Self::new(Location::UNKNOWN, Shape::Map(entries.collect()))
    }

    pub(crate) fn placed(self, at: Location) -> Self {
        Self { at, ..self }
    }

    pub(crate) fn read(files: &Files, path: &str) -> Result<Self, Fault> {
        Self::parse(files, path, &files.text(path)?)
    }

    /// Parses `yaml`, which starts the file at `path`.
    pub(crate) fn parse(files: &Files, path: &str, yaml: &str) -> Result<Self, Fault> {
        let root: Option<Spanned<Parsed>> =
            files.parse_yaml_with(path, yaml, NonFiniteFloatPolicy::PassThrough)?;
        Ok(match root {
            Some(root) => Self::from_parsed(root, yaml),
            None => Self::new(Location::UNKNOWN, Shape::Empty),
        })
    }

    fn from_parsed(parsed: Spanned<Parsed>, yaml: &str) -> Self {
        let node = |parsed| Self::from_parsed(parsed, yaml);
        let span = parsed.defined.span();
        let bytes = span.byte_offset().zip(span.byte_len());
        let typed = bytes.and_then(|(at, len)| yaml.get(at as usize..(at + len) as usize));
        let typed = typed.unwrap_or_default();
        let shape = match parsed.value {
            Parsed::Null => Shape::Empty,
            Parsed::Text(text) if typed.trim().contains('\n') => Shape::Text(unfolded(text)),
            Parsed::Text(text) => Shape::Text(text),
            // A title such as 1.50 is shown as it was typed.
            Parsed::NumberOrBoolean => Shape::Text(typed.into()),
            Parsed::List(items) => Shape::List(items.into_iter().map(node).collect()),
            Parsed::Map(entries) => Shape::Map(
                (entries.into_iter())
                    .map(|(key, value)| (key.value, (key.referenced, node(value))))
                    .collect(),
            ),
        };
        Self::new(parsed.referenced, shape)
    }

    /// The keys of a map, each with its place and its value.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, Location, &Self)> {
        let entries = self.map().into_iter().flatten();
        entries.map(|(key, (at, node))| (key.as_str(), *at, node))
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        self.map()?.get(key).map(|(_, node)| node)
    }

    pub(crate) fn has_any(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.get(key).is_some())
    }

    /// Does nothing unless this is a map.
    pub(crate) fn insert(&mut self, key: &str, node: Self) {
        if let Shape::Map(entries) = &mut self.shape {
            entries.insert(key.into(), (node.at, node));
        }
    }

    pub(crate) fn remove(&mut self, key: &str) -> Option<Self> {
        let Shape::Map(entries) = &mut self.shape else {
            return None;
        };
        entries.remove(key).map(|(_, node)| node)
    }

    /// Takes out each key that has nothing written for it or under it.
    pub(crate) fn remove_blanks(&mut self) {
        let Shape::Map(entries) = &mut self.shape else {
            return;
        };
        entries.retain(|_, (at, node)| {
            // Unquoted, `{count}` is a map with an empty value, which its reader must report.
            let is_a_placeholder = node.entries().any(|(_, key_at, value)| {
                key_at.line() == at.line() && matches!(value.shape, Shape::Empty)
            });
            if !is_a_placeholder {
                node.remove_blanks();
            }
            match &node.shape {
                Shape::Empty => false,
                Shape::Text(text) | Shape::Lines { text, .. } => !text.trim().is_empty(),
                Shape::List(_) => true,
                Shape::Map(entries) => !entries.is_empty(),
            }
        });
    }

    /// The line of the last key in a path of them, in which a list's entries are counted from 1.
    pub(crate) fn line_of(&self, path: &[String]) -> Option<u64> {
        let (step, rest) = path.split_first()?;
        let keyed = self.map().and_then(|map| map.get(step));
        let (at, child) = keyed.map(|(at, child)| (at, child)).or_else(|| {
            let item = self
                .items()
                .get(step.parse::<usize>().ok()?.checked_sub(1)?)?;
            Some((&item.at, item))
        })?;
        match rest {
            [] => Some(at.line()),
            _ => child.line_of(rest),
        }
    }

    pub(crate) fn text(&self) -> Option<&str> {
        match &self.shape {
            Shape::Text(text) | Shape::Lines { text, .. } => Some(text),
            Shape::Empty | Shape::List(_) | Shape::Map(_) => None,
        }
    }

    /// Whether keys can be looked up in it. A heading with nothing under it is an empty map.
    pub(crate) fn is_keyed(&self) -> bool {
        matches!(self.shape, Shape::Map(_) | Shape::Empty)
    }

    /// The fault of text or a list that stands where `what` should have keys.
    pub(crate) fn why_not_keyed(&self, what: &str) -> String {
        let hint = no_break_space_hint(self.text().unwrap_or_default());
        format!("{what} holds keys, each on a line as `key: value`{hint}")
    }

    fn map(&self) -> Option<&BTreeMap<String, (Location, Self)>> {
        match &self.shape {
            Shape::Map(entries) => Some(entries),
            Shape::Empty | Shape::Text(_) | Shape::Lines { .. } | Shape::List(_) => None,
        }
    }

    pub(crate) fn items(&self) -> &[Self] {
        match &self.shape {
            Shape::List(items) => items,
            Shape::Empty | Shape::Text(_) | Shape::Lines { .. } | Shape::Map(_) => &[],
        }
    }

    pub(crate) fn has_children(&self) -> bool {
        matches!(self.shape, Shape::List(_) | Shape::Map(_))
    }

    /// The place of the value at a path of keys and indices, or of the last that is there.
    pub(crate) fn locate<'a>(&self, mut path: impl Iterator<Item = &'a str>) -> Location {
        let child = path.next().and_then(|step| {
            self.get(step)
                .or_else(|| self.items().get(step.parse::<usize>().ok()?))
        });
        child.map_or(self.at, |child| child.locate(path))
    }
}

enum Parsed {
    Null,
    Text(String),
    NumberOrBoolean,
    List(Vec<Spanned<Self>>),
    Map(Vec<(Spanned<String>, Spanned<Self>)>),
}

impl<'de> Deserialize<'de> for Parsed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ParsedVisitor)
    }
}

struct ParsedVisitor;

impl<'de> de::Visitor<'de> for ParsedVisitor {
    type Value = Parsed;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a list or keys")
    }

    fn visit_unit<E>(self) -> Result<Parsed, E> {
        Ok(Parsed::Null)
    }

    fn visit_none<E>(self) -> Result<Parsed, E> {
        Ok(Parsed::Null)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Parsed, E> {
        Ok(Parsed::NumberOrBoolean)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Parsed, E> {
        Ok(Parsed::NumberOrBoolean)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Parsed, E> {
        Ok(Parsed::NumberOrBoolean)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Parsed, E> {
        Ok(Parsed::NumberOrBoolean)
    }

    fn visit_str<E>(self, text: &str) -> Result<Parsed, E> {
        Ok(Parsed::Text(text.into()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Parsed, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        items.collect::<Result<_, _>>().map(Parsed::List)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Parsed, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry().transpose());
        entries.collect::<Result<_, _>>().map(Parsed::Map)
    }
}
