use glam::{Affine2, Vec2};

/// An upright rectangle, with y down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// Holds no point, and adds nothing to a union.
    pub const NOTHING: Self = Self::new(Vec2::INFINITY, Vec2::NEG_INFINITY);
    /// Holds every point.
    pub const EVERYTHING: Self = Self::new(Vec2::NEG_INFINITY, Vec2::INFINITY);
    pub(crate) const UNIT: Self = Self::new(Vec2::ZERO, Vec2::ONE);

    /// From its top left and bottom right corners.
    pub const fn new(min: Vec2, max: Vec2) -> Self {
        Self { min, max }
    }

    /// From its centre and its whole size.
    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre - size / 2.0, centre + size / 2.0)
    }

    /// The smallest rectangle that holds all the points.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        let add = |rect: Self, point| rect.union(Self::new(point, point));
        points.into_iter().fold(Self::NOTHING, add)
    }

    /// The middle.
    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// Width and height, never negative.
    pub fn size(self) -> Vec2 {
        (self.max - self.min).max(Vec2::ZERO)
    }

    /// Width times height.
    pub fn area(self) -> f32 {
        self.size().element_product()
    }

    /// Whether the point is inside or on the border.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// Whether the two share any area.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    /// With every side moved outwards.
    pub fn grown(self, margin: f32) -> Self {
        Self::new(self.min - margin, self.max + margin)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    /// The part that both share.
    pub fn intersection(self, other: Self) -> Self {
        Self::new(self.min.max(other.min), self.max.min(other.max))
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        let Self { min, max } = self;
        [min, min.with_x(max.x), max, max.with_x(min.x)]
    }

    /// Maps the unit square onto it.
    pub(crate) fn stretch(self) -> Affine2 {
        Affine2::from_scale_angle_translation(self.size(), 0.0, self.min)
    }

    /// The smallest rectangle that holds this one after a transform.
    pub fn transformed(self, transform: Affine2) -> Self {
        Self::around(self.corners().map(|p| transform.transform_point2(p)))
    }
}
