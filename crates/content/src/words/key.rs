//! Reading words by key. A mistake is recorded and read as empty, so one pass finds them all.

use std::{cell::RefCell, cmp::Reverse};

use serde_saphyr::Location;

use super::source::Source;
use crate::{
    Face, Fault, Faults, Files, Prose,
    fault::Place,
    layers::Layer,
    node::{Node, Shape, Usage},
    prose::{Plural, placeholder_mistakes},
    reader::parse_face,
};

/// One file of words, with every version of it and whatever else gives the same keys.
pub(crate) struct Words<'a> {
    /// Where a missing key belongs.
    home: Place,
    /// The highest first.
    sources: Vec<Source>,
    face: ttf_parser::Face<'a>,
    faults: RefCell<Vec<Fault>>,
}

impl<'a> Words<'a> {
    /// The words of the file at `path`, together with `others`.
    pub(crate) fn open(files: &'a Files, path: &str, others: Vec<Source>) -> Result<Self, Faults> {
        let mut sources = Source::read_all(files, path)?;
        sources.extend(others);
        sources.sort_by_key(|source| Reverse(source.rank()));
        Ok(Self {
            home: Place {
                shown_path: files.shown_path(path).into(),
                location: Location::UNKNOWN,
            },
            sources,
            face: parse_face(files, Face::Regular, files.slice(Face::Regular.path())?)?,
            faults: RefCell::default(),
        })
    }

    pub(crate) fn sources(&self) -> &[Source] {
        &self.sources
    }

    pub(crate) fn root(&self) -> Key<'_> {
        let roots = self.sources.iter().map(|source| (source, &source.root));
        Key {
            words: self,
            name: String::new(),
            found: roots.collect(),
            lack: None,
        }
    }

    /// `value`, if there was no mistake and no key was left over. Beneath `rules_layer` a key may
    /// be left over, as those rules may have dropped the thing that it names.
    pub(crate) fn finish<T>(self, rules_layer: Layer, value: T) -> Result<T, Faults> {
        let checked = (self.sources.iter()).filter(|source| source.copied_to >= rules_layer);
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
    /// The path to it, joined by dots.
    name: String,
    /// The highest first, down to the last that shows through.
    found: Vec<(&'a Source, &'a Node)>,
    /// Why nothing is found, to report if it is read.
    lack: Option<Fault>,
}

impl<'a> Key<'a> {
    pub(crate) fn get(&self, key: &str) -> Self {
        let name = self.name_of(key);
        let is_keyed = |node: &Node| matches!(node.shape, Shape::Map(_) | Shape::Empty);
        let is_root = self.name.is_empty();
        let odd = (self.found.iter().enumerate())
            .find(|(index, (_, node))| (*index == 0 || is_root) && !is_keyed(node));
        if let Some((_, (source, node))) = odd {
            node.usage.set(Usage::Skipped);
            let what = if is_root {
                "this file".into()
            } else {
                format!("`{}`", self.name)
            };
            let message = format!("{what} holds keys, each on a line as `key: value`");
            self.descend(name.clone(), self.children(key));
            return self.lacking(name, source.place(node.at).fault(message));
        }
        self.descend(name, self.children(key))
    }

    fn name_of(&self, key: &str) -> String {
        match self.name.as_str() {
            "" => key.into(),
            name => format!("{name}.{key}"),
        }
    }

    fn children(&self, key: &str) -> Vec<(&'a Source, &'a Node)> {
        let found = self.found.iter();
        found
            .filter_map(|(source, node)| Some((*source, node.get(key)?)))
            .collect()
    }

    fn descend(&self, name: String, mut found: Vec<(&'a Source, &'a Node)>) -> Self {
        if found.is_empty() {
            let lack = self.lack.clone().unwrap_or_else(|| self.missing(&name));
            return self.lacking(name, lack);
        }
        // Text or a list hides all that is beneath it, and keys let it show through.
        let whole = (found.iter())
            .position(|(_, node)| !matches!(node.shape, Shape::Map(_) | Shape::Empty));
        for (_, hidden) in found.split_off(whole.map_or(found.len(), |index| index + 1)) {
            hidden.usage.set(Usage::Skipped);
        }
        for (_, node) in &found {
            node.usage.set(Usage::Read);
        }
        Self {
            words: self.words,
            name,
            found,
            lack: None,
        }
    }

    fn lacking(&self, name: String, lack: Fault) -> Self {
        Self {
            words: self.words,
            name,
            found: Vec::new(),
            lack: Some(lack),
        }
    }

    fn missing(&self, name: &str) -> Fault {
        let place = match (self.name.as_str(), self.words.sources.first()) {
            (_, None) => return self.words.home.fault("this file is missing"),
            ("", Some(_)) => self.words.home.clone(),
            (_, Some(_)) => self.place(),
        };
        place.fault(format!("the key `{name}` is missing"))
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
            Some(Shape::Text(text)) if !text.trim().is_empty() => return text,
            Some(Shape::Text(_) | Shape::Empty) | None => self.fault("this text is empty"),
            Some(Shape::List(_) | Shape::Map(_)) => self.wrong_shape(format!(
                "`{}` is text; put it in quotes if it starts with a bracket or has a colon in it",
                self.name
            )),
        }
        ""
    }

    /// Text for the player, which the font must be able to show.
    pub(crate) fn prose(&self) -> Prose {
        let text = self.text();
        let is_missing =
            |c: &char| !c.is_ascii_whitespace() && self.words.face.glyph_index(*c).is_none();
        if let Some(c) = text.chars().find(is_missing) {
            self.fault(format!(
                "the font has no glyph for {c:?} (U+{:04X})",
                u32::from(c)
            ));
        }
        text.to_owned().into()
    }

    /// Prose that may put these names in braces.
    pub(crate) fn template(&self, names: &[&str]) -> Prose {
        let prose = self.prose();
        for mistake in placeholder_mistakes(&prose, names) {
            self.fault(mistake);
        }
        prose
    }

    /// The keys of the forms for one and for any other number, or this key twice if it is text.
    pub(crate) fn plural_forms(&self) -> [Self; 2] {
        let top = self.found.first();
        // Unquoted, `{count}` is a map too, with an empty value.
        let has_forms = top.is_some_and(|(_, node)| {
            (node.entries()).any(|(.., form)| !matches!(form.shape, Shape::Empty))
        });
        ["one", "other"].map(|form| {
            if has_forms {
                self.get(form)
            } else {
                self.clone()
            }
        })
    }

    pub(crate) fn plural(&self, names: &[&str]) -> Plural {
        let [one, other] = self.plural_forms().map(|form| form.template(names));
        Plural { one, other }
    }
}
