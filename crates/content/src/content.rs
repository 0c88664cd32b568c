use std::sync::{Arc, OnceLock};

use last_garden_protocol::{FragmentId, Letter, MendingId, Rules, Season, SpeciesId, Tone};

use crate::{
    Face, Faults, Files, Fragment, Lura, Mending, Phrase, Prose, Rotation, Species, Strings,
    fragments::{self, Fragments},
    letters::Letters,
    plants::Plants,
    reach,
    reader::{Reader, parse_face},
    rules::RulesFile,
    story::Story,
    watch::{self, WatchWords},
};

const SEASONS: &str = "content/seasons";

/// The validated words and rules of the game.
#[derive(Debug)]
pub struct Content {
    folder: SeasonFolder,
    rules: Arc<Rules>,
    strings: Strings,
    plants: Plants,
    mendings: Vec<Mending>,
    story: Story,
    lura: Lura,
    letters: Letters,
    watch: WatchWords,
    fragments: OnceLock<Result<Fragments, Faults>>,
}

impl Content {
    /// Loads all but the fragments, which wait until they are first needed.
    pub fn load(files: &Files) -> Result<Self, Faults> {
        let folder = SeasonFolder::find(files, Season::FIRST)?;
        for face in [Face::Regular, Face::Italic] {
            parse_face(files, face, &files.bytes(face.path())?)?;
        }
        let mut faults = Faults::default();
        let strings = faults.keep(Strings::load(folder.reader("ui-strings.yaml")));
        let mendings = faults.keep(Mending::load_all(folder.reader("mendings.yaml")));
        let story = faults.keep(Story::load(folder.reader("story.yaml")));
        let lura = faults.keep(Lura::load(folder.reader("lura.yaml")));
        let watch = faults.keep(watch::load(files));
        let Some(plants) = faults.keep(Plants::load(folder.reader("plants.yaml"))) else {
            return Err(faults);
        };
        let letters = faults.keep(Letters::load(folder.reader("letters.yaml"), &plants));
        let rules_file = faults.keep(RulesFile::load(folder.reader("rules.yaml"), &plants));
        let (
            Some(strings),
            Some(mendings),
            Some(story),
            Some(lura),
            Some(letters),
            Some(rules_file),
            Some((watch_rules, watch)),
        ) = (strings, mendings, story, lura, letters, rules_file, watch)
        else {
            return Err(faults);
        };
        let rules =
            Arc::new(rules_file.tables(folder.season, &plants, &mendings, &story, watch_rules));
        reach::check(&folder, &rules, &rules_file, &plants, &story)?;
        Ok(Self {
            folder,
            rules,
            strings,
            plants,
            mendings,
            story,
            lura,
            letters,
            watch,
            fragments: OnceLock::new(),
        })
    }

    /// The seasons that have been written.
    pub fn seasons(&self) -> impl Iterator<Item = Season> {
        std::iter::once(self.folder.season)
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn strings(&self) -> &Strings {
        &self.strings
    }

    pub fn all_species(&self) -> &[Species] {
        &self.plants.species
    }

    pub fn species(&self, id: &SpeciesId) -> Option<&Species> {
        self.plants.get(id)
    }

    /// Passing lines for composting.
    pub fn compost_lines(&self) -> &Rotation<Prose> {
        &self.plants.compost
    }

    pub fn all_mendings(&self) -> &[Mending] {
        &self.mendings
    }

    pub fn mending(&self, id: &MendingId) -> Option<&Mending> {
        self.mendings.iter().find(|mending| mending.id.value == *id)
    }

    /// The file that the mendings are written in.
    pub fn mendings_path(&self) -> String {
        self.folder.path("mendings.yaml")
    }

    pub fn lura(&self) -> &Lura {
        &self.lura
    }

    pub fn watch(&self) -> &WatchWords {
        &self.watch
    }

    pub fn thread_title(&self, tone: Tone) -> Option<&Prose> {
        let thread = self
            .story
            .threads
            .iter()
            .find(|thread| thread.tone.value == tone);
        thread.map(|thread| &thread.title)
    }

    /// Lura's hint at how a discovery is made.
    pub fn hint(&self, fragment: &FragmentId) -> Option<&Prose> {
        let entry = self
            .story
            .discoveries
            .iter()
            .find(|entry| entry.fragment.value == *fragment);
        entry.map(|entry| &entry.hint)
    }

    /// Every fragment, in the order of their ids. The first call loads and validates them.
    pub fn all_fragments(&self) -> Result<impl Iterator<Item = &Fragment>, Faults> {
        self.loaded_fragments()
            .as_ref()
            .map(Fragments::values)
            .map_err(Faults::clone)
    }

    /// None for an id that this content does not know, which a save may well hold.
    pub fn fragment(&self, id: &FragmentId) -> Option<&Fragment> {
        self.loaded_fragments().as_ref().ok()?.get(id)
    }

    fn loaded_fragments(&self) -> &Result<Fragments, Faults> {
        self.fragments
            .get_or_init(|| fragments::load(&self.folder, &self.story))
    }

    /// The paragraphs of a letter. `earlier_letters` varies the wording.
    pub fn write_letter(&self, letter: &Letter, earlier_letters: u64) -> Vec<String> {
        let pressed = letter.pressed.iter().filter_map(|id| self.fragment(id));
        let titles = pressed.map(|fragment| {
            self.strings
                .fill(Phrase::Quoted, &[("text", &fragment.title)])
        });
        self.letters
            .write(letter, earlier_letters, &self.list(titles.collect()))
    }

    /// The items joined as in a sentence: "a, b and c".
    pub fn list(&self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        let joined = items.into_iter().reduce(|items, next| {
            self.strings
                .fill(Phrase::ListOfMore, &[("items", &items), ("next", &next)])
        });
        match joined {
            Some(items) => self
                .strings
                .fill(Phrase::ListOfLast, &[("items", &items), ("last", &last)]),
            None => last,
        }
    }

    /// The number of words of story text, which leaves out the interface.
    pub fn word_count(&self) -> Result<usize, Faults> {
        let prose = (self.all_fragments()?.map(|fragment| &fragment.body))
            .chain(self.story.discoveries.iter().map(|entry| &entry.hint))
            .chain(
                self.mendings
                    .iter()
                    .flat_map(|mending| [&mending.note, &mending.done]),
            )
            .chain(self.plants.prose())
            .chain(self.lura.prose())
            .chain(self.letters.prose())
            .chain(self.watch.prose());
        Ok(prose.map(Prose::word_count).sum())
    }
}

/// A folder such as `content/seasons/01-soil`.
#[derive(Debug)]
pub(crate) struct SeasonFolder {
    pub(crate) files: Files,
    pub(crate) season: Season,
    root: String,
}

impl SeasonFolder {
    fn find(files: &Files, season: Season) -> Result<Self, Faults> {
        let prefix = format!("{SEASONS}/{:02}-", season.number());
        let paths = || {
            files
                .paths_under(SEASONS, "yaml")
                .chain(files.paths_under(SEASONS, "md"))
        };
        let root = paths()
            .filter(|path| path.starts_with(&prefix))
            .find_map(|path| path.strip_suffix("/rules.yaml"));
        let root = root
            .ok_or_else(|| files.fault(SEASONS, format!("no folder {prefix}… has a rules.yaml")))?;
        let strays = paths().filter(|path| !path.starts_with(&format!("{root}/")));
        let faults: Faults = strays
            .map(|path| {
                files.fault(
                    path,
                    format!("this can't be reached: the game plays only {root}"),
                )
            })
            .collect();
        faults.or_ok(Self {
            files: files.clone(),
            season,
            root: root.into(),
        })
    }

    pub(crate) fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.root)
    }

    pub(crate) fn reader(&self, name: &str) -> Reader<'_> {
        Reader::new(&self.files, self.path(name))
    }
}
