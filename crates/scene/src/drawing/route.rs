//! A path that is followed instead of painted.

use glam::Vec2;
use serde::Deserialize;

use super::outline::Outline;
use super::spine::Spine;

#[derive(Debug, Deserialize)]
#[serde(from = "Outline")]
pub(crate) struct Route(Spine);

impl From<Outline> for Route {
    fn from(outline: Outline) -> Self {
        Self(Spine(outline.runs.concat()))
    }
}

impl Route {
    /// The point at a fraction of its length.
    pub(crate) fn at(&self, fraction: f32) -> Vec2 {
        self.0.at(fraction).0
    }
}
