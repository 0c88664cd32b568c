//! What the four buttons under the right thumb do, shown while a gamepad is in use.

use egui::{Align2, FontId, LayerId, Rect, Stroke, Vec2, vec2};
use last_garden_content::Phrase;

use crate::{
    input::pad::{PadButton, PadMode},
    pass::Pass,
    theme::SMALL,
};

const ROW: f32 = 22.0;
const PADDING: Vec2 = vec2(8.0, 6.0);
/// The room for a sign, before its words.
const SIGN: f32 = 24.0;
/// Each by its place, so that the sign is true of any maker's pad.
const CLUSTER: [(PadButton, Vec2); 4] = [
    (PadButton::South, Vec2::DOWN),
    (PadButton::East, Vec2::RIGHT),
    (PadButton::West, Vec2::LEFT),
    (PadButton::North, Vec2::UP),
];

/// At the left edge, unless a dialog is there. The watch has a line of its own.
pub(crate) fn show(pass: &mut Pass, mode: PadMode) {
    let (west, north) = match mode {
        PadMode::Watch => return,
        PadMode::Bed => (
            pass.snapshot
                .can_tend
                .then(|| pass.say(Phrase::Tend).to_owned()),
            pass.notes.tools().last().map(|tool| pass.word(&tool.name)),
        ),
        PadMode::Show => [Phrase::PadSeedling, Phrase::Undo]
            .map(|it| Some(pass.say(it).into()))
            .into(),
        PadMode::Dialog => (None, None),
    };
    let said = |phrase| Some(pass.say(phrase).to_owned());
    let rows = [
        (PadButton::South, said(Phrase::PadChoose)),
        (
            PadButton::East,
            said(Phrase::PadBack).filter(|_| mode != PadMode::Bed),
        ),
        (PadButton::West, west),
        (PadButton::North, north),
        (PadButton::RightShoulder, said(Phrase::PadControls)),
    ];
    let (painter, ink) = (
        pass.ctx.layer_painter(LayerId::background()),
        pass.palette.ink,
    );
    let lay_out = |words| painter.layout_no_wrap(words, FontId::proportional(SMALL - 1.0), ink);
    let rows = Vec::from_iter(
        rows.into_iter()
            .filter_map(|(button, words)| Some((button, lay_out(words?)))),
    );
    let widest = rows
        .iter()
        .map(|(_, words)| words.size().x)
        .fold(0.0, f32::max);
    let size = vec2(SIGN + widest, ROW * rows.len() as f32) + 2.0 * PADDING;
    let paper = Align2::LEFT_CENTER.anchor_size(pass.canvas().left_center() + vec2(6.0, 0.0), size);
    if pass.is_covered(paper) {
        return;
    }
    pass.panel(paper, 1.0);
    let pencil = Stroke::new(1.0, pass.palette.pencil);
    for (place, (button, words)) in rows.into_iter().enumerate() {
        let left = paper.min + PADDING + vec2(0.0, ROW * (place as f32 + 0.5));
        let middle = left + vec2(9.0, 0.0);
        for (its, way) in CLUSTER
            .into_iter()
            .filter(|_| button != PadButton::RightShoulder)
        {
            match its == button {
                true => painter.circle_filled(middle + 5.5 * way, 3.3, pass.palette.accent),
                false => painter.circle_stroke(middle + 5.5 * way, 2.2, pencil),
            };
        }
        for side in [-5.0, 5.0]
            .into_iter()
            .filter(|_| button == PadButton::RightShoulder)
        {
            let shoulder = Rect::from_center_size(middle + vec2(side, 0.0), vec2(8.0, 5.0));
            painter.rect_filled(shoulder, 2, pass.palette.accent);
        }
        painter.galley(left + vec2(SIGN, -words.size().y / 2.0), words, ink);
    }
}
