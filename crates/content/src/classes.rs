//! A season's `classes.yaml` of words, joined to its file of rules. The simulation reads those.

use std::collections::BTreeMap;

use last_garden_protocol::{ClassId, Season};
use serde_json::Value;

use crate::{Fault, Faults, Prose, Rotation, folder::SeasonFolder, layers, node::Node, words::Key};

const FILE: &str = "classes.yaml";

/// One season's part of the Show.
#[derive(Debug)]
#[non_exhaustive]
pub struct Classes {
    pub season: Season,
    /// As written, but in small letters.
    pub rules: Value,
    /// Whether they lie beneath rules that were written without them, and so may not suit those.
    pub is_inherited: bool,
    /// None if the season gives no cup.
    pub cup: Option<CupWords>,
    /// What Mr Oakes says of an open class. None if the season has none.
    pub open: Option<Remarks<Rotation<Prose>>>,
    words: BTreeMap<ClassId, ClassWords>,
    folder: SeasonFolder,
}

#[derive(Debug)]
#[non_exhaustive]
pub struct ClassWords {
    pub title: Prose,
    /// Its lines in the Society's schedule.
    pub schedule: Prose,
    pub hint: Prose,
    pub oakes: Remarks<Prose>,
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Remarks<T> {
    pub unbeaten: T,
    pub beaten: T,
}

#[derive(Debug)]
#[non_exhaustive]
pub struct CupWords {
    pub name: Prose,
    /// Read as it is given.
    pub citation: Prose,
    /// What the flower is called in its new colouring.
    pub colouring: Prose,
}

impl<T> Remarks<T> {
    fn read(words: &Key, read: impl Fn(&Key) -> T) -> Self {
        Self {
            unbeaten: read(&words.get("unbeaten")),
            beaten: read(&words.get("beaten")),
        }
    }
}

impl Classes {
    /// None if the season has no such file.
    pub(crate) fn load(folder: &SeasonFolder) -> Result<Option<Self>, Faults> {
        let path = folder.path(FILE);
        let Some(version) = layers::versions(&folder.files, &path).pop() else {
            return Ok(None);
        };
        let rules = folded(folder.files.yaml(&path)?);
        let listed = rules["classes"].as_array().into_iter().flatten();
        let ids = Vec::from_iter(
            listed
                .filter_map(|class| class["id"].as_str())
                .map(ClassId::from),
        );
        let classes = folder.read_words(FILE, Vec::new(), |words| Self {
            season: folder.season,
            is_inherited: version.copied_to < folder.last_layer_of_rules(),
            cup: rules.get("cup").map(|_| CupWords::read(&words.get("cup"))),
            open: (rules.get("open"))
                .map(|_| Remarks::read(&words.get("open"), |it| it.rotation(Key::prose))),
            words: (ids.into_iter())
                .map(|id| {
                    (
                        id.clone(),
                        ClassWords::read(&words.get("classes").get(id.as_str())),
                    )
                })
                .collect(),
            folder: folder.clone(),
            rules,
        });
        classes.map(Some)
    }

    pub fn words(&self, class: &ClassId) -> Option<&ClassWords> {
        self.words.get(class)
    }

    /// A mistake at a `path` of keys and list indices in its file of rules.
    pub fn fault(&self, path: &[String], message: String) -> Fault {
        let (files, file) = (&self.folder.files, self.folder.path(FILE));
        let fault = files.fault(&file, message);
        match Node::read(files, &file) {
            Ok(root) => fault.at(root.locate(path.iter().map(String::as_str))),
            Err(_) => fault,
        }
    }

    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        let classes = (self.words.values())
            .flat_map(|it| [&it.schedule, &it.hint, &it.oakes.unbeaten, &it.oakes.beaten]);
        let open = (self.open.iter()).flat_map(|it| it.unbeaten.iter().chain(it.beaten.iter()));
        classes
            .chain(open)
            .chain(self.cup.iter().map(|cup| &cup.citation))
    }
}

impl ClassWords {
    fn read(words: &Key) -> Self {
        Self {
            title: words.get("title").prose(),
            schedule: words.get("schedule").prose(),
            hint: words.get("hint").prose(),
            oakes: Remarks::read(words, |it| it.prose()),
        }
    }
}

impl CupWords {
    fn read(words: &Key) -> Self {
        Self {
            name: words.get("name").prose(),
            citation: words.get("citation").prose(),
            colouring: words.get("colouring").prose(),
        }
    }
}

/// Every text in the file is a name, so neither case nor spaces round it mean anything.
fn folded(value: Value) -> Value {
    let fold = |name: String| name.trim().to_lowercase();
    match value {
        Value::String(name) => fold(name).into(),
        Value::Array(items) => items.into_iter().map(folded).collect(),
        Value::Object(map) => map
            .into_iter()
            .map(|(key, it)| (fold(key), folded(it)))
            .collect(),
        Value::Null | Value::Bool(_) | Value::Number(_) => value,
    }
}
