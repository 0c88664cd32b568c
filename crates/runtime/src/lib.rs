//! Gives the simulation its time, its thread and its saves.
//!
//! A [`Session`] is a garden tied to wall time, and is all that headless play needs. A
//! [`SimThread`] runs one on its own thread, takes [`Request`]s and publishes views of the game.

mod clock;
mod opening;
mod recording;
mod released;
mod request;
mod saver;
mod schedule;
mod session;
mod sim_loop;
mod sim_thread;
mod stored;
mod stored_arrangement;
mod stored_watch;
mod threads;
mod watch_clock;

pub use clock::{Clock, FakeClock, SystemClock};
pub use last_garden_sim::{
    Appraiser, BedPlan, Gift, Proof, RuleOutline, RuleRecords, Rulebook, TableFault,
};
pub use opening::{OpenError, Opened, Trouble};
pub use recording::{Recorder, RecordingError, Replay};
#[expect(deprecated, reason = "they were released")]
pub use released::{Frame, Runtime};
pub use request::Request;
pub use session::{Session, StateHash};
pub use sim_thread::SimThread;
pub use stored::Unplayable;
pub use threads::{SendError, StopError};
