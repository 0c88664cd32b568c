//! Builds each scene's garden.

use anyhow::{Context, Result, ensure};
use last_garden_playtest::{FirstAnswers, Player, Warden};
use last_garden_protocol::{
    Command, Fate, Passage, Season, Ticks,
    watch::{STEPS_PER_SECOND, Steps},
};
use last_garden_runtime::{Rulebook, Session};

use crate::{
    exhibiting,
    scene::Scene,
    staging::{StagedBed, Staging},
    start::START,
};

/// The season in which the scenes named for Roots are set.
const ROOTS: u8 = 2;
const DEPTH: u8 = 5;
const LAST: u8 = 7;
/// By now every kind of pest is about.
const INTO_LAST_WAVE: Steps = Steps(37 * STEPS_PER_SECOND);
const EIGHT_HOURS_MS: i64 = 8 * 3_600_000;

impl Scene {
    /// The scene's own garden, with `fragments` of its season recovered if that is given.
    pub fn garden(self, book: &Rulebook, fragments: Option<usize>) -> Result<Session> {
        let rules = book.rules();
        let season = self.season()?;
        let gates = (rules.season(season))
            .with_context(|| format!("this content has no season {}", season.number()))?;
        let all = rules.fragments_of(season).count();
        let count = fragments.unwrap_or(match self {
            Self::Begin | Self::NewGarden | Self::Growth | Self::Things | Self::Poses => 0,
            Self::FullBed | Self::Remembered | Self::Valley | Self::Turn => all,
            Self::RootsRemembered
            | Self::RootsValley
            | Self::Page(_)
            | Self::Shed
            | Self::Show
            | Self::Schedule
            | Self::Verdict
            | Self::Companion
            | Self::CompanionRow
            | Self::Ending
            | Self::LastLetter
            | Self::Afterwards
            | Self::Posies => all,
            Self::Section => all * 5 / 8,
            Self::Roots | Self::Herbarium => all / 2,
            Self::Garden(_) => all * 7 / 8,
            Self::Reveal => 1,
            Self::Lura => gates.arrival_at_fragments,
            Self::Picker
            | Self::Journal
            | Self::Mendings
            | Self::Letter
            | Self::Settings
            | Self::Meadows
            | Self::Watch
            | Self::Card
            | Self::Thanks
            | Self::Caller => all * 3 / 8,
        });
        ensure!(count <= all, "there are only {all} fragments");
        if count == 0 && season == Season::FIRST && self != Self::FullBed {
            return Ok(Session::start(book, START));
        }

        let staging = Staging {
            season,
            fragments: count,
            bed: self.bed(),
            keeps_lura_waiting: self == Self::Lura,
            keeps_reveal_waiting: self == Self::Reveal,
        };
        let mut session = (staging.play(book, START)).context("this scene cannot be reached")?;
        if let Some(card) = session.cards().open.first().filter(|_| self == Self::Card) {
            session.apply(&Command::Pin(card.id.clone()))?;
        }
        exhibiting::stage(self, &mut session)?;
        if self == Self::Caller {
            session.run(Ticks(rules.lura.leans_every_ticks.get() / 2 + 1));
        }
        if matches!(self, Self::LastLetter | Self::Afterwards) {
            session.apply(&Command::Decide(Fate::Opened))?;
        }
        let unseen = |session: &Session| -> Option<Passage> { session.ending()?.passage };
        while let Some(passage) = unseen(&session).filter(|_| self == Self::Afterwards) {
            session.apply(&Command::See(passage))?;
        }
        if self == Self::Letter {
            session.advance_to(START.plus_ms(EIGHT_HOURS_MS));
        }
        if let Some(meadow) = rules.watch.meadows.first().filter(|_| self == Self::Watch) {
            let mut player = Player::new(rules, session, FirstAnswers::new());
            Warden::Sensible.keep_until(
                &mut player,
                &meadow.id,
                meadow.waves.len() as u32,
                INTO_LAST_WAVE,
            );
            session = player.session().clone();
        }
        Ok(session)
    }

    fn season(self) -> Result<Season> {
        match self {
            Self::Garden(season) | Self::Page(season) => Ok(season),
            Self::Roots
            | Self::RootsRemembered
            | Self::RootsValley
            | Self::Herbarium
            | Self::Posies
            | Self::Show
            | Self::Schedule
            | Self::Verdict
            | Self::Companion
            | Self::CompanionRow
            | Self::Shed => Season::try_from(ROOTS).map_err(anyhow::Error::msg),
            Self::Section => Season::try_from(DEPTH).map_err(anyhow::Error::msg),
            Self::Ending | Self::LastLetter | Self::Afterwards => {
                Season::try_from(LAST).map_err(anyhow::Error::msg)
            }
            Self::Begin
            | Self::NewGarden
            | Self::FullBed
            | Self::Remembered
            | Self::Valley
            | Self::Growth
            | Self::Things
            | Self::Poses
            | Self::Card
            | Self::Thanks
            | Self::Caller
            | Self::Picker
            | Self::Reveal
            | Self::Journal
            | Self::Mendings
            | Self::Lura
            | Self::Letter
            | Self::Settings
            | Self::Meadows
            | Self::Watch
            | Self::Turn => Ok(Season::FIRST),
        }
    }

    fn bed(self) -> StagedBed {
        if matches!(self, Self::FullBed | Self::Garden(_) | Self::Afterwards) {
            StagedBed::EverySpecies
        } else if matches!(self, Self::Turn | Self::RootsRemembered) {
            StagedBed::Ready
        } else if self == Self::Roots {
            StagedBed::Crossing
        } else {
            StagedBed::MidPlay
        }
    }
}
