use core::ops::{Add, Mul, Sub};

use crate::Cell;

/// A place on a grid, or the way from one place to another, measured in cells.
///
/// The cell at (3, 0) runs from 3.0 to 4.0 in `x`, and `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// The cell that this lies in, or the nearest if it is left of the grid or above it.
    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new(self.x as u16, self.y as u16)
    }

    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn length_squared(self) -> f32 {
        self.dot(self)
    }

    #[inline]
    pub fn length(self) -> f32 {
        libm::sqrtf(self.length_squared())
    }

    /// This point at a `blend` of 0, and `other` at 1.
    #[inline]
    #[must_use]
    pub fn lerp(self, other: Self, blend: f32) -> Self {
        self + (other - self) * blend
    }
}

impl From<Point> for [f32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self {
            x: self.x - other.x,
            y: self.y - other.y,
        }
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self {
            x: self.x * factor,
            y: self.y * factor,
        }
    }
}
