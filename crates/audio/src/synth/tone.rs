//! Plucked, struck and bowed notes, as sums of partials that each swell and die in their own time.

use std::f32::consts::TAU;

use serde::Deserialize;

use super::Noise;
use super::voice::Voice;
use crate::amount::{Cents, Hertz, MOST_ENTRIES, Ratio, Seconds, Several, Share, ease};
use crate::block::{BLOCK_FRAMES, Block, INAUDIBLE, Rate, SHORTEST_ATTACK_S};
use crate::chance::{Chance, Drift};
use crate::pitch::Pitch;

/// Something that plays notes.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    /// Each partial's frequency, as a multiple of the note's, and its strength.
    partials: Several<(Ratio, Share)>,
    /// Resonances, which stay where they are whatever note is played.
    body: Option<Several<Resonance>>,
    /// Partials fall away above this.
    mellow_hz: Hertz,
    attack_s: Seconds,
    /// How long middle C takes to die away. Higher partials and notes take less.
    ring_s: Seconds,
    #[serde(default)]
    pub(super) bowed: bool,
    /// How deeply each partial beats, as those of a real string or bell do.
    #[serde(default)]
    shimmer: Share,
    #[serde(default)]
    vibrato_cents: Cents,
    #[serde(default)]
    wander_cents: Cents,
    /// The sound of the finger, the hammer or the bow.
    pub(super) touch: Option<Touch>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Resonance {
    hz: Hertz,
    octaves: Ratio,
    gain: Ratio,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Touch {
    pub(super) noise: Noise,
    pub(super) level: Share,
}

impl Instrument {
    /// The instrument's gain for a partial at `hz`.
    fn response(&self, hz: f32) -> f32 {
        let resonances = self
            .body
            .as_deref()
            .unwrap_or_default()
            .iter()
            .map(|resonance| {
                let away = 2.0 * (hz / resonance.hz.0).log2() / resonance.octaves.0;
                resonance.gain.0.powf(1.0 / (1.0 + away * away))
            });
        resonances.product::<f32>() / (1.0 + (hz / self.mellow_hz.0).powi(2))
    }
}

const LANES: usize = 8;

type Lanes = [f32; LANES];

/// Eight partials side by side, so that they compile to vector instructions. Each is a point that
/// turns round the unit circle, which stays in tune in `f32` at any sample rate.
#[derive(Debug, Default)]
struct Bank {
    x: Lanes,
    y: Lanes,
    radians: Lanes,
    cos: Lanes,
    sin: Lanes,
    level: Lanes,
    fade: Lanes,
    attack_s: Lanes,
    /// From -1 to 1 and round again.
    beat: Lanes,
    beat_step: Lanes,
    gain: Lanes,
}

impl Bank {
    fn is_audible(&self) -> bool {
        self.level.iter().any(|&level| level > INAUDIBLE)
    }

    /// The gain that each partial reaches by the end of the next block.
    fn shape(&mut self, age_s: f32, released: bool, shimmer: f32) -> Lanes {
        std::array::from_fn(|lane| {
            if released {
                let faded = self.level[lane] * self.fade[lane];
                // Left to shrink, a dead partial would become a slow subnormal number.
                self.level[lane] = if faded < INAUDIBLE * INAUDIBLE {
                    0.0
                } else {
                    faded
                };
            }
            let beat = self.beat[lane] + self.beat_step[lane];
            self.beat[lane] = if beat > 1.0 { beat - 2.0 } else { beat };
            let dip = shimmer * ease(self.beat[lane].abs());
            let risen = ease(age_s / self.attack_s[lane].max(SHORTEST_ATTACK_S));
            self.level[lane] * risen * (1.0 - dip)
        })
    }

    /// Adds a block, with every frequency raised by the fraction `bend`.
    fn render(&mut self, block: &mut Block, target: Lanes, bend: f32) {
        let (mut x, mut y, mut gain) = (self.x, self.y, self.gain);
        let (mut cos, mut sin, mut step) = ([0.0; LANES], [0.0; LANES], [0.0; LANES]);
        for lane in 0..LANES {
            let extra = self.radians[lane] * bend;
            let extra_cos = 1.0 - 0.5 * extra * extra;
            cos[lane] = self.cos[lane] * extra_cos - self.sin[lane] * extra;
            sin[lane] = self.sin[lane] * extra_cos + self.cos[lane] * extra;
            step[lane] = (target[lane] - gain[lane]) / BLOCK_FRAMES as f32;
        }
        let mut frames = [[0.0; LANES]; BLOCK_FRAMES];
        for frame in &mut frames {
            for lane in 0..LANES {
                let turned_x = x[lane] * cos[lane] - y[lane] * sin[lane];
                y[lane] = x[lane] * sin[lane] + y[lane] * cos[lane];
                x[lane] = turned_x;
                gain[lane] += step[lane];
                frame[lane] = y[lane] * gain[lane];
            }
        }
        for (sample, frame) in block.iter_mut().zip(&frames) {
            *sample += frame.iter().sum::<f32>();
        }
        for lane in 0..LANES {
            // Rounding would slowly take the point off its circle.
            let back = 1.5 - 0.5 * (x[lane] * x[lane] + y[lane] * y[lane]);
            (self.x[lane], self.y[lane]) = (x[lane] * back, y[lane] * back);
        }
        self.gain = target;
    }
}

#[derive(Debug)]
pub(super) struct Tone {
    banks: [Bank; MOST_ENTRIES / LANES],
    age_s: f32,
    hold_s: f32,
    shimmer: f32,
    vibrato_cents: f32,
    vibrato_hz: f32,
    wander_cents: f32,
    wander: Drift,
}

impl Tone {
    pub(super) fn new(
        instrument: &Instrument,
        pitch: Pitch,
        hold_s: f32,
        level: f32,
        rate: Rate,
        chance: &mut Chance,
    ) -> Self {
        let mut banks: [Bank; _] = Default::default();
        for (index, (ratio, strength)) in instrument.partials.iter().enumerate() {
            let hz = pitch.hz() * ratio.0;
            if hz > rate.highest_hz() {
                continue;
            }
            let (bank, lane) = (&mut banks[index / LANES], index % LANES);
            bank.radians[lane] = rate.radians_a_frame(hz);
            (bank.sin[lane], bank.cos[lane]) = bank.radians[lane].sin_cos();
            (bank.y[lane], bank.x[lane]) = (TAU * chance.share()).sin_cos();
            // No two notes are touched in quite the same place.
            let touch = chance.between(0.85, 1.15);
            bank.level[lane] = level * strength.0 * instrument.response(hz) * touch;
            let ring_s = instrument.ring_s.0 * 1.4 / (1.0 + 0.4 * hz / Pitch::MIDDLE_C.hz());
            bank.fade[lane] = rate.fade_a_block(ring_s);
            // A bowed note brightens as it swells.
            let lateness = if instrument.bowed {
                0.12 * index as f32
            } else {
                0.0
            };
            bank.attack_s[lane] = instrument.attack_s.0 * (1.0 + lateness);
            bank.beat[lane] = 0.4 * chance.noise();
            bank.beat_step[lane] = (2.0 * chance.between(0.12, 0.9) * rate.block_s).min(1.0);
        }
        Self {
            banks,
            age_s: 0.0,
            hold_s: hold_s.max(instrument.attack_s.0),
            shimmer: instrument.shimmer.0,
            vibrato_cents: instrument.vibrato_cents.0,
            vibrato_hz: chance.between(4.4, 5.3),
            wander_cents: instrument.wander_cents.0,
            wander: Drift::new([0.3, 1.1], chance),
        }
    }

    /// How far off its pitch the note is, as a fraction. Vibrato comes once the note has settled.
    fn bend(&mut self, rate: Rate) -> f32 {
        const FRACTION_A_CENT: f32 = 0.000_578;
        let vibrato = ease(self.age_s / 1.2) * (TAU * self.vibrato_hz * self.age_s).sin();
        let wander = 2.0 * self.wander.advance(rate) - 1.0;
        FRACTION_A_CENT * (self.vibrato_cents * vibrato + self.wander_cents * wander)
    }
}

impl Voice for Tone {
    fn render(&mut self, block: &mut Block, rate: Rate) -> bool {
        self.age_s += rate.block_s;
        let bend = self.bend(rate);
        for bank in self.banks.iter_mut().filter(|bank| bank.is_audible()) {
            let target = bank.shape(self.age_s, self.age_s > self.hold_s, self.shimmer);
            bank.render(block, target, bend);
        }
        self.banks.iter().any(Bank::is_audible)
    }
}
