//! How each role looks. Roles differ in shape as well as in colour, so that grey print loses nothing.

use pencilmark_core::Role;

use super::scene::{Point, short};

#[derive(Clone, Copy)]
enum Shape {
    Circle,
    Square,
    Diamond,
    Hexagon,
}

/// A colour of the style sheet, and a shape.
#[derive(Clone, Copy)]
pub(super) struct Marker {
    pub(super) class: &'static str,
    shape: Shape,
}

impl Marker {
    pub(super) const ELIMINATED: Self = Self::new("red hollow", Shape::Circle);
    pub(super) const PLACED: Self = Self::new("green", Shape::Circle);

    const SETS: [Self; 6] = [
        Self::new("blue", Shape::Square),
        Self::new("amber", Shape::Hexagon),
        Self::new("purple", Shape::Diamond),
        Self::new("green", Shape::Circle),
        Self::new("slate", Shape::Square),
        Self::new("sky", Shape::Diamond),
    ];

    const fn new(class: &'static str, shape: Shape) -> Self {
        Self { class, shape }
    }

    pub(super) fn of(role: Role) -> Self {
        match role {
            Role::Cover => Self::SETS[1],
            Role::Fin => Self::SETS[2],
            Role::On => Self::SETS[3],
            Role::Off => Self::new("blue hollow", Shape::Circle),
            Role::Set(number) => Self::SETS[usize::from(number) % Self::SETS.len()],
            _ => Self::SETS[0],
        }
    }

    /// Its shape around `centre`.
    pub(super) fn draw(self, centre: Point, radius: f32) -> String {
        let polygon = |corners: u8, reach: f32, start: f32| {
            let corner = |number| {
                let turns = start + f32::from(number) / f32::from(corners);
                let (sine, cosine) = (turns * std::f32::consts::TAU).sin_cos();
                (centre + Point::new(sine, cosine) * (reach * radius)).to_string()
            };
            let corners: Vec<String> = (0..corners).map(corner).collect();
            format!(r#"<path d="M{}Z"/>"#, corners.join(" "))
        };
        match self.shape {
            Shape::Square => polygon(4, 1.18, 0.125),
            Shape::Diamond => polygon(4, 1.15, 0.0),
            Shape::Hexagon => polygon(6, 1.0, 0.0),
            Shape::Circle => {
                let [x, y, radius] = [centre.x, centre.y, radius * 0.9].map(short);
                format!(r#"<circle cx="{x}" cy="{y}" r="{radius}"/>"#)
            }
        }
    }
}
