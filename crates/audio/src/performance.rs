//! The playback state of one score.

use crate::block::{Fader, Rate, Track};
use crate::chance::Chance;
use crate::controls::{Bus, MixerControls, Request};
use crate::gesture::{Caller, Run};
use crate::music::{Conductor, Part, Player};
use crate::score::Layer;
use crate::synth::{Blowing, Reverb, Synth};

/// How closely a volume follows its control.
const FADER_LAG_S: f32 = 0.04;
/// A crossfade between scores is nearly complete after three times this.
const CROSSFADE_LAG_S: f32 = 0.4;

/// The playback state of one [`Layer`]'s parts, airs and calls, in the order of its lists.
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

#[derive(Debug)]
pub(crate) struct Performance {
    controls: MixerControls,
    /// Its index among the controls' scores.
    score: usize,
    rate: Rate,
    now_s: f64,
    conductor: Conductor,
    ensembles: Vec<Ensemble>,
    runs: Vec<Run>,
    synths: [Synth; Bus::ALL.len()],
    faders: [Fader; Bus::ALL.len()],
    reverb: Reverb,
    presence: Fader,
}

impl Performance {
    pub(crate) fn new(
        controls: &MixerControls,
        score: usize,
        rate: Rate,
        chance: &mut Chance,
    ) -> Self {
        let written = &controls.scores()[score];
        Self {
            controls: controls.clone(),
            score,
            rate,
            now_s: 0.0,
            conductor: Conductor::new(&written.music, chance.fork()),
            synths: Bus::ALL.map(|_| Synth::new(rate, chance.fork())),
            ensembles: (written.layers.iter().enumerate())
                .map(|(index, layer)| {
                    Ensemble::new(layer, controls.is_on(score, index), rate, chance)
                })
                .collect(),
            runs: vec![Run::default(); written.effects.len()],
            faders: Bus::ALL.map(|_| Fader::new(FADER_LAG_S, rate)),
            reverb: Reverb::new(written.room, rate),
            presence: Fader::new(CROSSFADE_LAG_S, rate),
        }
    }

    /// Adds the next block to `mixed`. A score that has faded out costs nothing.
    pub(crate) fn render(&mut self, mixed: &mut Track) {
        let presence = self.presence_due();
        if self.presence.stays_closed(presence) {
            return;
        }
        self.now_s += f64::from(self.rate.block_s);
        let (music, keeps_on) = (&self.controls.scores()[self.score].music, self.has_a_beat());
        let on_pulse = self.conductor.advance(music, keeps_on, self.rate);
        let mut track = Track::SILENT;
        for bus in Bus::ALL {
            self.mix_bus(bus, on_pulse, &mut track);
        }
        self.reverb.apply(&mut track);
        self.presence.apply(presence, &mut track.0[..2]);
        mixed.add_track(&track);
        if self.presence.stays_closed(presence) {
            self.clear();
        }
    }

    pub(crate) fn play(&mut self, request: Request) {
        let (score, index) = (&self.controls.scores()[self.score], request.effect.0);
        if let Some((effect, run)) = score.effects.get(index).zip(self.runs.get_mut(index)) {
            if let Some(rest) = effect.hush_s {
                self.conductor.hush(&score.music, rest);
            }
            let synth = &mut self.synths[Bus::Effects as usize];
            effect.play(run, self.now_s, request.pan, self.conductor.chord, synth);
        }
    }

    pub(crate) fn skip_crossfade(&mut self) {
        self.presence.jump(self.presence_due());
    }

    /// Drops the voices and echoes that were cut off, so that they do not resume later.
    pub(crate) fn clear(&mut self) {
        self.synths.iter_mut().for_each(Synth::clear);
        self.reverb.clear();
    }

    fn presence_due(&self) -> f32 {
        f32::from(self.controls.current() == self.score)
    }

    fn has_a_beat(&self) -> bool {
        let mut layers = self.controls.scores()[self.score].layers.iter().enumerate();
        layers.any(|(index, layer)| {
            layer.parts.iter().any(Part::is_a_beat) && self.controls.is_on(self.score, index)
        })
    }

    fn mix_bus(&mut self, bus: Bus, on_pulse: bool, mixed: &mut Track) {
        let gain = self.controls.gain(bus);
        if self.faders[bus as usize].stays_closed(gain) {
            return self.synths[bus as usize].clear();
        }
        let mut track = Track::SILENT;
        match bus {
            Bus::Music if on_pulse => self.play_parts(),
            Bus::Ambience => self.play_ambience(&mut track),
            Bus::Music | Bus::Effects => {}
        }
        self.synths[bus as usize].render(&mut track);
        self.faders[bus as usize].apply(gain, &mut track.0);
        mixed.add_track(&track);
    }

    fn play_parts(&mut self) {
        let (score, synth) = (
            &self.controls.scores()[self.score],
            &mut self.synths[Bus::Music as usize],
        );
        for (index, (layer, ensemble)) in score.layers.iter().zip(&mut self.ensembles).enumerate() {
            if self.controls.is_on(self.score, index) {
                for (part, player) in layer.parts.iter().zip(&mut ensemble.players) {
                    player.pulse(part, &score.music, &mut self.conductor, synth);
                }
            }
        }
    }

    fn play_ambience(&mut self, track: &mut Track) {
        let (score, synth) = (
            &self.controls.scores()[self.score],
            &mut self.synths[Bus::Ambience as usize],
        );
        for (index, (layer, ensemble)) in score.layers.iter().zip(&mut self.ensembles).enumerate() {
            let is_on = self.controls.is_on(self.score, index);
            for air in &mut ensemble.airs {
                air.render(track, is_on, self.rate);
            }
            if is_on {
                for (call, caller) in layer.calls.iter().zip(&mut ensemble.callers) {
                    caller.advance(call, self.conductor.chord, self.rate, synth);
                }
            }
        }
    }
}
