//! Arrows: the least that a shaft makes, the most that its circle allows, and then its combinations.

use super::prelude::*;
use crate::clues::sums;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("arrow-sum", "Arrow sum")
        .for_clues(&["arrow", "pill-arrow", "double-arrow", "average-arrow"])
        .described(
            "The least that an arrow's shaft can make lifts its circle, and the most that the circle \
             can be caps the shaft. Three cells that see each other make at least 6. Once few \
             combinations are left, list them.",
        ),
    &[shaft],
);

pub(super) const RULE: &str = "An arrow's shaft adds up to its circle";

fn shaft(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let rule = match view.kind() {
        "arrow" => RULE,
        "pill-arrow" => "An arrow's shaft adds up to the number in its pill",
        "average-arrow" => "An average arrow's circle is the average of its shaft",
        _ => "The inside of a double arrow adds up to its two circles",
    };
    sums::of_clue(view, sink, &|| rule.into())
}
