//! `assets/swatches.yaml`: every kind of mark, painted in every manner.

use glam::{Affine2, Vec2};
use last_garden_content::{Faults, Files};
use last_garden_render::Marks;
use serde::Deserialize;

use crate::Art;
use crate::art::Loader;
use crate::drawing::{Context, Dice, Drawing, Painter, Parts, Work};

const PATH: &str = "assets/swatches.yaml";
const CELL: Vec2 = Vec2::new(150.0, 84.0);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    rows: Vec<Row>,
    columns: Vec<Column>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    name: String,
    /// What the columns `use`.
    parts: Parts,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Column {
    name: String,
    draw: Drawing,
}

/// A sheet of test marks, validated.
#[derive(Debug)]
pub struct Swatches {
    pub(crate) cells: Vec<Marks>,
    /// The headings of the rows and columns, each with its middle on the sheet.
    pub(crate) headings: Vec<(Vec2, String)>,
}

impl Swatches {
    /// Loads the sheet, which may use the pigments, brushes and parts of `art`.
    pub fn load(files: &Files, art: &Art) -> Result<Self, Faults> {
        let File { rows, columns } = files.yaml(PATH)?;
        let library = &art.library;
        let loader = Loader { files, library };
        let drawings: Vec<_> = columns.iter().map(|column| &column.draw).collect();
        let middle = |column: usize, row: usize| Vec2::new(column as f32, row as f32) * CELL;
        let (mut cells, mut headings) = (Vec::new(), Vec::new());
        let mut work = Work::default();
        for (y, row) in rows.iter().enumerate() {
            let scope = loader.scope(&row.parts, None);
            loader.check(PATH, scope, &drawings, [])?;
            for (x, drawing) in drawings.iter().enumerate() {
                let mut painter = Painter::new(scope);
                let place = Affine2::from_translation(middle(x, y));
                painter.paint(drawing, place, Context::grown(), Dice::named(&row.name));
                cells.push(loader.finish_among(PATH, painter, &mut work)?);
            }
            headings.push((middle(0, y) - CELL.with_y(0.0) * 0.7, row.name.clone()));
        }
        for (x, column) in columns.into_iter().enumerate() {
            headings.push((middle(x, 0) - CELL.with_x(0.0) * 0.7, column.name));
        }
        Ok(Self { cells, headings })
    }
}
