//! Plays the game with no window, clock or data folder: from a [`Script`], or as a [`Bot`].
//!
//! Both act only through the commands that a player has.

mod bot;
mod keen;
mod player;
mod random;
mod report;
mod script;

pub use bot::{Bot, Event, Milestone, UnknownBot};
pub use player::{FirstAnswers, Player, Step};
pub use random::RandomSteps;
pub use report::Report;
pub use script::{Script, ScriptError};
