//! Pitches, keys and chords. Every note played is drawn from a [`Notes`] that the key made, so
//! none can fall outside the mode.

use serde::Deserialize;

use crate::amount::{Degree, Several};

const OCTAVE: i32 = 12;

/// A MIDI note number, written in a score as `D4`, `F#3` or `Bb5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Pitch(pub(crate) i32);

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not a note from octave 1 to 7, such as D4, F#3 or Bb5")]
pub(crate) struct BadPitch(String);

impl TryFrom<String> for Pitch {
    type Error = BadPitch;

    fn try_from(name: String) -> Result<Self, BadPitch> {
        Self::parse(&name).ok_or(BadPitch(name))
    }
}

impl Pitch {
    pub(crate) const MIDDLE_C: Self = Self(60);

    fn parse(name: &str) -> Option<Self> {
        let (letter, accidental, octave) = match *name.to_ascii_lowercase().as_bytes() {
            [letter, octave] => (letter, 0, octave),
            [letter, b'#', octave] => (letter, 1, octave),
            [letter, b'b', octave] => (letter, -1, octave),
            _ => return None,
        };
        let (_, natural) = b"cdefgab"
            .iter()
            .zip(MAJOR)
            .find(|(name, _)| **name == letter)?;
        let octave = (b'1'..=b'7')
            .contains(&octave)
            .then(|| i32::from(octave - b'0'))?;
        Some(Self(OCTAVE * (octave + 1) + natural + accidental))
    }

    pub(crate) fn hz(self) -> f32 {
        440.0 * ((self.0 - 69) as f32 / OCTAVE as f32).exp2()
    }

    pub(crate) fn up(self, semitones: i32) -> Self {
        Self(self.0 + semitones)
    }
}

/// Some of the twelve notes, in every octave. Never empty.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Notes(u16);

impl Notes {
    fn of(pitch: Pitch) -> Self {
        Self(1 << pitch.0.rem_euclid(OCTAVE))
    }

    fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn holds(self, pitch: Pitch) -> bool {
        self.0 & Self::of(pitch).0 != 0
    }

    /// The closest of these notes; of two equally close, the lower.
    pub(crate) fn nearest(self, pitch: Pitch) -> Pitch {
        let outward = (0..OCTAVE).flat_map(|away| [-away, away]);
        outward
            .map(|away| pitch.up(away))
            .find(|&near| self.holds(near))
            .unwrap_or(pitch)
    }

    /// The note so many of these above `pitch`, or below it if `steps` is negative.
    pub(crate) fn step(self, pitch: Pitch, steps: i32) -> Pitch {
        let onward = (1..).map(|away| pitch.up(away * steps.signum()));
        let passed = onward
            .filter(|&next| self.holds(next))
            .take(steps.unsigned_abs() as usize);
        passed.last().unwrap_or(pitch)
    }

    /// These notes upward from `pitch`, spaced as a harpist would: close intervals are muddy, and
    /// more so in the bass.
    pub(crate) fn stacked_on(self, pitch: Pitch) -> impl Iterator<Item = Pitch> {
        std::iter::successors(Some(pitch), move |&below| {
            let too_close = if below < Pitch::MIDDLE_C.up(-5) { 4 } else { 2 };
            Some(self.step(below.up(too_close), 1))
        })
    }
}

const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];

/// The modes, in the order of the major scale's degrees on which they start.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Ionian,
    Dorian,
    Phrygian,
    Lydian,
    Mixolydian,
    Aeolian,
    Locrian,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Key {
    tonic: Pitch,
    mode: Mode,
}

/// A chord as a score writes it: degrees of the mode, the root first.
pub(crate) type Spelling = Several<Degree>;

impl Key {
    fn degree(self, Degree(degree): Degree) -> Notes {
        let start = self.mode as usize;
        let note = MAJOR[(start + usize::from(degree) - 1) % MAJOR.len()];
        Notes::of(self.tonic.up(note - MAJOR[start]))
    }

    pub(crate) fn chord(self, spelling: &Spelling) -> Chord {
        let (tonic, root) = (Notes::of(self.tonic), self.degree(spelling[0]));
        Chord {
            root,
            tones: spelling
                .iter()
                .map(|&degree| self.degree(degree))
                .fold(root, Notes::with),
            mode: (2..=7)
                .map(|degree| self.degree(Degree(degree)))
                .fold(tonic, Notes::with),
        }
    }
}

/// A chord, and the key that it stands in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Chord {
    pub(crate) root: Notes,
    pub(crate) tones: Notes,
    pub(crate) mode: Notes,
}

impl Chord {
    /// Whether `pitch` lies a semitone above one of the chord's tones, the one interval within a
    /// mode that sounds like a mistake.
    pub(crate) fn rubs(self, pitch: Pitch) -> bool {
        !self.tones.holds(pitch) && self.tones.holds(pitch.up(-1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_are_read_by_name() {
        let read = |name| Pitch::parse(name).map(|pitch| pitch.0);
        assert_eq!(
            ["C4", "a4", "F#3", "Bb5", "bb5"].map(read),
            [60, 69, 54, 82, 82].map(Some)
        );
        assert_eq!(
            ["", "H4", "C", "C9", "C#", "C##4", "é4"].map(read),
            [None; 7]
        );
        assert_eq!(Pitch(69).hz(), 440.0);
    }

    #[test]
    fn chords_are_spelt_in_the_mode() {
        let key = Key {
            tonic: Pitch(62),
            mode: Mode::Dorian,
        };
        let chord = key.chord(&vec![Degree(4), Degree(6), Degree(1)].try_into().unwrap());
        let from_d = |notes: Notes| (62..74).filter(move |&pitch| notes.holds(Pitch(pitch)));
        assert!(from_d(chord.mode).eq([62, 64, 65, 67, 69, 71, 72]));
        assert!(from_d(chord.tones).eq([62, 67, 71]));
        assert!(from_d(chord.root).eq([67]));
        assert!(chord.rubs(Pitch(72)) && !chord.rubs(Pitch(69)));
        assert_eq!(chord.mode.step(Pitch(62), -2), Pitch(59));
        assert!(
            chord
                .tones
                .stacked_on(Pitch(43))
                .take(4)
                .eq([43, 50, 55, 59].map(Pitch))
        );
    }
}
