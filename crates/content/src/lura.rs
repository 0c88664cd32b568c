//! `lura.yaml`.

use std::collections::BTreeSet;

use last_garden_protocol::{AnswerId, Beat, BedTopic};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{Faults, Prose, reader::Reader, season::Earlier};

/// All that Lura says in person.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Lura {
    pub name: Prose,
    scenes: Vec<Scene>,
    small_talk: Vec<Remark>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Scene {
    pub title: Prose,
    pub pages: Vec<Page>,
    beat: Spanned<Beat>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Page {
    /// With none, the page is simply turned.
    #[serde(default)]
    pub answers: Vec<Answer>,
    lines: Spanned<Vec<Line>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Answer {
    pub id: Spanned<AnswerId>,
    pub text: Prose,
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "LineEntry")]
#[non_exhaustive]
pub struct Line {
    pub voice: Voice,
    pub text: Prose,
    after: Option<Spanned<AnswerId>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Speech,
    Narration,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LineEntry {
    says: Option<Prose>,
    does: Option<Prose>,
    r#if: Option<Spanned<AnswerId>>,
}

impl TryFrom<LineEntry> for Line {
    type Error = &'static str;

    fn try_from(entry: LineEntry) -> Result<Self, Self::Error> {
        let (voice, text) = match (entry.says, entry.does) {
            (Some(text), None) => (Voice::Speech, text),
            (None, Some(text)) => (Voice::Narration, text),
            _ => return Err("a line has either `says` or `does`"),
        };
        Ok(Self {
            voice,
            text,
            after: entry.r#if,
        })
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Remark {
    when: BedTopic,
    says: Prose,
}

impl Page {
    /// The lines for a player who has given these answers.
    pub fn lines<'a>(&'a self, given: &'a [AnswerId]) -> impl Iterator<Item = &'a Line> {
        self.lines.value.iter().filter(|line| {
            line.after
                .as_ref()
                .is_none_or(|answer| given.contains(&answer.value))
        })
    }
}

impl Lura {
    pub fn scene(&self, beat: Beat) -> Option<&Scene> {
        self.scenes.iter().find(|scene| scene.beat.value == beat)
    }

    /// Something to say on this visit. She notices the bed when there is anything to notice.
    pub fn remark(&self, topics: &[BedTopic], visit: u64) -> Option<&Prose> {
        let fitting: Vec<_> = self
            .small_talk
            .iter()
            .filter(|remark| topics.contains(&remark.when))
            .collect();
        // Remarks on one topic are written together, so a stride keeps her from harping on it.
        let turn = visit.wrapping_mul(31).checked_rem(fitting.len() as u64)?;
        Some(&fitting[turn as usize].says)
    }

    pub(crate) fn load(mut reader: Reader, earlier: Earlier) -> Result<Self, Faults> {
        let lura: Self = reader.yaml()?;
        if !lura
            .scenes
            .iter()
            .map(|scene| scene.beat.value)
            .eq(Beat::IN_ORDER)
        {
            reader.file_fault("there must be three scenes, with the beats arrival, mid and farewell in that order");
        }
        for scene in lura.scenes.iter().filter(|scene| scene.pages.is_empty()) {
            reader.fault(&scene.beat, "this scene has no pages");
        }
        let taken = || earlier.0.iter().flat_map(|season| season.lura.answer_ids());
        reader.check_new(taken(), lura.answer_ids());
        let mut offered: BTreeSet<_> = taken().map(|id| &id.value).collect();
        for page in lura.pages() {
            if page.lines.value.is_empty() {
                reader.fault(&page.lines, "this page has no lines");
            }
            let conditions = page
                .lines
                .value
                .iter()
                .filter_map(|line| line.after.as_ref());
            for answer in conditions.filter(|answer| !offered.contains(&answer.value)) {
                reader.fault(
                    answer,
                    format!("no earlier page offers the answer `{}`", answer.value),
                );
            }
            offered.extend(page.answers.iter().map(|answer| &answer.id.value));
        }
        reader.finish(lura)
    }

    fn answer_ids(&self) -> impl Iterator<Item = &Spanned<AnswerId>> {
        let answers = self.pages().flat_map(|page| &page.answers);
        answers.map(|answer| &answer.id)
    }

    fn pages(&self) -> impl Iterator<Item = &Page> {
        self.scenes.iter().flat_map(|scene| &scene.pages)
    }

    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        let lines = self
            .pages()
            .flat_map(|page| &page.lines.value)
            .map(|line| &line.text);
        let answers = self
            .pages()
            .flat_map(|page| &page.answers)
            .map(|answer| &answer.text);
        lines
            .chain(answers)
            .chain(self.small_talk.iter().map(|remark| &remark.says))
    }
}
