//! The Show in words.

use last_garden_content::{ClassWords, Phrase, Prose};
use last_garden_protocol::{
    Aim, ClassId, ClassView, Cue, Cup, Grade, Merit, Place, Placing, PlotIndex, PlotUse, Prize,
    Season, SpeciesId, TrayView,
};

use crate::{describe::join, pass::Pass};

impl<'a> Pass<'a> {
    /// None for an open class.
    pub(super) fn class_words(&self, season: Season, class: &ClassId) -> Option<&'a ClassWords> {
        self.content.classes(season)?.words(class)
    }

    pub(super) fn cup_of(&self, season: Season) -> Option<&'a Cup> {
        (self.show?.sections.iter().find(|it| it.season == season))?
            .cup
            .as_ref()
    }

    pub(super) fn was_just_refused(&self) -> bool {
        let cues = self.snapshot.cues.iter().map(|it| &it.cue);
        let last = cues
            .rev()
            .find(|cue| matches!(cue, Cue::Refused(_) | Cue::Show(_)));
        matches!(last, Some(Cue::Refused(_)))
    }

    pub(super) fn prize_name(&self, prize: Prize) -> &'a str {
        self.say(match prize {
            Prize::First => Phrase::PrizeFirst,
            Prize::Second => Phrase::PrizeSecond,
            Prize::Third => Phrase::PrizeThird,
        })
    }

    pub(super) fn grade_name(&self, grade: Grade) -> &'a str {
        self.say(
            [
                Phrase::OpenClassEasy,
                Phrase::OpenClassMiddling,
                Phrase::OpenClassHard,
            ][grade.index()],
        )
    }

    /// Where it comes in the schedule.
    pub(super) fn class_heading(&self, class: &ClassView) -> String {
        let sections = self.show.into_iter().flat_map(|show| &show.sections);
        let place =
            { sections }.find_map(|it| it.classes.iter().position(|(id, _)| *id == class.id));
        let season = &self.content.season(class.own.season).title;
        place.map_or(self.say(Phrase::OpenClass).into(), |place| {
            self.fill(
                Phrase::ShowClassNumber,
                &[("season", season), ("number", &(place + 1))],
            )
        })
    }

    pub(super) fn class_title(&self, class: &ClassView) -> String {
        match (
            class.id.open(),
            self.class_words(class.own.season, &class.id),
        ) {
            (Some(open), _) => self.fill(
                Phrase::OpenClassTitle,
                &[
                    ("number", &open.number),
                    ("grade", &self.grade_name(open.grade)),
                ],
            ),
            (None, words) => words.map(|it| it.title.to_string()).unwrap_or_default(),
        }
    }

    pub(super) fn remark_on(&self, class: &ClassView, is_beaten: bool) -> Option<&'a Prose> {
        let classes = self.content.classes(class.own.season)?;
        let Some(open) = class.id.open() else {
            let oakes = &classes.words(&class.id)?.oakes;
            return Some(if is_beaten {
                &oakes.beaten
            } else {
                &oakes.unbeaten
            });
        };
        let oakes = classes.open.as_ref()?;
        // The last digit is the same for all of a season's.
        Some(
            if is_beaten {
                &oakes.beaten
            } else {
                &oakes.unbeaten
            }
            .at_turn(open.number / 10),
        )
    }

    pub(super) fn describe_aim(&self, aim: &Aim) -> String {
        match aim {
            Aim::Most => self.say(Phrase::AimMost).into(),
            Aim::Finest(species) => self.fill(
                Phrase::AimFinest,
                &[("species", &self.species_name(species))],
            ),
            Aim::Weakest => self.say(Phrase::AimWeakest).into(),
            Aim::Exactly(mark) => self.fill(Phrase::AimExactly, &[("mark", mark)]),
            Aim::Fewest(mark) => self.fill(
                Phrase::AimFewest,
                &[("mark", mark), ("each", &Merit::OF_A_PLANT)],
            ),
            _ => String::new(),
        }
    }

    /// What the marks alone do not tell. There is something to beat once the judge has called.
    pub(super) fn describe_standing(&self, class: &ClassView) -> String {
        let marking = &class.own.marking;
        let weakest = marking.plants.values().flatten().min();
        let progress = match class.aim {
            Aim::Weakest if marking.marks == Merit(0) => {
                weakest.map(|marks| self.fill(Phrase::ClassWeakest, &[("marks", marks)]))
            }
            Aim::Exactly(_) | Aim::Fewest(_) => {
                Some(self.fill(Phrase::ClassTotal, &[("total", &marking.total)]))
            }
            Aim::Most | Aim::Finest(_) | Aim::Weakest => None,
            _ => None,
        };
        let is_known = self
            .show
            .is_some_and(|show| show.rosettes.contains_key(&class.id));
        let to_beat = is_known.then(|| {
            self.fill(
                Phrase::ClassToBeat,
                &[("rival", &class.rival.marking.marks), ("best", &class.best)],
            )
        });
        join([progress, to_beat])
    }

    pub(super) fn describe_seedling(&self, species: &SpeciesId) -> String {
        let name = self.fill(Phrase::Sentence, &[("text", &self.species_name(species))]);
        join([
            Some(name),
            self.content.species(species).map(|it| it.habit.to_string()),
        ])
    }

    /// What is in a plot, and what would come of the `placing` there.
    pub(super) fn describe_tray_plot(
        &self,
        tray: &TrayView,
        plot: PlotIndex,
        placing: Option<&Placing>,
    ) -> String {
        let view = &tray.plots[plot];
        let said = |holds: bool, phrase| holds.then(|| self.say(phrase).to_owned());
        let words_at = |place| Vec::from_iter(tray.notes.at(place).map(|note| self.word(note)));
        let plant = |species, marks: Option<Merit>, factors, place| {
            let reasons = self
                .content
                .list(self.name_factors(factors).chain(words_at(place)).collect());
            let phrase = if reasons.is_empty() {
                Phrase::TrayPlant
            } else {
                Phrase::TrayPlantBecause
            };
            let (species, marks) = (self.species_name(species), marks.unwrap_or_default());
            self.fill(
                phrase,
                &[
                    ("species", &species),
                    ("marks", &marks),
                    ("reasons", &reasons),
                ],
            )
        };
        let own = match (&view.plant, placing) {
            _ if tray.uses[plot] == PlotUse::Barred => return self.say(Phrase::TrayBarred).into(),
            (Some(it), _) => [
                Some(plant(
                    &it.species,
                    tray.marking.plants[plot],
                    it.factors,
                    Place::Factor(plot),
                )),
                said(tray.uses[plot] == PlotUse::Planted, Phrase::TrayFixed),
                self.content
                    .species(&it.species)
                    .filter(|_| tray.uses[plot] == PlotUse::Planted)
                    .map(|it| it.habit.to_string()),
            ],
            (None, _) => [
                said(true, Phrase::PlotEmpty),
                said(view.rich, Phrase::PlotRich),
                said(view.shaded, Phrase::PlotShaded),
            ],
        };
        let would = placing.map(|it| {
            let place = Place::SowingFactor(plot, it.species.clone());
            let plant = plant(&it.species, it.marking.plants[plot], it.factors, place);
            self.fill(
                Phrase::TrayWould,
                &[("plant", &plant), ("marks", &it.marking.marks)],
            )
        });
        let of_rules = words_at(Place::Plot(plot)).into_iter().map(Some);
        join(own.into_iter().chain(of_rules).chain([would]))
    }
}
