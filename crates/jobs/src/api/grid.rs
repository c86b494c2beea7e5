//! A grid as a client shows it, so that no client needs to know the rules.

use std::collections::BTreeSet;

use pencilmark_core::{Cell, CellSet, Digit, DigitSet, Meaning, Position, Puzzle, Symbols};
use pencilmark_engine::game::Game;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct GridView {
    digits: Vec<DigitView>,
    cells: Vec<CellView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct DigitView {
    #[cfg_attr(test, schemars(with = "u8"))]
    digit: Digit,
    symbol: char,
    /// How many more the grid needs. It is null on a board that does not need each digit equally often.
    left: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CellView {
    #[cfg_attr(test, schemars(with = "String"))]
    cell: Cell,
    #[cfg_attr(test, schemars(with = "Option<u8>"))]
    digit: Option<Digit>,
    given: bool,
    #[cfg_attr(test, schemars(with = "Vec<u8>"))]
    notes: DigitSet,
    /// The player's corner marks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(with = "Vec<u8>"))]
    corners: Vec<Digit>,
    /// The player's colours, by their numbers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(with = "Vec<u8>"))]
    colours: Vec<Digit>,
    /// Whether it is in a conflict, or has been found wrong.
    fault: bool,
    /// Whether fog covers it. It then has only what the player wrote.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    fog: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    cage: Option<u32>,
    /// For screen readers, which can't see the lines and dots.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    constraints: Vec<String>,
}

/// Each cell of each drawing that has no clue to name it, with words for it.
fn unread_drawings(puzzle: &Puzzle) -> BTreeSet<(Cell, String)> {
    let groups = puzzle.source().into_iter().flat_map(|it| &it.groups);
    let mut drawn = BTreeSet::new();
    for group in groups.filter(|group| group.meaning == Meaning::Unread) {
        for drawing in &group.drawings {
            let words = match drawing.text() {
                "" => format!("drawn: {}", group.style()),
                text => format!("drawn: {text} of {}", group.style()),
            };
            let on_grid = |place| puzzle.size().step(Cell::new(0, 0), place);
            let cells = drawing.places().into_iter().filter_map(on_grid);
            drawn.extend(cells.map(|cell| (cell, words.clone())));
        }
    }
    drawn
}

impl GridView {
    pub(super) fn new(
        position: &Position,
        symbols: &Symbols,
        notes: impl Fn(Cell) -> DigitSet,
        faults: &[Cell],
    ) -> Self {
        let (size, covered) = (position.size(), position.covered());
        let (drawn, position) = (unread_drawings(position.puzzle()), position.uncovered());
        let board = position.rules().board();
        let is_even = board.short_groups().next().is_none() && board.groups().next().is_some();
        let digit_view = |digit| {
            let holds_it = |&cell: &Cell| position.digit(cell) == Some(digit);
            let placed = size.cells().filter(holds_it).count();
            DigitView {
                digit,
                symbol: symbols.symbol(digit),
                left: is_even.then(|| (size.cell_count() / size.side()).saturating_sub(placed)),
            }
        };
        let cell_view = |cell| {
            let fog = covered.contains(cell);
            let sites = position.rules().sites().filter(|_| !fog);
            let around = sites.filter(|site| site.cells().contains(&cell));
            let cage = around.clone().find(|site| site.clue().cage_sum().is_some());
            let others = around.filter(|site| Some(site.index()) != cage.map(|it| it.index()));
            let drawn = drawn.iter().filter(|(own, _)| *own == cell && !fog);
            let drawn = drawn.map(|(_, words)| words.clone());
            CellView {
                cell,
                fog,
                digit: position.digit(cell),
                given: position.puzzle().given(cell).is_some(),
                notes: notes(cell),
                corners: Vec::new(),
                colours: Vec::new(),
                fault: faults.contains(&cell),
                cage: cage.map(|cage| cage.value()),
                constraints: others
                    .map(|site| site.name().render(symbols))
                    .chain(drawn)
                    .collect(),
            }
        };
        Self {
            digits: size.digits().iter().map(digit_view).collect(),
            cells: size.cells().map(cell_view).collect(),
        }
    }

    /// With the corner marks and the colours of `game`.
    pub(super) fn marked_as(mut self, game: &Game) -> Self {
        for view in &mut self.cells {
            view.corners.extend(game.corner_marks(view.cell));
            view.colours.extend(game.colours(view.cell));
        }
        self
    }
}
