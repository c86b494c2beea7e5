use pencilmark_core::Chain;

use crate::strategies;

/// A chain with a name for the report.
#[derive(Clone, Debug)]
pub struct Order {
    /// Its name.
    pub name: String,
    /// Its strategies.
    pub chain: Chain,
}

impl Order {
    /// `chain`, called `name`.
    pub fn new(name: impl Into<String>, chain: Chain) -> Self {
        let name = name.into();
        Self { name, chain }
    }

    /// The presets, and `classic` with its two singles swapped.
    pub fn defaults() -> Vec<Self> {
        vec![
            Self::new("classic", strategies::classic()),
            Self::from(strategies::classic().select([1, 0, 2])),
            Self::new("human", strategies::human()),
            Self::new("se", strategies::se()),
        ]
    }
}

impl From<Chain> for Order {
    /// An order that is named by its list of ids.
    fn from(chain: Chain) -> Self {
        Self::new(chain.to_string(), chain)
    }
}
