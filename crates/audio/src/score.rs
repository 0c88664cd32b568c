//! Everything that can be heard.

use serde::Deserialize;

use crate::gesture::{Call, Effect};
use crate::music::{Music, Part};
use crate::synth::{Air, Room};

/// Music and ambience that come and go together.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    #[serde(default)]
    pub(crate) parts: Vec<Part>,
    #[serde(default)]
    pub(crate) airs: Vec<Air>,
    #[serde(default)]
    pub(crate) calls: Vec<Call>,
}

impl Layer {
    /// The same without its music, unless that leaves nothing.
    pub fn ambience(&self) -> Option<Self> {
        (!self.airs.is_empty() || !self.calls.is_empty()).then(|| Self {
            parts: Vec::new(),
            airs: self.airs.clone(),
            calls: self.calls.clone(),
        })
    }
}

/// Names a [`Layer`] of the score that gave it out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LayerId(pub(crate) usize);

/// Names an [`Effect`] of the score that gave it out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct EffectId(pub(crate) usize);

/// Layers and effects that share a key and a room.
#[derive(Debug)]
pub struct Score {
    pub(crate) music: Music,
    pub(crate) room: Room,
    pub(crate) layers: Vec<Layer>,
    pub(crate) effects: Vec<Effect>,
}

impl Score {
    /// A score in which nothing plays yet.
    pub fn new(music: Music, room: Room) -> Self {
        Self {
            music,
            room,
            layers: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// Adds a layer, for [`MixerControls::set_layer`](crate::MixerControls::set_layer) to bring in.
    pub fn add_layer(&mut self, layer: Layer) -> LayerId {
        self.layers.push(layer);
        LayerId(self.layers.len() - 1)
    }

    /// Adds an effect, for [`MixerControls::play`](crate::MixerControls::play).
    pub fn add_effect(&mut self, effect: Effect) -> EffectId {
        self.effects.push(effect);
        EffectId(self.effects.len() - 1)
    }
}
