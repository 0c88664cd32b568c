//! Running the screen that is in front, and opening the next from it.

use last_garden_protocol::{Beat, Command, KeyAction, Presence, watch::NightView};

use last_garden_scene::Target;

use super::{Opening, Overlays, Screen};
use crate::{
    Intent, arrange, bed, book, cards,
    corners::{self, Control},
    dialog::Flow,
    ending::Year,
    layouts::Layouts,
    mendings::Mendings,
    news, pages,
    pass::Pass,
    picker::{Picker, PlantSheet},
    season, stores,
    talk::{self, Talk},
    tool::InHand,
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
            Screen::Plant(sheet) => {
                if action == Some(KeyAction::Compost) {
                    pass.play(Command::Compost(sheet.plot));
                }
                (
                    sheet.show(pass, &mut self.bed.last_sown),
                    Some(KeyAction::Compost),
                )
            }
            Screen::Fragment(id) => (
                pass.content
                    .fragment(id)
                    .map_or(Flow::Close, |fragment| pages::show_fragment(pass, fragment)),
                None,
            ),
            Screen::Journal(journal) => (journal.show(pass, status), Some(KeyAction::Journal)),
            Screen::Mendings(mendings) => (mendings.show(pass), Some(KeyAction::Mendings)),
            Screen::Cards(cards) => (cards.show(pass), Some(KeyAction::Cards)),
            Screen::Thanks(thanks) => (thanks.show(pass), None),
            Screen::SeasonsEnd => (season::show_ending(pass), Some(KeyAction::Turn)),
            Screen::Year(year) => (year.show(pass), Some(KeyAction::Turn)),
            Screen::Tool(tool) => {
                let passing = self.margin.passing_line(pass);
                let flow = tool.show(pass, &mut self.bed, passing);
                if flow == Flow::Close || action == Some(KeyAction::Tool) {
                    tool.put_down(pass);
                }
                (flow, Some(KeyAction::Tool))
            }
            Screen::Show(show) => {
                let passing = self.margin.passing_line(pass);
                (show.show(pass, passing), Some(KeyAction::Show))
            }
            Screen::Arrange => (arrange::show(pass), None),
            Screen::Layouts(layouts) => (layouts.show(pass), None),
            Screen::Meadows(chosen) => (watch::dialogs::show_meadows(pass, chosen), None),
            Screen::Ward(cell) => {
                let night = pass.snapshot.watch.attended();
                let shown = night.map(|night| {
                    watch::dialogs::show_ward(
                        pass,
                        night,
                        *cell,
                        self.watch.cell_rect(night, *cell),
                    )
                });
                (shown.unwrap_or(Flow::Close), None)
            }
            Screen::Talk(talk) => (talk.show(pass), None),
            Screen::SmallTalk(said) => (talk::show_small_talk(pass, said), None),
            Screen::Settings(dialog) => (
                dialog.show(pass, status, &self.adapters),
                Some(KeyAction::Settings),
            ),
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
        let said_farewell = pass.output.intents.iter().any(farewell);
        if matches!(screen, Screen::Picker(_) | Screen::Plant(_)) {
            let (_, stores) = stores::show(pass);
            cards::show_slip(pass, stores);
            cards::mark_stems(pass);
            self.margin.show_passing_line(pass);
        }
        if flow == Flow::Close || (action.is_some() && action == own_key) {
            self.opened = said_farewell.then(|| match pass.snapshot.season.next() {
                Some(_) => Screen::SeasonsEnd,
                None => Screen::Year(Year::default()),
            });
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
        let by_keys = self.bed.follow_keys(pass);
        let corners = corners::show(pass);
        let by_pointer = self.bed.follow_pointer(pass);
        pass.output.pointer_px.take_if(|_| pass.by_keyboard);
        let hovered = pass.output.pointer_px.and_then(|at| pass.picture.pick(at));
        let pointed_at = hovered.or(pass.output.focus.map(Target::Plot));
        self.pointer_left_at
            .take_if(|at| Some(*at) != pass.actions.pointer.at);
        let is_meant = self.pointer_left_at.is_none() || pass.by_keyboard;
        self.margin
            .show(pass, pointed_at.as_ref().filter(|_| is_meant), corners.tip);
        bed::show_tags(pass);
        cards::mark_stems(pass);

        if let Some(target) = by_pointer.or(by_keys) {
            self.choose(pass, target);
        }
        if let Some(control) = corners
            .pressed
            .or(action.map(|action| Control::for_key(action, pass)))
            .filter(|control| control.is_offered(pass))
        {
            self.press(pass, control, pointed_at);
        }
    }

    pub(super) fn show_book(&mut self, pass: &mut Pass) {
        let clicked = |pass: &mut Pass| self.bed.follow_pointer(pass);
        let passing = self.margin.passing_line(pass);
        match self
            .book
            .as_mut()
            .and_then(|book| book.show(pass, passing, clicked))
        {
            Some(book::Asked::Close) => self.book = None,
            Some(book::Asked::Thing(target)) => self.choose(pass, target),
            Some(book::Asked::Arrange) => self.opened = Some(Screen::Arrange),
            Some(book::Asked::Earlier | book::Asked::Later) | None => {}
        }
    }

    fn choose(&mut self, pass: &Pass, target: Target) {
        self.opened = match target {
            Target::Plot(plot) => {
                self.bed.focus = plot;
                let is_planted = pass.snapshot.plots[plot].plant.is_some();
                Some(if is_planted {
                    Screen::Plant(PlantSheet::new(plot))
                } else {
                    Screen::Picker(Picker::new(plot))
                })
            }
            Target::Lura | Target::Gate => match pass.snapshot.lura.presence {
                Presence::Waiting(beat) => Some(Screen::Talk(Talk::new(beat))),
                Presence::Leaning { visit } => {
                    Some(Screen::SmallTalk(talk::small_talk(pass, visit)))
                }
                Presence::Away => Control::Watch
                    .is_offered(pass)
                    .then_some(Screen::Meadows(None)),
            },
            Target::Memory(id) => Some(Screen::Fragment(id)),
            Target::Mending(id) => Some(Screen::Mendings(Mendings::at(id))),
            Target::Page(page) => return self.open(Opening::Page(page)),
            Target::Card => return self.open(Opening::Cards),
            Target::Person(who) => return self.margin.hear(pass, &who),
            Target::Letter => None,
            _ => None,
        };
    }

    fn press(&mut self, pass: &mut Pass, control: Control, pointed_at: Option<Target>) {
        let action = match control {
            Control::Action(action) => action,
            Control::Layouts => return self.opened = Some(Screen::Layouts(Layouts::default())),
            Control::Tool(place) => {
                return self.opened = pass
                    .notes
                    .tools()
                    .get(place)
                    .map(InHand::new)
                    .map(Screen::Tool);
            }
            Control::Watch => return self.open(Opening::Meadows),
        };
        match action {
            KeyAction::Tend => pass.play(Command::Tend),
            KeyAction::Compost => {
                if let Some(Target::Plot(plot)) = pointed_at {
                    pass.play(Command::Compost(plot));
                }
            }
            KeyAction::Journal => self.open(Opening::Journal),
            KeyAction::Mendings => self.open(Opening::Mendings),
            KeyAction::Cards => self.open(Opening::Cards),
            KeyAction::Show => self.open(Opening::Show),
            KeyAction::Settings => self.open(Opening::Settings),
            KeyAction::Turn if pass.ending.is_some() => self.open(Opening::Year),
            KeyAction::Turn => self.open(Opening::Turn),
            KeyAction::Talk => self.choose(pass, Target::Lura),
            KeyAction::Describe => self.margin.say_aloud(pass, news::summary(pass)),
            KeyAction::LookOut => self.open(Opening::OverTheWall),
            KeyAction::Mute
            | KeyAction::Tool
            | KeyAction::Undo
            | KeyAction::Companion
            | KeyAction::Ward1
            | KeyAction::Ward2
            | KeyAction::Ward3
            | KeyAction::Ward4
            | KeyAction::Faster
            | KeyAction::Slower
            | KeyAction::FrameRate
            | KeyAction::Wave
            | KeyAction::Gauges => {}
            _ => {}
        }
    }
}
