//! The sheet on which pigment is spent.

use egui::{Align2, Sense, Ui, vec2};
use last_garden_content::{Mending, Phrase};
use last_garden_protocol::{BigQty, Comfort, Command, MendingId, MendingRule, MendingView};

use crate::{
    Subject,
    pass::Pass,
    sheet::{Flow, Sheet, scrolling, title_row, two_panes},
    widgets::{Hand, Weight, focus_by_default},
};

/// `chosen` starts as the cheapest that is left, if it is none.
pub(crate) fn show(pass: &mut Pass, chosen: &mut Option<MendingId>) -> Flow {
    let (content, views) = (pass.inputs.content, &pass.inputs.snapshot.mendings);
    let entries = || {
        views.iter().filter_map(|view| {
            Some((
                view,
                content.mending(&view.id)?,
                content.rules().mending(&view.id)?,
            ))
        })
    };
    let current =
        entries().find(|(view, ..)| chosen.as_ref().map_or(!view.bought, |id| *id == view.id));
    let Some((view, mending, rule)) = current.or_else(|| entries().next_back()) else {
        return Flow::Close;
    };
    let sheet = Sheet::centred(pass, "mendings", 820.0);
    let height = sheet.room(pass).y.min(470.0);
    let (flow, _) = sheet.show_dismissable(pass, |ui, pass| {
        let bottom = ui.cursor().top() + height;
        let closed = title_row(ui, pass, Phrase::Mendings, |ui, pass| {
            ui.add_space(10.0);
            ui.label(Hand::Caption.set(
                pass.palette,
                &pass.fill(
                    Phrase::Pigment,
                    &[("amount", &pass.snapshot.pigment.compact())],
                ),
            ));
        });
        let [mut list, mut page] = two_panes(ui, bottom);
        let height = list.available_height();
        scrolling(&mut list, "list", height, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (row, mending, rule) in entries() {
                let note = match row {
                    MendingView { bought: true, .. } => {
                        Hand::Caption.set(pass.palette, pass.say(Phrase::Mended))
                    }
                    MendingView { affordable, .. } => {
                        let colour = if *affordable {
                            pass.palette.accent
                        } else {
                            pass.palette.pencil
                        };
                        Hand::Note
                            .set(pass.palette, &rule.price.compact().to_string())
                            .color(colour)
                    }
                };
                let response = pass.list_row(ui, row.id == view.id, &mending.name, note);
                if response.clicked() || response.gained_focus() {
                    *chosen = Some(row.id.clone());
                }
                if row.id == view.id && !view.affordable {
                    focus_by_default(&response);
                }
            }
        });
        let bought = show_mending(&mut page, pass, view, mending, rule);
        // Closing lets the player watch it being painted in.
        Flow::close_if(bought || closed == Flow::Close)
    });
    flow
}

/// Returns whether it was bought.
fn show_mending(
    ui: &mut Ui,
    pass: &mut Pass,
    view: &MendingView,
    mending: &Mending,
    rule: &MendingRule,
) -> bool {
    let standing = pass.snapshot.standing_pigment;
    let height = ui.available_height();
    scrolling(ui, &view.id, height - 44.0, |ui| {
        if height > 320.0 {
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 124.0), Sense::hover());
            pass.plate(
                ui,
                Align2::CENTER_CENTER.align_size_within_rect(vec2(200.0, 124.0), rect),
                Subject::Mending {
                    id: view.id.clone(),
                    bought: view.bought,
                },
            );
        }
        pass.text(ui, Hand::Heading, &mending.name);
        pass.text(
            ui,
            Hand::Aside,
            if view.bought {
                &mending.done
            } else {
                &mending.note
            },
        );
        let effects = [
            (rule.yields != 1.0)
                .then(|| pass.fill(Phrase::MendingYields, &[("factor", &rule.yields)])),
            (rule.comfort == Some(Comfort::SowAll)).then(|| pass.say(Phrase::MendingSowAll).into()),
            (rule.comfort == Some(Comfort::Layouts))
                .then(|| pass.say(Phrase::MendingLayouts).into()),
            (!view.bought && standing > BigQty::ZERO)
                .then(|| pass.fill(Phrase::MendingCollects, &[("amount", &standing.compact())])),
        ];
        pass.text(
            ui,
            Hand::Note,
            &effects.into_iter().flatten().collect::<Vec<_>>().join(" "),
        );
    });
    if view.affordable {
        let mend = pass.button(
            ui,
            Weight::Washed,
            &pass.fill(Phrase::Mend, &[("amount", &rule.price.compact())]),
        );
        focus_by_default(&mend);
        if mend.clicked() {
            pass.play(Command::Mend(view.id.clone()));
        }
        return mend.clicked();
    }
    if !view.bought {
        let short = rule
            .price
            .checked_sub(pass.snapshot.pigment)
            .and_then(|left| left.checked_sub(standing));
        let short = short.unwrap_or(rule.price).max(BigQty::ONE);
        pass.text(
            ui,
            Hand::Body,
            &pass.fill(Phrase::MendingShort, &[("amount", &short.compact())]),
        );
    }
    false
}
