//! Pointing and claiming: a digit that one house confines to where it crosses another.

use std::ops::{ControlFlow, Range};

use super::Locked;
use crate::changes::Changes;
use crate::layout::{BOXES, Digit, House, cell_at, count, houses_of, lowest, ones, thirds_of};
use crate::sheet::Worksheet;

/// The 27 thirds of the rows, or of the columns. Third `t` of line `l` is bit `3 * l + t`.
type Segments = u32;

/// Visits each house of `bases` that confines a digit to one of `covers`, which has more places
/// for it. One of the two ranges is the boxes.
pub(super) fn scan(
    sheet: &Worksheet,
    changes: Changes,
    bases: Range<House>,
    covers: Range<House>,
    visit: &mut dyn FnMut(Locked) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let is_pointing = bases == BOXES;
    let first_line = bases.start.max(covers.start);
    for digit in changes.digits() {
        let occupied = occupied(sheet, first_line, digit);
        let sharing_a_line = with_company(occupied, 1, 0o111_111_111);
        let sharing_a_box = with_company(occupied, 3, 0o007_007_007);
        let confined = if is_pointing {
            sharing_a_line & !sharing_a_box
        } else {
            sharing_a_box & !sharing_a_line
        };
        let base_of = |segment: usize| {
            let cell = cell_at(first_line + segment / 3, segment % 3 * 3);
            houses_of(cell)[bases.start / 9]
        };
        for base in ones(ones(confined).fold(0_u32, |set, segment| set | 1 << base_of(segment))) {
            let spots = sheet.spots(base, digit);
            if count(spots) >= 2 {
                let cover = houses_of(cell_at(base, lowest(spots)))[covers.start / 9];
                visit(Locked::Intersection { digit, base, cover })?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The segments of the nine lines from `first_line` on that have a place for `digit`.
#[inline]
fn occupied(sheet: &Worksheet, first_line: House, digit: Digit) -> Segments {
    let thirds = |line| Segments::from(thirds_of(sheet.spots(first_line + line, digit)));
    (0..9).fold(0, |segments, line| segments | thirds(line) << (3 * line))
}

/// The `segments` that are not alone in their trio. A trio starts at each of `firsts`, and its
/// bits are `stride` apart.
#[inline]
fn with_company(segments: Segments, stride: u32, firsts: Segments) -> Segments {
    let [first, second, third] = [0, 1, 2].map(|member| segments >> (member * stride));
    let crowded = (first & second | first & third | second & third) & firsts;
    segments & (crowded | crowded << stride | crowded << (2 * stride))
}
