//! The sound generators, and the [`Synth`] that plays one bus's voices.

mod air;
mod noise;
mod room;
mod song;
mod tone;
mod voice;

pub(crate) use air::{Air, Blowing};
pub use noise::Noise;
pub(crate) use room::Reverb;
pub use room::Room;
pub(crate) use song::Singer;
pub use tone::Instrument;
pub(crate) use voice::Entry;

use crate::block::{Rate, Track};
use crate::chance::Chance;
use crate::pitch::Pitch;
use noise::Rustle;
use song::Song;
use tone::Tone;
use voice::Pool;

#[derive(Debug)]
pub(crate) struct Synth {
    pub(crate) chance: Chance,
    rate: Rate,
    tones: Pool<Tone>,
    rustles: Pool<Rustle>,
    songs: Pool<Song>,
}

impl Synth {
    pub(crate) fn new(rate: Rate, chance: Chance) -> Self {
        Self {
            chance,
            rate,
            tones: Pool::new(40),
            rustles: Pool::new(16),
            songs: Pool::new(12),
        }
    }

    /// Plays a note, which a bowed instrument holds for `hold_s`.
    pub(crate) fn note(
        &mut self,
        instrument: &Instrument,
        pitch: Pitch,
        hold_s: f32,
        entry: Entry,
    ) {
        let hold_s = if instrument.bowed { hold_s } else { 0.0 };
        let tone = Tone::new(
            instrument,
            pitch,
            hold_s,
            entry.level,
            self.rate,
            &mut self.chance,
        );
        self.tones.add(entry, tone);
        if let Some(touch) = &instrument.touch {
            let level = entry.level * touch.level.0;
            self.rustle(&touch.noise, hold_s, Entry { level, ..entry });
        }
    }

    pub(crate) fn rustle(&mut self, noise: &Noise, hold_s: f32, entry: Entry) {
        let rustle = Rustle::new(noise, hold_s, entry.level, self.rate, &mut self.chance);
        self.rustles.add(entry, rustle);
    }

    pub(crate) fn song(&mut self, singer: &Singer, entry: Entry) {
        self.songs
            .add(entry, Song::new(singer, entry.level, &mut self.chance));
    }

    pub(crate) fn render(&mut self, track: &mut Track) {
        self.tones.render(track, self.rate);
        self.rustles.render(track, self.rate);
        self.songs.render(track, self.rate);
    }

    pub(crate) fn clear(&mut self) {
        self.tones.clear();
        self.rustles.clear();
        self.songs.clear();
    }
}
