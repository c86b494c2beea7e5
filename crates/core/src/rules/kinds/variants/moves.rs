//! Cells that are a chess piece's move apart differ.

use crate::rules::kinds::prelude::*;

pub(super) enum Move {
    Knight,
    King,
}

impl Move {
    /// Where the piece can go from `cell`. It goes down only, so that each pair is met once.
    fn targets(&self, cell: Cell, clue: &Site<'_>) -> impl Iterator<Item = Cell> {
        let steps: &[(isize, isize)] = match self {
            Self::Knight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::King if clue.board().lines_differ() => &[(1, -1), (1, 1)],
            Self::King => &[(0, 1), (1, -1), (1, 0), (1, 1)],
        };
        let size = clue.size();
        steps.iter().filter_map(move |&step| size.step(cell, step))
    }
}

impl Kind for Move {
    fn info(&self) -> KindInfo {
        match self {
            Self::Knight => KindInfo::new("anti-knight", "knight's move rule", Form::Grid)
                .also_called(&["knight", "knights-move"])
                .seen_by("a knight's move"),
            Self::King => KindInfo::new("anti-king", "king's move rule", Form::Grid)
                .also_called(&["king", "kings-move", "touchless"])
                .seen_by("a king's move"),
        }
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let is_filled = |cell: &Cell| digits.of(*cell).nth(1).is_none();
        clue.size().cells().filter(is_filled).all(|cell| {
            let mut targets = self.targets(cell, clue);
            targets.all(|target| digits.may_differ(&[cell, target]))
        })
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        clue.size().cells().collect()
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        for cell in clue.size().cells() {
            for target in self.targets(cell, clue) {
                meaning.differ(&[cell, target]);
            }
        }
    }

    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        Vec::new()
    }
}
