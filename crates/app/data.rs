//! Everything that is read from `shaders/`, `content/` and `assets/`.

use std::sync::Arc;

use last_garden_content::{Content, Fault, Faults, Files};
use last_garden_render::{ShaderFault, Shaders};
use last_garden_scene::{Art, Swatches};
use last_garden_studio::Tuning;

use crate::{cli::Places, sound::Sound};

/// The game's files, loaded and validated. Cloning is cheap.
#[derive(Clone, Debug)]
pub(crate) struct GameData {
    pub(crate) files: Files,
    pub(crate) content: Arc<Content>,
    pub(crate) shaders: Shaders,
    pub(crate) art: Arc<Art>,
    pub(crate) swatches: Arc<Swatches>,
    pub(crate) sound: Sound,
}

impl GameData {
    pub(crate) fn load(places: &Places) -> Result<Self, Faults> {
        let files = places.files()?;
        if places.edited().is_some() {
            Self::load_strictly(files)
        } else {
            Self::load_with(files, |_| Ok(()))
        }
    }

    pub(crate) fn load_strictly(files: Files) -> Result<Self, Faults> {
        Self::load_with(files, read_fragments)
    }

    fn load_with(files: Files, check: Check) -> Result<Self, Faults> {
        let shaders = load_shaders(&files, &Tuning::default());
        Self::assemble(files, shaders, check)
    }

    /// Other content and assets, with these shaders and the sound that is playing.
    pub(crate) fn with_files(&self, files: Files) -> Result<Self, Faults> {
        Ok(Self {
            sound: self.sound.clone(),
            ..Self::assemble(files, Ok(self.shaders.clone()), read_fragments)?
        })
    }

    fn assemble(
        files: Files,
        shaders: Result<Shaders, Faults>,
        check: Check,
    ) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let shaders = faults.keep(shaders);
        let content = faults
            .keep(Content::load(&files).and_then(|content| check(&content).map(|()| content)));
        let art = content
            .as_ref()
            .and_then(|content| faults.keep(Art::load(&files, content)));
        let swatches = art
            .as_ref()
            .and_then(|art| faults.keep(Swatches::load(&files, art)));
        let sound = content
            .as_ref()
            .and_then(|content| faults.keep(Sound::load(&files, content)));
        match (content, shaders, art, swatches, sound) {
            (Some(content), Some(shaders), Some(art), Some(swatches), Some(sound)) => Ok(Self {
                files,
                content: Arc::new(content),
                shaders,
                art: Arc::new(art),
                swatches: Arc::new(swatches),
                sound,
            }),
            _ => Err(faults),
        }
    }
}

type Check = fn(&Content) -> Result<(), Faults>;

/// Fragments otherwise wait until they are needed, when a fault would turn up in mid-play.
fn read_fragments(content: &Content) -> Result<(), Faults> {
    content.all_fragments().map(drop)
}

pub(crate) fn load_shaders(files: &Files, tuning: &Tuning) -> Result<Shaders, Faults> {
    let read = |path: &str| match files.text(path) {
        Ok(text) => Ok(tuning.apply(path, text)),
        Err(fault) => Err(fault.message),
    };
    Shaders::load(read).map_err(|faults| {
        faults
            .into_iter()
            .map(|fault| located(files, fault))
            .collect()
    })
}

/// With the path that the file has on disk.
pub(crate) fn located(files: &Files, fault: ShaderFault) -> Fault {
    Fault {
        line: fault.line.into(),
        column: fault.column.into(),
        ..files.fault(&fault.path, fault.message)
    }
}
