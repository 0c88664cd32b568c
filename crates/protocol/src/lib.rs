//! What the simulation and its hosts say to each other.
//!
//! [`Command`]s go in, a [`GameView`] with its [`Cue`]s comes out, and [`Rules`] hold the balance.
//! There is no rule logic here, and no text: hosts resolve ids to words and pictures.

#![no_std]

extern crate alloc;

mod arrangement;
mod card;
mod card_view;
mod command;
mod cue;
mod ending;
mod game_view;
mod ids;
mod note;
mod notes;
mod plot;
mod prospects;
mod refusal;
mod released;
mod rule_command;
mod rules;
mod season;
mod settings;
mod show;
mod show_view;
mod snapshot;
mod species;
mod story;
mod time;
mod tool;
pub mod watch;

pub use arrangement::{Arrangement, Whereabouts};
pub use card::{Bunch, CardPart, CardRule, Kind, Need, WitnessPlot};
pub use card_view::{Caller, CardsView, OpenCard, Posy, Stem};
pub use command::{Command, LayoutSlot};
pub use cue::{Cue, CueCursor, CueNumber, NumberedCue};
pub use ending::{EndingView, Fate, Passage};
pub use game_view::GameView;
pub use ids::{
    AnswerId, CardId, ClassId, FragmentId, MeadowId, MendingId, Season, SenderId, SpeciesId,
};
pub use last_garden_engine::{BigQty, WallTime};
pub use note::{Medium, Note, NoteKey, NoteValue, RuleCue};
pub use notes::{Choice, Collection, CollectionEntry, Lean, Notes, Offer, Place};
pub use plot::{Bed, PlotIndex, Side};
pub use prospects::{Prospects, Sowing};
pub use refusal::Refusal;
pub use rule_command::{RuleCommand, Verb};
pub use rules::{
    BedRules, Comfort, Deed, Discovery, LuraRules, MendingRule, Rules, SoilRules, Starter, Thread,
};
pub use season::{
    CrossRules, CrossView, FormingCross, Knowledge, RootholdRule, SeasonRules, TurnOffer,
    TurnPreview,
};
pub use settings::{FrameCap, KeyAction, KeyName, Look, Settings, TextScale, Volume};
pub use show::{Aim, Entry, Grade, Merit, OpenClass, Prize, ShowCommand, ShowCue};
pub use show_view::{ClassView, Cup, Marking, Placing, PlotUse, Section, ShowView, TrayView};
pub use snapshot::{
    Factors, Influence, JournalEntry, MendingView, Outlook, PlantView, PlotView, Reading, Snapshot,
    SpeciesView, Stage, ThreadView,
};
pub use species::{Bees, Source, SpeciesRule, Ways};
pub use story::{Beat, BedTopic, Letter, LuraView, Presence, Tone};
pub use time::{TIMESTEP, Tick, Ticks};
pub use tool::{Handling, Tool, ToolPlot};
