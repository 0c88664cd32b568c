//! What the journal holds, as plain data for the screen, the search and the export.

use last_garden_content::Phrase;
use last_garden_protocol::{
    Beat, CardId, Fate, FragmentId, MeadowId, Offer, Passage, Posy, Season, SpeciesId, TurnOffer,
};

use super::herbarium;
use last_garden_scene::Subject;

use crate::{pass::Pass, talk, widgets::TextKind};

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
    Card(CardId),
    Letter { number: u64 },
    Talk { season: Season, order: usize },
    Ending(Passage),
    GoesOn,
}

#[derive(Debug)]
pub(super) struct Entry {
    pub(super) key: Key,
    pub(super) section: Section,
    /// Its season's title, once there is more than one season.
    pub(super) chapter: String,
    /// The heading that it is listed under.
    pub(super) group: String,
    pub(super) title: String,
    pub(super) paragraphs: Vec<(TextKind, String)>,
    pub(super) plate: Option<Subject>,
    pub(super) unread: bool,
    /// A button under it.
    pub(super) offer: Option<Offer>,
    /// All its words, folded for searching.
    index: String,
}

impl Entry {
    pub(super) fn new(
        key: Key,
        section: Section,
        group: &str,
        title: &str,
        paragraphs: Vec<(TextKind, String)>,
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
            chapter: String::new(),
            group: group.into(),
            title: title.into(),
            paragraphs,
            plate: None,
            unread: false,
            offer: None,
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
    let mut entries = by_season(pass, fragments);
    if snapshot.turn == TurnOffer::LastSeason && pass.ending.is_none() {
        let (title, text) = (
            pass.say(Phrase::GoesOnTitle),
            pass.say(Phrase::GoesOn).into(),
        );
        let mut entry = Entry::new(
            Key::GoesOn,
            Section::Fragments,
            pass.say(Phrase::Afterword),
            title,
            vec![(TextKind::Body, text)],
        );
        entry.chapter = chapter(pass, snapshot.season);
        entries.push(entry);
    }
    let held = snapshot.watch.meadows.iter().filter(|meadow| meadow.held);
    entries.extend(
        held.filter_map(|meadow| content.watch().meadow(&meadow.id))
            .map(|words| {
                let paragraphs = vec![
                    (TextKind::Caption, words.name.to_string()),
                    (TextKind::Body, words.page.body.to_string()),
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
    entries.extend(herbarium::write(pass));
    entries.extend(
        pass.cards
            .given
            .iter()
            .rev()
            .filter_map(|posy| card(pass, posy)),
    );
    entries.extend(letters(pass));
    entries.extend(by_season(pass, talks));
    entries.extend(last_scenes(pass));
    entries
}

/// The letter, if it has been opened, and the scene that followed the choice as it now stands.
fn last_scenes(pass: &Pass) -> Vec<Entry> {
    let fate = pass
        .ending
        .filter(|it| it.passage.is_none())
        .and_then(|it| it.fate);
    let Some((fate, words)) = fate.zip(pass.content.ending()) else {
        return Vec::new();
    };
    let entry = |passage, title: &str, paragraphs| Entry {
        chapter: chapter(pass, pass.snapshot.season),
        ..Entry::new(
            Key::Ending(passage),
            Section::Talks,
            pass.say(Phrase::Afterword),
            title,
            paragraphs,
        )
    };
    let letter = (fate == Fate::Opened).then(|| {
        entry(
            Passage::Letter,
            &words.title,
            vec![(TextKind::Aside, words.letter.to_string())],
        )
    });
    let scene = |passage| {
        let (title, pages) = words.scene(passage)?;
        let lines = (pages.iter()).flat_map(|page| page.lines(&pass.snapshot.lura.answers));
        Some(entry(
            passage,
            title,
            lines.map(|line| talk::written(pass, line)).collect(),
        ))
    };
    let was_kept = pass.ending.is_some_and(|it| it.was_kept);
    let kept = scene(Passage::Kept).filter(|_| was_kept);
    let read = scene(if was_kept {
        Passage::Later
    } else {
        Passage::Opened
    });
    let read = read.filter(|_| fate == Fate::Opened);
    [kept, letter, read].into_iter().flatten().collect()
}

fn chapter(pass: &Pass, season: Season) -> String {
    match pass.snapshot.season {
        Season::FIRST => String::new(),
        _ => pass.content.season(season).title.to_string(),
    }
}

/// What `write` gives for each season so far. Later seasons are not so much as loaded.
fn by_season(pass: &Pass, write: fn(&Pass, Season) -> Vec<Entry>) -> Vec<Entry> {
    pass.seasons_so_far()
        .flat_map(|season| {
            write(pass, season).into_iter().map(move |entry| Entry {
                chapter: chapter(pass, season),
                ..entry
            })
        })
        .collect()
}

fn fragments(pass: &Pass, season: Season) -> Vec<Entry> {
    let (rules, words) = (pass.content.rules(), pass.content.season(season));
    let mut entries = Vec::new();
    for thread in rules.threads_of(season) {
        let title = words.thread_title(thread.tone).map_or("", |title| title);
        let told = thread
            .fragments
            .iter()
            .filter(|id| pass.snapshot.has_recovered(id));
        let group = pass.fill(
            Phrase::ThreadProgress,
            &[
                ("title", &title),
                ("told", &told.clone().count()),
                ("length", &thread.fragments.len()),
            ],
        );
        entries.extend(told.filter_map(|id| fragment(pass, &group, id)));
    }
    let discoveries = rules.discoveries_of(season).map(|found| &found.fragment);
    let (made, unmade): (Vec<_>, Vec<_>) =
        discoveries.partition(|id| pass.snapshot.has_recovered(id));
    entries.extend(
        made.into_iter()
            .filter_map(|id| fragment(pass, pass.say(Phrase::Discoveries), id)),
    );
    // The hints are hers, and so wait for her first visit of the season.
    if season < pass.snapshot.season || !pass.snapshot.lura.heard.is_empty() {
        entries.extend(unmade.into_iter().filter_map(|id| hint(pass, id)));
    }
    entries
}

fn talks(pass: &Pass, season: Season) -> Vec<Entry> {
    let is_heard =
        |beat: &Beat| season < pass.snapshot.season || pass.snapshot.lura.heard.contains(beat);
    let heard = Beat::IN_ORDER.into_iter().filter(is_heard);
    heard.filter_map(|beat| talk(pass, season, beat)).collect()
}

fn fragment(pass: &Pass, group: &str, id: &FragmentId) -> Option<Entry> {
    let fragment = pass.content.fragment(id)?;
    let caption = pass.fill(Phrase::PaintedBack, &[("caption", &fragment.caption)]);
    let paragraphs = vec![
        (TextKind::Body, fragment.body.to_string()),
        (TextKind::Caption, caption),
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
    let text = pass.fill(Phrase::HintFromLura, &[("hint", pass.content.hint(id)?)]);
    let (group, title) = (
        pass.say(Phrase::Discoveries),
        pass.say(Phrase::Undiscovered),
    );
    Some(Entry::new(
        Key::Hint(id.clone()),
        Section::Fragments,
        group,
        title,
        vec![(TextKind::Aside, text)],
    ))
}

fn card(pass: &Pass, posy: &Posy) -> Option<Entry> {
    let card = pass.content.card(&posy.card)?;
    let paragraphs = vec![
        (TextKind::Caption, pass.card_from(&posy.to)),
        (TextKind::Aside, card.body.to_string()),
        (TextKind::Caption, pass.say(Phrase::ThanksSheet).into()),
        (TextKind::Body, card.thanks.to_string()),
    ];
    let key = Key::Card(posy.card.clone());
    let mut entry = Entry::new(
        key,
        Section::Letters,
        pass.say(Phrase::ThanksGroup),
        &card.title,
        paragraphs,
    );
    entry.plate = Some(Subject::Posy(posy.clone()));
    Some(entry)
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
            .map(|text| (TextKind::Aside, text));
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

fn talk(pass: &Pass, season: Season, beat: Beat) -> Option<Entry> {
    let (scene, given) = (
        pass.content.season(season).lura.scene(beat)?,
        &pass.snapshot.lura.answers,
    );
    let paragraphs = scene.pages.iter().flat_map(|page| {
        let answers = page
            .answers
            .iter()
            .filter(|answer| given.contains(&answer.id.value));
        let answers = answers.map(|answer| {
            (
                TextKind::Note,
                pass.fill(Phrase::YourAnswer, &[("text", &answer.text)]),
            )
        });
        page.lines(given)
            .map(|line| talk::written(pass, line))
            .chain(answers)
    });
    Some(Entry::new(
        Key::Talk {
            season,
            order: beat as usize,
        },
        Section::Talks,
        pass.say(Phrase::Talks),
        &scene.title,
        paragraphs.collect(),
    ))
}
