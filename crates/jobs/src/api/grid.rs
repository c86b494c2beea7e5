//! A grid as a client shows it, so that no client needs to know the rules.

use pencilmark_core::{Cell, Digit, DigitSet, Position, Symbols};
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
    /// How many more the grid needs.
    left: usize,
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
    /// Whether it is in a conflict, or has been found wrong.
    fault: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    cage: Option<u32>,
    /// For screen readers, which can't see the lines and dots.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    constraints: Vec<String>,
}

impl GridView {
    pub(super) fn new(
        position: &Position,
        symbols: &Symbols,
        notes: impl Fn(Cell) -> DigitSet,
        faults: &[Cell],
    ) -> Self {
        let size = position.size();
        let digit_view = |digit| {
            let holds_it = |&cell: &Cell| position.digit(cell) == Some(digit);
            let placed = size.cells().filter(holds_it).count();
            DigitView {
                digit,
                symbol: symbols.symbol(digit),
                left: size.side().saturating_sub(placed),
            }
        };
        let cell_view = |cell| {
            let sites = position.rules().sites();
            let around = sites.filter(|site| site.cells().contains(&cell));
            let cage = around.clone().find(|site| site.clue().cage_sum().is_some());
            let others = around.filter(|site| Some(site.index()) != cage.map(|it| it.index()));
            CellView {
                cell,
                digit: position.digit(cell),
                given: position.puzzle().given(cell).is_some(),
                notes: notes(cell),
                fault: faults.contains(&cell),
                cage: cage.map(|cage| cage.value()),
                constraints: others.map(|site| site.name().render(symbols)).collect(),
            }
        };
        Self {
            digits: size.digits().iter().map(digit_view).collect(),
            cells: size.cells().map(cell_view).collect(),
        }
    }
}
