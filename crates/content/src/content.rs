use std::sync::Arc;

use last_garden_protocol::{
    CardId, FragmentId, Letter, MendingId, Rules, Season, SenderId, SpeciesId,
};

use crate::{
    Card, Classes, EndingWords, Face, Fault, Faults, Files, Fragment, Mending, Phrase, Prose,
    SeasonWords, Sender, Species, Strings,
    folder::SeasonFolder,
    node::Node,
    own_seasons, reach, tables,
    watch::{self, WatchWords},
    words::{self, Entry, Reader},
};

/// The validated words and rules of the game.
#[derive(Debug)]
pub struct Content {
    /// In order, and never empty.
    seasons: Vec<SeasonWords>,
    own_from: Option<Season>,
    species: Vec<Species>,
    mendings: Vec<Mending>,
    rules: Arc<Rules>,
    strings: Strings,
    watch: WatchWords,
}

impl Content {
    /// Loads all but the fragments. Each season's wait until they are first needed.
    pub fn load(files: &Files) -> Result<Self, Faults> {
        Self::load_with(files, Reader::new)
    }

    /// Every text of the game, in the language of `files` as far as they have it.
    pub(crate) fn list_texts(files: &Files) -> Result<Vec<Entry>, Faults> {
        let content = Self::load_with(files, |files| Reader::new(files).keeping_a_ledger())?;
        content.all_fragments().map(drop)?;
        Ok(content.seasons[0].folder.reader.take_ledger())
    }

    fn load_with(all_files: &Files, reader: fn(Files) -> Reader) -> Result<Self, Faults> {
        let own_from = own_seasons::first(all_files);
        let reader = &reader(own_seasons::make_room(all_files, own_from));
        let files = &reader.files;
        let folders = SeasonFolder::find_all(reader, own_from)?;
        Face::Italic.parse(files)?;
        reader.glyphs()?;
        let mut faults = Faults::default();
        let names: Vec<_> = folders.iter().map(SeasonFolder::name).collect();
        let replaced = own_seasons::replaced_folders(all_files, files);
        let layout = faults.keep(words::check_layout(files, &names, &replaced));
        let strings = faults.keep(Strings::load(reader, &folders));
        let watch = faults.keep(watch::load(reader));
        let mut seasons = Vec::new();
        for folder in folders {
            // A season leans on those before it, so one at fault would make the rest look so.
            let Some(season) = faults.keep(SeasonWords::load(folder, &seasons)) else {
                return Err(faults);
            };
            seasons.push(season);
        }
        let (Some(()), Some(strings), Some((watch_rules, mut watch))) = (layout, strings, watch)
        else {
            return Err(faults);
        };
        watch.decimal_mark = strings.decimal_mark;
        let rules = Arc::new(tables::build(&seasons, watch_rules)?);
        for season in &seasons {
            faults.keep(reach::check(&rules, season));
        }
        faults.or_ok(Self {
            species: seasons
                .iter()
                .flat_map(|one| one.plants.species.clone())
                .collect(),
            mendings: seasons
                .iter()
                .flat_map(|one| one.mendings.clone())
                .collect(),
            seasons,
            own_from,
            rules,
            strings,
            watch,
        })
    }

    /// Whether an override has put a season of its own in this one's place.
    pub fn is_home_made(&self, season: Season) -> bool {
        self.own_from.is_some_and(|first| first <= season)
    }

    /// The seasons that have been written.
    pub fn seasons(&self) -> impl Iterator<Item = Season> {
        self.seasons.iter().map(|words| words.folder.season)
    }

    /// Each of those with the name of its folder, such as `01-soil`.
    pub fn season_names(&self) -> impl Iterator<Item = (Season, &str)> {
        (self.seasons.iter()).map(|words| (words.folder.season, words.folder.name()))
    }

    /// The words of a season, or of the nearest that has been written.
    pub fn season(&self, season: Season) -> &SeasonWords {
        let reached = self
            .seasons
            .partition_point(|words| words.folder.season <= season);
        &self.seasons[reached.saturating_sub(1)]
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Each table of a season's `rules.yaml` that belongs to a rule, by the rule's name, in the
    /// order of the seasons. The rule that owns a table validates it.
    pub fn rule_tables(&self) -> impl Iterator<Item = (Season, &str, &serde_json::Value)> {
        self.seasons.iter().flat_map(|one| {
            let tables = one.rules.tables.iter();
            tables.map(|(name, table)| (one.folder.season, name.as_str(), table))
        })
    }

    /// A mistake at `path` inside one of [`Self::rule_tables`]. The path is of map keys, and of
    /// list indices from 0. Where it leads nowhere, the fault is at the last part that is there.
    pub fn fault_in_rule_table(
        &self,
        season: Season,
        name: &str,
        path: &[String],
        message: String,
    ) -> Fault {
        let folder = &self.season(season).folder;
        let file = folder.path("rules.yaml");
        let fault = folder.files.fault(&file, message);
        let path = std::iter::once(name).chain(path.iter().map(String::as_str));
        match Node::read(&folder.files, &file) {
            Ok(root) => fault.at(root.locate(path)),
            Err(_) => fault,
        }
    }

    /// Checks the words of the rules, given every key that they can say and the names that its
    /// text may put in braces.
    pub fn check_note_words<'a>(
        &self,
        keys: impl Iterator<Item = (&'a str, &'a [&'a str])>,
    ) -> Result<(), Faults> {
        let latest = &self.seasons[self.seasons.len() - 1].folder;
        self.strings.check_notes(keys, |key| {
            let message = format!(
                "a rule says `{key}`, which has no words: add that key here, or to the notes.yaml \
                 of the season that brings the rule"
            );
            (latest.files).fault(&latest.words_path("notes.yaml"), message)
        })
    }

    pub fn strings(&self) -> &Strings {
        &self.strings
    }

    /// Those of every season, in order.
    pub fn all_species(&self) -> &[Species] {
        &self.species
    }

    pub fn species(&self, id: &SpeciesId) -> Option<&Species> {
        self.species.iter().find(|species| species.id.value == *id)
    }

    /// Those of every season, in order.
    pub fn all_mendings(&self) -> &[Mending] {
        &self.mendings
    }

    pub fn mending(&self, id: &MendingId) -> Option<&Mending> {
        self.mendings.iter().find(|mending| mending.id.value == *id)
    }

    /// Those of every season, in the order that they come.
    pub fn all_cards(&self) -> impl Iterator<Item = &Card> {
        self.seasons.iter().flat_map(|one| &one.cards.cards)
    }

    pub fn card(&self, id: &CardId) -> Option<&Card> {
        self.all_cards().find(|card| card.rule.id == *id)
    }

    pub fn sender(&self, id: &SenderId) -> Option<&Sender> {
        let mut all = self.seasons.iter().flat_map(|one| &one.cards.senders);
        all.find(|sender| sender.id == *id)
    }

    /// Each season's part of the Show, in order.
    pub fn all_classes(&self) -> impl Iterator<Item = &Classes> {
        self.seasons.iter().filter_map(|one| one.classes.as_ref())
    }

    pub fn classes(&self, season: Season) -> Option<&Classes> {
        self.all_classes().find(|it| it.season == season)
    }

    /// None unless the last of the seven seasons is written.
    pub fn ending(&self) -> Option<&EndingWords> {
        self.seasons.last()?.ending.as_ref()
    }

    pub fn watch(&self) -> &WatchWords {
        &self.watch
    }

    /// Lura's hint at how a discovery is made.
    pub fn hint(&self, fragment: &FragmentId) -> Option<&Prose> {
        (self.seasons.iter()).find_map(|one| one.story.hints.get(fragment))
    }

    /// One season's fragments, in the order of their ids. The first call loads and validates them.
    pub fn fragments_of(&self, season: Season) -> Result<impl Iterator<Item = &Fragment>, Faults> {
        let loaded = self.season(season).fragments().as_ref();
        loaded.map(|all| all.values()).map_err(Faults::clone)
    }

    /// Loads every season's fragments, which only checking has a need to.
    pub fn all_fragments(&self) -> Result<impl Iterator<Item = &Fragment>, Faults> {
        let mut faults = Faults::default();
        let seasons = self
            .seasons()
            .filter_map(|one| faults.keep(self.fragments_of(one)));
        let seasons: Vec<_> = seasons.collect();
        faults.or_ok(seasons.into_iter().flatten())
    }

    /// Loads only its own season's. None for an id that this content does not know, which a save
    /// may well hold.
    pub fn fragment(&self, id: &FragmentId) -> Option<&Fragment> {
        let season = self.season(self.rules.season_of(id)?);
        season.fragments().as_ref().ok()?.get(id)
    }

    /// The paragraphs of a letter. `earlier_letters` varies the wording.
    pub fn write_letter(&self, letter: &Letter, earlier_letters: u64) -> Vec<String> {
        let pressed = letter.pressed.iter().filter_map(|id| self.fragment(id));
        let titles = pressed.map(|fragment| {
            self.strings
                .fill(Phrase::Quoted, &[("text", &fragment.title)])
        });
        let titles = self.list(titles.collect());
        let others = self.seasons.iter().map(|season| &season.letters);
        (self.season(letter.season).letters).write(letter, earlier_letters, &titles, others)
    }

    /// The items joined as in a sentence: "a, b and c".
    pub fn list(&self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        let items = self.series(items);
        (self.strings).fill(Phrase::ListOfLast, &[("items", &items), ("last", &last)])
    }

    /// The same with no "and", as for the parts of a control's name.
    pub fn series(&self, items: impl IntoIterator<Item = impl Into<String>>) -> String {
        let more = |items: String, next: String| {
            (self.strings).fill(Phrase::ListOfMore, &[("items", &items), ("next", &next)])
        };
        (items.into_iter().map(Into::into).reduce(more)).unwrap_or_default()
    }

    /// The number of words of story text, which leaves out the interface.
    pub fn word_count(&self) -> Result<usize, Faults> {
        let prose = (self.all_fragments()?.map(|fragment| &fragment.body))
            .chain(self.seasons.iter().flat_map(SeasonWords::prose))
            .chain(self.watch.prose());
        Ok(prose.map(Prose::word_count).sum())
    }
}
