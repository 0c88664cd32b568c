//! The bed in words.

use last_garden_content::Phrase;
use last_garden_protocol::{
    BigQty, Factors, FormingCross, Knowledge, Outlook, PlantView, PlotIndex, SpeciesId, Stage,
    Ticks,
};

use crate::pass::Pass;

/// A multiplier to two places, without trailing zeros.
pub(crate) fn factor(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// Whichever of these sentences there are, as one paragraph.
pub(crate) fn join(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    let said = sentences.into_iter().flatten().filter(|it| !it.is_empty());
    said.collect::<Vec<_>>().join(" ")
}

/// How finely a time left is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    Seconds,
    /// For a screen reader, which starts again whenever its text changes.
    Minutes,
}

impl<'a> Pass<'a> {
    pub(crate) fn species_name(&self, id: &SpeciesId) -> &'a str {
        self.inputs
            .content
            .species(id)
            .map_or("", |species| &species.name)
    }

    pub(crate) fn growing_time(&self, id: &SpeciesId) -> String {
        let ticks = self
            .content
            .rules()
            .species(id)
            .map_or(0, |rule| rule.growth_ticks.get());
        match Ticks(ticks).duration().as_secs() {
            seconds if seconds % 60 == 0 => self.count(Phrase::Minutes, seconds / 60),
            seconds => self.count(Phrase::Seconds, seconds),
        }
    }

    /// What is in a plot and what it is worth.
    pub(crate) fn describe_plot(&self, plot: PlotIndex, timing: Timing) -> String {
        let view = &self.snapshot.plots[plot];
        let said = |holds: bool, phrase| holds.then(|| self.say(phrase).to_owned());
        let sentences = match &view.plant {
            None => [
                said(true, Phrase::PlotEmpty),
                said(view.rich, Phrase::PlotRich),
                said(view.shaded, Phrase::PlotShaded),
                view.cross
                    .as_ref()
                    .map(|cross| self.describe_cross(cross, timing)),
                None,
            ],
            Some(plant) => [
                Some(self.describe_growth(plant, timing)),
                (plant.standing_blooms > 0)
                    .then(|| self.count(Phrase::PlotStanding, plant.standing_blooms)),
                Some(self.describe_worth(plant.worth, plant.factors)),
                said(plant.bears_memory, Phrase::PlotBearsMemory),
                said(self.is_spared(plot), Phrase::PlotIsParent),
            ],
        };
        join(sentences)
    }

    /// Whether the plant here is a parent of a cross to come, which Tend leaves standing.
    pub(crate) fn is_spared(&self, plot: PlotIndex) -> bool {
        let mut crosses = self
            .snapshot
            .plots
            .values()
            .filter_map(|view| view.cross.as_ref());
        crosses.any(|cross| cross.parents.contains(&plot))
    }

    /// A cross goes unnamed until the herbarium names it.
    pub(crate) fn cross_name(&self, id: &SpeciesId) -> &'a str {
        let mut crosses = self
            .snapshot
            .crosses
            .iter()
            .filter(|cross| cross.species == *id);
        if crosses.any(|cross| matches!(cross.knowledge, Knowledge::Answered | Knowledge::Found)) {
            self.species_name(id)
        } else {
            self.say(Phrase::SomethingNew)
        }
    }

    pub(crate) fn describe_cross(&self, cross: &FormingCross, timing: Timing) -> String {
        let phrase = if cross.parents_ready {
            Phrase::CrossForming
        } else {
            Phrase::CrossWaiting
        };
        self.fill(
            phrase,
            &[
                ("species", &self.cross_name(&cross.species)),
                ("time", &self.time_left(cross.sprouts_in, timing)),
            ],
        )
    }

    pub(crate) fn time_left(&self, ticks: Ticks, timing: Timing) -> String {
        let left = ticks.duration().as_secs_f64().ceil() as u64;
        match timing {
            Timing::Minutes => self.count(Phrase::AboutMinutes, left.div_ceil(60)),
            Timing::Seconds => self.fill(
                Phrase::ClockTime,
                &[
                    ("minutes", &(left / 60)),
                    ("seconds", &format!("{:02}", left % 60)),
                ],
            ),
        }
    }

    fn describe_growth(&self, plant: &PlantView, timing: Timing) -> String {
        let time = self.time_left(plant.ready_in, timing);
        let phrase = match plant.stage {
            Stage::Sprout => Phrase::PlotSprout,
            Stage::Mature => Phrase::PlotMature,
            Stage::Ready => Phrase::PlotReady,
        };
        self.fill(
            phrase,
            &[
                ("species", &self.species_name(&plant.species)),
                ("time", &time),
            ],
        )
    }

    pub(crate) fn describe_worth(&self, worth: BigQty, factors: Factors) -> String {
        let reasons = self.list_factors(factors);
        let phrase = if reasons.is_empty() {
            Phrase::PlotWorth
        } else {
            Phrase::PlotWorthBecause
        };
        self.fill(
            phrase,
            &[("amount", &worth.compact()), ("reasons", &reasons)],
        )
    }

    /// What a plant does to each of its neighbours. Empty if nothing.
    pub(crate) fn describe_influences(&self, plot: PlotIndex, outlook: &Outlook) -> String {
        let sentences = outlook.influences.iter().map(|influence| {
            let phrase = match Some(influence.plot) {
                next if next == plot.behind() => Phrase::GivesBehind,
                next if next == plot.left() => Phrase::GivesLeft,
                next if next == plot.right() => Phrase::GivesRight,
                _ => Phrase::GivesInFront,
            };
            self.fill(phrase, &[("reasons", &self.list_factors(influence.change))])
        });
        sentences.collect::<Vec<_>>().join(" ")
    }

    fn list_factors(&self, factors: Factors) -> String {
        let named = [
            (Phrase::FactorCompany, factors.company),
            (Phrase::FactorShade, factors.shade),
            (Phrase::FactorBees, factors.bees),
            (Phrase::FactorRichness, factors.richness),
        ];
        let felt = named.into_iter().filter(|(_, number)| *number != 1.0);
        self.content.list(
            felt.map(|(phrase, number)| self.fill(phrase, &[("factor", &factor(number))]))
                .collect(),
        )
    }
}
