//! The space that everything is heard in: a feedback delay network behind a diffuser.

use serde::Deserialize;

use crate::amount::{Hertz, Seconds, lerp};
use crate::block::{BLOCK_FRAMES, Block, Rate, Track};

/// How a score's room rings.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    ring_s: Seconds,
    /// Each echo is duller above this.
    mellow_hz: Hertz,
}

// No two lengths are in a simple ratio, or their echoes would pile up into a pitch.
const DIFFUSER_MS: [f32; 4] = [4.7, 7.9, 12.7, 19.3];
const LINE_MS: [f32; 8] = [43.1, 53.9, 67.3, 79.7, 97.1, 113.3, 131.9, 151.1];

#[derive(Debug)]
struct Delay {
    samples: Vec<f32>,
    cursor: usize,
}

impl Delay {
    fn new(length_ms: f32, rate: Rate) -> Self {
        let frames = (length_ms * rate.hz / 1000.0) as usize | 1;
        Self {
            samples: vec![0.0; frames],
            cursor: 0,
        }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.cursor]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.cursor] = sample;
        self.cursor = if self.cursor + 1 == self.samples.len() {
            0
        } else {
            self.cursor + 1
        };
    }

    /// Smears a block in time without colouring it.
    fn diffuse(&mut self, block: &mut Block) {
        const FEEDBACK: f32 = 0.62;
        for sample in block {
            let delayed = self.oldest();
            let fed = *sample + FEEDBACK * delayed;
            self.push(fed);
            *sample = delayed - FEEDBACK * fed;
        }
    }
}

#[derive(Debug)]
pub(crate) struct Reverb {
    diffusers: [Delay; DIFFUSER_MS.len()],
    lines: [Delay; LINE_MS.len()],
    feedback: [f32; LINE_MS.len()],
    dulled: [f32; LINE_MS.len()],
    brightness: f32,
}

impl Reverb {
    pub(crate) fn new(room: Room, rate: Rate) -> Self {
        Self {
            diffusers: DIFFUSER_MS.map(|ms| Delay::new(ms, rate)),
            lines: LINE_MS.map(|ms| Delay::new(ms, rate)),
            feedback: LINE_MS.map(|ms| 0.001_f32.powf(ms / 1000.0 / room.ring_s.0)),
            dulled: [0.0; _],
            brightness: 1.0 - (-rate.radians_a_frame(room.mellow_hz.0)).exp(),
        }
    }

    /// Adds the reverberation to the track's left and right.
    pub(crate) fn apply(&mut self, track: &mut Track) {
        // Keeps a dying tail clear of the subnormal numbers, which are a hundred times slower.
        const FLOOR: f32 = 1e-18;
        const WET: f32 = 0.22;
        let [left, right, sent] = &mut track.0;
        sent.iter_mut().for_each(|sample| *sample += FLOOR);
        self.diffusers
            .iter_mut()
            .for_each(|diffuser| diffuser.diffuse(sent));
        for frame in 0..BLOCK_FRAMES {
            let mut echoes = [0.0; LINE_MS.len()];
            for (index, line) in self.lines.iter().enumerate() {
                self.dulled[index] = lerp(self.dulled[index], line.oldest(), self.brightness);
                echoes[index] = self.dulled[index] * self.feedback[index];
            }
            let [a, b, c, d, e, f, g, h] = echoes;
            left[frame] += WET * (a - d + f - g);
            right[frame] += WET * (b - c + e - h);
            for (line, echo) in self.lines.iter_mut().zip(scatter(echoes)) {
                line.push(echo + sent[frame]);
            }
        }
    }

    pub(crate) fn clear(&mut self) {
        for delay in self.diffusers.iter_mut().chain(&mut self.lines) {
            delay.samples.fill(0.0);
        }
        self.dulled = [0.0; _];
    }
}

/// Shares each echo among all the lines and keeps their energy: a Hadamard matrix.
fn scatter(echoes: [f32; 8]) -> [f32; 8] {
    let butterfly = |[a, b, c, d, e, f, g, h]: [f32; 8]| {
        [a + b, c + d, e + f, g + h, a - b, c - d, e - f, g - h]
    };
    butterfly(butterfly(butterfly(echoes))).map(|echo| echo * 8.0_f32.sqrt().recip())
}
