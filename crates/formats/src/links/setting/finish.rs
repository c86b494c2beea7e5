//! Puts the parts of a link together, and has its drawings and words recognised.

use pencilmark_core::{Clue, Digit, Position, Puzzle, Rules};

use super::{Import, Setting, tidy};

/// The most that a link may draw. The busiest real ones have about 2,000.
const MOST_DRAWINGS: usize = 10_000;

impl Setting {
    pub(crate) fn finish(mut self) -> Result<Import, String> {
        if self.drawings.len() > MOST_DRAWINGS {
            return Err(format!("the link has more than {MOST_DRAWINGS} drawings"));
        }
        tidy::tidy(&mut self.keys, self.size).map_err(|error| error.to_string())?;
        let (latin, stated): (Vec<Clue>, _) =
            (self.keys.constraints.drain(..)).partition(|own| *own == Clue::latin());
        self.keys.rules.extend(latin);
        let board = std::mem::take(&mut self.keys).build(self.size);
        let board = board.map_err(|error| error.to_string())?;

        self.source.solution = self.solution()?;
        if let Some(filled) = self.filled() {
            self.source.solution.get_or_insert(filled);
            self.entered.clear();
        }
        self.source
            .rules_text
            .take_if(|text| only_restates(text, &board, &stated));
        let title = self.source.title.clone();
        let grid = self
            .grid
            .with_rules(board)
            .ok_or("the regions do not fit the grid")?;
        let puzzle =
            pencilmark_recognise::recognise(grid.with_source(self.source), stated, self.drawings);
        let mut position = Position::from(puzzle.map_err(|error| error.to_string())?);
        for (cell, digit) in self.entered {
            position.place(cell, digit);
        }
        Ok(Import { position, title })
    }

    /// The givens and the other digits, if they fill the grid as a Latin square.
    fn filled(&self) -> Option<String> {
        self.entered.first()?;
        let latin = Rules::builder(self.size).clue(Clue::latin()).build().ok()?;
        let mut filled = Puzzle::new(latin, self.size.cells().map(|cell| self.grid.given(cell)));
        for &(cell, digit) in &self.entered {
            filled.set_given(cell, Some(digit));
        }
        let digits = self
            .size
            .cells()
            .map(|cell| filled.given(cell).map(Digit::symbol));
        digits
            .collect::<Option<_>>()
            .filter(|_| filled.clash().is_none())
    }
}

/// Whether the words are only our own for the clues that the link states, as in a link that we wrote.
fn only_restates(text: &str, board: &Rules, stated: &[Clue]) -> bool {
    let sentence =
        |site: pencilmark_core::clues::Site<'_>| site.problem().is_none().then(|| site.sentence());
    let mut lines = text.lines();
    lines
        .next()
        .is_some_and(|first| board.sentences()[0] == first)
        && board
            .preview(stated, sentence)
            .is_ok_and(|own| lines.all(|line| own.iter().flatten().any(|own| own == line)))
}
