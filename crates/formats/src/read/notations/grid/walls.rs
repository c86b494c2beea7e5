//! The shape of the boxes, as the bars and rules of a grid draw it.

use pencilmark_core::Size;

use super::row::{Row, Style};
use crate::read::puzzle::Draft;

const UNEVEN: &str = "the walls in the grid do not mark out equal boxes, and were not used: \
                      --boxes or --regions gives another shape";

/// Gives `draft` the boxes that its rows show. Spaces and empty lines count only if they agree.
pub(super) fn apply(rows: &[Row], is_aligned: bool, draft: &mut Draft) {
    let side = rows.len();
    let is_ruled = rows[1..].iter().any(|row| row.follows_rule);
    let bands = rows.chunk_by(|_, row| !(row.follows_rule || (row.follows_gap && !is_ruled)));
    let heights: Vec<usize> = bands.map(<[Row]>::len).collect();
    let is_barred = rows.iter().any(|row| row.text.contains('|'));
    let widths = rows
        .iter()
        .flat_map(|row| stack_widths(row, side, is_aligned));
    let widths: Vec<usize> = widths.collect();

    // A wall round every cell, or only round the grid, says nothing.
    let shown = |lengths: &[usize]| lengths.iter().any(|&own| own != 1 && own != side);
    let even = |lengths: &[usize]| {
        let is_even = shown(lengths) && lengths.iter().all(|&own| own == lengths[0]);
        is_even.then(|| lengths[0])
    };
    let (has_bands, has_stacks) = (is_ruled && shown(&heights), is_barred && shown(&widths));
    let shape = match (even(&heights), even(&widths)) {
        (Some(height), Some(width)) if height * width == side => Some((height, width)),
        (Some(height), _) if has_bands && !has_stacks => Some((height, side / height)),
        (_, Some(width)) if has_stacks && !has_bands => Some((side / width, width)),
        _ => None,
    };
    match shape.and_then(|(height, width)| Size::with_boxes(height, width).ok()) {
        Some(size) if size.side() == side => {
            draft.keys.boxes = Some((size.box_rows(), size.box_columns()));
        }
        _ if has_bands || has_stacks => draft.warnings.push(UNEVEN.into()),
        _ => {}
    }
}

/// How many cells lie between one wall of the row and the next.
fn stack_widths(row: &Row, side: usize, is_aligned: bool) -> Vec<usize> {
    let text = row.text.trim().trim_matches([',', ';', '"']).trim();
    let parts = |wall: &str| Vec::from_iter(text.split(wall).filter(|part| !part.is_empty()));
    let (parts, count): (_, fn(&str) -> usize) = match row.style {
        _ if is_aligned => {
            let stacks = parts("|").len().max(1);
            let is_framed = text.starts_with('|') && text.ends_with('|');
            return Vec::from_iter(is_framed.then_some(side / stacks));
        }
        Style::Fields if row.heavy_walls > 0 => return vec![side / (row.heavy_walls + 1)],
        Style::Fields | Style::Rule => return Vec::new(),
        Style::Tokens if text.contains('|') => (parts("|"), |part| part.split_whitespace().count()),
        Style::Tokens => (parts("  "), |part| part.split_whitespace().count()),
        Style::Characters if text.contains('|') => (parts("|"), characters),
        Style::Characters => (parts(" "), characters),
    };
    let mut widths: Vec<usize> = parts.into_iter().map(count).collect();
    // The name of the row is no cell.
    if widths.iter().sum::<usize>() > side {
        widths[0] = widths[0].saturating_sub(1);
    }
    widths.retain(|&width| width > 0);
    widths
}

fn characters(part: &str) -> usize {
    let is_padding = |c: &char| c.is_whitespace() || ",;\"".contains(*c);
    part.chars().filter(|c| !is_padding(c)).count()
}
