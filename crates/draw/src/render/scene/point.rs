//! Places and directions. `y` runs downward.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// A place or a direction. It displays as a pair for an SVG path.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// As far down as across.
    pub(crate) const fn both(length: f32) -> Self {
        Self::new(length, length)
    }

    pub(crate) fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// The same direction, one unit long.
    pub(crate) fn unit(self) -> Self {
        self * self.length().max(f32::EPSILON).recip()
    }

    /// Turned clockwise by so many degrees.
    pub(crate) fn rotated(self, angle: f32) -> Self {
        let (sine, cosine) = angle.to_radians().sin_cos();
        self * cosine + self.turned() * sine
    }

    /// Turned a quarter clockwise.
    pub(crate) fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", short(self.x), short(self.y))
    }
}

/// Rounds to a tenth, which is finer than the eye and keeps files small.
pub(crate) fn short(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}
