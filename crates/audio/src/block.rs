//! Sound is made a block at a time. Controls move between blocks, and gains are ramped across them.

use std::f32::consts::{FRAC_PI_4, TAU};
use std::num::NonZeroU32;

use crate::amount::lerp;

pub(crate) const BLOCK_FRAMES: usize = 64;

pub(crate) type Block = [f32; BLOCK_FRAMES];

pub(crate) const SILENCE: Block = [0.0; BLOCK_FRAMES];

/// A gain too small to hear, at which a voice may be ended: -90 dB.
pub(crate) const INAUDIBLE: f32 = 3e-5;

/// A sample rate, and what follows from it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Rate {
    pub(crate) hz: f32,
    pub(crate) block_s: f32,
}

impl Rate {
    pub(crate) fn new(hz: NonZeroU32) -> Self {
        let hz = hz.get() as f32;
        Self {
            hz,
            block_s: BLOCK_FRAMES as f32 / hz,
        }
    }

    /// The highest frequency that neither aliases nor makes a filter unstable.
    pub(crate) fn highest_hz(self) -> f32 {
        0.45 * self.hz
    }

    pub(crate) fn radians_a_frame(self, hz: f32) -> f32 {
        TAU * hz.min(self.highest_hz()) / self.hz
    }

    /// The gain a block that takes a sound down by 60 dB in `ring_s`.
    pub(crate) fn fade_a_block(self, ring_s: f32) -> f32 {
        // Anything shorter stops with a click.
        const SHORTEST_RING_S: f32 = 0.02;
        0.001_f32.powf(self.block_s / ring_s.max(SHORTEST_RING_S))
    }
}

/// Anything shorter starts with a click.
pub(crate) const SHORTEST_ATTACK_S: f32 = 0.003;

/// Multiplies a block by a gain that moves evenly between two values.
pub(crate) fn ramp(block: &mut Block, from: f32, to: f32) {
    let step = (to - from) / BLOCK_FRAMES as f32;
    for (frame, sample) in (1_u16..).zip(block) {
        *sample *= from + step * f32::from(frame);
    }
}

fn add(onto: &mut Block, block: &Block, gain: f32) {
    for (sum, sample) in onto.iter_mut().zip(block) {
        *sum += sample * gain;
    }
}

/// Where a sound comes from, as its gain on each channel of a [`Track`].
#[derive(Debug, Clone, Copy)]
pub(crate) struct Place([f32; 3]);

impl Place {
    /// `pan` runs from -1 at the left to 1; at a `distance` of 1 little but the room is heard.
    pub(crate) fn new(pan: f32, distance: f32) -> Self {
        let (right, left) = ((pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
        let direct = lerp(1.0, 0.3, distance);
        Self([left * direct, right * direct, distance])
    }
}

/// One block of the left channel, the right channel and what is sent to the room.
#[derive(Debug)]
pub(crate) struct Track(pub(crate) [Block; 3]);

impl Track {
    pub(crate) const SILENT: Self = Self([SILENCE; 3]);

    pub(crate) fn add_at(&mut self, block: &Block, place: Place) {
        for (channel, gain) in self.0.iter_mut().zip(place.0) {
            add(channel, block, gain);
        }
    }

    pub(crate) fn add_track(&mut self, other: &Self) {
        for (channel, block) in self.0.iter_mut().zip(&other.0) {
            add(channel, block, 1.0);
        }
    }
}

/// A gain that glides to wherever it is set. It starts closed.
#[derive(Debug)]
pub(crate) struct Fader {
    gain: f32,
    pull: f32,
}

impl Fader {
    /// A fader that covers about two thirds of any distance in `lag_s`.
    pub(crate) fn new(lag_s: f32, rate: Rate) -> Self {
        Self {
            gain: 0.0,
            pull: 1.0 - (-rate.block_s / lag_s).exp(),
        }
    }

    /// Whether nothing gets through, nor will while it is set to `target`.
    pub(crate) fn stays_closed(&self, target: f32) -> bool {
        self.gain == 0.0 && target == 0.0
    }

    /// Goes straight to `target`, which clicks unless nothing is being heard.
    pub(crate) fn jump(&mut self, target: f32) {
        self.gain = target;
    }

    /// Moves a block's worth toward `target`, and applies the gain to `blocks`.
    pub(crate) fn apply(&mut self, target: f32, blocks: &mut [Block]) {
        let from = self.gain;
        let arrived = (target - from).abs() < INAUDIBLE;
        self.gain = if arrived {
            target
        } else {
            lerp(from, target, self.pull)
        };
        for block in blocks {
            ramp(block, from, self.gain);
        }
    }
}
