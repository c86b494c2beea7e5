//! The shape of the boxes, as the bars and rules of a grid draw it.

use pencilmark_core::Size;

use super::aligned::stacks;
use super::row::{Row, Style, characters, unpadded};
use crate::read::puzzle::Draft;

const UNEVEN: &str =
    "walls that do not mark out equal boxes (--boxes or --regions gives another shape)";

/// Gives `draft` the boxes that its rows show. Spaces and empty lines count only if they agree.
pub(super) fn apply(rows: &[Row], is_aligned: bool, mut draft: Draft) -> Draft {
    let side = rows.len();
    let is_ruled = rows[1..].iter().any(|row| row.follows_rule);
    let is_barred = rows.iter().any(|row| row.text.contains('|'));
    let bands = rows.chunk_by(|_, row| !(row.follows_rule || (row.follows_gap && !is_ruled)));
    let heights: Vec<usize> = bands.map(<[Row]>::len).collect();
    let widths: Vec<usize> = match is_aligned {
        true => vec![side / stacks(rows)],
        false => rows
            .iter()
            .flat_map(|row| stack_widths(row, side))
            .collect(),
    };

    // A wall round every cell, or only round the grid, says nothing.
    let shown = |lengths: &[usize]| lengths.iter().any(|&own| own != 1 && own != side);
    let even = |all: &[usize]| (shown(all) && all.iter().all(|&own| own == all[0])).then(|| all[0]);
    let (has_bands, has_stacks) = (is_ruled && shown(&heights), is_barred && shown(&widths));
    let size = match (even(&heights), even(&widths)) {
        (Some(height), Some(width)) if height * width == side => {
            Size::with_boxes(height, width).ok()
        }
        (Some(height), _) if has_bands && !has_stacks => {
            Size::with_boxes(height, side / height).ok()
        }
        (_, Some(width)) if has_stacks && !has_bands => Size::with_boxes(side / width, width).ok(),
        _ => None,
    };
    match size.filter(|size| size.side() == side) {
        Some(size) => draft.keys.boxes = Some((size.box_rows(), size.box_columns())),
        None if has_bands || has_stacks => draft.doubt(UNEVEN),
        None => {}
    }
    draft
}

/// How many cells lie between one wall of the row and the next.
fn stack_widths(row: &Row, side: usize) -> Vec<usize> {
    let text = unpadded(&row.text).trim();
    let bar_or = |space| if text.contains('|') { "|" } else { space };
    let (wall, count): (_, fn(&str) -> usize) = match row.style {
        Style::Fields => return vec![side / (text.trim_matches('|').matches("||").count() + 1)],
        Style::Rule => return Vec::new(),
        Style::Tokens => (bar_or("  "), |part| part.split_whitespace().count()),
        Style::Characters => (bar_or(" "), |part| characters(part).len()),
    };
    let mut widths = Vec::from_iter(text.split(wall).map(count).filter(|&own| own > 0));
    // The name of the row is no cell.
    if widths.iter().sum::<usize>() > side {
        widths[0] -= 1;
    }
    widths.retain(|&width| width > 0);
    widths
}
