//! Breadth-first search from every candidate with a strong link at once, each assumed off.
//!
//! It tells how long each simple chain is and where a cycle may start, but not their
//! paths. The ordered search then runs only from the few starts that can win.
//!
//! When one candidate being off turns another on, one of the two is true. So whatever is a rival
//! of both refutes itself, and needs no search of its own.

use super::graph::Graph;
use super::lanes::Lanes;
use super::links::Id;
use crate::layout::{Candidate, Cells, each, houses_of, ones, peers};

/// The search on one graph. A lane has the number of the candidate that it assumes off.
///
/// A round is a few passes over flat lists, in which no branch depends on the position.
pub(super) struct Wave<'a, const WORDS: usize> {
    graph: &'a Graph<'a>,
    rounds: u32,
    nodes: Vec<Reach<WORDS>>,
    /// The weak links, each once.
    weak: Vec<[Id; 2]>,
    /// For each candidate, the lanes that have turned it off. It has room for [`Graph::nobody`].
    off: Vec<Lanes<WORDS>>,
    /// The same for on.
    on: Vec<Lanes<WORDS>>,
    /// What `on` and `off` were before each round.
    history: Vec<Lanes<WORDS>>,
    /// Each digit's places that are refuted.
    victims: [Cells; 9],
    /// The ends of the paths that have a victim, where both are of its digit.
    pincers: Vec<[usize; 2]>,
}

struct Reach<const WORDS: usize> {
    rivals: Lanes<WORDS>,
    /// The candidates up to this one that could share a rival with it, and have yet to be tried.
    untried: Lanes<WORDS>,
}

impl<'a, const WORDS: usize> Wave<'a, WORDS> {
    pub(super) fn new(graph: &'a Graph<'a>) -> Self {
        let len = graph.nodes.len();
        let mut off = vec![Lanes::NONE; len + 1];
        let (mut of_digit, mut in_house) = ([Lanes::NONE; 9], [Lanes::NONE; 27]);
        let mut nodes = Vec::with_capacity(len);
        let mut weak = Vec::with_capacity(4 * len);
        // Each candidate meets only those before it.
        for (id, node) in graph.nodes.iter().enumerate() {
            let (own, houses) = (Lanes::only(id), houses_of(node.candidate.cell()));
            let [block, row, column] = houses.map(|house| in_house[house]);
            let (in_sight, alike) = (block | row | column, of_digit[node.candidate.digit()]);
            let mut rivals = in_sight & alike;
            if graph.has_cell_links() {
                rivals |= row & column;
            }
            let untried = in_sight | alike | own;
            nodes.push(Reach { rivals, untried });
            rivals.for_each(|rival| {
                nodes[rival].rivals |= own;
                weak.push([rival as Id, id as Id]);
            });
            houses.into_iter().for_each(|house| in_house[house] |= own);
            of_digit[node.candidate.digit()] |= own;
            off[id] = own;
        }
        Self {
            graph,
            rounds: 0,
            nodes,
            weak,
            off,
            on: vec![Lanes::NONE; len],
            history: Vec::with_capacity(16 * len),
            victims: [0; 9],
            pincers: Vec::new(),
        }
    }

    /// The number of strong links on the longest paths so far.
    pub(super) fn rounds(&self) -> u32 {
        self.rounds
    }

    pub(super) fn work(&self) -> u64 {
        u64::from(self.rounds) * (self.nodes.len() + self.weak.len()) as u64
    }

    /// Follows one more strong link and weak link. Returns false if nothing new is reached.
    pub(super) fn advance(&mut self) -> bool {
        let (on, off) = (self.on.as_mut_slice(), self.off.as_mut_slice());
        self.rounds += 1;
        self.history.extend_from_slice(on);
        self.history.extend_from_slice(&off[..on.len()]);
        let mut fresh = Lanes::NONE;
        for (node, on) in self.graph.nodes.iter().zip(&mut *on) {
            let [cell, block, row, column] = node.partners.map(|id| off[usize::from(id)]);
            let lanes = cell | block | row | column;
            fresh |= lanes - *on;
            *on = lanes;
        }
        if fresh.is_empty() {
            return false;
        }
        let off = &mut off[..on.len()];
        for link in &self.weak {
            let [first, second] = link.map(usize::from);
            off[first] |= on[second];
            off[second] |= on[first];
        }
        true
    }

    /// The candidates that turn themselves on when they are assumed off.
    pub(super) fn forced(&self) -> impl Iterator<Item = Candidate> {
        let ids = (0..self.on.len()).filter(|&id| self.on[id].contains(id));
        ids.map(|id| self.graph.nodes[id].candidate)
    }

    /// The candidates that turn themselves off when they are assumed on, as of the last harvest.
    pub(super) fn victims(&self) -> Vec<Candidate> {
        let mut victims = Vec::new();
        for (digit, cells) in self.victims.into_iter().enumerate() {
            let live = cells & self.graph.sheet.places(digit);
            victims.extend(each(live).map(|cell| Candidate::new(cell, digit)));
        }
        victims
    }

    /// Notes the victims of the paths so far.
    pub(super) fn harvest(&mut self) {
        self.harvest_among(|node| node.untried);
    }

    /// The same for just the paths whose ends are rivals: they close a cycle with no further round.
    pub(super) fn harvest_cycles(&mut self) {
        self.harvest_among(|node| node.untried & node.rivals);
    }

    #[inline]
    fn harvest_among(&mut self, lanes: impl Fn(&Reach<WORDS>) -> Lanes<WORDS>) {
        // Gathered first: one long loop ends more predictably than many short ones.
        let mut firsts = Lanes::<WORDS>::NONE;
        for (id, (node, &on)) in self.nodes.iter().zip(&self.on).enumerate() {
            firsts.insert_if(id, !(on & lanes(node)).is_empty());
        }
        firsts.for_each(|first| {
            let ends = self.on[first] & lanes(&self.nodes[first]);
            self.nodes[first].untried = self.nodes[first].untried - ends;
            ends.for_each(|second| self.strike_common_rivals([first, second]));
        });
    }

    #[inline]
    fn strike_common_rivals(&mut self, ends: [usize; 2]) {
        let sheet = self.graph.sheet;
        let [first, second] = ends.map(|id| self.graph.nodes[id].candidate);
        if first.digit() == second.digit() {
            let cells = peers(first.cell()) & peers(second.cell()) & sheet.places(first.digit());
            if cells != 0 {
                self.victims[first.digit()] |= cells;
                self.pincers.push(ends);
            }
        } else if first.cell() != second.cell() {
            self.victims[first.digit()] |= 1 << second.cell();
            self.victims[second.digit()] |= 1 << first.cell();
        }
        if first.cell() == second.cell() && self.graph.has_cell_links() {
            let others = sheet.digits(first.cell()) & !(1 << first.digit() | 1 << second.digit());
            ones(others).for_each(|digit| self.victims[digit] |= 1 << first.cell());
        }
    }

    /// The first round after which a candidate was on, or off, in one of `lanes`.
    /// There must have been one.
    fn distance(&self, lanes: Lanes<WORDS>, id: usize, on: bool) -> u32 {
        let column = if on { id } else { self.on.len() + id };
        let rounds = self.history.chunks_exact(2 * self.on.len());
        let too_early = rounds.take_while(|round| (round[column] & lanes).is_empty());
        too_early.count() as u32
    }

    /// The candidates that may lie on a cycle that eliminates something, each with the fewest
    /// strong links that it could have. Only numbers that are `wanted` count.
    ///
    /// Its victim has two rivals on it that are never alike: if `first` is off `second` is on, and
    /// the other way round. Each start is equivalent to one of them.
    pub(super) fn cycle_starts(&self, wanted: impl Fn(u32) -> bool) -> Vec<(u32, Candidate)> {
        let mut opposites = Vec::new();
        for &[first, second] in &self.pincers {
            let rivals = self.nodes[first].rivals;
            if !(self.off[second] & rivals).is_empty() {
                let there = self.distance(Lanes::only(first), second, true);
                let length = there + self.distance(rivals, second, false);
                if wanted(length) {
                    opposites.extend([(length, first, second), (length, second, first)]);
                }
            }
        }
        opposites.sort_unstable();

        let mut starts = Vec::new();
        let mut listed = Lanes::NONE;
        for (length, first, second) in opposites {
            (self.on[first] - listed).for_each(|start| {
                if self.off[start].contains(second) {
                    listed |= Lanes::only(start);
                    starts.push((length, self.graph.nodes[start].candidate));
                }
            });
        }
        starts.sort_unstable();
        starts
    }
}
