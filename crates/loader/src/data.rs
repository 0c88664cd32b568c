//! Everything that is read from `shaders/`, `content/` and `assets/`.

use std::sync::Arc;

use last_garden_content::{Content, Fault, Faults, Files};
use last_garden_render::{ShaderFault, Shaders};
use last_garden_scene::{Art, Swatches};
use last_garden_sim::Rulebook;
use last_garden_soundtrack::Soundtrack;
use tracing::debug_span;

use crate::{rulebook, shaders};

/// The game's files, loaded and validated. Cloning is cheap.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameData {
    pub files: Files,
    pub content: Arc<Content>,
    pub rulebook: Rulebook,
    pub shaders: Shaders,
    pub art: Arc<Art>,
    pub swatches: Arc<Swatches>,
    pub soundtrack: Soundtrack,
}

impl GameData {
    /// For the built-in files, which the tests have validated: later seasons are read when needed.
    pub fn load_lazily(files: Files) -> Result<Self, Faults> {
        Self::load_with(files, Loading::Lazily)
    }

    /// Reads and validates everything now, so that no fault turns up in mid-play.
    pub fn load_strictly(files: Files) -> Result<Self, Faults> {
        Self::load_with(files, Loading::Everything)
    }

    /// A warning, with the likely fix, for each file of an override that the game does not read.
    /// Only for a set from [`Self::load_strictly`].
    pub fn ignored_files(&self) -> Faults {
        self.files.ignored(&[&self.files])
    }

    /// A fault that an adapter found in these shaders, with the path that the file has on disk.
    pub fn locate(&self, fault: ShaderFault) -> Fault {
        shaders::locate(&self.files, fault)
    }

    fn load_with(files: Files, loading: Loading<'_>) -> Result<Self, Faults> {
        let shaders = shaders::load(&files);
        Self::assemble(files, shaders, loading)
    }

    /// Other content and assets, with these shaders and the sound that is playing.
    pub(crate) fn with_files(&self, files: Files) -> Result<Self, Faults> {
        Ok(Self {
            soundtrack: self.soundtrack.clone(),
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
        let soundtrack = content
            .as_ref()
            .and_then(|content| faults.keep(Soundtrack::load(&files, content)));
        let rulebook = (content.as_ref()).and_then(|it| faults.keep(rulebook::load_rulebook(it)));
        let whole = || {
            Some(Self {
                files,
                content: content?,
                rulebook: rulebook?,
                shaders: shaders?,
                art: Arc::new(art?),
                swatches: Arc::new(swatches?),
                soundtrack: soundtrack?,
            })
        };
        let data = whole().ok_or(faults)?;
        rulebook::check_keys(&data.content, &data.art, &data.soundtrack)?;
        Ok(data)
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
