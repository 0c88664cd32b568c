//! The plots that a keen player sets aside to follow a hint.

use last_garden_protocol::{
    Bed, Bees, Deed, Discovery, Knowledge, PlotIndex, Rules, Snapshot, SpeciesId, SpeciesRule,
    Stage,
};

/// A plot in the middle, then its four neighbours.
const CROWD: [usize; 5] = [5, 1, 4, 6, 9];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Use {
    Grow(SpeciesId),
    /// Left empty for a cross.
    Gap,
}

type Project = Vec<(usize, Use)>;

/// The crosses that she knows the parents of come first, and then one discovery at a time.
pub(crate) fn set_aside(rules: &Rules, seen: &Snapshot) -> Bed<Option<Use>> {
    let crossings = crossings(rules, seen);
    if crossings.values().any(Option::is_some) {
        return crossings;
    }
    let sowable = sowable(rules, seen);
    let deeds = hinted(rules, seen).find_map(|found| deed(rules, found, &sowable));
    laid_out(deeds.unwrap_or_default())
}

/// A row for each cross that she knows the parents of, and has yet to find.
pub(crate) fn crossings(rules: &Rules, seen: &Snapshot) -> Bed<Option<Use>> {
    let sowable = sowable(rules, seen);
    let rows = (0..usize::from(PlotIndex::SIDE)).cycle();
    let crosses = (seen.crosses.iter().zip(rows))
        .filter(|(cross, _)| cross.knowledge == Knowledge::Answered)
        .filter_map(|(cross, row)| crossing(rules.species(&cross.species)?, &sowable, row));
    laid_out(crosses.flatten().collect())
}

pub(crate) fn can_sow(seen: &Snapshot, species: &SpeciesId) -> bool {
    seen.species.iter().any(|view| view.id == *species)
}

fn sowable<'a>(rules: &'a Rules, seen: &Snapshot) -> Vec<&'a SpeciesRule> {
    seen.species
        .iter()
        .filter_map(|view| rules.species(&view.id))
        .collect()
}

fn laid_out(project: Project) -> Bed<Option<Use>> {
    Bed::from_fn(|plot| {
        let wanted = project.iter().find(|(index, _)| *index == plot.index());
        wanted.map(|(_, purpose)| purpose.clone())
    })
}

/// The plots to leave standing, so that all that a deed needs is grown at the same time.
pub(crate) fn held(set_aside: &Bed<Option<Use>>, seen: &Snapshot) -> Vec<PlotIndex> {
    // Tend itself looks after the parents of a cross.
    if set_aside.values().any(|purpose| *purpose == Some(Use::Gap)) {
        return Vec::new();
    }
    let in_place: Vec<_> = (seen.plants())
        .filter(|(plot, plant)| set_aside[*plot] == Some(Use::Grow(plant.species.clone())))
        .collect();
    let is_whole = in_place.len() == set_aside.values().flatten().count();
    if is_whole
        && in_place
            .iter()
            .all(|(_, plant)| plant.stage == Stage::Ready)
    {
        return Vec::new();
    }
    in_place.into_iter().map(|(plot, _)| plot).collect()
}

/// The discoveries still to make that Lura has hinted at.
pub(crate) fn hinted<'a>(
    rules: &'a Rules,
    seen: &'a Snapshot,
) -> impl Iterator<Item = &'a Discovery> {
    rules.discoveries.iter().filter(|found| {
        let has_arrived = found.season == seen.season && !seen.lura.heard.is_empty();
        (found.season < seen.season || has_arrived) && !seen.has_recovered(&found.fragment)
    })
}

fn crossing(cross: &SpeciesRule, sowable: &[&SpeciesRule], row: usize) -> Option<Project> {
    let can_sow = |id: &SpeciesId| sowable.iter().any(|rule| rule.id == *id);
    let [one, other] = cross
        .parents()
        .filter(|pair| pair.iter().all(can_sow))?
        .clone();
    let uses = [Use::Grow(one), Use::Gap, Use::Grow(other)];
    Some((row * usize::from(PlotIndex::SIDE)..).zip(uses).collect())
}

/// None for a deed that ordinary play brings about, or that needs a species that she lacks.
fn deed(rules: &Rules, found: &Discovery, sowable: &[&SpeciesRule]) -> Option<Project> {
    let named = sowable
        .iter()
        .find(|rule| found.species.as_ref() == Some(&rule.id));
    let others = || {
        sowable
            .iter()
            .filter(|rule| found.species.as_ref() != Some(&rule.id))
    };
    let grow = |plots: &[usize], species: Vec<&&SpeciesRule>| {
        let uses = species.iter().map(|rule| Use::Grow(rule.id.clone()));
        (species.len() >= plots.len()).then(|| plots.iter().copied().zip(uses).collect())
    };
    match found.deed {
        Deed::Bees => {
            let host = others().find(|rule| rule.ways.draws_bees != Bees::Nowhere)?;
            grow(&[0, 1], vec![named?, host])
        }
        Deed::Shade => grow(
            &[0, 4],
            vec![named?, others().find(|rule| rule.ways.casts_shade)?],
        ),
        Deed::Harvest => grow(&[0], vec![named?]),
        Deed::Company => grow(&CROWD[..3], [named?].into_iter().chain(others()).collect()),
        Deed::Crowd => grow(&CROWD, [named?].into_iter().chain(others()).collect()),
        Deed::EverySpecies => {
            let all = rules
                .species
                .iter()
                .filter(|rule| rule.season <= found.season);
            grow(&Vec::from_iter(0..all.count()), sowable.iter().collect())
        }
        Deed::Spare => sowable.iter().find_map(|rule| crossing(rule, sowable, 0)),
        Deed::Compost | Deed::FullBed | Deed::Rich | Deed::Mend | Deed::FullTend | Deed::Rule => {
            None
        }
        _ => None,
    }
}
