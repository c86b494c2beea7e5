//! Products, and the blocks of Calcudoku. Their digits may repeat.

use crate::rules::kinds::prelude::*;

pub(super) enum Arithmetic {
    /// In a dashed cage.
    Product,
    Plus,
    /// Of two cells, in either order.
    Minus,
    Times,
    /// Of two cells, in either order.
    Divide,
}

/// Whether different choices for `cells` may multiply to `product`.
fn may_multiply(cells: &[Cell], digits: &Filling<'_>, product: u32) -> bool {
    if product == 0 {
        return cells.iter().any(|&cell| digits.may_hold(cell, 0));
    }
    let mut made = std::collections::BTreeSet::from([1]);
    for &cell in cells {
        let longer = made
            .iter()
            .flat_map(|&own| digits.of(cell).map(move |digit| own * digit));
        made = longer.filter(|&own| product.is_multiple_of(own)).collect();
    }
    made.contains(&product)
}

impl Kind for Arithmetic {
    fn info(&self) -> KindInfo {
        let info = |id, name| KindInfo::new(id, name, Form::Set).with_values(1..=1);
        match self {
            Self::Product => info("product", "product cage"),
            Self::Plus => info("plus", "sum block"),
            Self::Minus => info("minus", "difference block").with_exactly(2),
            Self::Times => info("times", "product block"),
            Self::Divide => info("divide", "quotient block").with_exactly(2),
        }
    }

    fn sentence(&self, clue: &Site<'_>) -> String {
        match self {
            Self::Product => say!(clue, "rule-product"),
            _ => say!(clue, "rule-block"),
        }
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let (cells, number) = (clue.cells(), clue.value());
        match self {
            Self::Plus => digits.total(cells).contains(number),
            Self::Minus => digits.may_link(cells, |a, b| a.max(b) - a.min(b) == number),
            Self::Divide => {
                digits.may_link(cells, |a, b| a.min(b) > 0 && a.max(b) == a.min(b) * number)
            }
            Self::Product | Self::Times => may_multiply(cells, digits, number),
        }
    }

    fn totals(&self, clue: &Site<'_>) -> Vec<Total> {
        Vec::from_iter(matches!(self, Self::Plus).then(|| Total::of(clue.cells(), clue.value())))
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        let number = clue.value();
        match (self, clue.cells()) {
            (Self::Plus, _) => {}
            (Self::Minus, cells) => meaning.links(cells, |a, b| a + number == b || b + number == a),
            (Self::Divide, cells) => meaning.links(cells, |a, b| {
                a * b > 0 && (a * number == b || b * number == a)
            }),
            (_, cells) if number == 0 => meaning.contain(cells, Digit::from_index(0), 1),
            (_, &[cell]) => meaning.allow(cell, |digit| digit == number),
            (_, cells @ [_, _]) => meaning.links(cells, |a, b| a * b == number),
            // A state is what the other cells must still make.
            (_, cells) => {
                let step = |&left: &u32, _, digit| left.is_multiple_of(digit).then(|| left / digit);
                meaning.automaton(cells, number, step, |&left| left == 1);
            }
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let (cells, number) = (clue.cells().to_vec(), clue.value());
        let sign = match self {
            Self::Product => return vec![Shape::outline(&cells, format!("{number}×"))],
            _ if cells.len() == 1 => "",
            Self::Plus => "+",
            Self::Minus => "−",
            Self::Times => "×",
            Self::Divide => "÷",
        };
        vec![Shape::Block {
            cells,
            text: format!("{number}{sign}"),
        }]
    }
}
