//! The save format, and the data folder in which saves are kept.
//!
//! - [`Payload`] is a garden as stored, and [`copy`] turns it into text that a player can carry.
//! - [`Store`] is the one writer of a data folder. [`Archive`] only reads, and works while the
//!   game is open.
//!
//! The crate reads no clock: `now_ms` is always milliseconds since the Unix epoch, passed in. It
//! knows no rules either, so whatever picks a save takes an `accept` function, with which the
//! caller turns a payload into its own state or says why it can't.
//!
//! ```
//! use last_garden_save::{Payload, Reason, Store};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! let now_ms = 1_798_200_000_000;
//! let mut store = Store::open(folder.path())?;
//! store.save(&Payload::empty(now_ms), Reason::Timer, now_ms)?;
//!
//! let loaded = store.load(now_ms, |payload| payload.pigment.parse::<f64>())?;
//! assert_eq!(loaded.map(|loaded| loaded.garden), Some(0.0));
//! # Ok(())
//! # }
//! ```

mod archive;
mod conflict;
pub mod copy;
mod database;
mod envelope;
mod error;
mod failure;
mod folder;
mod history;
mod journal;
mod layout;
mod lock;
mod migrate;
mod payload;
mod progress;
mod prune;
mod rows;
mod salvage;
mod save_id;
mod settings;
mod store;
mod survey;
mod unknown;
mod validate;
mod watch;

pub use archive::{Archive, Loaded, Recovery, Report, Source};
pub use conflict::Conflict;
pub use error::{CopyError, Fault, Invalid, StoreError};
pub use history::{Change, Entry, Reason};
pub use payload::{Beat, Garden, Layout, LuraBeatProgress, OfflineEvents, Payload, Plant, Tile};
pub use save_id::SaveId;
pub use settings::{Look, Settings};
pub use store::Store;
pub use unknown::UnknownFields;
pub use watch::{MeadowRecord, Night, Ward, WardKind, Watch};

/// The version of the payload that this crate writes. Earlier ones are migrated.
pub const SCHEMA_VERSION: u64 = 2;

/// How many plots a bed has.
pub const PLOTS: usize = 16;

/// Canonical JSON has only doubles, so the checksum can't tell larger integers apart.
pub const MAX_COUNT: u64 = (1 << 53) - 1;
