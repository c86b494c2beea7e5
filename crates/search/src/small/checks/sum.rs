//! A weighted sum, split into groups of peers.
//!
//! Each group's cells differ, which bounds its total more tightly than its cells do one by one.
//! The other groups then leave it a range of totals, and if few sets of digits lie in that range,
//! it is narrowed as a cage is. A cage is the sum with one group.

use super::few;
use super::group::{Group, Reach};
use crate::small::mask::{MOST_DIGITS, facts};
use crate::small::masks::{Cells, DeadEnd, Masks, each, require};
use crate::small::peers::Peers;

/// A cell of up to this weight is counted that many times, so that it shares groups with lighter peers.
const MOST_REPEATS: i32 = 4;

/// A sum with this much slack on both sides is not worth a closer look.
const LOOSE: i32 = 6;

#[derive(Debug)]
pub(in crate::small) struct Sum {
    groups: Vec<Group>,
    total: i32,
    /// Only if every group weighs 1 or -1.
    glance: Option<Glance>,
}

/// The sum with no regard to peers, for a quick first look.
#[derive(Debug)]
struct Glance {
    plus: Vec<u8>,
    minus: Vec<u8>,
    /// The slack that peers take up when all cells are open.
    lost_to_peers: i32,
}

impl Sum {
    pub(in crate::small) fn new(terms: &[(u8, i32)], total: i32, peers: &Peers) -> Self {
        let mut groups = Vec::new();
        for (weight, cells) in layers(terms) {
            for peers in peers.groups(cells) {
                // More peers than digits is a dead end that the search will meet by itself.
                let cells: Vec<u8> = each(peers).collect();
                groups.extend(
                    cells
                        .chunks(MOST_DIGITS)
                        .map(|some| Group::new(some, weight)),
                );
            }
        }
        let glance = Glance::new(&groups);
        Self {
            groups,
            total,
            glance,
        }
    }

    pub(in crate::small) fn group_count(&self) -> usize {
        self.groups.len()
    }

    /// `reaches` is room to work in.
    #[inline]
    pub(super) fn narrow(
        &self,
        masks: &mut Masks,
        peers: &Peers,
        reaches: &mut Vec<Reach>,
    ) -> Result<(), DeadEnd> {
        match (&self.groups[..], &self.glance) {
            ([cage], Some(_)) => {
                let (open, filled) = cage.split(masks);
                open.narrow_to(masks, peers, self.total - filled)
            }
            (_, Some(glance)) if glance.is_loose(masks, self.total) => Ok(()),
            _ => self.narrow_groups(masks, peers, reaches),
        }
    }

    #[inline]
    fn narrow_groups(
        &self,
        masks: &mut Masks,
        peers: &Peers,
        reaches: &mut Vec<Reach>,
    ) -> Result<(), DeadEnd> {
        reaches.clear();
        let (mut total, mut least, mut most, mut open_cells) = (self.total, 0, 0, 0);
        for group in &self.groups {
            let (open, filled) = group.split(masks);
            total -= filled;
            if !open.cells().is_empty() {
                let reach = Reach::new(masks, open)?;
                least += reach.bounds().0;
                most += reach.bounds().1;
                open_cells += open.cells().len();
                reaches.push(reach);
            }
        }
        require((least..=most).contains(&total))?;
        let is_unweighted = || reaches.iter().all(|own| own.open.weight.abs() == 1);
        match &reaches[..] {
            [only] if is_unweighted() => only.open.narrow_to(masks, peers, total),
            _ if open_cells <= few::MOST_CELLS && is_unweighted() => {
                few::narrow(masks, reaches, total)
            }
            _ => {
                let (rise, fall) = (total - least, most - total);
                reaches
                    .iter()
                    .try_for_each(|own| own.narrow(masks, peers, rise, fall))
            }
        }
    }
}

/// Sets of cells with one weight each, which together make up `terms`.
fn layers(terms: &[(u8, i32)]) -> Vec<(i32, Cells)> {
    let mut layers: Vec<(i32, Cells)> = Vec::new();
    for &(cell, weight) in terms {
        let repeats = if weight.abs() <= MOST_REPEATS {
            weight.abs()
        } else {
            1
        };
        for _ in 0..repeats {
            let has_room = |(own, cells): &&mut (i32, Cells)| {
                *own == weight / repeats && cells >> cell & 1 == 0
            };
            match layers.iter_mut().find(has_room) {
                Some((_, cells)) => *cells |= 1 << cell,
                None => layers.push((weight / repeats, 1 << cell)),
            }
        }
    }
    layers
}

impl Glance {
    fn new(groups: &[Group]) -> Option<Self> {
        let cells = |weight| {
            let groups = groups.iter().filter(|group| group.weight == weight);
            groups.flat_map(Group::cells).copied().collect()
        };
        let pairs = |group: &Group| (0..group.cells().len() as i32).sum::<i32>();
        let is_unweighted = groups.iter().all(|group| group.weight.abs() == 1);
        is_unweighted.then(|| Self {
            plus: cells(1),
            minus: cells(-1),
            lost_to_peers: groups.iter().map(pairs).sum(),
        })
    }

    #[inline]
    fn is_loose(&self, masks: &Masks, total: i32) -> bool {
        let mut open = 0;
        let mut bounds = |cells: &[u8]| {
            let (mut least, mut most) = (0, 0);
            for facts in cells.iter().map(|&cell| facts(masks[cell])) {
                least += i32::from(facts.least);
                most += i32::from(facts.most);
                open += i32::from(facts.count > 1);
            }
            (least, most)
        };
        let (plus, minus) = (bounds(&self.plus), bounds(&self.minus));
        let slack = (total - plus.0 + minus.1).min(plus.1 - minus.0 - total);
        let cells = (self.plus.len() + self.minus.len()) as i32;
        open > few::MOST_CELLS as i32 && (slack - LOOSE) * cells >= self.lost_to_peers * open
    }
}
