//! A rule's tool in hand: the bed answers to it, by pointer or by keyboard, until it is put down.

mod ground_plan;

use egui::{Align2, CursorIcon, FontId, Ui, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{Choice, Command, Handling, Note, NoteKey, PlotIndex, Tool, Verb};

use crate::{
    bed::{BedInput, tag},
    corners::{MARGIN, slip},
    describe::{Timing, join},
    dialog::Flow,
    input::{Action, Drag},
    pass::Pass,
    stores,
    theme::SMALL,
    widgets::{TextKind, Weight},
};

#[derive(Debug, Default)]
pub(crate) struct InHand {
    /// With none, it is the latest.
    name: Option<NoteKey>,
    /// From the plot that it began on, and with the last that it reached.
    drag: Option<(Drag<PlotIndex>, [PlotIndex; 2])>,
    /// The tool's lines as they were last announced.
    announced: String,
}

impl InHand {
    pub(crate) fn new(tool: &Tool) -> Self {
        Self {
            name: Some(tool.name.key()),
            ..Self::default()
        }
    }

    fn tool<'a>(&self, pass: &Pass<'a>) -> Option<&'a Tool> {
        pass.notes
            .tools()
            .iter()
            .rfind(|tool| self.name.is_none_or(|name| name == tool.name.key()))
    }

    /// Whatever a spadeful brings up is read at once, and the plan is there again afterwards.
    pub(crate) fn gives_way_to_a_page(&self, pass: &Pass) -> bool {
        (self.tool(pass)).is_some_and(|tool| matches!(tool.handling, Handling::Plan))
    }

    /// `passing` is a line to show, such as why a touch was refused.
    pub(crate) fn show(
        &mut self,
        pass: &mut Pass,
        bed: &mut BedInput,
        passing: Option<String>,
    ) -> Flow {
        let Some(tool) = self.tool(pass) else {
            return Flow::Close;
        };
        let lines = pass.sentences(&tool.lines);
        if lines != self.announced {
            pass.announce(&lines);
            self.announced = lines;
        }
        match tool.handling {
            Handling::Plan => ground_plan::show(pass, tool, &mut bed.focus, passing),
            Handling::Ends(verb) | Handling::Path(verb) => {
                self.show_on_the_bed(pass, (tool, verb), bed, passing)
            }
            _ => Flow::Close,
        }
    }

    pub(crate) fn put_down(&self, pass: &mut Pass) {
        (self
            .tool(pass)
            .and_then(|tool| tool.let_go.clone())
            .into_iter())
        .for_each(|command| pass.play(command));
    }

    fn show_on_the_bed(
        &mut self,
        pass: &mut Pass,
        (tool, verb): (&Tool, Verb),
        bed: &mut BedInput,
        passing: Option<String>,
    ) -> Flow {
        let describe = |pass: &Pass, plot: PlotIndex| {
            join([
                Some(pass.sentences(&tool.plots[plot].words)),
                Some(pass.describe_plot(plot, Timing::Minutes)),
            ])
        };
        let by_keys = bed.choose_by_keys(pass, describe);
        let (_, stores) = stores::show(pass);
        let room = (pass.canvas().width() - stores.right() - 60.0).min(760.0);
        let (is_done, _) = slip(pass, "tool", Align2::RIGHT_TOP, room, |ui, pass| {
            pass.unspoken_text(ui, TextKind::Entry, &self.announced);
            show_buttons(ui, pass, tool)
        });
        for plot in by_keys
            .into_iter()
            .chain(self.follow_pointer(pass, tool.handling))
        {
            bed.focus = plot;
            pass.play(Command::Rule(verb.command(vec![plot], None)));
        }

        let hovered = pass
            .actions
            .pointer
            .at
            .filter(|_| !pass.by_keyboard)
            .and_then(|at| pass.plot_at(at));
        let pointed_at = hovered.or(pass.output.focus);
        pass.output.focus = pointed_at;
        pass.output.considered = pointed_at.map(|plot| Choice::Touch(tool.name.key(), plot));
        if hovered.is_some() {
            pass.ctx.set_cursor_icon(CursorIcon::PointingHand);
        }
        let line = join([
            passing,
            pointed_at.map(|plot| pass.sentences(&tool.plots[plot].words)),
        ]);
        if !line.is_empty() {
            slip(pass, MARGIN, Align2::CENTER_BOTTOM, 1240.0, |ui, pass| {
                pass.unspoken_text(ui, TextKind::Entry, &line)
            });
        }
        for (plot, view) in tool
            .plots
            .iter()
            .filter(|(_, view)| !view.labels.is_empty())
        {
            let rect = pass.plot_rect(plot);
            let at = rect.center() + vec2(0.0, rect.height() * 0.3);
            tag(
                pass,
                at,
                pass.sentences(&view.labels),
                FontId::proportional(SMALL - 1.0),
                pass.palette.ink,
            );
        }
        Flow::close_if(is_done || pass.actions.has(Action::Back))
    }

    /// The plots that it has touched in this pass.
    fn follow_pointer(&mut self, pass: &Pass, handling: Handling) -> Vec<PlotIndex> {
        let pointer = pass.actions.pointer;
        let pressed = pointer
            .pressed_at
            .filter(|at| pass.is_on_picture(*at))
            .and_then(|at| Some((at, pass.plot_at(at)?)));
        let mut touched = Vec::new();
        if let Some((at, plot)) = pressed {
            self.drag = Some((Drag::begin(at), [plot; 2]));
            touched.push(plot);
        }
        if let Some((path, [_, last])) = &mut self.drag {
            for plot in path.follow(&pass.actions.drag_path, |at| pass.plot_at(at)) {
                if std::mem::replace(last, plot) != plot && matches!(handling, Handling::Path(_)) {
                    touched.push(plot);
                }
            }
        }
        if let Some((_, [first, last])) = self.drag.take_if(|_| !pointer.held) {
            touched
                .extend((first != last && matches!(handling, Handling::Ends(_))).then_some(last));
        }
        touched
    }
}

/// Returns whether the player is done.
fn show_buttons(ui: &mut Ui, pass: &mut Pass, tool: &Tool) -> bool {
    let row = ui.horizontal_wrapped(|ui| {
        let is_done = pass
            .button(ui, Weight::Washed, pass.say(Phrase::ToolDone))
            .clicked();
        pass.show_buttons(ui, &tool.offers);
        is_done
    });
    row.inner
}

impl Pass<'_> {
    fn sentences(&self, notes: &[Note]) -> String {
        join(notes.iter().map(|note| Some(self.word(note))))
    }
}
