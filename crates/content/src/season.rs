//! Loading one season: each file of rules, and then the words for what it lists.

use std::sync::OnceLock;

use last_garden_protocol::{SpeciesId, Tone};

use crate::{
    Classes, EndingWords, Faults, Lura, Mending, PageWords, Prose, Rotation, TurnWords,
    cards::Cards,
    folder::SeasonFolder,
    fragments::{self, Fragments},
    letters::Letters,
    plants::{Plants, PlantsFile, SpeciesEntry},
    released,
    rules::RulesFile,
    story::Story,
    words::Source,
};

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
    pub(crate) cards: Cards,
    pub(crate) classes: Option<Classes>,
    /// Only the last season has these.
    pub(crate) ending: Option<EndingWords>,
    fragments: OnceLock<Result<Fragments, Faults>>,
}

impl SeasonWords {
    pub fn thread_title(&self, tone: Tone) -> Option<&Prose> {
        let mut titles = self.story.thread_titles.iter();
        titles.find(|(its, _)| *its == tone).map(|(_, title)| title)
    }

    /// None if the season has no page in the book, or it has no words yet.
    pub fn page(&self) -> Option<&PageWords> {
        self.story.page.as_ref()
    }

    /// Passing lines for composting.
    pub fn compost_lines(&self) -> &Rotation<Prose> {
        &self.plants.compost
    }

    /// Loads all but the fragments. It may refer to the `earlier` seasons, and must not repeat
    /// their ids.
    pub(crate) fn load(folder: SeasonFolder, earlier: &[Self]) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let rules = faults.keep(RulesFile::load(&folder));
        let mendings = faults.keep(load_mendings(&folder, earlier));
        let lura = faults.keep(load_lura(&folder, earlier));
        let cards = faults.keep(Cards::load(
            &folder,
            earlier.iter().map(|season| &season.cards),
        ));
        let older = earlier.iter().flat_map(|season| &season.plants.species);
        let older: Vec<_> = older.map(|species| &species.entry).collect();
        let Some((file, inline)) = faults.keep(load_plants_file(&folder, &older)) else {
            return Err(faults);
        };
        let plants = folder.read_words("plants.yaml", inline, |words| Plants::read(&file, words));
        let plants = faults.keep(plants);
        let species = file.known_ids(&older);
        let story = faults.keep(load_story(&folder, &species, earlier));
        let letters = faults.keep(load_letters(&folder, species.split_at(older.len())));
        let (
            Some(rules),
            Some(mendings),
            Some(lura),
            Some(plants),
            Some(story),
            Some(letters),
            Some(cards),
        ) = (rules, mendings, lura, plants, story, letters, cards)
        else {
            return Err(faults);
        };
        let answers = earlier
            .iter()
            .map(|season| &season.lura)
            .chain([&lura])
            .flat_map(Lura::answer_ids);
        let ending = (folder.season.next().is_none()).then(|| {
            folder.read_words("ending.yaml", Vec::new(), |words| {
                EndingWords::read(words, answers.cloned().collect())
            })
        });
        Ok(Self {
            ending: ending.transpose()?,
            classes: Classes::load(&folder)?,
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
            cards,
            fragments: OnceLock::new(),
        })
    }

    /// The first call loads and validates them.
    pub(crate) fn fragments(&self) -> &Result<Fragments, Faults> {
        (self.fragments).get_or_init(|| fragments::load(&self.folder, &self.story.rules))
    }

    /// All of its story text but the fragments.
    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        let mendings = self.mendings.iter();
        (self.story.prose())
            .chain(mendings.flat_map(|mending| [&mending.note, &mending.done]))
            .chain(self.plants.prose())
            .chain(self.lura.prose())
            .chain(self.letters.prose())
            .chain(self.cards.prose())
            .chain(self.classes.iter().flat_map(Classes::prose))
            .chain(self.ending.iter().flat_map(EndingWords::prose))
    }
}

fn load_plants_file(
    folder: &SeasonFolder,
    earlier: &[&SpeciesEntry],
) -> Result<(PlantsFile, Vec<Source>), Faults> {
    let (file, inline) = released::plants(&folder.files, &folder.path("plants.yaml"))?;
    file.check(folder.checker("plants.yaml"), earlier)?;
    Ok((file, inline))
}

fn load_mendings(folder: &SeasonFolder, earlier: &[SeasonWords]) -> Result<Vec<Mending>, Faults> {
    const FILE: &str = "mendings.yaml";
    let path = folder.path(FILE);
    let (file, inline) = released::mendings(&folder.files, &path)?;
    let mut checker = folder.checker(FILE);
    let taken = earlier.iter().flat_map(|season| &season.mendings);
    checker.check_new(
        taken.map(|one| &one.id),
        file.mendings.iter().map(|one| &one.id),
    );
    checker.finish(())?;
    folder.read_words(FILE, inline, |words| Mending::read_all(file, &path, words))
}

fn load_story(
    folder: &SeasonFolder,
    species: &[&SpeciesId],
    earlier: &[SeasonWords],
) -> Result<Story, Faults> {
    const FILE: &str = "story.yaml";
    let (file, inline) = released::story(&folder.files, &folder.path(FILE))?;
    let stories = earlier.iter().map(|season| &season.story.rules);
    file.check(folder.checker(FILE), species, stories)?;
    folder.read_words(FILE, inline, |words| {
        Story::read(file, folder.season, words)
    })
}

fn load_lura(folder: &SeasonFolder, earlier: &[SeasonWords]) -> Result<Lura, Faults> {
    const FILE: &str = "lura.yaml";
    let old = released::lura(&folder.files, &folder.path(FILE))?;
    let answers = earlier.iter().flat_map(|season| season.lura.answer_ids());
    folder.read_words(FILE, old, |words| {
        Lura::read(words, answers.cloned().collect())
    })
}

fn load_letters(
    folder: &SeasonFolder,
    (earlier, own): (&[&SpeciesId], &[&SpeciesId]),
) -> Result<Letters, Faults> {
    const FILE: &str = "letters.yaml";
    let old = released::only_words(&folder.files, &folder.path(FILE))?;
    folder.read_words(FILE, old, |words| {
        Letters::read(words, folder.season, own, earlier)
    })
}
