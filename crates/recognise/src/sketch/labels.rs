//! Gives each text to the figure that it is written on, since editors keep the two apart.

use std::collections::HashMap;

use pencilmark_core::{Size, Spot};

use super::place::{self, CELL, distance};
use super::{Body, Figure, heading};

pub(super) fn attach(mut figures: Vec<Figure>, size: Size) -> Vec<Figure> {
    figures
        .iter_mut()
        .for_each(|own| read_typed_arrow(own, size));
    absorb(&mut figures, |blank, text| {
        let is_frame = blank.body == Body::Other && text.body == Body::Outside;
        let is_backing = blank.body == Body::Blank && !text.label.is_empty();
        (is_backing || is_frame).then_some(CELL / 5)
    });
    absorb(&mut figures, |part, whole| {
        let is_text = !part.label.is_empty() && !matches!(part.body, Body::Cage(_));
        match (&part.body, &whole.body) {
            (_, _) if !is_text => None,
            (Body::Outside, Body::Pointer(_)) if whole.label.is_empty() => Some(CELL * 9 / 10),
            (Body::Doodle(_) | Body::Sign { .. }, Body::Corner { .. }) => Some(CELL * 2 / 5),
            (Body::Sign { .. }, Body::Dot { .. }) => Some(CELL / 4),
            (Body::Doodle(cell), Body::Cage(cells)) if whole.label.is_empty() => {
                (cells.iter().min() == Some(cell)).then_some(CELL)
            }
            _ => None,
        }
    });
    for figure in &mut figures {
        // A letter on a disc is a letter.
        if let Body::Dot { cells, .. } = figure.body
            && figure.label.starts_with(char::is_alphabetic)
        {
            figure.body = Body::Sign {
                cells,
                smaller: None,
            };
        }
    }
    figures
}

fn read_typed_arrow(figure: &mut Figure, size: Size) {
    if figure.body == Body::Outside
        && let Some((signs, (down, across))) = heading::typed(&figure.label)
        && down * across != 0
    {
        let tail = figure.centre;
        let tip = Spot(
            tail.0 + down as i32 * CELL / 2,
            tail.1 + across as i32 * CELL / 2,
        );
        if let Some(cells) = place::diagonal_along(tail, tip, size) {
            let is_arrow =
                |sign: char| signs.contains(sign) || sign == '\u{fe0e}' || sign == '\u{fe0f}';
            figure.label = figure.label.replace(is_arrow, "").trim().to_owned();
            figure.body = Body::Pointer(cells);
        }
    }
}

/// Makes each figure a part of the nearest one that is within the distance that `reach` gives the two.
fn absorb(figures: &mut Vec<Figure>, reach: impl Fn(&Figure, &Figure) -> Option<i32>) {
    /// More figures than this in one cell are an ornament.
    const MOST_IN_CELL: usize = 40;
    let square = |own: &Figure| (own.centre.0.div_euclid(CELL), own.centre.1.div_euclid(CELL));
    let mut squares: HashMap<(i32, i32), Vec<usize>> = HashMap::new();
    for (index, figure) in figures.iter().enumerate() {
        squares.entry(square(figure)).or_default().push(index);
    }
    let mut pairs = Vec::new();
    for (part, figure) in figures.iter().enumerate() {
        let (row, column) = square(figure);
        let around = (0..9).filter_map(|at| squares.get(&(row + at / 3 - 1, column + at % 3 - 1)));
        let near = around
            .flat_map(|own| own.iter().take(MOST_IN_CELL))
            .filter_map(|&whole| {
                let most = reach(figure, &figures[whole])?;
                let apart = distance(figure.centre, figures[whole].centre);
                (apart <= most).then_some((apart, whole))
            });
        pairs.extend(near.min().map(|(_, whole)| (part, whole)));
    }
    for (part, whole) in pairs {
        let drawings = std::mem::take(&mut figures[part].drawings);
        let label = std::mem::take(&mut figures[part].label);
        let whole = &mut figures[whole];
        whole.drawings.extend(drawings);
        whole.label = format!("{} {label}", whole.label).trim().to_owned();
    }
    figures.retain(|figure| !figure.drawings.is_empty());
}
