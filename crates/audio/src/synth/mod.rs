//! The things that make sound, and the [`Stage`] on which one bus's voices play.

mod air;
mod noise;
mod room;
mod song;
mod tone;

pub(crate) use air::{Air, Blowing};
pub use noise::Noise;
pub(crate) use room::Reverb;
pub use room::Room;
pub(crate) use song::Singer;
pub use tone::Instrument;

use crate::block::{Block, Place, Rate, SILENCE, Track};
use crate::chance::Chance;
use crate::pitch::Pitch;
use noise::Rustle;
use song::Song;
use tone::Tone;

/// One sound, from its start to its end.
trait Voice {
    /// Writes the next block over a silent one, and says whether there is more to come.
    fn render(&mut self, block: &mut Block, rate: Rate) -> bool;
}

/// When, where and how loudly a voice comes in.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) after_s: f32,
    pub(crate) level: f32,
    pub(crate) place: Place,
}

/// A fixed number of voices. When it is full the new sound is dropped: cutting an old one short
/// would click.
#[derive(Debug)]
struct Pool<V>(Vec<(Entry, V)>);

impl<V: Voice> Pool<V> {
    fn new(voices: usize) -> Self {
        Self(Vec::with_capacity(voices))
    }

    fn add(&mut self, entry: Entry, voice: V) {
        if self.0.len() < self.0.capacity() {
            self.0.push((entry, voice));
        }
    }

    fn render(&mut self, track: &mut Track, rate: Rate) {
        self.0.retain_mut(|(entry, voice)| {
            if entry.after_s > 0.0 {
                entry.after_s -= rate.block_s;
                return true;
            }
            let mut block = SILENCE;
            let goes_on = voice.render(&mut block, rate);
            track.add_at(&block, entry.place);
            goes_on
        });
    }
}

#[derive(Debug)]
pub(crate) struct Stage {
    pub(crate) chance: Chance,
    rate: Rate,
    tones: Pool<Tone>,
    rustles: Pool<Rustle>,
    songs: Pool<Song>,
}

impl Stage {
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
        self.tones.0.clear();
        self.rustles.0.clear();
        self.songs.0.clear();
    }
}
