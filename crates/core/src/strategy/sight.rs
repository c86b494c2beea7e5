//! Names the rule by which a step's cells see each other, such as a knight's move.
//!
//! Strategies know only that cells are peers. So the driver looks over each finished step for the
//! pairs that it needs and that no row, column or box explains, and adds a sentence on them.

use crate::{Candidate, Cell, CellSet, Digit, Fact, Grid, House, Rules};
use crate::{Sentence, Step, sentence};

/// More pairs than this are left to the picture.
const MOST_NAMED: usize = 6;

/// The cases to try in finding out whether a step can do without a pair.
const PATIENCE: u32 = 200;

/// A step with more candidates is too long to take apart.
const MOST_CANDIDATES: usize = 120;

/// Whether some cells are peers for a reason other than a row, a column or a box. Kakuro's runs are its rows and columns.
pub(super) fn is_unusual(rules: &Rules) -> bool {
    let mut differing = rules.primitives().iter().filter(|own| own.only_differs());
    differing.any(|own| rules.clues()[own.clue()].kind() != "run")
}

pub(super) fn name_rules<S: CellSet>(step: &mut Step, grid: &Grid<'_, S>, rules: &Rules) {
    if step.search().is_some() {
        return;
    }
    let sight = Sight { step, grid, rules };
    let mut pairs = sight.blockers();
    pairs.extend(sight.needed());
    let mut sightings: Vec<Sighting> = Vec::new();
    for alike in pairs.chunk_by(|a, b| a.0 == b.0).take(MOST_NAMED) {
        let from = alike[0].0;
        let seer = match grid.digit(from) {
            Some(digit) => sentence!("the {digit} in {from}", digit, from),
            None => from.into(),
        };
        let means = Vec::from_iter(alike.iter().map(|&(_, to)| (sight.means(from, to), to)));
        for same in means.chunk_by(|a, b| a.0 == b.0) {
            let (means, seen) = (
                same[0].0.clone(),
                Vec::from_iter(same.iter().map(|it| it.1)),
            );
            let is_like = |own: &&mut Sighting| own.means == means && own.seen == seen;
            match sightings.iter_mut().find(is_like) {
                Some(own) => own.seers.push(seer.clone()),
                None => sightings.push(Sighting {
                    means,
                    seers: vec![seer.clone()],
                    seen,
                }),
            }
        }
    }
    while let Some(means) = sightings.first().map(|own| own.means.clone()) {
        let alike = sightings.extract_if(.., |own| own.means == means);
        let clauses = Sentence::join(", and ", alike.map(Sighting::clause));
        step.add_words(sentence!(" {means}, {clauses}.", means, clauses));
    }
}

/// Cells that see the same others in the same way.
struct Sighting {
    means: Sentence,
    seers: Vec<Sentence>,
    seen: Vec<Cell>,
}

impl Sighting {
    fn clause(self) -> Sentence {
        let template = match self.seers.len() {
            1 => "{seers} sees {seen}",
            _ => "{seers} see {seen}",
        };
        let (seers, seen) = (Sentence::and(self.seers), Sentence::and(self.seen));
        sentence!(template, seers, seen)
    }
}

struct Sight<'a, S: CellSet> {
    step: &'a Step,
    grid: &'a Grid<'a, S>,
    rules: &'a Rules,
}

impl<S: CellSet> Sight<'_, S> {
    fn sees(&self, a: Cell, b: Cell) -> bool {
        self.grid.geometry().peers(a).contains(b)
    }

    /// Whether two cells share a usual house, or something that the step has named.
    fn is_plain(&self, a: Cell, b: Cell) -> bool {
        let shaded = self.step.pattern().houses();
        let is_named =
            |house: House| house.kind().is_usual() || shaded.iter().any(|own| own.0 == house);
        let is_cited =
            |fact: &Fact| matches!(fact, Fact::Clue { index } if self.group(a, b) == Some(*index));
        let mut around = self.grid.geometry().houses_around(S::of(a).with(b));
        let mut short = self.rules.board().short_groups();
        around.any(is_named)
            || short.any(|own| own.1.contains(&a) && own.1.contains(&b))
            || self.step.proof().facts().iter().any(is_cited)
    }

    /// The first clue that makes two cells differ.
    fn group(&self, a: Cell, b: Cell) -> Option<usize> {
        let primitives = self.rules.primitives().iter();
        let mut groups = primitives.filter(|own| own.only_differs());
        let group = groups.find(|own| own.cells().contains(&a) && own.cells().contains(&b));
        group.map(|group| group.clue())
    }

    fn means(&self, a: Cell, b: Cell) -> Sentence {
        let clue = self.group(a, b).and_then(|clue| self.rules.site(clue));
        let means = clue.and_then(|clue| clue.clue().info().sight());
        let house = self.grid.geometry().houses_around(S::of(a).with(b)).next();
        match (means, clue, house) {
            (Some(means), ..) => sentence!("By {means}", means),
            (_, Some(clue), Some(house)) if clue.cells().is_empty() => {
                sentence!("Through {house}", house)
            }
            (_, Some(clue), _) => sentence!("Through {name}", name = clue.name()),
            _ => "By a rule of this puzzle".into(),
        }
    }

    /// For a step on one cell or one digit: each placed digit that only a rule lets take a candidate.
    fn blockers(&self) -> Vec<(Cell, Cell)> {
        let (grid, geometry) = (self.grid, self.grid.geometry());
        let absent: Vec<(Cell, Digit)> = match self.step.proof().facts() {
            [Fact::Cell { cell, digits }] => {
                let others = (grid.size().digits() - *digits).iter();
                others.map(|digit| (*cell, digit)).collect()
            }
            [Fact::House { house, digit, .. }] => {
                let others = (geometry.cells(*house) & grid.open()) - grid.places(*digit);
                others.iter().map(|cell| (cell, *digit)).collect()
            }
            _ => Vec::new(),
        };
        let blocker = |(cell, digit)| {
            let blockers = grid.filled(digit) & geometry.peers(cell);
            let is_plain = blockers.iter().any(|own| self.is_plain(own, cell));
            blockers
                .first()
                .filter(|_| !is_plain)
                .map(|own| (own, cell))
        };
        let mut pairs = Vec::from_iter(absent.into_iter().filter_map(blocker));
        pairs.sort();
        pairs
    }

    /// The pairs of empty cells that the argument can't do without.
    fn needed(&self) -> Vec<(Cell, Cell)> {
        let facts = self.step.proof().facts();
        let choices = Vec::from_iter(facts.iter().filter_map(choice));
        let is_simple = choices.len() == facts.len();
        let mut pairs = self.pairs(&choices.concat());
        if pairs.is_empty() {
            return pairs;
        }
        let is_short = choices.iter().map(Vec::len).sum::<usize>() <= MOST_CANDIDATES;
        if !(is_simple && is_short && self.follows(&choices, &pairs)) {
            return self.drawn();
        }
        for at in (0..pairs.len()).rev() {
            let pair = pairs.remove(at);
            if !self.follows(&choices, &pairs) {
                pairs.insert(at, pair);
            }
        }
        pairs
    }

    /// The pairs that only a rule makes rivals, among `candidates` and the eliminations.
    fn pairs(&self, candidates: &[Candidate]) -> Vec<(Cell, Cell)> {
        let earlier = |at: usize| candidates[..at].iter().chain(self.step.eliminations());
        let pairs =
            (0..candidates.len()).flat_map(|at| earlier(at).map(move |&b| (candidates[at], b)));
        self.unusual(pairs)
    }

    /// The pairs that the picture links, or that join a marked candidate to an elimination.
    fn drawn(&self) -> Vec<(Cell, Cell)> {
        let pattern = self.step.pattern();
        let weak = pattern.links().iter().filter(|link| !link.is_strong());
        let linked = weak.flat_map(|link| each_with_each(link.from(), link.to()));
        let marked = Vec::from_iter(pattern.candidates().iter().map(|own| own.0));
        self.unusual(linked.chain(each_with_each(&marked, self.step.eliminations())))
    }

    fn unusual(&self, pairs: impl Iterator<Item = (Candidate, Candidate)>) -> Vec<(Cell, Cell)> {
        let rivals = pairs.filter(|(a, b)| a.digit == b.digit && self.sees(a.cell, b.cell));
        let mut pairs = Vec::from_iter(rivals.map(|(a, b)| (a.cell, b.cell)));
        pairs.sort();
        pairs.dedup();
        pairs.retain(|&(a, b)| !self.is_plain(a, b));
        pairs
    }

    /// Whether the conclusions follow from `choices`, if only `pairs` see each other by a rule.
    fn follows(&self, choices: &[Vec<Candidate>], pairs: &[(Cell, Cell)]) -> bool {
        let clash = |a: Candidate, b: Candidate| {
            let is_paired =
                || pairs.contains(&(a.cell, b.cell)) || pairs.contains(&(b.cell, a.cell));
            match (a.cell == b.cell, a.digit == b.digit) {
                (true, is_same) => !is_same,
                (false, true) => {
                    self.sees(a.cell, b.cell) && (is_paired() || self.is_plain(a.cell, b.cell))
                }
                (false, false) => false,
            }
        };
        let fails = |keep: &dyn Fn(Candidate) -> bool| {
            !may_meet(narrowed(choices, keep), &clash, &mut { PATIENCE })
        };
        let (placed, gone) = (self.step.placements(), self.step.eliminations());
        placed.iter().all(|&placed| fails(&|own| own != placed))
            && gone.iter().all(|&gone| fails(&|own| !clash(own, gone)))
    }
}

fn each_with_each<'a>(
    first: &'a [Candidate],
    second: &'a [Candidate],
) -> impl Iterator<Item = (Candidate, Candidate)> {
    first
        .iter()
        .flat_map(move |&a| second.iter().map(move |&b| (a, b)))
}

/// The candidates of which `fact` makes one true.
fn choice(fact: &Fact) -> Option<Vec<Candidate>> {
    match fact {
        Fact::Cell { cell, digits } => Some(
            digits
                .iter()
                .map(|digit| Candidate::new(*cell, digit))
                .collect(),
        ),
        Fact::House { digit, cells, .. } => Some(
            cells
                .iter()
                .map(|&cell| Candidate::new(cell, *digit))
                .collect(),
        ),
        _ => None,
    }
}

fn narrowed(choices: &[Vec<Candidate>], keep: &dyn Fn(Candidate) -> bool) -> Vec<Vec<Candidate>> {
    let kept = |choice: &Vec<Candidate>| choice.iter().copied().filter(|&own| keep(own)).collect();
    choices.iter().map(kept).collect()
}

/// Whether each choice may have a candidate, of which no two clash.
fn may_meet(
    mut choices: Vec<Vec<Candidate>>,
    clash: &dyn Fn(Candidate, Candidate) -> bool,
    patience: &mut u32,
) -> bool {
    let tightest = (0..choices.len()).min_by_key(|&at| choices[at].len());
    let (Some(at), Some(left)) = (tightest, patience.checked_sub(1)) else {
        return true;
    };
    *patience = left;
    choices.swap_remove(at).into_iter().any(|chosen| {
        may_meet(
            narrowed(&choices, &|own| !clash(own, chosen)),
            clash,
            patience,
        )
    })
}
