use super::inspection;
use crate::{Prose, words::Key};

/// A kind of ward or pest.
#[derive(Debug)]
pub struct Description {
    pub name: Prose,
    /// One line on what it does.
    pub note: Prose,
    pub(super) inspection: Prose,
}

impl Description {
    /// `value_names` are what its inspection line may put in braces.
    pub(super) fn read(words: &Key, value_names: &[&str]) -> Self {
        Self {
            name: words.get("name").prose(),
            note: words.get("note").prose(),
            inspection: inspection::read(&words.get("inspection"), value_names),
        }
    }
}
