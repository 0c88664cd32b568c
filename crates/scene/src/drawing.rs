//! The language that every picture under `assets/` is written in. `docs/art.md` is its manual.

mod amount;
mod check;
mod colour;
mod flood;
mod node;
mod outline;
mod painter;
mod route;
mod shapes;
mod spine;
mod svg;
mod work;

use std::collections::BTreeMap;

use last_garden_content::{Spanned, Tint};

pub(crate) use amount::{Amount, Context, Dice};
pub(crate) use check::Checker;
pub(crate) use flood::flood;
pub(crate) use node::Node;
pub(crate) use painter::{Painter, Scope};
pub(crate) use route::Route;
pub(crate) use spine::encloses;
pub(crate) use svg::Svgs;
pub(crate) use work::Work;

/// Nodes, from back to front.
pub(crate) type Drawing = Vec<Spanned<Node>>;
/// Drawings that others can `use`, by name.
pub(crate) type Parts = BTreeMap<String, Drawing>;

/// The names that every drawing may use.
#[derive(Debug, Default)]
pub(crate) struct Library {
    pub(crate) palette: BTreeMap<String, Tint>,
    pub(crate) brushes: BTreeMap<String, Spanned<Node>>,
    pub(crate) parts: Parts,
    pub(crate) svgs: Svgs,
}

impl Library {
    pub(crate) fn is_empty(&self) -> bool {
        self.palette.is_empty() && self.brushes.is_empty() && self.parts.is_empty()
    }
}
