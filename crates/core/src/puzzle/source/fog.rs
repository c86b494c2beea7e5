//! Fog, which hides a puzzle's clues until right digits lift it.

use serde::{Deserialize, Serialize};

use crate::Cell;

/// Where the fog is open at the start, and what lifts the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fog {
    /// The cells that are clear from the start.
    pub clear: Vec<Cell>,
    /// The setter's own links from digits to cells. With none, a right digit clears the cells around it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub triggers: Vec<Trigger>,
}

/// Cells that clear once others hold their right digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trigger {
    /// The cells that must be right.
    pub solved: Vec<Cell>,
    /// The cells that then clear.
    pub clears: Vec<Cell>,
}
