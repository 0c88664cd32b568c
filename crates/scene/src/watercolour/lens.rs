//! Where the view is on the sheet, and how it travels.

use std::time::Duration;

use glam::{Affine2, FloatExt, UVec2, Vec2};
use last_garden_render::Rect;

use super::easing::eased;
use crate::art::{Picture, Setting};
use crate::{Book, BookPage, Camera, View};

const TRAVEL: Duration = Duration::from_millis(1400);
/// A thing is shown with at least this much of the sheet round it.
const LEAST_FRAME: Vec2 = Vec2::new(170.0, 170.0);
/// On a page it is seen as part of its place.
const LEAST_FRAME_ON_A_PAGE: Vec2 = Vec2::new(400.0, 400.0);
const GATE_FRAME: Vec2 = Vec2::new(880.0, 495.0);
/// How much larger than a thing its frame is.
const BREATHING_ROOM: f32 = 1.5;
const CLOSEST: f32 = 5.0;

/// From the sheet to the target's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lens {
    /// The sheet position of the target's top left corner.
    pub(crate) origin: Vec2,
    pub(crate) px_per_sheet: f32,
}

impl Lens {
    pub(crate) fn px_from_sheet(self) -> Affine2 {
        Affine2::from_scale(Vec2::splat(self.px_per_sheet))
            * Affine2::from_translation(-self.origin)
    }

    pub(crate) fn visible(self, size_px: UVec2) -> Rect {
        Rect::new(
            self.origin,
            self.origin + size_px.as_vec2() / self.px_per_sheet,
        )
    }
}

/// The scale at which the whole sheet fits the target.
pub(crate) fn fit(size_px: UVec2) -> f32 {
    (size_px.as_vec2() / Picture::SHEET).min_element()
}

/// A place to look, whatever the target's size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Framing {
    centre: Vec2,
    zoom: f32,
}

impl Framing {
    /// For what is not the garden.
    pub(crate) const WHOLE: Self = Self {
        centre: Vec2::new(Picture::SHEET.x / 2.0, Picture::SHEET.y / 2.0),
        zoom: 1.0,
    };

    /// All of a season's sheet.
    pub(crate) fn whole(setting: &Setting) -> Self {
        Self::all_of(setting.sheet)
    }

    fn all_of(sheet: Rect) -> Self {
        Self {
            centre: sheet.centre(),
            zoom: (Picture::SHEET / sheet.size()).min_element(),
        }
    }

    /// The page that the camera is on, and the place on it.
    pub(crate) fn asked_for(book: &Book<'_>, view: &View<'_>) -> (BookPage, Self) {
        let (art, season) = (book.art, view.season());
        let window = Rect::new(Vec2::ZERO, view.size_px.as_vec2());
        let whole = |page| (page, Self::all_of(art.sheet_of(page, season)));
        let (page, subject, room_px) = match &view.camera {
            Camera::Page(page) if art.pages.get(*page).is_some() => return whole(*page),
            Camera::Tray(_) if art.pages.get(BookPage::Show).is_some() => {
                return whole(BookPage::Show);
            }
            Camera::Bed | Camera::Page(_) | Camera::Tray(_) => return whole(BookPage::Garden),
            Camera::Row if let Some(row) = &art.row => {
                let (centre, size) = (row.view().centre(), row.view().size().max(Vec2::ONE));
                let zoom = (window.size() / size).min_element() / fit(view.size_px);
                return (BookPage::Garden, Self { centre, zoom });
            }
            Camera::CloseOnBed | Camera::Row => {
                (BookPage::Garden, art.picture.bed.with_headroom(), window)
            }
            Camera::OverWall => (BookPage::Garden, art.seasons.of(season).over_wall, window),
            Camera::Under => {
                let room_px = view
                    .camera_room_px
                    .filter(|room| room.overlaps(window))
                    .unwrap_or(window);
                let section = art.picture.section();
                return (
                    BookPage::Garden,
                    Self::close_on(section, section, room_px.intersection(window), view, 0.0),
                );
            }
            Camera::Gate => {
                // The words lie below it.
                let middle = art.picture.gate().centre() + Vec2::Y * GATE_FRAME.y / 6.0;
                (BookPage::Garden, Rect::centred(middle, GATE_FRAME), window)
            }
            Camera::Thing(id) => {
                let Some(piece) = book.find(id).map(|index| &art.pieces[index]) else {
                    return whole(BookPage::Garden);
                };
                let least = if piece.page == BookPage::Garden {
                    LEAST_FRAME
                } else {
                    LEAST_FRAME_ON_A_PAGE
                };
                let size = (piece.bounds.size() * BREATHING_ROOM).max(least);
                let room_px = view.camera_room_px.filter(|room| room.overlaps(window));
                let subject = Rect::centred(piece.bounds.centre(), size);
                (
                    piece.page,
                    subject,
                    room_px.unwrap_or(window).intersection(window),
                )
            }
        };
        let sheet = art.sheet_of(page, season);
        (
            page,
            Self::close_on(subject, sheet, room_px, view, Self::all_of(sheet).zoom),
        )
    }

    fn close_on(
        subject: Rect,
        sheet: Rect,
        room_px: Rect,
        view: &View<'_>,
        least_zoom: f32,
    ) -> Self {
        let (window, whole) = (
            Rect::new(Vec2::ZERO, view.size_px.as_vec2()),
            Self::all_of(sheet),
        );
        let fit = fit(view.size_px);
        let zoom = ((room_px.size() / subject.size().max(Vec2::ONE)).min_element() / fit)
            .clamp(least_zoom, CLOSEST);
        // A thing near the border stands off centre, so that its frame is not half bare paper.
        let slack = ((sheet.size() - room_px.size() / (fit * zoom)) / 2.0).max(Vec2::ZERO);
        let middle = subject
            .centre()
            .clamp(whole.centre - slack, whole.centre + slack);
        Self {
            centre: middle + (window.centre() - room_px.centre()) / (fit * zoom),
            zoom,
        }
    }

    /// Part of the way to another. The frame's corners move in straight lines, so its subject
    /// never swings out of sight.
    pub(crate) fn towards(self, to: Self, share: f32) -> Self {
        if share >= 1.0 {
            return to;
        }
        Self {
            centre: self.centre.lerp(to.centre, share),
            zoom: self.zoom.recip().lerp(to.zoom.recip(), share).recip(),
        }
    }

    /// At rest the sheet's origin falls on a whole pixel, as that of every cut-out does, or they
    /// would all be blurred.
    pub(crate) fn lens(self, size_px: UVec2) -> Lens {
        let exact = self.passing_lens(size_px);
        Lens {
            origin: (exact.origin * exact.px_per_sheet).round() / exact.px_per_sheet,
            ..exact
        }
    }

    /// For a view on the move, which whole pixels would make judder.
    pub(crate) fn passing_lens(self, size_px: UVec2) -> Lens {
        let px_per_sheet = fit(size_px) * self.zoom;
        Lens {
            origin: self.centre - size_px.as_vec2() / (2.0 * px_per_sheet),
            px_per_sheet,
        }
    }
}

/// The view's way from one framing to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Journey {
    from: Framing,
    pub(crate) to: Framing,
    ends: Duration,
}

impl Journey {
    pub(crate) fn at(framing: Framing) -> Self {
        Self {
            from: framing,
            to: framing,
            ends: Duration::ZERO,
        }
    }

    /// As if it had just come there.
    pub(crate) fn arriving(framing: Framing, now: Duration) -> Self {
        Self {
            ends: now,
            ..Self::at(framing)
        }
    }

    pub(crate) fn head_for(&mut self, to: Framing, now: Duration) {
        if to != self.to {
            *self = Self {
                from: self.framing(now),
                to,
                ends: now + TRAVEL,
            };
        }
    }

    pub(crate) fn is_over(&self, now: Duration) -> bool {
        now >= self.ends
    }

    pub(crate) fn framing(&self, now: Duration) -> Framing {
        if self.is_over(now) {
            return self.to;
        }
        let t = eased(1.0 - (self.ends - now).div_duration_f32(TRAVEL));
        self.from.towards(self.to, t)
    }
}
