//! `assets/night/meadow.yaml`: the coats that paint any meadow from its terrain.

use glam::{Affine2, Vec2};
use last_garden_content::{Faults, Spanned, Tint};
use last_garden_protocol::watch::{Cell, MeadowRule, Terrain};
use last_garden_render::Marks;
use serde::Deserialize;

use super::art::{Chip, check_chips};
use super::region::Region;
use super::{CELL, on_sheet};
use crate::art::Loader;
use crate::drawing::{Checker, Context, Dice, Drawing, Node, Painter, Parts, Scope, Work, flood};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ground {
    #[serde(default)]
    pub(super) parts: Parts,
    /// What the watercolour meadow is until its wash is ready.
    pub(super) underpainting: Tint,
    pub(super) coats: Vec<Coat>,
}

/// One pass of the brush over some kinds of terrain.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Coat {
    /// With none, the whole meadow.
    over: Vec<Terrain>,
    /// Leaves out a meadow that has no road.
    roads_only: bool,
    wash: Option<Spanned<Node>>,
    grown: i8,
    wander: u8,
    rim: Drawing,
    each: Drawing,
    /// Turns `each` so that up is the nearest way out of the meadow.
    outwards: bool,
    pub(super) plain: Vec<Chip>,
}

impl Ground {
    pub(super) fn load(loader: Loader<'_>, path: &str) -> Result<Self, Faults> {
        let ground: Self = loader.files.yaml(path)?;
        let (coats, scope) = (ground.coats.iter(), loader.scope(&ground.parts, None));
        let mut faults = Faults::default();
        for brush in coats.clone().flat_map(|coat| &coat.wash) {
            Checker {
                files: loader.files,
                path,
                scope,
                faults: &mut faults,
            }
            .brush(brush);
        }
        faults.keep(check_chips(
            loader,
            path,
            coats.clone().flat_map(|coat| &coat.plain),
        ));
        let drawings: Vec<&Drawing> = coats.flat_map(|coat| [&coat.rim, &coat.each]).collect();
        faults.keep(loader.check(path, scope, &drawings, []));
        faults.or_ok(())?;
        let mut work = Work::default();
        for drawing in drawings {
            let mut painter = Painter::new(scope);
            painter.paint(drawing, Affine2::IDENTITY, Context::grown(), Dice::new(0));
            loader.finish_among(path, painter, &mut work)?;
        }
        Ok(ground)
    }

    /// `growth` is 1 for high contrast.
    pub(super) fn marks(&self, scope: Scope<'_>, meadow: &MeadowRule, growth: f32) -> Marks {
        let mut marks = Marks::default();
        for (index, coat) in (0..).zip(&self.coats) {
            let (region, mut dice) = (
                coat.region(meadow),
                Dice::named(meadow.id.as_str()).split(index),
            );
            if let Some(brush) = &coat.wash {
                let outlines = region.outlines(coat.grown.into(), coat.wander.into(), &mut dice);
                marks.append(&flood(scope, &brush.value, outlines, dice.clone()));
            }
            let on_rim = region
                .sides()
                .map(|side| (&coat.rim, side.middle(), side.outwards()));
            let in_cells = region.cells().map(|cell| {
                let up = if coat.outwards {
                    way_out(meadow, cell)
                } else {
                    Vec2::NEG_Y
                };
                (&coat.each, on_sheet(cell.centre()), up)
            });
            for (index, (drawing, at, up)) in (0..).zip(on_rim.chain(in_cells)) {
                let odd = (at / CELL).floor().element_sum().rem_euclid(2.0);
                let context = Context {
                    growth,
                    odd,
                    ..Context::grown()
                };
                let sheet_from_local = Affine2::from_cols(up.perp(), -up, at);
                let mut painter = Painter::new(scope);
                painter.paint(drawing, sheet_from_local, context, dice.split(index));
                marks.append(&painter.into_marks());
            }
        }
        marks
    }
}

impl Coat {
    pub(super) fn region(&self, meadow: &MeadowRule) -> Region {
        let applies = meadow.has_road || !self.roads_only;
        let covers =
            |terrain: &Terrain| applies && (self.over.is_empty() || self.over.contains(terrain));
        Region(meadow.terrain.map(covers))
    }
}

fn way_out(meadow: &MeadowRule, cell: Cell) -> Vec2 {
    let ways = [
        (cell.x, Vec2::NEG_X),
        (meadow.terrain.width() - 1 - cell.x, Vec2::X),
        (cell.y, Vec2::NEG_Y),
        (meadow.terrain.height() - 1 - cell.y, Vec2::Y),
    ];
    let nearest = ways.into_iter().min_by_key(|&(cells, _)| cells);
    nearest.map_or(Vec2::NEG_Y, |(_, way)| way)
}
