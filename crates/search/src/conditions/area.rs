//! Cells that must make one area.

use std::collections::VecDeque;

use pencilmark_core::DigitSet;
use pencilmark_core::clues::Area;

const FAR: u16 = u16::MAX;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    In,
    Open,
    Out,
}

/// An area as some options leave it.
struct Map<'a> {
    area: &'a Area,
    places: Vec<Place>,
    /// How many open cells may still join. `None` if it has too many already.
    spare: Option<u16>,
}

impl<'a> Map<'a> {
    fn new(area: &'a Area, options: &[DigitSet]) -> Self {
        let place = |own: &DigitSet| match *own & area.digits() {
            DigitSet::EMPTY => Place::Out,
            wanted if wanted == *own => Place::In,
            _ => Place::Open,
        };
        let places = Vec::from_iter(options.iter().map(place));
        let inside = places.iter().filter(|&&own| own == Place::In).count();
        let spare = area.cell_count().map_or(Some(FAR - 1), |count| {
            Some(count.checked_sub(inside)? as u16)
        });
        Self {
            area,
            places,
            spare,
        }
    }

    fn all(&self, place: Place) -> impl Iterator<Item = usize> + Clone {
        (0..self.places.len()).filter(move |&at| self.places[at] == place)
    }

    /// By cell: the fewest open cells that must join for the area to reach it from `start`, if that is at most `most`.
    fn distances(&self, start: usize, most: u16) -> Vec<u16> {
        let mut distances = vec![FAR; self.places.len()];
        let mut waiting = VecDeque::from([start]);
        distances[start] = 0;
        while let Some(at) = waiting.pop_front() {
            for &next in self.area.neighbours(at) {
                match self.places[next] {
                    Place::In if distances[at] < distances[next] => {
                        distances[next] = distances[at];
                        waiting.push_front(next);
                    }
                    Place::Open if distances[at] < most && distances[at] + 1 < distances[next] => {
                        distances[next] = distances[at] + 1;
                        waiting.push_back(next);
                    }
                    _ => {}
                }
            }
        }
        distances
    }

    /// A cell of each piece that the area has so far, with the distances from it. One will do if it may be any size.
    fn pieces(&self, most: u16) -> Vec<(usize, Vec<u16>)> {
        let mut pieces: Vec<(usize, Vec<u16>)> = Vec::new();
        for at in self.all(Place::In) {
            if pieces
                .iter()
                .all(|own| own.1[at] != 0 && self.area.cell_count().is_some())
            {
                pieces.push((at, self.distances(at, most)));
            }
        }
        pieces
    }

    fn is_too_small(&self, distances: &[u16]) -> bool {
        distances.iter().filter(|&&own| own != FAR).count() < self.area.cell_count().unwrap_or(1)
    }

    /// Adds to `cuts` the cells below `at` in a depth-first walk that the area can't do without.
    /// Returns the earliest time that they link back to, whether they have a cell of the area, and their number.
    fn walk(&self, at: usize, walk: &mut Walk) -> (u16, bool, usize) {
        walk.clock += 1;
        let time = walk.clock;
        walk.times[at] = time;
        let (mut earliest, mut has_area, mut count, mut cut_off) =
            (time, self.places[at] == Place::In, 1, 1);
        for &next in self
            .area
            .neighbours(at)
            .iter()
            .filter(|&&next| self.places[next] != Place::Out)
        {
            if walk.times[next] != 0 {
                earliest = earliest.min(walk.times[next]);
                continue;
            }
            let below = self.walk(next, walk);
            if below.0 >= time {
                cut_off += below.2;
                walk.cuts.extend(below.1.then_some(at));
            }
            (earliest, has_area, count) =
                (earliest.min(below.0), has_area | below.1, count + below.2);
        }
        walk.losses.push((at, cut_off));
        (earliest, has_area, count)
    }
}

struct Walk {
    clock: u16,
    /// By cell: when it was first met, or 0.
    times: Vec<u16>,
    cuts: Vec<usize>,
    /// Each cell, with how many would be out of reach without it.
    losses: Vec<(usize, usize)>,
}

pub(super) fn narrow(area: &Area, options: &mut [DigitSet]) {
    let map = Map::new(area, options);
    let Some(spare) = map.spare else {
        return options.fill(DigitSet::EMPTY);
    };
    let pieces = map.pieces(spare);
    let Some(&(root, _)) = pieces.first() else {
        if map.all(Place::Open).count() < area.cell_count().unwrap_or(1) {
            options.fill(DigitSet::EMPTY);
        }
        return;
    };
    let mut has_shrunk = false;
    for (_, distances) in &pieces {
        if map.is_too_small(distances) || map.all(Place::In).any(|at| distances[at] == FAR) {
            return options.fill(DigitSet::EMPTY);
        }
        for at in map.all(Place::Open).filter(|&at| distances[at] == FAR) {
            options[at] -= area.digits();
            has_shrunk = true;
        }
    }
    // Each loss must follow from the options as they were, so the rest waits for the next look.
    if has_shrunk {
        return;
    }
    let mut walk = Walk {
        clock: 0,
        times: vec![0; options.len()],
        cuts: Vec::new(),
        losses: Vec::new(),
    };
    let (_, _, reached) = map.walk(root, &mut walk);
    let needed = walk
        .losses
        .iter()
        .filter(|own| reached - own.1 < area.cell_count().unwrap_or(0));
    for at in needed.map(|own| own.0).chain(walk.cuts) {
        options[at] &= area.digits();
    }
}

/// The reason is a wall around one piece, and with a limit on the size, all the cells that use it up.
pub(super) fn widen(area: &Area, options: &mut [DigitSet], widest: &[DigitSet]) {
    let map = Map::new(area, options);
    let explain = |most: u16| {
        let walls = map
            .pieces(most)
            .into_iter()
            .filter_map(|(start, distances)| {
                let stray = map.all(Place::In).find(|&at| distances[at] == FAR);
                let ends = match map.is_too_small(&distances) {
                    true => [start; 2],
                    false => [start, stray?],
                };
                let may_be_entered = |at: &usize| {
                    area.neighbours(*at)
                        .iter()
                        .any(|&next| distances[next] < most)
                };
                Some((
                    Vec::from_iter(map.all(Place::Out).filter(may_be_entered)),
                    ends,
                ))
            });
        walls.min_by_key(|own| own.0.len())
    };
    let (outside, inside): (Vec<usize>, Vec<usize>) = match map.spare {
        None => (
            Vec::new(),
            map.all(Place::In)
                .take(area.cell_count().unwrap_or(0) + 1)
                .collect(),
        ),
        Some(spare) => match (explain(FAR - 1), spare) {
            (Some((wall, ends)), _) => (wall, ends.into()),
            (None, _) if let Some((wall, _)) = explain(spare) => {
                (wall, map.all(Place::In).collect())
            }
            (None, _) => (map.all(Place::Out).collect(), map.all(Place::In).collect()),
        },
    };
    options.copy_from_slice(widest);
    outside
        .into_iter()
        .for_each(|at| options[at] -= area.digits());
    inside
        .into_iter()
        .for_each(|at| options[at] &= area.digits());
}
