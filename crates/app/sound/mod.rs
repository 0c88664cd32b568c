//! Gives the garden its sound: cues become effects, and progress becomes voices.

mod score;
#[cfg(test)]
mod tests;

use std::{
    num::NonZeroU32,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

pub(crate) use last_garden_audio::describe_device;
use last_garden_audio::{Bus, Desk, Mixer, Speaker};
use last_garden_content::{Content, Faults, Files};
use last_garden_protocol::{Command, Cue, CueCursor, PlotIndex, Settings, Snapshot, Volume};

use score::Wiring;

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
    wiring: Wiring,
    speaker: OnceLock<Speaker>,
    listener: Mutex<Listener>,
}

#[derive(Debug, Default)]
struct Listener {
    cues: CueCursor,
    effects_volume: Option<Volume>,
    muted: bool,
    silent_when_unfocused: bool,
    unfocused: bool,
}

impl Sound {
    /// Reads and validates the score. No device is touched.
    pub fn load(files: &Files, content: &Content) -> Result<Self, Faults> {
        let (score, wiring) = score::load(files, content)?;
        Ok(Self(Arc::new(Shared {
            desk: Desk::new(score),
            wiring,
            speaker: OnceLock::new(),
            listener: Mutex::default(),
        })))
    }

    /// Starts playing aloud, if it has not already. It stops when the last clone is dropped.
    pub(crate) fn start(&self) {
        self.0.speaker.get_or_init(|| Speaker::start(&self.0.desk));
    }

    /// The sound as samples, instead of aloud.
    pub fn mixer(&self, sample_rate_hz: NonZeroU32, seed: u64) -> Mixer {
        Mixer::new(&self.0.desk, sample_rate_hz, seed)
    }

    /// Brings the sound up to date. Call it whenever the snapshot or the settings change.
    pub fn follow(&self, snapshot: &Snapshot, settings: &Settings) {
        let Shared { desk, wiring, .. } = &*self.0;
        desk.set_volume(Bus::Music, settings.music.get() as f32);
        desk.set_volume(Bus::Ambience, settings.ambience.get() as f32);
        desk.set_volume(Bus::Effects, settings.effects.get() as f32);
        for entrance in &wiring.entrances {
            desk.set_layer(entrance.layer, entrance.is_due(snapshot));
        }
        let fresh = self.with_listener(|listener| {
            // This is the one slider with nothing to be heard on its bus while it is moved.
            let before = listener.effects_volume.replace(settings.effects);
            if before.is_some_and(|volume| volume != settings.effects) {
                self.play(InterfaceSound::Button);
            }
            listener.muted = settings.muted;
            listener.silent_when_unfocused = settings.silent_when_unfocused;
            listener.cues.fresh(&snapshot.cues)
        });
        for numbered in fresh {
            self.voice(&numbered.cue);
        }
    }

    pub(crate) fn set_focused(&self, focused: bool) {
        self.with_listener(|listener| listener.unfocused = !focused);
    }

    pub(crate) fn play(&self, sound: InterfaceSound) {
        let effects = &self.0.wiring.effects;
        let effect = match sound {
            InterfaceSound::Begin => effects.begin,
            InterfaceSound::Button => effects.button,
            InterfaceSound::Page => effects.page,
        };
        self.0.desk.play(effect, CENTRE);
    }

    /// Answers the commands for which the simulation gives no cue.
    pub(crate) fn acknowledge(&self, command: &Command) {
        match command {
            Command::KeepLayout(_) => self.play(InterfaceSound::Button),
            Command::Read(_) | Command::ReadLetter | Command::Talk { .. } => {
                self.play(InterfaceSound::Page)
            }
            _ => {}
        }
    }

    /// Plays the score's effects one to a turn, in order and round again.
    pub(crate) fn audition(&self, turn: usize) {
        if let Some(&effect) = self.0.wiring.effects.iter().cycle().nth(turn) {
            self.0.desk.play(effect, CENTRE);
        }
    }

    fn with_listener<T>(&self, change: impl FnOnce(&mut Listener) -> T) -> T {
        let mut listener = self
            .0
            .listener
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let result = change(&mut listener);
        let looking_away = listener.silent_when_unfocused && listener.unfocused;
        self.0.desk.set_muted(listener.muted || looking_away);
        result
    }

    fn voice(&self, cue: &Cue) {
        let effects = &self.0.wiring.effects;
        let (effect, pan) = match *cue {
            Cue::Sown { plot, .. } => (effects.sown, pan_of(plot)),
            Cue::Ripened { plot, .. } => (effects.ripened, pan_of(plot)),
            Cue::Harvested { plot, .. } => (effects.harvested, pan_of(plot)),
            Cue::Composted { plot, .. } => (effects.composted, pan_of(plot)),
            Cue::Recovered(_) => (effects.recovered, CENTRE),
            Cue::Unlocked(_) => (effects.unlocked, CENTRE),
            Cue::Mended(_) => (effects.mended, CENTRE),
            Cue::LuraArrived => (effects.lura, CENTRE),
            Cue::Refused(_) => (effects.refused, CENTRE),
            _ => return,
        };
        self.0.desk.play(effect, pan);
    }
}

const CENTRE: f32 = 0.0;

/// A plot is heard where it is seen.
fn pan_of(plot: PlotIndex) -> f32 {
    const BED_WIDTH: f32 = 0.8;
    BED_WIDTH * (f32::from(plot.column()) / f32::from(PlotIndex::SIDE - 1) - 0.5)
}
