//! The garden's numbers, which are refused at their place in the file if they are out of range.

use last_garden_protocol::BigQty;
use serde::Deserialize;

/// A positive number, small enough that a product of many stays finite.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Multiplier(f64);

impl Multiplier {
    pub(crate) fn get(self) -> f64 {
        self.0
    }
}

impl TryFrom<f64> for Multiplier {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let in_range = (0.001..=1e6).contains(&number);
        in_range
            .then_some(Self(number))
            .ok_or_else(|| format!("{number} is not between 0.001 and 1,000,000"))
    }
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
