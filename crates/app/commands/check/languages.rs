//! How far each translation has come.

use std::collections::BTreeMap;

use anyhow::Result;
use last_garden_content::{Content, Coverage, Faults, Files, Language, Translation};
use last_garden_loader::{check_rule_words, print_warnings};
use serde::Serialize;

use crate::places::Places;

#[derive(Serialize)]
pub(super) struct Progress {
    translated: usize,
    texts: usize,
    /// Where each stale text is, as `path:line`.
    stale: Vec<String>,
    #[serde(skip)]
    by_file: Vec<(String, Coverage)>,
}

/// Those among the `checked` files, or all that are installed if those are only the game's own.
pub(super) fn check(places: &Places, checked: &Files) -> Result<BTreeMap<Language, Progress>> {
    let mut languages = checked.translations();
    if places.is_built_in() {
        languages.extend(places.languages().names().keys().cloned());
    }
    languages.extend(
        places
            .named_language()
            .filter(|it| **it == Language::PSEUDO)
            .cloned(),
    );
    let (mut coverage, mut faults) = (BTreeMap::new(), Faults::default());
    for language in languages {
        let files = places.in_language(language.clone()).files()?;
        coverage.extend(faults.keep(measure(&files)).map(|it| (language, it)));
    }
    Ok(faults.or_ok(coverage)?)
}

fn measure(files: &Files) -> Result<Progress, Faults> {
    let translation = Translation::of(files)?;
    check_rule_words(&Content::load(files)?)?;
    let (stale, coverage) = (translation.stale(), translation.coverage());
    print_warnings(&translation.warnings());
    print_warnings(&stale);
    let by_file = translation.coverage_by_file().into_iter();
    Ok(Progress {
        translated: coverage.translated,
        texts: coverage.texts,
        stale: Vec::from_iter(stale.iter().map(|it| format!("{}:{}", it.path, it.line))),
        by_file: by_file.map(|(file, it)| (file.into(), it)).collect(),
    })
}

/// A line for each, after a line end, and one for each unfinished file of the `named` one.
pub(super) fn describe(
    coverage: &BTreeMap<Language, Progress>,
    named: Option<&Language>,
) -> String {
    let mut lines = String::new();
    for (language, progress) in coverage {
        let Progress {
            translated, texts, ..
        } = progress;
        let (percent, stale) = (100 * translated / texts.max(&1), progress.stale.len());
        lines +=
            &format!("\n{language}: {translated} of {texts} texts ({percent}%), {stale} stale.");
        let files = progress.by_file.iter().filter(|_| named == Some(language));
        for (file, it) in files.filter(|(_, it)| it.translated < it.texts) {
            lines += &format!("\n  {file}: {} to do", it.texts - it.translated);
        }
    }
    lines
}
