//! Boxes or jigsaw regions: what the thick lines, or else the colours, divide.

use pencilmark_core::{Cell, RuleKeys, Size};

use super::Grid;
use super::groups::Groups;
use crate::pixels::quantile;
use crate::sheet::Edge;

/// The keys for regions that are plainly not the usual boxes.
///
/// Where nothing is plain, the usual boxes are assumed. The solver exposes that if it is wrong.
pub(super) fn keys(grid: &Grid) -> RuleKeys {
    let sheet = &grid.sheet;
    let papers = Vec::from_iter(sheet.cells().map(|cell| sheet.paper(cell)));
    let contrast = |edge: Edge| {
        papers[sheet.index(edge.before)].distance(papers[sheet.index(edge.after)]) + 5.0
    };
    let regions = divided(sheet.side(), |edge| sheet.weight(edge))
        .or_else(|| divided(sheet.side(), contrast));
    let Some(regions) = regions else {
        return RuleKeys::default();
    };
    let region_of = |cell: Cell| {
        regions
            .iter()
            .position(|region| region.contains(&cell))
            .unwrap_or(0)
    };
    let shapes =
        (2..sheet.side()).filter_map(|rows| Size::with_boxes(rows, sheet.side() / rows).ok());
    let mut shapes = shapes.filter(|size| size.side() == sheet.side());
    match shapes.find(|size| {
        sheet
            .cells()
            .all(|cell| size.box_of(cell) == region_of(cell))
    }) {
        Some(size) if Size::new(size.side()) == Ok(size) => RuleKeys::default(),
        Some(size) => RuleKeys {
            boxes: Some((size.box_rows(), size.box_columns())),
            ..RuleKeys::default()
        },
        None => {
            let letters = sheet
                .cells()
                .map(|cell| char::from(b'a' + region_of(cell) as u8));
            RuleKeys {
                regions: Some(letters.collect()),
                ..RuleKeys::default()
            }
        }
    }
}

/// Joins cells across the lightest edges first. That must end in full regions, with heavier edges between them.
fn divided(side: usize, weight: impl Fn(Edge) -> f32) -> Option<Vec<Vec<Cell>>> {
    let mut edges = Vec::from_iter(Edge::all(side).map(|edge| (edge, weight(edge))));
    edges.sort_by(|(_, a), (_, b)| a.total_cmp(b));
    let mut groups = Groups::new(side);
    for &(edge, _) in &edges {
        if groups.of(edge.before).count() + groups.of(edge.after).count() <= side {
            groups.join(edge);
        }
    }
    let weights = |are_joined| {
        let groups = &groups;
        edges
            .iter()
            .filter(move |(edge, _)| groups.are_joined(*edge) == are_joined)
            .map(|&(_, weight)| weight)
    };
    let is_plain = quantile(weights(false), 0.05) > 1.15 * quantile(weights(true), 0.9);
    let regions = groups.all();
    (is_plain && regions.len() == side).then_some(regions)
}
