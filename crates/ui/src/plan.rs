//! A bed drawn from above, with a letter or two for each plant.

use egui::{Align2, Color32, FontId, Painter, Rect, Sense, Stroke, Ui, Vec2, vec2};
use last_garden_content::{Phrase, Tint};
use last_garden_protocol::{Bed, PlotIndex, SpeciesId, Stage, WitnessPlot};

use crate::{ink, pass::Pass, theme::SMALL, widgets::TextKind};

#[derive(Debug, Default)]
pub(crate) struct Plan {
    pub(crate) plants: Bed<Option<SpeciesId>>,
    rich: Bed<bool>,
}

impl Plan {
    pub(crate) fn of_layout(plants: Bed<Option<SpeciesId>>) -> Self {
        Self {
            plants,
            ..Self::default()
        }
    }

    pub(crate) fn of_witness(witness: &Bed<WitnessPlot>) -> Self {
        Self {
            plants: Bed::from_fn(|plot| witness[plot].species.clone()),
            rich: Bed::from_fn(|plot| witness[plot].is_rich),
        }
    }

    pub(crate) fn of_the_bed(pass: &Pass) -> Self {
        let plots = &pass.snapshot.plots;
        Self {
            plants: Bed::from_fn(|plot| Some(plots[plot].plant.as_ref()?.species.clone())),
            rich: Bed::from_fn(|plot| plots[plot].rich),
        }
    }

    /// Returns where each plot lies.
    pub(crate) fn show(&self, ui: &mut Ui, pass: &Pass, cell: f32) -> Bed<Rect> {
        let (rect, _) = ui.allocate_exact_size(
            Vec2::splat(cell * f32::from(PlotIndex::SIDE)),
            Sense::hover(),
        );
        Bed::from_fn(|plot| {
            let corner = rect.min + vec2(plot.column().into(), plot.row().into()) * cell;
            let rect = Rect::from_min_size(corner, Vec2::splat(cell));
            self.draw_plot(ui.painter(), pass, plot, rect.shrink(2.0));
            rect
        })
    }

    fn draw_plot(&self, painter: &Painter, pass: &Pass, plot: PlotIndex, rect: Rect) {
        if self.rich[plot] {
            painter.add(ink::ring(rect, Stroke::new(1.8, pass.palette.ink)));
        }
        let Some(species) = self.plants[plot]
            .as_ref()
            .and_then(|id| pass.content.species(id))
        else {
            painter.circle_stroke(rect.center(), 2.0, Stroke::new(1.0, pass.palette.pencil));
            return;
        };
        let Tint([r, g, b]) = species.tints.at(Stage::Ready);
        painter.add(ink::wash(
            rect,
            Color32::from_rgb(r, g, b).gamma_multiply(0.6),
        ));
        let (letters, font) = (initials(pass, &species.name), FontId::proportional(SMALL));
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            letters,
            font,
            pass.palette.ink,
        );
    }

    pub(crate) fn name_plot(&self, pass: &Pass, plot: PlotIndex) -> String {
        let species = self.plants[plot]
            .as_ref()
            .map_or(pass.say(Phrase::LayoutNothing), |id| pass.species_name(id));
        match self.rich[plot] {
            true => pass.fill(Phrase::PlanInRich, &[("species", &species)]),
            false => species.into(),
        }
    }
}

/// With what its letters stand for beside it, and its rows in words for a screen reader.
pub(crate) fn show_with_key(ui: &mut Ui, pass: &Pass, plan: &Plan) {
    for row in 0..PlotIndex::SIDE {
        let plots = PlotIndex::all().filter(|plot| plot.row() == row);
        let plots = pass
            .content
            .list(plots.map(|plot| plan.name_plot(pass, plot)).collect());
        pass.narrate(pass.fill(Phrase::PlanRow, &[("row", &(row + 1)), ("plots", &plots)]));
    }
    ui.horizontal_top(|ui| {
        plan.show(ui, pass, if pass.is_cramped() { 30.0 } else { 52.0 });
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let is_in_it = |id: &SpeciesId| plan.plants.values().flatten().any(|it| it == id);
            for species in pass
                .content
                .all_species()
                .iter()
                .filter(|it| is_in_it(&it.id.value))
            {
                let initials = initials(pass, &species.name);
                pass.unspoken_text(
                    ui,
                    TextKind::Note,
                    &pass.fill(
                        Phrase::PlanKey,
                        &[("initials", &initials), ("species", &species.name)],
                    ),
                );
            }
            if plan.rich.values().any(|rich| *rich) {
                pass.unspoken_text(ui, TextKind::Caption, pass.say(Phrase::PlanRich));
            }
        });
    });
}

/// Its first letter and, if another species shares that, the first in which they differ.
fn initials(pass: &Pass, name: &str) -> String {
    let others = pass
        .content
        .rules()
        .species
        .iter()
        .filter(|rule| rule.season <= pass.snapshot.season)
        .map(|rule| pass.species_name(&rule.id))
        .filter(|other| *other != name);
    let shared = |other: &str| {
        name.chars()
            .zip(other.chars())
            .take_while(|(a, b)| a == b)
            .count()
    };
    let telling = others.map(shared).max().filter(|place| *place > 0);
    let letters = [Some(0), telling].into_iter().flatten();
    letters
        .filter_map(|place| name.chars().nth(place))
        .collect()
}
