//! Playing on the picture itself, by pointer and by keyboard.

use egui::{
    Align2, Color32, CursorIcon, FocusDirection, FontId, Id, LayerId, PointerButton, Pos2, Sense,
    Ui, UiBuilder, WidgetInfo,
    accesskit::{Action, Role},
    vec2,
};
use last_garden_content::Phrase;
use last_garden_protocol::{Command, Outlook, Place, PlotIndex, SpeciesId, Stage};

use last_garden_scene::Target;

use crate::{
    describe::{Timing, factor, join},
    ink,
    input::{Direction, Drag},
    pass::Pass,
    theme::{SMALL, italic},
    widgets::focus_by_default,
};

#[derive(Debug, Default)]
pub(crate) struct BedInput {
    pub(crate) focus: PlotIndex,
    /// What a drag across empty plots sows.
    pub(crate) last_sown: Option<SpeciesId>,
    drag: Option<BedDrag>,
}

#[derive(Debug)]
struct BedDrag {
    from: Target,
    path: Drag<PlotIndex>,
    stroke: Option<Stroke>,
    touched: Vec<PlotIndex>,
}

/// What a drag repeats, decided by the plot it starts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stroke {
    Harvest,
    Sow,
}

impl BedInput {
    pub(crate) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub(crate) fn let_go(&mut self) {
        self.drag = None;
    }

    /// Harvests and sows. Returns a target that was chosen and needs a dialog.
    pub(crate) fn follow_pointer(&mut self, pass: &mut Pass) -> Option<Target> {
        let pointer = pass.actions.pointer;
        if let Some(at) = pointer.pressed_at.filter(|at| pass.is_on_picture(*at)) {
            self.drag = pass.pick(at).map(|from| BedDrag {
                stroke: stroke_for(pass, &from),
                from,
                path: Drag::begin(at),
                touched: Vec::new(),
            });
        }
        self.follow_drag(pass);
        let at = pointer
            .at
            .filter(|at| self.is_dragging() || pass.is_on_picture(*at));
        let ended = self.drag.take_if(|_| !pointer.held);
        let at = at?;
        pass.output.pointer_px = Some(pass.scale.in_pixels(at));
        let target = pass.pick(at);
        if target.is_some() {
            pass.ctx.set_cursor_icon(CursorIcon::PointingHand);
        }
        if pointer.secondary_pressed {
            return target;
        }
        let ended = ended?;
        target.filter(|target| *target == ended.from && ended.touched.is_empty())
    }

    /// What is sown where the player is not asked.
    pub(crate) fn seed(&self, pass: &Pass) -> Option<SpeciesId> {
        let last = self.last_sown.as_ref().filter(|id| pass.can_sow(id));
        (last.or(pass.snapshot.species.first().map(|view| &view.id))).cloned()
    }

    fn follow_drag(&mut self, pass: &mut Pass) {
        let seed = self.seed(pass);
        let Some(drag) = &mut self.drag else { return };
        let (Target::Plot(first), Some(stroke)) = (drag.from.clone(), drag.stroke) else {
            return;
        };
        self.focus = first;
        let plot_at = |at| match pass.pick(at) {
            Some(Target::Plot(plot)) => Some(plot),
            _ => None,
        };
        for reached in drag.path.follow(&pass.actions.drag_path, plot_at) {
            // A press on an empty plot is a click until it leaves that plot.
            if stroke == Stroke::Sow && reached == first {
                continue;
            }
            for plot in [first, reached] {
                if drag.touched.contains(&plot)
                    || stroke_for(pass, &Target::Plot(plot)) != Some(stroke)
                {
                    continue;
                }
                drag.touched.push(plot);
                match (stroke, seed.clone()) {
                    (Stroke::Harvest, _) => pass.play(Command::Harvest(plot)),
                    (Stroke::Sow, Some(species)) => pass.play(Command::Sow { plot, species }),
                    (Stroke::Sow, None) => {}
                }
            }
        }
    }

    /// Harvests. Returns a plot that was chosen and needs a dialog.
    pub(crate) fn follow_keys(&mut self, pass: &mut Pass) -> Option<Target> {
        let plot =
            self.choose_by_keys(pass, |pass, plot| pass.describe_plot(plot, Timing::Minutes))?;
        if stroke_for(pass, &Target::Plot(plot)) == Some(Stroke::Harvest) {
            pass.play(Command::Harvest(plot));
            return None;
        }
        Some(Target::Plot(plot))
    }

    /// Names the plots for screen readers and moves the focus among them. Returns one that was chosen.
    pub(crate) fn choose_by_keys(
        &mut self,
        pass: &mut Pass,
        describe: impl Fn(&Pass, PlotIndex) -> String,
    ) -> Option<PlotIndex> {
        self.choose_by_keys_if(pass, true, describe)
    }

    /// The same, where the bed takes the keyboard by itself only if it `takes_focus`.
    pub(crate) fn choose_by_keys_if(
        &mut self,
        pass: &mut Pass,
        takes_focus: bool,
        describe: impl Fn(&Pass, PlotIndex) -> String,
    ) -> Option<PlotIndex> {
        let id = |plot: PlotIndex| Id::unique(("plot", plot));
        if pass.ctx.memory(|memory| {
            memory
                .focused()
                .is_none_or(|focused| PlotIndex::all().any(|plot| id(plot) == focused))
        }) {
            let here = self.focus;
            let arrow = pass.actions.direction();
            let next = arrow.and_then(|direction| match direction {
                Direction::Up => here.behind(),
                Direction::Down => here.in_front(),
                Direction::Left => here.left(),
                Direction::Right => here.right(),
            });
            self.focus = next.unwrap_or(here);
            pass.ctx.memory_mut(|memory| {
                if arrow.is_some() {
                    memory.move_focus(FocusDirection::None);
                }
                if memory
                    .focused()
                    .is_some_and(|focused| focused != id(self.focus))
                {
                    memory.request_focus(id(self.focus));
                }
            });
        }

        // Only one plot can take the focus by itself, and a screen reader may ask for any.
        let is_asked_for = |plot: &PlotIndex| {
            pass.ctx
                .input(|input| input.has_accesskit_action_request(id(*plot), Action::Focus))
        };
        if let Some(plot) = PlotIndex::all().find(is_asked_for) {
            self.focus = plot;
            pass.ctx.memory_mut(|memory| memory.request_focus(id(plot)));
        }

        let ui = Ui::new(
            pass.ctx.clone(),
            Id::unique("bed"),
            UiBuilder::new()
                .layer_id(LayerId::background())
                .max_rect(pass.canvas()),
        );
        let mut chosen = None;
        for plot in PlotIndex::all() {
            // Only one plot is a Tab stop, so Tab leaves the bed in one press.
            let sense = if plot == self.focus {
                Sense::click()
            } else {
                Sense::CLICK
            };
            let response = ui.interact(pass.plot_rect(plot), id(plot), sense);
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    pass.name_plot(plot, &describe(pass, plot)),
                )
            });
            if plot == self.focus {
                if takes_focus {
                    focus_by_default(&response);
                }
                pass.output.focus = (response.has_focus() && pass.by_keyboard).then_some(plot);
            }
            if response.clicked() && !response.clicked_by(PointerButton::Primary) {
                chosen = Some(plot);
            }
        }
        self.focus = chosen?;
        chosen
    }
}

fn stroke_for(pass: &Pass, target: &Target) -> Option<Stroke> {
    let Target::Plot(plot) = target else {
        return None;
    };
    match &pass.snapshot.plots[*plot].plant {
        Some(plant) => (plant.stage == Stage::Ready).then_some(Stroke::Harvest),
        None => Some(Stroke::Sow),
    }
}

/// Writes the tags that the seasons' rules put on plots.
pub(crate) fn show_tags(pass: &Pass) {
    for plot in PlotIndex::all() {
        let text = join(pass.words_at(Place::Tag(plot), Timing::Seconds).map(Some));
        if !text.is_empty() {
            let at = pass.plot_rect(plot).center_top();
            tag(pass, at, text, italic(SMALL - 1.0), pass.palette.ink);
        }
    }
}

/// Writes on each other plant what one in `plot` does to its yield.
pub(crate) fn tag_neighbours(pass: &Pass, plot: PlotIndex, outlook: &Outlook) {
    let near = || {
        outlook
            .influences
            .iter()
            .map(|it| (it.plot, it.change.product()))
            .collect()
    };
    let sowing = pass
        .prospects
        .and_then(|it| it.sowing(plot, &outlook.species));
    for (other, change) in sowing.map_or_else(near, |sowing| sowing.changes.clone()) {
        let colour = if change < 1.0 {
            pass.palette.accent
        } else {
            pass.palette.good
        };
        let text = pass.fill(Phrase::Times, &[("factor", &factor(change))]);

        let plot = pass.plot_rect(other);
        // Off centre, to stay clear of the stem and of the plant in front.
        let at = plot.center() + vec2(plot.width() * 0.24, plot.height() * 0.12);
        tag(pass, at, text, FontId::proportional(SMALL + 1.0), colour);
    }
}

/// A few words on the picture, unless a dialog lies there.
pub(crate) fn tag(pass: &Pass, at: Pos2, text: String, font: FontId, colour: Color32) {
    let painter = pass.ctx.layer_painter(LayerId::background());
    let galley = painter.layout_no_wrap(text, font, colour);
    let rect = Align2::CENTER_CENTER.anchor_size(at, galley.size());
    let scrap = rect.expand2(vec2(8.0, 2.0));
    if !pass.is_covered(scrap) {
        let edge = pass.palette.pencil.gamma_multiply(0.4);
        painter.add(ink::tag(scrap, pass.palette.paper, edge));
        painter.galley(rect.min, galley, colour);
    }
}
