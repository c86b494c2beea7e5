//! Small pieces of English that several families share.

use pencilmark_core::{Candidate, Cell, CellSet, Digit, DigitSet, House, Sentence, sentence};

/// A count in words, so that it is not taken for a digit.
pub(crate) fn number(count: usize) -> Sentence {
    const WORDS: [&str; 10] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    WORDS.get(count).map_or(count.into(), |&word| word.into())
}

/// The digit worth `value`, in the puzzle's symbols, or else the plain number.
pub(crate) fn digit(value: u32) -> Sentence {
    let digit = u8::try_from(value).ok().and_then(Digit::new);
    digit.map_or(value.into(), Sentence::from)
}

/// "rows 1, 4 and 7", or "row 1, column 4 and box 9".
pub(crate) fn houses(houses: &[House]) -> Sentence {
    match plural(houses) {
        Some(kind) => {
            let numbers = Sentence::and(houses.iter().copied().map(Sentence::number_of));
            sentence!("{kind} {numbers}", kind, numbers)
        }
        None => Sentence::and(houses.iter().copied()),
    }
}

/// "rows" or "boxes", if there are several houses and all are of one kind.
pub(crate) fn plural(houses: &[House]) -> Option<String> {
    match houses {
        [first, _, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
            let name = first.kind().name();
            let ending = if name.ends_with('x') { "es" } else { "s" };
            Some(format!("{name}{ending}"))
        }
        _ => None,
    }
}

/// "r1c5 (1/2) and r9c5 (1/2/8)".
pub(crate) fn cells_with_digits<S: CellSet>(
    cells: S,
    digits_of: impl Fn(Cell) -> DigitSet,
) -> Sentence {
    Sentence::and(cells.sorted().into_iter().map(|cell| {
        let digits = Sentence::join("/", digits_of(cell));
        sentence!("{cell} ({digits})", cell, digits)
    }))
}

/// "r1c2 or r1c3 is 5", "r1c2 is 5 or 7", or "r1c2 is 5 or 7, or r4c4 is 1".
pub(crate) fn any_of(candidates: impl IntoIterator<Item = Candidate>) -> Sentence {
    let mut candidates = Vec::from_iter(candidates);
    candidates.sort_unstable();
    let digits: DigitSet = candidates.iter().map(|one| one.digit).collect();
    if let Some(digit) = digits.single() {
        let cells = Sentence::or(candidates.iter().map(|one| one.cell));
        return sentence!("{cells} is {digit}", cells, digit);
    }
    let by_cell = candidates.chunk_by(|a, b| a.cell == b.cell).map(|of_cell| {
        let digits = Sentence::or(of_cell.iter().map(|one| one.digit));
        sentence!("{cell} is {digits}", cell = of_cell[0].cell, digits)
    });
    Sentence::join(", or ", by_cell)
}
