//! `content/words/`: files of words, in which an override falls back key by key.

mod key;
mod layout;
mod source;

pub(crate) use self::{
    key::{Key, Words},
    layout::{check_layout, path},
    source::Source,
};
