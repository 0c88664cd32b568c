//! Named moments of the game, for pictures and sound.

use anyhow::{Result, ensure};
use last_garden_content::Content;
use last_garden_playtest::{FirstAnswers, Player, Warden};
use last_garden_protocol::{
    Beat, FragmentId, PlotIndex, Rules, Snapshot,
    watch::{STEPS_PER_SECOND, Steps},
};
use last_garden_runtime::Session;
use last_garden_save::{LuraBeatProgress, Plant};
use last_garden_scene::Mode;
use last_garden_ui::Opening;

use crate::{commands::simulate::START, still::Staging};

/// A bed that suits every plant, by each species' place in the rules.
const BEST_BED: [usize; 16] = [2, 2, 0, 2, 1, 1, 0, 1, 2, 0, 2, 2, 1, 0, 1, 1];
/// A bed in the middle of play: how far each plant has grown, in hundredths, with 0 for none.
const MIXED_BED: [u64; 16] = [
    100, 70, 100, 55, 40, 100, 85, 100, 100, 20, 0, 60, 75, 100, 30, 100,
];
/// By now every kind of pest is about.
const INTO_LAST_WAVE: Steps = Steps(37 * STEPS_PER_SECOND);
const EIGHT_HOURS_MS: i64 = 8 * 3_600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Scene {
    /// The first screen of a first run
    Begin,
    /// The garden just after Begin
    NewGarden,
    /// Sixteen ready plants
    FullBed,
    /// All of Season 1 recovered
    Remembered,
    /// The same, looking over the wall
    Valley,
    /// Each species from sprout to ready
    Growth,
    /// Everything that a fragment or a mending paints in
    Things,
    Picker,
    Reveal,
    Journal,
    Mendings,
    Lura,
    Letter,
    Settings,
    /// Choosing where to keep watch
    Meadows,
    /// A busy wave of the Night Watch
    Watch,
}

impl Scene {
    /// The scene's own garden, with `fragments` recovered if that is given.
    pub(crate) fn garden(self, content: &Content, fragments: Option<usize>) -> Result<Session> {
        let rules = content.rules();
        let all = in_usual_order(rules);
        let count = fragments.unwrap_or(match self {
            Self::Begin | Self::NewGarden | Self::Growth | Self::Things => 0,
            Self::FullBed | Self::Remembered | Self::Valley => all.len(),
            Self::Reveal => 1,
            Self::Lura => rules.lura.arrival_at_fragments,
            Self::Picker
            | Self::Journal
            | Self::Mendings
            | Self::Letter
            | Self::Settings
            | Self::Meadows
            | Self::Watch => all.len() * 3 / 8,
        });
        ensure!(count <= all.len(), "there are only {} fragments", all.len());
        if count == 0 && self != Self::FullBed {
            return Ok(Session::new(rules, START));
        }

        let mut payload = Session::new(rules, START).payload();
        // Between Lura's visits to the wall.
        payload.tick_count = rules.lura.leans_every_ticks.get() - 1;
        payload.harvested_fragment_ids = all[..count].iter().map(ToString::to_string).collect();
        let mended = &rules.mendings[..rules.mendings.len() * count / all.len().max(1)];
        payload.mendings = mended.iter().map(|rule| rule.id.to_string()).collect();
        payload.pigment = rules
            .mendings
            .get(mended.len())
            .or(mended.last())
            .map(|rule| rule.price)
            .unwrap_or_default()
            .to_string();
        let talked = |at: usize| count >= at && self != Self::Lura;
        payload.lura_beat_progress = LuraBeatProgress {
            arrived: talked(rules.lura.arrival_at_fragments),
            mid: talked(rules.lura.mid_at_fragments),
            farewell: talked(all.len()),
            pending: None,
        };
        if self == Self::Reveal {
            payload
                .reveal_queue
                .extend(payload.harvested_fragment_ids.last().cloned());
        }
        let sowable: Vec<_> = rules
            .species
            .iter()
            .filter(|rule| rule.unlocks_at_fragments <= count || self == Self::FullBed)
            .collect();
        payload.harvest_counts = sowable
            .iter()
            .map(|rule| (rule.id.to_string(), 4 * count as u64))
            .collect();
        for (tile, (place, grown)) in payload
            .garden
            .tiles
            .iter_mut()
            .zip(BEST_BED.into_iter().zip(MIXED_BED))
        {
            let grown =
                Some(if self == Self::FullBed { 100 } else { grown }).filter(|grown| *grown > 0);
            tile.plant = sowable
                .get(place)
                .or(sowable.first())
                .zip(grown)
                .map(|(rule, grown)| Plant {
                    plant_type_id: rule.id.to_string(),
                    planted_at_tick: payload.tick_count as i64
                        - (rule.growth_ticks.get() * grown / 100) as i64,
                    blooms_collected: 0,
                });
        }
        let mut session = Session::from_payload(rules, &payload)?;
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

    pub(crate) fn staging(self, snapshot: &Snapshot) -> Staging {
        let empty_plot = || {
            PlotIndex::all()
                .rev()
                .find(|&plot| snapshot.plots[plot].plant.is_none())
        };
        Staging::Play(match self {
            Self::Begin => return Staging::Begin,
            Self::Things => return Staging::Bare(Mode::Things),
            Self::Growth => return Staging::Bare(Mode::Growth),
            Self::NewGarden | Self::FullBed | Self::Remembered | Self::Reveal | Self::Letter => {
                None
            }
            Self::Watch => None,
            Self::Meadows => Some(Opening::Meadows),
            Self::Valley => Some(Opening::OverTheWall),
            Self::Picker => empty_plot().map(Opening::Plot),
            Self::Journal => Some(Opening::Journal),
            Self::Mendings => Some(Opening::Mendings),
            Self::Lura => Some(Opening::Talk(
                snapshot.lura.waiting().unwrap_or(Beat::Arrival),
            )),
            Self::Settings => Some(Opening::Settings),
        })
    }
}

/// The threads in turn with a discovery after each round, much as a player meets them.
fn in_usual_order(rules: &Rules) -> Vec<&FragmentId> {
    let discoveries = rules
        .discoveries
        .iter()
        .map(|discovery| &discovery.fragment)
        .collect();
    let lists = rules
        .threads
        .iter()
        .map(|thread| thread.fragments.iter().collect())
        .chain([discoveries]);
    let mut numbered: Vec<_> = lists
        .flat_map(|list: Vec<_>| list.into_iter().enumerate())
        .collect();
    numbered.sort_by_key(|(round, _)| *round);
    numbered.into_iter().map(|(_, id)| id).collect()
}
