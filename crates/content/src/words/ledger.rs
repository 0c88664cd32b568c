//! A record of every text that a load has read, from which a translation is measured or begun.

use std::sync::Arc;

use crate::{Language, Prose, fault::Place, plural::Form};

/// Begins the comment in which a translation keeps the English that it was made from.
pub(crate) const ENGLISH_MARK: &str = "en:";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Text {
    Plain(Prose),
    /// In their order.
    Forms(Vec<(Form, Prose)>),
}

impl Text {
    pub(crate) fn parts(&self) -> Vec<(Option<Form>, &Prose)> {
        match self {
            Self::Plain(text) => vec![(None, text)],
            Self::Forms(forms) => forms.iter().map(|(it, text)| (Some(*it), text)).collect(),
        }
    }

    /// A line for each form or paragraph.
    pub(crate) fn quoted(&self) -> Vec<String> {
        match self {
            Self::Plain(text) => text.paragraphs().map(String::from).collect(),
            Self::Forms(forms) => (forms.iter())
                .map(|(form, text)| format!("[{form}] {}", text.replace("\n\n", " ")))
                .collect(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// From the language's folder, such as `01-soil/lura.yaml`.
    pub(crate) file: String,
    pub(crate) key: Vec<String>,
    pub(crate) language: Language,
    pub(crate) text: Text,
    pub(crate) place: Place,
    /// The lines of comment just above it, with no `#`.
    pub(crate) comment: Vec<Arc<str>>,
    /// The first of its characters that no font among the files has.
    pub(crate) unprintable: Option<char>,
}

impl Entry {
    pub(crate) fn id(&self) -> (&str, &[String]) {
        (&self.file, &self.key)
    }

    /// The English that it was translated from, a line at a time. Empty if that was not kept.
    pub(crate) fn original(&self) -> Vec<&str> {
        let lines = self.comment.iter();
        let marked = lines.skip_while(|line| !line.starts_with(ENGLISH_MARK));
        marked
            .map(|line| line.strip_prefix(ENGLISH_MARK).unwrap_or(line).trim())
            .collect()
    }
}
