//! Everything that is read from `shaders/`, `content/` and `assets/`.

use std::sync::Arc;

use last_garden_content::{Content, Fault, Faults, Files, InterfaceInks};
use last_garden_render::{ShaderFault, Shaders};
use last_garden_scene::{Art, Swatches};
use last_garden_sim::Rulebook;
use last_garden_soundtrack::Soundtrack;
use tracing::debug_span;

use crate::{changes::Changes, rulebook, shaders};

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
    pub inks: InterfaceInks,
    /// The listings that the content, the art and the sound were read from, which know what was read.
    sources: [Files; 3],
}

/// How much is read.
#[derive(Clone, Copy, Debug)]
enum Loading<'a> {
    /// For edited files, whose faults must not turn up in mid-play.
    Everything,
    /// The same, less what this set holds already.
    ChangesTo(&'a GameData),
    /// Each season's fragments wait until they are needed.
    Lazily,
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
        self.ignored_among(&self.files, &self.files)
    }

    /// Those, and whatever else is read but will not be seen.
    pub fn warnings(&self) -> Faults {
        self.warnings_among(&self.files, &self.files)
    }

    /// A fault that an adapter found in these shaders, with the path that the file has on disk.
    pub fn locate(&self, fault: ShaderFault) -> Fault {
        shaders::locate(&self.files, fault)
    }

    /// The same with the shaders of `files`, for an adapter that refuses its own.
    pub fn with_shaders_of(&self, files: &Files) -> Result<Self, Faults> {
        Ok(self.clone().with_shaders(&shaders::load(files, None)?).0)
    }

    /// Also tells which of the scenery's effects the shaders cannot run.
    pub(crate) fn with_shaders(self, shaders: &Shaders) -> (Self, Faults) {
        let (shaders, faults) = self.art.link(shaders);
        (Self { shaders, ..self }, faults)
    }

    /// Other content and assets. The shaders are as they were, and may lack an effect.
    pub(crate) fn with_files(&self, files: Files) -> Result<Self, Faults> {
        Self::assemble(files, Ok(self.shaders.clone()), Loading::ChangesTo(self))
    }

    /// `latest` is the newest listing, and the shaders were read from `of_shaders`.
    pub(crate) fn warnings_among(&self, latest: &Files, of_shaders: &Files) -> Faults {
        let all = [
            self.ignored_among(latest, of_shaders),
            shaders::warnings(of_shaders, &self.shaders),
            self.art.warnings(),
            rulebook::warnings(&self.content, &self.rulebook),
        ];
        all.into_iter().flatten().collect()
    }

    fn ignored_among(&self, latest: &Files, of_shaders: &Files) -> Faults {
        latest.ignored(&Vec::from_iter(
            self.sources.iter().chain([&self.files, of_shaders]),
        ))
    }

    fn load_with(files: Files, loading: Loading<'_>) -> Result<Self, Faults> {
        let shaders = shaders::load(&files, None);
        let data = Self::assemble(files, shaders, loading)?;
        let (data, faults) = data.clone().with_shaders(&data.shaders);
        faults.or_ok(data)
    }

    fn assemble(
        files: Files,
        shaders: Result<Shaders, Faults>,
        loading: Loading<'_>,
    ) -> Result<Self, Faults> {
        let (earlier, changes) = match loading {
            Loading::ChangesTo(earlier) => {
                (Some(earlier), Changes::between(&earlier.files, &files))
            }
            Loading::Everything | Loading::Lazily => (None, Changes::EVERYTHING),
        };
        let mut faults = Faults::default();
        let shaders = faults.keep(shaders);
        let inks = faults.keep(InterfaceInks::load(&files));
        let same_content = earlier.filter(|_| !changes.content);
        let content = same_content.map(|it| Arc::clone(&it.content)).or_else(|| {
            debug_span!("load words").in_scope(|| faults.keep(Content::load(&files)).map(Arc::new))
        });
        let Some(content) = content else {
            return Err(faults);
        };

        let same_art = earlier.filter(|it| !changes.art && it.art.has_the_paintings_of(&content));
        let art = same_art.map(|it| (Arc::clone(&it.art), Arc::clone(&it.swatches)));
        let art = art.or_else(|| faults.keep(load_art(&files, &content, loading)));
        let same_sound = earlier.filter(|_| !changes.sound);
        let soundtrack = (same_sound.map(|it| it.soundtrack.clone()))
            .or_else(|| faults.keep(Soundtrack::load(&files, &content)));
        let rulebook = (same_content.map(|it| it.rulebook.clone()))
            .or_else(|| faults.keep(rulebook::load_rulebook(&content)));
        let kept = [same_content, same_art, same_sound];
        let whole = || {
            let (art, swatches) = art?;
            Some(Self {
                sources: [0, 1, 2]
                    .map(|part| kept[part].map_or(&files, |it| &it.sources[part]).clone()),
                files: files.clone(),
                content,
                rulebook: rulebook?,
                shaders: shaders?,
                art,
                swatches,
                soundtrack: soundtrack?,
                inks: inks?,
            })
        };
        let data = whole().ok_or(faults)?;
        rulebook::check_keys(&data.content, &data.art, &data.soundtrack)?;
        Ok(data)
    }
}

fn load_art(
    files: &Files,
    content: &Arc<Content>,
    loading: Loading<'_>,
) -> Result<(Arc<Art>, Arc<Swatches>), Faults> {
    let _span = debug_span!("load art").entered();
    let art = match loading {
        Loading::Everything => Art::load(files, content),
        Loading::ChangesTo(earlier) => earlier.art.revised(files, content),
        Loading::Lazily => Art::load_trusting(files, content),
    }?;
    let swatches = Swatches::load(files, &art)?;
    Ok((Arc::new(art), Arc::new(swatches)))
}
