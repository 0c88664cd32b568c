//! What stays in the top corners during play. Each control appears when it first matters.

use egui::{Align2, Area, FontId, Frame, Id, Margin, Rect, Sense, Ui, Vec2, accesskit::Role, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{
    BigQty, Comfort, KeyAction, OpenCard, Presence, Season, Stage, TurnOffer,
};

use crate::{cards, input::keymap, mendings, pass::Pass, stores, theme::SMALL, widgets::Weight};

/// The name of the slip at the foot of the picture.
pub(crate) const MARGIN: &str = "margin";

/// The controls keep room for so many of the rules' tools.
const MOST_TOOLS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Action(KeyAction),
    Layouts,
    Watch,
    /// By its place among the rules' tools.
    Tool(usize),
}

#[derive(Debug)]
pub(crate) struct Corners {
    pub(crate) pressed: Option<Control>,
    /// What to say about the control that is pointed at.
    pub(crate) tip: Option<String>,
}

impl Control {
    /// With nobody at the gate, its key leads through it.
    pub(crate) fn for_key(action: KeyAction, pass: &Pass) -> Self {
        match (action, pass.snapshot.lura.presence) {
            (KeyAction::Talk, Presence::Away) => Self::Watch,
            // The latest season's.
            (KeyAction::Tool, _) => Self::Tool(pass.notes.tools().len().saturating_sub(1)),
            _ => Self::Action(action),
        }
    }

    pub(crate) fn is_offered(self, pass: &Pass) -> bool {
        let snapshot = pass.snapshot;
        match self {
            Self::Action(KeyAction::Tend) => snapshot.can_tend,
            Self::Action(KeyAction::Journal | KeyAction::LookOut) => !snapshot.journal.is_empty(),
            Self::Action(KeyAction::Mendings) => has_harvested(pass),
            Self::Action(KeyAction::Cards) => !pass.cards.open.is_empty(),
            Self::Action(KeyAction::Show) => pass.show.is_some(),
            Self::Action(KeyAction::Talk) => snapshot.lura.presence != Presence::Away,
            Self::Action(KeyAction::Turn) => {
                matches!(snapshot.turn, TurnOffer::Offered(_)) || pass.ending.is_some()
            }
            Self::Tool(place) => place < pass.notes.tools().len(),
            Self::Action(_) => true,
            Self::Watch => snapshot.lura.met || snapshot.watch.night.is_some(),
            Self::Layouts => snapshot.comforts.contains(&Comfort::Layouts),
        }
    }

    /// Its label, and whether it asks to be pressed.
    fn face(self, pass: &Pass) -> (String, bool) {
        let snapshot = pass.snapshot;
        let unread = snapshot.unread().count() as u64;
        let (phrase, asks) = match self {
            Self::Action(KeyAction::Journal) if unread > 0 => {
                return (pass.count(Phrase::JournalUnread, unread), true);
            }
            Self::Action(KeyAction::Cards) => {
                let asks = pass.cards.pinned().is_none()
                    || pass.cards.open.iter().any(OpenCard::can_be_given);
                return (
                    pass.count(Phrase::CardsCount, pass.cards.open.len() as u64),
                    asks,
                );
            }
            Self::Action(KeyAction::Tend) => (
                Phrase::Tend,
                snapshot.plants().any(|(plot, plant)| {
                    plant.stage == Stage::Ready && !pass.notes.is_reserved(plot)
                }),
            ),
            Self::Action(KeyAction::Mendings) => (
                Phrase::Mendings,
                snapshot
                    .mendings
                    .iter()
                    .any(|view| mendings::is_worth_buying(pass, view)),
            ),
            Self::Action(KeyAction::Talk) => (Phrase::Talk, snapshot.lura.waiting().is_some()),
            Self::Tool(place) => {
                let tool = &pass.notes.tools()[place];
                return (pass.word(&tool.name), tool.is_due);
            }
            Self::Action(KeyAction::Turn) => match (pass.ending, pass.content.ending()) {
                (Some(ending), Some(words)) if ending.fate.is_none() => {
                    return (words.title.to_string(), true);
                }
                (Some(_), _) => (Phrase::TheYear, false),
                (None, _) => (Phrase::TurnSeason, true),
            },
            Self::Action(KeyAction::Show) => (
                Phrase::Show,
                pass.show.is_some_and(|it| it.rosettes.is_empty()),
            ),
            Self::Action(KeyAction::LookOut) => (Phrase::Book, false),
            Self::Action(action) => (keymap::name_of(action), false),
            Self::Layouts => (Phrase::Layouts, false),
            Self::Watch => (Phrase::NightWatch, false),
        };
        (pass.say(phrase).into(), asks)
    }
}

pub(crate) fn has_harvested(pass: &Pass) -> bool {
    pass.snapshot.pigment > BigQty::ZERO
        || pass.snapshot.season != Season::FIRST
        || pass.snapshot.species.iter().any(|view| view.harvests > 0)
}

pub(crate) fn show(pass: &mut Pass) -> Corners {
    let (tip, stores) = stores::show(pass);
    let room = pass.canvas().width() - stores.right() - 60.0;
    let (corners, _) = slip(pass, "controls", Align2::RIGHT_TOP, room, |ui, pass| {
        show_controls(ui, pass)
    });
    let by_slip = cards::show_slip(pass, stores).then_some(Control::Action(KeyAction::Cards));
    Corners {
        pressed: corners.pressed.or(by_slip),
        tip: corners.tip.or(tip),
    }
}

/// A scrap of paper against an edge of the window, as wide as what is on it, up to `most_width`.
pub(crate) fn slip<'a, R>(
    pass: &mut Pass<'a>,
    name: &'static str,
    edge: Align2,
    most_width: f32,
    add: impl FnOnce(&mut Ui, &mut Pass<'a>) -> R,
) -> (R, Rect) {
    slip_at(
        pass,
        name,
        (edge, edge.to_sign() * vec2(-10.0, -6.0)),
        most_width,
        add,
    )
}

/// The same, at some distance from its edge.
pub(crate) fn slip_at<'a, R>(
    pass: &mut Pass<'a>,
    name: &'static str,
    (edge, offset): (Align2, Vec2),
    most_width: f32,
    add: impl FnOnce(&mut Ui, &mut Pass<'a>) -> R,
) -> (R, Rect) {
    let area = Area::new(Id::unique(name))
        .anchor(edge, offset)
        .role(Role::Group)
        .fade_in(false)
        .sense(Sense::hover());
    // The margin's text must not stop a click on the plot beneath it.
    let shown = area.interactable(name != MARGIN).show(pass.ctx, |ui| {
        ui.set_max_width(most_width.min(pass.canvas().width() - 24.0));
        let framed = Frame::NONE
            .inner_margin(Margin::symmetric(14, 4))
            .show(ui, |ui| add(ui, pass));
        if !ui.is_sizing_pass() {
            pass.panel(framed.response.rect, 1.0);
        }
        framed.inner
    });
    (shown.inner, shown.response.rect)
}

fn show_controls(ui: &mut Ui, pass: &Pass) -> Corners {
    let mut corners = Corners {
        pressed: None,
        tip: None,
    };
    let [
        turn,
        talk,
        tend,
        cards,
        mendings,
        journal,
        look_out,
        settings,
    ] = [
        KeyAction::Turn,
        KeyAction::Talk,
        KeyAction::Tend,
        KeyAction::Cards,
        KeyAction::Mendings,
        KeyAction::Journal,
        KeyAction::LookOut,
        KeyAction::Settings,
    ]
    .map(Control::Action);
    // Small, to cover as little of the valley as may be.
    ui.style_mut().override_font_id = Some(FontId::proportional(SMALL));
    ui.spacing_mut().item_spacing = vec2(1.0, 0.0);
    ui.horizontal_wrapped(|ui| {
        let tools = (0..MOST_TOOLS).rev().map(Control::Tool);
        let rest = [
            cards,
            Control::Layouts,
            mendings,
            journal,
            look_out,
            Control::Action(KeyAction::Show),
            Control::Watch,
            settings,
        ];
        for control in [turn, talk, tend].into_iter().chain(tools).chain(rest) {
            if !control.is_offered(pass) {
                // Keeps the ids of the others, and so the keyboard's place, as this one comes and goes.
                ui.skip_ahead_auto_ids(1);
                continue;
            }
            let (label, asks) = control.face(pass);
            let response = pass.button(
                ui,
                if asks { Weight::Washed } else { Weight::Quiet },
                &label,
            );
            if response.clicked() {
                corners.pressed = Some(control);
            }

            let is_keyed = |action: &&KeyAction| {
                Control::Action(**action) == control
                    || (**action == KeyAction::Tool
                        && Control::for_key(KeyAction::Tool, pass) == control)
            };
            if let Some(&action) = KeyAction::ALL.iter().find(is_keyed).filter(|it| {
                pass.attends_to(&response)
                    && (pass.pad.is_none() || pass.button_for(**it).is_some())
            }) {
                let key = pass.key_name(action);
                let what = if control == tend {
                    pass.say(Phrase::TeachTend)
                } else {
                    &label
                };
                corners.tip = Some(pass.fill(Phrase::WithKey, &[("action", &what), ("key", &key)]));
            }
        }
    });
    corners
}
