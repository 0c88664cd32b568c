//! `assets/hand.yaml`: a child's handwriting, and the paper that it is on.

use std::collections::BTreeMap;

use glam::{Affine2, Vec2};
use last_garden_content::Faults;
use last_garden_render::{Marks, Rect};
use serde::Deserialize;

use super::loader::Loader;
use crate::drawing::{Context, Dice, Drawing, Library, Painter, Parts, Scope};

const PATH: &str = "assets/hand.yaml";
const SPACE: f32 = 9.0;
const LINE: f32 = 31.0;
const MARGIN: f32 = 36.0;
/// How far a letter strays from the line, from upright in radians, and from its size.
const WOBBLE: [f32; 3] = [2.2, 0.16, 0.16];
/// Each line runs downhill by up to this much of its length.
const DROOP: f32 = 0.012;

/// There need be none, and no file.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Hand {
    parts: Parts,
    paper: Drawing,
    envelope: Drawing,
    glyphs: BTreeMap<char, Glyph>,
}

/// It stands on the line, to the right of its origin.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Glyph {
    width: f32,
    draw: Drawing,
}

impl Hand {
    pub(crate) const LETTER: Rect = Rect::new(Vec2::ZERO, Vec2::new(760.0, 600.0));
    pub(crate) const ENVELOPE: Rect = Rect::new(Vec2::ZERO, Vec2::new(440.0, 280.0));
    const ADDRESS: Rect = Rect::new(Vec2::new(70.0, 104.0), Vec2::new(400.0, 256.0));

    pub(super) fn load(loader: Loader<'_>) -> Result<Self, Faults> {
        if !loader.files.has(PATH) {
            return Ok(Self::default());
        }
        let hand: Self = loader.files.yaml(PATH)?;
        let glyphs = hand.glyphs.values().map(|glyph| &glyph.draw);
        let drawings = Vec::from_iter(glyphs.chain([&hand.paper, &hand.envelope]));
        loader.check(PATH, loader.scope(&hand.parts, None), &drawings, [])?;
        Ok(hand)
    }

    /// Where each letter starts. None if one has no glyph, or if they overrun the room.
    fn lay_out(&self, text: &str, room: Rect) -> Option<Vec<(&Glyph, Vec2)>> {
        let (mut placed, mut pen) = (Vec::new(), room.min);
        for paragraph in text.split("\n\n") {
            pen = Vec2::new(room.min.x, pen.y + LINE);
            for word in paragraph.split_whitespace() {
                let glyphs = word
                    .chars()
                    .map(|letter| self.glyphs.get(&letter))
                    .collect::<Option<Vec<_>>>()?;
                if pen.x + glyphs.iter().map(|glyph| glyph.width).sum::<f32>() > room.max.x {
                    pen = Vec2::new(room.min.x, pen.y + LINE);
                }
                for glyph in glyphs {
                    placed.push((glyph, pen + Vec2::Y * DROOP * (pen.x - room.min.x)));
                    pen.x += glyph.width;
                }
                pen.x += SPACE;
            }
        }
        (pen.y <= room.max.y).then_some(placed)
    }

    pub(crate) fn can_write(&self, text: &str) -> bool {
        self.lay_out(text, Self::LETTER.grown(-MARGIN)).is_some()
    }

    pub(crate) fn letter(&self, library: &Library, text: &str) -> Marks {
        self.written_on(library, &self.paper, text, Self::LETTER.grown(-MARGIN))
    }

    pub(crate) fn envelope(&self, library: &Library, address: &str) -> Marks {
        self.written_on(library, &self.envelope, address, Self::ADDRESS)
    }

    fn written_on(&self, library: &Library, paper: &Drawing, text: &str, room: Rect) -> Marks {
        let scope = Scope {
            library,
            season: None,
            parts: &self.parts,
            tints: None,
        };
        let mut marks = Painter::of(paper, scope).into_marks();
        for (index, (glyph, at)) in (0..).zip(self.lay_out(text, room).unwrap_or_default()) {
            let mut dice = Dice::new(index);
            let [drop, turn, size] = WOBBLE.map(|most| most * (dice.roll() - 0.5));
            let sheet_from_glyph = Affine2::from_scale_angle_translation(
                Vec2::splat(1.0 + size),
                turn,
                at + Vec2::Y * drop,
            );
            let mut painter = Painter::new(scope);
            painter.paint(&glyph.draw, sheet_from_glyph, Context::grown(), dice);
            marks.append(&painter.into_marks());
        }
        marks
    }
}
