//! The plainest arithmetic on a killer: one house, its cages, and one empty cell left over.
//!
//! ```text
//! [ 20: . . . . ][ 18: . . . . ] 7      an innie: the row makes 45, and the cages inside it 38
//! ```

use pencilmark_core::{
    Cell, CellSet, Equation, Flow, Grade, Info, Ledger, Rules, Sink, Strategy, View,
};

use super::Sum;
use super::houses::cited;
use crate::clues::grid::AnyGrid;

/// The cells that may be left over, filled or not.
const MOST_CELLS: usize = 5;

pub(crate) struct RuleOf45;

struct Leftovers(Vec<Equation>);

impl<S: CellSet> Strategy<S> for RuleOf45 {
    fn info(&self) -> Info {
        Info::new("rule-of-45", "Rule of 45")
            .graded(Grade::Easy)
            .for_clues(&["cage"])
            .described(
                "Every 9×9 row, column and box adds up to 45. If its cages cover all of it but one \
                 empty cell, or all of it and one more, that cell makes the difference.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let rules = view.puzzle().rules();
        let leftovers = view.lasting(|| match view.retraced() {
            Some(step) => Leftovers(cited(step, rules)),
            None => Leftovers(innies_and_outies(rules)),
        });
        offer(view, &leftovers.0, sink)
    }
}

fn offer(grid: &dyn AnyGrid, equations: &[Equation], sink: &mut Sink<'_>) -> Flow {
    sink.spend(4 * equations.len() as u64)?;
    let has_one_open = |equation: &&Equation| {
        let cells = equation.total().cells();
        cells.filter(|&cell| grid.is_open(cell)).count() == 1
    };
    let mut ready = equations.iter().filter(has_one_open);
    ready.try_for_each(|equation| Sum::of_equation(grid, equation).deduce(sink))
}

/// Each house less the cages inside it, and less all that reach into it. The shortest come first.
fn innies_and_outies(rules: &Rules) -> Vec<Equation> {
    let mut cages = Equation::stated(rules);
    cages.retain(|own| own.clues().all(|at| rules.clues()[at].cage_sum().is_some()));
    let mut equations = Vec::new();
    for (house, cells) in rules.houses() {
        let is_in = |cell: Cell| cells.contains(&cell);
        let touching = cages.iter().filter(|own| own.total().cells().any(is_in));
        let (inside, astride): (Vec<_>, Vec<_>) =
            touching.partition(|own| own.total().cells().all(is_in));
        let mut ledger = Ledger::new(rules.size());
        ledger.add(&Equation::of_house(rules, house), 1);
        for stage in [inside, astride].iter().filter(|own| !own.is_empty()) {
            stage.iter().for_each(|cage| ledger.add(cage, -1));
            equations.push(ledger.equation());
        }
    }
    equations.retain(|own| own.total().terms().len() <= MOST_CELLS);
    equations.sort_by_key(|own| own.total().terms().len());
    equations
}
