//! The scale's breadth-first search from one assumption, which picks the path of a cycle or simple chain.

use smallvec::SmallVec;

use super::Family;
use super::chain::{Chain, Form, Inference, Reason, Statement};
use super::graph::Graph;
use super::links::Id;
use crate::deduction::{Eliminations, Tenths};
use crate::layout::{Candidate, Cells, Group, each, house_cells, houses_of, ones, peers};

/// A candidate that is on, because its partner `via` is off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tip {
    candidate: Candidate,
    via: Id,
    /// Where the tip that turned `via` off is in the queue.
    parent: u16,
    /// The number of links from the assumption.
    links: u16,
}

impl Tip {
    pub(super) fn strong_links(self) -> u32 {
        self.links.div_ceil(2).into()
    }
}

pub(super) struct Tree<'a> {
    graph: &'a Graph<'a>,
    start: Candidate,
    /// Each digit's linked places that have yet to be turned off.
    untouched: [Cells; 9],
    is_reached: Vec<bool>,
    queue: Vec<Tip>,
    expanded: usize,
    visits: u64,
}

impl<'a> Tree<'a> {
    pub(super) fn new(graph: &'a Graph<'a>) -> Self {
        Self {
            graph,
            start: Candidate::new(0, 0),
            untouched: graph.places,
            is_reached: vec![false; graph.nodes.len() + 1],
            queue: Vec::with_capacity(graph.nodes.len() + 1),
            expanded: 0,
            visits: 0,
        }
    }

    /// The work of all searches so far.
    pub(super) fn work(&self) -> u64 {
        self.visits
    }

    /// Starts over from a new assumption.
    pub(super) fn plant(&mut self, Statement { candidate, on }: Statement) {
        let (nobody, id) = (self.graph.nobody(), self.graph.id(candidate));
        self.start = candidate;
        self.untouched = self.graph.places;
        self.is_reached.fill(false);
        self.is_reached[usize::from(nobody)] = true;
        self.queue.clear();
        self.expanded = 0;
        if on {
            self.is_reached[usize::from(id)] = true;
            self.queue.push(Tip {
                candidate,
                via: nobody,
                parent: 0,
                links: 0,
            });
        } else {
            self.turn_off(candidate, 0, 1);
        }
    }

    #[inline]
    fn turn_off(&mut self, off: Candidate, parent: u16, links: u16) {
        let via = self.graph.id(off);
        self.untouched[off.digit()] &= !(1 << off.cell());
        for partner in self.graph.node(via).partners {
            if !std::mem::replace(&mut self.is_reached[usize::from(partner)], true) {
                let candidate = self.graph.node(partner).candidate;
                self.queue.push(Tip {
                    candidate,
                    via,
                    parent,
                    links,
                });
            }
        }
    }

    /// The tip that is next to grow, if any is left.
    pub(super) fn next_tip(&self) -> Option<Tip> {
        self.queue.get(self.expanded).copied()
    }

    /// Turns off the rivals of the next tip: those of its cell, then of its box, row and column.
    pub(super) fn grow(&mut self) {
        let (parent, tip) = (self.expanded as u16, self.queue[self.expanded]);
        let (cell, digit) = (tip.candidate.cell(), tip.candidate.digit());
        if self.graph.has_cell_links() {
            for other in ones(self.graph.sheet.digits(cell) & !(1 << digit)) {
                if self.untouched[other] & 1 << cell != 0 {
                    self.turn_off(Candidate::new(cell, other), parent, tip.links + 2);
                }
            }
        }
        if self.untouched[digit] & peers(cell) != 0 {
            for house in houses_of(cell) {
                for peer in each(self.untouched[digit] & house_cells(house) & peers(cell)) {
                    self.turn_off(Candidate::new(peer, digit), parent, tip.links + 2);
                }
            }
        }
        self.expanded += 1;
        self.visits += 4;
    }

    /// The tips along a path, last first, without an assumption that is on.
    fn path(&self, last: Tip) -> impl Iterator<Item = Tip> + Clone {
        let parent = |tip: &Tip| (tip.links > 2).then(|| self.queue[usize::from(tip.parent)]);
        std::iter::successors(Some(last), parent)
    }

    /// Appends the statements of a path, last first, down to the assumption.
    fn trace(&self, last: Tip, branch: &mut Vec<Inference>) {
        for tip in self.path(last) {
            let via = self.graph.node(tip.via);
            let id = self.graph.id(tip.candidate);
            let side = via.partners.iter().position(|&partner| partner == id);
            let group = via.candidate.groups()[side.expect("it arrived by a strong link")];
            branch.push(inference(tip.candidate, true, Reason::LastIn(group)));
            let reason = match tip.links {
                1 => Reason::Assumed,
                _ => Reason::Rival(self.queue[usize::from(tip.parent)].candidate),
            };
            branch.push(inference(via.candidate, false, reason));
        }
        if last.links.is_multiple_of(2) {
            branch.push(inference(self.start, true, Reason::Assumed));
        }
    }

    /// Searches from an assumption that is known to lead to its negation. Returns the last tip.
    pub(super) fn refute(&mut self, assumption: Statement) -> Tip {
        self.plant(assumption);
        let is_last = |tip: &&Tip| match assumption.on {
            true => tip.candidate.is_rival_of(assumption.candidate),
            false => tip.candidate == assumption.candidate,
        };
        let mut checked = 0;
        loop {
            if let Some(&last) = self.queue[checked..].iter().find(is_last) {
                return last;
            }
            checked = self.queue.len();
            self.grow();
        }
    }

    /// The chain that [`refute`](Self::refute) has just found.
    pub(super) fn chain(&self, last: Tip, rating: Tenths) -> Chain {
        let mut branch = Vec::with_capacity(usize::from(last.links) + 2);
        if last.candidate != self.start {
            branch.push(inference(self.start, false, Reason::Rival(last.candidate)));
        }
        self.trace(last, &mut branch);
        let conclusion = branch[0].statement;
        Chain {
            family: Family::Simple,
            form: Form::Simple(self.graph.pass),
            rating,
            complexity: branch.len() as u32,
            branches: vec![branch],
            placement: conclusion.on.then_some(conclusion.candidate),
            eliminations: conclusion.eliminations(self.graph.sheet),
        }
    }

    /// The ways from the next tip straight back to the start that repeat no statement.
    pub(super) fn closings(&self) -> SmallVec<[Tip; 4]> {
        let (graph, tip) = (self.graph, self.queue[self.expanded]);
        let mut closings = SmallVec::<[Tip; 4]>::new();
        for via in graph.node(graph.id(self.start)).partners {
            if via != graph.nobody()
                && graph.node(via).candidate.is_rival_of(tip.candidate)
                && tip.links > 0
                && self
                    .path(tip)
                    .chain(closings.iter().copied())
                    .all(|it| it.via != via)
            {
                let (parent, links) = (self.expanded as u16, tip.links + 2);
                closings.push(Tip {
                    candidate: self.start,
                    via,
                    parent,
                    links,
                });
            }
        }
        closings.sort_unstable_by_key(|closing| {
            let via = graph.node(closing.via).candidate;
            (Group::shared(tip.candidate, via), via)
        });
        closings
    }

    /// The places outside a cycle that see both an on and an off statement of it for their digit.
    pub(super) fn cycle_eliminations(&self, closing: Tip) -> Eliminations {
        let mut outside = Cells::MAX;
        let mut seeing_off = [0; 9];
        for tip in self.path(closing) {
            let (on, off) = (tip.candidate, self.graph.node(tip.via).candidate);
            outside &= !(1 << on.cell() | 1 << off.cell());
            seeing_off[off.digit()] |= peers(off.cell());
        }

        let mut eliminations = Eliminations::new();
        for on in self.path(closing).map(|tip| tip.candidate) {
            let targets = &mut seeing_off[on.digit()];
            *targets &= outside & self.graph.sheet.places(on.digit());
            for house in houses_of(on.cell()) {
                let cells = each(*targets & house_cells(house));
                eliminations.extend(cells.map(|cell| Candidate::new(cell, on.digit())));
                *targets &= !house_cells(house);
            }
        }
        eliminations
    }

    /// The cycle that `closing` completes.
    pub(super) fn cycle(&self, closing: Tip, eliminations: Eliminations, rating: Tenths) -> Chain {
        let mut branch = Vec::with_capacity(usize::from(closing.links) + 1);
        self.trace(closing, &mut branch);
        Chain {
            family: Family::Simple,
            form: Form::Cycle(self.graph.pass),
            rating,
            complexity: closing.links.into(),
            branches: vec![branch],
            placement: None,
            eliminations,
        }
    }
}

fn inference(candidate: Candidate, on: bool, reason: Reason) -> Inference {
    let statement = Statement { candidate, on };
    Inference { statement, reason }
}
