//! Voices, and the pools that play them without allocating.

use crate::block::{Block, Place, Rate, SILENCE, Track};

/// One sound, from its start to its end.
pub(super) trait Voice {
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
pub(super) struct Pool<V>(Vec<(Entry, V)>);

impl<V: Voice> Pool<V> {
    pub(super) fn new(voices: usize) -> Self {
        Self(Vec::with_capacity(voices))
    }

    pub(super) fn add(&mut self, entry: Entry, voice: V) {
        if self.0.len() < self.0.capacity() {
            self.0.push((entry, voice));
        }
    }

    pub(super) fn render(&mut self, track: &mut Track, rate: Rate) {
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

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}
