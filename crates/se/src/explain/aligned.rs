//! Words for aligned exclusion: each filling with a doomed candidate, and the cell that it empties.

use pencilmark_core::{Explanation, Pattern, Role, Sentence, sentence};

use super::Stage;
use crate::convert;
use crate::layout::{Candidate, Cell, Cells, Group, each, peers};
use crate::patterns::Aligned;

impl Stage<'_> {
    pub(super) fn aligned(&self, aligned: &Aligned) -> Explanation {
        let mut emptied: Cells = 0;
        let cases = self.effects.eliminations().iter().map(|gone| {
            let doomed = Candidate::new(gone.cell.index(), gone.digit.index());
            self.refute(doomed, aligned, &mut emptied)
        });
        let words = sentence!(
            "{cases} So {conclusion}.",
            cases = Sentence::join(" ", cases),
            conclusion = self.effects.conclusion(),
        );
        let base = aligned.base.iter().copied();
        let picture = Pattern::new()
            .tint(Role::Base, base.clone().map(convert::cell))
            .tint(Role::Cover, convert::cells(emptied));
        let facts = self.facts(base.chain(each(emptied)).map(Group::cell));
        Explanation::new(words, facts.collect()).pattern(picture)
    }

    /// Says why no filling has `doomed`, and adds the cells that it names to `emptied`.
    fn refute(&self, doomed: Candidate, aligned: &Aligned, emptied: &mut Cells) -> Sentence {
        let base = aligned.base.iter().copied();
        let others: Vec<Cell> = base.filter(|&cell| cell != doomed.cell()).collect();
        let verb = if others.len() == 1 {
            "empties"
        } else {
            "empty"
        };

        let mut failures = Vec::new();
        for filling in self.fillings(doomed, &others) {
            let used = filling.iter().fold(0, |used, one| used | 1 << one.digit());
            let is_emptied = |&cell: &Cell| self.sheet.digits(cell) & !used == 0;
            if let Some(cell) = each(aligned.excluders).find(is_emptied) {
                *emptied |= 1 << cell;
                let digits = Sentence::and(filling[1..].iter().map(|one| one.public().digit));
                let cell = convert::cell(cell);
                failures.push(sentence!("{digits} {verb} {cell}", digits, verb, cell));
            }
        }
        let template = if failures.is_empty() {
            "If {cell} is {digit}, each way to fill {others} repeats a digit."
        } else {
            "If {cell} is {digit}, each way to fill {others} repeats a digit or takes the last \
             candidate from a cell: {failures}."
        };
        sentence!(
            template,
            cell = doomed.public().cell,
            digit = doomed.public().digit,
            others = Sentence::and(others.into_iter().map(convert::cell)),
            failures = Sentence::join(", ", failures),
        )
    }

    /// Each way to go on from `first` through `cells` that repeats no digit in a house.
    fn fillings(&self, first: Candidate, cells: &[Cell]) -> Vec<Vec<Candidate>> {
        let mut fillings = vec![vec![first]];
        for &cell in cells {
            let mut longer = Vec::new();
            for filling in &fillings {
                let in_sight = filling
                    .iter()
                    .filter(|one| peers(cell) & 1 << one.cell() != 0);
                let taken = in_sight.fold(0, |taken, one| taken | 1 << one.digit());
                for next in self.sheet.candidates(1 << cell, !taken) {
                    longer.push([filling.as_slice(), &[next]].concat());
                }
            }
            fillings = longer;
        }
        fillings
    }
}
