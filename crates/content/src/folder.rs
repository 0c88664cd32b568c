//! Where each season's files are: its rules in a folder such as `content/seasons/01-soil`, and its
//! words in a folder of the same name in each language's, such as `content/words/en`.

use last_garden_protocol::Season;

use crate::{
    Faults, Files,
    checker::Checker,
    layers::{self, Layer},
    words::{self, Key, Reader, Source, Words},
};

pub(crate) const SEASONS: &str = "content/seasons";

#[derive(Clone, Debug)]
pub(crate) struct SeasonFolder {
    pub(crate) files: Files,
    pub(crate) reader: Reader,
    pub(crate) season: Season,
    name: String,
}

impl SeasonFolder {
    /// The first season's folder and each that follows it without a gap. There is at least one.
    pub(crate) fn find_all(reader: &Reader, own_from: Option<Season>) -> Result<Vec<Self>, Faults> {
        let files = &reader.files;
        let paths = || (files.paths_under(SEASONS, "yaml")).chain(files.paths_under(SEASONS, "md"));
        let find = |season: Season| {
            let prefix = format!("{SEASONS}/{:02}-", season.number());
            let root = paths()
                .filter(|path| path.starts_with(&prefix))
                .find_map(|path| path.strip_suffix("/rules.yaml"))?;
            let told_in = match own_from.is_some_and(|first| first <= season) {
                true => layers::last_to_bring(files, &format!("{root}/story.yaml")),
                false => Layer::default(),
            };
            Some(Self {
                files: files.clone(),
                reader: reader.clone().without_translations_beneath(told_in),
                season,
                name: root[SEASONS.len() + 1..].into(),
            })
        };
        let seasons = std::iter::successors(Some(Season::FIRST), |season| season.next());
        let folders: Vec<_> = seasons.map_while(find).collect();
        let is_inside = |path: &str| folders.iter().any(|one| path.starts_with(&one.path("")));
        // One with another spelling gets only a warning, as the released game passed over it.
        let strays = paths().filter(|path| !is_inside(path) && !files.is_respelt(path));
        let strays = strays.map(|path| {
            let message = "this can't be reached: each season has one folder with a rules.yaml, \
                           numbered from 01 with no gap";
            files.fault(path, message)
        });
        strays.collect::<Faults>().or_ok(())?;
        if folders.is_empty() {
            let first = Season::FIRST.number();
            let message = format!("no folder {first:02}-… has a rules.yaml");
            return Err(files.fault(SEASONS, message).into());
        }
        Ok(folders)
    }

    /// Such as `01-soil`.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The path of one of this season's files of rules.
    pub(crate) fn path(&self, file: &str) -> String {
        format!("{SEASONS}/{}/{file}", self.name)
    }

    /// One of this season's files of words, from a language's folder.
    pub(crate) fn words_file(&self, file: &str) -> String {
        format!("{}/{file}", self.name)
    }

    /// Its path in English.
    pub(crate) fn words_path(&self, file: &str) -> String {
        words::path(&self.words_file(file))
    }

    pub(crate) fn checker(&self, file: &str) -> Checker<'_> {
        Checker::new(&self.files, self.path(file))
    }

    /// What `read` makes of one of this season's files of words, together with `others`.
    pub(crate) fn read_words<T>(
        &self,
        file: &str,
        others: Vec<Source>,
        read: impl FnOnce(&Key) -> T,
    ) -> Result<T, Faults> {
        let words = Words::open(&self.reader, &self.words_file(file), others)?;
        let value = read(&words.root());
        words.finish(self.last_layer_of_rules(), value)
    }

    /// The last that brings any season's rules.
    pub(crate) fn last_layer_of_rules(&self) -> Layer {
        layers::last_to_bring(&self.files, SEASONS)
    }
}
