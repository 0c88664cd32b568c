//! Gliding whistles: the song of a bird, or a bubble in the river.

use std::f32::consts::{PI, TAU};

use serde::Deserialize;

use super::voice::Voice;
use crate::amount::{Count, Hertz, MOST_ENTRIES, Ratio, Seconds, Share, Span, ease, lerp};
use crate::block::{BLOCK_FRAMES, Block, Rate, SHORTEST_ATTACK_S, ramp};
use crate::chance::Chance;

/// The habits of one kind of singer. Each song is made up afresh within them.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Singer {
    hz: Span<Hertz>,
    /// Where a syllable ends, as a multiple of where it starts.
    glide: Span<Ratio>,
    syllable_s: Span<Seconds>,
    gap_s: Span<Seconds>,
    syllables: Span<Count>,
    /// How many times the syllables are sung through.
    times: Span<Count>,
    /// The share of syllables that are trilled.
    #[serde(default)]
    trills: Share,
}

#[derive(Debug, Clone, Copy)]
struct Syllable {
    from_hz: f32,
    to_hz: f32,
    length_s: f32,
    gap_s: f32,
    level: f32,
    trill_hz: f32,
}

impl Syllable {
    fn new(singer: &Singer, chance: &mut Chance) -> Self {
        let from_hz = chance.within(singer.hz);
        Self {
            from_hz,
            to_hz: from_hz * chance.within(singer.glide),
            length_s: chance
                .within(singer.syllable_s)
                .max(2.0 * SHORTEST_ATTACK_S),
            gap_s: chance.within(singer.gap_s),
            level: chance.between(0.45, 1.0),
            trill_hz: if chance.happens(singer.trills.0) {
                chance.between(22.0, 45.0)
            } else {
                0.0
            },
        }
    }

    /// The frequency and the gain at `age_s`.
    fn at(&self, age_s: f32) -> (f32, f32) {
        let progress = (age_s / self.length_s).min(1.0);
        let trill = (TAU * self.trill_hz * age_s).sin();
        let hz = lerp(self.from_hz, self.to_hz, ease(progress)) * (1.0 + 0.05 * trill);
        let arch = ease(1.3 * (PI * progress).sin());
        (hz, self.level * arch * (1.0 + 0.3 * trill))
    }
}

#[derive(Debug)]
pub(super) struct Song {
    syllables: [Syllable; MOST_ENTRIES],
    length: usize,
    sung: usize,
    to_sing: usize,
    age_s: f32,
    level: f32,
    phase: f32,
    radians: f32,
    gain: f32,
}

impl Song {
    pub(super) fn new(singer: &Singer, level: f32, chance: &mut Chance) -> Self {
        let length = chance.count(singer.syllables);
        Self {
            syllables: std::array::from_fn(|_| Syllable::new(singer, chance)),
            length,
            sung: 0,
            to_sing: length * chance.count(singer.times),
            age_s: 0.0,
            level,
            phase: 0.0,
            radians: 0.0,
            gain: 0.0,
        }
    }
}

impl Voice for Song {
    fn render(&mut self, block: &mut Block, rate: Rate) -> bool {
        self.age_s += rate.block_s;
        let syllable = self.syllables[self.sung % self.length];
        let (hz, gain) = syllable.at(self.age_s);
        let gain = if hz < rate.highest_hz() {
            gain * self.level
        } else {
            0.0
        };
        let radians = rate.radians_a_frame(hz);
        if self.gain == 0.0 {
            self.radians = radians;
        }
        if gain > 0.0 || self.gain > 0.0 {
            let step = (radians - self.radians) / BLOCK_FRAMES as f32;
            for sample in block.iter_mut() {
                self.radians += step;
                self.phase += self.radians;
                *sample = self.phase.sin();
            }
            self.phase %= TAU;
            ramp(block, self.gain, gain);
        }
        self.gain = gain;
        if self.age_s > syllable.length_s + syllable.gap_s {
            self.age_s = 0.0;
            self.sung += 1;
        }
        self.sung < self.to_sing
    }
}
