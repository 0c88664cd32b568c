//! The dialog in which the player chooses what stands in the garden, and what is in the shed.

use last_garden_content::Phrase;
use last_garden_protocol::Whereabouts;

use crate::{
    book_words::name_of,
    dialog::{Dialog, Flow, scrolling, title_row},
    pass::Pass,
    widgets::{TextKind, focus_by_default},
};

pub(crate) fn show(pass: &mut Pass) -> Flow {
    let Some(book) = pass.book else {
        return Flow::Close;
    };
    let dialog = Dialog::centred(pass, Phrase::Arrange, 680.0);
    let height = (dialog.room(pass).y - 56.0).min(470.0);
    let (flow, _) = dialog.show_dismissable(pass, |ui, pass| {
        let flow = title_row(ui, pass, Phrase::Arrange, |_, _| {});
        scrolling(ui, pass.actions, "things", height, |ui| {
            pass.text(ui, TextKind::Note, pass.say(Phrase::ArrangeHelp));
            ui.spacing_mut().item_spacing.y = 0.0;
            for (place, movable) in book.movables().iter().enumerate() {
                let mut is_out = movable.is_out;
                ui.horizontal_wrapped(|ui| {
                    let toggle = pass.toggle(ui, name_of(pass, &movable.target).0, &mut is_out);
                    if place == 0 {
                        focus_by_default(&toggle);
                    }
                    if let Some(rival) = movable.rival.as_ref().filter(|_| !movable.is_out) {
                        let note =
                            pass.fill(Phrase::InPlaceOf, &[("thing", &name_of(pass, rival).0)]);
                        pass.unspoken_text(ui, TextKind::Caption, &note);
                        ui.ctx()
                            .accesskit_node_builder(toggle.id, |node| node.set_description(note));
                    }
                });
                if is_out != movable.is_out {
                    let to = if is_out {
                        Whereabouts::Garden
                    } else {
                        Whereabouts::Shed
                    };
                    pass.output.arrangement = Some(book.after_moving(&movable.thing, to));
                }
            }
        });
        flow
    });
    flow
}
