//! Reading one file of words, with the checks that all such files share.

use std::{collections::BTreeSet, fmt::Display};

use serde::de::DeserializeOwned;
use serde_saphyr::{
    Spanned,
    granit_parser::{Event, Parser},
};

use crate::{Face, Fault, Faults, Files};

/// A file being loaded, and the mistakes found in it so far.
pub(crate) struct Reader<'a> {
    files: &'a Files,
    path: String,
    faults: Faults,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(files: &'a Files, path: impl Into<String>) -> Self {
        Self {
            files,
            path: path.into(),
            faults: Faults::default(),
        }
    }

    pub(crate) fn path(&self) -> &str {
        &self.path
    }

    pub(crate) fn text(&self) -> Result<String, Fault> {
        self.files.text(&self.path)
    }

    pub(crate) fn yaml<T: DeserializeOwned>(&mut self) -> Result<T, Fault> {
        self.yaml_in(&self.text()?)
    }

    /// Parses `yaml`, which starts the file, and checks that each of its strings can be shown.
    pub(crate) fn yaml_in<T: DeserializeOwned>(&mut self, yaml: &str) -> Result<T, Fault> {
        let parsed = self.files.parse_yaml(&self.path, yaml)?;
        let scalars = Parser::new_from_str(yaml).map_while(Result::ok).filter_map(
            |(event, span)| match event {
                Event::Scalar { value, .. } => {
                    Some((value, span.start.line(), span.start.col() + 1))
                }
                _ => None,
            },
        );
        self.check_showable(scalars)?;
        Ok(parsed)
    }

    /// Finds fault with any of these strings, each with its line and column, that is empty or
    /// needs a glyph that the font lacks.
    pub(crate) fn check_showable(
        &mut self,
        strings: impl Iterator<Item = (impl AsRef<str>, usize, usize)>,
    ) -> Result<(), Fault> {
        let font = self.files.bytes(Face::Regular.path())?;
        let face = parse_face(self.files, Face::Regular, &font)?;
        for (text, line, column) in strings {
            let text = text.as_ref();
            let message = match text
                .chars()
                .find(|&c| !c.is_ascii_whitespace() && face.glyph_index(c).is_none())
            {
                Some(c) => format!("the font has no glyph for {c:?} (U+{:04X})", u32::from(c)),
                None if text.trim().is_empty() => "this text is empty".into(),
                None => continue,
            };
            self.faults.push(Fault {
                line: line as u64,
                column: column as u64,
                ..self.files.fault(&self.path, message)
            });
        }
        Ok(())
    }

    pub(crate) fn fault<T>(&mut self, at: &Spanned<T>, message: impl Into<String>) {
        self.faults
            .push(self.files.fault_at(&self.path, at, message));
    }

    pub(crate) fn file_fault(&mut self, message: impl Into<String>) {
        self.faults.push(self.files.fault(&self.path, message));
    }

    /// Finds fault with any of `ids` that is repeated, or is one of those in `earlier` files.
    pub(crate) fn check_new<'v, T: Ord + Display + 'v>(
        &mut self,
        earlier: impl IntoIterator<Item = &'v Spanned<T>>,
        ids: impl IntoIterator<Item = &'v Spanned<T>>,
    ) {
        let mut seen: BTreeSet<_> = earlier.into_iter().map(|id| &id.value).collect();
        for id in ids.into_iter().filter(|id| !seen.insert(&id.value)) {
            self.fault(id, format!("`{}` is used twice", id.value));
        }
    }

    /// Finds fault with any `{name}` in `template` that is not one of `names`.
    pub(crate) fn check_values<T>(&mut self, at: &Spanned<T>, template: &str, names: &[&str]) {
        for rest in template.split('{').skip(1) {
            match rest.split_once('}') {
                Some((name, _)) if names.contains(&name) => {}
                Some((name, _)) if names.is_empty() => self.fault(
                    at,
                    format!("there is no value {{{name}}}: this text takes none"),
                ),
                Some((name, _)) => self.fault(
                    at,
                    format!(
                        "there is no value {{{name}}}: this text takes {}",
                        names.join(", ")
                    ),
                ),
                None => self.fault(at, "a `{` is never closed"),
            }
        }
    }

    pub(crate) fn into_faults(self) -> Faults {
        self.faults
    }

    pub(crate) fn finish<T>(self, value: T) -> Result<T, Faults> {
        self.faults.or_ok(value)
    }
}

pub(crate) fn parse_face<'f>(
    files: &Files,
    face: Face,
    font: &'f [u8],
) -> Result<ttf_parser::Face<'f>, Fault> {
    ttf_parser::Face::parse(font, 0)
        .map_err(|error| files.fault(face.path(), format!("this is not a font: {error}")))
}
