//! Copies made without the game's own checks.

use base64::prelude::*;
use last_garden_save::SCHEMA_VERSION;
use serde_json::{Value, json};

/// A copy with a good checksum, whatever it holds.
pub(crate) fn sealed(payload: &Value) -> String {
    sealed_as(SCHEMA_VERSION, payload)
}

pub(crate) fn sealed_as(version: u64, payload: &Value) -> String {
    let crc = crc32fast::hash(&serde_json_canonicalizer::to_vec(payload).unwrap());
    let envelope =
        json!({"schemaVersion": version, "checksum": format!("{crc:08x}"), "payload": payload});
    BASE64_STANDARD.encode(envelope.to_string())
}

pub(crate) fn unsealed(copy: &str) -> Value {
    let json = BASE64_STANDARD.decode(copy.trim()).unwrap();
    serde_json::from_slice::<Value>(&json).unwrap()["payload"].take()
}
