//! The layouts of strokes.

use std::iter::successors;

use pencilmark_core::{Cell, Size};

use super::strokes::{joined, longest, region_sums, rooted, walks};
use super::{Part, Take};
use crate::sketch::{Body, Figure, Hue, Outline, Sketch};

/// The smallest token that a digit fits in.
const SMALLEST_BULB: u32 = 400;

/// Their cells, if they are all strokes.
fn strokes(figures: &[&Figure], may_have_heads: bool) -> Option<Vec<Vec<Cell>>> {
    let mut strokes: Vec<Vec<Cell>> = Vec::new();
    for figure in figures {
        match &figure.body {
            Body::Stroke { cells, has_head } if may_have_heads || !has_head => {
                let is_twin = |own: &Vec<Cell>| own == cells || own.iter().rev().eq(cells);
                if !strokes.iter().any(is_twin) {
                    strokes.push(cells.clone());
                }
            }
            _ => return None,
        }
    }
    Some(strokes)
}

/// The tokens in a cell that could hold a digit.
fn tokens_in(cell: Cell, sketch: &Sketch) -> impl Iterator<Item = (usize, &Figure)> {
    let is_large =
        |own: &Figure| matches!(own.body, Body::Token { .. }) && own.weight >= SMALLEST_BULB;
    sketch.fittings_in(cell).filter(move |own| is_large(own.1))
}

pub(super) fn plain(figures: &[&Figure], sketch: &Sketch, is_set: bool) -> Option<Vec<Take>> {
    let strokes = strokes(figures, false)?;
    let is_on_other = |at: usize, end: &Cell| {
        (strokes.iter().enumerate()).any(|(other, own)| other != at && own.contains(end))
    };
    let has_branch = (strokes.iter().enumerate())
        .any(|(at, own)| is_on_other(at, &own[0]) || is_on_other(at, &own[own.len() - 1]));
    let ways = match is_set && has_branch {
        true => [walks(&strokes), joined(&strokes), strokes],
        false => [
            joined(&strokes),
            strokes.clone(),
            if is_set { walks(&strokes) } else { strokes },
        ],
    };
    // A spot of the line's own colour marks its middle, or a bend.
    let spots = |lines: &[Vec<Cell>]| {
        let fittings = lines
            .iter()
            .flatten()
            .flat_map(|&cell| sketch.fittings_in(cell));
        let is_spot = |own: &Figure| {
            own.label.is_empty()
                && own.hue() == figures[0].hue()
                && (own.hue().is_bright() || own.weight < SMALLEST_BULB * 3 / 2)
        };
        Vec::from_iter(fittings.filter(|own| is_spot(own.1)).map(|own| own.0))
    };
    let takes = ways.map(|lines| Take::of(lines.clone()).with(spots(&lines)));
    Some(takes.into())
}

/// As plain lines, unless they branch. Lines that only cross are two lines.
pub(super) fn segments(figures: &[&Figure], sketch: &Sketch) -> Option<Vec<Take>> {
    let region_of = |cell| {
        let mut houses = sketch.board.houses();
        houses.position(|(house, cells)| !house.kind().is_line() && cells.contains(&cell))
    };
    let mut takes = plain(figures, sketch, false)?;
    let sums = region_sums(&strokes(figures, false)?, region_of).into_iter();
    let parts = sums
        .map(|(kind, cells)| Part::new(cells, None).called(kind))
        .collect();
    takes.push(Take {
        parts,
        fittings: takes[0].fittings.clone(),
    });
    Some(takes)
}

pub(super) fn bulbed(figures: &[&Figure], sketch: &Sketch) -> Option<Vec<Take>> {
    let strokes = strokes(figures, false)?;
    let line = figures[0];
    let take = |is_bulb: &dyn Fn(&Figure) -> bool| {
        let bulbs = |cell| tokens_in(cell, sketch).filter(|own| is_bulb(own.1));
        let paths = longest(rooted(&strokes, |cell| bulbs(cell).next().is_some())?);
        let used = Vec::from_iter(
            paths
                .iter()
                .flat_map(|path| bulbs(path[0]))
                .map(|own| own.0),
        );
        Some(Take::of(paths).with(used))
    };
    let own = take(&|own| own.is_bulb_of(line));
    let any = take(&|own| {
        matches!(
            own.body,
            Body::Token {
                outline: Outline::Circle,
                ..
            }
        )
    });
    Some(own.into_iter().chain(any).collect())
}

pub(super) fn capped(figures: &[&Figure], sketch: &Sketch) -> Option<Vec<Take>> {
    let lines = joined(&strokes(figures, false)?);
    let ends = |line: &Vec<Cell>| [line[0], line[line.len() - 1]];
    let caps_of = |cell| tokens_in(cell, sketch).map(|own| own.1);
    let models: Vec<&Figure> = lines.iter().flat_map(ends).flat_map(caps_of).collect();
    let is_cap = |own: &Figure| {
        models
            .iter()
            .any(|model| (model.colour, model.weight) == (own.colour, own.weight))
    };
    let has_cap = |cell: Cell| caps_of(cell).any(is_cap);
    let mut pieces = Vec::new();
    for line in &lines {
        let mut line = line.clone();
        if line.first() == line.last() {
            line.pop();
            let start = line.iter().position(|&cell| has_cap(cell))?;
            line.rotate_left(start);
            line.push(line[0]);
        }
        ends(&line).into_iter().all(has_cap).then_some(())?;
        let cuts = Vec::from_iter((0..line.len()).filter(|&at| has_cap(line[at])));
        pieces.extend(cuts.windows(2).map(|cut| line[cut[0]..=cut[1]].to_vec()));
    }
    let take = |pieces: Vec<Vec<Cell>>| {
        let caps = pieces
            .iter()
            .flat_map(ends)
            .flat_map(|cell| tokens_in(cell, sketch));
        let caps = Vec::from_iter(caps.map(|own| own.0));
        Take::of(pieces).with(caps)
    };
    Some(vec![take(pieces), take(lines.clone())])
}

pub(super) fn arrows(figures: &[&Figure], sketch: &Sketch) -> Option<Vec<Take>> {
    let is_arrow = |own: &&Figure| matches!(own.body, Body::Stroke { has_head: true, .. });
    figures.iter().any(is_arrow).then_some(())?;
    let strokes = strokes(figures, true)?;
    // A hollow token is the arrow's, if a filled one shares its cell.
    let circle = |cell| tokens_in(cell, sketch).min_by_key(|own| own.1.hue() != Hue::White);
    let is_start = |cell: Cell| strokes.iter().any(|own| own[0] == cell);
    let mut paths = Vec::new();
    let (trunks, branches): (Vec<_>, Vec<_>) =
        strokes.iter().partition(|own| circle(own[0]).is_some());
    paths.extend(trunks.into_iter().cloned());
    for branch in branches {
        let trunk = paths
            .iter()
            .find(|own: &&Vec<Cell>| own.contains(&branch[0]))?;
        let shared = trunk.iter().take_while(|&&cell| cell != branch[0]);
        paths.push(shared.chain(branch).copied().collect());
    }
    let is_tip = |path: &Vec<Cell>| {
        let heads = figures.iter().copied().filter(is_arrow);
        let mut tips = heads.filter_map(|own| match &own.body {
            Body::Stroke { cells, .. } => cells.last(),
            _ => None,
        });
        tips.any(|tip| path.last() == Some(tip)) || !is_start(path[path.len() - 1])
    };
    let mut take = Take::default();
    for path in paths.into_iter().filter(is_tip) {
        let (
            index,
            Figure {
                body: Body::Token { cells: bulb, .. },
                ..
            },
        ) = circle(path[0])?
        else {
            return None;
        };
        let shaft = path.iter().skip_while(|cell| bulb.contains(cell));
        let cells = Vec::from_iter(bulb.iter().chain(shaft).copied());
        take.parts.push(match bulb.len() {
            1 => Part::new(cells, None),
            length => Part::new(cells, [length as u32]).called("pill-arrow"),
        });
        // An editor may draw a shared circle once for each of its arrows.
        let copies =
            tokens_in(path[0], sketch).filter(|own| own.1.colour == sketch.figures[index].colour);
        take.fittings.extend(copies.map(|own| own.0));
    }
    let fittings = std::mem::take(&mut take.fittings);
    Some(vec![take.with(fittings)])
}

pub(super) fn slopes(size: Size, are_both: bool) -> Take {
    let along = |across: isize| {
        let starts = size
            .cells()
            .filter(move |&cell| size.step(cell, (-1, -across)).is_none());
        starts.map(move |start| {
            Vec::from_iter(successors(Some(start), |&cell| {
                size.step(cell, (1, across))
            }))
        })
    };
    let lines = along(-1).chain(along(1).filter(|_| are_both));
    Take::of(lines.filter(|line| line.len() > 1))
}

/// `None` unless it runs from one corner of the grid to the other.
pub(super) fn rises(figure: &Figure, size: Size) -> Option<bool> {
    let side = size.side();
    match &figure.body {
        Body::Diagonal { is_rising } => Some(*is_rising),
        Body::Stroke { cells, .. } if cells.len() == side => {
            let (down, across) = cells[0].offset_to(cells[side - 1]);
            (down.unsigned_abs().min(across.unsigned_abs()) == side - 1).then_some(down != across)
        }
        _ => None,
    }
}

pub(super) fn diagonals(figures: &[&Figure], sketch: &Sketch) -> Option<Vec<Take>> {
    let slopes = figures.iter().map(|own| rises(own, sketch.size));
    let slopes: Vec<bool> = slopes.collect::<Option<_>>()?;
    let kind = match (slopes.contains(&true), slopes.contains(&false)) {
        (true, true) => "diagonal",
        (true, false) => "rising-diagonal",
        (false, _) => "falling-diagonal",
    };
    let parts = vec![Part::new([], None).called(kind)];
    Some(vec![Take {
        parts,
        fittings: Vec::new(),
    }])
}

/// Lines that start at a token of any shape.
pub(super) fn started(figures: &[&Figure], sketch: &Sketch) -> Option<Vec<Take>> {
    let mut lines = joined(&strokes(figures, false)?);
    let marks = |cell| {
        let fittings = sketch.fittings_in(cell);
        fittings.filter(|own| own.1.is_bulb_of(figures[0]) || own.1.hue() == figures[0].hue())
    };
    for line in &mut lines {
        if marks(line[0]).next().is_none() {
            line.reverse();
            marks(line[0]).next()?;
        }
    }
    let starts = lines.iter().flat_map(|line| marks(line[0]));
    let starts = Vec::from_iter(starts.map(|own| own.0));
    Some(vec![Take::of(lines).with(starts)])
}
