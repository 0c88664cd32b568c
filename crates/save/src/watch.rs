//! The Night Watch as stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// All that the watch remembers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Watch {
    /// Oil for the next night. It is saved with the night that it came from, so it can't double.
    pub jar: u32,
    /// What has been done in each meadow, by id.
    pub meadows: BTreeMap<String, MeadowRecord>,
    /// The night in progress, as it was between waves.
    pub night: Option<Night>,
}

impl Watch {
    pub(crate) fn is_untouched(&self) -> bool {
        *self == Self::default()
    }
}

/// The best that has been done in a meadow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MeadowRecord {
    /// Its last wave has been held.
    pub held: bool,
    /// The most waves held in one night.
    pub most_waves: u32,
}

/// One watch in one meadow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Night {
    /// The meadow's id.
    pub meadow: String,
    /// Waves that are over.
    pub waves_held: u32,
    /// At least 1: a lost wave is stored as it was before it began.
    pub flames: u32,
    /// Oil left to spend.
    pub oil: u32,
    /// The player stayed on after the last wave.
    pub endless: bool,
    /// What is planted.
    pub wards: Vec<Ward>,
}

/// One ward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ward {
    /// Its column, from 0 at the left.
    pub x: u16,
    /// Its row, from 0 at the top.
    pub y: u16,
    /// What it is.
    pub kind: WardKind,
    /// From 1 to 3.
    pub level: u8,
}

/// A kind of ward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WardKind {
    /// The quick one.
    Rosemary,
    /// The one that slows.
    Yarrow,
    /// The one that splashes.
    WinterRose,
    /// The one that only blocks.
    Hedge,
}
