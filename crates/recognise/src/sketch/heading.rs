//! Where an arrow points that lies within one cell.

use pencilmark_core::{Drawing, Spot};

use super::place::distance;

/// Arrows that are typed, and where they point.
const TYPED: [(&str, Step); 8] = [
    ("↖⬉🡔🡤🡬⇖", (-1, -1)),
    ("↗⬈🡕🡥🡭⇗", (-1, 1)),
    ("↘⬊🡖🡦🡮⇘", (1, 1)),
    ("↙⬋🡗🡧🡯⇙", (1, -1)),
    ("↑⬆🡑🡡🡩⇑⇧", (-1, 0)),
    ("↓⬇🡓🡣🡫⇓⇩", (1, 0)),
    ("←⬅🡐🡠🡨⇐⇦", (0, -1)),
    ("→➡⮕🡒🡢🡪⇒⇨", (0, 1)),
];
/// The corners of a block arrow.
const FEWEST_CORNERS: usize = 7;

/// Rows down and columns across, each -1, 0 or 1.
pub(crate) type Step = (isize, isize);

/// The signs like one that `text` has, and where they point.
pub(super) fn typed(text: &str) -> Option<(&'static str, Step)> {
    TYPED
        .into_iter()
        .find(|own| text.contains(|sign| own.0.contains(sign)))
}

pub(super) fn of(drawing: &Drawing) -> Option<Step> {
    match drawing {
        Drawing::Text { text, angle: 0, .. } => Some(typed(text)?.1),
        Drawing::Line {
            points,
            has_head: true,
            ..
        } => step(*points.first()?, *points.last()?),
        Drawing::Line { points, .. } if points.first() == points.last() => {
            of_outline(&points[1.min(points.len())..])
        }
        _ => None,
    }
}

/// The tip is the corner between the two barbs, which are furthest apart.
fn of_outline(corners: &[Spot]) -> Option<Step> {
    let ring = (corners.len() >= FEWEST_CORNERS).then(|| [corners, &corners[..2]].concat())?;
    let &[left, tip, right] = ring
        .array_windows()
        .max_by_key(|&&[a, _, b]| distance(a, b))?;
    step(
        Spot(left.0.midpoint(right.0), left.1.midpoint(right.1)),
        tip,
    )
}

fn step(from: Spot, to: Spot) -> Option<Step> {
    let [down, across] = [(from.0, to.0), (from.1, to.1)].map(|(a, b)| b as isize - a as isize);
    let sign = |own: isize, other: isize| {
        if 2 * own.abs() > other.abs() {
            own.signum()
        } else {
            0
        }
    };
    Some((sign(down, across), sign(across, down))).filter(|&own| own != (0, 0))
}
