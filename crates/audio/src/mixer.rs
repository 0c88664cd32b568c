//! Makes the samples. Everything is allocated in the constructor, and nothing is locked.

use std::num::{NonZeroU16, NonZeroU32};

use cpal::{FromSample, Sample};
use rtrb::Consumer;

use crate::block::{BLOCK_FRAMES, Fader, Rate, Track};
use crate::chance::Chance;
use crate::controls::{MixerControls, Request};
use crate::performance::Performance;

/// Muting takes the sound down by 40 dB in 70 ms.
const MUTE_LAG_S: f32 = 0.015;

/// Synthesises what its [`MixerControls`] ask for. One seed and the same controls give the same samples.
#[derive(Debug)]
pub struct Mixer {
    controls: MixerControls,
    requests: Consumer<Request>,
    performances: Vec<Performance>,
    master: Fader,
    mixed: Track,
    frames_taken: usize,
}

impl Mixer {
    /// A mixer for `controls`, whose effects come here from now on and to no earlier mixer.
    pub fn new(controls: &MixerControls, sample_rate_hz: NonZeroU32, seed: u64) -> Self {
        Self::connected(controls, controls.connect(), sample_rate_hz, seed)
    }

    pub(crate) fn connected(
        controls: &MixerControls,
        requests: Consumer<Request>,
        sample_rate_hz: NonZeroU32,
        seed: u64,
    ) -> Self {
        let rate = Rate::new(sample_rate_hz);
        let chance = &mut Chance::new(seed);
        Self {
            controls: controls.clone(),
            requests,
            performances: (0..controls.scores().len())
                .map(|score| Performance::new(controls, score, rate, chance))
                .collect(),
            master: Fader::new(MUTE_LAG_S, rate),
            mixed: Track::SILENT,
            frames_taken: BLOCK_FRAMES,
        }
    }

    /// Fills `samples` with interleaved frames, each sample between -1 and 1. One channel gets
    /// left and right together; channels past the second are silent.
    pub fn fill(&mut self, samples: &mut [f32], channels: NonZeroU16) {
        self.fill_as(samples, channels);
    }

    pub(crate) fn fill_as<T: Sample + FromSample<f32>>(
        &mut self,
        samples: &mut [T],
        channels: NonZeroU16,
    ) {
        samples.fill(T::EQUILIBRIUM);
        for frame in samples.chunks_mut(channels.get().into()) {
            if self.frames_taken == BLOCK_FRAMES && !self.mix_block() {
                return;
            }
            let [left, right, _] = &self.mixed.0;
            let (left, right) = (left[self.frames_taken], right[self.frames_taken]);
            self.frames_taken += 1;
            match frame {
                [first, second, ..] => [*first, *second] = [left, right].map(T::from_sample),
                _ => frame.fill(T::from_sample(0.5 * (left + right))),
            }
        }
    }

    /// Makes the next block, unless there is only silence to make.
    fn mix_block(&mut self) -> bool {
        let master = f32::from(self.controls.is_audible());
        if self.master.stays_closed(master) {
            while self.requests.pop().is_ok() {}
            return false;
        }
        while let Ok(request) = self.requests.pop() {
            let is_current = request.score == self.controls.current();
            if let Some(performance) = self
                .performances
                .get_mut(request.score)
                .filter(|_| is_current)
            {
                performance.play(request);
            }
        }
        self.mixed = Track::SILENT;
        let was_silent = self.master.stays_closed(0.0);
        for performance in &mut self.performances {
            if was_silent {
                performance.skip_crossfade();
            }
            performance.render(&mut self.mixed);
        }
        let heard = &mut self.mixed.0[..2];
        self.master.apply(master, heard);
        heard
            .as_flattened_mut()
            .iter_mut()
            .for_each(|sample| *sample = limit(*sample));
        if self.master.stays_closed(master) {
            self.performances.iter_mut().for_each(Performance::clear);
        }
        self.frames_taken = 0;
        true
    }
}

/// Leaves all but the loudest samples alone, and bends those so that none reaches full scale.
fn limit(sample: f32) -> f32 {
    const KNEE: f32 = 0.7;
    const HEADROOM: f32 = 0.28;
    let over = sample.abs() - KNEE;
    if over <= 0.0 {
        sample
    } else {
        (KNEE + HEADROOM * (over / HEADROOM).tanh()).copysign(sample)
    }
}

#[cfg(test)]
mod tests {
    use cpal::{I24, U24};

    use super::*;
    use crate::{Bus, Music, Room, Score};

    fn wind<T: Sample + FromSample<f32>>(volume: f32) -> Vec<f32>
    where
        f32: FromSample<T>,
    {
        let music = "{ key: { tonic: C4, mode: ionian }, home: [1], progressions: [[[1]]], \
            pulse_s: [1, 1], chord_beats: [1], rhythms: [[1]], breath_s: [1, 1], \
            verse_s: [1, 1], rest_s: [1, 1] }";
        let layer = "airs: [{ hz: [500, 500], q: 1, level: [1, 1], gust_s: [1, 1], pan: [0, 0] }]";
        let music: Music = serde_saphyr::from_str(music).unwrap();
        let room: Room = serde_saphyr::from_str("{ ring_s: 1, mellow_hz: 900 }").unwrap();
        let mut score = Score::new(music, room);
        let layer = score.add_layer(serde_saphyr::from_str(layer).unwrap());
        let controls = MixerControls::new(vec![score]);
        controls.set_layer(layer, true);
        controls.set_volume(Bus::Ambience, volume);
        let mut samples = vec![T::from_sample(0.5); 24_000];
        Mixer::new(&controls, 8000.try_into().unwrap(), 1).fill_as(&mut samples, NonZeroU16::MIN);
        samples.into_iter().map(f32::from_sample).collect()
    }

    #[test]
    fn every_sample_format_carries_the_sound_and_its_silence() {
        let exact = wind::<f32>(1.0);
        assert!(exact.iter().any(|&sample| sample > 0.97));
        let signed = [
            wind::<i8>,
            wind::<i16>,
            wind::<I24>,
            wind::<i32>,
            wind::<i64>,
            wind::<f64>,
        ];
        let unsigned = [
            wind::<u8>,
            wind::<u16>,
            wind::<U24>,
            wind::<u32>,
            wind::<u64>,
        ];
        for format in signed.into_iter().chain(unsigned) {
            assert!(
                format(1.0)
                    .iter()
                    .zip(&exact)
                    .all(|(got, exact)| (got - exact).abs() < 0.01)
            );
            assert!(format(0.0).iter().all(|&sample| sample == 0.0));
        }
    }
}
