//! Where the doublers are. A clue counts them if it is written `doubled(…)`, and a formula through `value`.

use super::{may_pick, with_grid};
use crate::rules::kinds::prelude::*;

pub(super) struct Doublers;

/// The unknowns of each row, column and region.
fn groups<'a>(clue: &Site<'a>) -> impl Iterator<Item = Vec<Cell>> + use<'a> {
    let layer = clue.layer(Unknowns::Doublers);
    let groups = clue.board().groups();
    groups.map(move |(_, cells)| cells.iter().filter_map(|&cell| layer.over(cell)).collect())
}

impl Kind for Doublers {
    fn info(&self) -> KindInfo {
        KindInfo::new("doublers", "doubler rule", Form::Grid).with_unknowns(Unknowns::Doublers)
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let (size, side) = (clue.size(), clue.size().side());
        let is_even =
            clue.board().lines_differ() && size.rows() == side && size.cell_count() == side * side;
        (!is_even).then(|| "needs a row and a column for each digit".into())
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        with_grid(clue, clue.layer(Unknowns::Doublers))
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let yes = clue.size().worth(Layer::YES);
        groups(clue).all(|group| digits.count(&group, yes).contains(1))
            && may_pick(
                clue,
                digits,
                clue.layer(Unknowns::Doublers),
                Layer::YES,
                true,
            )
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let yes = clue.size().worth(Layer::YES);
        for group in groups(clue) {
            meaning.counts(&group, |number, count| number != yes || count == 1);
        }
        meaning.pick(clue.layer(Unknowns::Doublers), Layer::YES, true);
    }

    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        Vec::new()
    }
}
