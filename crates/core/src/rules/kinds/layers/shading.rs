//! Yin-yang, and cells whose shade is given. Other rules read the shading through a formula's `shaded`.

use super::area::may_connect;
use crate::rules::kinds::prelude::*;

const SHADES: [Digit; 2] = [Layer::NO, Layer::YES];

pub(super) struct YinYang;

fn blocks<'a>(clue: &Site<'a>) -> impl Iterator<Item = [Cell; 4]> + use<'a> {
    let layer = clue.layer(Unknowns::Shading);
    let blocks = clue.size().blocks();
    blocks.map(move |block| block.map(|cell| layer.over(cell).unwrap_or(cell)))
}

/// The unknowns of the cells along the edge of the grid, in order round it. A grid with holes has no such ring.
fn rim(clue: &Site<'_>) -> Vec<Cell> {
    let (size, layer) = (clue.size(), clue.layer(Unknowns::Shading));
    let (bottom, right) = (size.rows() - 1, size.columns() - 1);
    if bottom == 0 || right == 0 || !size.holes().is_empty() {
        return Vec::new();
    }
    let cells = ((0..right).map(|column| Cell::new(0, column)))
        .chain((0..bottom).map(|row| Cell::new(row, right)))
        .chain((1..=right).rev().map(|column| Cell::new(bottom, column)))
        .chain((1..=bottom).rev().map(|row| Cell::new(row, 0)));
    cells.filter_map(|cell| layer.over(cell)).collect()
}

/// The rings of cells round which the shade changes at most twice, since two areas can't cross.
fn rings(clue: &Site<'_>) -> impl Iterator<Item = Vec<Cell>> {
    let blocks = blocks(clue).map(|[a, b, c, d]| vec![a, b, d, c]);
    blocks.chain([rim(clue)]).filter(|ring| !ring.is_empty())
}

impl Kind for YinYang {
    fn info(&self) -> KindInfo {
        KindInfo::new("yin-yang", "yin-yang rule", Form::Grid).with_unknowns(Unknowns::Shading)
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        clue.layer(Unknowns::Shading).cells().to_vec()
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let crosses = |ring: Vec<Cell>| {
            let known = ring.iter().filter_map(|&own| digits.options(own).single());
            Vec::from_iter(known).chunk_by(Digit::eq).count() > 3
        };
        !rings(clue).any(crosses)
            && SHADES.into_iter().all(|shade| {
                let has_it =
                    |block: [Cell; 4]| block.iter().any(|&own| digits.options(own).contains(shade));
                blocks(clue).all(has_it)
                    && may_connect(
                        clue.size(),
                        digits,
                        &self.scope(clue),
                        DigitSet::of(shade),
                        None,
                    )
            })
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        // A state is the last shade, and how many stretches of one shade there have been.
        let step = |&(last, stretches): &(Option<u32>, u32), _, shade| {
            let stretches = stretches + u32::from(last != Some(shade));
            (shade <= clue.size().worth(Layer::YES) && stretches <= 3)
                .then_some((Some(shade), stretches))
        };
        rings(clue).for_each(|ring| meaning.automaton(&ring, (None, 0), step, |_| true));
        for shade in SHADES {
            blocks(clue).for_each(|block| meaning.contain(&block, shade, 1));
            meaning.connect(&self.scope(clue), DigitSet::of(shade), None);
        }
    }

    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        Vec::new()
    }
}

pub(super) enum Shade {
    Shaded,
    Unshaded,
}

impl Shade {
    fn value(&self) -> Digit {
        SHADES[usize::from(matches!(self, Self::Shaded))]
    }
}

impl Kind for Shade {
    fn info(&self) -> KindInfo {
        let info = match self {
            Self::Shaded => KindInfo::new("shaded", "shaded cell", Form::Set),
            Self::Unshaded => KindInfo::new("unshaded", "unshaded cell", Form::Set),
        };
        info.with_unknowns(Unknowns::Shading)
    }

    fn scope(&self, clue: &Site<'_>) -> Vec<Cell> {
        let layer = clue.layer(Unknowns::Shading);
        clue.cells()
            .iter()
            .filter_map(|&cell| layer.over(cell))
            .collect()
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        let mut shades = self.scope(clue).into_iter();
        shades.all(|own| digits.options(own).contains(self.value()))
    }

    fn lay_out(&self, clue: &Site<'_>, meaning: &mut Meaning) {
        for unknown in self.scope(clue) {
            meaning.allow(unknown, |number| number == clue.size().worth(self.value()));
        }
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let token = if matches!(self, Self::Shaded) {
            Token::Disc
        } else {
            Token::Ring
        };
        clue.cells()
            .iter()
            .map(|&cell| Shape::token(cell, token, Ink::Blue))
            .collect()
    }
}
