//! The groups of cells that a formula holds on.

use crate::{Board, Cell, HouseKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    /// All the cells at once.
    Whole,
    EachCell,
    /// Each run of so many along the line.
    Runs(usize),
    EveryTwo,
    /// Every two that share an edge.
    Adjacent,
    /// Each cell, and then those that share an edge with it.
    Neighbourhoods,
    Blocks,
    /// Those in each row, column or box.
    Within(HouseKind),
}

const NAMES: &[(&str, Scope)] = &[
    ("all the cells", Scope::Whole),
    ("each cell", Scope::EachCell),
    ("each 2 cells in a row", Scope::Runs(2)),
    ("every 2 cells", Scope::EveryTwo),
    ("each 2 adjacent cells", Scope::Adjacent),
    ("each cell with its neighbours", Scope::Neighbourhoods),
    ("each 2x2", Scope::Blocks),
    ("each row", Scope::Within(HouseKind::Row)),
    ("each column", Scope::Within(HouseKind::Column)),
    ("each box", Scope::Within(HouseKind::Box)),
];

/// The words that tell scopes apart.
fn gist(name: &str) -> Vec<String> {
    const FILLERS: &[&str] = &[
        "each", "every", "the", "cell", "cells", "of", "a", "with", "and", "its",
    ];
    let name = name
        .to_lowercase()
        .replace('×', "x")
        .replace("neighbors", "neighbours");
    let words = name
        .split_whitespace()
        .filter(|word| !FILLERS.contains(word));
    let plain = |word| match word {
        "two" | "pair" => "2",
        "three" => "3",
        "four" => "4",
        "region" => "box",
        word => word,
    };
    words.map(|word| plain(word).to_owned()).collect()
}

impl Scope {
    /// The error goes on from the rule's name.
    pub(super) fn named(name: &str) -> Result<Self, String> {
        let name = name.trim();
        let words = gist(name);
        let listed = NAMES.iter().find(|own| gist(own.0) == words);
        match (&words[..], listed) {
            _ if name.is_empty() => Ok(Self::Whole),
            (_, Some(&(_, scope))) => Ok(scope),
            ([count, rest @ ..], _)
                if rest == ["in", "row"]
                    && let Ok(count @ 1..) = count.parse() =>
            {
                Ok(Self::Runs(count))
            }
            _ => {
                let names = Vec::from_iter(NAMES.iter().map(|own| own.0)).join(", ");
                Err(format!("is on {name:?}, which is none of: {names}"))
            }
        }
    }

    /// With no `cells`, the rule holds all over the grid, and its runs go along rows and columns.
    pub(super) fn groups(self, cells: &[Cell], board: &Board) -> Vec<Vec<Cell>> {
        let size = board.size();
        let all = if cells.is_empty() {
            Vec::from_iter(size.cells())
        } else {
            cells.to_vec()
        };
        let each = all.iter().copied();
        let pairs = each
            .clone()
            .enumerate()
            .flat_map(|(at, a)| all[at + 1..].iter().map(move |&b| vec![a, b]));
        match self {
            Self::Whole => vec![all],
            Self::EachCell => each.map(|cell| vec![cell]).collect(),
            Self::Runs(length) if cells.is_empty() => {
                let run = |cell, step| {
                    std::iter::successors(Some(cell), move |&own| size.step(own, step)).take(length)
                };
                let runs = each
                    .flat_map(|cell| [(0, 1), (1, 0)].map(|step| Vec::from_iter(run(cell, step))));
                runs.filter(|run| run.len() == length).collect()
            }
            Self::Runs(length) => all.windows(length).map(<[_]>::to_vec).collect(),
            Self::EveryTwo => pairs.filter(|pair| pair[0] != pair[1]).collect(),
            Self::Adjacent => pairs
                .filter(|pair| size.adjacent(pair[0]).any(|own| own == pair[1]))
                .collect(),
            Self::Neighbourhoods => each
                .map(|cell| [cell].into_iter().chain(size.adjacent(cell)).collect())
                .collect(),
            Self::Blocks => size
                .blocks()
                .filter(|block| block.iter().all(|own| all.contains(own)))
                .map(Vec::from)
                .collect(),
            Self::Within(kind) => {
                let number = |cell: &Cell| match kind {
                    HouseKind::Row => Some(cell.row()),
                    HouseKind::Column => Some(cell.column()),
                    _ => board.region_of(*cell),
                };
                let mut cells = Vec::from_iter(each.filter(|cell| number(cell).is_some()));
                cells.sort_by_key(number);
                cells
                    .chunk_by(|a, b| number(a) == number(b))
                    .map(<[_]>::to_vec)
                    .collect()
            }
        }
    }
}
