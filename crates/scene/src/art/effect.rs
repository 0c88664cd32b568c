//! The `effect` of a piece of scenery, with its `sliders`.

use std::collections::BTreeMap;
use std::fmt;

use last_garden_content::{Fault, Files, Spanned, Tint};
use last_garden_render::{EffectName, EffectUse, UseFault};
use serde::Deserialize;
use serde::de::{Deserializer, Error, SeqAccess, Visitor};

pub(super) type Sliders = BTreeMap<String, Spanned<SliderValue>>;

/// A number, a list of numbers, or a colour in hex.
#[derive(Debug)]
pub(super) struct SliderValue(Vec<f32>);

#[derive(Debug)]
pub(crate) struct PieceEffect {
    pub(crate) wanted: EffectUse,
    /// Where the name and each slider are written, with no message yet.
    place: Fault,
    slider_places: BTreeMap<String, Fault>,
}

impl PieceEffect {
    pub(super) fn new(
        files: &Files,
        path: &str,
        name: &Spanned<String>,
        sliders: &Sliders,
    ) -> Self {
        let values = sliders
            .iter()
            .map(|(key, it)| (key.clone(), it.value.0.clone()));
        let places = sliders
            .iter()
            .map(|(key, it)| (key.clone(), files.fault_at(path, it, "")));
        Self {
            wanted: EffectUse::new(EffectName::new(&name.value), values.collect()),
            place: files.fault_at(path, name, ""),
            slider_places: places.collect(),
        }
    }

    pub(super) fn locate(&self, fault: UseFault) -> Fault {
        let slider = fault.slider.and_then(|name| self.slider_places.get(&name));
        Fault {
            message: fault.message,
            ..slider.unwrap_or(&self.place).clone()
        }
    }
}

impl<'de> Deserialize<'de> for SliderValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SliderValue(Vec::new()))
    }
}

impl<'de> Visitor<'de> for SliderValue {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number, a list of numbers, or a colour such as \"#e0452f\"")
    }

    fn visit_f64<E: Error>(mut self, value: f64) -> Result<Self, E> {
        self.0.push(value as f32);
        match (value as f32).is_finite() {
            true => Ok(self),
            false => Err(E::custom("this number is too large for a shader")),
        }
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Self, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Self, E> {
        self.visit_f64(value as f64)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self, E> {
        let Tint(rgb) = Tint::try_from(text.to_owned()).map_err(E::custom)?;
        Ok(Self(rgb.map(|channel| f32::from(channel) / 255.0).into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(value) = list.next_element()? {
            self = self.visit_f64(value)?;
        }
        Ok(self)
    }
}
