//! Decides what is heard, from snapshots, settings and what the player does.

use std::{
    mem,
    num::NonZeroU32,
    slice,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use last_garden_audio::{Bus, Mixer, MixerControls, Speaker};
use last_garden_content::{Content, Faults, Files};
use last_garden_protocol::{Command, Cue, CueCursor, GameView, NoteKey, Season, Snapshot, Volume};

use crate::{cues::CENTRE, interface::InterfaceSound, place::Place, score::Programme};

/// A fade, and the device's buffers before and after it.
const HEARD_WITHIN: Duration = Duration::from_millis(200);

/// The game's sound. Clones share it, any thread may use one, and no method waits for a device.
#[derive(Clone, Debug)]
pub struct Soundtrack(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    scores: Mutex<Arc<Scores>>,
    speaker: Mutex<Option<Speaker>>,
    /// Held while an effect is chosen and sent, so that the score does not change in between.
    listener: Mutex<Listener>,
}

/// All that comes from the files.
#[derive(Debug)]
struct Scores {
    controls: MixerControls,
    programme: Programme,
}

#[derive(Debug, Default)]
struct Listener {
    place: Place,
    garden_cues: CueCursor,
    watch_cues: CueCursor,
    effects_volume: Option<Volume>,
    muted: bool,
    silent_when_unfocused: bool,
    unfocused: bool,
}

impl Listener {
    fn wants_silence(&self) -> bool {
        self.muted || (self.silent_when_unfocused && self.unfocused)
    }
}

impl Soundtrack {
    /// Reads and validates the scores. No device is touched.
    pub fn load(files: &Files, content: &Content) -> Result<Self, Faults> {
        let (controls, programme) = Programme::load(files, content)?;
        Ok(Self(Arc::new(Shared {
            scores: Mutex::new(Arc::new(Scores {
                controls,
                programme,
            })),
            speaker: Mutex::default(),
            listener: Mutex::default(),
        })))
    }

    /// Proves that each cue of the seasons' rules has an effect from its season on, and that no
    /// effect is left over.
    pub fn check_cues(&self, cues: &[(NoteKey, Season)]) -> Result<(), Faults> {
        self.scores().programme.check_cues(cues)
    }

    /// Starts playing aloud, if it has not already. It stops when the last clone is dropped.
    pub fn start(&self) {
        locked(&self.0.speaker).get_or_insert_with(|| Speaker::start(&self.scores().controls));
    }

    /// Fades out and waits for that to be heard, since a stream that is simply closed clicks.
    pub fn finish(&self) {
        if locked(&self.0.speaker).is_some() {
            self.scores().controls.set_muted(true);
            thread::sleep(HEARD_WITHIN);
        }
    }

    /// Goes on with the scores of `other`, from their beginning, unless it has them already.
    pub fn take_scores_of(&self, other: &Self, game: &GameView) {
        let new = other.scores();
        let old = mem::replace(&mut *locked(&self.0.scores), Arc::clone(&new));
        if Arc::ptr_eq(&old, &new) {
            return;
        }
        old.controls.set_muted(true);
        self.follow(game);
        if let Some(speaker) = &mut *locked(&self.0.speaker) {
            let fading = mem::replace(speaker, Speaker::start(&new.controls));
            let close = move || {
                thread::sleep(HEARD_WITHIN);
                drop(fading);
            };
            thread::Builder::new().spawn(close).ok();
        }
    }

    /// The sound as samples, instead of aloud.
    pub fn mixer(&self, sample_rate_hz: NonZeroU32, seed: u64) -> Mixer {
        Mixer::new(&self.scores().controls, sample_rate_hz, seed)
    }

    /// Brings the sound up to date. Call it with every new view of the game.
    pub fn follow(&self, game: &GameView) {
        let scores = self.scores();
        let (controls, snapshot, settings) = (&scores.controls, &game.snapshot, &game.settings);
        controls.set_volume(Bus::Music, settings.music.get() as f32);
        controls.set_volume(Bus::Ambience, settings.ambience.get() as f32);
        controls.set_volume(Bus::Effects, settings.effects.get() as f32);
        let mut listener = self.listener();
        listener.muted = settings.muted;
        listener.silent_when_unfocused = settings.silent_when_unfocused;
        controls.set_muted(listener.wants_silence());
        Self::follow_place(&scores, &mut listener, snapshot, game.season_in_view());
        // This is the one slider with nothing to be heard on its bus while it is moved.
        let before = listener.effects_volume.replace(settings.effects);
        drop(listener);
        if before.is_some_and(|volume| volume != settings.effects) {
            self.play(InterfaceSound::Button);
        }
    }

    /// Plays the score of wherever the player is, and what has just happened there.
    fn follow_place(scores: &Scores, listener: &mut Listener, snapshot: &Snapshot, season: Season) {
        let Scores {
            controls,
            programme,
        } = scores;
        let in_garden = listener.garden_cues.fresh(&snapshot.cues);
        let in_meadow = listener.watch_cues.fresh(&snapshot.watch.cues).iter();
        let play = |(effect, pan)| controls.play(effect, pan);
        if let Some(night) = snapshot.watch.attended() {
            let watch = &programme.watch;
            listener.place = Place::Meadow;
            watch.follow(controls, snapshot);
            let answers = in_meadow.filter_map(|fresh| watch.effects.answer(fresh.cue, night));
            answers.for_each(play);
        } else {
            let garden = programme.garden(season);
            listener.place = Place::Garden(season);
            garden.follow(controls, snapshot);
            // The turn is heard alone, without the harvests and new species that come with it.
            let turn = in_garden
                .iter()
                .find(|fresh| matches!(fresh.cue, Cue::Turned { .. }));
            let heard = turn.map_or(in_garden, slice::from_ref).iter();
            heard
                .filter_map(|fresh| garden.effects.answer(&fresh.cue))
                .for_each(play);
        }
    }

    /// Tells whether the window has the focus, as a setting can silence the game without it.
    pub fn set_focused(&self, focused: bool) {
        let mut listener = self.listener();
        listener.unfocused = !focused;
        self.scores().controls.set_muted(listener.wants_silence());
    }

    /// Plays the effect that the current score has for it.
    pub fn play(&self, sound: InterfaceSound) {
        let (scores, listener) = (self.scores(), self.listener());
        let programme = &scores.programme;
        let [begin, button, page] = match listener.place {
            Place::Garden(season) => {
                let effects = &programme.garden(season).effects.general;
                [effects.begin, effects.button, effects.page]
            }
            Place::Meadow => {
                let effects = &programme.watch.effects;
                [effects.begin, effects.button, effects.page]
            }
        };
        let effect = match sound {
            InterfaceSound::Begin => begin,
            InterfaceSound::Button => button,
            InterfaceSound::Page => page,
        };
        scores.controls.play(effect, CENTRE);
    }

    /// Answers the commands for which the simulation gives no cue.
    pub fn acknowledge(&self, command: &Command) {
        if let Some(sound) = InterfaceSound::answering(command) {
            self.play(sound);
        }
    }

    /// Plays the current score's effects one to a turn, in order and round again.
    pub fn audition(&self, turn: usize) {
        let (scores, listener) = (self.scores(), self.listener());
        let programme = &scores.programme;
        let effect = match listener.place {
            Place::Garden(season) => programme.garden(season).effects.all().cycle().nth(turn),
            Place::Meadow => programme.watch.effects.all().cycle().nth(turn),
        };
        effect
            .into_iter()
            .for_each(|effect| scores.controls.play(effect, CENTRE));
    }

    fn scores(&self) -> Arc<Scores> {
        Arc::clone(&locked(&self.0.scores))
    }

    fn listener(&self) -> MutexGuard<'_, Listener> {
        locked(&self.0.listener)
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
