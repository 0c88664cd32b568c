//! Which sheet is open, and what opens it.

use std::{collections::VecDeque, mem, time::Duration};

use egui::{Context, Event, Key};
use last_garden_content::{Fault, Files, Phrase, Strings};
use last_garden_protocol::{
    Beat, Command, FragmentId, KeyAction, MendingId, PlotIndex, Presence, Settings,
};

use crate::{
    EarlierGarden, Gaze, Inputs, Intent, Outputs, Spot,
    bed::BedInput,
    begin,
    corners::{self, Control},
    dialogue::{self, Talk},
    journal::Journal,
    keys, layouts,
    margin::Margin,
    mendings,
    pages::{self, Notice},
    pass::Pass,
    picker::{self, Picker},
    settings::SettingsSheet,
    sheet::Flow,
    theme::{self, Palette},
};

const FADE_SECONDS: f64 = 0.15;
/// A revealed page waits for the harvest's petals to fly first.
const REVEAL_DELAY_SECONDS: f64 = 0.45;

/// All the interface's own state. Whatever must outlast the program is in the snapshot instead.
#[derive(Debug)]
pub struct Overlays {
    /// The sheet that the player opened.
    opened: Option<Screen>,
    notices: VecDeque<Notice>,
    /// How the last errand went, until its sheet closes.
    status: Option<String>,
    bed: BedInput,
    margin: Margin,
    looking_out: bool,
    by_keyboard: bool,
    palette: Option<Palette>,
    /// What was in front in the last pass, and since when.
    front: (Front, f64),
}

/// A sheet that a host can open for the player, as for a screenshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opening {
    Plot(PlotIndex),
    Journal,
    Mendings,
    Talk(Beat),
    Settings,
    OverTheWall,
}

#[derive(Debug)]
enum Screen {
    Picker(Picker),
    Plant(PlotIndex),
    Fragment(FragmentId),
    Journal(Journal),
    Mendings(Option<MendingId>),
    Layouts,
    Talk(Talk),
    SmallTalk(Vec<String>),
    Settings(SettingsSheet),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Front {
    Begin,
    Notice,
    Opened(mem::Discriminant<Screen>),
    Letter,
    Reveal(FragmentId),
    Picture,
}

impl Overlays {
    /// Sets `ctx` up with the book face from `files`.
    pub fn new(ctx: &Context, files: &Files) -> Result<Self, Fault> {
        theme::install_faces(ctx, files)?;
        Ok(Self {
            opened: None,
            notices: VecDeque::new(),
            status: None,
            bed: BedInput::default(),
            margin: Margin::default(),
            looking_out: false,
            by_keyboard: false,
            palette: None,
            front: (Front::Picture, 0.0),
        })
    }

    pub fn open(&mut self, opening: Opening) {
        self.opened = match opening {
            Opening::Plot(plot) => Some(Screen::Picker(Picker::new(plot))),
            Opening::Journal => Some(Screen::Journal(Journal::default())),
            Opening::Mendings => Some(Screen::Mendings(None)),
            Opening::Talk(beat) => Some(Screen::Talk(Talk::new(beat))),
            Opening::Settings => Some(Screen::Settings(SettingsSheet::default())),
            Opening::OverTheWall => None,
        };
        self.looking_out |= opening == Opening::OverTheWall;
    }

    /// Says how an errand went: on its sheet if that is still open, or else as a passing line.
    pub fn report(&mut self, status: String) {
        match self.opened {
            Some(Screen::Settings(_) | Screen::Journal(_)) => self.status = Some(status),
            _ => self.margin.say(status),
        }
    }

    /// Returns to the bed, which now holds another garden.
    pub fn garden_replaced(&mut self) {
        (self.opened, self.looking_out) = (None, false);
    }

    /// Answers [`Errand::ListEarlierGardens`](crate::Errand::ListEarlierGardens), newest first.
    pub fn list_earlier_gardens(&mut self, gardens: Vec<EarlierGarden>) {
        if let Some(Screen::Settings(sheet)) = &mut self.opened {
            sheet.keeping.earlier = Some(gardens);
        }
    }

    /// Tells the player that a damaged save was passed over for one of this `age`.
    pub fn tell_of_recovery(&mut self, strings: &Strings, age: Duration, cause: &str) {
        let units = [
            (86_400, Phrase::Days),
            (3_600, Phrase::Hours),
            (60, Phrase::Minutes),
        ];
        let (unit, name) = units
            .into_iter()
            .find(|(unit, _)| age.as_secs() >= *unit)
            .unwrap_or((1, Phrase::Seconds));
        let body = strings.fill(
            Phrase::RecoveredBody,
            &[
                ("age", &strings.count(name, age.as_secs() / unit)),
                ("cause", &cause),
            ],
        );
        self.notices.push_back(Notice {
            title: Phrase::RecoveredTitle,
            body,
        });
    }

    /// Runs the overlays once, inside an egui pass.
    pub fn show(&mut self, ctx: &Context, inputs: Inputs<'_>) -> Outputs {
        // In a window this small nothing could be read anyway.
        if (ctx.content_rect().size() - theme::SMALLEST).min_elem() < -1.0 {
            return Outputs::default();
        }
        let palette = Palette::of(inputs.settings);
        if self.palette.replace(palette) != Some(palette) {
            palette.apply(ctx, inputs.settings.look);
        }
        self.note_input_device(ctx);
        let mut pass = Pass {
            ctx,
            inputs,
            palette,
            arrival: 1.0,
            by_keyboard: self.by_keyboard,
            outputs: Outputs::default(),
        };
        self.margin.follow_cues(&pass);
        self.warn_if_unsaved(&mut pass);
        self.looking_out &= Control::Action(KeyAction::LookOut).is_offered(&pass);
        pass.outputs.gaze = if self.looking_out {
            Gaze::OverTheWall
        } else {
            Gaze::Bed
        };

        let action =
            keys::action_pressed(ctx, inputs.settings).filter(|_| !self.takes_letter_keys(ctx));
        if action == Some(KeyAction::Mute) {
            pass.change_settings(Settings {
                muted: !inputs.settings.muted,
                ..inputs.settings.clone()
            });
        }
        match self.bring_to_front(&mut pass) {
            Front::Begin => begin::show(&mut pass),
            Front::Notice => drop(
                self.notices
                    .pop_front_if(|notice| pages::show_notice(&mut pass, notice) == Flow::Close),
            ),
            Front::Opened(_) => self.show_opened(&mut pass, action),
            Front::Letter => inputs
                .snapshot
                .letter
                .iter()
                .for_each(|letter| pages::show_letter(&mut pass, letter)),
            Front::Reveal(id) => drop(
                inputs
                    .content
                    .fragment(&id)
                    .map(|fragment| pages::show_fragment(&mut pass, fragment)),
            ),
            Front::Picture => self.show_picture(&mut pass, action),
        }
        pass.outputs
    }

    fn note_input_device(&mut self, ctx: &Context) {
        ctx.input(|input| {
            for event in &input.events {
                match event {
                    // Letters leave the pointer in charge, so that C composts the plant under it.
                    Event::Key {
                        key, pressed: true, ..
                    } if keys::moves_about(*key) => self.by_keyboard = true,
                    Event::PointerMoved(_) | Event::PointerButton { .. } => {
                        self.by_keyboard = false
                    }
                    _ => {}
                }
            }
        });
    }

    fn takes_letter_keys(&self, ctx: &Context) -> bool {
        Journal::is_being_typed_in(ctx)
            || matches!(&self.opened, Some(Screen::Settings(sheet)) if sheet.is_waiting_for_a_key())
    }

    /// Once for each spell of trouble. The mark in the corner stays for as long as it lasts.
    fn warn_if_unsaved(&mut self, pass: &mut Pass) {
        let is_queued = self
            .notices
            .iter()
            .any(|notice| notice.title == Phrase::UnsavedTitle);
        if let Some(cause) = pass
            .save_failure
            .filter(|_| !pass.settings.told_of_unsaved && !is_queued)
        {
            self.notices.push_back(Notice {
                title: Phrase::UnsavedTitle,
                body: pass.fill(Phrase::UnsavedBody, &[("cause", &cause)]),
            });
        }
        pass.change_settings(Settings {
            told_of_unsaved: pass.save_failure.is_some(),
            ..pass.settings.clone()
        });
    }

    /// Whatever the player opened stays in front; the letter and reveals wait for it, and for a drag.
    fn bring_to_front(&mut self, pass: &mut Pass) -> Front {
        let snapshot = pass.inputs.snapshot;
        let reveal = snapshot
            .reveal
            .as_ref()
            .filter(|id| pass.content.fragment(id).is_some());
        let front = match (&self.opened, reveal) {
            _ if !pass.begun => Front::Begin,
            _ if !self.notices.is_empty() => Front::Notice,
            (Some(screen), _) => Front::Opened(mem::discriminant(screen)),
            _ if self.bed.is_dragging() => Front::Picture,
            _ if snapshot.letter.is_some() => Front::Letter,
            (None, Some(id)) => Front::Reveal(id.clone()),
            (None, None) => Front::Picture,
        };
        if front != self.front.0 {
            let is_first_reveal =
                matches!((&self.front.0, &front), (Front::Picture, Front::Reveal(_)));
            self.front = (
                front.clone(),
                pass.seconds()
                    + if is_first_reveal {
                        REVEAL_DELAY_SECONDS
                    } else {
                        0.0
                    },
            );
            self.status = None;
            self.bed.let_go();
            pass.ctx.memory_mut(egui::Memory::stop_text_input);
            if !matches!(front, Front::Picture | Front::Begin) {
                pass.turn_page();
            }
        }
        if !pass.settings.reduced_motion {
            pass.arrival = ((pass.seconds() - self.front.1) / FADE_SECONDS).clamp(0.0, 1.0) as f32;
        }
        if pass.arrival < 1.0 {
            pass.ctx.request_repaint();
        }
        front
    }

    fn show_opened(&mut self, pass: &mut Pass, action: Option<KeyAction>) {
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
            Screen::Layouts => (layouts::show(pass), None),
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
        if pass.outputs.intents.iter().any(farewell) {
            self.notices.push_back(Notice {
                title: Phrase::SeasonOverTitle,
                body: pass.say(Phrase::SeasonOver).into(),
            });
        }
        if matches!(screen, Screen::Picker(_) | Screen::Plant(_)) {
            corners::show_stores(pass);
        }
        if flow == Flow::Close || (action.is_some() && action == own_key) {
            self.opened = None;
        }
    }

    fn show_picture(&mut self, pass: &mut Pass, action: Option<KeyAction>) {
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

        if let Some(spot) = by_pointer.or(by_keys) {
            self.choose(pass, spot);
        }
        if let Some(control) = corners
            .pressed
            .or(action.map(Control::Action))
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
            Spot::Lura => match pass.snapshot.lura.presence {
                Presence::Waiting(beat) => Some(Screen::Talk(Talk::new(beat))),
                Presence::Leaning { visit } => {
                    Some(Screen::SmallTalk(dialogue::small_talk(pass, visit)))
                }
                Presence::Away => None,
            },
            Spot::Remembered(id) => Some(Screen::Fragment(id)),
            Spot::Mending(id) => Some(Screen::Mendings(Some(id))),
            Spot::Letter => None,
        };
        self.looking_out &= matches!(self.opened, Some(Screen::Fragment(_)));
    }

    fn press(&mut self, pass: &mut Pass, control: Control, pointed_at: Option<Spot>) {
        let Control::Action(action) = control else {
            self.opened = Some(Screen::Layouts);
            return;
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
            KeyAction::Talk => self.choose(pass, Spot::Lura),
            KeyAction::LookOut => self.looking_out = !self.looking_out,
            _ => {}
        }
    }
}
