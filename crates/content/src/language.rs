//! Language tags, and which translations suit a reader.

use std::{cmp::Ordering, fmt, str::FromStr};

use icu_locale_core::{DataLocale, LanguageIdentifier, langid};
use icu_locale_fallback::{LocaleFallbackConfig, LocaleFallbacker};
use serde::{Deserialize, Serialize};

/// A BCP 47 tag, such as `pl` or `pt-BR`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language(pub(crate) LanguageIdentifier);

/// Text that is no language tag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a language tag, such as pl, ja or pt-BR")]
pub struct NotALanguage(String);

impl Language {
    /// What the game is written in, and what shows wherever a translation has no words.
    pub const ENGLISH: Self = Self(langid!("en"));

    /// English made longer and accented, to show what a translation would not reach or fit.
    pub const PSEUDO: Self = Self(langid!("en-XA"));

    /// Those of `available` that a reader of this one would want, the best first.
    pub fn choose_from<'a>(&self, available: impl IntoIterator<Item = &'a Self>) -> Vec<&'a Self> {
        let lineage = self.lineage();
        let mut kin = Vec::from_iter(available);
        kin.retain(|it| it.0.language == self.0.language);
        let nearness = |other: &Self| {
            let normal = other.lineage().into_iter().next()?;
            lineage.iter().position(|it| *it == normal)
        };
        let mut ancestors = kin.clone();
        ancestors.retain(|it| nearness(it).is_some());
        ancestors.sort_by_cached_key(|it| nearness(it));
        // Another region's is nearer than English is.
        match ancestors.is_empty() && !self.is_english() {
            true => kin.into_iter().take(1).collect(),
            false => ancestors,
        }
    }

    /// Of any region.
    pub fn is_english(&self) -> bool {
        self.0.language == Self::ENGLISH.0.language
    }

    /// Whether this is `other` or a kind of it, as `zh-TW` is of `zh-Hant`.
    pub fn falls_back_to(&self, other: &Self) -> bool {
        (other.lineage().first()).is_some_and(|normal| self.lineage().contains(normal))
    }

    /// Itself and each parent, as CLDR has them.
    fn lineage(&self) -> Vec<DataLocale> {
        let fallbacker = LocaleFallbacker::new().for_config(LocaleFallbackConfig::default());
        let mut steps = fallbacker.fallback_for((&self.0).into());
        let mut lineage = Vec::new();
        while !steps.get().is_unknown() {
            lineage.push(*steps.get());
            steps.step();
        }
        lineage
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl Ord for Language {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Language {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromStr for Language {
    type Err = NotALanguage;

    /// In any letter case, or as POSIX writes it: `pt_BR.UTF-8`.
    fn from_str(text: &str) -> Result<Self, NotALanguage> {
        let tag = text.trim().split(['.', '@']).next().unwrap_or_default();
        let parsed = tag.replace('_', "-").parse::<LanguageIdentifier>().ok();
        let known = parsed.filter(|it| !it.language.is_unknown());
        known.map(Self).ok_or_else(|| NotALanguage(text.into()))
    }
}

impl TryFrom<String> for Language {
    type Error = NotALanguage;

    fn try_from(text: String) -> Result<Self, NotALanguage> {
        text.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.to_string()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_gets_the_nearest_translations() {
        let tag = |text: &str| text.parse::<Language>().unwrap();
        let available = ["en-XA", "es-MX", "pt", "pt-BR", "zh-Hans", "zh-Hant"].map(tag);
        for (wanted, chosen) in [
            ("pt_BR.UTF-8", "pt-BR pt"),
            ("PT-pt", "pt"),
            ("es", "es-MX"),
            ("zh-CN", "zh-Hans"),
            ("zh-TW", "zh-Hant"),
            ("en-GB", ""),
            ("pl", ""),
        ] {
            let found = tag(wanted).choose_from(&available).into_iter();
            let found = Vec::from_iter(found.map(Language::to_string));
            assert_eq!(found.join(" "), chosen, "{wanted}");
        }
    }
}
