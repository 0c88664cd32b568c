//! The music's form. It comes in verses with silence between them; each verse has its own pace and
//! tune, wanders through the score's progressions and slows to a close on the home chord.

mod part;
mod tune;

use serde::Deserialize;

pub(crate) use part::{Part, Player};

use crate::amount::{Count, Seconds, Several, Span};
use crate::block::Rate;
use crate::chance::Chance;
use crate::pitch::{Chord, Key, Spelling};
use tune::{Rhythm, Tune};

/// What all the parts of a score share: the key, the chords, the pace and the rests.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Music {
    key: Key,
    /// Ends each verse, and is the chord that effects play in the rest after it.
    home: Spelling,
    progressions: Several<Several<Spelling>>,
    /// The shortest note. Two make a beat.
    pulse_s: Span<Seconds>,
    chord_beats: Several<Count>,
    rhythms: Several<Rhythm>,
    /// The least silence between one melody and the next.
    breath_s: Span<Seconds>,
    verse_s: Span<Seconds>,
    rest_s: Span<Seconds>,
}

/// Where the music has got to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Passage {
    Resting,
    Progression { which: usize, chord: usize },
    Closing,
}

#[derive(Debug)]
pub(crate) struct Conductor {
    chance: Chance,
    passage: Passage,
    pub(crate) chord: Chord,
    tune: Tune,
    pulse_s: f32,
    until_pulse_s: f32,
    verse_left_s: f32,
    /// Counts verses, so that a player can tell when a new one has begun.
    verse: u32,
    chord_pulses: u32,
    /// How many pulses of the chord have gone by.
    pulse: u32,
    /// One melody plays at a time, so that the parts answer each other.
    next_melody_s: f32,
}

impl Conductor {
    pub(crate) fn new(music: &Music, mut chance: Chance) -> Self {
        const FIRST_VERSE_AFTER_S: f32 = 2.0;
        Self {
            tune: Tune::new(music, &mut chance),
            chance,
            passage: Passage::Resting,
            chord: music.key.chord(&music.home),
            pulse_s: 0.0,
            until_pulse_s: FIRST_VERSE_AFTER_S,
            verse_left_s: 0.0,
            verse: 0,
            chord_pulses: 0,
            pulse: 0,
            next_melody_s: 0.0,
        }
    }

    /// Moves on by one block, and says whether a pulse falls in it. While it `keeps_on`, one
    /// verse runs into the next with no close and no rest.
    pub(crate) fn advance(&mut self, music: &Music, keeps_on: bool, rate: Rate) -> bool {
        const SLOWING_A_PULSE: f32 = 1.025;
        self.until_pulse_s -= rate.block_s;
        if keeps_on && self.passage == Passage::Resting {
            self.until_pulse_s = 0.0;
        }
        if self.until_pulse_s > 0.0 {
            return false;
        }
        self.pulse += 1;
        self.verse_left_s -= self.pulse_s;
        self.next_melody_s -= self.pulse_s;
        if self.pulse >= self.chord_pulses {
            self.change_chord(music, keeps_on);
        }
        match self.passage {
            Passage::Resting => {
                self.until_pulse_s = self.chance.within(music.rest_s);
                return false;
            }
            Passage::Closing => self.pulse_s *= SLOWING_A_PULSE,
            Passage::Progression { .. } => {}
        }
        self.until_pulse_s += self.pulse_s;
        true
    }

    /// Leaves the verse for a rest. Notes that have begun ring on.
    pub(crate) fn hush(&mut self, music: &Music, rest: Seconds) {
        (self.passage, self.chord) = (Passage::Resting, music.key.chord(&music.home));
        (self.pulse, self.chord_pulses, self.until_pulse_s) = (0, 0, rest.0);
    }

    fn change_chord(&mut self, music: &Music, keeps_on: bool) {
        let progressions = music.progressions.len();
        self.passage = match self.passage {
            Passage::Progression { which, chord }
                if chord + 1 < music.progressions[which].len() =>
            {
                Passage::Progression {
                    which,
                    chord: chord + 1,
                }
            }
            Passage::Progression { which, .. } if self.verse_left_s > 0.0 => {
                let another = (which + 1 + self.chance.index(progressions - 1)) % progressions;
                Passage::Progression {
                    which: another,
                    chord: 0,
                }
            }
            Passage::Progression { .. } if !keeps_on => Passage::Closing,
            Passage::Closing if !keeps_on => Passage::Resting,
            Passage::Progression { .. } | Passage::Closing | Passage::Resting => {
                self.begin_verse(music);
                Passage::Progression {
                    which: self.chance.index(progressions),
                    chord: 0,
                }
            }
        };
        self.chord = music.key.chord(match self.passage {
            Passage::Progression { which, chord } => &music.progressions[which][chord],
            Passage::Closing | Passage::Resting => &music.home,
        });
        self.pulse = 0;
        self.chord_pulses = match self.passage {
            Passage::Resting => 0,
            Passage::Progression { .. } | Passage::Closing => {
                2 * u32::from(self.chance.pick(&music.chord_beats).0)
            }
        };
    }

    fn begin_verse(&mut self, music: &Music) {
        self.verse = self.verse.wrapping_add(1);
        self.verse_left_s = self.chance.within(music.verse_s);
        self.pulse_s = self.chance.within(music.pulse_s);
        self.tune = Tune::new(music, &mut self.chance);
        self.next_melody_s = 0.0;
    }

    fn pulses_left(&self) -> u32 {
        self.chord_pulses - self.pulse
    }
}
