//! What rules draw, in terms of cells. Renderers know these shapes, and no rule.

use crate::Cell;

/// Something drawn on or beside the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A line through the centres of cells.
    Line {
        /// Its course.
        cells: Vec<Cell>,
        /// Its colour.
        ink: Ink,
        /// Its width and pattern.
        stroke: Stroke,
    },
    /// A thin line from the rim of a ring in the first cell to a head in the last.
    Arrow {
        /// Its course.
        cells: Vec<Cell>,
    },
    /// A figure that nearly fills a cell, or is stretched over several in a row.
    Token {
        /// The cell, or the cells of a pill.
        cells: Vec<Cell>,
        /// Which figure.
        token: Token,
        /// Its colour.
        ink: Ink,
    },
    /// A small mark on the edge between two cells, or the corner between four.
    Mark {
        /// The cells around it.
        cells: Vec<Cell>,
        /// What is behind the text.
        dot: Dot,
        /// What it says. It may be empty.
        text: String,
    },
    /// A `>` on the edge between two cells.
    Chevron {
        /// The cell on its open side.
        larger: Cell,
        /// The cell that it points at.
        smaller: Cell,
    },
    /// A dashed outline just inside some cells.
    Outline {
        /// The cells.
        cells: Vec<Cell>,
        /// What stands in its top left corner. It may be empty.
        text: String,
    },
    /// A solid wall around some cells, as in Calcudoku.
    Block {
        /// The cells.
        cells: Vec<Cell>,
        /// What stands in its top left corner.
        text: String,
    },
    /// A tint over whole cells.
    Shade {
        /// The cells.
        cells: Vec<Cell>,
        /// Its colour.
        ink: Ink,
    },
    /// A hairline from one corner of the grid to the opposite one.
    Diagonal {
        /// Whether it starts at the bottom left.
        is_rising: bool,
    },
    /// A text outside the grid, or in a hole as Kakuro has it. If it looks along a diagonal, a small arrow shows the way.
    Outside {
        /// The first cell that it looks at.
        cell: Cell,
        /// The step from the text to that cell: rows down, and columns across.
        step: (isize, isize),
        /// What it says.
        text: String,
        /// What surrounds the text, to tell kinds of clue apart.
        frame: Option<Token>,
    },
}

impl Shape {
    /// A [`Line`](Self::Line).
    pub fn line(cells: &[Cell], ink: Ink, stroke: Stroke) -> Self {
        let cells = cells.to_vec();
        Self::Line { cells, ink, stroke }
    }

    /// A [`Token`](Self::Token) in one cell.
    pub fn token(cell: Cell, token: Token, ink: Ink) -> Self {
        let cells = vec![cell];
        Self::Token { cells, token, ink }
    }

    /// A [`Mark`](Self::Mark).
    pub fn mark(cells: &[Cell], dot: Dot, text: impl Into<String>) -> Self {
        let (cells, text) = (cells.to_vec(), text.into());
        Self::Mark { cells, dot, text }
    }

    /// An [`Outline`](Self::Outline).
    pub fn outline(cells: &[Cell], text: impl Into<String>) -> Self {
        let (cells, text) = (cells.to_vec(), text.into());
        Self::Outline { cells, text }
    }

    /// A [`Shade`](Self::Shade).
    pub fn shade(cells: &[Cell], ink: Ink) -> Self {
        let cells = cells.to_vec();
        Self::Shade { cells, ink }
    }
}

/// The colours that players know rules by. Each renderer picks the exact tones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Ink {
    Grey,
    Green,
    Purple,
    Blue,
    Orange,
    Red,
    Teal,
    Gold,
    Pink,
}

/// The width and pattern of a line, which tell lines apart where colour can't.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stroke {
    /// As wide as a thermo.
    Broad,
    /// A plain band.
    Solid,
    /// As thin as an arrow.
    Thin,
    /// A band with dashes in it.
    Dashed,
    /// A band with dots in it.
    Dotted,
    /// A band with dashes and dots in turn.
    DashDot,
    /// Two thin lines side by side.
    Double,
    /// A plain line with a bead in each cell.
    Beaded,
    /// A thin line with short bars across it.
    Barred,
    /// A plain line with an open ring in each cell.
    Linked,
    /// Dark and light blocks in turn.
    Checked,
    /// A wave on a light band.
    Wavy,
    /// A light band with dark edges.
    Edged,
    /// A band that is cut across.
    Segmented,
}

/// The figures of [`Shape::Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    /// A filled circle.
    Disc,
    /// An empty circle.
    Ring,
    /// A filled square.
    Square,
    /// An empty square on its corner.
    Diamond,
}

/// What is behind the text of a [`Shape::Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dot {
    /// An empty circle.
    White,
    /// A filled circle.
    Black,
    /// Just enough blank paper to hide the grid line.
    Clear,
}
