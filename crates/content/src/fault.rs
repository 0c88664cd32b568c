use std::{fmt, sync::Arc};

use serde_saphyr::Location;

/// A mistake in a file, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}:{line}:{column}: {message}")]
pub struct Fault {
    pub path: String,
    /// Counted from 1, as is the column.
    pub line: u64,
    pub column: u64,
    pub message: String,
}

impl Fault {
    /// A mistake in a file as a whole.
    pub fn in_file(path: impl Into<String>, message: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            line: 1,
            column: 1,
            message: message.into(),
        }
    }

    pub(crate) fn at(self, location: Location) -> Self {
        Self {
            line: location.line().max(1),
            column: location.column().max(1),
            ..self
        }
    }
}

/// To add to a fault in `text`. Text pasted from a page brings these, and no editor shows them.
pub(crate) fn no_break_space_hint(text: &str) -> &'static str {
    if text.contains('\u{a0}') {
        "; this line has a no-break space, where YAML needs an ordinary one"
    } else {
        ""
    }
}

/// To add to a fault that the parser finds in `line`, whose text it may have taken for YAML.
pub(crate) fn quoting_hint(line: &str) -> &'static str {
    let value = line.split_once(": ").map_or("", |(_, value)| value.trim());
    let is_quoted = value.starts_with(['"', '\'']);
    if value.starts_with('{') && !value.contains(": ") {
        "; put text in quotes if it starts with a brace"
    } else if value.contains(": ") && !is_quoted && !value.starts_with(['{', '[']) {
        "; put text in quotes if it has a colon in it"
    } else if value.starts_with('"') && value.replace("\\\"", "").matches('"').count() != 2 {
        "; inside quotes, write \\\" or use curly ones, and close them at the end"
    } else {
        ""
    }
}

/// To add to one of the parser's messages about `text` that does not name its cause.
pub(crate) fn yaml_hint(message: &str, text: &str) -> &'static str {
    match message {
        _ if text.trim().is_empty() => "; this file is empty",
        "invalid floating point" => "; write a number such as 0.5, with no quotes, comma or unit",
        "invalid u8" | "invalid u16" | "invalid u32" | "invalid u64" | "invalid i64" => {
            "; write a whole number in range, with no quotes, comma or unit"
        }
        _ if message.starts_with("tabs disallowed") => "; indent with spaces",
        _ => "",
    }
}

/// Where something is written, kept for a check that comes later.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) shown_path: Arc<str>,
    pub(crate) location: Location,
}

impl Place {
    pub(crate) fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::in_file(&*self.shown_path, message).at(self.location)
    }
}

/// Every mistake found, shown one to a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(Vec<Fault>);

impl Faults {
    pub fn push(&mut self, fault: Fault) {
        self.0.push(fault);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Fault> {
        self.0.iter()
    }

    /// Collects the faults of `result`, so that checking can go on to other files.
    pub fn keep<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        result.map_err(|faults| self.0.extend(faults.into())).ok()
    }

    /// `value`, if nothing was found.
    pub fn or_ok<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() {
            Ok(value)
        } else {
            Err(self)
        }
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl FromIterator<Fault> for Faults {
    fn from_iter<I: IntoIterator<Item = Fault>>(faults: I) -> Self {
        Self(faults.into_iter().collect())
    }
}

impl IntoIterator for Faults {
    type Item = Fault;
    type IntoIter = std::vec::IntoIter<Fault>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.0.iter().map(Fault::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Faults {}
