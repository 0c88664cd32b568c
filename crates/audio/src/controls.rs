//! The controls. Volumes and layers are state, kept in atomics, so they are never lost and outlive
//! any one device. Effects go by a ring, and are dropped when nothing is listening.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError};

use rtrb::{Consumer, Producer, RingBuffer};

use crate::score::{EffectId, LayerId, Score};

/// A group of sounds with a volume of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bus {
    /// The layers' parts.
    Music,
    /// The layers' airs and calls.
    Ambience,
    /// Whatever is [played](MixerControls::play).
    Effects,
}

impl Bus {
    pub(crate) const ALL: [Self; 3] = [Self::Music, Self::Ambience, Self::Effects];
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Request {
    pub(crate) score: usize,
    pub(crate) effect: EffectId,
    pub(crate) pan: f32,
}

/// Some scores, of which one is heard at a time, with their volumes and switches.
///
/// Clones share them, and no method waits for the sound.
/// New controls are turned to the first score, with every volume at 0 and every layer off.
#[derive(Debug, Clone)]
pub struct MixerControls(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    scores: Vec<Score>,
    current: AtomicUsize,
    gain_bits: [AtomicU32; Bus::ALL.len()],
    muted: AtomicBool,
    layers: Vec<Vec<AtomicBool>>,
    /// Locked by senders only: the mixer owns the ring's other end.
    requests: Mutex<Option<Producer<Request>>>,
}

impl MixerControls {
    /// Controls for `scores`. Nothing is heard until a mixer or a speaker is given them.
    pub fn new(scores: Vec<Score>) -> Self {
        let switches = |score: &Score| score.layers.iter().map(|_| false.into()).collect();
        Self(Arc::new(Shared {
            layers: scores.iter().map(switches).collect(),
            scores,
            current: AtomicUsize::new(0),
            gain_bits: Default::default(),
            muted: AtomicBool::new(false),
            requests: Mutex::new(None),
        }))
    }

    /// Crossfades to a score, counted from 0, or to silence if there is no such score. Layers and
    /// effects are that score's from now on. The one that is left waits where it stopped.
    pub fn turn_to(&self, score: usize) {
        self.0.current.store(score, Relaxed);
    }

    /// Glides a bus to a volume from 0 to 1. The gain is its square, which the ear finds even.
    pub fn set_volume(&self, bus: Bus, volume: f32) {
        let gain = if volume > 0.0 {
            volume.min(1.0).powi(2)
        } else {
            0.0
        };
        self.0.gain_bits[bus as usize].store(gain.to_bits(), Relaxed);
    }

    /// Fades everything out, or in again. While muted, nothing is synthesised.
    pub fn set_muted(&self, muted: bool) {
        self.0.muted.store(muted, Relaxed);
    }

    /// Brings a layer in, or lets it die away.
    pub fn set_layer(&self, layer: LayerId, is_on: bool) {
        let switches = self.0.layers.get(self.current());
        if let Some(switch) = switches.and_then(|switches| switches.get(layer.0)) {
            switch.store(is_on, Relaxed);
        }
    }

    /// Plays an effect, placed from -1 at the left to 1 at the right.
    pub fn play(&self, effect: EffectId, pan: f32) {
        let pan = if pan.is_nan() { 0.0 } else { pan };
        let mut requests = self
            .0
            .requests
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(ring) = requests.as_mut() {
            let score = self.current();
            // A full ring means that the device has stalled, and a late effect is worse than none.
            ring.push(Request { score, effect, pan }).ok();
        }
    }

    /// Starts a new ring, to which effects go from now on.
    pub(crate) fn connect(&self) -> Consumer<Request> {
        let (producer, consumer) = RingBuffer::new(128);
        *self
            .0
            .requests
            .lock()
            .unwrap_or_else(PoisonError::into_inner) = Some(producer);
        consumer
    }

    pub(crate) fn scores(&self) -> &[Score] {
        &self.0.scores
    }

    pub(crate) fn current(&self) -> usize {
        self.0.current.load(Relaxed)
    }

    pub(crate) fn gain(&self, bus: Bus) -> f32 {
        f32::from_bits(self.0.gain_bits[bus as usize].load(Relaxed))
    }

    pub(crate) fn is_audible(&self) -> bool {
        !self.0.muted.load(Relaxed) && Bus::ALL.into_iter().any(|bus| self.gain(bus) > 0.0)
    }

    pub(crate) fn is_on(&self, score: usize, layer: usize) -> bool {
        self.0.layers[score][layer].load(Relaxed)
    }
}
