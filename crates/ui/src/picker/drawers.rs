//! Once there are many seeds, they are kept in a drawer for each season, and the present one is open.

use egui::{FontId, Ui};
use last_garden_content::Phrase;
use last_garden_protocol::{Season, Sowing};

use crate::{pass::Pass, theme::SMALL, widgets::Weight};

/// So many fit in one tray.
const MOST_LOOSE: usize = 8;
/// What a row of drawers needs.
const DRAWER_WIDTH: f32 = 84.0;

#[derive(Debug, Default)]
pub(super) struct Drawers {
    chosen: Option<Season>,
}

fn season_of(pass: &Pass, sowing: &Sowing) -> Option<Season> {
    Some(
        pass.content
            .rules()
            .species(&sowing.outlook.species)?
            .season,
    )
}

/// Those that hold anything, the latest first. There are none while the seeds are few.
fn seasons(pass: &Pass, all: &[Sowing]) -> Vec<Season> {
    let mut seasons = Vec::from_iter(
        all.iter()
            .filter(|_| pass.snapshot.species.len() > MOST_LOOSE)
            .filter_map(|it| season_of(pass, it)),
    );
    seasons.sort_by(|a, b| b.cmp(a));
    seasons.dedup();
    seasons
}

impl Drawers {
    fn open(&self, pass: &Pass, seasons: &[Season]) -> Option<Season> {
        let visiting = pass.ending.and_then(|it| it.visiting);
        (self.chosen.or(visiting).filter(|it| seasons.contains(it))).or(seasons.first().copied())
    }

    pub(super) fn width(pass: &Pass, all: &[Sowing]) -> f32 {
        seasons(pass, all).len() as f32 * DRAWER_WIDTH
    }

    /// What is in the open one.
    pub(super) fn sowings(&self, pass: &Pass, all: &[Sowing]) -> Vec<Sowing> {
        let open = self.open(pass, &seasons(pass, all));
        all.iter()
            .filter(|it| open.is_none() || season_of(pass, it) == open)
            .cloned()
            .collect()
    }

    /// Returns whether another was opened.
    pub(super) fn show(&mut self, ui: &mut Ui, pass: &Pass, all: &[Sowing]) -> bool {
        let seasons = seasons(pass, all);
        let Some(open) = self.open(pass, &seasons) else {
            return false;
        };
        let row = ui.horizontal_wrapped(|ui| {
            ui.style_mut().override_font_id = Some(FontId::proportional(SMALL));
            ui.spacing_mut().item_spacing.x = 0.0;
            let pressed = seasons.into_iter().filter(|&season| {
                let title = &pass.content.season(season).title;
                let spoken = pass.fill(Phrase::SeedsOfSeason, &[("title", title)]);
                pass.button(
                    ui,
                    Weight::Option {
                        chosen: season == open,
                    },
                    title,
                )
                .accessible_name(spoken)
                .clicked()
            });
            pressed.last()
        });
        self.chosen = row.inner.or(self.chosen);
        row.inner.is_some()
    }
}
