//! What content knows of crosses.

use last_garden_protocol::CrossRules;
use serde_json::{Value, json};

/// The rule's key in `rules.yaml`.
pub(crate) const TABLE: &str = "crosses";

pub(crate) fn table(rules: CrossRules) -> Value {
    json!({ "form_in_ticks": rules.form_in_ticks })
}
