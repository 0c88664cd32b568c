//! What the judge gave, what Mr Oakes makes of it, and where to go from there.

use egui::Ui;
use last_garden_content::Phrase;
use last_garden_protocol::{ClassId, ClassView, OpenClass, Prize};
use last_garden_scene::Exhibitor;

use super::{Sitting, open_class::another_number, schedule::show_cup};
use crate::{
    describe::join,
    pass::Pass,
    widgets::{TextKind, Weight, focus_by_default},
};

impl Sitting {
    pub(super) fn show_verdict(
        &mut self,
        ui: &mut Ui,
        pass: &mut Pass,
        class: &ClassView,
        prize: Prize,
    ) {
        let (own, rival) = (class.own.marking.marks, class.rival.marking.marks);
        let phrase = match prize {
            Prize::First => Phrase::VerdictFirst,
            Prize::Second => Phrase::VerdictSecond,
            Prize::Third => Phrase::VerdictThird,
        };
        let reason = pass.fill(
            phrase,
            &[("marks", &own), ("rival", &rival), ("best", &class.best)],
        );
        let remark = pass.remark_on(class, own > rival);
        let remark = remark.map(|line| pass.fill(Phrase::OakesSays, &[("line", &line)]));
        pass.rule(ui);
        pass.unspoken_text(ui, TextKind::Heading, pass.prize_name(prize));
        pass.unspoken_text(ui, TextKind::Entry, &reason);
        ui.add_space(8.0);
        remark
            .iter()
            .for_each(|it| drop(pass.unspoken_text(ui, TextKind::Aside, it)));
        let his = pass.fill(Phrase::OakesMarks, &[("marks", &rival)]);
        let (other, label) = match self.on_the_table {
            Exhibitor::Player => (Exhibitor::Rival, Phrase::OakesSee),
            Exhibitor::Rival => (Exhibitor::Player, Phrase::OakesSeeOwn),
        };
        ui.horizontal_wrapped(|ui| {
            if pass.button(ui, Weight::Quiet, pass.say(label)).clicked() {
                self.on_the_table = other;
                pass.announce(if other == Exhibitor::Rival {
                    &his
                } else {
                    &reason
                });
            }
            if self.on_the_table == Exhibitor::Rival {
                pass.unspoken_text(ui, TextKind::Caption, &his);
            }
        });
        let season = class.own.season;
        let cup = pass.cup_of(season).filter(|_| !self.had_cup);
        let cup_name = cup
            .and(pass.content.classes(season))
            .and_then(|it| Some(it.cup.as_ref()?.name.to_string()));
        let heading = pass.fill(Phrase::Sentence, &[("text", &pass.prize_name(prize))]);
        self.announce(pass, join([Some(heading), Some(reason), remark, cup_name]));
        if let Some(cup) = cup {
            pass.rule(ui);
            show_cup(ui, pass, season, cup);
        }
    }

    /// Returns the next class, if that is the way that is taken.
    pub(super) fn show_ways_on(
        &mut self,
        ui: &mut Ui,
        pass: &Pass,
        class: &ClassView,
        prize: Prize,
    ) -> Option<ClassId> {
        let is_first = prize == Prize::First;
        if !is_first {
            let again = pass.button(ui, Weight::Washed, pass.say(Phrase::ClassGoOn));
            focus_by_default(&again);
            self.goes_on = again.clicked();
        }
        let next = next_after(pass, class)?;
        let weight = if is_first {
            Weight::Washed
        } else {
            Weight::Quiet
        };
        let button = pass.button(ui, weight, pass.say(Phrase::ShowNext));
        focus_by_default(&button);
        button.clicked().then_some(next)
    }
}

/// After an open class, another of its grade. Otherwise the next that has no rosette.
fn next_after(pass: &Pass, class: &ClassView) -> Option<ClassId> {
    let show = pass.show?;
    if let Some(OpenClass { number, grade }) = class.id.open() {
        let number = another_number(pass, show, number);
        return Some(OpenClass { number, grade }.id());
    }
    let listed = || show.sections.iter().flat_map(|section| &section.classes);
    let mut onwards = listed()
        .skip_while(|(id, _)| *id != class.id)
        .chain(listed());
    let next = onwards.find(|(id, is_offered)| *is_offered && !show.rosettes.contains_key(id));
    next.map(|(id, _)| id.clone())
}
