//! A setter's own shapes: numbers and text, with nothing to run or fetch.

use serde::{Deserialize, Serialize};

use crate::{Cell, whole};

/// A place in or around the grid, down and then across from its top left corner.
/// Like every length of a [`Drawing`], it counts in thousandths of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spot(
    #[serde(deserialize_with = "whole::one")] pub i32,
    #[serde(deserialize_with = "whole::one")] pub i32,
);

impl Spot {
    /// The side of a cell.
    pub const CELL: i32 = 1000;
}

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rgba(#[serde(deserialize_with = "whole::four")] pub [u8; 4]);

/// One shape.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "shape", rename_all = "kebab-case")]
pub enum Drawing {
    /// Straight strokes from point to point.
    Line {
        /// Its course.
        points: Vec<Spot>,
        /// Its colour.
        colour: Rgba,
        /// How wide it is.
        #[serde(deserialize_with = "whole::one")]
        width: u32,
        /// The colour of what it encloses.
        fill: Option<Rgba>,
        /// Whether it ends in an arrow's head.
        has_head: bool,
    },
    /// A rectangle, a disc or a pill.
    Patch {
        /// Its middle.
        centre: Spot,
        /// Its size across.
        #[serde(deserialize_with = "whole::one")]
        width: u32,
        /// Its size down.
        #[serde(deserialize_with = "whole::one")]
        height: u32,
        /// Whether its ends are half circles.
        is_round: bool,
        /// How far it is turned clockwise, in degrees.
        #[serde(deserialize_with = "whole::one")]
        angle: i16,
        /// The colour inside.
        fill: Option<Rgba>,
        /// The colour of its rim.
        border: Option<Rgba>,
    },
    /// Letters or digits.
    Text {
        /// Its middle.
        centre: Spot,
        /// What it says.
        text: String,
        /// The font's size.
        #[serde(deserialize_with = "whole::one")]
        height: u32,
        /// How far it is turned clockwise, in degrees.
        #[serde(deserialize_with = "whole::one")]
        angle: i16,
        /// Its colour.
        colour: Rgba,
    },
    /// A dashed outline just inside some cells.
    Cage {
        /// The cells.
        cells: Vec<Cell>,
        /// What stands in its corner. It may be empty.
        text: String,
        /// Its colour.
        colour: Rgba,
    },
}
