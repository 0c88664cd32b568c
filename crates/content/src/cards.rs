//! `cards.yaml` of words, joined to the cards that its file of rules lists.

mod file;

use std::collections::BTreeSet;

use last_garden_protocol::{CardPart, CardRule, SenderId};

use self::file::{CardEntry, CardsFile};
use crate::{Fault, Faults, Prose, Rotation, folder::SeasonFolder, layers, words::Key};

const FILE: &str = "cards.yaml";

/// A card as players meet it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Card {
    pub rule: CardRule,
    pub title: Prose,
    /// What its sender has written.
    pub body: Prose,
    pub hint: Prose,
    pub thanks: Prose,
    /// Whether it lies beneath rules that were written without it, and so may not suit them.
    pub is_inherited: bool,
    entry: CardEntry,
    /// Its file of rules, as a fault with no place or message yet.
    file: Fault,
}

/// Someone who sends cards.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sender {
    pub id: SenderId,
    pub name: Prose,
    /// What they say when they call.
    pub lines: Rotation<Prose>,
}

/// Those of one season, which need have none.
#[derive(Debug, Default)]
pub(crate) struct Cards {
    pub(crate) cards: Vec<Card>,
    /// Those whom no earlier season has.
    pub(crate) senders: Vec<Sender>,
}

impl Card {
    /// A mistake in one part of it, at the line where that is written.
    pub fn fault(&self, part: CardPart, message: &str) -> Fault {
        let message = format!("card `{}`: {message}", self.rule.id);
        Fault {
            message,
            ..self.file.clone()
        }
        .at(self.entry.place_of(part))
    }
}

impl Cards {
    pub(crate) fn load<'a>(
        folder: &SeasonFolder,
        earlier: impl Iterator<Item = &'a Self> + Clone,
    ) -> Result<Self, Faults> {
        let (files, path) = (&folder.files, folder.path(FILE));
        let Some(version) = layers::versions(files, &path).pop() else {
            return Ok(Self::default());
        };
        let file: CardsFile = files.yaml(&path)?;
        let mut checker = folder.checker(FILE);
        let taken = earlier
            .clone()
            .flat_map(|it| &it.cards)
            .map(|card| &card.entry.id);
        checker.check_new(taken, file.cards.iter().map(|entry| &entry.id));
        let rules = file.rules(folder.season, &mut checker);
        checker.finish(())?;

        let is_inherited = version.copied_to < folder.last_layer_of_rules();
        let mut known =
            BTreeSet::from_iter(earlier.flat_map(|it| &it.senders).map(|it| it.id.clone()));
        folder.read_words(FILE, Vec::new(), |words| {
            let new = rules.iter().filter(|rule| known.insert(rule.from.clone()));
            let senders = new
                .map(|rule| Sender::read(&rule.from, &words.get("senders")))
                .collect();
            let cards = rules.into_iter().zip(file.cards).map(|(rule, entry)| {
                let words = words.get("cards").get(rule.id.as_str());
                Card {
                    title: words.get("title").prose(),
                    body: words.get("body").prose(),
                    hint: words.get("hint").prose(),
                    thanks: words.get("thanks").prose(),
                    file: files.fault(&path, ""),
                    is_inherited,
                    rule,
                    entry,
                }
            });
            Self {
                cards: cards.collect(),
                senders,
            }
        })
    }

    pub(crate) fn prose(&self) -> impl Iterator<Item = &Prose> {
        let cards = self
            .cards
            .iter()
            .flat_map(|card| [&card.body, &card.hint, &card.thanks]);
        cards.chain(self.senders.iter().flat_map(|sender| sender.lines.iter()))
    }
}

impl Sender {
    fn read(id: &SenderId, senders: &Key) -> Self {
        let words = senders.get(id.as_str());
        Self {
            id: id.clone(),
            name: words.get("name").prose(),
            lines: words.get("lines").rotation(Key::prose),
        }
    }
}
