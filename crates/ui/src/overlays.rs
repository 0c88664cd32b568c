//! The interface's state, what its host may tell it, and one run through it.

mod front;
mod screens;

use std::{collections::VecDeque, mem};

use egui::{Context, Pos2};
use last_garden_content::{Content, Fault, Files, InterfaceInks, Phrase};
use last_garden_protocol::{
    Beat, CueCursor, FragmentId, GameView, KeyAction, Passage, PlotIndex, Settings, watch::Cell,
};

use last_garden_scene::{BookPage, Camera, HitTest};

use crate::{
    AdapterList, Companion, EarlierGarden, Gauges, OverlayOutput, PackList, PassGauges, SaveNews,
    WindowRequest,
    bed::BedInput,
    begin,
    book::OpenBook,
    cards::{Cards, Thanks},
    dialog::Flow,
    ending::{Reading, Year},
    input::{ActionReader, Aim, Device, InputFilter, pad::PadMode},
    journal::Journal,
    layouts::Layouts,
    margin::Margin,
    mendings::Mendings,
    pad_signs, pages,
    pass::Pass,
    picker::{Picker, PlantSheet},
    saving::Notice,
    scale::Scale,
    season::Turning,
    settings::SettingsDialog,
    show::ShowScreen,
    talk::Talk,
    theme::{self, Palette},
    tool::InHand,
    voice::{Speech, Voice},
    watch::{self, Watch},
};

/// All the interface's own state. Whatever must outlast the program is in the snapshot instead.
#[derive(Debug)]
pub struct Overlays {
    /// The dialog that the player opened.
    opened: Option<Screen>,
    notices: VecDeque<Notice>,
    /// How the last task went, until its dialog closes.
    status: Option<String>,
    cues: CueCursor,
    /// From the turn of the season until its title has been read.
    turning: Option<Turning>,
    bed: BedInput,
    margin: Margin,
    ending: Reading,
    watch: Watch,
    /// None while the garden is in the picture.
    book: Option<OpenBook>,
    reader: ActionReader,
    device: Device,
    /// None while the whole garden is shown.
    companion: Option<Companion>,
    /// Whether the companion's lesser controls are out.
    shows_more: bool,
    adapters: AdapterList,
    voice: Voice,
    /// None while they are hidden.
    gauges: Option<Gauges>,
    pass_gauges: PassGauges,
    inks: InterfaceInks,
    /// The settings that egui was last styled for.
    styled_for: Option<(Palette, bool)>,
    /// What was in front in the last pass, and since when.
    front: (Front, f64),
    /// How many times that has changed.
    fronts_shown: u64,
    /// Where the pointer was then. Until it moves, it is not pointing at what lay under a dialog.
    pointer_left_at: Option<Pos2>,
}

/// A dialog that a host can open for the player, as for a screenshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opening {
    Plot(PlotIndex),
    Journal,
    Mendings,
    Talk(Beat),
    Settings,
    /// The book, at the present season's page.
    OverTheWall,
    Meadows,
    /// The offer of the turn, or what stands in its place after the last season.
    Turn,
    /// The title of the season, as after the turn.
    SeasonTitle,
    Herbarium,
    /// The book, at this page.
    Page(BookPage),
    Cards,
    /// The thanks for the last card that was given.
    Thanks,
    /// The choice of the last letter, or after that the seasons to visit.
    Year,
    /// The latest of the rules' tools.
    Tool,
    /// The class that is set out, or else the schedule.
    Show,
    /// The small window, which a host that has a window sets with [`Overlays::set_companion`].
    Companion,
    /// The same, along the foot of the screen.
    CompanionAlongTheFoot,
}

#[derive(Debug)]
enum Screen {
    Picker(Picker),
    Plant(PlantSheet),
    Fragment(FragmentId),
    Journal(Journal),
    Mendings(Mendings),
    Layouts(Layouts),
    Cards(Cards),
    Thanks(Thanks),
    Talk(Talk),
    SmallTalk(Vec<String>),
    Settings(SettingsDialog),
    Meadows(Option<usize>),
    Ward(Cell),
    SeasonsEnd,
    Arrange,
    Tool(InHand),
    Year(Year),
    Show(Box<ShowScreen>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Front {
    Companion(Companion),
    Begin,
    Notice,
    Turning,
    Opened(mem::Discriminant<Screen>),
    Ending(Passage),
    Letter,
    Reveal(FragmentId),
    Picture,
    Book,
    Night,
    NightsEnd,
}

impl Overlays {
    /// Sets `ctx` up with the book face from `files`, and with the filter on its input.
    pub fn new(ctx: &Context, files: &Files) -> Result<Self, Fault> {
        theme::install_faces(ctx, files)?;
        InputFilter::install(ctx);
        Ok(Self {
            opened: None,
            notices: VecDeque::new(),
            status: None,
            cues: CueCursor::default(),
            turning: None,
            bed: BedInput::default(),
            margin: Margin::default(),
            ending: Reading::default(),
            watch: Watch::default(),
            book: None,
            reader: ActionReader::default(),
            device: Device::default(),
            companion: None,
            shows_more: false,
            adapters: AdapterList::default(),
            voice: Voice::default(),
            gauges: None,
            pass_gauges: PassGauges::default(),
            inks: InterfaceInks::default(),
            styled_for: None,
            front: (Front::Picture, 0.0),
            fronts_shown: 0,
            pointer_left_at: None,
        })
    }

    pub fn open(&mut self, opening: Opening) {
        self.opened = match opening {
            Opening::Plot(plot) => Some(Screen::Picker(Picker::new(plot))),
            Opening::Journal => Some(Screen::Journal(Journal::default())),
            Opening::Mendings => Some(Screen::Mendings(Mendings::default())),
            Opening::Cards => Some(Screen::Cards(Cards::default())),
            Opening::Thanks => Some(Screen::Thanks(Thanks::default())),
            Opening::Talk(beat) => Some(Screen::Talk(Talk::new(beat))),
            Opening::Settings => Some(Screen::Settings(SettingsDialog::default())),
            Opening::Meadows => Some(Screen::Meadows(None)),
            Opening::Turn => Some(Screen::SeasonsEnd),
            Opening::Tool => Some(Screen::Tool(InHand::default())),
            Opening::Show => Some(Screen::Show(Box::default())),
            Opening::Companion | Opening::CompanionAlongTheFoot => {
                self.companion = Some(Companion {
                    is_along_the_foot: opening == Opening::CompanionAlongTheFoot,
                    ..Companion::default()
                });
                None
            }
            Opening::Year => Some(Screen::Year(Year::default())),
            Opening::Herbarium => Some(Screen::Journal(Journal::at_the_herbarium())),
            Opening::SeasonTitle => {
                self.turning = Some(Turning::Titled { since_seconds: 0.0 });
                None
            }
            Opening::OverTheWall => {
                self.book = Some(OpenBook::default());
                None
            }
            Opening::Page(page) => {
                self.book = (page != BookPage::Garden).then(|| OpenBook::at(page));
                None
            }
        };
    }

    /// Says how an task went: on its dialog if that is still open, or else as a passing line.
    pub fn report(&mut self, status: String) {
        self.voice.announce(status.clone());
        match self.opened {
            _ if self.notices.iter().any(Notice::needs_a_choice) => self.status = Some(status),
            Some(Screen::Settings(_) | Screen::Journal(_)) => self.status = Some(status),
            _ => self.margin.say(status),
        }
    }

    /// Returns to the bed, which now holds another garden.
    pub fn garden_replaced(&mut self) {
        (self.opened, self.turning, self.book) = (None, None, None);
        self.notices.retain(|notice| !notice.needs_a_choice());
    }

    /// Answers [`HostTask::ListEarlierGardens`](crate::HostTask::ListEarlierGardens), newest first.
    pub fn list_earlier_gardens(&mut self, gardens: Vec<EarlierGarden>) {
        if let Some(Screen::Settings(dialog)) = &mut self.opened {
            dialog.keeping.earlier = Some(gardens);
        }
    }

    /// Answers [`OverlayOutput::pack_request`].
    pub fn list_packs(&mut self, packs: PackList) {
        if let Some(Screen::Settings(dialog)) = &mut self.opened {
            dialog.packs = Some(packs);
        }
    }

    /// Tells the player that a pack is off because of a fault. `cause` is technical, and is shown last.
    pub fn tell_of_faulty_pack(&mut self, name: String, cause: String) {
        self.notices.push_back(Notice::PackOff { name, cause });
    }

    /// Shows only the bed, for a small window, or with None the whole garden again.
    pub fn set_companion(&mut self, companion: Option<Companion>) {
        (self.companion, self.opened, self.book) = (companion, None, None);
    }

    pub fn companion(&self) -> Option<Companion> {
        self.companion
    }

    /// Offers these in the settings, if there is more than one.
    pub fn list_adapters(&mut self, adapters: AdapterList) {
        self.adapters = adapters;
    }

    /// Writes in these colours from now on.
    pub fn set_inks(&mut self, inks: InterfaceInks) {
        self.inks = inks;
    }

    /// Shown under the gauges.
    pub fn set_pass_gauges(&mut self, passes: PassGauges) {
        self.pass_gauges = passes;
    }

    /// Answers [`OverlayOutput::wants_gauges`].
    pub fn set_gauges(&mut self, gauges: Gauges) {
        self.gauges = self.gauges.and(Some(gauges));
    }

    /// Tells the player, before anything else, that opening the garden did not go well.
    pub fn tell_of_save(&mut self, news: SaveNews) {
        self.notices.push_front(Notice::Opening(news));
    }

    /// Runs the overlays once, inside an egui pass.
    pub fn run(
        &mut self,
        ctx: &Context,
        content: &Content,
        game: &GameView,
        picture: &dyn HitTest,
    ) -> OverlayOutput {
        // In a window this small nothing could be read anyway.
        if self.companion.is_none()
            && (ctx.content_rect().size() - theme::SMALLEST).min_elem() < -1.0
        {
            return OverlayOutput::default();
        }
        let (snapshot, settings) = (&game.snapshot, &game.settings);
        let palette = Palette::of(settings, &self.inks);
        let style = (palette, settings.reduced_motion);
        if self.styled_for.replace(style) != Some(style) {
            palette.apply(ctx, settings);
        }
        let is_typing = self.takes_letter_keys(ctx);
        let actions = self.reader.read(ctx, settings, is_typing, self.pad_mode());
        let book = picture.book(game);
        let on_arrival;
        self.device = actions.device.unwrap_or(self.device);
        let mut pass = Pass {
            ctx,
            content,
            snapshot,
            notes: &game.notes,
            cards: &game.cards,
            prospects: game.prospects.as_ref(),
            ending: game.ending,
            show: game.show.as_ref(),
            settings,
            begun: game.begun,
            save_failure: game.save_failure.as_deref(),
            picture,
            book: book.as_ref(),
            actions: &actions,
            scale: Scale::of(ctx),
            palette,
            arrival: 1.0,
            by_keyboard: self.device != Device::Pointer,
            pad: (self.device == Device::Pad).then(|| self.pad_mode()),
            pointed_control: Default::default(),
            output: OverlayOutput::default(),
            speech: Speech::default(),
        };
        self.follow_cues(&pass);
        self.warn_if_unsaved(&mut pass);
        pass.output.camera = (self.book.as_mut()).map_or(Camera::Bed, |book| book.camera(&pass));

        let action = actions.bound;
        if action == Some(KeyAction::Mute) {
            pass.announce(pass.say(if settings.muted {
                Phrase::NewsUnmuted
            } else {
                Phrase::MutedMark
            }));
            pass.change_settings(Settings {
                muted: !settings.muted,
                ..settings.clone()
            });
        }
        if action == Some(KeyAction::Gauges) {
            self.gauges = self.gauges.is_none().then(Gauges::default);
            self.pass_gauges = PassGauges::default();
        }
        if let Some(gauges) = &self.gauges {
            gauges.show(&self.pass_gauges, &mut pass);
        }
        if action == Some(KeyAction::Companion) && self.front.0 == Front::Picture {
            pass.output.window_request = Some(WindowRequest::Companion(None));
        }
        let night = (snapshot.watch.attended()).filter(|_| self.companion.is_none());
        night
            .into_iter()
            .for_each(|night| self.watch.lay_out(&mut pass, night));
        let fronts_shown = self.fronts_shown;
        let front = self.bring_to_front(&mut pass);
        if self.fronts_shown != fronts_shown {
            on_arrival = actions.without_presses();
            pass.actions = &on_arrival;
        }
        match front {
            Front::Night => night
                .into_iter()
                .for_each(|night| self.show_night(&mut pass, night, action)),
            Front::NightsEnd => night
                .into_iter()
                .for_each(|night| watch::dialogs::show_ending(&mut pass, night)),
            Front::Companion(companion) => {
                pass.output.camera = companion.camera();
                let has_notice = !self.notices.is_empty() || !pass.begun;
                companion.show(&mut pass, &mut self.bed, has_notice, &mut self.shows_more);
            }
            Front::Begin => begin::show(&mut pass),
            Front::Notice => drop(self.notices.pop_front_if(|notice| {
                notice.show(&mut pass, self.status.as_deref()) == Flow::Close
            })),
            Front::Turning => drop(
                self.turning
                    .take_if(|turning| turning.show(&mut pass) == Flow::Close),
            ),
            Front::Opened(_) => self.show_opened(&mut pass, action),
            Front::Ending(passage) => (content.ending().into_iter())
                .for_each(|words| self.ending.show(&mut pass, words, passage)),
            Front::Letter => snapshot
                .letter
                .iter()
                .for_each(|letter| pages::show_letter(&mut pass, letter)),
            Front::Reveal(id) => drop(
                content
                    .fragment(&id)
                    .map(|fragment| pages::show_fragment(&mut pass, fragment)),
            ),
            Front::Picture => self.show_picture(&mut pass, action),
            Front::Book => self.show_book(&mut pass),
        }
        // Whoever opens a dialog by its key will want to see where the focus is.
        if self.device == Device::Pointer
            && action.is_some()
            && (self.opened.is_some() || self.book.is_some())
        {
            self.device = Device::Keyboard;
        }
        if pass.pad.is_some() && !matches!(self.front.0, Front::Companion(_) | Front::Turning) {
            pad_signs::show(&mut pass, self.pad_mode());
        }
        let aim = Aim {
            screen: self.fronts_shown,
            control: pass.pointed_control.get(),
        };
        InputFilter::end_pass(ctx, aim);
        self.voice.speak(ctx, pass.speech);
        pass.output
    }

    fn pad_mode(&self) -> PadMode {
        match (&self.front.0, &self.opened) {
            (Front::Picture | Front::Companion(_), _) => PadMode::Bed,
            (Front::Night, _) => PadMode::Watch,
            (Front::Opened(_), Some(Screen::Show(show))) if show.has_a_tray() => PadMode::Show,
            _ => PadMode::Dialog,
        }
    }

    fn takes_letter_keys(&self, ctx: &Context) -> bool {
        Journal::is_being_typed_in(ctx)
            || ShowScreen::is_being_typed_in(ctx)
            || matches!(&self.opened, Some(Screen::Settings(dialog)) if dialog.is_waiting_for_a_key())
    }
}
