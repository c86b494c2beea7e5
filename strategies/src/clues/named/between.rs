//! Between lines and lockout lines: what the ends allow inside, and what the inside asks of the ends.
//!
//! ```text
//! (.) - 4 - 6 - (.)      one circle is below 4 and the other above 6
//! ```

use super::prelude::*;

/// As many as a person would write down.
const MOST_PAIRS: usize = 8;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("line-ends", "Line ends")
        .for_clues(&["between", "lockout"])
        .described(
            "A between line has no 1 or 9 inside, and its circles must reach past every digit on it. \
             A lockout line has no 5 inside. Once the ends have few pairs left, each pair says what \
             the inside can be.",
        ),
    &[inside, ends, end_pairs],
);

#[derive(Clone, Copy)]
struct Line<'a> {
    view: ClueView<'a>,
    ends: [Cell; 2],
    inside: &'a [Cell],
}

impl<'a> Line<'a> {
    fn of(view: ClueView<'a>) -> Self {
        let (cells, last) = (view.cells(), view.cells().len() - 1);
        Self {
            view,
            ends: [cells[0], cells[last]],
            inside: &cells[1..last],
        }
    }

    fn is_lockout(self) -> bool {
        self.view.kind() == "lockout"
    }

    /// What the inside may hold with these digits at the ends, unless they are too close.
    fn allowed(self, [a, b]: [Digit; 2]) -> Option<DigitSet> {
        let (low, high) = (worth(a.min(b)), worth(a.max(b)));
        match self.is_lockout() {
            true if high - low < self.view.clue.value() => None,
            true => Some(self.view.digits() - span(low, high)),
            false => Some(span(low + 1, high - 1)),
        }
    }

    /// The digits that the ends may have, with what each pair allows inside.
    fn pairs(self) -> impl Iterator<Item = ([Digit; 2], DigitSet)> + Clone {
        let grid = self.view.grid;
        let [firsts, lasts] = self.ends.map(|end| grid.options(end));
        let must_differ = grid.sees(self.ends[0], self.ends[1]);
        let pairs = firsts
            .iter()
            .flat_map(move |a| lasts.iter().map(move |b| [a, b]));
        let pairs = pairs.filter(move |[a, b]| a != b || !must_differ);
        pairs.filter_map(move |pair| Some((pair, self.allowed(pair)?)))
    }

    /// Whether each inner cell has a digit among `allowed`, and those that see each other have enough.
    fn fits(self, groups: &[Few<Cell>], allowed: DigitSet) -> bool {
        let grid = self.view.grid;
        let has_digit = |&cell: &Cell| grid.options(cell).intersects(allowed);
        let has_enough = |group: &Few<Cell>| (grid.pool(group) & allowed).len() >= group.len();
        self.inside.iter().all(has_digit) && groups.iter().all(has_enough)
    }

    fn rule(self) -> Sentence {
        let template = match self.is_lockout() {
            true => {
                "The ends of {name} differ by at least {gap}, and lock their range out of the line"
            }
            false => "The digits inside {name} lie between its ends",
        };
        sentence!(
            template,
            name = self.view.name(),
            gap = self.view.clue.value()
        )
    }

    fn kept_ends(self, pairs: impl Iterator<Item = [Digit; 2]> + Clone) -> [(Cell, DigitSet); 2] {
        [0, 1].map(|end| {
            (
                self.ends[end],
                pairs.clone().map(|pair| pair[end]).collect(),
            )
        })
    }
}

fn inside(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let line = Line::of(view);
    let allowed = (line.pairs()).fold(DigitSet::EMPTY, |all, pair| all | pair.1);
    view.confine(sink, line.inside, allowed, || {
        let is_free = |end| view.grid.options(end) == view.digits();
        let ends = match line.ends.map(is_free) {
            [true, true] => ", whatever they are".into(),
            _ => {
                let [a, b] = line.ends.map(|end| view.grid.holds(end));
                sentence!(". {a}, and {b}", a, b)
            }
        };
        Reason::new(sentence!("{rule}{ends}", rule = line.rule(), ends)).given(line.ends)
    })
}

/// The low end and the high end must reach past the inside, and leave room for its different digits.
fn ends(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let (grid, line) = (view.grid, Line::of(view));
    let low = line
        .inside
        .iter()
        .copied()
        .min_by_key(|&cell| grid.most(cell));
    let high = line
        .inside
        .iter()
        .copied()
        .max_by_key(|&cell| grid.least(cell));
    let (Some(low), Some(high), false) = (low, high, line.is_lockout()) else {
        return Flow::Continue(());
    };
    let (below, above) = (grid.most(low), grid.least(high));
    let groups = grid.groups(line.inside);
    let room = groups.iter().map(|group| group.len()).max().unwrap_or(0);
    let reaches = |&([a, b], allowed): &([Digit; 2], DigitSet)| {
        worth(a.min(b)) < below && worth(a.max(b)) > above && allowed.len() >= room
    };
    let pairs = line.pairs().filter(reaches).map(|pair| pair.0);
    view.offer(sink, grid.keeping(line.kept_ends(pairs)), || {
        let template = match room {
            1 => "{rule}. So one end is below {below} and the other above {above}. {a}, and {b}",
            _ => {
                "{rule}. So one end is below {below} and the other above {above}, with room for \
                 {room} different digits between them. {a}, and {b}"
            }
        };
        let [a, b] = line.ends.map(|end| view.grid.holds(end));
        let (below, above, room) = (digit(below), digit(above), number(room));
        let words = sentence!(template, rule = line.rule(), below, above, room, a, b);
        Reason::new(words).given([low, high]).given(line.ends)
    })
}

fn end_pairs(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let (grid, line) = (view.grid, Line::of(view));
    let groups = grid.groups(line.inside);
    let pairs = line.pairs().filter(|pair| line.fits(&groups, pair.1));
    let pairs = Vec::from_iter(pairs);
    sink.spend((pairs.len() * line.inside.len()) as u64)?;
    let allowed = pairs.iter().fold(DigitSet::EMPTY, |all, pair| all | pair.1);
    let inside = line.inside.iter().map(|&cell| (cell, allowed));
    let ends = line.kept_ends(pairs.iter().map(|pair| pair.0));
    if pairs.is_empty() || (pairs.len() > MOST_PAIRS && !line.is_lockout()) {
        return Flow::Continue(());
    }
    view.offer(sink, grid.keeping(inside.chain(ends)), || {
        let mut sets = Vec::from_iter(pairs.iter().map(|pair| DigitSet::from_iter(pair.0)));
        sets.sort_by_key(|set| (set.first(), *set));
        sets.dedup();
        let words = sentence!(
            "{rule}. To leave the inside its digits, the ends can only be {pairs}",
            rule = line.rule(),
            pairs = Sentence::or(sets.into_iter().map(|set| Sentence::join("-", set))),
        );
        Reason::new(words).given(view.cells().iter().copied())
    })
}
