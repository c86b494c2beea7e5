//! What one drawing is, by its shape and its place.

use pencilmark_core::{Cell, Drawing, Rgba, Size, Spot};

use super::heading::{self, Step};
use super::place::{self, CELL, distance, middle};
use super::{Hue, walls};

const WHITE: Rgba = Rgba([255; 4]);

/// One thing that a person sees, such as a dot with its number.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub(crate) body: Body,
    pub(crate) colour: Rgba,
    /// How thick a stroke is, or how large a patch.
    pub(crate) weight: u32,
    pub(crate) centre: Spot,
    /// What is written on it.
    pub(crate) label: String,
    /// Where it points, if it is an arrow.
    pub(crate) heading: Option<Step>,
    /// The places of its drawings in their list.
    pub(crate) drawings: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Body {
    /// A line from cell to cell.
    Stroke {
        cells: Vec<Cell>,
        has_head: bool,
    },
    /// A line from one corner of the grid to the other.
    Diagonal {
        is_rising: bool,
    },
    /// A line along the edges of cells.
    Wall,
    /// A shape in a cell, or a pill in several.
    Token {
        cells: Vec<Cell>,
        outline: Outline,
    },
    /// A colour behind whole cells.
    Tint(Vec<Cell>),
    Cage(Vec<Cell>),
    /// A shape between two cells.
    Dot {
        cells: [Cell; 2],
        outline: Outline,
    },
    /// A letter or a sign between two cells, and the one that it may point at.
    Sign {
        cells: [Cell; 2],
        smaller: Option<Cell>,
    },
    /// A shape on the bottom right corner of this cell.
    Corner {
        cell: Cell,
        outline: Outline,
    },
    /// An arrow outside the grid, and the diagonal that it points along.
    Pointer(Vec<Cell>),
    /// A text outside the grid.
    Outside,
    /// A text or a small line within one cell.
    Doodle(Cell),
    /// A line that leaves the grid, or is otherwise on no cells.
    Stray,
    /// White on white, which may hide something else.
    Blank,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Outline {
    Circle,
    Square,
    Diamond,
}

impl Figure {
    pub(super) fn of(drawing: &Drawing, index: usize, size: Size) -> Self {
        let figure = |body, colour, weight, centre, label: &str| Self {
            body,
            colour,
            weight,
            centre,
            label: label.trim().to_owned(),
            heading: heading::of(drawing),
            drawings: vec![index],
        };
        match *drawing {
            Drawing::Line {
                ref points,
                colour,
                width,
                has_head,
                ..
            } => {
                let body = match line(points, has_head, size) {
                    Body::Wall | Body::Doodle(_) | Body::Stray if Hue::of(colour) == Hue::White => {
                        Body::Blank
                    }
                    body => body,
                };
                let start = points.first().copied().unwrap_or(Spot(0, 0));
                figure(body, colour, width, start, "")
            }
            Drawing::Patch {
                centre,
                width,
                height,
                is_round,
                angle,
                fill,
                border,
            } => {
                let is_seen = |ink: Option<Rgba>| ink.is_some_and(|own| Hue::of(own) != Hue::White);
                let outline = match angle.rem_euclid(90) {
                    _ if is_round => Outline::Circle,
                    30..=60 => Outline::Diamond,
                    _ => Outline::Square,
                };
                let extent = match angle.rem_euclid(180) {
                    90 => (width, height),
                    _ => (height, width),
                };
                let body = match is_seen(fill) || is_seen(border) {
                    true => patch(centre, extent, outline, is_seen(fill), size),
                    false => Body::Blank,
                };
                let colour = fill.filter(|_| is_seen(fill)).unwrap_or(WHITE);
                figure(body, colour, width.min(height), centre, "")
            }
            Drawing::Text {
                centre,
                ref text,
                angle,
                colour,
                ..
            } => figure(
                writing(centre, text.trim(), angle, size),
                colour,
                0,
                centre,
                text,
            ),
            Drawing::Cage {
                ref cells,
                ref text,
                colour,
            } => {
                let first = cells.iter().copied().min();
                let body = match first {
                    _ if !cells.iter().all(|&cell| size.contains(cell)) => Body::Other,
                    None => Body::Blank,
                    Some(_) if Hue::of(colour) != Hue::White => Body::Cage(cells.clone()),
                    Some(_) if text.is_empty() => Body::Blank,
                    Some(cell) if cells.len() == 1 => Body::Doodle(cell),
                    Some(_) => Body::Cage(cells.clone()),
                };
                figure(body, colour, 0, first.map_or(Spot(0, 0), middle), text)
            }
        }
    }

    pub(crate) fn hue(&self) -> Hue {
        Hue::of(self.colour)
    }

    pub(crate) fn number(&self) -> Option<u32> {
        self.label.parse().ok()
    }
}

fn line(points: &[Spot], has_head: bool, size: Size) -> Body {
    let [first, second, ..] = *points else {
        return Body::Blank;
    };
    let last = points[points.len() - 1];
    let far = size.side() as i32 * CELL;
    let spans = |a: Spot, b: Spot| {
        [(a, b), (b, a)]
            .iter()
            .any(|&(a, b)| distance(first, a) + distance(last, b) < CELL / 2)
    };
    let is_straight = |slope: i32| {
        points
            .iter()
            .all(|own| ((own.0 - first.0) - slope * (own.1 - first.1)).abs() < CELL / 10)
    };
    if spans(Spot(0, 0), Spot(far, far)) && is_straight(1) {
        return Body::Diagonal { is_rising: false };
    } else if spans(Spot(far, 0), Spot(0, far)) && is_straight(-1) {
        return Body::Diagonal { is_rising: true };
    } else if !has_head && walls::runs_along_edges(points) {
        return Body::Wall;
    }
    // Penpa draws an arrow as a polygon, shaft first.
    let is_small = points
        .iter()
        .all(|&own| distance(own, first) < CELL * 3 / 4);
    if place::cell_under(first, size).is_none() && (has_head || is_small && points.len() > 2) {
        let tip = if has_head { last } else { second };
        return place::diagonal_along(first, tip, size).map_or(Body::Stray, Body::Pointer);
    }
    if is_small
        && points.len() == 3
        && !has_head
        && let Some(sign) = chevron(first, second, last, size)
    {
        return sign;
    }
    match place::cells_along(points, size) {
        Some(cells) if cells.len() > 1 => Body::Stroke { cells, has_head },
        Some(cells)
            if points.len() == 5 && first == last && first.0 != second.0 && first.1 != second.1 =>
        {
            Body::Token {
                cells,
                outline: Outline::Diamond,
            }
        }
        Some(cells) => cells
            .first()
            .map_or(Body::Stray, |&cell| Body::Doodle(cell)),
        None => Body::Stray,
    }
}

/// A bent line that lies across an edge.
fn chevron(start: Spot, point: Spot, end: Spot, size: Size) -> Option<Body> {
    let back = Spot(start.0.midpoint(end.0), start.1.midpoint(end.1));
    let centre = Spot(back.0.midpoint(point.0), back.1.midpoint(point.1));
    let cells = place::edge_at(centre, size)?;
    let smaller = place::cell_under(point, size);
    (smaller != place::cell_under(back, size)).then_some(Body::Sign { cells, smaller })
}

fn patch(
    centre: Spot,
    (height, width): (u32, u32),
    outline: Outline,
    is_filled: bool,
    size: Size,
) -> Body {
    const LARGEST_MARK: u32 = 850;
    const SMALLEST_TINT: u32 = 900;
    let is_small = width.max(height) <= LARGEST_MARK;
    if is_small && let Some(cells) = place::edge_at(centre, size) {
        return Body::Dot { cells, outline };
    } else if is_small && let Some(cell) = place::corner_at(centre, size) {
        return Body::Corner { cell, outline };
    }
    let is_under = |&cell: &Cell| {
        let Spot(down, across) = middle(cell);
        down.abs_diff(centre.0) * 2 < height && across.abs_diff(centre.1) * 2 < width
    };
    let cells: Vec<Cell> = size.cells().filter(is_under).collect();
    let breadth = width.min(height);
    match outline {
        _ if cells.is_empty() => place::cell_under(centre, size).map_or(Body::Other, Body::Doodle),
        Outline::Square if is_filled && breadth >= SMALLEST_TINT => Body::Tint(cells),
        _ if breadth > CELL as u32 => Body::Other,
        _ => Body::Token { cells, outline },
    }
}

fn writing(centre: Spot, text: &str, angle: i16, size: Size) -> Body {
    let Some(cell) = place::cell_under(centre, size) else {
        return Body::Outside;
    };
    let Some(cells) = place::edge_at(centre, size) else {
        return Body::Doodle(cell);
    };
    let step = match text {
        ">" | "＞" | "›" | "˃" | "❯" => Some((0, 1)),
        "<" | "＜" | "‹" | "˂" | "❮" => Some((0, -1)),
        "^" | "∧" | "Λ" | "˄" | "ʌ" | "⋀" | "︿" => Some((-1, 0)),
        "v" | "V" | "∨" | "˅" | "⋁" | "﹀" => Some((1, 0)),
        _ => None,
    };
    let quarters = (i32::from(angle) + 45).rem_euclid(360) / 90;
    let step = step.map(|step| (0..quarters).fold(step, |(down, across), _| (across, -down)));
    let ends = [(cells[0], cells[1]), (cells[1], cells[0])];
    let pointed = ends
        .iter()
        .find(|(from, to)| Some(from.offset_to(*to)) == step);
    Body::Sign {
        cells,
        smaller: pointed.map(|end| end.1),
    }
}
