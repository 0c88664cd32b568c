//! Numbers that are refused, at their place in the file, unless the watch can play them.

use last_garden_protocol::watch::{STEPS_PER_SECOND, Steps};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "i64")]
pub(super) struct Whole<const LEAST: u32, const MOST: u32>(pub(super) u32);

impl<const LEAST: u32, const MOST: u32> TryFrom<i64> for Whole<LEAST, MOST> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let whole = u32::try_from(number)
            .ok()
            .filter(|whole| (LEAST..=MOST).contains(whole));
        whole
            .map(Self)
            .ok_or_else(|| format!("{number} is not between {LEAST} and {MOST}"))
    }
}

/// A fraction, with its limits in hundredths.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f32")]
pub(crate) struct Measure<const LEAST: u32, const MOST: u32>(pub(super) f32);

impl<const LEAST: u32, const MOST: u32> TryFrom<f32> for Measure<LEAST, MOST> {
    type Error = String;

    fn try_from(number: f32) -> Result<Self, String> {
        let [least, most] = [LEAST, MOST].map(|hundredths| hundredths as f32 / 100.0);
        (least..=most)
            .contains(&number)
            .then_some(Self(number))
            .ok_or_else(|| format!("{number} is not between {least} and {most}"))
    }
}

/// At least one step.
pub(super) type Seconds = Measure<2, 60_000>;
pub(super) type Cells = Measure<5, 1_600>;
pub(crate) type CellsPerSecond = Measure<10, 12_000>;

impl<const LEAST: u32> Measure<LEAST, 60_000> {
    /// These seconds, to the nearest step.
    pub(super) fn steps(self) -> Steps {
        Steps((self.0 * STEPS_PER_SECOND as f32).round() as u32)
    }
}
