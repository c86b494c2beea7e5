//! Keeps the engine from answering for another puzzle than the one that was meant.
//!
//! A rule that was missed only adds solutions, so a puzzle with just one does not need it. A rule that
//! was misread can take the true solution away, which the setter's own then shows. Without that, a
//! guess at a rule stands only if it leaves nothing unread and one solution.

use pencilmark_core::{Budget, Position, Puzzle, Sentence, Symbols, sentence};

use super::Error;

/// Lets a puzzle through, unless it breaks the solution that came with it, or is in doubt
/// and has no single solution. Every search of the [`Engine`](super::Engine) for a puzzle's solutions begins here.
#[inline]
pub(super) fn admit(puzzle: &Puzzle, budget: &Budget) -> Result<(), Error> {
    let Some(source) = puzzle.source() else {
        return Ok(());
    };
    // One solution does not show that a picture was read aright.
    if !source.doubts.is_empty() {
        return Err(Error::Unsure(source.doubts.clone()));
    }
    let mut unread = source.all_unread();
    if let Some(stated) = &source.solution
        && let Some(cause) = disagreement(puzzle, stated, budget)?
    {
        let phrase = format!("whatever makes the solution that came with it fit ({cause})");
        // A record that is read again lists it already.
        unread.retain(|own| *own != phrase);
        unread.push(phrase);
        return Err(Error::Unread(unread));
    }
    let is_unproven_guess = source.has_guess() && source.solution.is_none() && !unread.is_empty();
    if !source.is_in_doubt()
        || (!is_unproven_guess && pencilmark_search::count_puzzle(puzzle, 2, budget)? == 1)
    {
        return Ok(());
    }
    if unread.is_empty() {
        unread.push("the meaning of its drawings and words, which was only guessed".into());
    }
    Err(Error::Unread(unread))
}

/// Why no solution of `puzzle` has the `stated` digits, if none does.
fn disagreement(puzzle: &Puzzle, stated: &str, budget: &Budget) -> Result<Option<Sentence>, Error> {
    let size = puzzle.size();
    if stated.chars().count() != size.cell_count() {
        return Ok(Some("it is for another grid".into()));
    }
    let mut filled = puzzle.clone();
    for (cell, symbol) in size.cells().zip(stated.chars()) {
        match Symbols::default()
            .on(size)
            .digit(symbol)
            .filter(|&digit| puzzle.allowed(cell).contains(digit))
        {
            Some(digit) => filled.set_given(cell, Some(digit)),
            None if symbol == '.' => {}
            None => return Ok(Some(sentence!("{cell} can't hold its digit", cell))),
        }
    }
    let filled = Position::from(filled);
    let is_solvable = pencilmark_search::count(&filled, 1, budget)? > 0;
    Ok((!is_solvable).then(|| Error::unsolvable(&filled).sentence()))
}
