//! `lura.yaml`: her scenes and her small talk.
//!
//! The public types deserialise from the released layout. The game reads them by key instead.

use std::collections::BTreeSet;

use last_garden_protocol::{AnswerId, Beat, BedTopic};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{Prose, words::Key};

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
    beat: Beat,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Page {
    /// With none, the page is simply turned.
    #[serde(default)]
    pub answers: Vec<Answer>,
    lines: Vec<Line>,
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
    after: Option<AnswerId>,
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
    r#if: Option<AnswerId>,
}

impl TryFrom<LineEntry> for Line {
    type Error = &'static str;

    fn try_from(entry: LineEntry) -> Result<Self, Self::Error> {
        let (voice, text) = match (entry.says, entry.does) {
            (Some(text), None) => (Voice::Speech, text),
            (None, Some(text)) => (Voice::Narration, text),
            (Some(_), Some(_)) | (None, None) => return Err("a line has either `says` or `does`"),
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

impl Line {
    fn read(words: &Key, offered: &BTreeSet<AnswerId>) -> Option<Self> {
        let condition = words.optional("if").map(|key| {
            let answer = AnswerId::from(key.text());
            if !offered.contains(&answer) {
                key.fault(format!("no earlier page offers the answer `{answer}`"));
            }
            answer
        });
        let entry = LineEntry {
            says: words.optional("says").map(|key| key.prose()),
            does: words.optional("does").map(|key| key.prose()),
            r#if: condition,
        };
        Self::try_from(entry).map_err(|why| words.fault(why)).ok()
    }
}

impl Page {
    /// Adds its answers to those `offered` so far.
    pub(crate) fn read(words: &Key, offered: &mut BTreeSet<AnswerId>) -> Self {
        let lines = words.get("lines").filled_items().into_iter();
        let lines = lines
            .filter_map(|line| Line::read(&line, offered))
            .collect();
        let answers = words.optional("answers").map(|answers| answers.items());
        let answers = answers.into_iter().flatten().map(|answer| {
            let key = answer.get("id");
            let id = AnswerId::from(key.text());
            if !offered.insert(id.clone()) {
                key.fault(format!("`{id}` is used twice"));
            }
            Answer {
                id: key.spanned(id),
                text: answer.get("text").prose(),
            }
        });
        Self {
            answers: answers.collect(),
            lines,
        }
    }

    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        (self.lines.iter().map(|line| &line.text))
            .chain(self.answers.iter().map(|answer| &answer.text))
    }

    /// The lines for a player who has given these answers.
    pub fn lines<'a>(&'a self, given: &'a [AnswerId]) -> impl Iterator<Item = &'a Line> {
        self.lines.iter().filter(|line| {
            line.after
                .as_ref()
                .is_none_or(|answer| given.contains(answer))
        })
    }
}

impl Lura {
    pub fn scene(&self, beat: Beat) -> Option<&Scene> {
        self.scenes.iter().find(|scene| scene.beat == beat)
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

    /// `offered` holds the answers of the earlier seasons, which she may remember.
    pub(crate) fn read(words: &Key, mut offered: BTreeSet<AnswerId>) -> Self {
        let scenes = words.get("scenes");
        let scenes = Beat::IN_ORDER.map(|beat| {
            let scene = scenes.get_variant(beat);
            let pages = scene.get("pages").filled_items().into_iter();
            Scene {
                title: scene.get("title").prose(),
                pages: pages.map(|page| Page::read(&page, &mut offered)).collect(),
                beat,
            }
        });
        let remarks = words.get("small_talk").items().into_iter();
        let small_talk = remarks.filter_map(|remark| {
            let says = remark.get("says").prose();
            let when = remark.get("when").variant()?;
            Some(Remark { when, says })
        });
        Self {
            name: words.get("name").prose(),
            scenes: scenes.into(),
            small_talk: small_talk.collect(),
        }
    }

    pub(crate) fn answer_ids(&self) -> impl Iterator<Item = &AnswerId> {
        let answers = self.pages().flat_map(|page| &page.answers);
        answers.map(|answer| &answer.id.value)
    }

    fn pages(&self) -> impl Iterator<Item = &Page> {
        self.scenes.iter().flat_map(|scene| &scene.pages)
    }

    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        self.pages()
            .flat_map(Page::prose)
            .chain(self.small_talk.iter().map(|remark| &remark.says))
    }
}
