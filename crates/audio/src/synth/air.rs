//! Sounds that never stop: wind, leaves, a river.

use serde::Deserialize;

use super::noise::Band;
use crate::amount::{Hertz, Pan, Ratio, Seconds, Share, Span, lerp};
use crate::block::{Fader, Place, Rate, SILENCE, Track};
use crate::chance::{Chance, Drift};

/// A band of noise that grows higher and louder in gusts.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Air {
    hz: Span<Hertz>,
    q: Ratio,
    level: Span<Share>,
    /// How long a gust takes to rise or fall.
    gust_s: Span<Seconds>,
    #[serde(default)]
    grain: Share,
    /// Where its two edges lie.
    pan: Span<Pan>,
}

/// An [`Air`] being played. Its two edges share their gusts but not their noise, for stereo width.
#[derive(Debug)]
pub(crate) struct Blowing {
    air: Air,
    gust: Drift,
    /// The slow change between calm and windy, over many gusts.
    weather: Drift,
    lean: Drift,
    edges: [Band; 2],
    places: [Place; 2],
    presence: Fader,
}

impl Blowing {
    pub(crate) fn new(air: &Air, rate: Rate, chance: &mut Chance) -> Self {
        const COMES_IN_S: f32 = 2.0;
        let gust_s = [air.gust_s.least.0, air.gust_s.most.0];
        Self {
            air: *air,
            gust: Drift::new(gust_s, chance),
            weather: Drift::new(gust_s.map(|seconds| 9.0 * seconds), chance),
            lean: Drift::new(gust_s, chance),
            edges: std::array::from_fn(|_| Band::new(air.q, air.grain, chance)),
            places: [air.pan.least, air.pan.most].map(|pan| Place::new(pan.0, 0.0)),
            presence: Fader::new(COMES_IN_S, rate),
        }
    }

    pub(crate) fn render(&mut self, track: &mut Track, is_on: bool, rate: Rate) {
        let presence = f32::from(is_on);
        if self.presence.stays_closed(presence) {
            return;
        }
        let strength = self.gust.advance(rate) * lerp(0.35, 1.0, self.weather.advance(rate));
        let lean = self.lean.advance(rate);
        let mut blocks = [SILENCE; 2];
        for ((band, block), side) in self
            .edges
            .iter_mut()
            .zip(&mut blocks)
            .zip([lean, 1.0 - lean])
        {
            let here = strength * lerp(0.7, 1.0, side);
            band.render(
                block,
                self.air.hz.at(here),
                self.air.level.at(here * here),
                rate,
            );
        }
        self.presence.apply(presence, &mut blocks);
        for (block, place) in blocks.iter().zip(self.places) {
            track.add_at(block, place);
        }
    }
}
