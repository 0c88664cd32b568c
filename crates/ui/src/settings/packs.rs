//! The settings' tabs of packs and of languages.

use egui::{Frame, Margin, Ui};
use last_garden_content::{Language, Phrase};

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

pub(super) fn show_languages(ui: &mut Ui, pass: &mut Pass, list: &PackList) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let built_in = [
        (None, pass.say(Phrase::SystemLanguage)),
        (Some(&Language::ENGLISH), pass.say(Phrase::English)),
    ];
    let translations = (list.translations.iter()).map(|(language, name)| (Some(language), &**name));
    for (language, name) in built_in.into_iter().chain(translations) {
        let tag = language.map(Language::to_string).unwrap_or_default();
        let tag = TextKind::Caption.set(pass.palette, &tag);
        let is_chosen = language == list.language.as_ref();
        if pass.list_row(ui, is_chosen, name, tag).clicked() && !is_chosen {
            pass.output.pack_request = Some(PackRequest::Language(language.cloned()));
        }
    }
    ui.add_space(12.0);
    let help = pass.fill(Phrase::LanguageHelp, &[("folder", &list.folder)]);
    pass.text(ui, TextKind::Note, &help);
}
