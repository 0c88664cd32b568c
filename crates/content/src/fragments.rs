//! `fragments.yaml` and `fragments/*.md`.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use last_garden_protocol::{FragmentId, Season};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{Fault, Faults, Prose, reader::Reader, season::SeasonFolder, story::Story};

/// A piece of scenery that a fragment paints back, such as `low-shelf`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub struct ThingId(String);

impl ThingId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for ThingId {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl fmt::Display for ThingId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A written memory.
#[derive(Debug)]
#[non_exhaustive]
pub struct Fragment {
    pub id: FragmentId,
    pub title: Prose,
    pub tags: Vec<String>,
    pub paints: Spanned<ThingId>,
    /// The name of the thing it paints.
    pub caption: Prose,
    pub body: Prose,
    /// The file that it is written in.
    pub path: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    fragments: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: Spanned<FragmentId>,
    season: Spanned<Season>,
    title: Prose,
    tags: Vec<String>,
    paints: Spanned<ThingId>,
    caption: Prose,
    body: Option<Prose>,
}

pub(crate) type Fragments = BTreeMap<FragmentId, Fragment>;

pub(crate) fn load(folder: &SeasonFolder, story: &Story) -> Result<Fragments, Faults> {
    let mut shelf = Shelf {
        folder,
        told: story.fragments().map(|id| &id.value).collect(),
        fragments: Fragments::new(),
    };
    let mut faults = Faults::default();
    faults.keep(shelf.add_file(&folder.path("fragments.yaml"), |reader| {
        Ok(reader.yaml::<File>()?.fragments)
    }));
    for path in folder.files.paths_under(&folder.path("fragments"), "md") {
        faults.keep(shelf.add_file(path, read_markdown));
    }
    // A file that failed to parse would make each of its fragments look missing.
    faults.or_ok(())?;

    let mut in_story = folder.reader("story.yaml");
    for id in story
        .fragments()
        .filter(|id| !shelf.fragments.contains_key(&id.value))
    {
        in_story.fault(id, format!("there is no fragment `{}`", id.value));
    }
    in_story.finish(shelf.fragments)
}

struct Shelf<'a> {
    folder: &'a SeasonFolder,
    told: BTreeSet<&'a FragmentId>,
    fragments: Fragments,
}

impl Shelf<'_> {
    fn add_file(
        &mut self,
        path: &str,
        read: fn(&mut Reader) -> Result<Vec<Entry>, Fault>,
    ) -> Result<(), Faults> {
        let mut reader = Reader::new(&self.folder.files, path);
        for Entry {
            id,
            season,
            title,
            tags,
            paints,
            caption,
            body,
        } in read(&mut reader)?
        {
            let number = self.folder.season.number();
            if season.value != self.folder.season {
                reader.fault(&season, format!("this is the folder of season {number}"));
            }
            if !id.value.as_str().starts_with(&format!("season{number}.")) {
                reader.fault(
                    &id,
                    format!("an id in this folder starts with `season{number}.`"),
                );
            }
            if !self.told.contains(&id.value) {
                reader.fault(
                    &id,
                    format!(
                        "`{}` can't be reached: story.yaml has it in no thread or discovery",
                        id.value
                    ),
                );
            }
            let Some(body) = body.filter(|body| !body.is_empty()) else {
                reader.fault(&id, format!("`{}` has no body", id.value));
                continue;
            };
            let fragment = Fragment {
                id: id.value.clone(),
                title,
                tags,
                paints,
                caption,
                body,
                path: path.into(),
            };
            if let Some(first) = self.fragments.insert(id.value.clone(), fragment) {
                reader.fault(
                    &id,
                    format!("`{}` is used twice; it is also in {}", id.value, first.path),
                );
            }
        }
        reader.finish(())
    }
}

fn read_markdown(reader: &mut Reader) -> Result<Vec<Entry>, Fault> {
    let text = reader.text()?;
    let lines: Vec<&str> = text.lines().collect();
    let mut marked = lines
        .iter()
        .map(|line| line.trim())
        .enumerate()
        .filter(|(_, line)| !line.is_empty());
    let opens = marked.next().is_some_and(|(_, line)| line == "---");
    let Some((close, _)) = marked.find(|(_, line)| *line == "---").filter(|_| opens) else {
        reader.file_fault("a fragment starts with front matter between two lines of `---`");
        return Ok(Vec::new());
    };
    let mut entry: Entry = reader.yaml_in(&lines[..close].join("\n"))?;
    let body = lines
        .iter()
        .enumerate()
        .skip(close + 1)
        .filter(|(_, line)| !line.trim().is_empty());
    reader.check_showable(body.map(|(index, line)| (line, index + 1, 1)))?;
    if entry
        .body
        .replace(lines[close + 1..].join("\n").into())
        .is_some()
    {
        reader.fault(
            &entry.id,
            "the body of this fragment goes after the front matter, not in it",
        );
    }
    Ok(vec![entry])
}
