//! `ui-strings.yaml`.

use std::{collections::BTreeMap, fmt::Display};

use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{Faults, Phrase, Prose, prose::Plural, reader::Reader};

/// Every word of the interface. Loading proves that each [`Phrase`] is here.
#[derive(Debug)]
pub struct Strings(Vec<Plural>);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected text, or `one` and `other`")]
enum Wording {
    Always(Prose),
    Counted(Plural),
}

impl Strings {
    pub fn get(&self, phrase: Phrase) -> &str {
        &self.0[phrase as usize].other
    }

    /// The phrase with its named values filled in.
    pub fn fill(&self, phrase: Phrase, values: &[(&str, &dyn Display)]) -> String {
        self.0[phrase as usize].other.fill(values)
    }

    /// The form of the phrase that suits `count`, with `{count}` filled in.
    pub fn count(&self, phrase: Phrase, count: u64) -> String {
        self.0[phrase as usize].of(count).fill(&[("count", &count)])
    }

    pub(crate) fn load(mut reader: Reader) -> Result<Self, Faults> {
        let mut written: BTreeMap<String, Spanned<Wording>> = reader.yaml()?;
        let mut strings = Vec::new();
        for phrase in Phrase::ALL {
            let key = phrase.key();
            let Some(wording) = written.remove(&key) else {
                reader.file_fault(format!("the key `{key}` is missing"));
                continue;
            };
            let plural = match &wording.value {
                Wording::Always(text) => Plural {
                    one: text.clone(),
                    other: text.clone(),
                },
                Wording::Counted(plural) => {
                    reader.check_values(&wording, &plural.one, phrase.values());
                    plural.clone()
                }
            };
            reader.check_values(&wording, &plural.other, phrase.values());
            strings.push(plural);
        }
        for (key, wording) in &written {
            reader.fault(wording, format!("the game has no use for the key `{key}`"));
        }
        reader.finish(Self(strings))
    }
}
