//! The settings' tab of packs.

use egui::{Frame, Margin, Ui};
use last_garden_content::Phrase;

use crate::{PackList, PackRequest, pass::Pass, widgets::TextKind};

/// As far in as a toggle's label.
const INDENT: i8 = 36;

pub(super) fn show(ui: &mut Ui, pass: &mut Pass, list: &mut PackList) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for (place, pack) in list.packs.iter_mut().enumerate() {
        let was_on = pack.is_on;
        ui.push_id(place, |ui| pass.toggle(ui, &pack.name, &mut pack.is_on));
        if pack.is_on != was_on {
            pass.output.pack_request = Some(PackRequest::Switch(place));
        }
        if !pack.about.is_empty() {
            let under_the_name = Frame::new().inner_margin(Margin {
                left: INDENT,
                ..Margin::ZERO
            });
            under_the_name.show(ui, |ui| pass.text(ui, TextKind::Aside, &pack.about));
        }
        ui.add_space(10.0);
    }
    ui.add_space(6.0);
    let help = pass.fill(Phrase::PacksHelp, &[("folder", &list.folder)]);
    pass.text(ui, TextKind::Note, &help);
}
