//! `mendings.yaml`.

use last_garden_protocol::{BigQty, Comfort, MendingId, MendingRule};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{Faults, Prose, reader::Reader, rules::Multiplier};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    mendings: Vec<Mending>,
}

/// A mending as players meet it. Its numbers are in the rules.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Mending {
    pub id: Spanned<MendingId>,
    pub name: Prose,
    /// Read while it still stands in pencil.
    pub note: Prose,
    /// The passing line once it is painted in.
    pub done: Prose,
    price: Price,
    yields: Multiplier,
    comfort: Option<Comfort>,
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
struct Price(BigQty);

impl TryFrom<String> for Price {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let price = text.parse().ok().filter(|price| *price > BigQty::ZERO);
        price.map(Self).ok_or_else(|| {
            format!("`{text}` is not a price: write a number above 0, without commas")
        })
    }
}

impl Mending {
    pub(crate) fn load_all(mut reader: Reader) -> Result<Vec<Self>, Faults> {
        let File { mendings } = reader.yaml()?;
        reader.check_unique(mendings.iter().map(|mending| &mending.id));
        reader.finish(mendings)
    }

    pub(crate) fn rule(&self) -> MendingRule {
        MendingRule {
            id: self.id.value.clone(),
            price: self.price.0,
            yields: self.yields.get(),
            comfort: self.comfort,
        }
    }
}
