//! Builds each scene's garden.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use last_garden_content::Content;
use last_garden_playtest::{FirstAnswers, Player, Warden};
use last_garden_protocol::{
    BigQty, FragmentId, Rules, Season, Source, SpeciesRule,
    watch::{STEPS_PER_SECOND, Steps},
};
use last_garden_runtime::Session;
use last_garden_save::{LuraBeatProgress, Payload, Plant};

use crate::{scene::Scene, start::START};

/// The season in which the scenes named for Roots are set.
const ROOTS: u8 = 2;
/// A bed that suits every plant, by each species' place in the rules.
const BEST_BED: [usize; 16] = [2, 2, 0, 2, 1, 1, 0, 1, 2, 0, 2, 2, 1, 0, 1, 1];
/// The same with the species of Roots, the tall ones at the back.
const ROOTS_BED: [usize; 16] = [3, 4, 3, 1, 6, 2, 4, 3, 7, 0, 6, 4, 5, 7, 5, 2];
/// The gap in [`MIXED_BED`], between the plots on its left and right.
const GAP: [usize; 3] = [9, 10, 11];
/// A bed in the middle of play: how far each plant has grown, in hundredths, with 0 for none.
const MIXED_BED: [u64; 16] = [
    100, 70, 100, 55, 40, 100, 85, 100, 100, 20, 0, 60, 75, 100, 30, 100,
];
/// By now every kind of pest is about.
const INTO_LAST_WAVE: Steps = Steps(37 * STEPS_PER_SECOND);
const EIGHT_HOURS_MS: i64 = 8 * 3_600_000;

impl Scene {
    /// The scene's own garden, with `fragments` of its season recovered if that is given.
    pub fn garden(self, content: &Content, fragments: Option<usize>) -> Result<Session> {
        let rules = content.rules();
        let season = self.season()?;
        let gates = (rules.season(season))
            .with_context(|| format!("this content has no season {}", season.number()))?;
        let all = rules.fragments_of(season).count();
        let count = fragments.unwrap_or(match self {
            Self::Begin | Self::NewGarden | Self::Growth | Self::Things => 0,
            Self::FullBed | Self::Remembered | Self::Valley | Self::Turn => all,
            Self::RootsRemembered | Self::RootsValley => all,
            Self::Roots | Self::Herbarium => all / 2,
            Self::Reveal => 1,
            Self::Lura => gates.arrival_at_fragments,
            Self::Picker
            | Self::Journal
            | Self::Mendings
            | Self::Letter
            | Self::Settings
            | Self::Meadows
            | Self::Watch => all * 3 / 8,
        });
        ensure!(count <= all, "there are only {all} fragments");
        if count == 0 && season == Season::FIRST && self != Self::FullBed {
            return Ok(Session::new(rules, START));
        }

        let mut payload = recovered(rules, season, count);
        let talked = |at: usize| count >= at && self != Self::Lura;
        payload.lura_beat_progress = LuraBeatProgress {
            arrived: talked(gates.arrival_at_fragments),
            mid: talked(gates.mid_at_fragments),
            farewell: talked(all),
            pending: None,
        };
        if self == Self::Reveal {
            payload
                .reveal_queue
                .extend(payload.harvested_fragment_ids.last().cloned());
        }
        self.plant(&mut payload, rules, season, count);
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

    fn season(self) -> Result<Season> {
        match self {
            Self::Roots | Self::RootsRemembered | Self::RootsValley | Self::Herbarium => {
                Season::try_from(ROOTS).map_err(anyhow::Error::msg)
            }
            Self::Begin
            | Self::NewGarden
            | Self::FullBed
            | Self::Remembered
            | Self::Valley
            | Self::Growth
            | Self::Things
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

    fn plant(self, payload: &mut Payload, rules: &Rules, season: Season, count: usize) {
        let is_due = |rule: &SpeciesRule| match rule.source {
            Source::Fragments(at) => at <= count,
            Source::Cross {
                hint_at_fragments, ..
            } => 2 * hint_at_fragments < count,
        };
        let (sowable, unfound): (Vec<_>, Vec<_>) = (rules.species.iter())
            .filter(|rule| rule.season <= season)
            .partition(|rule| rule.season < season || is_due(rule) || self == Self::FullBed);
        payload.harvest_counts = sowable
            .iter()
            .map(|rule| (rule.id.to_string(), 4 * count as u64))
            .collect();
        let now = payload.tick_count;
        let sown = |rule: &SpeciesRule, grown: u64| Plant {
            plant_type_id: rule.id.to_string(),
            planted_at_tick: now as i64 - (rule.growth_ticks.get() * grown / 100) as i64,
            blooms_collected: 0,
        };
        let bed = if season == Season::FIRST {
            BEST_BED
        } else {
            ROOTS_BED
        };
        let is_full = matches!(self, Self::FullBed | Self::Turn | Self::RootsRemembered);
        let tiles = &mut payload.garden.tiles;
        for (tile, (place, grown)) in tiles.iter_mut().zip(bed.into_iter().zip(MIXED_BED)) {
            let grown = Some(if is_full { 100 } else { grown }).filter(|grown| *grown > 0);
            let rule = sowable.get(place).or(sowable.first());
            tile.plant = rule.zip(grown).map(|(rule, grown)| sown(rule, grown));
        }
        let form_in = rules.season(season).and_then(|rules| rules.crosses);
        let cross = unfound
            .iter()
            .chain(&sowable)
            .find_map(|rule| rule.parents());
        if let Some((parents, crosses)) = cross.zip(form_in).filter(|_| self == Self::Roots) {
            let [left, gap, right] = GAP;
            for (plot, parent) in [left, right].into_iter().zip(parents) {
                tiles[plot].plant = rules.species(parent).map(|rule| sown(rule, 190));
            }
            tiles[gap].emptied_at_tick = now.saturating_sub(crosses.form_in_ticks.get() * 3 / 5);
        }
    }
}

/// A garden with all of each earlier season, and `count` of this one's fragments with as large a
/// share of its mendings.
fn recovered(rules: &Arc<Rules>, season: Season, count: usize) -> Payload {
    let mut payload = Session::new(rules, START).payload();
    // Between Lura's visits to the wall.
    payload.tick_count = rules.lura.leans_every_ticks.get() - 1;
    payload.season = season.number();
    let mut roothold = BigQty::ONE;
    for past in rules.seasons.iter().filter(|past| past.season <= season) {
        let all = in_usual_order(rules, past.season);
        let count = if past.season == season {
            count
        } else {
            all.len()
        };
        let told = all.iter().take(count).map(ToString::to_string);
        payload.harvested_fragment_ids.extend(told);
        let on_sale: Vec<_> = rules.mendings_of(past.season).collect();
        let mended = &on_sale[..on_sale.len() * count / all.len().max(1)];
        payload
            .mendings
            .extend(mended.iter().map(|rule| rule.id.to_string()));
        let next = on_sale.get(mended.len()).or(mended.last());
        payload.pigment = next.map(|rule| rule.price).unwrap_or_default().to_string();
        let spent = (mended.iter()).try_fold(BigQty::ZERO, |sum, rule| sum.checked_add(rule.price));
        payload.pigment_spent = spent.unwrap_or_default().to_string();
        let usual_gain = past
            .roothold
            .map_or(1.0, |rule| (rule.most.to_number() / 2.0).ceil());
        let grown = BigQty::from_number(usual_gain).and_then(|gain| roothold.checked_mul(gain));
        roothold = grown.unwrap_or(roothold);
    }
    payload.roothold = roothold.to_string();
    payload
}

/// The threads in turn with a discovery after each round, much as a player meets them.
fn in_usual_order(rules: &Rules, season: Season) -> Vec<&FragmentId> {
    let discoveries = rules
        .discoveries_of(season)
        .map(|discovery| &discovery.fragment)
        .collect();
    let lists = rules
        .threads_of(season)
        .map(|thread| thread.fragments.iter().collect())
        .chain([discoveries]);
    let mut numbered: Vec<_> = lists
        .flat_map(|list: Vec<_>| list.into_iter().enumerate())
        .collect();
    numbered.sort_by_key(|(round, _)| *round);
    numbered.into_iter().map(|(_, id)| id).collect()
}
