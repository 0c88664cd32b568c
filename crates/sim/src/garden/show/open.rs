//! The open class: dealt from a number until one comes that greedy placing does not win.
//!
//! Players pass numbers to each other, so a change to the dealing changes every class that they know.

use alloc::{collections::BTreeMap, vec::Vec};

use last_garden_protocol::{Aim, ClassId, Entry, OpenClass, PlotIndex, Season};

use super::{
    class::{Class, Filling, Pattern, Size},
    judge::Judge,
    proof::Proof,
};
use crate::garden::{rulebook::Rulebook, seam::Flaw};

/// Patterns that have given nothing after so many deals are taken to have nothing to give.
const MOST_DEALS: usize = 300;
const MOST_RICH_PLOTS: usize = 2;
/// Of every so many classes, one is for the weakest plant and one for an exact total.
const AIMS: usize = 5;

/// SplitMix64, which is the same on every machine.
struct Dice(u64);

impl Dice {
    /// From 0 to one less than `sides`, or 0 if there are none.
    fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % sides.max(1) as u64) as usize
    }

    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        self.take(&mut Vec::from_iter(items))
    }

    fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.remove(self.roll(items.len())))
    }
}

/// `admit` checks a deal as it would a written class.
pub(super) fn make(
    book: &Rulebook,
    class: OpenClass,
    admit: fn(&Rulebook, Season, Class) -> Result<Judge, Flaw>,
) -> Option<(Judge, Proof)> {
    let with_patterns =
        || (book.sections()).filter_map(|(season, it)| Some((season, it.open.as_ref()?)));
    let own = with_patterns().find(|(season, _)| *season == class.season());
    let (season, open) = own.or_else(|| with_patterns().next())?;
    let mut dice = Dice(class.number ^ u64::from(class.grade.number()).rotate_right(2));
    let (size, aim) = (open.grades[class.grade.index()], dice.roll(AIMS));
    (0..MOST_DEALS).find_map(|_| {
        let dealt = dice
            .pick(&open.patterns)?
            .deal(class.id(), size, &mut dice)?;
        let mut judge = admit(book, season, dealt).ok()?;
        judge.class.judged = match aim {
            0 => Aim::Weakest,
            1 => Aim::Exactly(judge.marking(&any_entry(&judge.class, &mut dice)).total),
            _ => Aim::Most,
        };
        let proof = Proof::of(&judge);
        (proof.greedy < proof.best).then_some((judge, proof))
    })
}

fn any_entry(class: &Class, dice: &mut Dice) -> Entry {
    let (mut entry, mut free) = (Entry::default(), Vec::from_iter(class.tray.open_plots()));
    for (species, &count) in &class.hand {
        for plot in (0..count).map_while(|_| dice.take(&mut free)) {
            entry[plot] = Some(species.clone());
        }
    }
    entry
}

impl Pattern {
    pub(super) fn bare_class(&self, id: ClassId) -> Class {
        Class {
            id,
            judged: Aim::Most,
            tray: self.tray.clone(),
            hand: BTreeMap::new(),
            rules: self.rules.clone(),
            oakes: None,
        }
    }

    /// The open plots grow as one patch, and the Society's plants stand round its edge.
    fn deal(&self, id: ClassId, size: Size, dice: &mut Dice) -> Option<Class> {
        let mut class = self.bare_class(id);
        let tray = &mut class.tray;
        let given = tray.open_plots().count();
        let more = usize::from(size.plots).saturating_sub(given);
        for dealt in 0..more + usize::from(size.planted) {
            let is_next = |plot: &PlotIndex| {
                let is_open = |other: PlotIndex| tray.0[other].filling == Filling::Open;
                tray.0[*plot].filling == Filling::Dealt
                    && (given + dealt == 0 || plot.neighbours().any(is_open))
            };
            let plot = dice.pick(PlotIndex::all().filter(is_next))?;
            tray.0[plot].filling = match dealt < more {
                true => Filling::Open,
                false => Filling::Planted(dice.pick(&self.species)?.clone()),
            };
        }
        for plot in PlotIndex::all() {
            if tray.0[plot].filling == Filling::Dealt {
                tray.0[plot].filling = Filling::Barred;
            }
        }
        for _ in 0..dice.roll(MOST_RICH_PLOTS + 1) {
            let plot = dice.pick(tray.open_plots())?;
            tray.0[plot].is_rich = true;
        }
        let mut pool = Vec::from_iter(&self.species);
        let kinds = Vec::from_iter((0..size.kinds).map_while(|_| dice.take(&mut pool)));
        for seedling in 0..usize::from(size.seedlings) {
            let species = kinds.get(seedling).or_else(|| dice.pick(&kinds))?;
            *class.hand.entry((*species).clone()).or_default() += 1;
        }
        Some(class)
    }
}
