//! Running the screen that is in front, and opening the next from it.

use egui::Key;

use last_garden_protocol::{Beat, Command, KeyAction, Presence, watch::NightView};

use super::{Opening, Overlays, Screen};
use crate::{
    Intent, Spot, bed,
    corners::{self, Control},
    dialogue::{self, Talk},
    layouts, mendings, news, pages,
    pass::Pass,
    picker::{self, Picker},
    season,
    sheet::Flow,
    watch::{self, Asked},
};

impl Overlays {
    pub(super) fn show_opened(&mut self, pass: &mut Pass, action: Option<KeyAction>) {
        let Some(screen) = &mut self.opened else {
            return;
        };
        let status = self.status.as_deref();
        let (flow, own_key) = match screen {
            Screen::Picker(picker) => (picker.show(pass, &mut self.bed.last_sown), None),
            Screen::Plant(plot) => {
                if action == Some(KeyAction::Compost) {
                    pass.play(Command::Compost(*plot));
                }
                (
                    picker::show_plant_card(pass, *plot),
                    Some(KeyAction::Compost),
                )
            }
            Screen::Fragment(id) => (
                pass.inputs
                    .content
                    .fragment(id)
                    .map_or(Flow::Close, |fragment| pages::show_fragment(pass, fragment)),
                None,
            ),
            Screen::Journal(journal) => (journal.show(pass, status), Some(KeyAction::Journal)),
            Screen::Mendings(chosen) => (mendings::show(pass, chosen), Some(KeyAction::Mendings)),
            Screen::SeasonsEnd => (season::show_ending(pass), Some(KeyAction::Turn)),
            Screen::Layouts => (layouts::show(pass), None),
            Screen::Meadows(chosen) => (watch::sheets::show_meadows(pass, chosen), None),
            Screen::Ward(cell) => {
                let night = pass.inputs.snapshot.watch.attended();
                let shown = night.map(|night| {
                    watch::sheets::show_ward(pass, night, *cell, self.watch.cell_rect(night, *cell))
                });
                (shown.unwrap_or(Flow::Close), None)
            }
            Screen::Talk(talk) => (talk.show(pass), None),
            Screen::SmallTalk(said) => (dialogue::show_small_talk(pass, said), None),
            Screen::Settings(sheet) => (sheet.show(pass, status), Some(KeyAction::Settings)),
        };
        let farewell = |intent: &Intent| {
            matches!(
                intent,
                Intent::Play(Command::Talk {
                    beat: Beat::Farewell,
                    ..
                })
            )
        };
        let said_farewell = pass.outputs.intents.iter().any(farewell);
        if matches!(screen, Screen::Picker(_) | Screen::Plant(_)) {
            corners::show_stores(pass);
        }
        if flow == Flow::Close || (action.is_some() && action == own_key) {
            self.opened = said_farewell.then_some(Screen::SeasonsEnd);
        }
    }

    pub(super) fn show_night(
        &mut self,
        pass: &mut Pass,
        night: &NightView,
        action: Option<KeyAction>,
    ) {
        match self.watch.show(pass, night, action) {
            Some(Asked::Ward(cell)) => self.opened = Some(Screen::Ward(cell)),
            Some(Asked::Settings) => self.open(Opening::Settings),
            None => {}
        }
    }

    pub(super) fn show_picture(&mut self, pass: &mut Pass, action: Option<KeyAction>) {
        let by_keys = if self.looking_out {
            None
        } else {
            self.bed.follow_keys(pass)
        };
        let corners = corners::show(pass, self.looking_out);
        let by_pointer = self.bed.follow_pointer(pass);
        pass.outputs.pointer.take_if(|_| self.by_keyboard);
        let hovered = pass.outputs.pointer.and_then(|at| pass.picture.pick(at));
        let pointed_at = hovered.or(pass.outputs.focus.map(Spot::Plot));
        self.margin.show(pass, pointed_at.as_ref(), corners.tip);
        if !self.looking_out {
            bed::tag_crosses(pass);
        }

        if let Some(spot) = by_pointer.or(by_keys) {
            self.choose(pass, spot);
        }
        if let Some(control) = corners
            .pressed
            .or(action.map(|action| Control::for_key(action, pass)))
            .filter(|control| control.is_offered(pass))
        {
            self.press(pass, control, pointed_at);
        }
        self.looking_out &= !pass.pressed(Key::Escape);
    }

    fn choose(&mut self, pass: &Pass, spot: Spot) {
        self.opened = match spot {
            Spot::Plot(plot) => {
                self.bed.focus = plot;
                let is_planted = pass.snapshot.plots[plot].plant.is_some();
                Some(if is_planted {
                    Screen::Plant(plot)
                } else {
                    Screen::Picker(Picker::new(plot))
                })
            }
            Spot::Lura | Spot::Gate => match pass.snapshot.lura.presence {
                Presence::Waiting(beat) => Some(Screen::Talk(Talk::new(beat))),
                Presence::Leaning { visit } => {
                    Some(Screen::SmallTalk(dialogue::small_talk(pass, visit)))
                }
                Presence::Away => Control::Watch
                    .is_offered(pass)
                    .then_some(Screen::Meadows(None)),
            },
            Spot::Remembered(id) => Some(Screen::Fragment(id)),
            Spot::Mending(id) => Some(Screen::Mendings(Some(id))),
            Spot::Letter => None,
        };
        self.looking_out &= matches!(self.opened, Some(Screen::Fragment(_)));
    }

    fn press(&mut self, pass: &mut Pass, control: Control, pointed_at: Option<Spot>) {
        let action = match control {
            Control::Action(action) => action,
            Control::Layouts => return self.opened = Some(Screen::Layouts),
            Control::Watch => return self.open(Opening::Meadows),
        };
        match action {
            KeyAction::Tend => pass.play(Command::Tend),
            KeyAction::Compost => {
                if let Some(Spot::Plot(plot)) = pointed_at {
                    pass.play(Command::Compost(plot));
                }
            }
            KeyAction::Journal => self.open(Opening::Journal),
            KeyAction::Mendings => self.open(Opening::Mendings),
            KeyAction::Settings => self.open(Opening::Settings),
            KeyAction::Turn => self.open(Opening::Turn),
            KeyAction::Talk => self.choose(pass, Spot::Lura),
            KeyAction::Describe => {
                let summary = news::summary(pass);
                pass.announce(&summary);
                self.margin.say(summary);
            }
            KeyAction::LookOut => self.looking_out = !self.looking_out,
            _ => {}
        }
    }
}
