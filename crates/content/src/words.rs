//! `content/words/`: files of words, in which a translation or an override falls back key by key.

mod key;
mod layout;
mod ledger;
mod reader;
mod source;

pub(crate) use self::{
    key::{Key, Words},
    layout::{check_layout, path, path_in},
    ledger::{ENGLISH_MARK, Entry, Text},
    reader::Reader,
    source::Source,
};
