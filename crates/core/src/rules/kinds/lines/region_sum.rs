//! Region sum lines: the borders of the boxes or regions cut the line into parts with equal sums.

use crate::rules::kinds::prelude::*;

pub(super) enum RegionSum {
    /// Coming back to a region starts a new part.
    EachVisit,
    /// All the line's cells in a region are one part.
    EachRegion,
}

impl RegionSum {
    fn parts(&self, clue: &Site<'_>) -> Vec<Vec<Cell>> {
        let in_same_region = |a: &Cell, b: &Cell| clue.region_of(*a) == clue.region_of(*b);
        let mut cells = clue.cells().to_vec();
        match self {
            Self::EachRegion => {
                cells = clue.scope();
                cells.sort_by_key(|&cell| clue.region_of(cell));
            }
            // A closed loop is read from a border, so that its ends make one part.
            Self::EachVisit if cells.first() == cells.last() => {
                cells.pop();
                let first_part = cells.chunk_by(in_same_region).next().map_or(0, <[_]>::len);
                cells.rotate_left(first_part);
            }
            Self::EachVisit => {}
        }
        cells.chunk_by(in_same_region).map(<[_]>::to_vec).collect()
    }
}

impl Kind for RegionSum {
    fn info(&self) -> KindInfo {
        match self {
            Self::EachVisit => KindInfo::new("region-sum", "region sum line", Form::Line)
                .also_called(&["region-sum-line"]),
            Self::EachRegion => KindInfo::new("region-total", "region total line", Form::Line),
        }
    }

    fn problem(&self, clue: &Site<'_>) -> Option<String> {
        let has_regions = clue.region_of(clue.cells()[0]).is_some();
        (!has_regions).then(|| "needs boxes or regions, and this grid has none".into())
    }

    fn holds(&self, clue: &Site<'_>, digits: &Filling<'_>) -> bool {
        Span::may_agree(self.parts(clue).iter().map(|part| digits.total(part)))
    }

    fn totals(&self, clue: &Site<'_>) -> Vec<Total> {
        Total::all_equal(&self.parts(clue))
    }

    fn shapes(&self, clue: &Site<'_>) -> Vec<Shape> {
        let stroke = match self {
            Self::EachVisit => Stroke::Dashed,
            Self::EachRegion => Stroke::Edged,
        };
        vec![Shape::line(clue.cells(), Ink::Blue, stroke)]
    }
}
