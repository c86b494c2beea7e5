//! The ways in which clues are drawn. Each turns a group of figures into cells and numbers.

mod lines;
mod marks;
pub(crate) mod strokes;

use pencilmark_core::{Cell, Clue, Size};
use std::collections::{BTreeMap, BTreeSet};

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
    /// Lines from a token of any shape.
    Rooted,
    /// Arrows from a circle or a pill.
    Arrows,
    /// A line from corner to corner.
    Diagonals,
    /// The cells of such a line.
    DiagonalCells,
    /// A shape in each cell.
    Tokens(Outline),
    /// The same, with every other of that shape, such as the ends of lines.
    AllTokens(Outline),
    /// Arrows within cells. Each has its own cell, and then those that it points at.
    CellArrows,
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
    /// Cages with a list of digits.
    CageDigits,
    /// Cages, of which those with one letter, or with none, go together.
    LetteredCages,
    /// Dots between cells, which may have a number.
    Dots,
    /// This letter between cells.
    Letters(&'static str),
    /// Signs between cells that point at one of them.
    Signs,
    /// Circles on corners, with digits.
    Corners,
    /// Any marks on corners, for the four cells around them.
    Blocks,
    /// Numbers beside a row or a column.
    Outside,
    /// Lists of digits there.
    OutsideDigits,
    /// Numbers with an arrow along a diagonal.
    Pointers,
    /// Nothing: the rule is on all the cells that have clues of one kind, for each kind.
    EachKind,
    /// Nothing: the rule is on the cells of each clue of these kinds.
    Clued(&'static [&'static str]),
    /// Nothing: the rule is on every two clues of this kind. Its number is the size of the first.
    CluePairs(&'static str),
    /// Nothing: the rule is on the middle box of a 9×9 grid.
    MiddleBox,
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
            Self::Rooted => lines::started(&figures, sketch),
            Self::DiagonalCells => each(&|own| marks::diagonal(own, sketch.size)),
            Self::Arrows => lines::arrows(&figures, sketch),
            Self::Diagonals => lines::diagonals(&figures, sketch),
            Self::Tokens(outline) => each(&|own| marks::token(own, outline)),
            Self::AllTokens(outline) => marks::all_tokens(&figures, outline, sketch),
            Self::CellArrows => each(&|own| marks::cell_arrow(own, sketch.size)),
            Self::Shaded => marks::shaded(&figures, sketch),
            Self::Areas => marks::areas(&figures, sketch),
            Self::Twins => marks::twins(&figures, sketch),
            Self::Cages => each(&|own| marks::cage(own, Some(own.number()?))),
            Self::BareCages => each(&|own| marks::cage(own, None).filter(|_| own.label.is_empty())),
            Self::CageDigits => each(&|own| marks::spelt(marks::cage(own, None)?, own)),
            Self::LetteredCages => marks::lettered(&figures),
            Self::Dots => each(&marks::dot),
            Self::Letters(letter) => each(&|own| marks::letter(own, letter)),
            Self::Signs => each(&marks::sign),
            Self::Corners => each(&|own| marks::corner(own, sketch.size)),
            Self::Blocks => each(&|own| marks::block(own, sketch.size)),
            Self::Outside => each(&|own| marks::outside(own, Some(own.number()?), sketch.size)),
            Self::OutsideDigits => {
                each(&|own| marks::spelt(marks::outside(own, None, sketch.size)?, own))
            }
            Self::Pointers => each(&marks::pointer),
            Self::EachKind | Self::Clued(_) | Self::CluePairs(_) => None,
            Self::MiddleBox => (sketch.size == Size::CLASSIC).then(|| vec![marks::middle_box()]),
            Self::Slopes { are_both } => Some(vec![lines::slopes(sketch.size, are_both)]),
            Self::Undrawn => Some(vec![Take::of([Vec::new()])]),
        };
        takes.unwrap_or_default()
    }

    pub(crate) fn is_drawn(self) -> bool {
        use Layout::*;
        !matches!(
            self,
            EachKind | Clued(_) | CluePairs(_) | MiddleBox | Slopes { .. } | Undrawn
        )
    }

    /// For a rule that is on the cells of other `clues`.
    pub(crate) fn among(self, clues: &[Clue]) -> Option<Take> {
        let of_kinds = |kinds: &[&str]| {
            let own = clues.iter().filter(|own| kinds.contains(&own.kind()));
            Vec::from_iter(own.map(|own| own.cells().to_vec()))
        };
        let take = match self {
            Self::EachKind => Take::of(cells_by_kind(clues)),
            Self::Clued(kinds) => Take::of(of_kinds(kinds)),
            Self::CluePairs(kind) => Take::of_pairs(&of_kinds(&[kind])),
            _ => return None,
        };
        Some(take).filter(|own| !own.parts.is_empty())
    }

    /// Whether setters tell such clues apart by their colours.
    pub(crate) fn goes_by_colour(self) -> bool {
        use Layout::*;
        matches!(
            self,
            Lines
                | Rooted
                | Networks
                | Segments
                | Bulbed
                | Capped
                | Tokens(_)
                | Shaded
                | Areas
                | Dots
        )
    }
}

fn cells_by_kind(clues: &[Clue]) -> impl Iterator<Item = Vec<Cell>> {
    let mut sets: BTreeMap<_, BTreeSet<Cell>> = BTreeMap::new();
    for clue in clues.iter().filter(|own| !own.cells().is_empty()) {
        let gap = clue.values().first();
        let gap = gap.filter(|_| clue.kind().ends_with("whisper"));
        let set = sets.entry((clue.name(), gap)).or_default();
        set.extend(clue.cells());
    }
    sets.into_values().map(Vec::from_iter)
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

    fn of_pairs(lists: &[Vec<Cell>]) -> Self {
        let mut take = Self::default();
        for (at, first) in lists.iter().enumerate() {
            let pair =
                |second: &Vec<Cell>| Part::new([&first[..], second].concat(), [first.len() as u32]);
            take.parts.extend(lists[..at].iter().map(pair));
        }
        take
    }

    /// All its cells as one part, whose numbers may be the sizes of the parts.
    pub(crate) fn joined(&self, has_sizes: bool) -> Self {
        let cells = Vec::from_iter(self.parts.iter().flat_map(|own| &own.cells).copied());
        let sizes = self.parts.iter().map(|own| own.cells.len() as u32);
        Self {
            parts: vec![Part::new(cells, sizes.filter(|_| has_sizes))],
            fittings: self.fittings.clone(),
        }
    }

    /// `make` is given a part's own kind, its cells, and its numbers or else `values`.
    pub(crate) fn clues(
        &self,
        values: &[u32],
        make: impl Fn(Option<&str>, Vec<Cell>, &[u32]) -> Option<Clue>,
    ) -> Option<Vec<Clue>> {
        let clue = |part: &Part| match &part.values[..] {
            [] => make(part.kind, part.cells.clone(), values),
            own => make(part.kind, part.cells.clone(), own),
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
