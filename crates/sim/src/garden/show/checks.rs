//! What a class must be. Its shape and size are checked as it is loaded, and the rest by proving it.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::{String, ToString},
    vec::Vec,
};

use last_garden_protocol::{Aim, ClassId, Grade, OpenClass, PlotIndex, Season, SpeciesId};
use serde_json::Value;

use super::{
    class::{Class, Filling, OpenClasses, SeasonClasses, Tray},
    judge::Judge,
    marks_table::MOST_KINDS,
    open,
    proof::Proof,
};
use crate::garden::{registration::typed, rulebook::Rulebook, seam::Flaw};

/// The largest class that may be entered. One that size takes about a second to prove, at worst.
const MOST_WAYS: u64 = 200_000;

/// A mistake in a season's `classes.yaml`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClassFault {
    pub season: Season,
    /// The keys and list indices that lead to the value at fault.
    pub path: Vec<String>,
    pub message: String,
}

impl ClassFault {
    fn new(season: Season, Flaw { path, message }: Flaw) -> Self {
        Self {
            season,
            path,
            message,
        }
    }

    fn of_class(season: Season, (index, class): (usize, &Class), flaw: Flaw) -> Self {
        let message = format!("class `{}`: {}", class.id, flaw.message);
        Self::new(
            season,
            Flaw { message, ..flaw }.under(["classes", &index.to_string()]),
        )
    }
}

impl Rulebook {
    /// The same with each season's classes, less any that is at fault. Nothing is proved yet.
    pub fn with_classes<'a>(
        &self,
        files: impl IntoIterator<Item = (Season, &'a Value)>,
    ) -> (Self, Vec<ClassFault>) {
        let (mut sections, mut faults, mut ids) = (BTreeMap::new(), Vec::new(), BTreeSet::new());
        for (season, file) in files {
            let mut fault = |flaw| faults.push(ClassFault::new(season, flaw));
            let mut section: SeasonClasses = typed(file).map_err(&mut fault).unwrap_or_default();
            section.cup.take_if(|flower| {
                let known = check_species(self, season, flower, ["cup"]);
                known.map_err(&mut fault).is_err()
            });
            section.open.take_if(|open| {
                let checked = check_patterns(self, season, open);
                checked.map_err(|flaw| fault(flaw.under(["open"]))).is_err()
            });
            let classes = core::mem::take(&mut section.classes)
                .into_iter()
                .enumerate();
            for (index, class) in classes {
                let is_new = class.id.open().is_none() && ids.insert(class.id.clone());
                let checked = require(is_new, ["id"], "another class has this id")
                    .and_then(|()| admit(self, season, class.clone()));
                match checked {
                    Ok(_) => section.classes.push(class),
                    Err(flaw) => faults.push(ClassFault::of_class(season, (index, &class), flaw)),
                }
            }
            sections.insert(season, section);
        }
        (self.with_sections(sections), faults)
    }

    /// Those that are written by hand, in the schedule's order.
    pub fn classes(&self) -> impl Iterator<Item = (Season, &ClassId)> {
        (self.sections())
            .flat_map(|(season, it)| it.classes.iter().map(move |class| (season, &class.id)))
    }

    /// Searches a class, written or open. None if there is no such class.
    pub fn prove(&self, class: &ClassId) -> Option<Proof> {
        Some(self.proved(class)?.1)
    }

    pub(super) fn proved(&self, id: &ClassId) -> Option<(Judge, Proof)> {
        if let Some(class) = id.open() {
            return open::make(self, class, admit);
        }
        let (season, class) = self.class(id)?;
        let judge = Judge::new(self, season, class.clone()).ok()?;
        let proof = Proof::of(&judge);
        Some((judge, proof))
    }

    /// Proves every class that is written, and makes an open one of each season and grade.
    pub fn unsound_classes(&self) -> Vec<ClassFault> {
        let mut faults = Vec::new();
        for (season, section) in self.sections() {
            for (index, class) in section.classes.iter().enumerate() {
                let flaw =
                    (self.prove(&class.id)).and_then(|proof| check_proof(class, &proof).err());
                faults.extend(flaw.map(|it| ClassFault::of_class(season, (index, class), it)));
            }
            let number = season.number().into();
            for grade in Grade::ALL.into_iter().filter(|_| section.open.is_some()) {
                let is_made = self.prove(&OpenClass { number, grade }.id()).is_some();
                let message = format!(
                    "no open class of this grade can be made: each deal is won by placing greedily, \
                     has a tree twice or can be laid out in over {MOST_WAYS} ways"
                );
                let made = require(
                    is_made,
                    ["open", "grades", &grade.index().to_string()],
                    message,
                );
                faults.extend(made.err().map(|flaw| ClassFault::new(season, flaw)));
            }
        }
        faults
    }
}

fn require<const N: usize>(
    holds: bool,
    path: [&str; N],
    message: impl ToString,
) -> Result<(), Flaw> {
    match holds {
        true => Ok(()),
        false => Err(Flaw::at(path, message.to_string())),
    }
}

/// All that can be told without a search.
fn admit(book: &Rulebook, season: Season, class: Class) -> Result<Judge, Flaw> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-.".contains(c);
    let is_a_word = !class.id.as_str().is_empty() && class.id.as_str().chars().all(is_plain);
    require(
        is_a_word,
        ["id"],
        "write an id in letters, digits and hyphens",
    )?;
    check_tray(book, season, &class.tray)?;
    let is_dealt = class.tray.0.values().any(|it| it.filling == Filling::Dealt);
    require(
        !is_dealt,
        ["tray"],
        "`?` is only for the open class's patterns",
    )?;
    for (species, &count) in &class.hand {
        check_species(book, season, species, ["hand", species.as_str()])?;
        require(
            count > 0,
            ["hand", species.as_str()],
            "a count is at least 1",
        )?;
    }
    let kinds = format!("a hand has from 1 to {MOST_KINDS} kinds");
    require(
        (1..=MOST_KINDS).contains(&class.hand.len()),
        ["hand"],
        kinds,
    )?;
    let (ways, plots) = (class.ways(), class.tray.open_plots().count());
    require(plots > 0, ["tray"], "no plot is open")?;
    let too_large = format!(
        "this is too large to prove: it can be laid out in {ways} ways, and the limit is {MOST_WAYS}; \
         bar some plots, or deal fewer seedlings"
    );
    require(ways <= MOST_WAYS, ["hand"], too_large)?;
    if let Aim::Finest(named) = &class.judged {
        let message = format!("there is no `{named}` in the tray or the hand");
        require(class.species().any(|it| it == named), ["judged"], message)?;
    }
    let fits = class.judged != Aim::Weakest || class.seedlings() <= plots;
    require(
        fits,
        ["hand"],
        "`weakest` needs the whole hand placed, and it does not fit",
    )?;
    check_rival(&class)?;
    let judge = Judge::new(book, season, class)?;
    for tree in judge.rule_set.perennials() {
        let class = &judge.class;
        let is_one = class.species().filter(|it| **it == tree).count() <= 1
            && class.hand.get(&tree).is_none_or(|count| *count == 1);
        require(
            is_one,
            ["hand"],
            format!("a tray can have only one `{tree}`"),
        )?;
    }
    Ok(judge)
}

fn check_species<const N: usize>(
    book: &Rulebook,
    season: Season,
    id: &SpeciesId,
    path: [&str; N],
) -> Result<(), Flaw> {
    let has_come = (book.rules().species(id)).is_some_and(|it| it.season <= season);
    require(
        has_come,
        path,
        format!("there is no species `{id}` by this season"),
    )
}

fn check_tray(book: &Rulebook, season: Season, tray: &Tray) -> Result<(), Flaw> {
    let mut planted = PlotIndex::all().filter_map(|plot| Some((plot, tray.planted(plot)?)));
    planted.try_for_each(|(plot, id)| {
        check_species(book, season, id, ["tray", &plot.row().to_string()])
    })
}

fn check_rival(class: &Class) -> Result<(), Flaw> {
    let Some((oakes, entry)) = class.oakes.as_ref().zip(class.written_rival()) else {
        return Ok(());
    };
    for plot in PlotIndex::all() {
        let (row, his) = (plot.row().to_string(), oakes.planted(plot));
        let is_allowed = his.is_none() || his == entry[plot].as_ref().or(class.tray.planted(plot));
        let message = format!(
            "Mr Oakes has a plant in column {}, which is not open",
            plot.column() + 1
        );
        require(is_allowed, ["oakes", &row], message)?;
        if let Some(species) = &entry[plot] {
            let placed = entry.values().flatten().filter(|it| *it == species).count();
            let dealt = class.hand.get(species).copied().unwrap_or(0);
            let message = format!("Mr Oakes has {placed} of `{species}`, and the hand has {dealt}");
            require(placed <= usize::from(dealt), ["oakes", &row], message)?;
        }
    }
    Ok(())
}

fn check_patterns(book: &Rulebook, season: Season, open: &OpenClasses) -> Result<(), Flaw> {
    require(
        !open.patterns.is_empty(),
        ["patterns"],
        "there is at least one pattern",
    )?;
    for (index, pattern) in open.patterns.iter().enumerate() {
        let check = || {
            check_tray(book, season, &pattern.tray)?;
            require(
                !pattern.species.is_empty(),
                ["species"],
                "there is at least one species",
            )?;
            (pattern.species.iter())
                .try_for_each(|id| check_species(book, season, id, ["species"]))?;
            Judge::new(book, season, pattern.bare_class("open".into())).map(drop)
        };
        check().map_err(|flaw| flaw.under(["patterns", &index.to_string()]))?;
    }
    Ok(())
}

fn check_proof(class: &Class, proof: &Proof) -> Result<(), Flaw> {
    let best = proof.best;
    if let Aim::Exactly(mark) | Aim::Fewest(mark) = class.judged {
        let message = format!("no entry comes to {mark}; the best has {best} marks");
        require(best >= mark, ["judged"], message)?;
    }
    let message = format!("placing greedily wins the first prize, with {best} marks");
    require(proof.greedy < best, ["id"], message)?;
    let message = format!("Mr Oakes has the best possible, {best} marks, and so cannot be beaten");
    require(proof.rival < best, ["oakes"], message)
}
