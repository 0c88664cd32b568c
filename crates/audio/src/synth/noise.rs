//! Bands of noise, and the short rustles made of them: soil, paper, a finger on a string.

use serde::Deserialize;

use super::voice::Voice;
use crate::amount::{Hertz, Ratio, Seconds, Share, ease, lerp};
use crate::block::{Block, INAUDIBLE, Rate, SHORTEST_ATTACK_S, ramp};
use crate::chance::{Chance, Drift};

/// White noise through a band-pass filter that can be swept, with the hiss above it taken off.
#[derive(Debug)]
pub(super) struct Band {
    chance: Chance,
    q: f32,
    integrators: [f32; 2],
    smoothed: [f32; 2],
    grain: f32,
    flutter: Drift,
    gain: f32,
}

impl Band {
    /// `grain` breaks the noise up, from a steady breath at 0 to separate crumbs at 1.
    pub(super) fn new(q: Ratio, grain: Share, chance: &mut Chance) -> Self {
        Self {
            chance: chance.fork(),
            q: q.0,
            integrators: [0.0; 2],
            smoothed: [0.0; 2],
            grain: grain.0,
            flutter: Drift::new([0.008, 0.05], chance),
            gain: 0.0,
        }
    }

    /// Writes a block round `hz`, about as loud at `level` whatever the band and the sample rate.
    pub(super) fn render(&mut self, block: &mut Block, hz: f32, level: f32, rate: Rate) {
        // Zavalishin's state-variable filter, which stays stable while its frequency moves.
        let radians = rate.radians_a_frame(hz);
        let warped = (0.5 * radians).tan();
        let feedback = 1.0 / (1.0 + warped * (warped + 1.0 / self.q));
        let smoothing = 1.0 - (-2.5 * radians).exp();
        let [mut first, mut second] = self.integrators;
        let [mut once, mut twice] = self.smoothed;
        for sample in block.iter_mut() {
            let band = feedback * (first + warped * (self.chance.noise() - second));
            first = 2.0 * band - first;
            second += 2.0 * warped * band;
            once = lerp(once, band, smoothing);
            twice = lerp(twice, once, smoothing);
            *sample = twice;
        }
        (self.integrators, self.smoothed) = ([first, second], [once, twice]);

        let flutter = lerp(1.0, 3.0 * self.flutter.advance(rate).powi(3), self.grain);
        let gain = level * flutter * (6.0 / (radians * self.q)).sqrt();
        ramp(block, self.gain, gain);
        self.gain = gain;
    }
}

/// A short sound with no pitch.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Noise {
    /// Where the band starts and where it ends.
    hz: [Hertz; 2],
    /// The band's frequency over its width.
    q: Ratio,
    attack_s: Seconds,
    ring_s: Seconds,
    #[serde(default)]
    grain: Share,
}

#[derive(Debug)]
pub(super) struct Rustle {
    noise: Noise,
    band: Band,
    tuning: f32,
    age_s: f32,
    hold_s: f32,
    level: f32,
    fade: f32,
}

impl Rustle {
    pub(super) fn new(
        noise: &Noise,
        hold_s: f32,
        level: f32,
        rate: Rate,
        chance: &mut Chance,
    ) -> Self {
        Self {
            noise: *noise,
            band: Band::new(noise.q, noise.grain, chance),
            tuning: chance.between(0.88, 1.12),
            age_s: 0.0,
            hold_s: hold_s.max(noise.attack_s.0).max(SHORTEST_ATTACK_S),
            level,
            fade: rate.fade_a_block(noise.ring_s.0),
        }
    }
}

impl Voice for Rustle {
    fn render(&mut self, block: &mut Block, rate: Rate) -> bool {
        self.age_s += rate.block_s;
        if self.age_s > self.hold_s {
            self.level *= self.fade;
        }
        let Noise {
            hz: [from, to],
            attack_s,
            ring_s,
            ..
        } = self.noise;
        let hz = lerp(
            from.0,
            to.0,
            ease(self.age_s / (self.hold_s + 0.5 * ring_s.0)),
        );
        let risen = ease(self.age_s / attack_s.0.max(SHORTEST_ATTACK_S));
        self.band
            .render(block, hz * self.tuning, self.level * risen, rate);
        self.level > INAUDIBLE
    }
}
