//! The dialog on which pigment is spent.

use std::cmp::Reverse;

use egui::{Response, Ui, vec2};
use last_garden_content::{Mending, Phrase};
use last_garden_protocol::{BigQty, Comfort, Command, MendingId, MendingRule, MendingView, Season};

use last_garden_scene::Subject;

use crate::{
    describe::join,
    dialog::{Dialog, Flow, scrolling, title_row, two_panes},
    list::{self, Row},
    pass::Pass,
    widgets::{TextKind, Weight, focus_by_default},
};

/// How many of a season's mendings are listed before any is within reach.
const NEXT_FEW: usize = 3;

#[derive(Debug, Default)]
pub(crate) struct Mendings {
    /// None for the cheapest that is left.
    chosen: Option<MendingId>,
    shows_all: bool,
}

/// In the order that they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Next,
    FurtherOff,
    Done,
}

impl Group {
    fn of(pass: &Pass, view: &MendingView, rule: &MendingRule) -> Self {
        let season_of =
            |view: &MendingView| pass.content.rules().mending(&view.id).map(|it| it.season);
        let left = pass
            .snapshot
            .mendings
            .iter()
            .filter(|it| !it.bought && season_of(it) == Some(rule.season));
        match left.take(NEXT_FEW).any(|it| it.id == view.id) || view.affordable {
            _ if view.bought => Self::Done,
            true => Self::Next,
            false => Self::FurtherOff,
        }
    }

    fn name(self) -> Phrase {
        match self {
            Self::Next => Phrase::MendingsNext,
            Self::FurtherOff => Phrase::MendingsLater,
            Self::Done => Phrase::MendingsDone,
        }
    }
}

impl Mendings {
    pub(crate) fn at(mending: MendingId) -> Self {
        Self {
            chosen: Some(mending),
            ..Self::default()
        }
    }

    pub(crate) fn show(&mut self, pass: &mut Pass) -> Flow {
        let content = pass.content;
        let all = pass.snapshot.mendings.iter().filter_map(|view| {
            let (mending, rule) = (
                content.mending(&view.id)?,
                content.rules().mending(&view.id)?,
            );
            Some((Group::of(pass, view, rule), (view, mending, rule)))
        });
        let mut listed: Vec<_> = all.collect();
        let further_off = listed
            .iter()
            .filter(|(group, _)| *group == Group::FurtherOff)
            .count();
        listed.retain(|(group, (view, ..))| {
            *group != Group::FurtherOff || self.shows_all || self.chosen.as_ref() == Some(&view.id)
        });
        // This season's come first, as only they raise yields.
        listed.sort_by_key(|(group, (.., rule))| (Reverse(rule.season), *group));
        let entries = || listed.iter().map(|(_, entry)| *entry);
        let current = entries().find(|(view, ..)| {
            self.chosen
                .as_ref()
                .map_or(!view.bought, |id| *id == view.id)
        });
        let Some((view, ..)) = current.or_else(|| entries().next()) else {
            return Flow::Close;
        };
        let dialog = Dialog::centred(pass, Phrase::Mendings, 820.0);
        let height = dialog.room(pass).y.min(470.0);
        let (flow, _) = dialog.show_dismissable(pass, |ui, pass| {
            let bottom = ui.cursor().top() + height;
            let closed = title_row(ui, pass, Phrase::Mendings, |ui, pass| {
                ui.add_space(10.0);
                ui.label(TextKind::Caption.set(
                    pass.palette,
                    &pass.fill(
                        Phrase::Pigment,
                        &[("amount", &pass.amount(pass.snapshot.pigment))],
                    ),
                ));
                if further_off > 0 {
                    pass.toggle(
                        ui,
                        &pass.count(Phrase::MendingsMore, further_off as u64),
                        &mut self.shows_all,
                    );
                }
            });
            let [mut list, mut page] = two_panes(ui, bottom);
            let rows = listed.iter().map(|&(group, (view, mending, rule))| Row {
                group: pass.say(group.name()),
                ..row(pass, view, mending, rule)
            });
            let rows: Vec<_> = rows.collect();
            let place = entries()
                .position(|(row, ..)| row.id == view.id)
                .unwrap_or(0);
            let choice = list::show(&mut list, pass, &rows, place);
            let Some((choice, (view, mending, rule))) =
                choice.and_then(|choice| entries().nth(choice.place).map(|entry| (choice, entry)))
            else {
                return Flow::Close;
            };
            self.chosen = Some(view.id.clone());
            let mend = show_mending(&mut page, pass, view, mending, rule);
            mend.iter().for_each(|mend| choice.lead_to(mend));
            focus_by_default(mend.as_ref().unwrap_or(&choice.row));
            let bought = mend.is_some_and(|mend| mend.clicked());
            if bought {
                pass.play(Command::Mend(view.id.clone()));
            }
            // Closing lets the player watch it being painted in.
            Flow::close_if(bought || closed == Flow::Close)
        });
        flow
    }
}

/// Whether it can be paid for and would help. An earlier season's may be only for its looks.
pub(crate) fn is_worth_buying(pass: &Pass, view: &MendingView) -> bool {
    let helps = |rule: &MendingRule| rule.season == pass.snapshot.season || rule.comfort.is_some();
    let bends = |mending: &Mending| mending.bends.is_some();
    view.affordable
        && (pass.content.rules().mending(&view.id).is_some_and(helps)
            || pass.content.mending(&view.id).is_some_and(bends))
}

fn row<'a>(
    pass: &Pass<'a>,
    view: &MendingView,
    mending: &'a Mending,
    rule: &MendingRule,
) -> Row<'a> {
    let price = pass.amount(rule.price);
    let note = match view {
        MendingView { bought: true, .. } => {
            TextKind::Caption.set(pass.palette, pass.say(Phrase::Mended))
        }
        _ if is_worth_buying(pass, view) => TextKind::Note
            .set(
                pass.palette,
                &pass.fill(Phrase::WithinReach, &[("amount", &price)]),
            )
            .color(pass.palette.accent),
        _ => {
            let text = hidden_shortfall(pass, view, rule).map_or(price.to_string(), |short| {
                pass.fill(
                    Phrase::PriceShort,
                    &[("amount", &price), ("short", &pass.amount(short))],
                )
            });
            TextKind::Note.set(pass.palette, &text)
        }
    };
    let chapter = if pass.snapshot.season == Season::FIRST {
        ""
    } else {
        &pass.content.season(rule.season).title
    };
    Row {
        chapter,
        group: "",
        label: &mending.name,
        note,
    }
}

/// Returns the button that buys it, if it can be bought.
fn show_mending(
    ui: &mut Ui,
    pass: &mut Pass,
    view: &MendingView,
    mending: &Mending,
    rule: &MendingRule,
) -> Option<Response> {
    let standing = pass.snapshot.standing_pigment;
    let height = ui.available_height();
    scrolling(ui, pass.actions, &view.id, height - 44.0, |ui| {
        if height > 320.0 {
            pass.centred_plate(
                ui,
                vec2(200.0, 124.0),
                if view.bought {
                    Subject::Thing(view.id.as_str().into())
                } else {
                    Subject::Sketch(view.id.as_str().into())
                },
            );
        }
        pass.text(ui, TextKind::Heading, &mending.name);
        pass.text(
            ui,
            TextKind::Aside,
            if view.bought {
                &mending.done
            } else {
                &mending.note
            },
        );
        let is_in_season = rule.season == pass.snapshot.season;
        let effects = [
            (!is_in_season).then(|| pass.say(Phrase::MendingOutOfSeason).into()),
            (is_in_season && rule.yields != 1.0)
                .then(|| pass.fill(Phrase::MendingYields, &[("factor", &rule.yields)])),
            (rule.comfort == Some(Comfort::SowAll)).then(|| pass.say(Phrase::MendingSowAll).into()),
            (rule.comfort == Some(Comfort::Layouts))
                .then(|| pass.say(Phrase::MendingLayouts).into()),
            mending.bends.as_ref().map(ToString::to_string),
            (!view.bought && standing > BigQty::ZERO).then(|| {
                pass.fill(
                    Phrase::MendingCollects,
                    &[("amount", &pass.amount(standing))],
                )
            }),
        ];
        pass.text(ui, TextKind::Note, &join(effects));
    });
    if view.affordable {
        let label = pass.fill(Phrase::Mend, &[("amount", &pass.amount(rule.price))]);
        return Some(pass.button(ui, Weight::Washed, &label));
    }
    if let Some(short) = shortfall(pass, view, rule) {
        pass.text(ui, TextKind::Body, &say_short(pass, short));
    }
    None
}

pub(crate) fn say_short(pass: &Pass, short: BigQty) -> String {
    pass.fill(Phrase::MendingShort, &[("amount", &pass.amount(short))])
}

/// What is lacking even with the standing blooms, which mending collects first.
fn shortfall(pass: &Pass, view: &MendingView, rule: &MendingRule) -> Option<BigQty> {
    let short = (rule.price.checked_sub(pass.snapshot.pigment))
        .and_then(|left| left.checked_sub(pass.snapshot.standing_pigment));
    (!view.bought && !view.affordable).then(|| short.unwrap_or(rule.price).max(BigQty::ONE))
}

/// The same, but only if the price and the pigment held are rounded to the same text.
pub(crate) fn hidden_shortfall(
    pass: &Pass,
    view: &MendingView,
    rule: &MendingRule,
) -> Option<BigQty> {
    shortfall(pass, view, rule).filter(|_| pass.read_alike(rule.price, pass.snapshot.pigment))
}
