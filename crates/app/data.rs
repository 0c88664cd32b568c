//! Everything that is read from `shaders/`, `content/` and `assets/`.

use std::sync::Arc;

use last_garden_content::{Content, Fault, Faults, Files};
use last_garden_render::{ShaderFault, Shaders};
use last_garden_scene::{Art, Swatches};
use last_garden_studio::Tuning;
use tracing::debug_span;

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
            Self::load_with(files, Loading::Lazily)
        }
    }

    pub(crate) fn load_strictly(files: Files) -> Result<Self, Faults> {
        Self::load_with(files, Loading::Everything)
    }

    fn load_with(files: Files, loading: Loading<'_>) -> Result<Self, Faults> {
        let shaders = load_shaders(&files, &Tuning::default());
        Self::assemble(files, shaders, loading)
    }

    /// Other content and assets, with these shaders and the sound that is playing.
    pub(crate) fn with_files(&self, files: Files) -> Result<Self, Faults> {
        Ok(Self {
            sound: self.sound.clone(),
            ..Self::assemble(
                files,
                Ok(self.shaders.clone()),
                Loading::ChangesTo(&self.art),
            )?
        })
    }

    fn assemble(
        files: Files,
        shaders: Result<Shaders, Faults>,
        loading: Loading<'_>,
    ) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let shaders = faults.keep(shaders);
        let content = debug_span!("load words").in_scope(|| faults.keep(Content::load(&files)));
        let content = content.map(Arc::new);
        let art = content.as_ref().and_then(|content| {
            let _span = debug_span!("load art").entered();
            faults.keep(match loading {
                Loading::Everything => Art::load(&files, content),
                Loading::ChangesTo(art) => art.revised(&files, content),
                Loading::Lazily => Art::load_trusting(&files, content),
            })
        });
        let swatches = art
            .as_ref()
            .and_then(|art| faults.keep(Swatches::load(&files, art)));
        let sound = content
            .as_ref()
            .and_then(|content| faults.keep(Sound::load(&files, content)));
        match (content, shaders, art, swatches, sound) {
            (Some(content), Some(shaders), Some(art), Some(swatches), Some(sound)) => Ok(Self {
                files,
                content,
                shaders,
                art: Arc::new(art),
                swatches: Arc::new(swatches),
                sound,
            }),
            _ => Err(faults),
        }
    }
}

/// How much is read at the start.
#[derive(Clone, Copy, Debug)]
enum Loading<'a> {
    /// For edited files, whose faults must not turn up in mid-play.
    Everything,
    /// The same, less what this art already holds.
    ChangesTo(&'a Art),
    /// Each season's fragments wait until they are needed.
    Lazily,
}

pub(crate) fn load_shaders(files: &Files, tuning: &Tuning) -> Result<Shaders, Faults> {
    let _span = debug_span!("load shaders").entered();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::built_in_files;

    #[test]
    fn starting_the_game_reads_no_later_seasons_fragments() {
        let sound = built_in_files();
        let torn = Files::new(sound.paths().map(|path| {
            let bytes = match path {
                "content/seasons/02-roots/fragments.yaml" => b"[".to_vec(),
                _ => sound.bytes(path).unwrap().into_owned(),
            };
            (path.to_owned(), bytes.into())
        }));
        assert!(GameData::load_with(torn.clone(), Loading::Lazily).is_ok());
        assert!(GameData::load_strictly(torn).is_err());
    }
}
