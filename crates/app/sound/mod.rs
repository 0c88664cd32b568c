//! Gives the game its sound: cues become effects, and progress becomes voices.

mod cues;
mod milestone;
mod score;
#[cfg(test)]
mod tests;

use std::{
    num::NonZeroU32,
    slice,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
    thread,
    time::Duration,
};

pub(crate) use last_garden_audio::describe_device;
use last_garden_audio::{Bus, Desk, Mixer, Speaker};
use last_garden_content::{Content, Faults, Files};
use last_garden_protocol::{
    Command, Cue, CueCursor, Settings, Snapshot, Volume, watch::WatchCommand,
};

use cues::CENTRE;
use score::{Place, Programme};

/// Something done in the interface, of which the simulation knows nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InterfaceSound {
    Begin,
    Button,
    Page,
}

/// The game's sound. Clones share it, any thread may use one, and no method waits for a device.
#[derive(Clone, Debug)]
pub struct Sound(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    desk: Desk,
    programme: Programme,
    speaker: OnceLock<Speaker>,
    /// Held while an effect is chosen and sent, so that the desk is not turned in between.
    listener: Mutex<Listener>,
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

impl Sound {
    /// Reads and validates the scores. No device is touched.
    pub fn load(files: &Files, content: &Content) -> Result<Self, Faults> {
        let (desk, programme) = Programme::load(files, content)?;
        Ok(Self(Arc::new(Shared {
            desk,
            programme,
            speaker: OnceLock::new(),
            listener: Mutex::default(),
        })))
    }

    /// Starts playing aloud, if it has not already. It stops when the last clone is dropped.
    pub(crate) fn start(&self) {
        self.0.speaker.get_or_init(|| Speaker::start(&self.0.desk));
    }

    /// Fades out and waits for that to be heard, since a stream that is simply closed clicks.
    pub(crate) fn finish(&self) {
        /// The fade, and the device's buffers before and after it.
        const HEARD_WITHIN: Duration = Duration::from_millis(200);
        if self.0.speaker.get().is_some() {
            self.0.desk.set_muted(true);
            thread::sleep(HEARD_WITHIN);
        }
    }

    /// The sound as samples, instead of aloud.
    pub fn mixer(&self, sample_rate_hz: NonZeroU32, seed: u64) -> Mixer {
        Mixer::new(&self.0.desk, sample_rate_hz, seed)
    }

    /// Brings the sound up to date. Call it whenever the snapshot or the settings change.
    pub fn follow(&self, snapshot: &Snapshot, settings: &Settings) {
        let desk = &self.0.desk;
        desk.set_volume(Bus::Music, settings.music.get() as f32);
        desk.set_volume(Bus::Ambience, settings.ambience.get() as f32);
        desk.set_volume(Bus::Effects, settings.effects.get() as f32);
        let mut listener = self.listener();
        listener.muted = settings.muted;
        listener.silent_when_unfocused = settings.silent_when_unfocused;
        desk.set_muted(listener.wants_silence());
        self.follow_place(&mut listener, snapshot);
        // This is the one slider with nothing to be heard on its bus while it is moved.
        let before = listener.effects_volume.replace(settings.effects);
        drop(listener);
        if before.is_some_and(|volume| volume != settings.effects) {
            self.play(InterfaceSound::Button);
        }
    }

    /// Plays the score of wherever the player is, and what has just happened there.
    fn follow_place(&self, listener: &mut Listener, snapshot: &Snapshot) {
        let Shared {
            desk, programme, ..
        } = &*self.0;
        let in_garden = listener.garden_cues.fresh(&snapshot.cues);
        let in_meadow = listener.watch_cues.fresh(&snapshot.watch.cues).iter();
        let play = |(effect, pan)| desk.play(effect, pan);
        if let Some(night) = snapshot.watch.attended() {
            let watch = &programme.watch;
            listener.place = Place::Meadow;
            watch.follow(desk, snapshot);
            let answers = in_meadow.filter_map(|fresh| watch.effects.answer(fresh.cue, night));
            answers.for_each(play);
        } else {
            let garden = programme.garden(snapshot.season);
            listener.place = Place::Garden(snapshot.season);
            garden.follow(desk, snapshot);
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

    pub(crate) fn set_focused(&self, focused: bool) {
        let mut listener = self.listener();
        listener.unfocused = !focused;
        self.0.desk.set_muted(listener.wants_silence());
    }

    pub(crate) fn play(&self, sound: InterfaceSound) {
        let (programme, listener) = (&self.0.programme, self.listener());
        let [begin, button, page] = match listener.place {
            Place::Garden(season) => {
                let effects = &programme.garden(season).effects;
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
        self.0.desk.play(effect, CENTRE);
    }

    /// Answers the commands for which the simulation gives no cue.
    pub(crate) fn acknowledge(&self, command: &Command) {
        use WatchCommand::{Retry, SetSpeed, StayOn};
        match command {
            Command::KeepLayout(_) | Command::Watch(SetSpeed(_) | Retry | StayOn) => {
                self.play(InterfaceSound::Button)
            }
            Command::Read(_)
            | Command::ReadLetter
            | Command::AskCross(_)
            | Command::Talk { .. } => self.play(InterfaceSound::Page),
            _ => {}
        }
    }

    /// Plays the current score's effects one to a turn, in order and round again.
    pub(crate) fn audition(&self, turn: usize) {
        let listener = self.listener();
        let effect = match listener.place {
            Place::Garden(season) => self.0.programme.garden(season).effects.in_turn(turn),
            Place::Meadow => self.0.programme.watch.effects.in_turn(turn),
        };
        self.0.desk.play(effect, CENTRE);
    }

    fn listener(&self) -> MutexGuard<'_, Listener> {
        self.0
            .listener
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
