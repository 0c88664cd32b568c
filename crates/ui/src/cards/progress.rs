//! A line for each bunch of a card, with a mark for each of its stems.

use egui::{Align, Color32, Layout, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{CardRule, OpenCard, Stem};

use crate::{ink, pass::Pass, theme::Palette, widgets::TextKind};

const MARK: f32 = 19.0;
const MOST_IN_A_ROW: usize = 4;

pub(super) fn show(ui: &mut Ui, pass: &Pass, open: &OpenCard, rule: &CardRule) {
    let widest = rule
        .bunches
        .iter()
        .map(|it| it.count.min(MOST_IN_A_ROW))
        .max()
        .unwrap_or(1);
    let mut left = open.stems.as_slice();
    for bunch in &rule.bunches {
        let Some(stems) = left.split_off(..bunch.count) else {
            return;
        };
        let words = pass.describe_bunch(bunch, bunch.count);
        let standing = stems
            .iter()
            .filter(|stem| matches!(stem, Stem::Standing(_)))
            .count();
        let growing = stems.iter().filter_map(Stem::plot).count() - standing;
        let spoken = pass.fill(
            Phrase::BunchProgress,
            &[
                ("bunch", &words),
                ("standing", &standing),
                ("growing", &growing),
            ],
        );
        pass.narrate(&spoken);
        let size = vec2(ui.available_width(), MARK);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Min), |ui| {
            let rows = stems.len().div_ceil(MOST_IN_A_ROW);
            let (rect, _) =
                ui.allocate_exact_size(MARK * vec2(widest as f32, rows as f32), Sense::hover());
            // The furthest on come first, as in a tally.
            let mut in_order = Vec::from_iter(stems);
            in_order
                .sort_by_key(|stem| (stem.plot().is_none(), !matches!(stem, Stem::Standing(_))));
            for (place, stem) in in_order.into_iter().enumerate() {
                let cell = vec2(
                    (place % MOST_IN_A_ROW) as f32,
                    (place / MOST_IN_A_ROW) as f32,
                );
                mark(
                    ui.painter(),
                    pass.palette,
                    rect.min + MARK * (cell + Vec2::splat(0.5)) + Vec2::Y,
                    stem,
                );
            }
            pass.unspoken_text(ui, TextKind::Entry, &words)
                .accessible_name(spoken);
        });
    }
}

/// A tick for a stem that stands, a dot in a ring for one that is growing, and an empty ring for the
/// rest. The shapes differ, so that the colours need not be told apart.
pub(super) fn mark(painter: &Painter, palette: Palette, centre: Pos2, stem: &Stem) {
    let ring = |colour: Color32| painter.circle_stroke(centre, 7.0, Stroke::new(1.3, colour));
    match stem {
        Stem::Standing(_) => {
            painter.circle_filled(centre, 8.0, palette.good);
            ink::tick(
                painter,
                Rect::from_center_size(centre + vec2(-1.0, 1.0), Vec2::splat(9.0)),
                palette.paper,
            );
        }
        Stem::Growing(_) => {
            ring(palette.good);
            painter.circle_filled(centre, 3.2, palette.good);
        }
        Stem::Lacking(..) | Stem::Missing => drop(ring(palette.pencil)),
    }
}
