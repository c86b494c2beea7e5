//! A classic position, indexed every way that the scale scans it.

use std::ops::RangeInclusive;

use wide::i8x32;

use super::layout::{
    ALL_NINE, Candidate, Cell, Cells, Digit, Digits, Group, House, Houses, Spots, cell_at, count,
    each, house_cells, houses_of, ones, peers, spots_of, transposed,
};

/// The candidates of the empty cells. A filled cell has none.
#[derive(Clone, Debug)]
pub(crate) struct Worksheet {
    /// The live members of each [`Group`].
    members: [u16; Group::COUNT],
    places: [Cells; 9],
    empty: Cells,
    /// By house, and padded to the width of a vector.
    empty_in: [u8; 32],
    placed: [u8; 9],
}

impl Worksheet {
    /// A board from each digit's `places` among the `empty` cells, and how often each is `placed`.
    pub(crate) fn new(places: [Cells; 9], empty: Cells, placed: [u8; 9]) -> Self {
        let mut sheet = Self {
            members: [0; Group::COUNT],
            places,
            empty,
            empty_in: [0; 32],
            placed,
        };
        for house in 0..27 {
            sheet.empty_in[house] = (empty & house_cells(house)).count_ones() as u8;
        }
        let by_row =
            places.map(|cells| std::array::from_fn(|row| (cells >> (9 * row)) as Spots & ALL_NINE));
        for (digit, rows) in by_row.into_iter().enumerate() {
            let houses = [boxes_from(rows), rows, transposed(rows)];
            for (house, &spots) in houses.as_flattened().iter().enumerate() {
                sheet.members[Group::house(house, digit).index()] = spots;
            }
        }
        for row in 0..9 {
            let cells = transposed(by_row.map(|rows| rows[row]));
            sheet.members[9 * row..][..9].copy_from_slice(&cells);
        }
        sheet
    }

    #[inline]
    fn toggle_in_groups(&mut self, candidate: Candidate) {
        let [cell, block, row, column] = candidate.groups();
        let [in_block, in_row, in_column] = spots_of(candidate.cell());
        self.members[cell.index()] ^= 1 << candidate.digit();
        self.members[block.index()] ^= 1 << in_block;
        self.members[row.index()] ^= 1 << in_row;
        self.members[column.index()] ^= 1 << in_column;
    }

    /// Removes a candidate, which must be live.
    #[inline]
    pub(crate) fn eliminate(&mut self, candidate: Candidate) {
        debug_assert!(self.digits(candidate.cell()) & 1 << candidate.digit() != 0);
        self.places[candidate.digit()] ^= 1 << candidate.cell();
        self.toggle_in_groups(candidate);
    }

    /// Fills a cell and takes the digit from its peers.
    pub(crate) fn place(&mut self, candidate: Candidate) {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        for other in ones(self.digits(cell)) {
            self.eliminate(Candidate::new(cell, other));
        }
        for peer in each(self.places[digit] & peers(cell)) {
            self.eliminate(Candidate::new(peer, digit));
        }
        for house in houses_of(cell) {
            self.empty_in[house] -= 1;
        }
        self.empty &= !(1 << cell);
        self.placed[digit] += 1;
    }

    #[inline]
    pub(crate) fn mask(&self, group: Group) -> u16 {
        self.members[group.index()]
    }

    #[inline]
    pub(crate) fn members(&self, group: Group) -> impl Iterator<Item = Candidate> + Clone + use<> {
        group.members(self.mask(group))
    }

    #[inline]
    pub(crate) fn digits(&self, cell: Cell) -> Digits {
        self.mask(Group::cell(cell))
    }

    #[inline]
    pub(crate) fn spots(&self, house: House, digit: Digit) -> Spots {
        self.mask(Group::house(house, digit))
    }

    /// The candidates of each cell of `house`.
    #[inline]
    pub(crate) fn digits_by_spot(&self, house: House) -> [Digits; 9] {
        std::array::from_fn(|spot| self.digits(cell_at(house, spot)))
    }

    /// Each digit's spots in `house`.
    #[inline]
    pub(crate) fn spots_by_digit(&self, house: House) -> [Spots; 9] {
        let start = Group::house(house, 0).index();
        let spots = self.members[start..].first_chunk();
        *spots.expect("a house has a group for each digit")
    }

    #[inline]
    pub(crate) fn places(&self, digit: Digit) -> Cells {
        self.places[digit]
    }

    /// Each digit's places, which tell one position from another.
    pub(crate) fn all_places(&self) -> &[Cells; 9] {
        &self.places
    }

    pub(crate) fn candidate_count(&self) -> usize {
        self.members[..81].iter().map(|&mask| count(mask)).sum()
    }

    pub(crate) fn empty(&self) -> Cells {
        self.empty
    }

    pub(crate) fn empty_in(&self, house: House) -> usize {
        self.empty_in[house].into()
    }

    /// The houses with more than `cells` empty cells.
    #[inline]
    pub(crate) fn houses_emptier_than(&self, cells: usize) -> Houses {
        let empty_in = i8x32::from_array(self.empty_in.map(u8::cast_signed));
        empty_in.simd_gt(i8x32::splat(cells as i8)).to_bitmask()
    }

    pub(crate) fn times_placed(&self, digit: Digit) -> usize {
        self.placed[digit].into()
    }

    /// The cells with exactly `size` candidates, which is 1, 2 or 3.
    #[inline(always)]
    pub(crate) fn cells_with(&self, size: usize) -> Cells {
        self.cells_sized(size..=size)
    }

    /// The cells whose number of candidates is in `sizes`, which lie between 1 and 4.
    #[inline(always)]
    pub(crate) fn cells_sized(&self, sizes: RangeInclusive<usize>) -> Cells {
        let mut more_than = [0; 5];
        for places in self.places {
            for number in (1..more_than.len()).rev() {
                more_than[number] |= more_than[number - 1] & places;
            }
            more_than[0] |= places;
        }
        more_than[sizes.start() - 1] & !more_than[*sizes.end()]
    }

    /// The live candidates of `digits` in `cells`, by cell and then digit.
    pub(crate) fn candidates(
        &self,
        cells: Cells,
        digits: Digits,
    ) -> impl Iterator<Item = Candidate> {
        each(cells & self.empty)
            .flat_map(move |cell| Group::cell(cell).members(self.digits(cell) & digits))
    }
}

/// The spots in each box, from those in each row.
fn boxes_from(rows: [Spots; 9]) -> [Spots; 9] {
    std::array::from_fn(|block| {
        let third = |line: usize| rows[block / 3 * 3 + line] >> (block % 3 * 3) & 0b111;
        third(0) | third(1) << 3 | third(2) << 6
    })
}
