use super::{Demand, Primitive};
use crate::Cell;

/// One way to meet a [`Demand::Either`].
#[derive(Debug)]
pub struct Case {
    parts: Vec<(Demand, Vec<usize>)>,
}

impl Case {
    /// `cells`, which are sorted, have all those of `primitives`.
    pub(super) fn new(primitives: Vec<Primitive>, cells: &[Cell]) -> Self {
        let part = |primitive: Primitive| {
            let place = |cell| cells.binary_search(cell).ok();
            let places = primitive.cells.iter().filter_map(place).collect();
            (primitive.demand, places)
        };
        Self {
            parts: primitives.into_iter().map(part).collect(),
        }
    }

    /// Each of its demands, with the places of its cells among those of the whole.
    pub fn parts(&self) -> impl Iterator<Item = (&Demand, &[usize])> + Clone {
        let parts = self.parts.iter();
        parts.map(|(demand, places)| (demand, places.as_slice()))
    }
}
