//! `content/words/`: files of words, in which an override falls back key by key.

mod key;
mod source;

pub(crate) use self::{
    key::{Key, Words},
    source::Source,
};

/// The only language that is read so far.
const FOLDER: &str = "content/words/en";

pub(crate) fn path(name: &str) -> String {
    format!("{FOLDER}/{name}")
}
