//! `mendings.yaml`.

use last_garden_protocol::{BigQty, Comfort, MendingId, MendingRule, Season};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{Faults, Prose, reader::Reader, rules::Multiplier, season::Earlier};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    mendings: Vec<Mending>,
}

/// A mending as players meet it. Its numbers are in the rules.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Mending {
    pub id: Spanned<MendingId>,
    pub name: Prose,
    /// Read while it still stands in pencil.
    pub note: Prose,
    /// The passing line once it is painted in.
    pub done: Prose,
    /// The file that it is written in.
    #[serde(skip)]
    pub path: String,
    price: Price,
    yields: Multiplier,
    comfort: Option<Comfort>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Price(pub(crate) BigQty);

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
    pub(crate) fn load_all(mut reader: Reader, earlier: Earlier) -> Result<Vec<Self>, Faults> {
        let File { mut mendings } = reader.yaml()?;
        let taken = earlier.0.iter().flat_map(|season| &season.mendings);
        reader.check_new(taken.map(|one| &one.id), mendings.iter().map(|one| &one.id));
        for mending in &mut mendings {
            mending.path = reader.path().into();
        }
        reader.finish(mendings)
    }

    pub(crate) fn rule(&self, season: Season) -> MendingRule {
        MendingRule {
            season,
            id: self.id.value.clone(),
            price: self.price.0,
            yields: self.yields.get(),
            comfort: self.comfort,
        }
    }
}
