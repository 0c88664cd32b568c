//! Lines of numbers with `[[icon:key]]` tokens, which the interface draws as small pictures.

use std::fmt::Display;

use serde::{Deserialize, de::value};

use crate::{Prose, prose::DecimalMark, words::Key};

/// What an `[[icon:key]]` token can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Icon {
    Oil,
    Paint,
    Rate,
    Range,
    Splash,
    Slow,
    Speed,
    Shell,
    Wing,
}

/// Part of an inspection line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Text(String),
    Icon(Icon),
}

pub(super) type Values = Vec<(&'static str, f64)>;

/// Fills in a checked line, with its numbers to one decimal place at most.
pub(super) fn pieces(line: &Prose, values: &Values, mark: DecimalMark) -> Vec<Piece> {
    let rounded: Vec<f64> = values
        .iter()
        .map(|(_, value)| (value * 10.0).round() / 10.0)
        .collect();
    let named = values.iter().zip(&rounded);
    let named: Vec<_> = named
        .map(|((name, _), value)| (*name, value as &dyn Display))
        .collect();
    parse(&mark.fill(line, &named)).unwrap_or_default()
}

pub(super) fn read(key: &Key, names: &[&str]) -> Prose {
    let line = key.template(names);
    if let Err(problem) = parse(&line) {
        key.fault(problem);
    }
    line
}

fn parse(line: &str) -> Result<Vec<Piece>, String> {
    let mut parts = line.split("[[");
    let mut pieces = vec![Piece::Text(parts.next().unwrap_or_default().into())];
    for part in parts {
        let token = part
            .strip_prefix("icon:")
            .and_then(|rest| rest.split_once("]]"));
        let (key, text) = token.ok_or("an icon is written [[icon:key]]")?;
        let icon = Icon::deserialize(value::StrDeserializer::<value::Error>::new(key));
        let icon = icon.map_err(|error| format!("there is no such icon: {error}"))?;
        pieces.extend([Piece::Icon(icon), Piece::Text(text.into())]);
    }
    pieces.retain(|piece| !matches!(piece, Piece::Text(text) if text.is_empty()));
    Ok(pieces)
}
