//! Restates what a clue asks of its cells' values as what it asks of their digits and doublers.

use super::{Demand, Meaning, Primitive};
use crate::{Cell, Digit, DigitSet, Layer, Size};

/// What has been read: of the values so far, and of the doubler whose digit comes next.
type State = (i64, bool);

impl Meaning {
    /// Adds the primitives of `values`, in which a cell counts double where `doublers` say so.
    pub(in crate::rules) fn doubled(&mut self, values: Meaning, doublers: &Layer) {
        self.is_too_large |= values.is_too_large;
        for primitive in &values.primitives {
            self.double(primitive, values.size, doublers);
        }
    }

    fn double(&mut self, primitive: &Primitive, wide: Size, doublers: &Layer) {
        let bit = |value: Digit| i64::from(DigitSet::of(value).bits());
        let with_new = |seen: i64, _, value| {
            Vec::from_iter((seen & bit(value) == 0).then(|| seen | bit(value)))
        };
        let mut read = |cells: &[Cell],
                        step: &dyn Fn(i64, usize, Digit) -> Vec<i64>,
                        accepts: &dyn Fn(i64) -> bool| {
            self.read_values(cells, wide, doublers, step, accepts);
        };
        let cells = primitive.cells();
        match primitive.demand() {
            Demand::OneOf(values) => read(
                cells,
                &|_, _, value| Vec::from_iter(values.contains(value).then_some(0)),
                &|_| true,
            ),
            Demand::Pair(relation) => {
                let step = |partners, at, value| match at {
                    0 => vec![relation.partners(0, value).bits().into()],
                    _ => Vec::from_iter((partners & bit(value) != 0).then_some(0)),
                };
                read(cells, &step, &|_| true);
            }
            Demand::Total { total, .. } => {
                let step = |sum, at: usize, value: Digit| {
                    vec![sum + i64::from(total.terms()[at].1) * i64::from(value.value())]
                };
                read(cells, &step, &|sum| sum == i64::from(total.sum()));
            }
            Demand::Automaton(automaton) => {
                let step =
                    |state, _, value| automaton.next(state as u32, value).map(i64::from).collect();
                read(cells, &step, &|_| true);
            }
            Demand::Contains { digit, times } => {
                let step = |count, _, value| vec![count + i64::from(value == *digit)];
                read(cells, &step, &|count| count >= *times as i64);
            }
            Demand::Differ | Demand::House(_) => {
                for (at, &cell) in cells.iter().enumerate() {
                    cells[..at]
                        .iter()
                        .for_each(|&other| read(&[other, cell], &with_new, &|_| true));
                }
            }
            Demand::Sets(sets) => {
                let may_grow = |seen: &i64| {
                    sets.iter()
                        .any(|own| DigitSet::from_bits(*seen as u32).is_subset(*own))
                };
                read(
                    cells,
                    &|seen, at, value| {
                        with_new(seen, at, value)
                            .into_iter()
                            .filter(may_grow)
                            .collect()
                    },
                    &|_| true,
                );
            }
            // They only sum up other primitives.
            Demand::Cases(_) => {}
            _ => self.is_too_large = true,
        }
    }

    /// An automaton on the values of `cells`, which starts from 0.
    fn read_values(
        &mut self,
        cells: &[Cell],
        wide: Size,
        doublers: &Layer,
        step: &dyn Fn(i64, usize, Digit) -> Vec<i64>,
        accepts: &dyn Fn(i64) -> bool,
    ) {
        let pairs = cells.iter().map(|&cell| Some([doublers.over(cell)?, cell]));
        let Some(pairs) = pairs.collect::<Option<Vec<_>>>() else {
            self.is_too_large = true;
            return;
        };
        let yes = self.size.worth(Layer::YES);
        let step = |&(state, is_doubler): &State, at: usize, number: u32| match at % 2 {
            0 => Vec::from_iter((number <= yes).then_some((state, number == yes))),
            _ => {
                let value = wide.digit_worth(number << u32::from(is_doubler));
                let next = value
                    .into_iter()
                    .flat_map(|value| step(state, at / 2, value));
                next.map(|state| (state, false)).collect()
            }
        };
        self.automaton(pairs.as_flattened(), (0, false), step, |end| accepts(end.0));
    }
}
