//! Plays the game with no window, clock or data folder: from a [`Script`], as a [`Bot`] in the
//! garden, or as a [`Warden`] on the watch.
//!
//! All act only through the commands that a player has.

mod bot;
mod careless;
mod exhibitor;
mod keen;
mod plan;
mod planner;
mod player;
mod posies;
mod projects;
mod random;
mod report;
mod script;
mod search;
mod spade;
mod verbs;
mod warden;

pub use bot::{Bot, Event, Milestone, UnknownBot};
pub use player::{FirstAnswers, Player, Step};
pub use random::RandomSteps;
pub use report::Report;
pub use script::{Script, ScriptError};
pub use search::{Planting, Search, Wish};
pub use warden::{UnknownWarden, Warden};
