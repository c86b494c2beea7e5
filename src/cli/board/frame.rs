//! Sets the cells in columns between their walls.
//!
//! Each column is as wide as its fullest cell. If that is too wide for the screen, a large grid is
//! drawn in panels of a few columns each, and then the fullest cells take several lines.

use std::iter::repeat_n;
use std::ops::Range;

use anstyle::Style;

use super::content::{Content, Glyph};
use super::highlight::Sign;
use super::walls::{Wall, Walls};

pub(super) const WIDTH: usize = 80;
const MOST_COLUMNS_IN_PANEL: usize = 12;
const FAINT: Style = Style::new().dimmed();

const DOWN: (isize, isize) = (1, 0);
const UP: (isize, isize) = (-1, 0);
const RIGHT: (isize, isize) = (0, 1);
const LEFT: (isize, isize) = (0, -1);

/// `contents` are in reading order, with one for each hole too.
pub(super) fn draw(contents: &[Content], walls: &Walls) -> Vec<String> {
    let side = walls.columns();
    let whole = Panel::new(contents, walls, 0..side);
    if whole.width() <= WIDTH || side <= MOST_COLUMNS_IN_PANEL {
        return whole.squeezed().lines();
    }
    let tight = Panel {
        padding: 0,
        ..whole
    };
    if tight.width() <= WIDTH {
        return tight.lines();
    }
    let size = walls.rules.size();
    let stack = if size.has_boxes() {
        size.box_columns()
    } else {
        1
    };
    let columns = (MOST_COLUMNS_IN_PANEL / stack).clamp(1, side.div_ceil(2 * stack)) * stack;
    let panel = |first: usize| Panel::new(contents, walls, first..side.min(first + columns));
    (0..side)
        .step_by(columns)
        .flat_map(|first| panel(first).squeezed().lines())
        .collect()
}

struct Panel<'a> {
    contents: &'a [Content],
    walls: &'a Walls,
    columns: Vec<Column>,
    /// The space to the right of a wall.
    padding: usize,
}

struct Column {
    index: usize,
    /// Without the space for a sign.
    width: usize,
    /// Whether any row has a wall to its left.
    is_walled: bool,
}

impl<'a> Panel<'a> {
    fn new(contents: &'a [Content], walls: &'a Walls, columns: Range<usize>) -> Self {
        let rows = walls.rows();
        let column = |index: usize| {
            let needs = |row: usize| {
                let glyphs = contents[row * walls.columns() + index].glyphs.iter();
                let outside = [DOWN, UP].map(|step| walls.outside(index, step));
                let labels = outside.into_iter().chain([walls.label(row, index)]);
                let labels = labels.map(|own| own.chars().count().saturating_sub(1));
                labels.fold(glyphs.map(Glyph::width).sum(), usize::max)
            };
            Column {
                index,
                width: (0..rows).map(needs).fold(1, usize::max),
                is_walled: walls.has_gaps()
                    || (0..rows).any(|row| walls.upright(row, index) != ' '),
            }
        };
        Self {
            contents,
            walls,
            columns: columns.map(column).collect(),
            padding: 1,
        }
    }

    fn margin(&self) -> usize {
        self.walls.rows().to_string().len() + 1 + self.room_beside(RIGHT)
    }

    /// What the numbers take that look along the rows by `step`, with a space.
    fn room_beside(&self, step: (isize, isize)) -> usize {
        let numbers = (0..self.walls.rows()).map(|row| self.walls.outside(row, step));
        let widths = numbers.map(|own| own.chars().count() + usize::from(!own.is_empty()));
        widths.fold(0, usize::max)
    }

    fn padding_of(&self, column: &Column) -> usize {
        if column.is_walled { self.padding } else { 0 }
    }

    /// From one wall's place to the next, without either.
    fn span_of(&self, column: &Column) -> usize {
        self.padding_of(column) + column.width + 1
    }

    fn width(&self) -> usize {
        let columns = self.columns.iter().map(|column| 1 + self.span_of(column));
        self.margin() + columns.sum::<usize>() + 1 + self.room_beside(LEFT)
    }

    fn squeezed(mut self) -> Self {
        for _ in WIDTH..self.width() {
            if let Some(widest) = self.columns.iter_mut().max_by_key(|column| column.width) {
                widest.width -= 1;
            }
        }
        self
    }

    fn far_edge(&self) -> usize {
        self.columns.last().map_or(0, |column| column.index + 1)
    }

    fn lines(&self) -> Vec<String> {
        let rows = self.walls.rows();
        let heading = self.over_columns(|column| (column + 1).to_string());
        let outside = |step| {
            let line = self.over_columns(|column| self.walls.outside(column, step));
            Some(line).filter(|line| !line.is_empty())
        };
        let mut lines = vec![format!("{FAINT}{heading}{FAINT:#}")];
        lines.extend(outside(DOWN));
        for row in 0..=rows {
            let is_drawn = |column| {
                self.walls.above(row, column) != Wall::Open
                    || self.walls.mark_above(row, column).is_some()
            };
            if self.walls.has_gaps() || (0..self.walls.columns()).any(is_drawn) {
                lines.push(self.rule(row));
            }
            if row < rows {
                lines.extend(self.row(row));
            }
        }
        lines.extend(outside(UP));
        lines
    }

    /// A line with a text for each column.
    fn over_columns(&self, text: impl Fn(usize) -> String) -> String {
        let mut line = " ".repeat(self.margin());
        for column in &self.columns {
            line.extend(repeat_n(' ', 1 + self.padding_of(column)));
            line += &format!("{:<1$}", text(column.index), column.width + 1);
        }
        line.trim_end().to_owned()
    }

    fn rule(&self, row: usize) -> String {
        let mut line = " ".repeat(self.margin());
        for column in &self.columns {
            let label = self.walls.label(row, column.index);
            let level = self.walls.above(row, column.index).level();
            // A mark that is alone stands right over its digit.
            let is_mark = label.parse().ok() == self.walls.mark_above(row, column.index);
            let lead = if is_mark { self.padding_of(column) } else { 0 };
            let used = lead + label.chars().count();
            line.push(self.walls.corner(row, column.index));
            line.extend(repeat_n(level, lead).chain(label.chars()));
            line.extend(repeat_n(level, self.span_of(column).saturating_sub(used)));
        }
        line.push(self.walls.corner(row, self.far_edge()));
        line.trim_end().to_owned()
    }

    fn row(&self, row: usize) -> Vec<String> {
        let content = |column: &Column| &self.contents[row * self.walls.columns() + column.index];
        let wrapped = |column| wrap(content(column), column.width);
        let cells: Vec<Vec<String>> = self.columns.iter().map(wrapped).collect();

        let line = |depth: usize| {
            let texts = [RIGHT, LEFT].map(|step| self.walls.outside(row, step));
            let [before, after] = texts.map(|own| if depth == 0 { own } else { String::new() });
            let number = (depth == 0).then(|| (row + 1).to_string());
            let (number, room) = (number.unwrap_or_default(), self.room_beside(RIGHT));
            let digits = self.margin() - room - 1;
            let mut line = format!("{FAINT}{number:>digits$}{FAINT:#}{before:>room$} ");
            for (column, cell) in self.columns.iter().zip(&cells) {
                line.push(self.walls.upright(row, column.index));
                line.extend(repeat_n(' ', self.padding_of(column)));
                match cell.get(depth) {
                    Some(text) => line += text,
                    None => line.extend(repeat_n(' ', column.width + 1)),
                }
            }
            line.extend([self.walls.upright(row, self.far_edge()), ' ']);
            line += &after;
            line.trim_end().to_owned()
        };
        (0..cells.iter().map(Vec::len).fold(1, usize::max))
            .map(line)
            .collect()
    }
}

/// The lines of a cell, each padded to `width` and a space for the sign.
fn wrap(content: &Content, width: usize) -> Vec<String> {
    let widest = content.glyphs.iter().map(Glyph::width).fold(1, usize::max);
    let room = (width / widest).max(1);
    // Eliminations that don't fit start a line of their own, so that none looks like a candidate.
    let is_one_part = |_: &Glyph, next: &Glyph| {
        content.glyphs.len() <= room || next.character != Sign::Eliminated.character()
    };
    let chunks = content
        .glyphs
        .chunk_by(is_one_part)
        .flat_map(|part| part.chunks(room));
    let mut lines: Vec<Vec<Glyph>> = chunks.map(Vec::from).collect();
    if let Some(last) = lines.last_mut() {
        last.extend(content.sign.map(Glyph::from));
    }
    lines
        .iter()
        .map(|glyphs| paint(glyphs, width + 1))
        .collect()
}

fn paint(glyphs: &[Glyph], width: usize) -> String {
    let mut text = String::new();
    for run in glyphs.chunk_by(|one, next| one.style == next.style) {
        let (style, characters) = (run[0].style, run.iter().map(|glyph| glyph.character));
        text += &format!("{style}{}{style:#}", characters.collect::<String>());
    }
    let used: usize = glyphs.iter().map(Glyph::width).sum();
    text + &" ".repeat(width.saturating_sub(used))
}
