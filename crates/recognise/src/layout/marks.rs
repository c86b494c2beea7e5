//! The layouts of everything but strokes.

use std::collections::BTreeMap;
use std::iter::successors;

use pencilmark_core::{Cell, Size};

use super::{Part, Take};
use crate::sketch::{self, Body, Figure, Outline, Sketch, walls};

pub(super) fn token(figure: &Figure, wanted: Outline) -> Option<Part> {
    match &figure.body {
        Body::Token { cells, outline } if *outline == wanted && cells.len() == 1 => {
            Some(Part::new(&cells[..], None))
        }
        _ => None,
    }
}

pub(super) fn all_tokens(
    figures: &[&Figure],
    outline: Outline,
    sketch: &Sketch,
) -> Option<Vec<Take>> {
    let cells_of = |figure: &Figure| Some(token(figure, outline)?.cells);
    let own: Vec<_> = figures
        .iter()
        .map(|own| cells_of(own))
        .collect::<Option<_>>()?;
    let is_alike = |other: &&Figure| other.hue() == figures[0].hue();
    let all = sketch.figures.iter().filter(is_alike).filter_map(cells_of);
    Some(vec![Take::of(all), Take::of(own)])
}

pub(super) fn cell_arrow(figure: &Figure, size: Size) -> Option<Part> {
    let (&Body::Doodle(cell), Some(step)) = (&figure.body, figure.heading) else {
        return None;
    };
    let cells = Vec::from_iter(successors(Some(cell), |&own| size.step(own, step)));
    (cells.len() > 1).then(|| Part::new(cells, None))
}

pub(super) fn cage(figure: &Figure, number: Option<u32>) -> Option<Part> {
    match &figure.body {
        Body::Cage(cells) => Some(Part::new(&cells[..], number)),
        _ => None,
    }
}

pub(super) fn dot(figure: &Figure) -> Option<Part> {
    match figure.body {
        Body::Dot {
            cells,
            outline: Outline::Circle,
        } if figure.label.is_empty() => Some(Part::new(cells, None)),
        Body::Dot { cells, .. } | Body::Sign { cells, .. } => {
            Some(Part::new(cells, [figure.number()?]))
        }
        _ => None,
    }
}

pub(super) fn letter(figure: &Figure, letter: &str) -> Option<Part> {
    match figure.body {
        Body::Sign { cells, .. } if figure.label.eq_ignore_ascii_case(letter) => {
            Some(Part::new(cells, None))
        }
        _ => None,
    }
}

pub(super) fn sign(figure: &Figure) -> Option<Part> {
    match figure.body {
        Body::Sign {
            cells: [a, b],
            smaller,
        } => Some(Part::new(if smaller? == b { [a, b] } else { [b, a] }, None)),
        _ => None,
    }
}

pub(super) fn corner(figure: &Figure, size: Size) -> Option<Part> {
    let Body::Corner {
        cell,
        outline: Outline::Circle,
    } = figure.body
    else {
        return None;
    };
    let words = figure
        .label
        .split(|own: char| own.is_whitespace() || own == ',')
        .filter(|word| !word.is_empty());
    let digits: Option<Vec<u32>> = match size.side() {
        ..10 => words
            .flat_map(str::chars)
            .map(|own| own.to_digit(10))
            .collect(),
        _ => words.map(|word| word.parse().ok()).collect(),
    };
    let mut digits = digits?;
    digits.sort_unstable();
    Some(Part::new([cell], digits))
}

pub(super) fn outside(figure: &Figure, number: Option<u32>, size: Size) -> Option<Part> {
    let cells = sketch::ray_from(figure.centre, size).filter(|_| figure.body == Body::Outside)?;
    Some(Part::new(cells, number))
}

pub(super) fn pointer(figure: &Figure) -> Option<Part> {
    match &figure.body {
        Body::Pointer(cells) => Some(Part::new(&cells[..], [figure.number()?])),
        _ => None,
    }
}

pub(super) fn middle_box() -> Take {
    let is_inside = |cell: &Cell| Size::CLASSIC.box_of(*cell) == 4;
    Take::of([Vec::from_iter(Size::CLASSIC.cells().filter(is_inside))])
}

/// Any mark on a corner, and the four cells around it.
pub(super) fn block(figure: &Figure, size: Size) -> Option<Part> {
    let Body::Corner { cell, .. } = figure.body else {
        return None;
    };
    let block = size.blocks().find(|own| own[0] == cell)?;
    Some(Part::new(block, figure.number()))
}

/// The same part, with each digit of the figure's label as a number of its own.
pub(super) fn spelt(part: Part, figure: &Figure) -> Option<Part> {
    let digits = figure
        .label
        .chars()
        .filter(|&own| !own.is_whitespace() && own != ',');
    let digits: Option<Vec<u32>> = digits.map(|own| own.to_digit(10)).collect();
    Some(Part::new(part.cells, digits.filter(|own| !own.is_empty())?))
}

/// For each label that several cages have, their cells and how many are in each.
pub(super) fn lettered(figures: &[&Figure]) -> Option<Vec<Take>> {
    let mut alike = BTreeMap::<&str, Vec<Vec<Cell>>>::new();
    for figure in figures {
        let cells = cage(figure, None)
            .filter(|_| figure.number().is_none())?
            .cells;
        alike.entry(&figure.label).or_default().push(cells);
    }
    let lists = alike.into_values().filter(|own| own.len() > 1);
    let parts = Vec::from_iter(lists.flat_map(|own| Take::of(own).joined(true).parts));
    let fittings = Vec::new();
    (!parts.is_empty()).then(|| vec![Take { parts, fittings }])
}

pub(super) fn diagonal(figure: &Figure, size: Size) -> Option<Part> {
    let is_rising = super::lines::rises(figure, size)?;
    let last = size.side() - 1;
    let cell = |at| Cell::new(if is_rising { last - at } else { at }, at);
    Some(Part::new(Vec::from_iter((0..=last).map(cell)), None))
}

/// Their cells in reading order, if they are all shadings.
fn tinted(figures: &[&Figure]) -> Option<Vec<Cell>> {
    let mut all = Vec::new();
    for figure in figures {
        match &figure.body {
            Body::Tint(cells) => all.extend(cells),
            _ => return None,
        }
    }
    all.sort_unstable();
    all.dedup();
    Some(all)
}

pub(super) fn shaded(figures: &[&Figure], sketch: &Sketch) -> Option<Vec<Take>> {
    let cells = tinted(figures)?;
    let fittings = cells.iter().flat_map(|&cell| sketch.fittings_in(cell));
    let doodles =
        fittings.filter(|own| matches!(own.1.body, Body::Doodle(_)) && own.1.number().is_none());
    let take = Take::of(cells.iter().map(|&cell| vec![cell]));
    Some(vec![take.with(doodles.map(|own| own.0))])
}

/// All the cells of a colour if they can differ, or else each patch of it.
pub(super) fn areas(figures: &[&Figure], sketch: &Sketch) -> Option<Vec<Take>> {
    let (cells, size) = (tinted(figures)?, sketch.size);
    let patches = walls::areas(cells.clone(), size, |_, _| true);
    let mut takes = Vec::new();
    takes.extend((cells.len() <= size.side()).then(|| Take::of([cells])));
    takes.extend(
        patches
            .iter()
            .all(|own| own.len() > 1)
            .then(|| Take::of(patches)),
    );
    Some(takes)
}

pub(super) fn twins(figures: &[&Figure], sketch: &Sketch) -> Option<Vec<Take>> {
    let patches = match tinted(figures) {
        Some(cells) => walls::areas(cells, sketch.size, |_, _| true),
        None => {
            let cages = figures
                .iter()
                .map(|own| cage(own, None).filter(|_| own.label.is_empty()));
            cages.map(|own| Some(own?.cells)).collect::<Option<_>>()?
        }
    };
    let mut shapes: BTreeMap<Vec<(isize, isize)>, Vec<Vec<Cell>>> = BTreeMap::new();
    for mut patch in patches {
        patch.sort_unstable();
        let shape = patch.iter().map(|&cell| patch[0].offset_to(cell)).collect();
        shapes.entry(shape).or_default().push(patch);
    }
    let part = |copies: Vec<Vec<Cell>>| {
        (copies.len() > 1).then(|| Part::new(copies.concat(), [copies.len() as u32]))
    };
    let parts = shapes.into_values().map(part).collect::<Option<_>>()?;
    Some(vec![Take {
        parts,
        fittings: Vec::new(),
    }])
}
