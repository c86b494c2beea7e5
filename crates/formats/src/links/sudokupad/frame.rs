//! Finds the grid among a link's cells. Any around it only make room for clues.

use pencilmark_core::Size;
use serde_json::Value;

use crate::links::json;
use crate::links::outside::Place;

/// The grid's top left cell and its size, given the link's rows and columns.
///
/// The grid is the square that the regions fill, or the solution does, or a thick line encloses.
pub(super) fn find(
    extent: (usize, usize),
    regions: &[Vec<Place>],
    solution: &[char],
    lines: &[Value],
) -> Result<(Place, Size), String> {
    let is_within = |&((top, left), size): &(Place, Size)| {
        let side = size.side() as isize;
        top >= 0 && left >= 0 && top + side <= extent.0 as isize && left + side <= extent.1 as isize
    };
    let solved = (0..extent.0 * extent.1)
        .filter(|&at| solution.get(at).is_some_and(char::is_ascii_alphanumeric));
    let solved = solved.map(|at| ((at / extent.1) as isize, (at % extent.1) as isize));
    let by_solution = filled(solved.collect()).filter(|_| solution.len() == extent.0 * extent.1);
    let by_line = lines
        .iter()
        .filter_map(enclosed)
        .max_by_key(|own| own.1.side());
    let frames = [filled(houses(regions).concat()), by_solution, by_line];
    match frames.into_iter().flatten().find(is_within) {
        Some(frame) => Ok(frame),
        None => Ok(((0, 0), json::square(extent.0, extent.1)?)),
    }
}

/// The regions without any that is only a margin or a stray cell, if the rest are as many as each is large.
pub(super) fn houses(regions: &[Vec<Place>]) -> Vec<Vec<Place>> {
    let alike = |side: usize| regions.iter().filter(move |own| own.len() == side);
    let side = (2..=regions.len())
        .rev()
        .find(|&side| Size::new(side).is_ok() && alike(side).count() == side);
    side.map_or(Vec::new(), |side| alike(side).cloned().collect())
}

/// The square that these places fill, if they fill one.
fn filled(mut places: Vec<Place>) -> Option<(Place, Size)> {
    places.sort_unstable();
    let (corner, side) = (*places.first()?, places.len().isqrt() as isize);
    let square = (0..side * side).map(|at| (corner.0 + at / side, corner.1 + at % side));
    square
        .eq(places)
        .then_some((corner, Size::new(side as usize).ok()?))
}

/// Penpa draws the grid's border itself.
fn enclosed(line: &Value) -> Option<(Place, Size)> {
    let point = |own: &Value| {
        Some((
            i8::try_from(own[0].as_i64()?).ok()?.into(),
            i8::try_from(own[1].as_i64()?).ok()?.into(),
        ))
    };
    let points: Vec<Place> = line["wayPoints"]
        .as_array()?
        .iter()
        .map(point)
        .collect::<Option<_>>()?;
    let (first, last) = (*points.iter().min()?, *points.iter().max()?);
    let is_square =
        points.len() == 5 && points[0] == points[4] && last.0 - first.0 == last.1 - first.1;
    let size = Size::new((last.0 - first.0) as usize).ok()?;
    (is_square && line["target"] == "cell-grids" && size.side() > 3).then_some((first, size))
}
