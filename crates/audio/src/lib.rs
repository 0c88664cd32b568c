//! Generative music, ambience and effects, synthesised as they are heard.
//!
//! A [`Score`] is built from parts that deserialise only when they are valid, so nothing is left
//! to check while it plays. [`MixerControls`] hold some scores and their volumes and switches, and
//! can be set from any thread. A [`Mixer`] makes the samples that they ask for, and a [`Speaker`]
//! keeps a mixer playing on whatever output device there is.

mod amount;
mod block;
mod chance;
mod controls;
mod device;
mod gesture;
mod mixer;
mod music;
mod performance;
mod pitch;
mod released;
mod score;
mod speaker;
mod synth;

pub use controls::{Bus, MixerControls};
pub use device::describe_device;
pub use gesture::Effect;
pub use mixer::Mixer;
pub use music::Music;
#[expect(deprecated)]
pub use released::Desk;
pub use score::{EffectId, Layer, LayerId, Score};
pub use speaker::Speaker;
pub use synth::{Instrument, Noise, Room};
