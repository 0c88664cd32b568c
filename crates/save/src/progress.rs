//! How far a garden has come, judged from what is stored and with no knowledge of the rules.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

/// The greater has come further. Each field counts only where those above it are equal. Age is
/// last, as a garden that is merely left alone grows older too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Progress {
    season: u8,
    fragments: usize,
    mendings: usize,
    /// Held and spent together, as the bits of a float, which rise with a value that is not negative.
    pigment: u64,
    harvests: u64,
    ticks: u64,
}

#[derive(Deserialize)]
struct Envelope {
    payload: Counts,
}

/// The same in every version of the payload, or else left out.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Counts {
    season: Option<u8>,
    harvested_fragment_ids: Vec<IgnoredAny>,
    mendings: Vec<IgnoredAny>,
    pigment: String,
    pigment_spent: String,
    harvest_counts: BTreeMap<String, u64>,
    tick_count: u64,
}

impl Progress {
    /// The least of all, if the envelope can't be read.
    pub(crate) fn of(envelope: &[u8]) -> Self {
        let Ok(Envelope { payload }) = serde_json::from_slice(envelope) else {
            return Self::default();
        };
        let amount = |text: &str| text.parse().ok().filter(|&it| it > 0.0).unwrap_or(0.0_f64);
        Self {
            season: payload.season.unwrap_or(1),
            fragments: payload.harvested_fragment_ids.len(),
            mendings: payload.mendings.len(),
            pigment: (amount(&payload.pigment) + amount(&payload.pigment_spent)).to_bits(),
            harvests: (payload.harvest_counts.into_values()).fold(0, u64::saturating_add),
            ticks: payload.tick_count,
        }
    }
}
