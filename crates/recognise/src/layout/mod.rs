//! The ways in which clues are drawn. Each turns a group of figures into cells and numbers.

mod lines;
mod marks;
pub(crate) mod strokes;

use pencilmark_core::clues::Form;
use pencilmark_core::{Cell, Clue, Size};

use crate::sketch::{Figure, Outline, Sketch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Lines, whose order counts.
    Lines,
    /// Lines, whose cells are a set with those of any that they touch.
    Networks,
    /// Lines that the borders of regions cut into parts.
    Segments,
    /// Lines from a bulb, which may branch.
    Bulbed,
    /// Lines from one token to another.
    Capped,
    /// Arrows from a circle or a pill.
    Arrows,
    /// A line from corner to corner.
    Diagonals,
    /// A shape in each cell.
    Tokens(Outline),
    /// A colour behind each cell, with any small marks on it.
    Shaded,
    /// A colour behind each set of cells.
    Areas,
    /// Shadings or cages of one shape.
    Twins,
    /// Cages with a number.
    Cages,
    /// Cages with none.
    BareCages,
    /// Dots between cells, which may have a number.
    Dots,
    /// This letter between cells.
    Letters(&'static str),
    /// Signs between cells that point at one of them.
    Signs,
    /// Circles on corners, with digits.
    Corners,
    /// Numbers beside a row or a column.
    Outside,
    /// Numbers with an arrow along a diagonal.
    Pointers,
    /// Nothing: the rule is on all the cells that have clues of one kind, for each kind.
    EachKind,
    /// Nothing: the rule is on each row, column and diagonal of the middle box of a 9×9 grid.
    MiddleSquare,
    /// Nothing: the rule is along every rising diagonal, and perhaps every falling one.
    Slopes { are_both: bool },
    /// Nothing: the rule is only in words.
    Undrawn,
}

/// One way to take a group.
#[derive(Default)]
pub(crate) struct Take {
    pub(crate) parts: Vec<Part>,
    /// The figures of other groups that belong to it, such as bulbs.
    pub(crate) fittings: Vec<usize>,
}

/// What will be a clue.
pub(crate) struct Part {
    cells: Vec<Cell>,
    values: Vec<u32>,
    /// A kind of its own, as an arrow from a pill has.
    kind: Option<&'static str>,
}

impl Layout {
    /// The ways to take all of `group`, the likeliest first.
    pub(crate) fn takes(self, group: &[usize], sketch: &Sketch) -> Vec<Take> {
        if group.is_empty() == self.is_drawn() {
            return Vec::new();
        }
        let figures: Vec<&Figure> = group.iter().map(|&own| &sketch.figures[own]).collect();
        let each = |read: &dyn Fn(&Figure) -> Option<Part>| {
            let parts: Option<Vec<Part>> = figures.iter().map(|own| read(own)).collect();
            parts.map(|parts| {
                vec![Take {
                    parts,
                    fittings: Vec::new(),
                }]
            })
        };
        let takes = match self {
            Self::Lines => lines::plain(&figures, sketch, false),
            Self::Networks => lines::plain(&figures, sketch, true),
            Self::Segments => lines::segments(&figures, sketch),
            Self::Bulbed => lines::bulbed(&figures, sketch),
            Self::Capped => lines::capped(&figures, sketch),
            Self::Arrows => lines::arrows(&figures, sketch),
            Self::Diagonals => lines::diagonals(&figures, sketch),
            Self::Tokens(outline) => each(&|own| marks::token(own, outline)),
            Self::Shaded => marks::shaded(&figures, sketch),
            Self::Areas => marks::areas(&figures, sketch),
            Self::Twins => marks::twins(&figures, sketch),
            Self::Cages => each(&|own| marks::cage(own, Some(own.number()?))),
            Self::BareCages => each(&|own| marks::cage(own, None).filter(|_| own.label.is_empty())),
            Self::Dots => each(&marks::dot),
            Self::Letters(letter) => each(&|own| marks::letter(own, letter)),
            Self::Signs => each(&marks::sign),
            Self::Corners => each(&|own| marks::corner(own, sketch.size)),
            Self::Outside => each(&|own| marks::outside(own, sketch.size)),
            Self::Pointers => each(&marks::pointer),
            Self::EachKind => None,
            Self::MiddleSquare => {
                (sketch.size == Size::CLASSIC).then(|| vec![marks::middle_square()])
            }
            Self::Slopes { are_both } => Some(vec![lines::slopes(sketch.size, are_both)]),
            Self::Undrawn => Some(vec![Take::of([Vec::new()])]),
        };
        takes.unwrap_or_default()
    }

    pub(crate) fn is_drawn(self) -> bool {
        !matches!(
            self,
            Self::EachKind | Self::MiddleSquare | Self::Slopes { .. } | Self::Undrawn
        )
    }

    /// Whether setters tell such clues apart by their colours.
    pub(crate) fn goes_by_colour(self) -> bool {
        use Layout::*;
        matches!(
            self,
            Lines | Networks | Segments | Bulbed | Capped | Tokens(_) | Shaded | Areas | Dots
        )
    }
}

impl Take {
    pub(crate) fn of(parts: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        let parts = parts
            .into_iter()
            .map(|cells| Part::new(cells, None))
            .collect();
        Self {
            parts,
            fittings: Vec::new(),
        }
    }

    fn with(self, fittings: impl IntoIterator<Item = usize>) -> Self {
        let mut fittings = Vec::from_iter(fittings);
        fittings.sort_unstable();
        fittings.dedup();
        Self { fittings, ..self }
    }

    /// `values` are the numbers of each part that shows none.
    pub(crate) fn clues(&self, kind: &str, values: &[u32]) -> Option<Vec<Clue>> {
        let clue = |part: &Part| {
            let values = if part.values.is_empty() {
                values
            } else {
                &part.values
            };
            let clue = |cells: &[Cell]| {
                Clue::new(
                    part.kind.unwrap_or(kind),
                    cells.iter().copied(),
                    values.iter().copied(),
                )
                .ok()
            };
            let mut cells = part.cells.clone();
            // A line that comes back to a cell has it once.
            if matches!(clue(&[])?.info().form(), Form::Set | Form::Bag) {
                cells.sort_unstable();
                cells.dedup();
            }
            clue(&cells)
        };
        self.parts.iter().map(clue).collect()
    }
}

impl Part {
    fn new(cells: impl Into<Vec<Cell>>, values: impl IntoIterator<Item = u32>) -> Self {
        Self {
            cells: cells.into(),
            values: values.into_iter().collect(),
            kind: None,
        }
    }

    fn called(self, kind: &'static str) -> Self {
        Self {
            kind: Some(kind),
            ..self
        }
    }
}
