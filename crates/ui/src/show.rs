//! The Show: its schedule, and a class with its tray.

mod class_card;
mod hand;
mod open_class;
mod schedule;
mod tray;
mod verdict;
mod words;

use egui::{Align2, Margin, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{ClassId, ClassView, KeyAction, Season, ShowCommand, SpeciesId};
use last_garden_scene::{BookPage, Camera, Exhibitor};

use self::open_class::OpenClassForm;
use crate::{
    bed::BedInput,
    dialog::{Dialog, Flow},
    input::Action,
    pass::Pass,
};

/// The card takes this share of the window's width, and the tray has the rest.
const CARD_SHARE: f32 = 0.35;
const WIDEST_CARD: f32 = 500.0;

#[derive(Debug, Default)]
pub(crate) struct ShowScreen {
    /// With none, it is the latest season's.
    section: Option<Section>,
    form: OpenClassForm,
    sitting: Sitting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Section {
    Season(Season),
    Open,
}

/// All that lasts only while one class is set out.
#[derive(Debug, Default)]
struct Sitting {
    class: Option<ClassId>,
    /// What a touch on an empty plot places, while there are any left.
    seedling: Option<SpeciesId>,
    /// How many of each kind were in hand in the last pass.
    counts: Vec<u8>,
    on_the_table: Exhibitor,
    shows_hint: bool,
    /// Whether the present verdict has been put aside.
    goes_on: bool,
    /// Whether the season's cup was held before.
    had_cup: bool,
    announced: String,
    /// For the keyboard's place in the tray.
    keys: BedInput,
}

impl ShowScreen {
    pub(crate) fn is_being_typed_in(ctx: &egui::Context) -> bool {
        OpenClassForm::is_being_typed_in(ctx)
    }

    pub(crate) fn has_a_tray(&self) -> bool {
        self.sitting.class.is_some()
    }

    /// `passing` is a line to show, such as why a touch was refused.
    pub(crate) fn show(&mut self, pass: &mut Pass, passing: Option<String>) -> Flow {
        let Some(show) = pass.show else {
            return Flow::Close;
        };
        let class = show.class.as_deref();
        if self.sitting.class.as_ref() != class.map(|class| &class.id) {
            self.sitting = class.map_or_else(Sitting::default, |class| Sitting::at(pass, class));
            self.section = class.map(Section::of).or(self.section);
            self.form.follow(class.and_then(|class| class.id.open()));
            pass.ctx.memory_mut(egui::Memory::stop_text_input);
        }
        let Some(class) = class else {
            pass.output.camera = Camera::Page(BookPage::Show);
            return self.show_schedule(pass, show);
        };
        let next = self.sitting.show(pass, class, passing);
        (next.into_iter()).for_each(|next| pass.play(ShowCommand::Enter(next).into()));
        Flow::Stay
    }
}

impl Section {
    fn of(class: &ClassView) -> Self {
        (class.id.open()).map_or(Self::Season(class.own.season), |_| Self::Open)
    }
}

impl Sitting {
    fn at(pass: &Pass, class: &ClassView) -> Self {
        let mut keys = BedInput::default();
        keys.focus = class.placings.first().map_or(keys.focus, |it| it.plot);
        Self {
            class: Some(class.id.clone()),
            had_cup: pass.cup_of(class.own.season).is_some(),
            keys,
            ..Self::default()
        }
    }

    /// Returns a class that the player wants next.
    fn show(
        &mut self,
        pass: &mut Pass,
        class: &ClassView,
        passing: Option<String>,
    ) -> Option<ClassId> {
        self.goes_on &= class.verdict.is_some();
        let verdict = class.verdict.filter(|_| !self.goes_on);
        if verdict.is_none() {
            self.on_the_table = Exhibitor::Player;
        }
        self.choose_seedling(pass, class);
        // The tray comes first, so that it has the keyboard unless the judge is at the table.
        let by_keys = self.follow_keys(pass, class, verdict.is_none());
        let next = self.show_card(pass, class, verdict);
        self.show_tray(pass, class, by_keys, passing);
        pass.output.camera = Camera::Tray(self.on_the_table);
        if pass.actions.bound == Some(KeyAction::Undo) && class.can_undo {
            pass.play(ShowCommand::Undo.into());
        }
        if pass.actions.has(Action::Back) {
            pass.play(ShowCommand::Leave.into());
        }
        next
    }
}

/// At the right of the window, in either look.
fn card(pass: &Pass) -> Dialog {
    let width = (pass.canvas().width() * CARD_SHARE).min(WIDEST_CARD);
    Dialog {
        name: Phrase::ShowTitle,
        pivot: Align2::RIGHT_CENTER,
        at: pass.canvas().right_center() - vec2(14.0, 0.0),
        width,
        margin: match pass.is_cramped() {
            true => Margin::symmetric(10, 6),
            false => Margin::symmetric(24, 18),
        },
    }
}
