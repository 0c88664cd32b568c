//! Everything that is read from `shaders/`, `content/` and `assets/`.

use std::sync::Arc;

use last_garden_content::{Content, Fault, Faults, Files};
use last_garden_render::Shaders;
use last_garden_scene::Art;

use crate::{cli::Places, sound::Sound};

/// The game's files, loaded and validated. Cloning is cheap.
#[derive(Clone, Debug)]
pub(crate) struct GameData {
    pub(crate) files: Files,
    pub(crate) content: Arc<Content>,
    pub(crate) shaders: Arc<Shaders>,
    pub(crate) art: Arc<Art>,
    pub(crate) sound: Sound,
}

impl GameData {
    pub(crate) fn load(places: &Places) -> Result<Self, Faults> {
        let files = places.files()?;
        if places.has_edited_files() {
            Self::load_strictly(files)
        } else {
            Self::load_with(files, |_| Ok(()))
        }
    }

    /// Also reads the fragments, which otherwise wait, so that no fault turns up in mid-play.
    pub(crate) fn load_strictly(files: Files) -> Result<Self, Faults> {
        Self::load_with(files, |content| content.all_fragments().map(drop))
    }

    fn load_with(files: Files, check: fn(&Content) -> Result<(), Faults>) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let shaders = faults.keep(load_shaders(&files));
        let content = faults
            .keep(Content::load(&files).and_then(|content| check(&content).map(|()| content)));
        let art = content
            .as_ref()
            .and_then(|content| faults.keep(Art::load(&files, content)));
        let sound = content
            .as_ref()
            .and_then(|content| faults.keep(Sound::load(&files, content)));
        match (content, shaders, art, sound) {
            (Some(content), Some(shaders), Some(art), Some(sound)) => Ok(Self {
                files,
                content: Arc::new(content),
                shaders: Arc::new(shaders),
                art: Arc::new(art),
                sound,
            }),
            _ => Err(faults),
        }
    }
}

fn load_shaders(files: &Files) -> Result<Shaders, Faults> {
    Shaders::load(|path| files.text(path).map_err(|fault| fault.message)).map_err(|faults| {
        let located = faults.into_iter().map(|fault| Fault {
            line: fault.line.into(),
            column: fault.column.into(),
            ..files.fault(&fault.path, fault.message)
        });
        located.collect()
    })
}
