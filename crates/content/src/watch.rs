//! The Night Watch: its rules in `content/meadows/`, and its words in `watch.yaml`.

mod description;
mod inspection;
mod load;
pub(crate) mod map;
pub(crate) mod meadow;
pub(crate) mod numbers;
pub(crate) mod pests;
pub(crate) mod wards;
mod words;

pub(crate) use self::load::load;
pub use self::{
    description::Description,
    inspection::{Icon, Piece},
    meadow::{JournalPage, MeadowWords},
    words::WatchWords,
};
