//! Pigment and multipliers, in words.

use last_garden_content::Phrase;
use last_garden_protocol::BigQty;

use crate::{describe::factor, pass::Pass};

/// Each is a thousand of the one before.
const UNITS: [Phrase; 12] = [
    Phrase::Thousands,
    Phrase::Millions,
    Phrase::Billions,
    Phrase::Trillions,
    Phrase::Quadrillions,
    Phrase::Quintillions,
    Phrase::Sextillions,
    Phrase::Septillions,
    Phrase::Octillions,
    Phrase::Nonillions,
    Phrase::Decillions,
    Phrase::Undecillions,
];

impl Pass<'_> {
    /// Rounded as [`BigQty::compact`] rounds, which also writes whatever is beyond the last unit.
    pub(crate) fn amount(&self, amount: BigQty) -> String {
        if amount.to_number().round() < 1000.0 {
            return amount.compact().to_string();
        }
        let divided = |amount: BigQty, by: u32| amount.checked_div(by.into()).unwrap_or_default();
        let mut in_tenths = divided(amount, 100);
        for unit in UNITS {
            let tenths = in_tenths.to_number().round();
            if tenths < 10_000.0 {
                return self.fill(unit, &[("number", &format!("{:.1}", tenths / 10.0))]);
            }
            in_tenths = divided(in_tenths, 1000);
        }
        amount.compact().to_string()
    }

    /// Two figures that are written alike are not told apart.
    pub(crate) fn read_alike(&self, one: BigQty, other: BigQty) -> bool {
        self.amount(one) == self.amount(other)
    }

    /// With its fraction for as long as that matters.
    pub(crate) fn multiplier(&self, number: BigQty) -> String {
        match number.to_number() {
            small if small < 100.0 => factor(small).to_string(),
            _ => self.amount(number),
        }
    }
}
