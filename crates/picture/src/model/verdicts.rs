//! The answers of the trained networks.

use std::sync::LazyLock;

use super::{BLANK, CELLS, Design, EDGES, NOTES, Network, Patch, SUMS, SYMBOLS, TURNED};

fn trained(design: &'static Design, bytes: &[u8]) -> Network {
    Network::from_bytes(design, bytes).expect("the stored weights have the network's design")
}

/// What a cell looks like, in chances.
#[derive(Clone, Debug)]
pub(crate) struct CellLook {
    /// For each of the [`SYMBOLS`].
    pub(crate) symbols: [f32; SYMBOLS.len()],
    pub(crate) blank: f32,
    pub(crate) notes: f32,
    pub(crate) turned: f32,
    pub(crate) handwritten: f32,
    /// That a line falls across it, and that one rises.
    pub(crate) diagonals: [f32; 2],
}

impl CellLook {
    pub(crate) fn of(patch: &Patch) -> Self {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| trained(&CELLS, include_bytes!("../../model/cells.bin")));
        let chances = NETWORK.judge(patch);
        let [handwritten, falls, rises] = [1, 2, 3].map(|head| chances[TURNED + 2 * head]);
        Self {
            symbols: std::array::from_fn(|class| chances[class]),
            blank: chances[BLANK],
            notes: chances[NOTES],
            turned: chances[TURNED],
            handwritten,
            diagonals: [falls, rises],
        }
    }

    /// The chance that something large is in it, legible or not.
    pub(crate) fn filled(&self) -> f32 {
        1.0 - self.blank - self.notes
    }

    /// The likeliest symbol, and its chance.
    pub(crate) fn best(&self) -> (usize, f32) {
        let chances = self.symbols.into_iter().enumerate();
        chances
            .max_by(|(_, a), (_, b)| a.total_cmp(b))
            .unwrap_or_default()
    }
}

/// The chance of each sum from 1 to 99 in a corner. That of 0 is the chance of none.
pub(crate) fn sum_chances(patch: &Patch) -> [f32; 100] {
    static NETWORK: LazyLock<Network> =
        LazyLock::new(|| trained(&SUMS, include_bytes!("../../model/sums.bin")));
    let chances = NETWORK.judge(patch);
    let (first, second) = chances.split_at(10);
    std::array::from_fn(|sum| match sum {
        0 => first[0],
        1..10 => first[sum] * second[10],
        _ => first[sum / 10] * second[sum % 10],
    })
}

/// What an edge looks like, in chances.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EdgeLook {
    /// That a cage ends before it, and that one ends after it.
    pub(crate) walls: [f32; 2],
    /// That a dot, a letter or a line lies on it.
    pub(crate) mark: f32,
}

impl EdgeLook {
    pub(crate) fn of(patch: &Patch) -> Self {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| trained(&EDGES, include_bytes!("../../model/edges.bin")));
        let chances = NETWORK.judge(patch);
        Self {
            walls: [chances[1], chances[3]],
            mark: chances[5],
        }
    }

    /// The chance that it parts a cage from anything else.
    pub(crate) fn wall(self) -> f32 {
        self.walls[0].max(self.walls[1])
    }
}
