//! Colouring: follow a cell's digit, whatever it is, to its only home in one house after another.
//!
//! ```text
//! A . . | . . .      if a knight's move keeps A from all but one cell of the next box,
//! . . . | . . A      the two hold the same digit, and so share their candidates
//! ```

use pencilmark_core::clues::Demand;
use pencilmark_core::{
    Candidate, Cell, CellSet, Digit, DigitSet, Effects, Explanation, Fact, Flow, Grade, House,
    Info, Pattern, Proof, Role, Sentence, Sink, Strategy, View, sentence,
};

use super::trial::{Story, refute_within};
use super::{Supposition, Telling};
use crate::interplay::inference::Reasoner;
use crate::interplay::worksheet::Worksheets;
use crate::links;
use crate::scan::houses_boxes_first;

const MOST_LINKS: usize = 8;
/// After the colouring.
const MOST_INFERENCES: usize = 2;

pub(crate) struct EqualCells;

impl<S: CellSet> Strategy<S> for EqualCells {
    fn info(&self) -> Info {
        Info::new("equal-cells", "Colouring equal cells")
            .graded(Grade::Expert)
            .variants_only()
            .described(
                "Colour a cell, and follow its digit, whatever that is, to its only home in one \
                house after another. The coloured cells are equal: they share their candidates, \
                and a digit that they can't all hold leaves each of them.",
            )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let (twins, mut colours) = (twins(view), Vec::<Colour<'_, S>>::new());
        for seed in view.grid().open() {
            let colour = Colour::spread(view, seed, &twins);
            sink.spend(60 * (1 + colour.links.len() * view.geometry().houses().len() / 8) as u64)?;
            if !colour.links.is_empty() && colours.iter().all(|own| own.cells != colour.cells) {
                colours.push(colour);
            }
        }
        let mut unequal =
            Vec::from_iter(colours.iter().filter_map(Colour::with_unequal_candidates));
        unequal.sort_by_key(|colour| colour.links.len());
        unequal
            .iter()
            .try_for_each(|colour| colour.offer_shared(sink))?;
        Worksheets::with(view, sink, |sheets, sink| {
            let reasoner = Reasoner::everywhere(sheets, view.grid());
            colours.sort_by_key(|colour| colour.links.len());
            colours
                .iter()
                .try_for_each(|colour| colour.try_digits(&reasoner, sink))
        })
    }
}

/// Why a cell has the colour.
#[derive(Clone, Copy)]
enum Link {
    /// It is the digit's only home there.
    Home(House),
    /// The clue at this place makes it the twin of that cell.
    Twin(usize, Cell),
}

/// Each cell that a clue makes equal to another.
fn twins<S: CellSet>(view: &View<'_, S>) -> Vec<(Cell, Link)> {
    let mut twins = Vec::new();
    for primitive in view.puzzle().rules().primitives() {
        if let (Demand::Pair(relation), &[a, b]) = (primitive.demand(), primitive.cells()) {
            let is_copied = |digit| relation.partners(0, digit) == DigitSet::of(digit);
            if view.grid().size().digits().iter().all(is_copied) {
                let clue = primitive.clue();
                twins.extend([(a, Link::Twin(clue, b)), (b, Link::Twin(clue, a))]);
            }
        }
    }
    twins
}

#[derive(Clone)]
struct Colour<'a, S: CellSet> {
    view: &'a View<'a, S>,
    seed: Cell,
    links: Vec<(Cell, Link)>,
    cells: S,
    /// The cells that see one of them.
    seen: S,
    /// The candidates that they all have.
    digits: DigitSet,
}

impl<'a, S: CellSet> Colour<'a, S> {
    fn new(view: &'a View<'a, S>, seed: Cell) -> Self {
        Self {
            view,
            seed,
            links: Vec::new(),
            cells: S::of(seed),
            seen: view.geometry().peers(seed),
            digits: view.grid().candidates(seed),
        }
    }

    fn spread(view: &'a View<'a, S>, seed: Cell, twins: &[(Cell, Link)]) -> Self {
        let mut colour = Self::new(view, seed);
        while colour.links.len() < MOST_LINKS {
            let homes = houses_boxes_first(view.geometry())
                .filter_map(|house| Some((colour.home(house)?, Link::Home(house))));
            let Some(next) = twins
                .iter()
                .copied()
                .chain(homes)
                .find(|&link| colour.reaches(link))
            else {
                break;
            };
            colour.add(next);
        }
        colour
    }

    fn home(&self, house: House) -> Option<Cell> {
        let grid = self.view.grid();
        let may_hold = |all, digit| all | grid.places(digit) | grid.filled(digit);
        let homes = self.digits.iter().fold(S::EMPTY, may_hold) - self.seen;
        (homes & self.view.geometry().cells(house)).single()
    }

    fn reaches(&self, (cell, link): (Cell, Link)) -> bool {
        (self.view.grid().open() - self.cells).contains(cell)
            && match link {
                Link::Home(house) => self.home(house) == Some(cell),
                Link::Twin(_, twin) => self.cells.contains(twin),
            }
    }

    fn add(&mut self, (cell, link): (Cell, Link)) {
        self.links.push((cell, link));
        self.cells.insert(cell);
        self.seen |= self.view.geometry().peers(cell);
        self.digits &= self.view.grid().candidates(cell);
    }

    /// The same colour with as few links as still pass `test`, if it passes.
    fn trimmed(&self, test: impl Fn(&Self) -> bool) -> Option<Self> {
        let mut best = Some(self.clone()).filter(&test)?;
        for &(spared, _) in self.links.iter().rev() {
            let mut colour = Self::new(self.view, self.seed);
            for &link in &best.links {
                if link.0 != spared && colour.reaches(link) {
                    colour.add(link);
                }
            }
            if test(&colour) {
                best = colour;
            }
        }
        Some(best)
    }

    fn with_unequal_candidates(&self) -> Option<Self> {
        let losses = |colour: &Self| {
            let cells = colour.cells.iter();
            cells
                .map(|cell| (self.view.grid().candidates(cell) - colour.digits).len())
                .sum::<usize>()
        };
        self.trimmed(|colour| losses(colour) >= losses(self).max(1))
    }

    fn offer_shared(&self, sink: &mut Sink<'_>) -> Flow {
        let grid = self.view.grid();
        let others = grid.size().digits() - self.digits;
        sink.offer(
            Supposition {
                cells: self.cells,
                digits: others,
            }
            .denial(),
            |effects| {
                let words = sentence!(
                    "{colouring}. The coloured cells share only {digits}, so {conclusion}.",
                    colouring = self.words(),
                    digits = Sentence::and(self.digits),
                    conclusion = effects.conclusion(),
                );
                self.explain(words, Proof::from_iter(self.facts()), Pattern::new())
            },
        )
    }

    /// Offers each digit that soon fails if it is in all the coloured cells.
    fn try_digits(&self, reasoner: &Reasoner<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let (grid, cells) = (self.view.grid(), self.cells);
        let is_suspect = |&digit: &Digit| {
            cells
                .iter()
                .any(|cell| links::is_suspect(self.view, Candidate::new(cell, digit)))
        };
        let suspects = self.digits.iter().filter(is_suspect);
        let suspects = suspects.map(|digit| Supposition {
            cells,
            digits: DigitSet::of(digit),
        });
        let fails_in = |story: &Story<S>, cells| {
            story.refutes(
                Supposition {
                    cells,
                    ..story.supposition
                },
                reasoner,
                grid,
            )
        };
        let needs_colour =
            |story: &Story<S>| !cells.iter().any(|cell| fails_in(story, S::of(cell)));
        for mut story in refute_within(
            reasoner,
            grid,
            suspects,
            MOST_INFERENCES,
            &needs_colour,
            sink,
        )? {
            let Some(colour) = self.trimmed(|colour| fails_in(&story, colour.cells)) else {
                continue;
            };
            story.supposition.cells = colour.cells;
            sink.offer(story.supposition.denial(), |effects| {
                colour.explain_story(reasoner, &story, effects)
            })?;
        }
        Flow::Continue(())
    }

    fn explain_story(
        &self,
        reasoner: &Reasoner<'_, S>,
        story: &Story<S>,
        effects: &Effects,
    ) -> Explanation {
        let telling = Telling::new(self.view, reasoner, story);
        let words = sentence!(
            "{colouring}. {story}. So {conclusion}.",
            colouring = self.words(),
            story = telling.words(),
            conclusion = effects.conclusion(),
        );
        let proof = Proof::from_iter(self.facts().into_iter().chain(telling.facts()));
        self.explain(
            words,
            proof.with_lemmas(telling.lemmas()),
            telling.pattern(),
        )
    }

    fn words(&self) -> Sentence {
        let rules = self.view.puzzle().rules();
        let links = self.links.iter().map(|&(cell, link)| match link {
            Link::Home(house) => sentence!("in {house} it fits only in {cell}", house, cell),
            Link::Twin(clue, _) => {
                let name = Sentence::and(rules.site(clue).map(|clue| clue.name()));
                sentence!("{name} copies it to {cell}", name, cell)
            }
        });
        let links = Sentence::join(", then ", links).capitalized();
        sentence!(
            "Colour the digit of {seed}, whatever it is. {links}",
            seed = self.seed,
            links
        )
    }

    fn facts(&self) -> Vec<Fact> {
        let grid = self.view.grid();
        let mut facts = Vec::from_iter(self.cells.iter().map(|cell| grid.cell_fact(cell)));
        for &(_, link) in &self.links {
            let digits = grid.candidates(self.seed).iter();
            match link {
                Link::Home(house) => {
                    facts.extend(digits.map(|digit| grid.house_fact(house, digit)))
                }
                Link::Twin(index, _) => facts.push(Fact::Clue { index }),
            }
        }
        facts
    }

    /// `story` is the picture of what follows from the colouring.
    fn explain(&self, words: Sentence, proof: Proof, story: Pattern) -> Explanation {
        let rest = story
            .cells()
            .iter()
            .map(|own| own.0)
            .filter(|&cell| !self.cells.contains(cell));
        // Nobody can see a region that isn't a box unless it is pointed out.
        let regions = self.links.iter().filter_map(|own| match own.1 {
            Link::Home(house) if !house.kind().is_usual() => Some(house),
            _ => None,
        });
        let houses = story.houses().iter().map(|own| own.0).chain(regions);
        let marks = story.candidates().iter();
        let pattern = marks.fold(Pattern::new(), |all, &(own, role)| {
            all.mark_each(role, [own])
        });
        let pattern = (pattern.shade(Role::Cover, houses))
            .tint(Role::Cover, rest)
            .tint(Role::Base, self.cells.sorted());
        let subject = sentence!("where the digit of {it} can go", it = self.seed);
        Explanation::new(words, proof)
            .pattern(pattern)
            .about(subject)
    }
}
