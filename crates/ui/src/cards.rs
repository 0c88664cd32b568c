//! The open cards, each as it was written and beside how the bed answers it.

mod pinned;
mod progress;
mod thanks;
mod words;

use egui::{Align, Layout, Rect, Sense, Ui, UiBuilder, Vec2, vec2};
use last_garden_content::{Card, Phrase};
use last_garden_protocol::{CardId, Command, Kind, Look, OpenCard, Posy, SenderId};
use last_garden_scene::Subject;

pub(crate) use self::{
    pinned::{mark_stems, show_slip},
    thanks::Thanks,
};
use crate::{
    describe::join,
    dialog::{Dialog, Flow, scrolling, title_row},
    pass::Pass,
    plan::{self, Plan},
    widgets::{TextKind, Weight, focus_by_default},
};

/// The size of stationery, and the part of it that is kept clear of words.
const STATIONERY: Vec2 = vec2(520.0, 400.0);
const BORDER: Vec2 = vec2(56.0, 46.0);
const BUTTONS: f32 = 42.0;
const TALLEST_SAMPLE: f32 = 230.0;

#[derive(Debug, Default)]
pub(crate) struct Cards {
    /// None for the one most worth seeing.
    chosen: Option<CardId>,
    help: Help,
}

/// How much help has been asked for with the chosen card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Help {
    #[default]
    None,
    Hint,
    Sketch,
}

impl Cards {
    pub(crate) fn show(&mut self, pass: &mut Pass) -> Flow {
        let open = &pass.cards.open;
        let chosen = (open.iter().find(|it| self.chosen.as_ref() == Some(&it.id)))
            .or(pass.cards.pinned())
            .or(open.iter().find(|it| it.can_be_given()))
            .or(open.first());
        let Some((open, card)) = chosen.and_then(|it| Some((it, pass.content.card(&it.id)?)))
        else {
            return Flow::Close;
        };
        self.chosen = Some(open.id.clone());
        let dialog = Dialog::centred(pass, Phrase::Cards, 1010.0);
        let tabs = if pass.cards.open.len() > 1 {
            BUTTONS
        } else {
            0.0
        };
        let height = dialog.room(pass).y.min(STATIONERY.y + 104.0 + tabs);
        let (flow, _) = dialog.show_dismissable(pass, |ui, pass| {
            let bottom = ui.cursor().top() + height;
            let closed = title_row(ui, pass, Phrase::Cards, |ui, pass| {
                if pass.cards.waiting > 0 {
                    ui.add_space(10.0);
                    let waiting = pass.count(Phrase::CardsWaiting, pass.cards.waiting as u64);
                    pass.unspoken_text(ui, TextKind::Caption, &waiting);
                }
            });
            self.show_tabs(ui, pass);
            let room = vec2(ui.available_width(), bottom - BUTTONS - ui.cursor().top());
            ui.push_id(&open.id, |ui| self.show_card(ui, pass, (open, card), room));
            let done = ui.horizontal(|ui| self.show_buttons(ui, pass, open)).inner;
            Flow::close_if(closed == Flow::Close || done)
        });
        flow
    }

    fn show_tabs(&mut self, ui: &mut Ui, pass: &Pass) {
        if pass.cards.open.len() < 2 {
            // Keeps the ids of what follows, and so the keyboard's place, as a second card comes.
            return ui.skip_ahead_auto_ids(1);
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
            for open in &pass.cards.open {
                let title = pass.card_title(&open.id);
                let label = match open.is_pinned {
                    true => pass.fill(Phrase::CardTabPinned, &[("title", &title)]),
                    false => title.into(),
                };
                let chosen = self.chosen.as_ref() == Some(&open.id);
                if pass.button(ui, Weight::Option { chosen }, &label).clicked() && !chosen {
                    (self.chosen, self.help) = (Some(open.id.clone()), Help::None);
                    pass.ctx.request_repaint();
                }
            }
        });
    }

    fn show_card(
        &self,
        ui: &mut Ui,
        pass: &mut Pass,
        (open, card): (&OpenCard, &Card),
        room: Vec2,
    ) {
        let (whole, _) = ui.allocate_exact_size(room.max(Vec2::splat(40.0)), Sense::hover());
        let mut pane = |name, rect| ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        let is_painted = pass.settings.look == Look::Watercolour && !pass.settings.high_contrast;
        let has_room = room.x > STATIONERY.x + 300.0 && room.y > STATIONERY.y - 24.0;
        let (written, asked) = if is_painted && has_room {
            let sheet =
                Rect::from_min_size(whole.min, STATIONERY * (room.y / STATIONERY.y).min(1.0));
            pass.plate(
                &pane("sheet", sheet),
                sheet,
                Subject::Stationery(card.rule.from.clone()),
            );
            (
                sheet.shrink2(BORDER),
                whole.with_min_x(sheet.right() + 24.0),
            )
        } else {
            let (left, right) = whole.split_left_right_at_fraction(0.5);
            (left, right.with_min_x(right.left() + 20.0))
        };
        scrolling(
            &mut pane("written", written),
            pass.actions,
            "words",
            written.height(),
            |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                pass.text(ui, TextKind::Caption, &pass.card_from(&card.rule.from));
                pass.text(
                    ui,
                    if pass.is_cramped() {
                        TextKind::Subheading
                    } else {
                        TextKind::Heading
                    },
                    &card.title,
                );
                pass.paragraphs(ui, TextKind::Aside, &card.body);
            },
        );
        scrolling(
            &mut pane("asked", asked),
            pass.actions,
            self.help as u8,
            asked.height(),
            |ui| {
                ui.spacing_mut().item_spacing.y = 5.0;
                match self.help {
                    Help::None => show_wants(ui, pass, open, card),
                    Help::Hint => {
                        pass.text(ui, TextKind::Body, &card.hint);
                        pass.rule(ui);
                        progress::show(ui, pass, open, &card.rule);
                    }
                    Help::Sketch => {
                        pass.text(ui, TextKind::Caption, pass.say(Phrase::CardSketchHelp));
                        plan::show_with_key(ui, pass, &Plan::of_witness(&card.rule.witness));
                        pass.unspoken_text(ui, TextKind::Note, &card.hint);
                    }
                }
            },
        );
    }

    /// Returns whether the dialog is done with, which lets the player get to the bed.
    fn show_buttons(&mut self, ui: &mut Ui, pass: &mut Pass, open: &OpenCard) -> bool {
        let (label, next) = match self.help {
            Help::None => (Phrase::CardHint, Help::Hint),
            Help::Hint => (Phrase::CardSketch, Help::Sketch),
            Help::Sketch => (Phrase::CardWhatItWants, Help::None),
        };
        if pass.button(ui, Weight::Quiet, pass.say(label)).clicked() {
            self.help = next;
        }
        let (label, command, weight) = if open.can_be_given() {
            (
                Phrase::CardGive,
                Command::Give(open.id.clone()),
                Weight::Washed,
            )
        } else if open.is_pinned {
            (Phrase::CardUnpin, Command::Unpin, Weight::Quiet)
        } else {
            (
                Phrase::CardPin,
                Command::Pin(open.id.clone()),
                Weight::Washed,
            )
        };
        let button = ui
            .with_layout(Layout::right_to_left(Align::Center), |ui| {
                pass.button(ui, weight, pass.say(label))
            })
            .inner;
        focus_by_default(&button);
        if !button.clicked() {
            return false;
        }
        if label == Phrase::CardPin {
            pass.announce(pass.fill(Phrase::NewsPinned, &[("title", &pass.card_title(&open.id))]));
        }
        pass.play(command);
        label != Phrase::CardUnpin
    }
}

fn show_wants(ui: &mut Ui, pass: &mut Pass, open: &OpenCard, card: &Card) {
    ui.add_space(if pass.is_cramped() { 0.0 } else { 14.0 });
    pass.text(ui, TextKind::Caption, pass.say(Phrase::CardWants));
    progress::show(ui, pass, open, &card.rule);
    pass.rule(ui);
    let unfound = card
        .rule
        .bunches
        .iter()
        .filter_map(|bunch| match &bunch.kind {
            Kind::Species(id) if !pass.can_sow(id) => Some(pass.species_name(id).to_owned()),
            Kind::Any | Kind::Species(_) | Kind::Tone(_) => None,
            _ => None,
        });
    let unfound = pass.content.list(unfound.collect());
    let from = &card.rule.from;
    let comes_back =
        !pass.cards.is_back(from.as_str()) && pass.book.is_some_and(|book| book.has_painted(from));
    let notes = [
        (!unfound.is_empty()).then(|| pass.fill(Phrase::CardLacksSeed, &[("species", &unfound)])),
        Some(pass.fill(
            Phrase::CardBrings,
            &[("amount", &pass.amount(pass.cards.reward))],
        )),
        pass.cards
            .raises_a_memory
            .then(|| pass.say(Phrase::CardRaises).into()),
        comes_back.then(|| pass.fill(Phrase::CardBringsBack, &[("name", &pass.sender_name(from))])),
    ];
    pass.text(ui, TextKind::Note, &join(notes));
    if !open.is_pinned && !open.can_be_given() {
        pass.text(ui, TextKind::Note, pass.say(Phrase::CardPinHelp));
    }
    let room = vec2(
        ui.available_width(),
        ui.available_height().min(TALLEST_SAMPLE) - 8.0,
    );
    if unfound.is_empty() && room.y > TALLEST_SAMPLE / 2.0 {
        let (rect, _) = ui.allocate_exact_size(room, Sense::hover());
        let stems = card.rule.sample(pass.content.rules());
        pass.plate(
            ui,
            rect,
            Subject::Posy(Posy::new(open.id.clone(), from.clone(), stems)),
        );
    }
}

impl<'a> Pass<'a> {
    pub(crate) fn card_title(&self, id: &CardId) -> &'a str {
        self.content.card(id).map_or("", |card| &card.title)
    }

    pub(crate) fn sender_name(&self, id: &SenderId) -> &'a str {
        self.content.sender(id).map_or("", |sender| &sender.name)
    }

    pub(crate) fn card_from(&self, id: &SenderId) -> String {
        self.fill(Phrase::CardFrom, &[("name", &self.sender_name(id))])
    }

    /// One of someone's lines, after their name. `phrase` says where they are.
    pub(crate) fn person_says(&self, phrase: Phrase, id: &SenderId, turn: u64) -> Option<String> {
        let sender = self.content.sender(id)?;
        Some(self.fill(
            phrase,
            &[("name", &sender.name), ("text", sender.lines.at_turn(turn))],
        ))
    }
}
