use std::{fmt, ops::Deref};

use serde::Deserialize;

use crate::spacing::run_on;

/// Words for the player. However the file was wrapped, only a blank line parts paragraphs.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub struct Prose(String);

impl Prose {
    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.0.split("\n\n")
    }

    pub(crate) fn word_count(&self) -> usize {
        self.0.split_whitespace().count()
    }

    /// Puts each value in place of its `{name}`. Braces inside a value stay as they are.
    pub(crate) fn fill(&self, values: &[(&str, &dyn fmt::Display)]) -> String {
        let mut pieces = self.0.split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
            let value = values.iter().find(|(known, _)| *known == name);
            filled += &value.map_or_else(|| format!("{{{name}}}"), |(_, value)| value.to_string());
            filled += rest;
        }
        filled
    }
}

/// What a language writes before the fraction of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DecimalMark(char);

impl Default for DecimalMark {
    fn default() -> Self {
        Self('.')
    }
}

impl DecimalMark {
    pub(crate) fn new(text: &str) -> Option<Self> {
        text.trim().parse().ok().map(Self)
    }

    /// As [`Prose::fill`], with this mark in each value that is a number.
    pub(crate) fn fill(self, template: &Prose, values: &[(&str, &dyn fmt::Display)]) -> String {
        if self == Self::default() {
            return template.fill(values);
        }
        let marked = |text: String| match text.parse::<f64>() {
            Ok(_) => text.replace('.', &self.0.to_string()),
            Err(_) => text,
        };
        let texts = Vec::from_iter(values.iter().map(|(_, it)| marked(it.to_string())));
        let named = values.iter().zip(&texts);
        template.fill(&Vec::from_iter(
            named.map(|((name, _), text)| (*name, text as &dyn fmt::Display)),
        ))
    }
}

/// Each name that `template` puts in braces.
pub(crate) fn placeholders(template: &str) -> impl Iterator<Item = &str> {
    (template.split('{').skip(1)).filter_map(|rest| Some(rest.split_once('}')?.0))
}

/// What is wrong with each `{name}` in `template` that is not one of `names`.
pub(crate) fn placeholder_mistakes(template: &str, names: &[&str]) -> Vec<String> {
    let mistake = |rest: &str| match rest.split_once('}') {
        Some((name, _)) if names.contains(&name) => None,
        Some((name, _)) if names.is_empty() => Some(format!(
            "there is no value {{{name}}}: this text takes none"
        )),
        Some((name, _)) => Some(format!(
            "there is no value {{{name}}}: this text takes {}",
            names.join(", ")
        )),
        None => Some("a `{` is never closed".into()),
    };
    template.split('{').skip(1).filter_map(mistake).collect()
}

impl From<String> for Prose {
    fn from(text: String) -> Self {
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let paragraphs: Vec<String> = lines
            .split(|line| line.is_empty())
            .filter(|lines| !lines.is_empty())
            .map(run_on)
            .collect();
        Self(paragraphs.join("\n\n"))
    }
}

impl Deref for Prose {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Alternatives that take turns. There is always at least one.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct Rotation<T>(Vec<T>);

impl<T> Rotation<T> {
    pub fn at_turn(&self, turn: u64) -> &T {
        &self.0[(turn % self.0.len() as u64) as usize]
    }

    /// For a loader that has found fault with an empty list, and so will not return this.
    pub(crate) fn checked_elsewhere(items: Vec<T>) -> Self {
        Self(items)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}

impl<T> TryFrom<Vec<T>> for Rotation<T> {
    type Error = &'static str;

    fn try_from(items: Vec<T>) -> Result<Self, Self::Error> {
        if items.is_empty() {
            Err("this list needs at least one entry")
        } else {
            Ok(Self(items))
        }
    }
}
