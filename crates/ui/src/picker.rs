//! The small sheets that open over a plot: the seed picker, and a plant's card.

use egui::{
    Align, Align2, FontId, LayerId, Layout, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, pos2,
    vec2,
};
use last_garden_content::Phrase;
use last_garden_protocol::{Comfort, Command, Outlook, PlotIndex, SpeciesId, Stage};

use crate::{
    Subject,
    bed::tag_neighbours,
    pass::Pass,
    sheet::{Flow, Sheet},
    theme::{BODY, SMALL, italic},
    widgets::{Hand, Weight, focus_by_default},
};

const PACKET: Vec2 = vec2(118.0, 134.0);
const PLATE: f32 = 72.0;

#[derive(Debug)]
pub(crate) struct Picker {
    plot: PlotIndex,
    /// The species whose outlook is shown, by its place in the row.
    considered: usize,
    everywhere: bool,
}

impl Picker {
    pub(crate) fn new(plot: PlotIndex) -> Self {
        Self {
            plot,
            considered: 0,
            everywhere: false,
        }
    }

    pub(crate) fn show(&mut self, pass: &mut Pass, last_sown: &mut Option<SpeciesId>) -> Flow {
        let (plot, view) = (self.plot, &pass.inputs.snapshot.plots[self.plot]);
        let Some(outlook) = view
            .outlooks
            .get(self.considered)
            .filter(|_| view.plant.is_none())
        else {
            return Flow::Close;
        };
        let width = (view.outlooks.len() as f32 * (PACKET.x + 4.0)).max(250.0) + 40.0;
        let (flow, rect) =
            Sheet::above("picker", perch(pass, plot), width).show_dismissable(pass, |ui, pass| {
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                let chosen = ui
                    .horizontal_wrapped(|ui| self.packets(ui, pass, &view.outlooks))
                    .inner;
                describe(ui, pass, plot, outlook);
                let cancelled = ui.horizontal(|ui| {
                    if pass.snapshot.comforts.contains(&Comfort::SowAll) {
                        pass.toggle(ui, pass.say(Phrase::SowEverywhere), &mut self.everywhere);
                    }
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        pass.button(ui, Weight::Quiet, pass.say(Phrase::Cancel))
                            .clicked()
                    })
                    .inner
                });
                let Some(species) = chosen else {
                    return Flow::close_if(cancelled.inner);
                };
                *last_sown = Some(species.clone());
                pass.play(if self.everywhere {
                    Command::SowAll(species)
                } else {
                    Command::Sow { plot, species }
                });
                Flow::Close
            });
        point_to(pass, plot, rect);
        tag_neighbours(pass, outlook, rect);
        flow
    }

    fn packets(&mut self, ui: &mut Ui, pass: &mut Pass, outlooks: &[Outlook]) -> Option<SpeciesId> {
        let mut chosen = None;
        if outlooks.len() == 1 {
            ui.add_space((ui.available_width() - PACKET.x) / 2.0);
        }
        for (index, outlook) in outlooks.iter().enumerate() {
            let response = packet(ui, pass, &outlook.species, index == self.considered);
            focus_by_default(&response);
            if if pass.by_keyboard {
                response.has_focus()
            } else {
                response.hovered()
            } {
                self.considered = index;
            }
            if response.clicked() {
                chosen = Some(outlook.species.clone());
            }
        }
        chosen
    }
}

fn packet(ui: &mut Ui, pass: &mut Pass, species: &SpeciesId, considered: bool) -> Response {
    // With little room, as at large text sizes, the words matter more than the plate.
    let plate = if pass.canvas().height() > 500.0 {
        PLATE
    } else {
        0.0
    };
    let (rect, response) =
        ui.allocate_exact_size(PACKET - vec2(0.0, PLATE - plate), Sense::click());
    let words = rect.with_min_y(rect.top() + plate + 2.0);
    let name = pass.species_name(species);
    pass.dress(
        ui,
        &response.clone().with_new_rect(words),
        Weight::Option { chosen: considered },
        name,
    );
    if plate > 0.0 {
        pass.plate(
            ui,
            Align2::CENTER_TOP.align_size_within_rect(vec2(plate * 1.3, plate), rect),
            Subject::Species(species.clone()),
        );
    }
    let write = |down: f32, text: &str, font, colour| {
        ui.painter().text(
            words.center_top() + vec2(0.0, down),
            Align2::CENTER_TOP,
            text,
            font,
            colour,
        )
    };
    write(1.0, name, FontId::proportional(BODY), pass.palette.ink);
    write(
        22.0,
        &pass.growing_time(species),
        FontId::proportional(SMALL - 1.0),
        pass.palette.pencil,
    );
    if pass
        .snapshot
        .species
        .iter()
        .any(|view| view.id == *species && view.has_more_to_tell)
    {
        write(
            38.0,
            pass.say(Phrase::MoreToTell),
            italic(SMALL - 1.0),
            pass.palette.accent,
        );
    }
    response
}

/// Keeps room for the longest outlook, so that the packets hold still under the pointer.
fn describe(ui: &mut Ui, pass: &Pass, plot: PlotIndex, shown: &Outlook) {
    let words = |outlook: &Outlook| {
        let habit = pass
            .content
            .species(&outlook.species)
            .filter(|_| pass.snapshot.species.len() > 1)
            .map(|species| species.habit.to_string());
        let influences = pass.describe_influences(plot, outlook);
        let effect = Some(influences)
            .filter(|text| !text.is_empty())
            .or(habit)
            .unwrap_or_default();
        format!(
            "{} {effect}",
            pass.describe_worth(outlook.worth, outlook.factors)
        )
    };
    let height = |outlook: &Outlook| {
        let text = egui::WidgetText::from(Hand::Note.set(pass.palette, &words(outlook)));
        text.into_galley(
            ui,
            Some(egui::TextWrapMode::Wrap),
            ui.available_width(),
            FontId::default(),
        )
        .size()
        .y
    };
    let tallest = pass.snapshot.plots[plot]
        .outlooks
        .iter()
        .map(height)
        .fold(0.0, f32::max);
    ui.vertical_centered(|ui| {
        ui.set_min_height(tallest);
        pass.text(ui, Hand::Note, &words(shown));
    });
}

/// A plant's stage and time left, and the offer to compost it.
pub(crate) fn show_plant_card(pass: &mut Pass, plot: PlotIndex) -> Flow {
    let view = &pass.inputs.snapshot.plots[plot];
    let (Some(plant), Some(outlook)) = (&view.plant, view.outlooks.first()) else {
        return Flow::Close;
    };
    let (flow, rect) =
        Sheet::above("plant", perch(pass, plot), 380.0).show_dismissable(pass, |ui, pass| {
            pass.text(ui, Hand::Body, &pass.describe_plot(plot));
            let richness = pass.content.rules().bed.richness;
            let compost = if plant.stage == Stage::Sprout {
                Phrase::CompostSprout
            } else {
                Phrase::CompostEnriches
            };
            for note in [
                pass.describe_influences(plot, outlook),
                pass.fill(compost, &[("factor", &richness)]),
            ] {
                if !note.is_empty() {
                    pass.text(ui, Hand::Note, &note);
                }
            }
            let buttons = ui.horizontal(|ui| {
                let composted = pass
                    .button(ui, Weight::Quiet, pass.say(Phrase::Compost))
                    .clicked();
                if composted {
                    pass.play(Command::Compost(plot));
                }
                // Compost never has the focus at first, so that a second Enter loses no plant.
                let is_ready = plant.stage == Stage::Ready;
                let label = pass.say(if is_ready {
                    Phrase::Harvest
                } else {
                    Phrase::Close
                });
                let usual = ui
                    .with_layout(Layout::right_to_left(Align::Center), |ui| {
                        pass.button(ui, Weight::Washed, label)
                    })
                    .inner;
                focus_by_default(&usual);
                if usual.clicked() && is_ready {
                    pass.play(Command::Harvest(plot));
                }
                composted || usual.clicked()
            });
            Flow::close_if(buttons.inner)
        });
    point_to(pass, plot, rect);
    tag_neighbours(pass, outlook, rect);
    flow
}

/// Over the plot, and clear of the one behind it if that has a plant to show a preview on.
fn perch(pass: &Pass, plot: PlotIndex) -> Pos2 {
    let rect = pass.picture.plot_rect(plot);
    let behind = plot.behind().filter(|behind| {
        pass.snapshot.plots[*behind].plant.is_some() && pass.snapshot.species.len() > 1
    });
    pos2(
        rect.center().x,
        behind.map_or(rect.top() - 4.0, |behind| {
            pass.picture.plot_rect(behind).center().y - 16.0
        }),
    )
}

fn point_to(pass: &mut Pass, plot: PlotIndex, sheet: Rect) {
    pass.outputs.focus = Some(plot);
    let target = pass.picture.plot_rect(plot).center_top() + vec2(0.0, 10.0);
    if target.y > sheet.bottom() {
        let painter = pass.ctx.layer_painter(LayerId::background());
        let colour = pass.palette.ink.gamma_multiply(pass.arrival);
        painter.line_segment(
            [pos2(target.x, sheet.bottom()), target],
            Stroke::new(1.2, colour),
        );
        painter.circle_filled(target, 2.5, colour);
    }
}
