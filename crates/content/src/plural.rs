//! A sentence about a number of things, in each form that its language has for that.

use std::{collections::BTreeMap, fmt};

use icu_plurals::{PluralCategory, PluralRules};

use crate::{Fault, Language, Prose, fault::Place, prose::placeholder_mistakes};

/// The counts up to this take every form that a language needs in everyday use.
const EVERYDAY_COUNTS: u64 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Form {
    /// For 1 and no other count, where `one` is for 21 too or the language has no `one`.
    ExactlyOne,
    Of(PluralCategory),
}

impl Form {
    pub(crate) const OTHER: Self = Self::Of(PluralCategory::Other);

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::ExactlyOne => "1",
            Self::Of(PluralCategory::Zero) => "zero",
            Self::Of(PluralCategory::One) => "one",
            Self::Of(PluralCategory::Two) => "two",
            Self::Of(PluralCategory::Few) => "few",
            Self::Of(PluralCategory::Many) => "many",
            Self::Of(PluralCategory::Other) => "other",
        }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

/// A language's plural rules.
pub(crate) struct Grammar(Option<PluralRules>);

impl Grammar {
    pub(crate) fn of(language: &Language) -> Self {
        Self(PluralRules::try_new_cardinal((&language.0).into()).ok())
    }

    fn form_for(&self, count: u64) -> Form {
        (self.0.as_ref()).map_or(Form::OTHER, |rules| Form::Of(rules.category_for(count)))
    }

    /// Every form that may be given.
    pub(crate) fn forms(&self) -> Vec<Form> {
        let categories = self.0.iter().flat_map(PluralRules::categories);
        let mut forms = Vec::from_iter(categories.map(Form::Of));
        forms.extend([Form::ExactlyOne, Form::OTHER]);
        forms.sort();
        forms.dedup();
        forms
    }

    /// Those that must be, each with the everyday counts that take it.
    pub(crate) fn needed_forms(&self) -> BTreeMap<Form, Vec<u64>> {
        let mut needed = BTreeMap::<_, Vec<_>>::new();
        for count in 0..=EVERYDAY_COUNTS {
            needed.entry(self.form_for(count)).or_default().push(count);
        }
        needed
    }
}

/// The first few of `counts`, to show what a form is for.
pub(crate) fn examples(counts: &[u64]) -> String {
    const SHOWN: usize = 4;
    let first = Vec::from_iter(counts.iter().take(SHOWN).map(u64::to_string));
    first.join(", ") + if counts.len() > SHOWN { "…" } else { "" }
}

#[derive(Clone, Debug)]
pub(crate) struct Plural {
    /// English, where it stands in for a translation, keeps its own rules.
    language: Language,
    special: Vec<(Form, Prose)>,
    /// `other`, or else the last form.
    pub(crate) general: Prose,
    /// Of each form, in their order.
    places: Vec<Place>,
}

impl Plural {
    /// `forms` are in their order.
    pub(crate) fn new(
        language: Language,
        mut forms: Vec<(Form, Prose)>,
        places: Vec<Place>,
    ) -> Self {
        let general = forms.pop().map(|(_, text)| text);
        Self {
            language,
            special: forms,
            places,
            general: general.unwrap_or_else(|| String::new().into()),
        }
    }

    pub(crate) fn has_forms(&self) -> bool {
        !self.special.is_empty()
    }

    pub(crate) fn of(&self, count: u64) -> &Prose {
        let given = |form| self.special.iter().find(|(its, _)| *its == form);
        let exact = given(Form::ExactlyOne).filter(|_| count == 1);
        let by_rule = || {
            let grammar = self.has_forms().then(|| Grammar::of(&self.language))?;
            given(grammar.form_for(count))
        };
        exact.or_else(by_rule).map_or(&self.general, |(_, it)| it)
    }

    /// A fault for each name in braces that is not one of `names`.
    pub(crate) fn mistakes(&self, names: &[&str]) -> Vec<Fault> {
        let texts = (self.special.iter().map(|(_, text)| text)).chain([&self.general]);
        let mut faults = Vec::new();
        for (text, place) in texts.zip(&self.places) {
            let mistakes = placeholder_mistakes(text, names).into_iter();
            faults.extend(mistakes.map(|mistake| place.fault(mistake)));
        }
        faults
    }
}
