//! A tray as hosts see it, with what each next placing would do.

use alloc::vec::Vec;

use last_garden_protocol::{
    Bed, BigQty, Choice, ClassView, Entry, Note, Notes, Place, Placing, PlantView, PlotIndex,
    PlotView, SpeciesRule, Stage, Tick, Ticks, TrayView,
};

use super::judge::Judge;
use crate::garden::bed_plan::BedPlan;

impl Judge {
    pub(super) fn class_view(&self, entry: &Entry, rival: &Entry) -> ClassView {
        let (class, bed) = (&self.class, self.bed(entry));
        let (own, rival) = (self.tray_view(entry), self.tray_view(rival));
        let mut view = ClassView::new(class.id.clone(), class.judged.clone(), own, rival);
        let drawn = drawn_in(&view.own.notes);
        for (species, _) in self.hand() {
            let (id, left) = (&species.id, class.left(entry, &species.id));
            view.hand.push((id.clone(), left));
            for plot in (class.tray.open_plots()).filter(|&plot| left > 0 && entry[plot].is_none())
            {
                let (mut entry, then) = (entry.clone(), bed.with(plot, species));
                entry[plot] = Some(id.clone());
                let (factors, marking) = (then.factors(plot, species), self.marking(&entry));
                view.placings
                    .push(Placing::new(plot, id.clone(), factors, marking));
                let notes = &mut view.own.notes;
                for reason in self.rule_set.reasons(&then, plot, species) {
                    notes.add(Place::SowingFactor(plot, id.clone()), reason);
                }
                let choice = Choice::Sowing(plot, id.clone());
                notes.foresee(choice, &drawn, &drawn_in(&self.depict(&then)));
            }
        }
        view
    }

    fn tray_view(&self, entry: &Entry) -> TrayView {
        let bed = self.bed(entry);
        let plots = Bed::from_fn(|plot| PlotView {
            plant: bed.plants[plot].map(|species| full_grown(&bed, plot, species)),
            rich: bed.rich[plot],
            shaded: bed.is_shaded(plot),
            cross: None,
            outlooks: Vec::new(),
        });
        let mut view = TrayView::new(self.season, plots);
        view.uses = Bed::from_fn(|plot| self.class.tray.use_of(plot));
        (view.marking, view.notes) = (self.marking(entry), self.depict(&bed));
        for (plot, species) in (bed.plants.iter()).filter_map(|(plot, it)| Some((plot, (*it)?))) {
            for reason in self.rule_set.reasons(&bed, plot, species) {
                view.notes.add(Place::Factor(plot), reason);
            }
        }
        view
    }

    fn depict(&self, bed: &BedPlan) -> Notes {
        let mut notes = Notes::default();
        for (place, sign) in self.rule_set.signs(bed) {
            notes.add(place, sign);
        }
        (self.rule_set.iter()).for_each(|rule| rule.depict(bed, &mut notes));
        notes
    }
}

fn drawn_in(notes: &Notes) -> Vec<(Place, Note)> {
    let drawn = (notes.placed()).filter(|(_, note)| note.key().medium().is_drawn());
    (drawn.map(|(place, note)| (place.clone(), note.clone()))).collect()
}

fn full_grown(bed: &BedPlan, plot: PlotIndex, species: &SpeciesRule) -> PlantView {
    PlantView {
        species: species.id.clone(),
        planted_at: Tick(0),
        stage: Stage::Ready,
        growth: 1.0,
        ready_in: Ticks(0),
        standing_blooms: 0,
        bears_memory: false,
        factors: bed.factors(plot, species),
        worth: BigQty::ZERO,
    }
}
