//! A proof that the rest of a path holds no harder step, which spares walking it.
//!
//! A simple chain outlives any loss of candidates, unless singles reach its conclusion first. So if
//! singles and chains up to some rating solve a board in any order at all, then wherever the
//! scale's own path goes from there, it always has a step of at most that rating.

use pencilmark_core::Halt;

use super::chains::{Family, refutable};
use super::deduction::Tenths;
use super::meter::Meter;
use super::patterns::singles;
use super::sheet::Worksheet;

/// Whether singles and simple chains of at most `rating` solve `board`.
pub(crate) fn is_downhill(
    sheet: &Worksheet,
    rating: Tenths,
    meter: &Meter<'_>,
) -> Result<bool, Halt> {
    if rating <= Family::Simple.base_rating() {
        return Ok(false);
    }
    let mut sheet = sheet.clone();
    while sheet.empty() != 0 {
        let false_ones = refutable(&sheet, rating, meter)?;
        if false_ones.is_empty() {
            return Ok(false);
        }
        false_ones
            .into_iter()
            .for_each(|gone| sheet.eliminate(gone));
        singles::exhaust(&mut sheet, rating);
    }
    Ok(true)
}
