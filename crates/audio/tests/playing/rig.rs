//! A small score with its controls, and the means of measuring what comes out.

use std::f32::consts::TAU;
use std::num::NonZeroU16;

use last_garden_audio::{
    Bus, Effect, EffectId, Layer, LayerId, Mixer, MixerControls, Music, Room, Score,
};
use serde::Deserialize;

pub(crate) const SCORE: &str = include_str!("score.yaml");
pub(crate) const BUSES: [Bus; 3] = [Bus::Music, Bus::Ambience, Bus::Effects];

#[derive(Deserialize)]
struct ScoreFile {
    music: Music,
    room: Room,
    layer: Layer,
    effect: Effect,
}

fn read(yaml: &str) -> Result<(Score, LayerId, EffectId), String> {
    let file: ScoreFile = serde_saphyr::from_str(yaml).map_err(|error| error.to_string())?;
    let mut score = Score::new(file.music, file.room);
    let (layer, effect) = (score.add_layer(file.layer), score.add_effect(file.effect));
    Ok((score, layer, effect))
}

/// The second score is the usual one a tone higher, and has its layer off.
pub(crate) struct Rig {
    pub(crate) controls: MixerControls,
    pub(crate) mixer: Mixer,
    pub(crate) layer: LayerId,
    pub(crate) effect: EffectId,
    rate_hz: u32,
}

impl Rig {
    /// The score with `buses` turned right up.
    pub(crate) fn new(buses: &[Bus]) -> Self {
        Self::of(SCORE, buses, 16_000, 1).unwrap()
    }

    pub(crate) fn of(yaml: &str, buses: &[Bus], rate_hz: u32, seed: u64) -> Result<Self, String> {
        let (first, layer, effect) = read(yaml)?;
        let (second, ..) = read(&SCORE.replace("tonic: E4", "tonic: F#4"))?;
        let controls = MixerControls::new(vec![first, second]);
        controls.set_layer(layer, true);
        buses.iter().for_each(|&bus| controls.set_volume(bus, 1.0));
        let mixer = Mixer::new(&controls, rate_hz.try_into().unwrap(), seed);
        Ok(Self {
            controls,
            mixer,
            layer,
            effect,
            rate_hz,
        })
    }

    pub(crate) fn with_effect(self) -> Self {
        self.controls.play(self.effect, 0.0);
        self
    }

    pub(crate) fn interleaved(&mut self, seconds: f32, channels: u16) -> Vec<f32> {
        let frames = (seconds * self.rate_hz as f32) as usize;
        let mut samples = vec![f32::NAN; frames * usize::from(channels)];
        self.mixer
            .fill(&mut samples, NonZeroU16::new(channels).unwrap());
        samples
    }

    pub(crate) fn mono(&mut self, seconds: f32) -> Vec<f32> {
        self.interleaved(seconds, 1)
    }

    /// The amplitude of a MIDI note in `samples`.
    pub(crate) fn amplitude(&self, samples: &[f32], note: i32) -> f32 {
        let hz = 440.0 * ((note - 69) as f32 / 12.0).exp2();
        let length = samples.len() as f32;
        let (mut x, mut y) = (0.0, 0.0);
        for (frame, sample) in samples.iter().enumerate() {
            let window = 1.0 - (TAU * frame as f32 / length).cos();
            let (sin, cos) = (TAU * hz / self.rate_hz as f32 * frame as f32).sin_cos();
            x += sample * window * cos;
            y += sample * window * sin;
        }
        2.0 * x.hypot(y) / length
    }
}

pub(crate) fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub(crate) fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The largest fourth difference, which is tiny for low tones and large for any step or corner.
pub(crate) fn sharpest_corner(samples: &[f32]) -> f32 {
    let corners = samples
        .array_windows()
        .map(|[a, b, c, d, e]| a - 4.0 * b + 6.0 * c - 4.0 * d + e);
    peak(&corners.collect::<Vec<_>>())
}
