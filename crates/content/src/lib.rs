//! The words and rules of the game, loaded from `content/` and validated.
//!
//! [`Files`] and [`Fault`] also serve the other crates that read data, so that every mistake in
//! any file is reported the same way: `path:line:column: message`.

mod content;
mod crosses;
mod fault;
mod files;
mod fragments;
mod layers;
mod letters;
mod lura;
mod mendings;
mod node;
mod phrases;
mod plants;
mod prose;
mod reach;
mod reader;
mod rules;
mod season;
mod story;
mod strings;
mod tables;
mod watch;
mod words;

pub use content::Content;
pub use fault::{Fault, Faults};
pub use files::{Face, Files};
pub use fragments::{Fragment, ThingId};
pub use lura::{Answer, Line, Lura, Page, Scene, Voice};
pub use mendings::Mending;
pub use phrases::Phrase;
pub use plants::{Species, Tint, Tints};
pub use prose::{Prose, Rotation};
pub use season::SeasonWords;
pub use serde_saphyr::Spanned;
pub use story::TurnWords;
pub use strings::Strings;
pub use watch::{Description, Icon, JournalPage, MeadowWords, Piece, WatchWords};
