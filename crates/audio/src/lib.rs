//! Generative music, ambience and effects, synthesised as they are heard.
//!
//! A [`Score`] is built from parts that deserialise only when they are sound, so nothing is left
//! to check while it plays. A [`Desk`] holds some scores and their controls, and can be worked
//! from any thread. A [`Mixer`] turns the desk into samples, and a [`Speaker`] keeps a mixer playing
//! on whatever output device there is.

mod amount;
mod block;
mod chance;
mod desk;
mod device;
mod gesture;
mod mixer;
mod music;
mod performance;
mod pitch;
mod score;
mod speaker;
mod synth;

pub use desk::{Bus, Desk};
pub use device::describe_device;
pub use gesture::Effect;
pub use mixer::Mixer;
pub use music::Music;
pub use score::{EffectId, Layer, LayerId, Score};
pub use speaker::Speaker;
pub use synth::{Instrument, Noise, Room};
