//! Where each season's files are: its rules in a folder such as `content/seasons/01-soil`, and its
//! words in a folder of the same name under `content/words/en`.

use last_garden_protocol::Season;

use crate::{
    Faults, Files,
    checker::Checker,
    layers::{self, Layer},
    words::{self, Key, Source, Words},
};

pub(crate) const SEASONS: &str = "content/seasons";

#[derive(Clone, Debug)]
pub(crate) struct SeasonFolder {
    pub(crate) files: Files,
    pub(crate) season: Season,
    name: String,
}

impl SeasonFolder {
    /// The first season's folder and each that follows it without a gap. There is at least one.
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

    /// The path of one of this season's files of words.
    pub(crate) fn words_path(&self, file: &str) -> String {
        words::path(&format!("{}/{file}", self.name))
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
        let words = Words::open(&self.files, &self.words_path(file), others)?;
        let value = read(&words.root());
        words.finish(self.last_layer_of_rules(), value)
    }

    /// The last that brings any season's rules.
    pub(crate) fn last_layer_of_rules(&self) -> Layer {
        layers::last_to_bring(&self.files, SEASONS)
    }
}
