//! The parts of the music, and how each follows the conductor.

use std::f32::consts::PI;

use serde::Deserialize;

use super::tune::Tune;
use super::{Conductor, Music, Passage};
use crate::amount::{Pan, Share, lerp};
use crate::block::Place;
use crate::chance::Chance;
use crate::pitch::{Chord, Pitch};
use crate::synth::{Entry, Instrument, Synth};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Part {
    instrument: Instrument,
    figure: Figure,
    /// The middle of its range; for a roll or a ripple, the bottom.
    near: Pitch,
    /// The share of verses in which it plays.
    verses: Share,
    /// How often it takes its chance: a free beat for a melody, the pulse between two beats for a
    /// beat, and a new chord for the others.
    eagerness: Share,
    level: Share,
    pan: Pan,
    distance: Share,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Figure {
    /// Phrases on the verse's tune.
    Melody,
    /// The chord, spread quickly upward from its root.
    Roll,
    /// The chord, picked out a note a pulse.
    Ripple,
    /// The root, for as long as the chord lasts.
    Bass,
    /// Another of the chord's tones, for as long as it lasts, moving as little as it can.
    Held,
    /// The root on every beat, and now and then a tone above it in between.
    Beat,
}

/// One note, as a figure asks for it.
#[derive(Debug, Clone, Copy)]
struct Stroke {
    pitch: Pitch,
    after_s: f32,
    hold_s: f32,
    weight: f32,
}

impl Stroke {
    /// A note that is not held.
    fn brief(pitch: Pitch, after_s: f32, weight: f32) -> Self {
        Self {
            pitch,
            after_s,
            hold_s: 0.0,
            weight,
        }
    }
}

impl Part {
    pub(crate) fn is_a_beat(&self) -> bool {
        matches!(self.figure, Figure::Beat)
    }

    fn play(&self, stroke: Stroke, synth: &mut Synth) {
        // Nobody plays dead on the beat, or twice with the same weight.
        let after_s = stroke.after_s + synth.chance.between(0.0, 0.03);
        let level = self.level.0 * stroke.weight * synth.chance.between(0.8, 1.0);
        let up_the_strings = 0.012 * (stroke.pitch.0 - self.near.0) as f32;
        let place = Place::new(self.pan.0 + up_the_strings, self.distance.0);
        synth.note(
            &self.instrument,
            stroke.pitch,
            stroke.hold_s,
            Entry {
                after_s,
                level,
                place,
            },
        );
    }

    fn roll(&self, conductor: &Conductor, synth: &mut Synth) {
        let chord = conductor.chord;
        let notes = 3 + synth.chance.index(3);
        let gap_s = synth.chance.between(0.09, 0.2);
        let pitches = chord.tones.stacked_on(chord.root.nearest(self.near));
        for (index, pitch) in pitches.take(notes).enumerate() {
            let (after_s, weight) = (gap_s * index as f32, 0.86_f32.powi(index as i32));
            self.play(Stroke::brief(pitch, after_s, weight), synth);
        }
    }

    fn ripple(&self, conductor: &Conductor, synth: &mut Synth) {
        let tones = conductor.chord.tones;
        let notes = (4 + synth.chance.index(4)).min(conductor.pulses_left() as usize - 1);
        let top = 2 + synth.chance.index(2);
        for index in 0..notes {
            let rung = top.abs_diff((index + top) % (2 * top));
            let pitch = tones
                .stacked_on(tones.nearest(self.near))
                .nth(rung)
                .unwrap_or(self.near);
            let after_s = conductor.pulse_s * (index + 1) as f32;
            let weight = lerp(1.0, 0.55, index as f32 / notes as f32);
            if index == 0 || synth.chance.happens(0.85) {
                self.play(Stroke::brief(pitch, after_s, weight), synth);
            }
        }
    }

    fn beat(&self, conductor: &Conductor, synth: &mut Synth) {
        let root = conductor.chord.root.nearest(self.near);
        let (pitch, weight) = match conductor.pulse % 4 {
            0 => (root, 1.0),
            2 => (root, 0.7),
            _ if synth.chance.happens(self.eagerness.0) => {
                (conductor.chord.tones.nearest(root.up(7)), 0.45)
            }
            _ => return,
        };
        self.play(Stroke::brief(pitch, 0.0, weight), synth);
    }

    fn hold(&self, pitch: Pitch, conductor: &Conductor, synth: &mut Synth) {
        // Lifting early lets the note die before the next chord sounds against it.
        let hold_s = conductor.pulse_s * (conductor.pulses_left() as f32 - 1.5);
        self.play(
            Stroke {
                pitch,
                after_s: 0.0,
                hold_s,
                weight: 1.0,
            },
            synth,
        );
    }

    /// Whether a melody may go to `pitch`: a sixth either way.
    fn reaches(&self, pitch: Pitch) -> bool {
        (pitch.0 - self.near.0).abs() <= 9
    }
}

/// The playback state of a [`Part`].
#[derive(Debug)]
pub(crate) struct Player {
    /// The verse for which `sits_out` was decided. A newcomer always plays in the first.
    verse: Option<u32>,
    sits_out: bool,
    last: Pitch,
    phrase: Tune,
    notes_played: usize,
    pulses_to_next: u32,
}

impl Player {
    pub(crate) fn new(part: &Part) -> Self {
        Self {
            verse: None,
            sits_out: false,
            last: part.near,
            phrase: Tune::default(),
            notes_played: 0,
            pulses_to_next: 0,
        }
    }

    /// Plays whatever the part has on this pulse.
    pub(crate) fn pulse(
        &mut self,
        part: &Part,
        music: &Music,
        conductor: &mut Conductor,
        synth: &mut Synth,
    ) {
        let verse_before = self.verse.replace(conductor.verse);
        if verse_before.is_some_and(|verse| verse != conductor.verse) {
            self.sits_out = !synth.chance.happens(part.verses.0);
            self.phrase = Tune::default();
        }
        if self.sits_out {
            return;
        }
        let closing = conductor.passage == Passage::Closing;
        let joins = conductor.pulse == 0 && (closing || synth.chance.happens(part.eagerness.0));
        match part.figure {
            Figure::Melody => self.melody(part, music, conductor, synth),
            Figure::Beat => part.beat(conductor, synth),
            _ if !joins => {}
            Figure::Roll => part.roll(conductor, synth),
            Figure::Ripple => part.ripple(conductor, synth),
            Figure::Bass => part.hold(conductor.chord.root.nearest(part.near), conductor, synth),
            Figure::Held => {
                self.last = self.inner_voice(part, conductor.chord, &mut synth.chance);
                part.hold(self.last, conductor, synth);
            }
        }
    }

    fn inner_voice(&self, part: &Part, chord: Chord, chance: &mut Chance) -> Pitch {
        let homeward = if self.last < part.near { 1 } else { -1 };
        let nearest = chord.tones.nearest(self.last);
        let moves = chord.root.holds(nearest) || chance.happens(0.35);
        if moves {
            chord.tones.step(nearest, homeward)
        } else {
            nearest
        }
    }

    fn melody(&mut self, part: &Part, music: &Music, conductor: &mut Conductor, synth: &mut Synth) {
        let is_free = conductor.next_melody_s <= 0.0
            && conductor.pulse.is_multiple_of(2)
            && conductor.passage != Passage::Closing;
        if is_free && synth.chance.happens(part.eagerness.0) {
            self.phrase = conductor.tune.varied(music, &mut synth.chance);
            (self.notes_played, self.pulses_to_next) = (0, 0);
            self.last = part.near.up(synth.chance.index(9) as i32 - 4);
            let pulses: u32 = self.phrase.notes().iter().map(|note| note.pulses).sum();
            let breath_s = synth.chance.within(music.breath_s);
            conductor.next_melody_s = pulses as f32 * conductor.pulse_s + breath_s;
        }
        self.pulses_to_next = self.pulses_to_next.saturating_sub(1);
        let notes = self.phrase.notes();
        let Some(note) = notes
            .get(self.notes_played)
            .filter(|_| self.pulses_to_next == 0)
        else {
            return;
        };
        let at_an_end = self.notes_played == 0 || self.notes_played + 1 == notes.len();
        let dwells = at_an_end || note.pulses > 2;
        self.last = self.next_pitch(part, conductor.chord, note.steps, dwells);

        let progress = (self.notes_played as f32 + 0.7) / notes.len() as f32;
        let weight = lerp(0.6, 1.0, (PI * progress).sin());
        let hold_s = conductor.pulse_s * note.pulses.min(conductor.pulses_left()) as f32;
        part.play(
            Stroke {
                pitch: self.last,
                after_s: 0.0,
                hold_s,
                weight,
            },
            synth,
        );
        self.pulses_to_next = note.pulses;
        self.notes_played += 1;
    }

    /// A melody passes through any note of the mode that doesn't clash, and rests on chord tones.
    fn next_pitch(&self, part: &Part, chord: Chord, steps: i32, dwells: bool) -> Pitch {
        let homeward = if self.last < part.near {
            steps.abs()
        } else {
            -steps.abs()
        };
        let steps = if part.reaches(chord.mode.step(self.last, steps)) {
            steps
        } else {
            homeward
        };
        let pitch = chord.mode.step(self.last, steps);
        if chord.tones.holds(pitch) || !(dwells || chord.rubs(pitch)) {
            return pitch;
        }
        let nearest = chord.tones.nearest(pitch);
        if nearest == self.last {
            chord.tones.step(pitch, steps.signum())
        } else {
            nearest
        }
    }
}
