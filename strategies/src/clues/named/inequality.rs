//! Greater-than signs and fortress cells: the larger cell is above the least of the smaller one.

use super::prelude::*;
use crate::clues::partner;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("inequality-bounds", "Inequality bounds")
        .for_clues(&["greater-than", "maximum", "minimum"])
        .described(
            "Across a greater-than sign or the wall of a fortress, the larger cell is above the \
             least that the smaller can be, and the smaller is below the most that the larger can be.",
        ),
    &[bounds],
)
.plain();

fn bounds(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let grid = view.grid;
    partner::support(view, sink, |pair, others, _| {
        let (cell, is_larger) = (pair.from, pair.partners(Digit::from_index(0)).is_empty());
        let (than, end, bound) = match is_larger {
            true => ("larger", "at most ", grid.most(cell)),
            false => ("smaller", "at least ", grid.least(cell)),
        };
        let is_marked = is_larger == (view.kind() == "maximum");
        let marked = if is_marked {
            cell.into()
        } else {
            others.clone()
        };
        let name = match view.kind() {
            "greater-than" => view.name(),
            kind => sentence!("the {kind} at {marked}", kind, marked),
        };
        let rule = match view.kind() {
            "greater-than" => "A greater-than sign opens toward the larger digit",
            "maximum" => "A maximum is larger than the cells around it",
            _ => "A minimum is smaller than the cells around it",
        };
        let words = sentence!(
            "{rule}. {cell} is {end}{bound} and {than} than {others}",
            rule,
            cell,
            than,
            others,
            end = if grid.is_open(cell) { end } else { "" },
            bound = digit(bound),
        );
        Reason::new(words).about(name, [cell, pair.to])
    })
}
