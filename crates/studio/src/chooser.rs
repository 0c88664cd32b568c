//! The panel that chooses what the picture is of.

use std::fmt::Display;

use egui::{Align, Button, DragValue, Layout, ScrollArea, Slider, TextEdit, Ui};
use last_garden_content::ThingId;
use last_garden_protocol::{FragmentId, SpeciesId};
use last_garden_scene::Study;

use crate::{
    Catalogue, SceneName, Subject,
    theme::{aside, heading},
};

/// A list longer than this has a box to search it.
const SHORT_LIST: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Category {
    Scenes,
    Species,
    Scenery,
    Fragments,
    Swatches,
}

#[derive(Debug)]
pub(crate) struct Chooser {
    category: Category,
    search: String,
    scene: Option<SceneName>,
    species: Option<SpeciesId>,
    thing: Option<ThingId>,
    fragment: Option<FragmentId>,
    growth: f32,
    blooms: f32,
    seed: u32,
    progress: f32,
    in_place: bool,
}

impl Chooser {
    pub(crate) fn new(scene: SceneName) -> Self {
        Self {
            category: Category::Scenes,
            search: String::new(),
            scene: Some(scene),
            species: None,
            thing: None,
            fragment: None,
            growth: 1.0,
            blooms: 0.0,
            seed: 1,
            progress: 1.0,
            in_place: false,
        }
    }

    /// Shows whatever has just been added to the files.
    pub(crate) fn follow(&mut self, old: &Catalogue, new: &Catalogue) {
        // A season that has been taken out of the files takes its scene with it.
        if self
            .scene
            .as_ref()
            .is_some_and(|it| old.scenes.contains(it) && !new.scenes.contains(it))
        {
            self.scene = new.scenes.first().cloned();
        }
        let has_species = follow(&mut self.species, &old.species, &new.species);
        let has_fragment = follow(&mut self.fragment, &old.fragments, &new.fragments);
        let has_thing = follow(&mut self.thing, &old.things, &new.things);
        let category = (has_species.then_some(Category::Species))
            .or(has_fragment.then_some(Category::Fragments))
            .or(has_thing.then_some(Category::Scenery));
        if let Some(category) = category {
            // A new piece is there to be placed.
            self.in_place |= category == Category::Scenery;
            self.turn_to(category);
        }
    }

    fn turn_to(&mut self, category: Category) {
        self.category = category;
        self.search.clear();
    }

    /// None until there is something in the category.
    pub(crate) fn subject(&self) -> Option<Subject> {
        let progress = self.progress;
        Some(match self.category {
            Category::Scenes => Subject::Scene(self.scene.clone()?),
            Category::Fragments => Subject::Fragment(self.fragment.clone()?),
            Category::Scenery if self.in_place => Subject::InPlace(self.thing.clone()?),
            Category::Scenery => Subject::Study(Study::Thing {
                thing: self.thing.clone()?,
                progress,
            }),
            Category::Species => Subject::Study(Study::Species {
                species: self.species.clone()?,
                growth: self.growth,
                blooms: self.blooms,
                seed: self.seed,
            }),
            Category::Swatches => Subject::Study(Study::Swatches { progress }),
        })
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, catalogue: &Catalogue) {
        heading(ui, "Stage");
        ui.horizontal_wrapped(|ui| {
            for (category, name) in [
                (Category::Scenes, "Scenes"),
                (Category::Species, "Species"),
                (Category::Scenery, "Scenery"),
                (Category::Fragments, "Fragments"),
                (Category::Swatches, "Swatches"),
            ] {
                if ui
                    .add(Button::new(name).selected(self.category == category))
                    .clicked()
                {
                    self.turn_to(category);
                }
            }
        });
        ui.separator();
        ui.spacing_mut().slider_width = ui.available_width() - 52.0;
        match self.category {
            Category::Scenes => list(ui, &mut self.scene, &catalogue.scenes, &mut self.search),
            Category::Fragments => list(
                ui,
                &mut self.fragment,
                &catalogue.fragments,
                &mut self.search,
            ),
            Category::Species => {
                share(ui, "Growth", &mut self.growth);
                share(ui, "Standing blooms", &mut self.blooms);
                ui.horizontal(|ui| {
                    let label = ui.label(aside("Seed"));
                    ui.add(DragValue::new(&mut self.seed).speed(0.1))
                        .labelled_by(label.id);
                });
                ui.separator();
                list(ui, &mut self.species, &catalogue.species, &mut self.search);
            }
            Category::Scenery => {
                ui.checkbox(&mut self.in_place, "In its place");
                ui.add_enabled_ui(!self.in_place, |ui| {
                    share(ui, "Pencil, wet, dry", &mut self.progress)
                });
                ui.separator();
                list(ui, &mut self.thing, &catalogue.things, &mut self.search);
            }
            Category::Swatches => {
                share(ui, "Pencil, wet, dry", &mut self.progress);
                ui.label(aside("The sheet is assets/swatches.yaml."));
            }
        }
    }
}

/// Keeps a choice within a changed list. True if it moved to an entry that has just been added.
fn follow<T: Clone + PartialEq>(chosen: &mut Option<T>, old: &[T], new: &[T]) -> bool {
    let added = new
        .iter()
        .find(|entry| !old.is_empty() && !old.contains(entry));
    let kept = chosen.take().filter(|chosen| new.contains(chosen));
    *chosen = added.cloned().or(kept).or(new.first().cloned());
    added.is_some()
}

fn share(ui: &mut Ui, name: &str, value: &mut f32) {
    let label = ui.label(aside(name));
    ui.add(Slider::new(value, 0.0..=1.0).fixed_decimals(2))
        .labelled_by(label.id);
}

fn list<T: Clone + Display + PartialEq>(
    ui: &mut Ui,
    chosen: &mut Option<T>,
    entries: &[T],
    search: &mut String,
) {
    if entries.len() > SHORT_LIST || !search.is_empty() {
        ui.add(TextEdit::singleline(search).hint_text("Find"));
    }
    let wanted = search.trim().to_lowercase();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for entry in entries {
                let name = entry.to_string();
                if name.contains(&wanted) {
                    ui.selectable_value(chosen, Some(entry.clone()), name);
                }
            }
        });
    });
}
