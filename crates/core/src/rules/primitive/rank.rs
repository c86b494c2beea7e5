use crate::Digit;

/// That a line, read as a number, is larger than so many of its rivals. Cells are places among the primitive's.
#[derive(Debug)]
pub struct Rank {
    /// The line.
    pub line: Vec<usize>,
    /// The digit that it starts with.
    pub first: Digit,
    /// Sets of lines. In each, just one starts with that digit too, and is a rival.
    pub sides: Vec<Vec<Vec<usize>>>,
    /// How many of the rivals are smaller.
    pub smaller: usize,
    /// Whether the others may be the same as the line, or must be larger.
    pub may_tie: bool,
}
