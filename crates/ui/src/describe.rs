//! The bed in words.

use last_garden_content::{Phrase, run_on};
use last_garden_protocol::{
    BigQty, Factors, Outlook, Place, PlantView, PlotIndex, SpeciesId, Stage, Ticks,
};

use crate::pass::Pass;

/// A multiplier to two places, without trailing zeros.
pub(crate) fn factor(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// Whichever of these sentences there are, as one paragraph.
pub(crate) fn join(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    run_on(sentences.into_iter().flatten())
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
        self.content.species(id).map_or("", |species| &species.name)
    }

    pub(crate) fn can_sow(&self, id: &SpeciesId) -> bool {
        self.snapshot.species.iter().any(|view| view.id == *id)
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

    pub(crate) fn name_plot(&self, plot: PlotIndex, description: &str) -> String {
        let (row, column) = (plot.row() + 1, plot.column() + 1);
        self.fill(
            Phrase::PlotName,
            &[
                ("row", &row),
                ("column", &column),
                ("description", &description),
            ],
        )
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
                None,
                None,
                None,
            ],
            Some(plant) => [
                Some(self.describe_growth(plant, timing)),
                (plant.standing_blooms > 0)
                    .then(|| self.count(Phrase::PlotStanding, plant.standing_blooms)),
                Some(self.describe_worth(plant.worth, plant.factors, Place::Factor(plot))),
                (view.outlooks.first())
                    .filter(|grown| {
                        plant.standing_blooms == 0 && !self.read_alike(grown.worth, plant.worth)
                    })
                    .map(|grown| {
                        self.fill(Phrase::WorthLater, &[("amount", &self.amount(grown.worth))])
                    }),
                said(plant.bears_memory, Phrase::PlotBearsMemory),
                self.describe_stem(plot),
            ],
        };
        let of_rules = self.words_at(Place::Plot(plot), timing).map(Some);
        join(sentences.into_iter().chain(of_rules))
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

    /// `of_rules` is where the seasons' rules give their factors.
    pub(crate) fn describe_worth(
        &self,
        worth: BigQty,
        factors: Factors,
        of_rules: Place,
    ) -> String {
        let reasons = (self.name_factors(factors)).chain(self.words_at(of_rules, Timing::Seconds));
        let reasons = self.content.list(reasons.collect());
        let phrase = if reasons.is_empty() {
            Phrase::PlotWorth
        } else {
            Phrase::PlotWorthBecause
        };
        self.fill(
            phrase,
            &[("amount", &self.amount(worth)), ("reasons", &reasons)],
        )
    }

    /// What a plant does to each of its neighbours. Empty if nothing.
    pub(crate) fn describe_influences(&self, plot: PlotIndex, outlook: &Outlook) -> String {
        let all = &outlook.influences;
        let sentences = all.iter().filter_map(|influence| {
            let alike = || all.iter().filter(|other| other.change == influence.change);
            let count = alike().count();
            let phrase = match Some(influence.plot) {
                _ if alike().next()?.plot != influence.plot => return None,
                _ if count > 1 => Phrase::GivesSeveral,
                next if next == plot.behind() => Phrase::GivesBehind,
                next if next == plot.left() => Phrase::GivesLeft,
                next if next == plot.right() => Phrase::GivesRight,
                _ => Phrase::GivesInFront,
            };
            let reasons = self
                .content
                .list(self.name_factors(influence.change).collect());
            Some(self.fill(phrase, &[("count", &count), ("reasons", &reasons)]))
        });
        run_on(sentences)
    }

    pub(crate) fn name_factors(&self, factors: Factors) -> impl Iterator<Item = String> {
        let named = [
            (Phrase::FactorCompany, factors.company),
            (Phrase::FactorShade, factors.shade),
            (Phrase::FactorBees, factors.bees),
            (Phrase::FactorRichness, factors.richness),
        ];
        let felt = named.into_iter().filter(|(_, number)| *number != 1.0);
        felt.map(|(phrase, number)| self.fill(phrase, &[("factor", &factor(number))]))
    }
}
