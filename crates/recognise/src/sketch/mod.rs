//! A setter's drawings as a person sees them: figures, in groups of one style.

mod figure;
mod heading;
mod hue;
mod labels;
mod place;
mod style;
pub(crate) mod walls;

use std::collections::{HashMap, HashSet};

use pencilmark_core::{Cell, Drawing, Rules, Size};

pub(crate) use self::figure::{Body, Figure, Outline};
pub(crate) use self::hue::Hue;
pub(crate) use self::place::CELL;
pub use self::place::middle;
pub(crate) use self::place::ray_from;
use self::style::Style;

pub(crate) struct Sketch {
    pub(crate) size: Size,
    pub(crate) board: Rules,
    drawings: Vec<Drawing>,
    pub(crate) figures: Vec<Figure>,
    /// The tokens and doodles in each cell, which may belong to a line or a shading there.
    fittings: HashMap<Cell, Vec<usize>>,
}

impl Sketch {
    pub(crate) fn new(drawings: Vec<Drawing>, board: &Rules) -> Self {
        let size = board.size();
        let figures = drawings.iter().enumerate();
        let figures = figures.map(|(index, drawing)| Figure::of(drawing, index, size));
        let figures = labels::attach(figures.collect(), size);
        let mut fittings: HashMap<Cell, Vec<usize>> = HashMap::new();
        for (index, figure) in figures.iter().enumerate() {
            let cells = match &figure.body {
                Body::Token { cells, .. } => cells,
                Body::Doodle(cell) => std::slice::from_ref(cell),
                _ => &[],
            };
            for &cell in cells {
                fittings.entry(cell).or_default().push(index);
            }
        }
        Self {
            size,
            board: board.clone(),
            drawings,
            figures,
            fittings,
        }
    }

    pub(crate) fn fittings_in(&self, cell: Cell) -> impl Iterator<Item = (usize, &Figure)> {
        let indices = self.fittings.get(&cell).into_iter().flatten();
        indices.map(|&index| (index, &self.figures[index]))
    }

    /// The figures of each style. Strokes and shadings come first, since they may claim fittings.
    pub(crate) fn groups(&self) -> Vec<Vec<usize>> {
        let (headed, bulbed) = (self.parts_of_arrows(), self.parts_of_thermos());
        let mut places = HashMap::new();
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for (index, figure) in self.figures.iter().enumerate() {
            let model = headed
                .get(&index)
                .map_or(figure, |&arrow| &self.figures[arrow]);
            let key = (Style::of(model), bulbed.contains(&index));
            let place = *places.entry(key).or_insert(groups.len());
            groups.resize(groups.len().max(place + 1), Vec::new());
            groups[place].push(index);
        }
        groups.sort_by_key(|group| match self.figures[group[0]].body {
            Body::Stroke { .. } | Body::Tint(_) => 0,
            _ => 1,
        });
        groups
    }

    /// Such as "5 green lines".
    pub(crate) fn look(&self, group: &[usize]) -> String {
        let figures = || group.iter().map(|&index| &self.figures[index]);
        let arrows =
            || figures().filter(|own| matches!(own.body, Body::Stroke { has_head: true, .. }));
        match arrows().next() {
            Some(arrow) => Style::of(arrow).counted(arrows().count()),
            None => Style::of(&self.figures[group[0]]).counted(group.len()),
        }
    }

    pub(crate) fn drawings_of(&self, figures: &[usize]) -> Vec<Drawing> {
        let indices = figures.iter().flat_map(|&own| &self.figures[own].drawings);
        indices.map(|&own| self.drawings[own].clone()).collect()
    }

    /// Whether a group only tidies the picture, or draws what the board has anyway.
    pub(crate) fn is_backdrop(&self, group: &[usize]) -> bool {
        group
            .iter()
            .map(|&own| &self.figures[own])
            .all(|figure| match figure.body {
                Body::Blank => true,
                Body::Wall => {
                    walls::is_part_of_board(&self.drawings[figure.drawings[0]], &self.board)
                }
                _ => false,
            })
    }

    fn strokes(&self) -> impl Iterator<Item = (usize, &Figure, &[Cell], bool)> {
        let figures = self.figures.iter().enumerate();
        figures.filter_map(|(index, figure)| match &figure.body {
            Body::Stroke { cells, has_head } => Some((index, figure, &cells[..], *has_head)),
            _ => None,
        })
    }

    /// Each line that an arrow of its own colour and width goes on from, with that arrow.
    fn parts_of_arrows(&self) -> HashMap<usize, usize> {
        let arrows = self.strokes().filter(|own| own.3);
        let starts: HashMap<_, _> = arrows
            .map(|(at, own, cells, _)| ((own.colour, own.weight, cells[0]), at))
            .collect();
        let lines = self.strokes().filter(|own| !own.3);
        let parts = lines.filter_map(|(at, own, cells, _)| {
            let arrow = cells
                .iter()
                .find_map(|&cell| starts.get(&(own.colour, own.weight, cell)));
            Some((at, *arrow?))
        });
        parts.collect()
    }

    /// Each line that has a disc of its own hue, or meets a line of its own colour that does.
    fn parts_of_thermos(&self) -> HashSet<usize> {
        const DEEPEST_BRANCH: usize = 4;
        let (mut parts, mut reached) = (HashSet::new(), HashSet::new());
        for _ in 0..=DEEPEST_BRANCH {
            for (index, line, cells, _) in self.strokes().filter(|own| !own.3) {
                let has_bulb =
                    |&cell: &Cell| self.fittings_in(cell).any(|own| own.1.is_bulb_of(line));
                let is_reached = |cell: &Cell| reached.contains(&(line.colour, line.weight, *cell));
                if (cells.iter().any(is_reached) || cells.iter().any(has_bulb))
                    && parts.insert(index)
                {
                    reached.extend(cells.iter().map(|&cell| (line.colour, line.weight, cell)));
                }
            }
        }
        parts
    }
}

impl Figure {
    pub(crate) fn is_bulb_of(&self, line: &Self) -> bool {
        let is_disc = matches!(&self.body, Body::Token { cells, outline: Outline::Circle } if cells.len() == 1);
        is_disc && self.hue() == line.hue() && self.weight > line.weight
    }
}
