//! The JSON round a payload: its version and its checksum.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{CopyError, Invalid, Payload, SCHEMA_VERSION, SaveId, UnknownFields, migrate};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Envelope {
    pub(crate) schema_version: u64,
    checksum: String,
    payload: Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) origin: Option<Origin>,
}

/// The save that the copy beside the database was made from, which places it in the history.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Origin {
    pub(crate) id: SaveId,
    pub(crate) saved_at: i64,
}

impl Envelope {
    pub(crate) fn seal(payload: &Payload) -> Result<Self, Invalid> {
        payload.validate()?;
        // By way of text, as `to_value` would widen a volume of 0.7 to 0.699999988079071.
        let json = serde_json::to_string(payload).map_err(unwritable)?;
        let mut stored = serde_json::from_str(&json).map_err(unwritable)?;
        payload.unknown.write_into(&mut stored);
        Ok(Self {
            schema_version: SCHEMA_VERSION,
            checksum: checksum(&canonical(&stored)?),
            payload: stored,
            origin: None,
        })
    }

    pub(crate) fn to_json(&self) -> Result<Vec<u8>, Invalid> {
        serde_json::to_vec(self).map_err(unwritable)
    }

    /// Reads an envelope and verifies its checksum.
    pub(crate) fn from_json(json: &[u8]) -> Result<Self, CopyError> {
        let value: Value = serde_json::from_slice(json).map_err(|error| {
            if error.is_eof() {
                CopyError::CutShort
            } else {
                CopyError::Altered("part of it is missing or changed".to_owned())
            }
        })?;
        // First, as a newer game may have changed anything else about the envelope.
        if let Some(version) = value["schemaVersion"]
            .as_u64()
            .filter(|&v| v > SCHEMA_VERSION)
        {
            return Err(CopyError::Newer { version });
        }
        if value["checksum"].is_null() && value["payload"].is_null() {
            return Err(CopyError::NotACopy);
        }
        let mut envelope: Self =
            typed(value).map_err(|invalid| CopyError::Altered(invalid.to_string()))?;
        let verified = canonical(&envelope.payload)?;
        if checksum(&verified) != envelope.checksum {
            return Err(CopyError::Altered("its checksum doesn't match".to_owned()));
        }
        // Read what was verified, in which 700.0 and 7e2 are both the integer 700.
        envelope.payload = serde_json::from_slice(&verified).map_err(unwritable)?;
        Ok(envelope)
    }

    /// The nearest thing to a date that an envelope with no origin has.
    pub(crate) fn last_tick_at(&self) -> i64 {
        self.payload["lastTickAt"].as_i64().unwrap_or_default()
    }

    /// The payload, migrated to today's version and validated.
    pub(crate) fn open(self, now_ms: i64) -> Result<Payload, Invalid> {
        let current = migrate::to_current(self.schema_version, self.payload, now_ms)?;
        let payload = Payload {
            unknown: UnknownFields::of(&current),
            ..typed(current)?
        };
        payload.validate()?;
        Ok(payload)
    }
}

/// Deserialises with the path of the field at fault.
pub(crate) fn typed<T: DeserializeOwned>(value: Value) -> Result<T, Invalid> {
    serde_path_to_error::deserialize(value).map_err(|error| match error.path().iter().len() {
        0 => Invalid::new("the top level", error.inner()),
        _ => Invalid::new(error.path(), error.inner()),
    })
}

fn canonical(payload: &Value) -> Result<Vec<u8>, Invalid> {
    serde_json_canonicalizer::to_vec(payload).map_err(unwritable)
}

fn checksum(canonical: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(canonical))
}

fn unwritable(error: serde_json::Error) -> Invalid {
    Invalid::new("payload", error)
}
