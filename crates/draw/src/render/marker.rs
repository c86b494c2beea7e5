//! How each role looks. Roles differ in shape as well as in colour, so that grey print loses nothing.

use std::f32::consts::TAU;

use pencilmark_core::Role;

use super::scene::{Colour, Hue, Path, Pen, Point, Scene, Type};

/// The tint of a cell that loses a candidate.
pub(super) const LOSING: Colour = Hue::RUST.sheer(13);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Disc,
    Ring,
    Square,
    Diamond,
    Hexagon,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Marker(pub(super) Hue, Form);

impl Marker {
    pub(super) const ELIMINATED: Self = Self(Hue::RUST, Form::Ring);
    pub(super) const PLACED: Self = Self(Hue::JADE, Form::Disc);
    const SETS: [Self; 6] = [
        Self(Hue::COBALT, Form::Square),
        Self(Hue::AMBER, Form::Hexagon),
        Self(Hue::PLUM, Form::Diamond),
        Self::PLACED,
        Self(Hue::SLATE, Form::Square),
        Self(Hue::SKY, Form::Diamond),
    ];

    pub(super) fn of(role: Role) -> Self {
        match role {
            Role::Base => Self::SETS[0],
            Role::Cover => Self::SETS[1],
            Role::Fin => Self::SETS[2],
            Role::On => Self::SETS[3],
            Role::Off => Self(Hue::COBALT, Form::Ring),
            Role::Set(number) => Self::SETS[usize::from(number) % Self::SETS.len()],
        }
    }

    fn around(self, centre: Point, radius: f32) -> Path {
        let polygon = |corners: u8, reach: f32, start: f32| {
            let turns = (0..corners).map(|number| start + f32::from(number) / f32::from(corners));
            let spokes = turns.map(|turns| Point::new((turns * TAU).sin(), (turns * TAU).cos()));
            Path::polygon(spokes.map(|spoke| centre + spoke * (reach * radius)))
        };
        match self.1 {
            Form::Square => polygon(4, 1.18, 0.125),
            Form::Diamond => polygon(4, 1.15, 0.0),
            Form::Hexagon => polygon(6, 1.0, 0.0),
            Form::Disc | Form::Ring => Path::circle(centre, radius * 0.9),
        }
    }

    /// One at each of `spots`, with that symbol in it.
    pub(super) fn draw(self, spots: &[(Point, String)], radius: f32) -> Scene {
        let Self(hue, form) = self;
        let (fill, ink) = match form == Form::Ring {
            true => (Colour::PAPER, hue.at(100)),
            false => (hue.at(100), Colour::PAPER),
        };
        let shapes = spots.iter().map(|spot| self.around(spot.0, radius));
        let rim = Pen::round(1.5, hue.at(100));
        let mut scene = Scene::shape(shapes.collect(), Some(fill), Some(rim));
        let style = Type::new(radius * 1.55).bold().coloured(ink);
        for (centre, symbol) in spots {
            scene.write_centred(symbol, *centre, style);
        }
        let half = Point::both(0.9 * radius);
        for &(centre, _) in spots.iter().filter(|_| self == Self::ELIMINATED) {
            let strike = Path::line([centre - half, centre + half]).named("strike");
            scene.stroke(strike, Pen::round(1.2, ink));
        }
        scene
    }
}

pub(super) fn house(edge: Path, role: Role) -> Scene {
    let hue = Marker::of(role).0;
    let mut pen = Pen::square(1.5, hue.sheer(65));
    pen.dashes = (role == Role::Cover).then_some([7.0, 4.0]);
    Scene::shape(edge.named("house"), Some(hue.sheer(12)), Some(pen))
}

pub(super) fn tint(edge: Path, hue: Hue) -> Scene {
    let pen = Pen::round(1.5, hue.sheer(55));
    Scene::shape(edge.named("tint"), Some(hue.sheer(17)), Some(pen))
}

/// A wrong cell whose top right corner is at `corner`. Its dog-ear is for readers who can't tell the colour.
pub(super) fn fault(edge: Path, corner: Point, ear: f32) -> Scene {
    let mut scene = tint(edge, Hue::RUST);
    let corners = [(0.0, 0.0), (0.0, ear), (-ear, 0.0)].map(|(x, y)| corner + Point::new(x, y));
    scene.fill(Path::polygon(corners).named("flag"), Hue::RUST.at(100));
    scene
}

/// The frame of a cell that gets its digit. Unless it is open, it hides the candidates.
pub(super) fn answer(edge: Path, is_open: bool) -> Scene {
    let (fill, pen) = (Hue::JADE.at(15), Pen::round(2.5, Hue::JADE.at(100)));
    Scene::shape(edge.named("answer"), (!is_open).then_some(fill), Some(pen))
}
