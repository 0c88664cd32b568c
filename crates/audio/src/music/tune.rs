//! A verse's tune: a rhythm from the score and a made-up contour, never played twice alike.

use super::Music;
use crate::amount::{Count, MOST_ENTRIES, Several};
use crate::chance::Chance;

/// The length of each note, in pulses.
pub(super) type Rhythm = Several<Count>;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Note {
    /// Steps of the mode from the note before.
    pub(super) steps: i32,
    pub(super) pulses: u32,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Tune {
    notes: [Note; MOST_ENTRIES],
    length: usize,
}

impl Tune {
    pub(super) fn new(music: &Music, chance: &mut Chance) -> Self {
        let rhythm = chance.pick(&music.rhythms);
        let mut notes = [Note::default(); MOST_ENTRIES];
        let mut steps = if chance.happens(0.5) { 1 } else { -1 };
        for (note, pulses) in notes.iter_mut().zip(rhythm.iter()) {
            steps = steps_after(steps, chance);
            *note = Note {
                steps,
                pulses: pulses.0.into(),
            };
        }
        Self {
            notes,
            length: rhythm.len(),
        }
    }

    /// The tune as one player takes it up: with a new ending, upside down, or answered by another.
    pub(super) fn varied(mut self, music: &Music, chance: &mut Chance) -> Self {
        match chance.share() {
            ..0.3 => return Self::new(music, chance),
            ..0.5 => self
                .notes
                .iter_mut()
                .for_each(|note| note.steps = -note.steps),
            _ => {
                let last = &mut self.notes[self.length - 1];
                last.steps = steps_after(last.steps, chance);
            }
        }
        self
    }

    pub(super) fn notes(&self) -> &[Note] {
        &self.notes[..self.length]
    }
}

/// Moves as a singer would: mostly by step and onward, and back by step after a leap.
fn steps_after(before: i32, chance: &mut Chance) -> i32 {
    if before.abs() > 2 {
        return -before.signum();
    }
    let direction = if chance.happens(0.62) {
        before.signum()
    } else {
        -before.signum()
    };
    match chance.share() {
        ..0.64 => direction,
        ..0.88 => 2 * direction,
        _ => 4,
    }
}
