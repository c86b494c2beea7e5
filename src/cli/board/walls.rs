//! What a terminal can draw of the rules: lines around boxes, regions or cages, a character on the
//! edge between two cells, numbers around the grid, and one tint.

use std::collections::{HashMap, HashSet};

use pencilmark_core::clues::{Dot, Shape};
use pencilmark_core::{Cell, Rules};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wall {
    Open,
    /// The edge of a box, where cages have taken the solid lines.
    Dotted,
    Solid,
}

impl Wall {
    pub(super) fn upright(self) -> char {
        match self {
            Self::Open => ' ',
            Self::Dotted => '┊',
            Self::Solid => '│',
        }
    }

    pub(super) fn level(self) -> char {
        match self {
            Self::Open => ' ',
            Self::Dotted => '┈',
            Self::Solid => '─',
        }
    }
}

/// The cells on either side, where the grid has them.
type Edge = [Option<Cell>; 2];

/// Rows and columns count from 0. One past the last stands for the far edge of the grid.
pub(super) struct Walls {
    pub(super) rules: Rules,
    /// What Kakuro writes in a hole: the sum down, and the sum across.
    sums: HashMap<Cell, [String; 2]>,
    /// The bare numbers around the grid, by their first cell and the way that they look.
    outside: HashMap<(Cell, (isize, isize)), String>,
    /// The outline around each cell, by its number among `shown`.
    cages: Vec<Option<usize>>,
    labels: HashMap<Cell, String>,
    /// By the two cells, in reading order.
    marks: HashMap<[Cell; 2], char>,
    tinted: HashSet<Cell>,
    shown: Vec<Shape>,
}

impl Walls {
    pub(super) fn of(rules: &Rules) -> Self {
        let mut walls = Self {
            rules: rules.clone(),
            sums: HashMap::new(),
            outside: HashMap::new(),
            cages: vec![None; rules.size().slots()],
            labels: HashMap::new(),
            marks: HashMap::new(),
            tinted: HashSet::new(),
            shown: Vec::new(),
        };
        for shape in rules.shapes() {
            if walls.add(&shape) {
                walls.shown.push(shape);
            }
        }
        walls
    }

    /// Draws what it can of `shape`, and says whether that is all that a player needs.
    fn add(&mut self, shape: &Shape) -> bool {
        match shape {
            Shape::Outline { cells, text } | Shape::Block { cells, text } => {
                self.add_cage(cells, text)
            }
            Shape::Mark { cells, dot, text } => {
                let character = match (dot, text.parse::<char>()) {
                    (Dot::White, _) => '○',
                    (Dot::Black, _) => '●',
                    (_, letter) => letter.unwrap_or('+').to_ascii_lowercase(),
                };
                let is_whole = text.is_empty() || text.eq_ignore_ascii_case(&character.to_string());
                self.add_mark(cells, character) && is_whole
            }
            &Shape::Chevron { larger, smaller } => {
                let signs = if larger.row() == smaller.row() {
                    ['‹', '›']
                } else {
                    ['∧', '∨']
                };
                self.add_mark(&[larger, smaller], signs[usize::from(larger < smaller)])
            }
            // One tint can't tell areas apart.
            Shape::Shade { cells, .. } => {
                self.tinted.extend(cells);
                false
            }
            &Shape::Diagonal { is_rising } => {
                let last = self.rows() - 1;
                let cell = |row| Cell::new(row, if is_rising { last - row } else { row });
                self.tinted.extend((0..=last).map(cell));
                true
            }
            Shape::Outside {
                cell,
                step,
                text,
                frame: None,
            } => self.add_number(*cell, *step, text),
            Shape::Outside { .. } => false,
            Shape::Line { .. } | Shape::Arrow { .. } | Shape::Token { .. } => false,
        }
    }

    fn add_number(&mut self, cell: Cell, step: (isize, isize), text: &str) -> bool {
        if step.0.abs() + step.1.abs() != 1 {
            return false;
        }
        let mut holes = self.rules.size().holes().into_iter();
        match holes.find(|hole| hole.offset_to(cell) == step) {
            None => self.outside.entry((cell, step)).or_insert(text.into()) == text,
            Some(_) if step.0 + step.1 < 0 => false,
            Some(hole) => {
                self.sums.entry(hole).or_default()[step.1 as usize] = text.into();
                true
            }
        }
    }

    /// The number outside a row or a column that looks along it by `step`, with an arrow, or nothing.
    pub(super) fn outside(&self, line: usize, step: (isize, isize)) -> String {
        let (bottom, right) = (self.rows() - 1, self.columns() - 1);
        let (cell, before, after) = match step {
            (1, _) => (Cell::new(0, line), "", "↓"),
            (-1, _) => (Cell::new(bottom, line), "", "↑"),
            (_, 1) => (Cell::new(line, 0), "", "→"),
            _ => (Cell::new(line, right), "←", ""),
        };
        let number = self.outside.get(&(cell, step));
        number.map_or_else(String::new, |own| format!("{before}{own}{after}"))
    }

    /// Whether every two rows have a line between them, so that a Futoshiki keeps its shape.
    pub(super) fn has_gaps(&self) -> bool {
        !self.marks.is_empty() && self.rules.board().is_latin()
    }

    fn add_cage(&mut self, cells: &[Cell], text: &str) -> bool {
        if cells.iter().any(|cell| self.cages[cell.index()].is_some()) || !hangs_together(cells) {
            return false;
        }
        for cell in cells {
            self.cages[cell.index()] = Some(self.shown.len());
        }
        self.labels
            .extend(cells.iter().min().map(|&first| (first, text.to_owned())));
        true
    }

    fn add_mark(&mut self, cells: &[Cell], character: char) -> bool {
        let &[one, other] = cells else { return false };
        let edge = [one.min(other), one.max(other)];
        touch(one, other) && *self.marks.entry(edge).or_insert(character) == character
    }

    pub(super) fn shows(&self, shape: &Shape) -> bool {
        self.shown.contains(shape)
    }

    pub(super) fn is_tinted(&self, cell: Cell) -> bool {
        self.tinted.contains(&cell)
    }

    /// The mark to the left of a cell, or else the wall there.
    pub(super) fn upright(&self, row: usize, column: usize) -> char {
        let mark = self.mark(self.left_edge(row, column));
        mark.unwrap_or_else(|| self.left_of(row, column).upright())
    }

    pub(super) fn mark_above(&self, row: usize, column: usize) -> Option<char> {
        self.mark(self.top_edge(row, column))
    }

    fn mark(&self, [one, other]: Edge) -> Option<char> {
        self.marks.get(&[one?, other?]).copied()
    }

    pub(super) fn rows(&self) -> usize {
        self.rules.size().rows()
    }

    pub(super) fn columns(&self) -> usize {
        self.rules.size().columns()
    }

    /// `down\across`, or a black cell. Between grids that overlap there is nothing.
    pub(super) fn in_hole(&self, hole: Cell) -> String {
        match self.sums.get(&hole) {
            Some([down, across]) => format!("{down:▒>2}\\{across:▒<2}"),
            None if self.rules.board().grids().is_empty() => {
                "▒".repeat(if self.sums.is_empty() { 1 } else { 5 })
            }
            None => String::new(),
        }
    }

    pub(super) fn left_of(&self, row: usize, column: usize) -> Wall {
        self.between(self.left_edge(row, column))
    }

    pub(super) fn above(&self, row: usize, column: usize) -> Wall {
        self.between(self.top_edge(row, column))
    }

    /// Where the walls meet at the top left of a cell.
    pub(super) fn corner(&self, row: usize, column: usize) -> char {
        const JOINTS: [char; 16] = [
            ' ', '╶', '╴', '─', '╷', '┌', '┐', '┬', '╵', '└', '┘', '┴', '│', '├', '┤', '┼',
        ];
        let [up, down] = [row.wrapping_sub(1), row].map(|row| self.left_of(row, column));
        let [left, right] = [column.wrapping_sub(1), column].map(|column| self.above(row, column));
        let add_arm = |joint, wall| 2 * joint + usize::from(wall == Wall::Solid);
        match [up, down, left, right].into_iter().fold(0, add_arm) {
            0 if left.max(right) == Wall::Dotted => Wall::Dotted.level(),
            0 => up.max(down).upright(),
            joint => JOINTS[joint],
        }
    }

    /// What is written over a cell: the text of the cage that begins there, and any mark.
    pub(super) fn label(&self, row: usize, column: usize) -> String {
        let text = self
            .cell(row, column)
            .and_then(|cell| self.labels.get(&cell));
        let mut label = text.cloned().unwrap_or_default();
        label.extend(self.mark_above(row, column));
        label
    }

    fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        let cell = (row < self.rows() && column < self.columns()).then(|| Cell::new(row, column));
        cell.filter(|&cell| self.rules.size().contains(cell))
    }

    fn left_edge(&self, row: usize, column: usize) -> Edge {
        [column.wrapping_sub(1), column].map(|column| self.cell(row, column))
    }

    fn top_edge(&self, row: usize, column: usize) -> Edge {
        [row.wrapping_sub(1), row].map(|row| self.cell(row, column))
    }

    fn between(&self, edge: Edge) -> Wall {
        let (one, other) = match edge {
            [Some(one), Some(other)] => (one, other),
            [None, None] => return Wall::Open,
            _ => return Wall::Solid,
        };
        let board = self.rules.board();
        if self.cages[one.index()] != self.cages[other.index()] {
            Wall::Solid
        } else if board.region_of(one) == board.region_of(other) {
            Wall::Open
        } else if self.labels.is_empty() {
            Wall::Solid
        } else {
            Wall::Dotted
        }
    }
}

fn touch(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1
}

/// Whether one wall can go around all of `cells`.
fn hangs_together(cells: &[Cell]) -> bool {
    let mut apart = cells.to_vec();
    let mut frontier = Vec::from_iter(apart.pop());
    while let Some(cell) = frontier.pop() {
        frontier.extend(apart.extract_if(.., |other| touch(cell, *other)));
    }
    apart.is_empty()
}
