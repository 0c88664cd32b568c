//! What a card asks for, and how a plant falls short of it, in words.

use last_garden_content::Phrase;
use last_garden_protocol::{Bunch, Kind, Need, PlotIndex, Stem};

use crate::pass::Pass;

impl Pass<'_> {
    pub(crate) fn describe_bunch(&self, bunch: &Bunch, count: usize) -> String {
        let kind = self.name_kind(&bunch.kind);
        let counted = match count {
            1 => kind,
            _ => self.fill(Phrase::Bunch, &[("kind", &kind), ("count", &count)]),
        };
        match bunch.needs.as_slice() {
            [] => counted,
            needs => self.fill(
                Phrase::BunchGrown,
                &[("bunch", &counted), ("ways", &self.name_needs(needs))],
            ),
        }
    }

    /// What the plant in a plot is to the pinned card.
    pub(crate) fn describe_stem(&self, plot: PlotIndex) -> Option<String> {
        let stems = self.cards.pinned()?.stems.iter();
        let mut said = stems.filter_map(|stem| match stem {
            Stem::Standing(its) if *its == plot => Some(self.say(Phrase::StemStanding).into()),
            Stem::Growing(its) if *its == plot => Some(self.say(Phrase::StemGrowing).into()),
            Stem::Lacking(its, needs) if *its == plot => {
                Some(self.fill(Phrase::StemLacking, &[("ways", &self.name_needs(needs))]))
            }
            Stem::Standing(_) | Stem::Growing(_) | Stem::Lacking(..) | Stem::Missing => None,
        });
        said.next()
    }

    /// Short enough for a tag on a plot.
    pub(super) fn name_lack(&self, need: &Need) -> String {
        let phrase = match need {
            Need::Shade => Phrase::LacksShade,
            Need::Bees => Phrase::LacksBees,
            Need::Rich => Phrase::LacksRich,
            Need::Alone => Phrase::LacksRoom,
            Need::Apart => Phrase::LacksApart,
            Need::Company(_) => Phrase::LacksCompany,
            Need::Again | Need::Beside(_) | Need::OfARule(_) => {
                return self.fill(Phrase::LacksWay, &[("way", &self.name_need(need))]);
            }
            _ => return String::new(),
        };
        self.say(phrase).into()
    }

    fn name_kind(&self, kind: &Kind) -> String {
        match kind {
            Kind::Species(id) => self.species_name(id).into(),
            Kind::Tone(_) => {
                let known = self
                    .snapshot
                    .species
                    .iter()
                    .filter_map(|view| self.content.rules().species(&view.id));
                let names = known
                    .filter(|rule| kind.includes(rule))
                    .map(|rule| self.species_name(&rule.id).into());
                self.fill(
                    Phrase::KindAmong,
                    &[("species", &self.content.list(names.collect()))],
                )
            }
            Kind::Any => self.say(Phrase::KindAny).into(),
            _ => String::new(),
        }
    }

    fn name_needs(&self, needs: &[Need]) -> String {
        self.content
            .list(needs.iter().map(|need| self.name_need(need)).collect())
    }

    fn name_need(&self, need: &Need) -> String {
        let phrase = match need {
            Need::Shade => Phrase::GrownShade,
            Need::Bees => Phrase::GrownBees,
            Need::Rich => Phrase::GrownRich,
            Need::Again => Phrase::GrownAgain,
            Need::Alone => Phrase::GrownAlone,
            Need::Apart => Phrase::GrownApart,
            Need::Company(kinds) => return self.count(Phrase::GrownCompany, *kinds as u64),
            Need::Beside(id) => {
                return self.fill(Phrase::GrownBeside, &[("species", &self.species_name(id))]);
            }
            // Loading has proved that every way has words.
            Need::OfARule(name) => {
                return self
                    .content
                    .strings()
                    .by_key(name, None, &[])
                    .unwrap_or_default();
            }
            _ => return String::new(),
        };
        self.say(phrase).into()
    }
}
