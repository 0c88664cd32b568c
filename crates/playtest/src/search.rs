//! A seeded search for a good bed, by simulated annealing on worth a minute.

use last_garden_protocol::{Bed, PlotIndex, SpeciesId, SpeciesRule, Tone};
use last_garden_runtime::{Appraiser, BedPlan};
use rand::{
    Rng, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_pcg::Pcg64;

use crate::verbs::command;

/// The share by which a bed may get worse at a step, at the start and at the end.
const WARMTH: [f64; 2] = [0.08, 0.002];
/// What is left of a bed's score for each wish that it does not meet.
const UNMET: f64 = 0.6;
/// The same for each perennial that it moves, which then has to ripen afresh.
const UPROOTED: f64 = 0.96;

/// What to look for. Start from [`Search::new`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Search<'a> {
    /// A bed is worth the mean of what these make of it. Ties are tried only in the first.
    pub appraisers: Vec<Appraiser>,
    pub species: Vec<&'a SpeciesRule>,
    pub start: BedPlan<'a>,
    /// The plots that stay as they are at the start.
    pub fixed: Bed<bool>,
    /// Whether rich plots may change places.
    pub moves_rich: bool,
    pub makes_ties: bool,
    pub wishes: Vec<Wish<'a>>,
    pub steps: u32,
}

/// A plant that the bed should have, whatever it pays.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wish<'a> {
    pub species: &'a SpeciesRule,
    /// A rule's name for how it is to be grown.
    pub way: Option<&'static str>,
    pub in_rich: bool,
    /// With none, any plot will do.
    pub at: Option<PlotIndex>,
}

/// A bed that a search has come to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Planting<'a> {
    pub bed: BedPlan<'a>,
    pub ties: Vec<[PlotIndex; 2]>,
    pub per_minute: f64,
    /// The first appraiser with the ties made, if there are any.
    tied: Option<Appraiser>,
}

impl<'a> Wish<'a> {
    pub fn new(species: &'a SpeciesRule) -> Self {
        Self {
            species,
            way: None,
            in_rich: false,
            at: None,
        }
    }
}

impl<'a> Search<'a> {
    pub fn new(appraiser: Appraiser, species: Vec<&'a SpeciesRule>, steps: u32) -> Self {
        Self {
            appraisers: vec![appraiser],
            species,
            start: BedPlan::default(),
            fixed: Bed::default(),
            moves_rich: false,
            makes_ties: false,
            wishes: Vec::new(),
            steps,
        }
    }

    pub fn run(&self, seed: u64) -> Planting<'a> {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let perennials = self.appraisers[0].perennials();
        let free = Vec::from_iter(PlotIndex::all().filter(|&plot| !self.fixed[plot]));
        let mut now = Planting {
            bed: self.start,
            ties: Vec::new(),
            per_minute: 0.0,
            tied: None,
        };
        let mut score = self.score(&mut now, &perennials);
        let mut best = (now.clone(), score);
        for step in 0..self.steps {
            let mut next = now.clone();
            if self.change(&mut next, &free, &perennials, rng).is_none() {
                continue;
            }
            let warmth =
                WARMTH[0] * (WARMTH[1] / WARMTH[0]).powf(f64::from(step) / f64::from(self.steps));
            let its = self.score(&mut next, &perennials);
            if its >= score * (1.0 - warmth * rng.random::<f64>()) {
                (now, score) = (next, its);
            }
            if score > best.1 {
                best = (now.clone(), score);
            }
        }
        best.0
    }

    /// Also sets what the planting is worth.
    fn score(&self, planting: &mut Planting<'a>, perennials: &[SpeciesId]) -> f64 {
        let (bed, first) = (
            &planting.bed,
            planting.tied.as_ref().unwrap_or(&self.appraisers[0]),
        );
        let all = [first].into_iter().chain(&self.appraisers[1..]);
        planting.per_minute =
            all.map(|it| it.per_minute(bed)).sum::<f64>() / self.appraisers.len() as f64;
        let is_met = |wish: &Wish| {
            PlotIndex::all()
                .filter(|plot| wish.at.is_none_or(|at| at == *plot))
                .any(|plot| {
                    bed.plants[plot].is_some_and(|plant| plant.id == wish.species.id)
                        && (bed.rich[plot] || !wish.in_rich)
                        && wish.way.is_none_or(|way| first.is_grown(way, bed, plot))
                })
        };
        let unmet = self.wishes.iter().filter(|wish| !is_met(wish)).count();
        let uprooted = self.start.plants.iter().filter(|(plot, was)| {
            was.is_some_and(|was| {
                perennials.contains(&was.id) && bed.plants[*plot].is_none_or(|now| now.id != was.id)
            })
        });
        planting.per_minute * UNMET.powi(unmet as i32) * UPROOTED.powi(uprooted.count() as i32)
    }

    /// None if the change that it tried cannot be made.
    fn change(
        &self,
        planting: &mut Planting<'a>,
        free: &[PlotIndex],
        perennials: &[SpeciesId],
        rng: &mut Pcg64,
    ) -> Option<()> {
        let (one, other, bed) = (*free.choose(rng)?, *free.choose(rng)?, &mut planting.bed);
        match rng.random_range(0..10) {
            0 if self.moves_rich => {
                (bed.rich[one], bed.rich[other]) = (bed.rich[other], bed.rich[one])
            }
            1..4 if self.makes_ties => return self.tie(planting, [one, other], perennials, rng),
            4..6 => (bed.plants[one], bed.plants[other]) = (bed.plants[other], bed.plants[one]),
            _ => {
                let species = *self.species.choose(rng)?;
                let is_it =
                    |plot: &PlotIndex| bed.plants[*plot].is_some_and(|it| it.id == species.id);
                if let Some(home) = PlotIndex::all()
                    .find(is_it)
                    .filter(|_| perennials.contains(&species.id))
                {
                    free.contains(&home).then_some(())?;
                    bed.plants[home] = bed.plants[one];
                }
                bed.plants[one] = Some(species);
            }
        }
        Some(())
    }

    /// Frees both plots, gives them plants that can be tied, and ties them.
    fn tie(
        &self,
        planting: &mut Planting<'a>,
        ends: [PlotIndex; 2],
        perennials: &[SpeciesId],
        rng: &mut Pcg64,
    ) -> Option<()> {
        for (end, tone) in ends.into_iter().zip([Tone::Warm, Tone::Heavy]) {
            if planting.bed.plants[end].is_none_or(|plant| plant.tone != tone) {
                let suited = self
                    .species
                    .iter()
                    .filter(|it| it.tone == tone && !perennials.contains(&it.id));
                // The later seasons' are worth more, so they are tried more.
                let tries = [suited.clone().choose(rng)?, suited.choose(rng)?];
                planting.bed.plants[end] = tries.into_iter().max_by_key(|it| it.season).copied();
            }
        }
        planting
            .ties
            .retain(|tie| !tie.iter().any(|end| ends.contains(end)));
        planting.ties.push(ends);
        let mut tied = self.appraisers[0].clone();
        planting.ties.retain(|tie| {
            command("tie", tie).is_some_and(|tie| tied.arrange(&planting.bed, &tie).is_ok())
        });
        planting.tied = Some(tied);
        Some(())
    }
}
