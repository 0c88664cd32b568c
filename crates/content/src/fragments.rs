//! Loading a season's fragments: what each paints from `fragments.yaml` among the rules, and its
//! words from `fragments.yaml` or `fragments/*.md` among the words.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use last_garden_protocol::FragmentId;

use crate::{
    Fault, Faults, Files, Fragment,
    folder::SeasonFolder,
    fragment::{FragmentEntry, FragmentsFile},
    layers::{self, Version},
    markdown::Markdown,
    node::Node,
    released,
    story::StoryFile,
    words::{Key, Source},
};

pub(crate) type Fragments = BTreeMap<FragmentId, Fragment>;

/// A fragment's entry among the rules, and the file that it is in.
struct Listed<'a> {
    version: Version<'a>,
    path: &'a str,
    entry: FragmentEntry,
}

pub(crate) fn load(folder: &SeasonFolder, story: &StoryFile) -> Result<Fragments, Faults> {
    let files = &folder.files;
    let mut faults = Faults::default();
    let (list_path, old_folder) = (folder.path("fragments.yaml"), folder.path("fragments"));
    let (mut listed, mut sources) = (Vec::new(), Vec::new());
    for path in std::iter::once(list_path.as_str()).chain(files.paths_under(&old_folder, "md")) {
        let Some(split) = faults.keep(released::fragments(files, path, folder.season)) else {
            continue;
        };
        sources.extend(split.words);
        for (version, FragmentsFile { fragments }) in split.rules {
            listed.extend(fragments.into_iter().map(|entry| Listed {
                version,
                path,
                entry,
            }));
        }
    }
    let long_ones = |under: &str| {
        let mut found = Vec::new();
        for path in files.paths_under(under, "md") {
            for version in layers::versions(files, path) {
                found.extend(faults.keep(read_markdown(version, path)));
            }
        }
        Ok(found)
    };
    sources.extend((folder.reader).in_each_language(&folder.words_file("fragments"), long_ones)?);
    // A file that failed to parse would make each of its fragments look missing.
    faults.or_ok(())?;

    let listed = select(folder, story, listed)?;
    folder.read_words("fragments.yaml", sources, |words| {
        words.check_unique();
        let fragments = listed.into_iter().map(|(id, listed)| {
            let fragment = listed.with_words(files, &words.get(id.as_str()));
            (id, fragment)
        });
        fragments.collect()
    })
}

/// The highest entry for each fragment that the story tells.
fn select<'a>(
    folder: &SeasonFolder,
    story: &StoryFile,
    mut listed: Vec<Listed<'a>>,
) -> Result<BTreeMap<FragmentId, Listed<'a>>, Faults> {
    let told: BTreeSet<_> = story.fragments().map(|id| &id.value).collect();
    let story_layer = layers::last_to_bring(&folder.files, &folder.path("story.yaml"));
    let prefix = format!("season{}.", folder.season.number());
    let (mut selected, mut faults) = (BTreeMap::<_, Listed>::new(), Faults::default());
    listed.sort_by_key(|one| Reverse(one.version.written_in));
    for one in listed {
        let id = &one.entry.id.value;
        let mut fault =
            |message| faults.push(one.version.files.fault_at(one.path, &one.entry.id, message));
        if !id.as_str().starts_with(&prefix) {
            fault(format!("an id in this folder starts with `{prefix}`"));
        }
        match selected.get(id) {
            Some(first) if first.version.written_in == one.version.written_in => {
                fault(format!(
                    "`{id}` is used twice; it is also in {}",
                    first.path
                ));
            }
            Some(_) => {}
            None if told.contains(id) => drop(selected.insert(id.clone(), one)),
            // An override's story may drop a fragment that is listed beneath it.
            None if one.version.copied_to < story_layer => {}
            None => fault(format!(
                "`{id}` can't be reached: story.yaml has it in no thread or discovery"
            )),
        }
    }
    let mut in_story = folder.checker("story.yaml");
    for id in story
        .fragments()
        .filter(|id| !selected.contains_key(&id.value))
    {
        in_story.fault(
            id,
            format!("there is no fragment `{}` in fragments.yaml", id.value),
        );
    }
    faults.keep(in_story.finish(()));
    faults.or_ok(selected)
}

impl Listed<'_> {
    fn with_words(self, files: &Files, words: &Key) -> Fragment {
        let tags = words.optional("tags").map(|tags| tags.items());
        let shown = self.version.files.shown_path(self.path);
        Fragment {
            id: self.entry.id.value,
            title: words.get("title").prose(),
            tags: (tags
                .iter()
                .flatten()
                .map(|tag| tag.unlisted_prose().to_string()))
            .collect(),
            paints: self.entry.paints,
            caption: words.get("caption").prose(),
            body: words.get("body").prose(),
            // A fault must not send its reader to this line of the file that overrides it.
            path: if shown == files.shown_path(self.path) {
                self.path.into()
            } else {
                format!("{shown} (overridden)")
            },
        }
    }
}

fn read_markdown(version: Version, path: &str) -> Result<Source, Fault> {
    let mut keys = Markdown::read(version.files, path)?.keys;
    let id = keys.remove("id");
    let Some((id, at)) = id.as_ref().and_then(|id| Some((id.text()?, id.at))) else {
        return Err((version.files).fault(path, "the front matter needs the fragment's `id`"));
    };
    keys.at = at;
    Ok(Source::new(version, path, Node::of([(id, keys)])))
}
