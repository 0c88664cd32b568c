//! Turns a desk into samples. Everything is allocated in the constructor, and nothing is locked.

use std::num::{NonZeroU16, NonZeroU32};

use cpal::{FromSample, Sample};
use rtrb::Consumer;

use crate::block::{BLOCK_FRAMES, Fader, Rate, Track};
use crate::chance::Chance;
use crate::desk::{Bus, Desk, Request};
use crate::gesture::{Caller, Run};
use crate::music::{Conductor, Player};
use crate::score::Layer;
use crate::synth::{Blowing, Reverb, Stage};

/// How closely a volume follows its control.
const FADER_LAG_S: f32 = 0.04;

/// Those who play one [`Layer`], in the order of its lists.
#[derive(Debug)]
struct Ensemble {
    players: Vec<Player>,
    airs: Vec<Blowing>,
    callers: Vec<Caller>,
}

impl Ensemble {
    fn new(layer: &Layer, is_on: bool, rate: Rate, chance: &mut Chance) -> Self {
        Self {
            players: layer.parts.iter().map(Player::new).collect(),
            airs: layer
                .airs
                .iter()
                .map(|air| Blowing::new(air, rate, chance))
                .collect(),
            callers: layer
                .calls
                .iter()
                .map(|call| Caller::new(call, is_on, chance))
                .collect(),
        }
    }
}

/// Synthesises what a [`Desk`] asks for. One seed and the same controls give the same samples.
#[derive(Debug)]
pub struct Mixer {
    desk: Desk,
    requests: Consumer<Request>,
    rate: Rate,
    now_s: f64,
    conductor: Conductor,
    ensembles: Vec<Ensemble>,
    runs: Vec<Run>,
    stages: [Stage; Bus::ALL.len()],
    faders: [Fader; Bus::ALL.len()],
    reverb: Reverb,
    master: Fader,
    mixed: Track,
    frames_taken: usize,
}

impl Mixer {
    /// A mixer for `desk`, whose effects come here from now on and to no earlier mixer.
    pub fn new(desk: &Desk, sample_rate_hz: NonZeroU32, seed: u64) -> Self {
        Self::connected(desk, desk.connect(), sample_rate_hz, seed)
    }

    pub(crate) fn connected(
        desk: &Desk,
        requests: Consumer<Request>,
        sample_rate_hz: NonZeroU32,
        seed: u64,
    ) -> Self {
        let (score, rate) = (desk.score(), Rate::new(sample_rate_hz));
        let chance = &mut Chance::new(seed);
        Self {
            desk: desk.clone(),
            requests,
            rate,
            now_s: 0.0,
            conductor: Conductor::new(&score.music, chance.fork()),
            stages: Bus::ALL.map(|_| Stage::new(rate, chance.fork())),
            ensembles: score
                .layers
                .iter()
                .enumerate()
                .map(|(index, layer)| Ensemble::new(layer, desk.is_on(index), rate, chance))
                .collect(),
            runs: vec![Run::default(); score.effects.len()],
            faders: Bus::ALL.map(|_| Fader::new(FADER_LAG_S, rate)),
            reverb: Reverb::new(score.room, rate),
            master: Fader::new(FADER_LAG_S, rate),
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
        let master = f32::from(self.desk.is_audible());
        if self.master.stays_closed(master) {
            self.drop_requests();
            return false;
        }
        self.now_s += f64::from(self.rate.block_s);
        let on_pulse = self.conductor.advance(&self.desk.score().music, self.rate);
        self.mixed = Track::SILENT;
        for bus in Bus::ALL {
            self.mix_bus(bus, on_pulse);
        }
        self.reverb.answer(&mut self.mixed);
        let heard = &mut self.mixed.0[..2];
        self.master.apply(master, heard);
        heard
            .as_flattened_mut()
            .iter_mut()
            .for_each(|sample| *sample = limit(*sample));
        if self.master.stays_closed(master) {
            // What was cut off must not come back with the sound.
            self.stages.iter_mut().for_each(Stage::clear);
            self.reverb.clear();
        }
        self.frames_taken = 0;
        true
    }

    fn mix_bus(&mut self, bus: Bus, on_pulse: bool) {
        let gain = self.desk.gain(bus);
        if self.faders[bus as usize].stays_closed(gain) {
            self.stages[bus as usize].clear();
            if bus == Bus::Effects {
                self.drop_requests();
            }
            return;
        }
        let mut track = Track::SILENT;
        match bus {
            Bus::Music if on_pulse => self.play_parts(),
            Bus::Music => {}
            Bus::Ambience => self.play_ambience(&mut track),
            Bus::Effects => self.play_effects(),
        }
        self.stages[bus as usize].render(&mut track);
        self.faders[bus as usize].apply(gain, &mut track.0);
        self.mixed.add_track(&track);
    }

    fn play_parts(&mut self) {
        let (score, stage) = (self.desk.score(), &mut self.stages[Bus::Music as usize]);
        for (index, (layer, ensemble)) in score.layers.iter().zip(&mut self.ensembles).enumerate() {
            if self.desk.is_on(index) {
                for (part, player) in layer.parts.iter().zip(&mut ensemble.players) {
                    player.pulse(part, &score.music, &mut self.conductor, stage);
                }
            }
        }
    }

    fn play_ambience(&mut self, track: &mut Track) {
        let (score, stage) = (self.desk.score(), &mut self.stages[Bus::Ambience as usize]);
        for (index, (layer, ensemble)) in score.layers.iter().zip(&mut self.ensembles).enumerate() {
            let is_on = self.desk.is_on(index);
            for air in &mut ensemble.airs {
                air.render(track, is_on, self.rate);
            }
            if is_on {
                for (call, caller) in layer.calls.iter().zip(&mut ensemble.callers) {
                    caller.advance(call, self.conductor.chord, self.rate, stage);
                }
            }
        }
    }

    fn play_effects(&mut self) {
        let (score, stage) = (self.desk.score(), &mut self.stages[Bus::Effects as usize]);
        while let Ok(Request { effect: id, pan }) = self.requests.pop() {
            if let Some((effect, run)) = score.effects.get(id.0).zip(self.runs.get_mut(id.0)) {
                effect.play(run, self.now_s, pan, self.conductor.chord, stage);
            }
        }
    }

    fn drop_requests(&mut self) {
        while self.requests.pop().is_ok() {}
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
    use crate::{Music, Room, Score};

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
        let desk = Desk::new(score);
        desk.set_layer(layer, true);
        desk.set_volume(Bus::Ambience, volume);
        let mut samples = vec![T::from_sample(0.5); 24_000];
        Mixer::new(&desk, 8000.try_into().unwrap(), 1).fill_as(&mut samples, NonZeroU16::MIN);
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
