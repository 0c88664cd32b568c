//! The seedlings that are still to place.

use egui::{Align2, FontId, Rect, Sense, Ui, UiBuilder, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{ClassView, SpeciesId};

use super::Sitting;
use crate::{
    input::{Action, keymap},
    pass::{Pass, grown},
    theme::BODY,
    widgets::{TextKind, Weight},
};

const WIDEST: f32 = 104.0;
const GAP: f32 = 4.0;
/// What is left of the picture of a kind that has all been placed.
const SPENT: f32 = 0.3;

impl Sitting {
    /// Follows the digits and the wheel, moves on from a kind that has run out, and takes up a
    /// seedling that has come back, so that two touches move one.
    pub(super) fn choose_seedling(&mut self, pass: &Pass, class: &ClassView) {
        let left = Vec::from_iter(class.hand.iter().filter(|it| it.1 > 0).map(|it| &it.0));
        let place = left
            .iter()
            .position(|id| self.seedling.as_ref() == Some(id));
        let over_the_tray = pass.actions.pointer.at.and_then(|at| pass.plot_at(at));
        let step = match pass.actions.wheel.filter(|_| over_the_tray.is_some()) {
            Some(Action::PageUp) => left.len().saturating_sub(1),
            Some(_) => 1,
            None => pass.actions.has(Action::NextInHand).into(),
        };
        let by_wheel = left
            .get((place.unwrap_or(0) + step) % left.len().max(1))
            .copied();
        let digit = keymap::WARDS
            .iter()
            .position(|it| pass.actions.bound == Some(*it));
        let by_digit =
            digit.and_then(|place| Some(&class.hand.get(place).filter(|it| it.1 > 0)?.0));
        let counts = class.hand.iter().map(|it| it.1).collect();
        let before = std::mem::replace(&mut self.counts, counts);
        let come_back =
            (class.hand.iter().zip(before)).find_map(|((id, now), was)| (*now > was).then_some(id));
        let chosen = by_digit.or(come_back).or(by_wheel).cloned();
        if let Some(species) = chosen
            .as_ref()
            .filter(|it| self.seedling.as_ref().is_some_and(|was| was != *it))
        {
            pass.announce(name_seedlings(pass, class, species));
        }
        self.seedling = chosen;
    }

    pub(super) fn show_hand(&mut self, ui: &mut Ui, pass: &mut Pass, class: &ClassView) {
        let kinds = class.hand.len() as f32;
        let width = ((ui.available_width() + GAP) / kinds - GAP).min(WIDEST);
        let size = vec2(width, if pass.is_cramped() { 54.0 } else { 92.0 });
        let mut described = self.seedling.as_ref();
        let mut chosen = None;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for (species, left) in &class.hand {
                let (rect, response) = ui.allocate_exact_size(size, Sense::click());
                let is_chosen = self.seedling.as_ref() == Some(species);
                let name = name_seedlings(pass, class, species);
                // The plant lies under the ink, so a wash over all of it would stain it.
                pass.dress(ui, &response, Weight::Framed { chosen: is_chosen }, &name);
                {
                    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
                    ui.multiply_opacity(if *left == 0 { SPENT } else { 1.0 });
                    let room = Rect::from_min_max(rect.min, rect.max - vec2(14.0, 0.0)).shrink(5.0);
                    pass.plate(ui, room, grown(species.clone()));
                    let count = pass.count(Phrase::ClassSeedlingsLeft, (*left).into());
                    let (corner, font) = (rect.max - vec2(11.0, 8.0), FontId::proportional(BODY));
                    ui.painter()
                        .text(corner, Align2::RIGHT_BOTTOM, count, font, pass.palette.ink);
                }
                if pass.attends_to(&response) {
                    described = Some(species);
                }
                if response.clicked() {
                    chosen = Some(species.clone());
                }
            }
        });
        if let Some(species) = described {
            pass.unspoken_text(ui, TextKind::Note, &pass.describe_seedling(species));
        }
        if let Some(species) = chosen {
            pass.announce(pass.describe_seedling(&species));
            self.seedling = Some(species);
        }
    }
}

fn name_seedlings(pass: &Pass, class: &ClassView, species: &SpeciesId) -> String {
    let left = class
        .hand
        .iter()
        .find(|it| it.0 == *species)
        .map_or(0, |it| it.1);
    pass.fill(
        Phrase::ClassSeedling,
        &[("species", &pass.species_name(species)), ("count", &left)],
    )
}
