//! The words and rules of the game, loaded from `content/` and validated.
//!
//! [`Files`] and [`Fault`] also serve the other crates that read data, so that every mistake in
//! any file is reported the same way: `path:line:column: message`.

mod cards;
mod checker;
mod classes;
mod content;
mod crosses;
mod ending;
mod face;
mod fault;
mod files;
mod folder;
mod fragment;
mod fragments;
mod inks;
mod language;
mod layers;
mod letters;
mod lura;
mod markdown;
mod mendings;
mod node;
mod numbers;
mod own_seasons;
mod phrases;
mod plants;
mod plural;
mod prose;
mod reach;
mod released;
mod rules;
mod season;
mod spacing;
mod story;
mod strings;
mod tables;
mod tints;
mod translation;
mod watch;
mod words;

pub use cards::{Card, Sender};
pub use classes::{ClassWords, Classes, CupWords, Remarks};
pub use content::Content;
pub use ending::EndingWords;
pub use face::Face;
pub use fault::{Fault, Faults};
pub use files::Files;
pub use fragment::{Fragment, ThingId};
pub use inks::{Inks, InterfaceInks};
pub use language::{Language, NotALanguage};
pub use lura::{Answer, Line, Lura, Page, Scene, Voice};
pub use mendings::Mending;
pub use phrases::Phrase;
pub use plants::Species;
pub use prose::{Prose, Rotation};
pub use season::SeasonWords;
pub use serde_saphyr::Spanned;
pub use spacing::run_on;
pub use story::{PageWords, TurnWords};
pub use strings::Strings;
pub use tints::{Tint, Tints};
pub use translation::{Coverage, Translation};
pub use watch::{Description, Icon, JournalPage, MeadowWords, Piece, WatchWords};
