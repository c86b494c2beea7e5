//! The three small networks that look at patches of a grid, and what their outputs mean.

mod network;
mod verdicts;

pub use network::{Design, Layer, Network};
pub(crate) use verdicts::{CellLook, EdgeLook, sum_chances};

/// The pixels along a patch.
pub(crate) const PATCH: usize = 32;

/// A square of ink, row after row: about 0 for paper and 1 for print.
pub type Patch = [f32; PATCH * PATCH];

/// What can be written large in a cell.
pub const SYMBOLS: [&str; 24] = [
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B", "C", "D", "E", "F", "G", "10",
    "11", "12", "13", "14", "15", "16",
];
/// The class of a cell with nothing in it. Those before it are the [`SYMBOLS`].
pub const BLANK: usize = SYMBOLS.len();
/// The class of a cell with only small digits in it.
pub const NOTES: usize = BLANK + 1;
/// The class of a digit that lies on its side or stands on its head.
pub const TURNED: usize = BLANK + 2;

/// Says of a cell: its class; whether it is handwritten; whether a line falls across it; whether one rises.
pub const CELLS: Design = Design {
    name: "cells",
    widths: [16, 32, 48, 64, 128],
    heads: &[TURNED + 1, 2, 2, 2],
};
/// Says of a corner: the first digit of a sum, with 0 for none; and the second, with 10 for none.
pub const SUMS: Design = Design {
    name: "sums",
    widths: [16, 32, 32, 48, 96],
    heads: &[10, 11],
};
/// Says of an edge: whether a cage ends before it; whether one ends after it; whether a mark lies on it.
pub const EDGES: Design = Design {
    name: "edges",
    widths: [8, 16, 16, 16, 32],
    heads: &[2, 2, 2],
};
