use pencilmark_core::{Puzzle, RuleKeys, Size, Turn};

/// `puzzle` with its clues and regions turned too, unless one of them can't be, or its boxes would not be boxes.
pub fn turned(puzzle: &Puzzle, turn: Turn) -> Option<Puzzle> {
    let (size, mut keys) = (puzzle.size(), RuleKeys::from(puzzle.rules()));
    let may_transpose = size.is_square() && size.box_rows() == size.box_columns();
    // Further unknowns have no place to be turned to.
    if (turn.transposes() && !may_transpose) || !puzzle.rules().board().layers().is_empty() {
        return None;
    }
    let target = |cell| turn.apply(cell, size);
    for list in [&mut keys.rules, &mut keys.cages, &mut keys.constraints] {
        for clue in list {
            *clue = clue.turned(turn, size)?;
        }
    }
    if let Some(regions) = &mut keys.regions {
        let mut letters = Vec::from_iter(size.cells().map(target).zip(regions.chars()));
        letters.sort_unstable();
        *regions = letters.into_iter().map(|(_, letter)| letter).collect();
    }
    // The keys state the holes, in their new places.
    let whole = Size::oblong(size.rows(), size.columns()).ok()?;
    let whole = whole.tiled(size.box_rows(), size.box_columns())?;
    let mut turned = Puzzle::empty(keys.build(whole).ok()?);
    for cell in size.cells() {
        match puzzle.given(cell) {
            Some(digit) => turned.set_given(target(cell), Some(digit)),
            None if puzzle.has_marks() => turned.restrict(target(cell), puzzle.allowed(cell)),
            None => {}
        }
    }
    Some(turned)
}
