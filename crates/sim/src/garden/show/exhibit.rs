//! A class that is set out, and the player's entry for it.

use alloc::{sync::Arc, vec::Vec};

use last_garden_protocol::{
    ClassId, ClassView, Entry, PlotIndex, PlotUse, Prize, Refusal, SpeciesId,
};

use super::{judge::Judge, proof::Proof};
use crate::garden::rulebook::Rulebook;

const MOST_UNDONE: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct Exhibit {
    class: Arc<(Judge, Proof)>,
    entry: Entry,
    /// Oldest first. It is not saved.
    earlier: Vec<Entry>,
    /// Made anew only when something changes.
    view: Arc<ClassView>,
}

impl Exhibit {
    /// Whatever of `placed` no longer suits the class stays in hand.
    pub(super) fn set_out(
        book: &Rulebook,
        id: &ClassId,
        placed: &[(PlotIndex, SpeciesId)],
    ) -> Option<Self> {
        let (judge, proof) = book.proved(id)?;
        let mut entry = Entry::default();
        for (plot, species) in placed {
            if check_placing(&judge, &entry, *plot, species).is_ok() {
                entry[*plot] = Some(species.clone());
            }
        }
        Some(Self {
            view: Arc::new(view_of(&judge, &proof, &entry)),
            class: Arc::new((judge, proof)),
            entry,
            earlier: Vec::new(),
        })
    }

    pub(super) fn id(&self) -> &ClassId {
        &self.view.id
    }

    pub(super) fn entry(&self) -> &Entry {
        &self.entry
    }

    pub(super) fn view(&self) -> Arc<ClassView> {
        self.view.clone()
    }

    pub(super) fn is_best(&self) -> bool {
        self.view.own.marking.marks >= self.view.best
    }

    pub(super) fn place(&mut self, plot: PlotIndex, species: &SpeciesId) -> Result<(), Refusal> {
        check_placing(&self.class.0, &self.entry, plot, species)?;
        self.change(|entry| entry[plot] = Some(species.clone()));
        Ok(())
    }

    pub(super) fn lift(&mut self, plot: PlotIndex) -> Result<(), Refusal> {
        match self.view.own.uses[plot] {
            PlotUse::Barred => return Err(Refusal::Barred),
            PlotUse::Planted => return Err(Refusal::Fixed),
            PlotUse::Open => self.entry[plot].as_ref().ok_or(Refusal::Empty)?,
        };
        self.change(|entry| entry[plot] = None);
        Ok(())
    }

    pub(super) fn clear(&mut self) -> Result<(), Refusal> {
        self.entry.values().flatten().next().ok_or(Refusal::Empty)?;
        self.change(|entry| *entry = Entry::default());
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        self.entry = self.earlier.pop().ok_or(Refusal::NothingWaiting)?;
        self.renew_view();
        Ok(())
    }

    pub(super) fn judge(&mut self) -> Result<Prize, Refusal> {
        let prize = prize_for(&self.view).ok_or(Refusal::NotAFairTry)?;
        Arc::make_mut(&mut self.view).verdict = Some(prize);
        Ok(prize)
    }

    fn change(&mut self, change: impl FnOnce(&mut Entry)) {
        if self.earlier.len() == MOST_UNDONE {
            self.earlier.remove(0);
        }
        self.earlier.push(self.entry.clone());
        change(&mut self.entry);
        self.renew_view();
    }

    fn renew_view(&mut self) {
        let mut view = view_of(&self.class.0, &self.class.1, &self.entry);
        view.can_undo = !self.earlier.is_empty();
        self.view = Arc::new(view);
    }
}

fn check_placing(
    judge: &Judge,
    entry: &Entry,
    plot: PlotIndex,
    species: &SpeciesId,
) -> Result<(), Refusal> {
    match judge.class.tray.use_of(plot) {
        PlotUse::Barred => Err(Refusal::Barred),
        PlotUse::Planted => Err(Refusal::Occupied),
        PlotUse::Open if entry[plot].is_some() => Err(Refusal::Occupied),
        PlotUse::Open if judge.class.left(entry, species) == 0 => Err(Refusal::NotInHand),
        PlotUse::Open => Ok(()),
    }
}

fn view_of(judge: &Judge, proof: &Proof, entry: &Entry) -> ClassView {
    let mut view = judge.class_view(entry, &proof.rival_entry);
    view.best = proof.best;
    view.can_be_judged = prize_for(&view).is_some();
    view
}

/// A fair try has placed all that it can, or draws level with Mr Oakes.
fn prize_for(view: &ClassView) -> Option<Prize> {
    let (own, rival) = (view.own.marking.marks, view.rival.marking.marks);
    if own >= view.best {
        Some(Prize::First)
    } else if own > rival {
        Some(Prize::Second)
    } else {
        (view.placings.is_empty() || own == rival).then_some(Prize::Third)
    }
}
