//! What a rule's sign is made of in the plain look.

use glam::Vec2;
use last_garden_content::Tint;
use serde::Deserialize;

/// A disc, in units of which a plot is 96 wide.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlainShape {
    #[serde(default)]
    at: [Length; 2],
    radius: Length,
    /// What is added to the radius as the sign's progress goes from 0 to 1.
    #[serde(default)]
    grows: Length,
    /// Whether only its outline is drawn.
    #[serde(default)]
    pub(crate) ring: bool,
    /// That of text, unless it is given.
    pub(crate) colour: Option<Tint>,
}

impl PlainShape {
    pub(crate) fn at(self) -> Vec2 {
        self.at.map(|length| length.0).into()
    }

    pub(crate) fn radius(self, progress: f32) -> f32 {
        (self.radius.0 + self.grows.0 * progress).max(0.0)
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "f32")]
struct Length(f32);

impl TryFrom<f32> for Length {
    type Error = &'static str;

    fn try_from(length: f32) -> Result<Self, Self::Error> {
        ((-500.0..=500.0).contains(&length).then_some(Self(length)))
            .ok_or("a length in the plain look is from -500 to 500")
    }
}
