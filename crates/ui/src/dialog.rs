//! Dialogs, on paper laid over the picture. The host paints the paper, under all the ink, so no two
//! dialogs may overlap.

use egui::{
    Align, Align2, Area, Frame, Id, LayerId, Layout, Margin, Order, Pos2, Rect, ScrollArea, Ui,
    UiBuilder, Vec2, accesskit::Role, pos2, vec2,
};
use last_garden_content::Phrase;

use crate::{
    input::{Action, Actions, Direction},
    pass::Pass,
    widgets::{TextKind, Weight, button_width},
};

/// The least room between a dialog and the window's edge.
const GAP: f32 = 14.0;

/// Whether a dialog is done with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    Stay,
    Close,
}

impl Flow {
    pub(crate) fn close_if(done: bool) -> Self {
        if done { Self::Close } else { Self::Stay }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialog {
    /// What a screen reader calls it.
    pub(crate) name: Phrase,
    /// Which point of the dialog is put at `at`.
    pub(crate) pivot: Align2,
    pub(crate) at: Pos2,
    pub(crate) width: f32,
    pub(crate) margin: Margin,
}

impl Dialog {
    pub(crate) fn centred(pass: &Pass, name: Phrase, width: f32) -> Self {
        let margin = if pass.is_cramped() {
            Margin::symmetric(24, 14)
        } else {
            Margin::symmetric(40, 30)
        };
        Self {
            name,
            pivot: Align2::CENTER_CENTER,
            at: pass.canvas().center(),
            width,
            margin,
        }
    }

    /// A small dialog whose foot is at `at`.
    pub(crate) fn above(name: Phrase, at: Pos2, width: f32) -> Self {
        Self {
            name,
            pivot: Align2::CENTER_BOTTOM,
            at,
            width,
            margin: Margin::symmetric(20, 14),
        }
    }

    /// The room inside the margins, at most.
    pub(crate) fn room(self, pass: &Pass) -> Vec2 {
        let most = pass
            .canvas()
            .shrink(GAP)
            .size()
            .min(vec2(self.width, f32::INFINITY));
        (most - self.margin.sum()).max(Vec2::splat(40.0))
    }

    /// Shows the dialog and gives it the keyboard. Returns where it lies, too.
    pub(crate) fn show<'a, R>(
        self,
        pass: &mut Pass<'a>,
        add: impl FnOnce(&mut Ui, &mut Pass<'a>) -> R,
    ) -> (R, Rect) {
        let layer = LayerId::new(Order::Foreground, self.id());
        pass.ctx.memory_mut(|memory| memory.set_modal_layer(layer));
        self.show_beside(pass, add)
    }

    fn id(self) -> Id {
        Id::unique(("dialog", self.name as usize))
    }

    /// The same, but the picture stays in play.
    pub(crate) fn show_beside<'a, R>(
        self,
        pass: &mut Pass<'a>,
        add: impl FnOnce(&mut Ui, &mut Pass<'a>) -> R,
    ) -> (R, Rect) {
        let (ctx, width) = (pass.ctx, self.room(pass).x);
        let area = Area::new(self.id())
            .role(Role::Dialog)
            .accessible_name(pass.say(self.name))
            .order(Order::Foreground)
            .fade_in(false)
            .movable(false)
            .sense(egui::Sense::hover());
        let area = area
            .pivot(self.pivot)
            .fixed_pos(self.at)
            .constrain_to(pass.canvas().shrink(GAP));
        let shown = area.show(ctx, |ui| {
            ui.set_opacity(pass.arrival);
            let framed = Frame::NONE.inner_margin(self.margin).show(ui, |ui| {
                ui.set_width(width);
                add(ui, pass)
            });
            if !ui.is_sizing_pass() {
                pass.panel(framed.response.rect, pass.arrival);
            }
            framed.inner
        });
        (shown.inner, shown.response.rect)
    }

    /// Shows a dialog that Escape or a click outside it closes.
    pub(crate) fn show_dismissable<'a>(
        self,
        pass: &mut Pass<'a>,
        add: impl FnOnce(&mut Ui, &mut Pass<'a>) -> Flow,
    ) -> (Flow, Rect) {
        let (flow, rect) = self.show(pass, add);
        let pointer = pass.actions.pointer;
        let pressed_at = pointer.at.filter(|_| pointer.any_pressed);
        let dismissed =
            pass.actions.has(Action::Back) || pressed_at.is_some_and(|at| !rect.contains(at));
        (Flow::close_if(flow == Flow::Close || dismissed), rect)
    }
}

/// Text that scrolls, by wheel or by Page Up and Page Down, once it is taller than `height`.
pub(crate) fn scrolling<R>(
    ui: &mut Ui,
    actions: &Actions,
    name: impl egui::AsIdSalt,
    height: f32,
    add: impl FnOnce(&mut Ui) -> R,
) -> R {
    let height = height.max(40.0);
    let area = ScrollArea::vertical()
        .id_salt(name)
        .max_height(height)
        .min_scrolled_height(height);
    let scrolled = area.auto_shrink([false, true]).show(ui, |ui| {
        let pages = actions.axis(Action::PageUp, Action::PageDown);
        let added = add(ui);
        if pages != 0.0 {
            ui.scroll_with_delta(vec2(0.0, pages * height * 0.8));
        }
        added
    });
    scrolled.inner
}

/// Lets the arrows scroll a page that has only one control to move to.
pub(crate) fn scroll_by_arrows(ui: &Ui, pass: &Pass) {
    let lines = pass
        .actions
        .axis(Action::Move(Direction::Up), Action::Move(Direction::Down));
    if lines != 0.0 {
        ui.scroll_with_delta(vec2(0.0, lines * 52.0));
    }
}

/// A heading with Close at its far end, and whatever `add` puts between them. The heading gives
/// way to the controls when there is little room.
pub(crate) fn title_row(
    ui: &mut Ui,
    pass: &mut Pass,
    title: Phrase,
    add: impl FnOnce(&mut Ui, &mut Pass),
) -> Flow {
    let has_no_tabs = !matches!(title, Phrase::Journal | Phrase::Settings);
    let row = ui.horizontal(|ui| {
        ui.set_min_height(34.0);
        let has_a_heading = ui.available_width() > 620.0 || has_no_tabs;
        let for_close = button_width(ui, pass.say(Phrase::Close)) + ui.spacing().item_spacing.x;
        let room = vec2(ui.available_width() - for_close, 34.0);
        let wrapping = Layout::left_to_right(Align::Center).with_main_wrap(true);
        ui.allocate_ui_with_layout(room, wrapping, |ui| {
            if has_a_heading {
                ui.label(TextKind::Heading.set(pass.palette, pass.say(title)));
            }
            add(ui, pass);
        });
        let close = |ui: &mut Ui| {
            pass.button(ui, Weight::Quiet, pass.say(Phrase::Close))
                .clicked()
        };
        ui.with_layout(Layout::right_to_left(Align::Center), close)
            .inner
    });
    pass.rule(ui);
    Flow::close_if(row.inner)
}

/// A list on the left and a page on the right, filling the dialog down to `bottom`.
pub(crate) fn two_panes(ui: &mut Ui, bottom: f32) -> [Ui; 2] {
    let whole = Rect::from_min_max(ui.cursor().min, pos2(ui.max_rect().right(), bottom));
    ui.allocate_rect(whole, egui::Sense::hover());
    let (list, page) = whole.split_left_right_at_fraction(0.38);
    [
        ("list", list),
        ("page", page.with_min_x(page.left() + 26.0)),
    ]
    .map(|(name, rect)| {
        ui.new_child(
            UiBuilder::new()
                .id_salt(name)
                .max_rect(rect)
                .layout(Layout::top_down(Align::Min)),
        )
    })
}
