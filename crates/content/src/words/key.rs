//! Reading words by key. A mistake is recorded and read as empty, so one pass finds them all.

mod text;

use std::{cell::RefCell, cmp::Reverse, fmt::Debug};

use heck::ToKebabCase;
use serde::de::{DeserializeOwned, value};
use serde_saphyr::{Location, Spanned};

use super::{layout, reader::Reader, source::Source};
use crate::{
    Fault, Faults, Rotation,
    face::Glyphs,
    fault::Place,
    layers::Layer,
    node::{Node, Shape, Usage},
};

/// One file of words, with every version of it and whatever else gives the same keys.
pub(crate) struct Words<'a> {
    reader: &'a Reader,
    /// From a language's folder.
    file: String,
    /// Where a missing key belongs.
    home: Place,
    /// The highest first.
    sources: Vec<Source>,
    glyphs: Glyphs<'a>,
    faults: RefCell<Vec<Fault>>,
}

impl<'a> Words<'a> {
    /// The words of `file` in a language's folder, together with `others`.
    pub(crate) fn open(
        reader: &'a Reader,
        file: &str,
        others: Vec<Source>,
    ) -> Result<Self, Faults> {
        let mut sources = reader.sources(file)?;
        sources.extend(others);
        sources.sort_by_key(|source| Reverse(source.rank()));
        Ok(Self {
            reader,
            file: file.into(),
            home: Place {
                shown_path: reader.files.shown_path(&layout::path(file)).into(),
                location: Location::UNKNOWN,
            },
            sources,
            glyphs: reader.glyphs()?,
            faults: RefCell::default(),
        })
    }

    pub(crate) fn root(&self) -> Key<'_> {
        let roots = self.sources.iter().map(|source| (source, &source.root));
        Key {
            words: self,
            path: Vec::new(),
            found: roots.collect(),
            lack: None,
        }
    }

    /// `value`, if there was no mistake and no key was left over. Beneath `rules_layer` a key may
    /// be left over, as those rules may have dropped the thing that it names.
    pub(crate) fn finish<T>(self, rules_layer: Layer, value: T) -> Result<T, Faults> {
        let checked = (self.sources.iter()).filter(|source| source.written_in >= rules_layer);
        let mut faults = self.faults.take();
        faults.extend(checked.flat_map(Source::unused_keys));
        faults.sort_by_cached_key(|one| {
            (one.path.clone(), one.line, one.column, one.message.clone())
        });
        // Each key under a missing one has reported the same thing.
        faults.dedup();
        Faults::from_iter(faults).or_ok(value)
    }

    fn report(&self, fault: Fault) {
        self.faults.borrow_mut().push(fault);
    }
}

/// A key, with the value that each source gives it.
#[derive(Clone)]
pub(crate) struct Key<'a> {
    words: &'a Words<'a>,
    /// The keys that lead to it, and its own.
    path: Vec<String>,
    /// The highest first, down to the last that shows through.
    found: Vec<(&'a Source, &'a Node)>,
    /// Why nothing is found, to report if it is read.
    lack: Option<Fault>,
}

impl<'a> Key<'a> {
    pub(crate) fn get(&self, key: &str) -> Self {
        let path = self.path_of(key);
        if let Some((_, node)) = self.found.first().filter(|(_, node)| !node.is_keyed()) {
            node.usage.set(Usage::Skipped);
            let message = node.why_not_keyed(&format!("`{}`", self.name()));
            return self.lacking(path, self.place().fault(message));
        }
        self.descend(path, self.children(key))
    }

    /// The key that is named after a variant of an enum, in kebab case.
    pub(crate) fn get_variant(&self, variant: impl Debug) -> Self {
        self.get(&format!("{variant:?}").to_kebab_case())
    }

    /// A key that may be left out.
    pub(crate) fn optional(&self, key: &str) -> Option<Self> {
        let released = self.found.iter().position(|(source, _)| source.is_released);
        let heeded = self
            .found
            .iter()
            .take(released.map_or(usize::MAX, |index| index + 1));
        let mut values = heeded.filter_map(|(_, node)| node.get(key));
        if values.any(|value| !matches!(value.shape, Shape::Empty)) {
            return Some(self.get(key));
        }
        for (_, node) in self.children(key) {
            node.usage.set(Usage::Skipped);
        }
        None
    }

    /// The entries of a list. An override replaces the list, or changes entries by their numbers
    /// from 1.
    pub(crate) fn items(&self) -> Vec<Self> {
        let list = (self.found.last()).filter(|(_, node)| matches!(node.shape, Shape::List(_)));
        let Some(&(source, list)) = list else {
            if !matches!(self.shape(), Some(Shape::Empty)) {
                let name = self.name();
                self.wrong_shape(format!("`{name}` is a list, with `- ` before each entry"));
            }
            return Vec::new();
        };
        let item = |(number, item): (usize, &'a Node)| {
            let number = number.to_string();
            let mut found = self.children(&number);
            found.push((source, item));
            self.descend(self.path_of(&number), found)
        };
        (1..).zip(list.items()).map(item).collect()
    }

    /// A list that must have an entry.
    pub(crate) fn filled_items(&self) -> Vec<Self> {
        let items = self.items();
        if items.is_empty() && matches!(self.shape(), Some(Shape::Empty | Shape::List(_))) {
            self.fault(format!("`{}` needs at least one entry", self.name()));
        }
        items
    }

    pub(crate) fn rotation<T>(&self, read: impl Fn(&Self) -> T) -> Rotation<T> {
        Rotation::checked_elsewhere(self.filled_items().iter().map(read).collect())
    }

    /// Finds fault with any key of this file that two files in one folder both give.
    pub(crate) fn check_unique(&self) {
        let unique = Source::check_unique(&self.words.sources, |a, b| a.rank() == b.rank());
        self.words
            .faults
            .borrow_mut()
            .extend(unique.err().into_iter().flatten());
    }

    /// The variant of an enum that the text names.
    pub(crate) fn variant<T: DeserializeOwned>(&self) -> Option<T> {
        let text = Some(self.text()).filter(|text| !text.is_empty())?;
        let variant = T::deserialize(value::StrDeserializer::<value::Error>::new(text));
        variant.map_err(|error| self.fault(error.to_string())).ok()
    }

    /// `value`, with the place of this key's.
    pub(crate) fn spanned<T>(&self, value: T) -> Spanned<T> {
        let at = self.place().location;
        Spanned::new(value, at, at)
    }

    fn name(&self) -> String {
        self.path.join(".")
    }

    fn path_of(&self, key: &str) -> Vec<String> {
        self.path.iter().cloned().chain([key.into()]).collect()
    }

    fn children(&self, key: &str) -> Vec<(&'a Source, &'a Node)> {
        let found = self.found.iter();
        found
            .filter_map(|(source, node)| Some((*source, node.get(key)?)))
            .collect()
    }

    fn descend(&self, path: Vec<String>, mut found: Vec<(&'a Source, &'a Node)>) -> Self {
        if found.is_empty() {
            let lack = self
                .lack
                .clone()
                .unwrap_or_else(|| self.missing(&path.join(".")));
            return self.lacking(path, lack);
        }
        // Text or a list hides all that is beneath it, and keys let it show through.
        let whole = (found.iter()).position(|(_, node)| !node.is_keyed());
        for (_, hidden) in found.split_off(whole.map_or(found.len(), |index| index + 1)) {
            hidden.usage.set(Usage::Skipped);
        }
        for (_, node) in &found {
            node.usage.set(Usage::Read);
        }
        Self {
            words: self.words,
            path,
            found,
            lack: None,
        }
    }

    fn lacking(&self, path: Vec<String>, lack: Fault) -> Self {
        Self {
            words: self.words,
            path,
            found: Vec::new(),
            lack: Some(lack),
        }
    }

    fn missing(&self, name: &str) -> Fault {
        let place = match (&self.path[..], self.words.sources.first()) {
            (_, None) => return self.words.home.fault("this file is missing"),
            ([], Some(_)) => self.words.home.clone(),
            (_, Some(_)) => self.place(),
        };
        place.fault(format!("the key `{name}` is missing"))
    }

    /// Why there is no value, if there is none.
    pub(crate) fn lack(&self) -> Option<&Fault> {
        self.lack.as_ref()
    }

    /// Where the value that wins is written.
    pub(crate) fn place(&self) -> Place {
        let first = self.found.first();
        first.map_or_else(
            || self.words.home.clone(),
            |(source, node)| source.place(node.at),
        )
    }

    /// Finds fault with the value, or with its being missing if it is.
    pub(crate) fn fault(&self, message: impl Into<String>) {
        let fault = self.lack.clone();
        (self.words).report(fault.unwrap_or_else(|| self.place().fault(message)));
    }

    fn wrong_shape(&self, message: impl Into<String>) {
        for (_, node) in &self.found {
            node.usage.set(Usage::Skipped);
        }
        self.fault(message);
    }

    fn shape(&self) -> Option<&'a Shape> {
        self.found.first().map(|(_, node)| &node.shape)
    }

    /// The text as it was typed. It is never empty unless it is at fault.
    pub(crate) fn text(&self) -> &'a str {
        match self.shape() {
            Some(Shape::Text(text) | Shape::Lines { text, .. }) if !text.trim().is_empty() => {
                return text;
            }
            Some(Shape::Text(_) | Shape::Lines { .. } | Shape::Empty) | None => {
                self.fault("this text is empty")
            }
            Some(Shape::List(_) | Shape::Map(_)) => self.wrong_shape(format!(
                "`{}` is text; put it in quotes if it starts with a bracket or has a colon in it",
                self.name()
            )),
        }
        ""
    }
}
