//! Fields of a payload that this game doesn't know. A later game may add some without raising the
//! version, and should find them again after an earlier one has played the garden.

use std::sync::Arc;

use serde_ignored::Path;
use serde_json::Value;

use crate::Payload;
use crate::error::printable;

/// Fields that are carried from the payload that was read to every one written. Cloning is cheap.
///
/// One that belongs to something that comes and goes, such as a plant or a letter, would end up on
/// another. It is left out, with a warning that names it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UnknownFields(Arc<[Field]>);

#[derive(Clone, Debug, PartialEq)]
struct Field {
    /// The JSON pointer to the object that holds it.
    parent: String,
    name: String,
    value: Value,
}

impl UnknownFields {
    /// A field at the top of the payload, for a caller that knows more of it than this crate does.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let field = self.0.iter().find(|field| field.is_at_the_top(name));
        field.map(|field| &field.value)
    }

    /// The same fields, with that one set or left out.
    #[must_use]
    pub fn with(&self, name: &str, value: Option<Value>) -> Self {
        if self.get(name) == value.as_ref() {
            return self.clone();
        }
        let others = self.0.iter().filter(|field| !field.is_at_the_top(name));
        let field = value.map(|value| Field {
            parent: String::new(),
            name: name.into(),
            value,
        });
        Self(others.cloned().chain(field).collect())
    }

    /// Those in `stored`, a payload of today's version.
    pub(crate) fn of(stored: &Value) -> Self {
        let mut ignored = Vec::new();
        let known = serde_ignored::deserialize(stored, |path| {
            ignored.push((path.to_string(), Field::at(&path, stored)));
        });
        if ignored.is_empty() {
            return Self::default();
        }
        let written = known.and_then(serde_json::to_value::<Payload>);
        let written = written.unwrap_or_default();
        let (mut carried, mut left_out) = (Vec::new(), Vec::new());
        for (path, field) in ignored {
            match field.filter(|field| written.pointer(&field.parent).is_some()) {
                Some(field) => carried.push(field),
                None => left_out.push(path.replace(".?", "")),
            }
        }
        if !left_out.is_empty() {
            let paths = printable(left_out.join(", "));
            log::warn!("this game doesn't know these fields, and leaves them out: {paths}");
        }
        Self(carried.into())
    }

    pub(crate) fn write_into(&self, payload: &mut Value) {
        for field in self.0.iter() {
            if let Some(Value::Object(parent)) = payload.pointer_mut(&field.parent) {
                parent.insert(field.name.clone(), field.value.clone());
            }
        }
    }
}

impl Field {
    fn is_at_the_top(&self, name: &str) -> bool {
        self.parent.is_empty() && self.name == name
    }

    fn at(path: &Path<'_>, stored: &Value) -> Option<Self> {
        let Path::Map { parent, key } = path else {
            return None;
        };
        let parent = lasting_pointer(parent)?;
        Some(Self {
            value: stored.pointer(&parent)?.get(key)?.clone(),
            name: key.clone(),
            parent,
        })
    }
}

/// None if the path goes through a list, or through something that may be null.
fn lasting_pointer(path: &Path<'_>) -> Option<String> {
    match path {
        Path::Root => Some(String::new()),
        Path::Map { parent, key } => {
            let step = key.replace('~', "~0").replace('/', "~1");
            Some(format!("{}/{step}", lasting_pointer(parent)?))
        }
        Path::Seq { .. }
        | Path::Some { .. }
        | Path::NewtypeStruct { .. }
        | Path::NewtypeVariant { .. } => None,
    }
}
