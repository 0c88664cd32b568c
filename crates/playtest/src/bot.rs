use std::{collections::BTreeSet, str::FromStr, time::Duration};

use last_garden_protocol::{Beat, Command, Fate, Season, Ticks, TurnOffer};
use serde::Serialize;

use crate::{Player, RandomSteps, Step, careless, exhibitor, keen};

const BETWEEN_LOOKS: Ticks = Ticks(100);
const DAY: Duration = Duration::from_hours(24);

/// A habit of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    /// Looks in every 20 seconds and does all that a keen player would.
    Steady,
    /// Plays like that, but for the cards and the Show, for 10 minutes a day.
    Daily,
    /// Plays like that for 30 minutes a week.
    Weekly,
    /// Does anything.
    Random,
    /// Looks in as often as the steady one, but never plans and gives no cards.
    Careless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bots are steady, careless, daily, weekly and random")]
pub struct UnknownBot;

impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<Self, UnknownBot> {
        match name.trim().to_lowercase().as_str() {
            "steady" => Ok(Self::Steady),
            "careless" => Ok(Self::Careless),
            "daily" => Ok(Self::Daily),
            "weekly" => Ok(Self::Weekly),
            "random" => Ok(Self::Random),
            _ => Err(UnknownBot),
        }
    }
}

/// Something new, and the wall time at which the bot met it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Event {
    pub seconds: u64,
    #[serde(flatten)]
    pub milestone: Milestone,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(tag = "event", content = "id", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Milestone {
    Fragment(String),
    Species(String),
    Mending(String),
    Beat(Beat),
    /// The number of the season that began.
    Turn(String),
    /// One that was given.
    Card(String),
    /// What was done with the last letter.
    Ending(Fate),
    /// One that was won, at the Show.
    Class(String),
}

impl Bot {
    /// Plays for `length` of wall time as the items are taken. Each is the time played so far and
    /// what was new then. Only the random bot uses `seed`.
    pub fn play(
        self,
        player: &mut Player,
        length: Duration,
        seed: u64,
    ) -> impl Iterator<Item = (Duration, Vec<Event>)> {
        self.play_until(player, length, seed, None)
    }

    /// The same, but it stops as soon as the garden is in the season `until`, with the bed still bare.
    pub fn play_until(
        self,
        player: &mut Player,
        length: Duration,
        seed: u64,
        until: Option<Season>,
    ) -> impl Iterator<Item = (Duration, Vec<Event>)> {
        let mut random = RandomSteps::new(&player.rules, seed);
        let mut known = BTreeSet::from_iter(milestones(player));
        let mut played = Duration::ZERO;
        std::iter::from_fn(move || {
            let left = length.checked_sub(played).filter(|left| !left.is_zero())?;
            if player.has_reached(until) {
                return None;
            }
            let pause = self.visit(player, &mut random, played, until);
            let (seconds, seen) = (played.as_secs(), milestones(player));
            if !player.has_reached(until) {
                played += pass(player, pause, left);
            }
            let new = seen
                .into_iter()
                .filter(|milestone| !known.contains(milestone));
            let new = Vec::from_iter(new);
            known.extend(new.iter().cloned());
            let events = new
                .into_iter()
                .map(|(_, milestone)| Event { seconds, milestone })
                .collect();
            Some((played, events))
        })
    }

    /// Acts, and returns the step that passes the time until the next visit. A turn into `until` ends it.
    fn visit(
        self,
        player: &mut Player,
        random: &mut RandomSteps,
        played: Duration,
        until: Option<Season>,
    ) -> Step {
        let (look_in, sitting, period): (fn(&mut Player), _, _) = match self {
            Self::Steady => (keen::look_in_with_cards, DAY, DAY),
            Self::Careless => (careless::look_in, DAY, DAY),
            Self::Daily => (keen::look_in, Duration::from_mins(10), DAY),
            Self::Weekly => (keen::look_in, Duration::from_mins(30), 7 * DAY),
            Self::Random => return muddle(player, random, until),
        };
        let has_cards_to_give = self == Self::Steady && !player.session().cards().open.is_empty();
        if matches!(player.snapshot().turn, TurnOffer::Offered(_)) && !has_cards_to_give {
            player.play(&Command::Turn);
        }
        if !player.has_reached(until) {
            look_in(player);
            if self == Self::Steady {
                exhibitor::win_a_class(player);
            }
        }
        if player
            .session()
            .ending()
            .is_some_and(|ending| ending.fate.is_none())
        {
            player.play(&Command::Decide(Fate::Opened));
        }
        let into_period = Duration::from_secs(played.as_secs() % period.as_secs());
        if into_period < sitting {
            Step::Wait(BETWEEN_LOOKS)
        } else {
            Step::Away {
                offset_ms: (period - into_period).as_millis() as i64,
            }
        }
    }
}

/// Takes random steps up to the next pause, and returns that.
fn muddle(player: &mut Player, random: &mut RandomSteps, until: Option<Season>) -> Step {
    let pause = random.find(|step| {
        let is_pause = matches!(step, Step::Wait(_) | Step::Away { .. });
        if !is_pause {
            player.take(step);
        }
        is_pause || player.has_reached(until)
    });
    player.forget_refusals();
    pause.unwrap_or(Step::Wait(BETWEEN_LOOKS))
}

/// Takes a pause, cut short at `left`, and returns how long it was.
fn pass(player: &mut Player, pause: Step, left: Duration) -> Duration {
    let length = match pause {
        Step::Wait(ticks) => ticks.duration(),
        Step::Away { offset_ms } => Duration::from_millis(offset_ms.try_into().unwrap_or(0)),
        Step::Play(_) | Step::Refused(_) | Step::Read | Step::Watch(_) => Duration::ZERO,
    };
    player.take(&if length > left {
        Step::Away {
            offset_ms: left.as_millis() as i64,
        }
    } else {
        pause
    });
    length.min(left)
}

/// Each with the season that tells one `arrival` from the next.
fn milestones(player: &Player) -> Vec<(Option<Season>, Milestone)> {
    let (seen, given) = (player.snapshot(), player.session().cards().given);
    let cards = given
        .iter()
        .map(|posy| Milestone::Card(posy.card.to_string()));
    let fragments = seen
        .journal
        .iter()
        .map(|entry| Milestone::Fragment(entry.fragment.to_string()));
    let species = seen
        .species
        .iter()
        .map(|view| Milestone::Species(view.id.to_string()));
    let mendings = seen
        .mendings
        .iter()
        .filter(|view| view.bought)
        .map(|view| Milestone::Mending(view.id.to_string()));
    let seasons = || {
        std::iter::successors(Some(Season::FIRST), |season| season.next())
            .take_while(|season| *season <= seen.season)
    };
    let turns = seasons()
        .skip(1)
        .map(|season| Milestone::Turn(season.number().to_string()));
    let beats = seasons().flat_map(|season| {
        let heard = if season == seen.season {
            &seen.lura.heard[..]
        } else {
            &Beat::IN_ORDER
        };
        heard
            .iter()
            .map(move |&beat| (Some(season), Milestone::Beat(beat)))
    });
    let rosettes = player.session().show().unwrap_or_default().rosettes;
    let once = turns
        .chain(cards)
        .chain(rosettes.keys().map(|id| Milestone::Class(id.to_string())))
        .chain(fragments)
        .chain(species)
        .chain(mendings);
    once.map(|milestone| (None, milestone))
        .chain(beats)
        .chain(
            (player.session().ending().and_then(|it| it.fate))
                .map(|fate| (None, Milestone::Ending(fate))),
        )
        .collect()
}
