//! One season's folder, such as `content/seasons/01-soil`.

use std::sync::OnceLock;

use last_garden_protocol::{Season, SpeciesId, Tone};

use crate::{
    Faults, Files, Lura, Mending, Prose, Rotation, Species, TurnWords,
    fragments::{self, Fragments},
    letters::Letters,
    plants::Plants,
    reader::Reader,
    rules::RulesFile,
    story::Story,
};

const SEASONS: &str = "content/seasons";

/// The words of one season.
#[derive(Debug)]
pub struct SeasonWords {
    /// Such as "Soil".
    pub title: Prose,
    /// The time of year.
    pub time: Prose,
    pub epigraph: Prose,
    /// For the turn into this season. The first has none.
    pub turn: Option<TurnWords>,
    pub lura: Lura,
    pub(crate) folder: SeasonFolder,
    pub(crate) rules: RulesFile,
    pub(crate) plants: Plants,
    pub(crate) mendings: Vec<Mending>,
    pub(crate) story: Story,
    pub(crate) letters: Letters,
    fragments: OnceLock<Result<Fragments, Faults>>,
}

/// The seasons before the one being loaded, which it may refer to and must not repeat.
#[derive(Clone, Copy)]
pub(crate) struct Earlier<'a>(pub(crate) &'a [SeasonWords]);

impl<'a> Earlier<'a> {
    pub(crate) fn species(self, id: &SpeciesId) -> Option<&'a Species> {
        self.0.iter().find_map(|season| season.plants.get(id))
    }
}

impl SeasonWords {
    pub fn thread_title(&self, tone: Tone) -> Option<&Prose> {
        let mut threads = self.story.threads.iter();
        let thread = threads.find(|thread| thread.tone.value == tone);
        thread.map(|thread| &thread.title)
    }

    /// Passing lines for composting.
    pub fn compost_lines(&self) -> &Rotation<Prose> {
        &self.plants.compost
    }

    /// Loads all but the fragments.
    pub(crate) fn load(folder: SeasonFolder, earlier: Earlier) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let rules = faults.keep(RulesFile::load(folder.reader("rules.yaml"), earlier));
        let mendings = faults.keep(Mending::load_all(folder.reader("mendings.yaml"), earlier));
        let lura = faults.keep(Lura::load(folder.reader("lura.yaml"), earlier));
        let Some(plants) = faults.keep(Plants::load(folder.reader("plants.yaml"), earlier)) else {
            return Err(faults);
        };
        let story = faults.keep(Story::load(folder.reader("story.yaml"), &plants, earlier));
        let letters = faults.keep(Letters::load(
            folder.reader("letters.yaml"),
            &plants,
            earlier,
        ));
        let (Some(rules), Some(mendings), Some(lura), Some(story), Some(letters)) =
            (rules, mendings, lura, story, letters)
        else {
            return Err(faults);
        };
        Ok(Self {
            title: story.title.clone(),
            time: story.time.clone(),
            epigraph: story.epigraph.clone(),
            turn: story.turn.clone(),
            lura,
            folder,
            rules,
            plants,
            mendings,
            story,
            letters,
            fragments: OnceLock::new(),
        })
    }

    /// The first call loads and validates them.
    pub(crate) fn fragments(&self) -> &Result<Fragments, Faults> {
        (self.fragments).get_or_init(|| fragments::load(&self.folder, &self.story))
    }

    /// All of its story text but the fragments.
    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        let mendings = self.mendings.iter();
        (self.story.prose())
            .chain(mendings.flat_map(|mending| [&mending.note, &mending.done]))
            .chain(self.plants.prose())
            .chain(self.lura.prose())
            .chain(self.letters.prose())
    }
}

#[derive(Debug)]
pub(crate) struct SeasonFolder {
    pub(crate) files: Files,
    pub(crate) season: Season,
    root: String,
}

impl SeasonFolder {
    /// The first season's folder and each that follows it without a gap.
    pub(crate) fn find_all(files: &Files) -> Result<Vec<Self>, Faults> {
        let paths = || (files.paths_under(SEASONS, "yaml")).chain(files.paths_under(SEASONS, "md"));
        let find = |season: Season| {
            let prefix = format!("{SEASONS}/{:02}-", season.number());
            let root = paths()
                .filter(|path| path.starts_with(&prefix))
                .find_map(|path| path.strip_suffix("/rules.yaml"))?;
            Some(Self {
                files: files.clone(),
                season,
                root: root.into(),
            })
        };
        let seasons = std::iter::successors(Some(Season::FIRST), |season| season.next());
        let folders: Vec<_> = seasons.map_while(find).collect();
        let is_inside = |path: &str| folders.iter().any(|one| path.starts_with(&one.path("")));
        let strays = paths().filter(|path| !is_inside(path)).map(|path| {
            let message = "this can't be reached: each season has one folder with a rules.yaml, \
                           numbered from 01 with no gap";
            files.fault(path, message)
        });
        strays.collect::<Faults>().or_ok(folders)
    }

    pub(crate) fn none_found(files: &Files) -> Faults {
        let first = Season::FIRST.number();
        (files.fault(SEASONS, format!("no folder {first:02}-… has a rules.yaml"))).into()
    }

    pub(crate) fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.root)
    }

    /// The path of one of this season's files of words.
    pub(crate) fn words_path(&self, name: &str) -> String {
        let folder = self.root.rsplit('/').next().unwrap_or_default();
        crate::words::path(&format!("{folder}/{name}"))
    }

    pub(crate) fn reader(&self, name: &str) -> Reader<'_> {
        Reader::new(&self.files, self.path(name))
    }
}
