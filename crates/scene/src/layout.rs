//! Where things are on screen, for drawing, picking and anchoring alike.

use std::sync::Arc;

use glam::{Affine2, Vec2};
use last_garden_protocol::{FragmentId, MendingId, PlotIndex, SenderId};
use last_garden_render::Rect;

use crate::BookPage;
use crate::drawing::encloses;

/// By area.
const MUCH_SMALLER: f32 = 8.0;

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

    /// The frontmost target at a point. A plant counts as its plot, wherever it leans.
    pub fn pick(&self, point_px: Vec2) -> Option<Target> {
        let point = self.px_from_sheet.inverse().transform_point2(point_px);
        let near = self
            .places
            .iter()
            .rev()
            .filter(|place| place.bounds.contains(point));
        let mut hits = near.filter_map(|place| Some((&place.target, place.extent_at(point)?)));
        let front = hits.next()?;
        // Scenery is known only by boxes, and a tree's may take in a small thing that shows beside it.
        let is_scenery = |(target, _): &(&Target, f32)| {
            matches!(
                target,
                Target::Memory(_) | Target::Mending(_) | Target::Person(_)
            )
        };
        let smallest = hits
            .take_while(|hit| is_scenery(&front) && is_scenery(hit))
            .find(|(_, extent)| extent * MUCH_SMALLER < front.1);
        Some(smallest.unwrap_or(front).0.clone())
    }
}

impl Place {
    /// The area of the smallest of its parts that has the point in it.
    fn extent_at(&self, point: Vec2) -> Option<f32> {
        match &self.zone {
            Zone::Whole => Some(self.bounds.area()),
            Zone::Quad(corners) => encloses(corners, point).then(|| self.bounds.area()),
            Zone::Parts(parts) => {
                let touched = parts.iter().filter(|part| part.contains(point));
                touched.map(|part| part.area()).reduce(f32::min)
            }
        }
    }
}
