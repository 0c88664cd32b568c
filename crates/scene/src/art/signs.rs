//! `assets/signs.yaml` and `assets/signs/`: what is drawn on the bed to say something about it.
//!
//! Signs are found by name, so a season's rule brings its own in a file and no code here.

use std::{collections::BTreeMap, fmt, sync::Arc};

use last_garden_content::{Fault, Faults, Files, Spanned};
use last_garden_protocol::{Medium, NoteKey, PlotIndex};
use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};

use super::{Loader, Motion, plain_shape::PlainShape};
use crate::drawing::Parts;

const GENERAL_FILE: &str = "assets/signs.yaml";
const RULES_FOLDER: &str = "assets/signs";

/// The signs that belong to no rule.
#[derive(Clone, Copy, Debug)]
pub(crate) enum GeneralSign {
    Hover,
    Focus,
    Ready,
    Memory,
    Rich,
    Sown,
    Ripened,
    Composted,
}

impl GeneralSign {
    const ALL: [Self; 8] = [
        Self::Hover,
        Self::Focus,
        Self::Ready,
        Self::Memory,
        Self::Rich,
        Self::Sown,
        Self::Ripened,
        Self::Composted,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Hover => "hover",
            Self::Focus => "focus",
            Self::Ready => "ready",
            Self::Memory => "memory",
            Self::Rich => "rich",
            Self::Sown => "sown",
            Self::Ripened => "ripened",
            Self::Composted => "composted",
        }
    }
}

#[derive(Debug)]
pub(crate) struct Signs {
    pub(crate) painted: ByName<Sign>,
    pub(crate) plain: ByName<Vec<PlainShape>>,
}

#[derive(Debug)]
pub(crate) struct Sign {
    pub(crate) motions: Vec<Motion>,
    /// Those of its own file.
    pub(crate) parts: Arc<Parts>,
}

/// One look's signs.
#[derive(Debug)]
pub(crate) struct ByName<T>(BTreeMap<String, Entry<T>>);

#[derive(Debug)]
struct Entry<T> {
    sign: T,
    /// Which override gave it, counted from the built-in files.
    layer: usize,
    /// Where it is written, as a fault with no message yet.
    place: Fault,
}

impl<T> ByName<T> {
    pub(crate) fn get(&self, name: &str) -> Option<&T> {
        self.0.get(name).map(|entry| &entry.sign)
    }

    /// What a link draws on `plot`, if that lies between its ends in a row or a column.
    pub(crate) fn between(
        &self,
        key: NoteKey,
        [a, b]: [PlotIndex; 2],
        plot: PlotIndex,
    ) -> Option<&T> {
        let in_line = |of: fn(PlotIndex) -> u8| of(a) == of(plot) && of(b) == of(plot);
        let [across, along] = between_names(key);
        if plot <= a.min(b) || plot >= a.max(b) {
            None
        } else if in_line(PlotIndex::row) {
            self.get(&across)
        } else {
            self.get(&along).filter(|_| in_line(PlotIndex::column))
        }
    }

    /// A later layer's sign replaces an earlier one's. Within a layer, a name is used once.
    fn insert(&mut self, name: String, entry: Entry<T>) -> Result<(), Fault> {
        if let Some(first) = self.0.get(&name).filter(|first| first.layer == entry.layer) {
            let message = format!("`{name}` is used twice; it is also in {}", first.place.path);
            return Err(Fault {
                message,
                ..entry.place
            });
        }
        self.0.insert(name, entry);
        Ok(())
    }

    fn has(&self, key: NoteKey) -> bool {
        let is_between = || {
            between_names(key)
                .iter()
                .all(|name| self.0.contains_key(name))
        };
        self.0.contains_key(key.name()) || (key.medium() == Medium::Link && is_between())
    }

    fn unused(&self, is_used: impl Fn(&str) -> bool) -> impl Iterator<Item = Fault> {
        let unused = self.0.iter().filter(move |(name, _)| !is_used(name));
        unused.map(|(name, entry)| Fault {
            message: format!("the game has no use for a sign `{name}`"),
            ..entry.place.clone()
        })
    }
}

fn between_names(key: NoteKey) -> [String; 2] {
    ["across", "along"].map(|way| format!("{key}_{way}"))
}

impl Signs {
    pub(super) fn load(loader: Loader<'_>) -> Result<Self, Faults> {
        let mut signs = Self {
            painted: ByName(BTreeMap::new()),
            plain: ByName(BTreeMap::new()),
        };
        let paths = (loader.files.paths_under(RULES_FOLDER, "yaml")).chain([GENERAL_FILE]);
        let mut versions: Vec<_> = paths
            .flat_map(|path| {
                loader
                    .files
                    .versions_of(path)
                    .map(move |(layer, files)| (layer, files, path))
            })
            .collect();
        versions.sort_by_key(|(layer, ..)| *layer);
        let mut faults = Faults::default();
        for (layer, files, path) in versions {
            faults.keep(signs.add_file(Loader { files, ..loader }, path, layer));
        }
        // A file that failed to parse would make each of its signs look missing.
        faults.or_ok(())?;
        let names = GeneralSign::ALL.map(GeneralSign::name).into_iter();
        let missing = names.filter(|name| signs.painted.get(name).is_none());
        let faults = missing.map(|name| {
            loader
                .files
                .fault(GENERAL_FILE, format!("missing field `{name}`"))
        });
        faults.collect::<Faults>().or_ok(signs)
    }

    fn add_file(&mut self, loader: Loader<'_>, path: &str, layer: usize) -> Result<(), Faults> {
        let File {
            parts,
            painted,
            plain,
        } = loader.files.yaml(path)?;
        let motions = painted.iter().flat_map(|(_, motions)| motions);
        loader.check(path, loader.scope(&parts, None), &[], motions)?;
        let (parts, mut faults) = (Arc::new(parts), Faults::default());
        for (name, motions) in painted {
            let place = loader.files.fault_at(path, &name, "");
            let sign = Sign {
                motions,
                parts: parts.clone(),
            };
            faults.keep(
                self.painted
                    .insert(name.value, Entry { sign, layer, place }),
            );
        }
        for (name, shapes) in plain {
            let (place, sign) = (loader.files.fault_at(path, &shapes, ""), shapes.value);
            faults.keep(self.plain.insert(name, Entry { sign, layer, place }));
        }
        faults.or_ok(())
    }

    /// Finds fault with each of `keys` that cannot be drawn, and each sign that none of them uses.
    pub(super) fn check(&self, files: &Files, keys: &[NoteKey]) -> Result<(), Faults> {
        let drawn = || keys.iter().copied().filter(|key| key.medium().is_drawn());
        let lacks = |key: NoteKey, what: &str| {
            let message = format!("a rule gives `{key}`, and no file here has {what} of that name");
            files.fault(RULES_FOLDER, message)
        };
        let is_used = |name: &str| {
            drawn().any(|key| {
                key.name() == name
                    || (key.medium() == Medium::Link
                        && between_names(key).iter().any(|it| it == name))
            })
        };
        let is_general = |name: &str| GeneralSign::ALL.iter().any(|sign| sign.name() == name);
        let unpainted = drawn().filter(|&key| !self.painted.has(key));
        // The plain look plays nothing once.
        let not_plain = drawn().filter(|&key| key.medium() != Medium::Cue && !self.plain.has(key));
        (unpainted.map(|key| lacks(key, "a sign")))
            .chain(not_plain.map(|key| lacks(key, "a `plain` shape")))
            .chain(
                self.painted
                    .unused(|name| is_used(name) || is_general(name)),
            )
            .chain(self.plain.unused(is_used))
            .collect::<Faults>()
            .or_ok(())
    }
}

/// Every key but `parts` and `plain` is a sign.
#[derive(Default)]
struct File {
    parts: Parts,
    painted: Vec<(Spanned<String>, Vec<Motion>)>,
    plain: BTreeMap<String, Spanned<Vec<PlainShape>>>,
}

/// By hand, because `serde(flatten)` loses the places of errors.
impl<'de> Deserialize<'de> for File {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for File {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("signs by name")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(name) = map.next_key::<Spanned<String>>()? {
            match name.value.as_str() {
                "parts" => self.parts = map.next_value()?,
                "plain" => self.plain = map.next_value()?,
                _ => self.painted.push((name, map.next_value()?)),
            }
        }
        Ok(self)
    }
}
