//! A step's conclusion as a solver says it: what cells are, and which house loses a digit.

use std::cmp::Reverse;

use super::effects::{clauses, placements};
use crate::{Candidate, Cell, Digit, DigitSet, Effects, House, Position, Sentence, Step, sentence};

/// So many digits are worth listing for a cell, however few it has lost.
const FEW_DIGITS: usize = 3;
/// So many cells go by the name of their clues.
const MANY_CELLS: usize = 5;

impl Step {
    /// The step as it is told at `position`: without the conclusions that are there already, and with
    /// the rest in a solver's words, such as "r1c1 and r1c2 are 1 and 2" or "the rest of row 1 has no 2".
    #[must_use]
    pub fn told_at(mut self, position: &Position) -> Self {
        let mut effects = self.effects.clone();
        let is_news = |it: &mut Candidate| position.candidates(it.cell).contains(it.digit);
        effects.placements.retain(is_news);
        effects.eliminations.retain(is_news);
        self.conclude(effects);
        // A chain or a net argues about the very candidates that it names.
        let is_argued = self.notation().is_some() || !self.pattern().links().is_empty();
        let board = position.rules().board();
        let said = self.effects.on(board);
        let words = match is_argued {
            true => said.words(Some(board)),
            false => Outcome::new(&self, &said, position).words(),
        };
        let words = words.into_conclusion(&self.effects);
        (self.explanation.sentence).replace_conclusion(&self.effects, &words);
        self.name_for(position.rules());
        self
    }
}

struct Outcome<'a> {
    step: &'a Step,
    placed: &'a [Candidate],
    after: Position,
    /// The empty cells that the picture tints or marks.
    subject: Vec<Cell>,
    /// The eliminations that have no words yet, by cell.
    untold: Vec<(Cell, DigitSet)>,
}

/// Cells of which none keeps a digit that another loses.
struct Alike {
    cells: Vec<Cell>,
    lost: DigitSet,
    kept: DigitSet,
}

impl<'a> Outcome<'a> {
    fn new(step: &'a Step, said: &'a Effects, before: &Position) -> Self {
        let mut after = before.clone();
        after.apply(step.effects());
        let tinted = step.pattern().cells().iter().map(|own| own.0);
        let marked = step.pattern().candidates().iter().map(|own| own.0.cell);
        let mut subject = Vec::from_iter(tinted.chain(marked));
        subject.retain(|&cell| after.size().contains(cell) && after.digit(cell).is_none());
        subject.sort_unstable();
        subject.dedup();
        Self {
            step,
            placed: said.placements(),
            after,
            subject,
            untold: said.losses_by_cell(),
        }
    }

    fn words(mut self) -> Sentence {
        let in_houses = self.tell_houses();
        let of_subject = self.tell_subject();
        let rest = self.untold.iter();
        let rest = rest.fold(Effects::new(), |all, &(cell, lost)| {
            all.eliminate_from(cell, lost)
        });
        let board = Some(self.after.rules().board());
        let placed = placements(self.placed, board);
        clauses(
            placed
                .chain(of_subject)
                .chain(in_houses)
                .chain(rest.denials(board)),
        )
    }

    /// "the rest of row 1 and box 2 has no 3 or 4".
    fn tell_houses(&mut self) -> Vec<Sentence> {
        let rules = self.after.rules().clone();
        let mut groups: Vec<(Vec<House>, DigitSet)> = Vec::new();
        let mut houses = Vec::from_iter(rules.houses());
        let victims = |cells: &[Cell]| {
            self.untold
                .iter()
                .filter(|it| cells.contains(&it.0))
                .count()
        };
        houses.sort_by_cached_key(|(_, cells)| Reverse(victims(cells)));
        for (house, cells) in houses {
            let digits = rules.size().digits().iter();
            let locked: DigitSet = digits.filter(|&it| self.is_locked(it, cells)).collect();
            let mut is_news = false;
            for (_, lost) in self.untold.iter_mut().filter(|it| cells.contains(&it.0)) {
                is_news |= lost.intersects(locked);
                *lost -= locked;
            }
            match groups.iter_mut().find(|group| group.1 == locked) {
                _ if !is_news => {}
                Some(group) => group.0.push(house),
                None => groups.push((vec![house], locked)),
            }
        }
        self.untold.retain(|(_, lost)| !lost.is_empty());
        let clause = |(mut houses, digits): (Vec<House>, DigitSet)| {
            houses.sort_unstable();
            let (houses, digits) = (Sentence::and(houses), Sentence::or(digits));
            sentence!("the rest of {houses} has no {digits}", houses, digits)
        };
        groups.into_iter().map(clause).collect()
    }

    /// Whether the step marks `digit` only in some cells of a house, and leaves it in no other there.
    fn is_locked(&self, digit: Digit, house: &[Cell]) -> bool {
        let marked = self.step.pattern().candidates().iter().map(|own| own.0);
        let homes = marked.filter(|own| own.digit == digit).map(|own| own.cell);
        let is_home = |cell| homes.clone().any(|home| home == cell);
        let has_digit = |&cell: &Cell| self.after.possible(cell).contains(digit);
        homes.clone().count() > 1
            && homes.clone().all(|home| house.contains(&home))
            && house.iter().copied().filter(has_digit).all(is_home)
    }

    fn tell_subject(&mut self) -> Vec<Sentence> {
        let mut groups: Vec<Alike> = Vec::new();
        let own = (self.untold).extract_if(.., |(cell, _)| self.subject.contains(cell));
        for (cell, lost) in own {
            let kept = self.after.candidates(cell);
            let fits = |group: &&mut Alike| {
                let is_related = group.lost.intersects(lost) || group.kept.intersects(kept);
                is_related && !(group.lost | lost).intersects(group.kept | kept)
            };
            match groups.iter_mut().find(fits) {
                Some(group) => {
                    group.cells.push(cell);
                    (group.lost, group.kept) = (group.lost | lost, group.kept | kept);
                }
                None => groups.push(Alike {
                    cells: vec![cell],
                    lost,
                    kept,
                }),
            }
        }
        groups.iter().map(|group| self.clause(group)).collect()
    }

    fn clause(&self, group: &Alike) -> Sentence {
        let &Alike { lost, kept, .. } = group;
        if let Some(cells) = self.set_of(group) {
            let (cells, digits) = (Sentence::and(cells), Sentence::and(kept));
            return sentence!("{cells} are {digits}", cells, digits);
        }
        let is_positive = lost.len() > 1 && kept.len() <= lost.len().max(FEW_DIGITS);
        let template = match (is_positive, group.cells.len()) {
            (true, 1) => "{cells} is {kept}",
            (true, _) => "{cells} are each {kept}",
            (false, _) => "{cells} can't be {lost}",
        };
        let name = self.clues_of(group).filter(|_| !is_positive);
        let cells = name.unwrap_or_else(|| Sentence::and(group.cells.iter().copied()));
        let (kept, lost) = (Sentence::or(kept), Sentence::or(lost));
        sentence!(template, cells, kept, lost)
    }

    /// The cells around `group` that see each other, if they are just as many as its digits.
    fn set_of(&self, group: &Alike) -> Option<Vec<Cell>> {
        let mut cells = self.subject.clone();
        cells.retain(|&cell| self.after.candidates(cell).is_subset(group.kept));
        let rules = self.after.rules();
        let sees_earlier = |at: usize| cells[..at].iter().all(|&it| rules.are_peers(it, cells[at]));
        let has_news = |cell: &Cell| self.step.eliminations().iter().any(|it| it.cell == *cell);
        let is_set = cells.len() == group.kept.len() && (0..cells.len()).all(sees_earlier);
        let is_all = |cell: &Cell| group.cells.contains(cell) || !has_news(cell);
        (is_set && cells.len() > 1 && cells.iter().all(is_all)).then_some(cells)
    }

    /// "the cells of the cages at r1c1 and r4c4", if `group` is many cells, and speaks for all of those.
    fn clues_of(&self, group: &Alike) -> Option<Sentence> {
        let clues = self
            .step
            .clues()
            .filter_map(|it| self.after.rules().site(it));
        let clues = Vec::from_iter(clues);
        let (first, others) = clues.split_first()?;
        let cells = || clues.iter().flat_map(|clue| clue.cells());
        let is_whole = group.cells.len() >= MANY_CELLS
            && others
                .iter()
                .all(|it| it.clue().kind() == first.clue().kind())
            && group.cells.iter().all(|own| cells().any(|it| it == own))
            && cells().all(|&cell| !self.after.possible(cell).intersects(group.lost));
        let mut places = Vec::from_iter(clues.iter().filter_map(|it| it.cells().iter().min()));
        places.sort_unstable();
        is_whole.then(|| match others {
            [] => sentence!("the cells of {name}", name = first.name()),
            _ => sentence!(
                "the cells of the {kind}s at {places}",
                kind = first.clue().info().name(),
                places = Sentence::and(places.into_iter().copied()),
            ),
        })
    }
}
