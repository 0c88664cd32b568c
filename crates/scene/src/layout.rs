//! Where things are on screen, for drawing, picking and anchoring alike.

use std::sync::Arc;

use glam::{Affine2, Vec2};
use last_garden_protocol::{FragmentId, MendingId, PlotIndex, SenderId};
use last_garden_render::Rect;

use crate::BookPage;
use crate::drawing::encloses;

/// Something in the picture that can be pointed at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// A plot, or the plant that grows in it.
    Plot(PlotIndex),
    /// Lura, at the gate or leaning on the wall.
    Lura,
    /// The gate, where Lura is not standing in it.
    Gate,
    /// The letter under its stone.
    Letter,
    /// The thing that a fragment has painted back.
    Memory(FragmentId),
    /// A mending, in pencil or painted.
    Mending(MendingId),
    /// A place in the valley that has a page in the book.
    Page(BookPage),
    /// Someone whom a card has brought back, on their page or at the wall.
    Person(SenderId),
    /// A card that has been pushed through the gate.
    Card,
}

/// Which points within its bounds belong to a target.
#[derive(Clone, Debug)]
pub(crate) enum Zone {
    Whole,
    Quad([Vec2; 4]),
    Parts(Arc<[Rect]>),
}

#[derive(Clone, Debug)]
struct Place {
    target: Target,
    bounds: Rect,
    zone: Zone,
}

/// The places of everything in the last frame, in physical pixels.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    px_from_sheet: Affine2,
    /// From back to front. A target's first place is the one that things are anchored to.
    places: Vec<Place>,
}

impl Layout {
    pub(crate) fn new(px_from_sheet: Affine2) -> Self {
        Self {
            px_from_sheet,
            places: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, target: Target, bounds: Rect, zone: Zone) {
        self.places.push(Place {
            target,
            bounds,
            zone,
        });
    }

    /// The ground of a plot. Empty when the bed is not in the picture.
    pub fn plot_rect(&self, plot: PlotIndex) -> Rect {
        self.rect(&Target::Plot(plot))
            .unwrap_or(Rect::new(Vec2::ZERO, Vec2::ZERO))
    }

    /// Where a target is, if it is in the picture. It may be outside the window.
    pub fn rect(&self, target: &Target) -> Option<Rect> {
        let place = self.places.iter().find(|place| place.target == *target)?;
        Some(place.bounds.transformed(self.px_from_sheet))
    }

    /// The frontmost thing at a point. A plant counts as its plot, wherever it leans.
    pub fn pick(&self, point_px: Vec2) -> Option<Target> {
        let point = self.px_from_sheet.inverse().transform_point2(point_px);
        let mut near = self
            .places
            .iter()
            .rev()
            .filter(|place| place.bounds.contains(point));
        let found = near.find(|place| match &place.zone {
            Zone::Whole => true,
            Zone::Quad(corners) => encloses(corners, point),
            Zone::Parts(parts) => parts.iter().any(|part| part.contains(point)),
        });
        found.map(|place| place.target.clone())
    }
}
