//! The arrangement of the garden's things, in a field that `save` carries without reading it.

use last_garden_protocol::{Arrangement, Whereabouts};
use last_garden_save::UnknownFields;
use serde_json::{Map, Value};

const FIELD: &str = "arrangement";
const NAMES: [(Whereabouts, &str); 2] =
    [(Whereabouts::Garden, "garden"), (Whereabouts::Shed, "shed")];

/// No garden is refused for this field: whatever is not understood is left to the seasons.
pub(crate) fn read(unknown: &UnknownFields) -> Arrangement {
    let mut arrangement = Arrangement::NONE;
    for (thing, stored) in unknown
        .get(FIELD)
        .and_then(Value::as_object)
        .into_iter()
        .flatten()
    {
        let known = NAMES.into_iter().find(|(_, name)| stored == name);
        arrangement.choose(thing, known.map(|(choice, _)| choice));
    }
    arrangement
}

/// With no choice made the field is left out, so the garden is stored as it was before there were any.
pub(crate) fn write(unknown: &UnknownFields, arrangement: &Arrangement) -> UnknownFields {
    let entries = arrangement.choices().filter_map(|(thing, choice)| {
        let (_, name) = NAMES.into_iter().find(|(known, _)| *known == choice)?;
        Some((thing.into(), name.into()))
    });
    let stored = Some(Map::from_iter(entries)).filter(|entries| !entries.is_empty());
    unknown.with(FIELD, stored.map(Value::Object))
}
