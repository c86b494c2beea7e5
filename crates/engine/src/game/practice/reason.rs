//! Why a technique does not bear a try out. It argues from the pattern, never from the solution.

use pencilmark_core::{
    Candidate, Cell, Digit, DigitSet, House, Pattern, Position, Role, Sentence, Step, sentence,
};

use super::Practice;

/// What is wrong with a try, in words and as a picture. Neither has the step's conclusion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The candidate that was tried.
    pub tried: Candidate,
    /// What the words speak of.
    pub pattern: Pattern,
    pub(super) words: Sentence,
    /// What follows for a try that is false.
    pub(super) outcome: Sentence,
}

impl Reason {
    /// `steps` are all that the technique finds. One that `tried` is a part of makes the best reason.
    pub(super) fn against_eliminating(
        tried: Candidate,
        practice: &Practice,
        steps: &[Step],
    ) -> Self {
        let mut steps = steps.iter();
        let step = steps.find(|step| role_in(step.pattern(), tried).is_some());
        let step = step.unwrap_or(&practice.answer);
        let (Candidate { cell, digit }, position) = (tried, &practice.position);
        let of_the_cell = |words| (words, sentence!("it keeps its {digit}", digit));
        let of_the_step = |words| (words, sentence!("{cell} keeps its {digit}", cell, digit));
        let (words, outcome) = (as_a_part(step, tried).map(of_the_cell))
            .or_else(|| as_another_digit(step, digit).map(of_the_step))
            .or_else(|| as_outside(step, cell, position).map(of_the_cell))
            .or_else(|| as_out_of_sight(step, tried, position).map(of_the_cell))
            .unwrap_or_else(|| of_the_cell(as_untouched(step, tried)));
        Self {
            tried,
            pattern: step.pattern().clone(),
            words,
            outcome,
        }
    }

    pub(super) fn against_placing(tried: Candidate, practice: &Practice) -> Self {
        let (Candidate { cell, digit }, position) = (tried, &practice.position);
        let (words, pattern) = match practice.technique.id() {
            "full-house" => other_empty_cells(cell, position),
            "hidden-single" => other_places(tried, position),
            _ => other_candidates(cell, position),
        };
        Self {
            tried,
            pattern,
            words,
            outcome: sentence!("{cell} need not be {digit}", cell, digit),
        }
    }
}

fn role_in(pattern: &Pattern, candidate: Candidate) -> Option<Role> {
    let links = pattern.links().iter();
    let linked = links.flat_map(|link| link.from().iter().chain(link.to()));
    let linked = linked.map(|&end| (end, Role::Base));
    let mut parts = pattern.candidates().iter().copied().chain(linked);
    parts.find(|part| part.0 == candidate).map(|part| part.1)
}

fn as_a_part(step: &Step, tried: Candidate) -> Option<Sentence> {
    let id = step.strategy();
    let part = match role_in(step.pattern(), tried)? {
        Role::Fin if id.starts_with("finned") => "a fin",
        _ if id.ends_with("wing") && step.pattern().cells().contains(&(tried.cell, Role::Fin)) => {
            "the pivot"
        }
        _ if id.ends_with("x-wing") => "a corner of the X-Wing",
        _ if id.ends_with("rectangle") => "a corner of the rectangle",
        _ if id.ends_with("chain") || id.ends_with("aic") => "a link of the chain",
        _ => "part of the pattern",
    };
    Some(sentence!("{cell} is {part}", cell = tried.cell, part))
}

/// Only for a pattern that is about a few digits, and shows which.
fn as_another_digit(step: &Step, digit: Digit) -> Option<Sentence> {
    let marked = step.pattern().candidates().iter();
    let marked: DigitSet = marked.map(|(own, _)| own.digit).collect();
    let struck: DigitSet = step.eliminations().iter().map(|it| it.digit).collect();
    let is_beside = (struck - marked).is_empty() && !struck.contains(digit);
    is_beside.then(|| {
        sentence!(
            "the pattern rules out only {any}",
            any = Sentence::or(struck)
        )
    })
}

/// For a pattern that acts only within some houses.
fn as_outside(step: &Step, cell: Cell, position: &Position) -> Option<Sentence> {
    let houses = step.pattern().houses().iter();
    let covers = Vec::from_iter(houses.filter(|it| it.1 == Role::Cover).map(|it| it.0));
    let is_covered = |cell| houses_of(cell, position).any(|(house, _)| covers.contains(&house));
    let acts_there = step.eliminations().iter().all(|gone| is_covered(gone.cell));
    (acts_there && !is_covered(cell)).then(|| {
        let houses = Sentence::and(covers.iter().copied());
        sentence!(
            "{cell} lies outside {houses}, where the pattern acts",
            cell,
            houses
        )
    })
}

/// For a pattern that acts on whatever sees some of its cells.
fn as_out_of_sight(step: &Step, tried: Candidate, position: &Position) -> Option<Sentence> {
    let (rules, Candidate { cell, digit }) = (position.rules(), tried);
    let mut struck = step.eliminations().iter().filter(|it| it.digit == digit);
    let first = struck.next()?;
    let is_unseen = |&end: &Cell| {
        let mut victims = struck.clone().chain([first]);
        role_in(step.pattern(), Candidate::new(end, digit)).is_some()
            && victims.all(|gone| rules.are_peers(gone.cell, end))
            && !rules.are_peers(cell, end)
    };
    let end = position.size().cells().find(is_unseen)?;
    Some(sentence!(
        "{cell} does not see the pattern's {digit} in {end}",
        cell,
        digit,
        end
    ))
}

fn as_untouched(step: &Step, Candidate { cell, digit }: Candidate) -> Sentence {
    let is_within = step.pattern().cells().iter().any(|own| own.0 == cell);
    match (is_within, step.about().cloned()) {
        (true, Some(clue)) => sentence!(
            "{cell} can be {digit} as far as {clue} goes",
            cell,
            digit,
            clue
        ),
        (true, None) => sentence!(
            "{cell} can be {digit} without breaking the pattern",
            cell,
            digit
        ),
        (false, _) => sentence!("{cell} is out of the pattern's reach", cell),
    }
}

fn houses_of(cell: Cell, position: &Position) -> impl Iterator<Item = (House, &[Cell])> {
    let houses = position.rules().houses();
    houses.filter(move |(_, cells)| cells.contains(&cell))
}

/// In each house of `cell`, the first other cell that `is_rival`.
fn rivals(cell: Cell, position: &Position, is_rival: impl Fn(Cell) -> bool) -> Vec<(House, Cell)> {
    let rival = |(house, cells): (House, &[Cell])| {
        let mut others = cells.iter().copied().filter(|&other| other != cell);
        Some((house, others.find(|&other| is_rival(other))?))
    };
    houses_of(cell, position).filter_map(rival).collect()
}

/// "r1c2 in row 1, r5c1 in column 1 and r2c2 in box 1", and the same as a picture.
fn shown(rivals: &[(House, Cell)]) -> (Sentence, Pattern) {
    let name = |&(house, cell): &(House, Cell)| sentence!("{cell} in {house}", cell, house);
    let pattern = Pattern::new().shade(Role::Base, rivals.iter().map(|it| it.0));
    let pattern = pattern.tint(Role::Base, rivals.iter().map(|it| it.1));
    (Sentence::and(rivals.iter().map(name)), pattern)
}

fn other_empty_cells(cell: Cell, position: &Position) -> (Sentence, Pattern) {
    let (cells, pattern) = shown(&rivals(cell, position, |it| position.digit(it).is_none()));
    (sentence!("{cells} are empty too", cells), pattern)
}

fn other_places(Candidate { cell, digit }: Candidate, position: &Position) -> (Sentence, Pattern) {
    let rivals = rivals(cell, position, |it| position.candidates(it).contains(digit));
    let (cells, pattern) = shown(&rivals);
    let pattern = pattern.mark(Role::Base, digit, rivals.iter().map(|it| it.1));
    (
        sentence!("{digit} also fits {cells}", digit, cells),
        pattern,
    )
}

fn other_candidates(cell: Cell, position: &Position) -> (Sentence, Pattern) {
    let digits = position.candidates(cell);
    let marked = digits.iter().map(|digit| Candidate::new(cell, digit));
    let words = sentence!(
        "the cell still has room for {any}",
        any = Sentence::or(digits)
    );
    (words, Pattern::new().mark_each(Role::Base, marked))
}
