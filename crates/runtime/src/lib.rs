//! Gives the simulation its time, its thread and its saves.
//!
//! A [`Session`] is a garden tied to wall time, and is all that headless play needs. A [`Runtime`]
//! runs one on its own thread, takes [`Request`]s and publishes [`Frame`]s.

mod clock;
mod keeper;
mod opening;
mod runtime;
mod saver;
mod schedule;
mod session;
mod stored;
mod stored_watch;
mod watch_clock;

pub use clock::{Clock, FakeClock, SystemClock};
pub use keeper::{Frame, Request};
pub use opening::{OpenError, Opened, Trouble};
pub use runtime::{Runtime, SendError, StopError};
pub use session::{Session, StateHash};
pub use stored::Unplayable;
