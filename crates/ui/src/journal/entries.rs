//! What the journal holds, as plain data for the screen, the search and the export.

use last_garden_content::Phrase;
use last_garden_protocol::{Beat, FragmentId, MeadowId, SpeciesId};

use crate::{Subject, dialogue, pass::Pass, widgets::Hand};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Section {
    #[default]
    Fragments,
    Herbarium,
    Letters,
    Talks,
}

impl Section {
    pub(super) const ALL: [Self; 4] =
        [Self::Fragments, Self::Herbarium, Self::Letters, Self::Talks];

    pub(super) fn name(self) -> Phrase {
        match self {
            Self::Fragments => Phrase::Fragments,
            Self::Herbarium => Phrase::Herbarium,
            Self::Letters => Phrase::Letters,
            Self::Talks => Phrase::Talks,
        }
    }
}

/// Which entry it is. This holds as others are added round it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Fragment(FragmentId),
    Hint(FragmentId),
    Meadow(MeadowId),
    Species(SpeciesId),
    Letter { number: u64 },
    Talk { order: usize },
}

#[derive(Debug)]
pub(super) struct Entry {
    pub(super) key: Key,
    pub(super) section: Section,
    /// The heading that it is listed under.
    pub(super) group: String,
    pub(super) title: String,
    pub(super) paragraphs: Vec<(Hand, String)>,
    pub(super) plate: Option<Subject>,
    pub(super) unread: bool,
    /// All its words, folded for searching.
    index: String,
}

impl Entry {
    fn new(
        key: Key,
        section: Section,
        group: &str,
        title: &str,
        paragraphs: Vec<(Hand, String)>,
    ) -> Self {
        let words: Vec<&str> = paragraphs
            .iter()
            .map(|(_, text)| text.as_str())
            .chain([title])
            .collect();
        let index = fold(&words.join(" "));
        Self {
            key,
            section,
            group: group.into(),
            title: title.into(),
            paragraphs,
            plate: None,
            unread: false,
            index,
        }
    }

    pub(super) fn mentions(&self, words: &[String]) -> bool {
        words.iter().all(|word| self.index.contains(word))
    }
}

/// Lower case, with the quotation marks that a keyboard has.
pub(super) fn fold(text: &str) -> String {
    text.to_lowercase()
        .replace(['’', '‘'], "'")
        .replace(['“', '”'], "\"")
}

pub(super) fn write(pass: &Pass) -> Vec<Entry> {
    let (content, snapshot) = (pass.content, pass.snapshot);
    let mut entries = Vec::new();
    for (thread, view) in content.rules().threads.iter().zip(&snapshot.threads) {
        let title = content.thread_title(thread.tone).map_or("", |title| title);
        let group = pass.fill(
            Phrase::ThreadProgress,
            &[
                ("title", &title),
                ("told", &view.told),
                ("length", &view.length),
            ],
        );
        entries.extend(
            thread
                .fragments
                .iter()
                .filter_map(|id| fragment(pass, &group, id)),
        );
    }
    let discoveries = || {
        content
            .rules()
            .discoveries
            .iter()
            .map(|discovery| &discovery.fragment)
    };
    entries
        .extend(discoveries().filter_map(|id| fragment(pass, pass.say(Phrase::Discoveries), id)));
    entries.extend(discoveries().filter_map(|id| hint(pass, id)));
    let held = snapshot.watch.meadows.iter().filter(|meadow| meadow.held);
    entries.extend(
        held.filter_map(|meadow| content.watch().meadow(&meadow.id))
            .map(|words| {
                let paragraphs = vec![
                    (Hand::Caption, words.name.to_string()),
                    (Hand::Body, words.page.body.to_string()),
                ];
                Entry::new(
                    Key::Meadow(words.id.clone()),
                    Section::Fragments,
                    pass.say(Phrase::NightWatch),
                    &words.page.title,
                    paragraphs,
                )
            }),
    );
    entries.extend(herbarium(pass));
    entries.extend(letters(pass));
    entries.extend(
        snapshot
            .lura
            .heard
            .iter()
            .filter_map(|&beat| talk(pass, beat)),
    );
    entries
}

fn fragment(pass: &Pass, group: &str, id: &FragmentId) -> Option<Entry> {
    let fragment = pass
        .content
        .fragment(id)
        .filter(|_| pass.snapshot.has_recovered(id))?;
    let caption = pass.fill(Phrase::PaintedBack, &[("caption", &fragment.caption)]);
    let paragraphs = vec![
        (Hand::Body, fragment.body.to_string()),
        (Hand::Caption, caption),
    ];
    let mut entry = Entry::new(
        Key::Fragment(id.clone()),
        Section::Fragments,
        group,
        &fragment.title,
        paragraphs,
    );
    entry.plate = Some(Subject::Thing(fragment.paints.value.clone()));
    entry.unread = pass.snapshot.unread().any(|unread| unread == id);
    entry.index = format!("{} {}", entry.index, fold(&fragment.tags.join(" ")));
    Some(entry)
}

fn hint(pass: &Pass, id: &FragmentId) -> Option<Entry> {
    let is_open = !pass.snapshot.lura.heard.is_empty() && !pass.snapshot.has_recovered(id);
    let text = pass.fill(
        Phrase::HintFromLura,
        &[("hint", pass.content.hint(id).filter(|_| is_open)?)],
    );
    let (group, title) = (
        pass.say(Phrase::Discoveries),
        pass.say(Phrase::Undiscovered),
    );
    Some(Entry::new(
        Key::Hint(id.clone()),
        Section::Fragments,
        group,
        title,
        vec![(Hand::Aside, text)],
    ))
}

fn herbarium<'a>(pass: &'a Pass) -> impl Iterator<Item = Entry> + 'a {
    pass.snapshot.species.iter().filter_map(|view| {
        let (species, rule) = (
            pass.content.species(&view.id)?,
            pass.content.rules().species(&view.id)?,
        );
        let growth = pass.fill(
            Phrase::GrowsIn,
            &[
                ("time", &pass.growing_time(&view.id)),
                ("amount", &rule.base_yield),
            ],
        );
        let paragraphs = vec![
            (Hand::Caption, species.latin.to_string()),
            (Hand::Body, species.note.to_string()),
            (
                Hand::Note,
                format!(
                    "{} {growth} {}",
                    species.habit,
                    pass.count(Phrase::Harvested, view.harvests)
                ),
            ),
        ];
        let entry = Entry::new(
            Key::Species(view.id.clone()),
            Section::Herbarium,
            pass.say(Phrase::Herbarium),
            &species.name,
            paragraphs,
        );
        Some(Entry {
            plate: Some(Subject::Species(view.id.clone())),
            ..entry
        })
    })
}

/// Newest first.
fn letters<'a>(pass: &'a Pass) -> impl Iterator<Item = Entry> + 'a {
    let past = &pass.snapshot.past_letters;
    let numbers = (1..=pass.snapshot.letters_read.max(past.len() as u64)).rev();
    past.iter().rev().zip(numbers).map(|(letter, number)| {
        let paragraphs = pass
            .content
            .write_letter(letter, number - 1)
            .into_iter()
            .map(|text| (Hand::Aside, text));
        let title = pass.fill(Phrase::LetterNumber, &[("number", &number)]);
        Entry::new(
            Key::Letter { number },
            Section::Letters,
            pass.say(Phrase::Letters),
            &title,
            paragraphs.collect(),
        )
    })
}

fn talk(pass: &Pass, beat: Beat) -> Option<Entry> {
    let (scene, given) = (
        pass.content.lura().scene(beat)?,
        &pass.snapshot.lura.answers,
    );
    let paragraphs = scene.pages.iter().flat_map(|page| {
        let answers = page
            .answers
            .iter()
            .filter(|answer| given.contains(&answer.id.value));
        let answers = answers.map(|answer| {
            (
                Hand::Note,
                pass.fill(Phrase::YourAnswer, &[("text", &answer.text)]),
            )
        });
        page.lines(given)
            .map(|line| dialogue::written(pass, line))
            .chain(answers)
    });
    Some(Entry::new(
        Key::Talk {
            order: beat as usize,
        },
        Section::Talks,
        pass.say(Phrase::Talks),
        &scene.title,
        paragraphs.collect(),
    ))
}
