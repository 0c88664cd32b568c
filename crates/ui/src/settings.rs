//! The settings dialog.

mod keeping;
mod packs;

use egui::{Label, Ui, vec2};
pub(crate) use keeping::Keeping;
use last_garden_content::Phrase;
use last_garden_protocol::{FrameCap, KeyAction, Look, Settings, TextScale, Volume};

use crate::{
    AdapterList, HostTask, PackList, PackRequest, WindowRequest,
    dialog::{Dialog, Flow, scrolling, title_row},
    input::Action,
    input::keymap,
    pass::Pass,
    widgets::{TextKind, Weight, text_height},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Tab {
    #[default]
    Sound,
    Picture,
    Language,
    Packs,
    Keys,
    Garden,
}

#[derive(Debug, Default)]
pub(crate) struct SettingsDialog {
    tab: Tab,
    /// The action that the next key pressed will be given to.
    rebinding: Option<KeyAction>,
    pub(crate) keeping: Keeping,
    /// None until the host has been asked, which is each time that their tab is opened.
    pub(crate) packs: Option<PackList>,
}

impl SettingsDialog {
    pub(crate) fn is_waiting_for_a_key(&self) -> bool {
        self.rebinding.is_some()
    }

    pub(crate) fn show(
        &mut self,
        pass: &mut Pass,
        status: Option<&str>,
        adapters: &AdapterList,
    ) -> Flow {
        let mut settings = pass.settings.clone();
        let keeps_escape = self.rebinding.is_some() && pass.actions.has(Action::Back);
        let dialog = Dialog::centred(pass, Phrase::Settings, 800.0);
        let room = dialog.room(pass).y;
        let (flow, _) = dialog.show_dismissable(pass, |ui, pass| {
            let flow = title_row(ui, pass, Phrase::Settings, |ui, pass| {
                ui.add_space(8.0);
                let tabs = [
                    (Tab::Sound, Phrase::Sound),
                    (Tab::Picture, Phrase::Picture),
                    (Tab::Language, Phrase::Language),
                    (Tab::Packs, Phrase::Packs),
                    (Tab::Keys, Phrase::Keys),
                    (Tab::Garden, Phrase::Garden),
                ];
                pass.options(
                    ui,
                    Phrase::Settings,
                    &mut self.tab,
                    tabs.map(|(tab, name)| (tab, pass.say(name).into())),
                );
            });
            self.rebinding
                .take_if(|_| self.tab != Tab::Keys || keeps_escape);
            self.packs
                .take_if(|_| !matches!(self.tab, Tab::Language | Tab::Packs));
            let status = status.map(|status| {
                TextKind::Aside
                    .set(pass.palette, status)
                    .color(pass.palette.accent)
            });
            // It takes its room from the foot of the page, so that its coming moves no control.
            let foot = status.clone().map_or(0.0, |status| {
                text_height(ui, status, ui.available_width()) + 8.0
            });
            let height = (room - ui.min_rect().height() - 12.0).min(430.0) - foot;
            scrolling(ui, pass.actions, self.tab, height, |ui| {
                // One height for every tab, so that the tabs hold still.
                ui.set_min_height(height - 1.0);
                ui.push_id(self.tab, |ui| match self.tab {
                    Tab::Sound => show_sound(ui, pass, &mut settings),
                    Tab::Picture => {
                        show_picture(ui, pass, &mut settings);
                        show_adapters(ui, pass, adapters);
                    }
                    Tab::Language | Tab::Packs => match &mut self.packs {
                        Some(list) if self.tab == Tab::Language => {
                            packs::show_languages(ui, pass, list)
                        }
                        Some(list) => packs::show(ui, pass, list),
                        None => pass.output.pack_request = Some(PackRequest::List),
                    },
                    Tab::Keys => self.show_keys(ui, pass, &mut settings),
                    Tab::Garden => self.keeping.show(ui, pass),
                });
            });
            if let Some(status) = status {
                ui.add(Label::new(status).wrap());
            }
            flow
        });
        pass.change_settings(settings);
        Flow::close_if(flow == Flow::Close && !keeps_escape)
    }

    fn show_keys(&mut self, ui: &mut Ui, pass: &mut Pass, settings: &mut Settings) {
        if let Some(key) = &pass.actions.free_key
            && let Some(action) = self.rebinding.take()
        {
            keymap::bind(settings, action, key);
            let (action, key) = (pass.say(keymap::name_of(action)), key.label());
            pass.announce(pass.fill(Phrase::WithKey, &[("action", &action), ("key", &key)]));
        }
        ui.spacing_mut().item_spacing = vec2(30.0, 2.0);
        ui.columns(2, |columns| {
            for (heading, ui) in [Phrase::Garden, Phrase::NightWatch]
                .into_iter()
                .zip(columns)
            {
                pass.unspoken_text(ui, TextKind::Caption, pass.say(heading));
                let is_here = |action: &KeyAction| {
                    keymap::is_for_the_watch(*action) == (heading == Phrase::NightWatch)
                };
                for action in KeyAction::ALL.iter().copied().filter(is_here) {
                    let waiting = self.rebinding == Some(action);
                    let key = if waiting {
                        pass.say(Phrase::PressKey).into()
                    } else {
                        pass.key_name(action)
                    };
                    if pass
                        .list_row(
                            ui,
                            waiting,
                            pass.say(keymap::name_of(action)),
                            TextKind::Aside.set(pass.palette, &key),
                        )
                        .clicked()
                    {
                        self.rebinding = Some(action);
                    }
                }
            }
        });
        ui.add_space(6.0);
        pass.text(ui, TextKind::Note, pass.say(Phrase::KeysHelp));
        pass.text(ui, TextKind::Note, pass.say(Phrase::PadHelp));
        if !settings.keys.is_empty()
            && pass
                .button(ui, Weight::Quiet, pass.say(Phrase::ResetKeys))
                .clicked()
        {
            settings.keys.clear();
        }
    }
}

/// A name in the left column, and its controls beside it.
fn row(ui: &mut Ui, pass: &mut Pass, name: Phrase, add: impl FnOnce(&mut Ui, &mut Pass)) {
    ui.horizontal_wrapped(|ui| {
        let layout = egui::Layout::left_to_right(egui::Align::Center);
        ui.allocate_ui_with_layout(vec2(160.0, 32.0), layout, |ui| {
            ui.set_min_size(vec2(160.0, 32.0));
            ui.label(pass.say(name));
        });
        add(ui, pass);
    });
}

fn percent(pass: &Pass, fraction: f64) -> String {
    pass.fill(Phrase::Percent, &[("number", &(fraction * 100.0).round())])
}

fn show_sound(ui: &mut Ui, pass: &mut Pass, settings: &mut Settings) {
    for (name, volume) in [
        (Phrase::Music, &mut settings.music),
        (Phrase::Ambience, &mut settings.ambience),
        (Phrase::Effects, &mut settings.effects),
    ] {
        row(ui, pass, name, |ui, pass| {
            let mut level = volume.get();
            pass.slider(ui, pass.say(name), &mut level);
            ui.label(TextKind::Note.set(pass.palette, &percent(pass, level)));
            *volume = Volume::clamped(level);
        });
    }
    ui.add_space(6.0);
    pass.toggle(ui, pass.say(Phrase::Mute), &mut settings.muted);
    pass.toggle(
        ui,
        pass.say(Phrase::SilentWhenUnfocused),
        &mut settings.silent_when_unfocused,
    );
}

fn show_picture(ui: &mut Ui, pass: &mut Pass, settings: &mut Settings) {
    row(ui, pass, Phrase::Look, |ui, pass| {
        let looks = [
            (Look::Watercolour, Phrase::Watercolour),
            (Look::Plain, Phrase::Plain),
        ];
        pass.options(
            ui,
            Phrase::Look,
            &mut settings.look,
            looks.map(|(look, name)| (look, pass.say(name).into())),
        );
    });
    row(ui, pass, Phrase::TextSize, |ui, pass| {
        let scales = [0.75, 1.0, 1.25, 1.5, 2.0]
            .map(|scale| (TextScale::clamped(scale), percent(pass, scale)));
        pass.options(ui, Phrase::TextSize, &mut settings.text_scale, scales);
    });
    row(ui, pass, Phrase::FrameCap, |ui, pass| {
        let caps = [15, 30, 60, 144].map(|cap| (Some(FrameCap::clamped(cap)), cap.to_string()));
        pass.options(
            ui,
            Phrase::FrameCap,
            &mut settings.frame_cap,
            [(None, pass.say(Phrase::Automatic).into())]
                .into_iter()
                .chain(caps),
        );
    });
    pass.toggle(
        ui,
        pass.say(Phrase::ReducedMotion),
        &mut settings.reduced_motion,
    );
    pass.toggle(
        ui,
        pass.say(Phrase::HighContrast),
        &mut settings.high_contrast,
    );
    pass.toggle(ui, pass.say(Phrase::Fullscreen), &mut settings.fullscreen);
    ui.horizontal_wrapped(|ui| {
        if (pass.button(ui, Weight::Quiet, pass.say(Phrase::SavePicture))).clicked() {
            pass.ask_host(HostTask::SavePicture);
        }
        if (pass.button(ui, Weight::Quiet, pass.say(Phrase::Companion))).clicked() {
            pass.output.window_request = Some(WindowRequest::Companion(None));
        }
    });
}

fn show_adapters(ui: &mut Ui, pass: &mut Pass, adapters: &AdapterList) {
    if adapters.names.len() < 2 && adapters.chosen.is_none() {
        return;
    }
    pass.unspoken_text(ui, TextKind::Caption, pass.say(Phrase::Adapter));
    let named = adapters
        .names
        .iter()
        .cloned()
        .enumerate()
        .map(|(place, name)| (Some(place), name));
    let (mut chosen, any) = (
        adapters.chosen,
        (None, pass.say(Phrase::Automatic).to_owned()),
    );
    ui.horizontal_wrapped(|ui| {
        pass.options(
            ui,
            Phrase::Adapter,
            &mut chosen,
            [any].into_iter().chain(named),
        )
    });
    if chosen != adapters.chosen {
        pass.output.window_request = Some(WindowRequest::Adapter(chosen));
    }
}
