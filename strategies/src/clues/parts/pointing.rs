//! Pointing from a clue: a digit that it can't do without leaves the cells that see all its homes.
//!
//! ```text
//! 12 o 23 | x x x      a white dot here is 1-2 or 2-3, so the rest of the row has no 2
//! ```

use pencilmark_core::{
    Cell, CellSet, Digit, DigitSet, Effects, Flow, Grade, Info, Sentence, Sink, Strategy, View,
    sentence,
};

use super::Part;
use super::filling::Answer;
use crate::clues::grid::{AnyGrid, Few};
use crate::clues::reason::Reason;

pub(crate) struct CluePointing;

impl<S: CellSet> Strategy<S> for CluePointing {
    fn info(&self) -> Info {
        Info::new("clue-pointing", "Pointing from a clue")
            .graded(Grade::Medium)
            .for_clues(&[])
            .reading_no_numbers()
            .described(
                "When a clue must have a digit in one of some cells, however it is filled, no cell \
                 that sees them all can hold that digit.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let (grid, geometry) = (view.grid(), view.geometry());
        for part in Part::all(view).iter() {
            let cells: S = part.cells.iter().copied().collect();
            let mut fillings = Vec::new();
            for digit in grid.candidates_in(cells) {
                let homes = cells & grid.places(digit);
                let outsiders = (grid.places(digit) - cells).iter();
                let mut seen = Vec::from_iter(outsiders.map(|at| homes & geometry.peers(at)));
                // One home is a placement, which other strategies find.
                seen.retain(|homes| homes.len() > 1);
                seen.sort_by_key(|&homes| (homes.len(), homes));
                seen.dedup();
                sink.spend(grid.places(digit).len() as u64)?;
                for homes in seen {
                    point(view, part, (digit, &homes.sorted()), &mut fillings, sink)?;
                }
            }
        }
        Flow::Continue(())
    }
}

/// `fillings` are those found so far, of which one may already do without the digit.
fn point(
    grid: &dyn AnyGrid,
    part: &Part,
    (digit, homes): (Digit, &[Cell]),
    fillings: &mut Vec<Few<DigitSet>>,
    sink: &mut Sink<'_>,
) -> Flow {
    let places = (0..part.cells.len()).filter(|&at| homes.contains(&part.cells[at]));
    let does_without =
        |filling: &Few<DigitSet>| places.clone().all(|at| !filling[at].contains(digit));
    if fillings.iter().any(does_without) {
        return Flow::Continue(());
    }
    let mut options = grid.options_of(&part.cells);
    places.for_each(|at| options[at].remove(digit));
    match part.fill(options, sink)? {
        Answer::Yes(filling) => fillings.push(filling),
        Answer::May => {}
        Answer::No => {
            let effects = Effects::new().eliminate(digit, grid.losers(digit, homes));
            sink.offer(effects, |effects| {
                let reason = Reason::new(words(grid, part, digit, homes));
                let reason = reason.marking(grid, DigitSet::of(digit), homes);
                part.cite(grid, reason).explain(grid, effects)
            })?;
        }
    }
    Flow::Continue(())
}

fn words(grid: &dyn AnyGrid, part: &Part, digit: Digit, homes: &[Cell]) -> Sentence {
    let (name, homes) = (
        part.site(grid.rules()).name(),
        Sentence::or(homes.iter().copied()),
    );
    match part.listed(grid) {
        Some(fillings) => sentence!(
            "{name} can only have {fillings}. That puts {digit} in {homes}",
            name,
            fillings,
            digit,
            homes
        ),
        None => sentence!(
            "{name} can't be filled without {digit} in {homes}",
            name,
            digit,
            homes
        ),
    }
}
