//! The pinned card during play: its slip at the side, and its marks in the bed.

use egui::{Align2, FontId, LayerId, Rect, Stroke, Vec2, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{Command, Look, OpenCard, PlotIndex, Stem};

use super::progress;
use crate::{
    bed::tag,
    corners::slip_at,
    pass::Pass,
    theme::{SMALL, italic},
    widgets::{TextKind, Weight},
};

const SLIP_WIDTH: f32 = 262.0;
/// A card with more bunches than this would hang down over the bed.
const MOST_LISTED: usize = 4;

/// Lies under `above`, unless a dialog is there. Returns whether the player has asked to see the card.
pub(crate) fn show_slip(pass: &mut Pass, above: Rect) -> bool {
    let pinned = pass.cards.pinned();
    let Some((open, card)) = pinned.and_then(|it| Some((it, pass.content.card(&it.id)?))) else {
        return false;
    };
    let beside_the_bed = pass.plot_rect(PlotIndex::default()).left() - 26.0;
    let width = beside_the_bed.clamp(SLIP_WIDTH * 0.6, SLIP_WIDTH);
    let corner = vec2(10.0, above.bottom().max(0.0) + 12.0);
    if pass.is_covered(Rect::from_min_size(
        corner.to_pos2(),
        vec2(width + 10.0, 200.0),
    )) {
        return false;
    }
    let (asked, _) = slip_at(
        pass,
        "pinned card",
        (Align2::LEFT_TOP, corner),
        width,
        |ui, pass| {
            ui.style_mut().override_font_id = Some(FontId::proportional(SMALL + 1.0));
            ui.spacing_mut().item_spacing = vec2(6.0, 2.0);
            let title = pass
                .button(ui, Weight::Quiet, &card.title)
                .accessible_name(pass.card_progress(open));
            ui.style_mut().override_font_id = None;
            if pass.is_cramped() || card.rule.bunches.len() > MOST_LISTED {
                let (standing, all) = (open.standing(), open.stems.len());
                pass.unspoken_text(
                    ui,
                    TextKind::Caption,
                    &pass.fill(
                        Phrase::CardStanding,
                        &[("standing", &standing), ("all", &all)],
                    ),
                );
            } else {
                pass.quietly(|| progress::show(ui, pass, open, &card.rule));
            }
            if open.can_be_given()
                && pass
                    .button(ui, Weight::Washed, pass.say(Phrase::CardGive))
                    .clicked()
            {
                pass.play(Command::Give(open.id.clone()));
            }
            ui.add_space(4.0);
            title.clicked()
        },
    );
    asked
}

/// Marks each plot that holds one of its stems, and says what the nearest of the rest lack.
pub(crate) fn mark_stems(pass: &Pass) {
    let painter = pass.ctx.layer_painter(LayerId::background());
    // On the left, since what a neighbour does is written on the right.
    let (mark_at, lack_at) = match pass.settings.look {
        Look::Watercolour => (vec2(-0.17, 0.02), vec2(-0.04, 0.14)),
        Look::Plain => (vec2(-0.34, -0.34), vec2(0.0, 0.5)),
    };
    for stem in pass.cards.pinned().into_iter().flat_map(|card| &card.stems) {
        if let Some(plot) = stem.plot().map(|plot| pass.plot_rect(plot)) {
            let at = plot.center() + plot.size() * mark_at;
            if !pass.is_covered(Rect::from_center_size(at, Vec2::splat(24.0))) {
                painter.circle(
                    at,
                    11.5,
                    pass.palette.paper,
                    Stroke::new(0.8, pass.palette.pencil.gamma_multiply(0.4)),
                );
                progress::mark(&painter, pass.palette, at, stem);
            }
        } else if let Stem::Lacking(plot, needs) = stem
            && let Some(need) = needs.first()
        {
            let plot = pass.plot_rect(*plot);
            let at = plot.center() + plot.size() * lack_at;
            tag(
                pass,
                at,
                pass.name_lack(need),
                italic(SMALL - 1.0),
                pass.palette.accent,
            );
        }
    }
}

impl Pass<'_> {
    pub(crate) fn card_progress(&self, open: &OpenCard) -> String {
        let (title, standing, all) = (self.card_title(&open.id), open.standing(), open.stems.len());
        self.fill(
            Phrase::CardProgress,
            &[("title", &title), ("standing", &standing), ("all", &all)],
        )
    }
}
