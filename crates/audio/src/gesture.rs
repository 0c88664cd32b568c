//! Short sequences of sounds: an [`Effect`] plays on request, and a [`Call`] at random times.

use serde::Deserialize;

use crate::amount::{Count, Pan, Seconds, Several, Share, Span};
use crate::block::{Place, Rate};
use crate::chance::Chance;
use crate::pitch::{Chord, Pitch};
use crate::synth::{Entry, Instrument, Noise, Singer, Synth};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
enum Step {
    Note {
        instrument: Instrument,
        pick: Pick,
        near: Pitch,
        #[serde(default)]
        hold_s: Seconds,
        #[serde(default)]
        after_s: Seconds,
        level: Share,
    },
    /// Notes of the mode, evenly spaced, swelling to the middle and falling away.
    Run {
        instrument: Instrument,
        notes: Several<Pitch>,
        #[serde(default)]
        after_s: Seconds,
        over_s: Seconds,
        level: Share,
    },
    Rustle {
        noise: Noise,
        #[serde(default)]
        after_s: Seconds,
        level: Share,
    },
    Song {
        singer: Singer,
        level: Share,
    },
}

/// Which note is played, out of those near the pitch that a step names.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Pick {
    Mode,
    Root,
    Chord,
    /// A tone of the chord, and a higher one each time the effect comes again soon.
    Climb,
}

/// What differs from one playing of some steps to the next.
#[derive(Debug, Clone, Copy)]
struct Playing {
    entry: Entry,
    chord: Chord,
    rung: usize,
}

impl Playing {
    fn play(self, steps: &[Step], synth: &mut Synth) {
        for step in steps {
            match *step {
                Step::Note {
                    ref instrument,
                    pick,
                    near,
                    hold_s,
                    after_s,
                    level,
                } => {
                    let entry = self.entry(after_s, level);
                    synth.note(instrument, self.pitch(pick, near), hold_s.0, entry);
                }
                Step::Run {
                    ref instrument,
                    ref notes,
                    after_s,
                    over_s,
                    level,
                } => {
                    for (index, &near) in notes.iter().enumerate() {
                        let along = index as f32 / notes.len() as f32;
                        let weight = 0.6 + 1.6 * along * (1.0 - along);
                        let entry = self.entry(
                            Seconds(after_s.0 + along * over_s.0),
                            Share(level.0 * weight),
                        );
                        synth.note(instrument, self.pitch(Pick::Mode, near), 0.0, entry);
                    }
                }
                Step::Rustle {
                    ref noise,
                    after_s,
                    level,
                } => {
                    synth.rustle(noise, 0.0, self.entry(after_s, level));
                }
                Step::Song { ref singer, level } => {
                    synth.song(singer, self.entry(Seconds::default(), level));
                }
            }
        }
    }

    fn entry(self, after_s: Seconds, level: Share) -> Entry {
        let Entry {
            after_s: start_s,
            level: weight,
            place,
        } = self.entry;
        Entry {
            after_s: start_s + after_s.0,
            level: weight * level.0,
            place,
        }
    }

    fn pitch(self, pick: Pick, near: Pitch) -> Pitch {
        let Chord {
            mode, root, tones, ..
        } = self.chord;
        match pick {
            Pick::Mode => mode.nearest(near),
            Pick::Root => root.nearest(near),
            Pick::Chord => tones.nearest(near),
            Pick::Climb => tones
                .stacked_on(tones.nearest(near))
                .nth(self.rung)
                .unwrap_or(near),
        }
    }
}

/// A sound that is played when asked for.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    steps: Several<Step>,
    /// However many are asked for together, only this many sound, spread like a strummed chord.
    at_once: Count,
    /// The least time from one playing to the next.
    apart_s: Option<Seconds>,
    /// A playing climbs from the one before if it comes within this.
    run_s: Option<Seconds>,
    /// The music leaves its verse, and rests on the home chord for this long.
    pub(crate) hush_s: Option<Seconds>,
    distance: Share,
}

/// How an [`Effect`] has been played lately.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Run {
    /// When the latest playing starts, on the mixer's clock.
    latest_s: Option<f64>,
    rung: usize,
}

impl Effect {
    pub(crate) fn play(
        &self,
        run: &mut Run,
        now_s: f64,
        pan: f32,
        chord: Chord,
        synth: &mut Synth,
    ) {
        const STRUM_S: f32 = 0.075;
        const RUN_ENDS_AFTER_S: f32 = 1.5;
        const RUNGS: usize = 7;

        let apart_s = self.apart_s.map_or(STRUM_S, f32::from);
        let run_s = self.run_s.map_or(RUN_ENDS_AFTER_S, f32::from);
        let since_s = run
            .latest_s
            .map_or(f32::INFINITY, |latest_s| (now_s - latest_s) as f32);
        let after_s = (apart_s - since_s).max(0.0);
        let ahead = (after_s / apart_s.max(f32::EPSILON)).round();
        if ahead >= self.at_once.into() {
            return;
        }
        run.latest_s = Some(now_s + f64::from(after_s));
        run.rung = if since_s < run_s {
            (run.rung + 1) % RUNGS
        } else {
            synth.chance.index(2)
        };
        let level = synth.chance.between(0.85, 1.0) / (1.0 + 0.6 * ahead).sqrt();
        let entry = Entry {
            after_s,
            level,
            place: Place::new(pan, self.distance.0),
        };
        Playing {
            entry,
            chord,
            rung: run.rung,
        }
        .play(&self.steps, synth);
    }
}

/// A sound that comes now and then, from somewhere new each time.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Call {
    steps: Several<Step>,
    every_s: Span<Seconds>,
    /// How many calls come from one place before a longer silence.
    bout: Span<Count>,
    silence_s: Span<Seconds>,
    pan: Span<Pan>,
    distance: Span<Share>,
}

/// The playback state of a [`Call`].
#[derive(Debug)]
pub(crate) struct Caller {
    until_s: f32,
    left_in_bout: usize,
    place: Place,
}

impl Caller {
    /// If its layer comes in later, it calls soon after, so that the player links the two. Calls
    /// whose layer is on from the start are spread out.
    pub(crate) fn new(call: &Call, is_there: bool, chance: &mut Chance) -> Self {
        let soon_s = chance.between(4.0, 12.0);
        let in_due_course_s = chance.share() * chance.within(call.silence_s);
        Self {
            until_s: if is_there { in_due_course_s } else { soon_s },
            left_in_bout: 0,
            place: Place::new(0.0, 0.0),
        }
    }

    /// Moves on by one block.
    pub(crate) fn advance(&mut self, call: &Call, chord: Chord, rate: Rate, synth: &mut Synth) {
        self.until_s -= rate.block_s;
        if self.until_s > 0.0 {
            return;
        }
        let chance = &mut synth.chance;
        if self.left_in_bout == 0 {
            self.left_in_bout = chance.count(call.bout);
            self.place = Place::new(chance.within(call.pan), chance.within(call.distance));
        }
        self.left_in_bout -= 1;
        self.until_s = chance.within(if self.left_in_bout > 0 {
            call.every_s
        } else {
            call.silence_s
        });
        let entry = Entry {
            after_s: 0.0,
            level: chance.between(0.6, 1.0),
            place: self.place,
        };
        Playing {
            entry,
            chord,
            rung: self.left_in_bout % 3,
        }
        .play(&call.steps, synth);
    }
}
