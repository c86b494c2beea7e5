//! Tells added totals: the equation, then the bounds, then what is left to spare.

use std::collections::BTreeSet;

use pencilmark_core::{
    Cell, CellSet, Effects, Equation, Explanation, Fact, House, Pattern, Proof, Role, Rules,
    Sentence, Summand, View, sentence,
};

use super::balance::Balance;
use super::tally::Tally;
use crate::interplay::names;
use crate::interplay::worksheet::Worksheets;
use crate::words::{self, number};

/// The houses that are added, if `sign` is 1, or taken away, each as often as it counts.
pub(super) fn houses(equation: &Equation, sign: i32) -> Vec<House> {
    let repeated = equation
        .summands()
        .iter()
        .flat_map(|summand| match *summand {
            Summand::House { house, times } => vec![house; (sign * times).max(0) as usize],
            Summand::Clue { .. } => Vec::new(),
        });
    let mut houses = Vec::from_iter(repeated);
    houses.sort_unstable();
    houses
}

/// "rows 1 and 2, box 5 twice and the arrow from r1c1 to r1c3".
fn list(houses: &[House], clues: &[usize], rules: &Rules) -> Sentence {
    let (mut once, mut names) = (Vec::new(), Vec::new());
    for same in houses.chunk_by(|a, b| a == b) {
        match same.len() {
            1 => once.push(same[0]),
            2 => names.push(sentence!("{it} twice", it = same[0])),
            count => names.push(sentence!(
                "{it} {count} times",
                it = same[0],
                count = number(count)
            )),
        }
    }
    let kinds = once
        .chunk_by(|a, b| a.kind() == b.kind())
        .map(words::houses);
    let clues = names::of_clues(clues.iter().copied(), rules);
    Sentence::and(kinds.chain(names).chain(clues))
}

fn clues(equation: &Equation) -> Vec<usize> {
    let mut clues = Vec::from_iter(equation.clues());
    clues.sort_unstable();
    clues.dedup();
    clues
}

/// Everything that `equation` was worked out from.
pub(super) fn sources(equation: &Equation, rules: &Rules) -> Sentence {
    let mut houses = Vec::from_iter(equation.houses());
    houses.sort_unstable();
    list(&houses, &clues(equation), rules)
}

/// Which totals to add, with a full stop.
fn opening(equation: &Equation, is_set_equivalence: bool, rules: &Rules) -> Sentence {
    let (mut sides, clues) = ([1, -1].map(|sign| houses(equation, sign)), clues(equation));
    if sides[0].is_empty() {
        sides.reverse();
    }
    let template = match (sides[0].len(), sides[1].len(), clues.len()) {
        (_, _, 0) if is_set_equivalence => {
            "By set equivalence, {first} hold the same digits as {second}."
        }
        _ if is_set_equivalence => {
            "By set equivalence, {first} hold the same digits as {second}. Bring in {clues}."
        }
        (0, _, 1) => "Take the sums of {clues}.",
        (0, ..) => "Put together the sums of {clues}.",
        (_, 0, 0) => "The digits of {first} add up to {total}.",
        (_, 0, _) => "The digits of {first} add up to {total}. Set that against {clues}.",
        (_, _, 0) => "Take the total of {second} from that of {first}.",
        _ => "Take the total of {second} from that of {first}, and bring in {clues}.",
    };
    sentence!(
        template,
        total = sides[0].len() as u32 * rules.size().house_total(),
        first = list(&sides[0], &[], rules),
        second = list(&sides[1], &[], rules),
        clues = list(&[], &clues, rules),
    )
}

pub(super) fn signed(number: i32) -> Sentence {
    number.to_string().into()
}

/// "r1c1+r1c2", "2×(r4c4+r4c5)" or "r1c2-r1c1". The weights of a tally differ only in sign.
pub(super) fn expression(tally: &Tally) -> Sentence {
    let (added, taken): (Vec<(Cell, i32)>, Vec<_>) =
        tally.terms.iter().partition(|term| term.1 > 0);
    let added = Sentence::join("+", added.iter().map(|term| term.0));
    let sum = Sentence::join(
        "-",
        [added]
            .into_iter()
            .chain(taken.iter().map(|term| term.0.into())),
    );
    let times = tally.terms[0].1.unsigned_abs();
    let template = match (times, tally.terms.len()) {
        (1, _) => "{sum}",
        (_, 1) => "{times}×{sum}",
        _ => "{times}×({sum})",
    };
    sentence!(template, times, sum)
}

pub(super) fn explain<S: CellSet>(
    view: &View<'_, S>,
    sheets: &Worksheets<S>,
    balance: &Balance,
    is_set_equivalence: bool,
    effects: &Effects,
) -> Explanation {
    let rules = view.puzzle().rules();
    let is_added = |own: &&(Tally, i32)| own.0.terms.iter().any(|term| term.1 > 0);
    let (added, taken): (Vec<_>, Vec<_>) = balance.tallies.iter().partition(is_added);
    let side = |tallies: &[&(Tally, i32)], sign: i32| {
        let bounds = tallies.iter().map(|(tally, least)| {
            let template = if tally.clue.is_some() {
                "{bound} for {sum}, by {name}"
            } else {
                "{bound} for {sum}"
            };
            let name = sheets.names(tally.clue.as_slice(), rules);
            sentence!(
                template,
                sum = expression(&tally.times(sign)),
                bound = signed(sign * least),
                name
            )
        });
        let bound = signed(sign * tallies.iter().map(|own| own.1).sum::<i32>());
        match tallies {
            [(tally, _)] if tally.clue.is_none() => sentence!(
                "{bound}, in {sum}",
                bound,
                sum = expression(&tally.times(sign))
            ),
            _ => sentence!(
                "{bound} ({each})",
                bound,
                each = Sentence::join("; ", bounds)
            ),
        }
    };
    let template = match (added.len(), taken.len()) {
        (_, 0) => {
            "{both}that leaves empty cells that make {gap}, and can make no less than {least}"
        }
        (0, _) => "{both}that leaves empty cells that make {gap}, and can make no more than {most}",
        _ => {
            "{both}that leaves two sets of empty cells, {relation}. The first makes at least {least}, and the second at most {most}"
        }
    };
    let gap = signed(if taken.is_empty() {
        balance.total
    } else {
        balance.total.abs()
    });
    let relation = match balance.total {
        0 => "which have the same sum",
        1.. => "of which the first makes {gap} more",
        _ => "of which the first makes {gap} less",
    };
    let both = match balance.on_both_sides() {
        cells if cells.is_empty() => Sentence::default(),
        cells => sentence!(
            "with {it} both added and taken away, ",
            it = Sentence::and(cells)
        ),
    };
    let words = sentence!(
        "{opening} {bounds}. There is {spare} to spare, so {conclusion}.",
        opening = opening(&balance.equation, is_set_equivalence, rules),
        bounds = sentence!(
            template,
            both,
            gap = gap.clone(),
            relation = sentence!(relation, gap),
            least = side(&added, 1),
            most = side(&taken, -1)
        )
        .capitalized(),
        spare = if balance.spare() > 0 {
            signed(balance.spare())
        } else {
            "nothing".into()
        },
        conclusion = effects.conclusion(),
    );
    let tallies = Vec::from_iter(balance.tallies.iter().map(|own| &own.0));
    let cells =
        |side: &[&(Tally, i32)]| S::from_iter(side.iter().flat_map(|own| own.0.cells())).sorted();
    let shade = |pattern: Pattern, (role, sign)| {
        let houses = BTreeSet::from_iter(houses(&balance.equation, sign));
        pattern.shade(role, houses)
    };
    let pattern = [(Role::Base, 1), (Role::Cover, -1)]
        .into_iter()
        .fold(Pattern::new(), shade);
    let pattern = pattern
        .tint(Role::Base, cells(&added))
        .tint(Role::Cover, cells(&taken));
    let explanation = Explanation::new(
        words,
        proof(view, sheets, &balance.equation, &tallies, None),
    );
    explanation
        .pattern(pattern)
        .about(sources(&balance.equation, rules))
}

pub(super) fn proof<S: CellSet>(
    view: &View<'_, S>,
    sheets: &Worksheets<S>,
    equation: &Equation,
    tallies: &[&Tally],
    modulus: Option<u8>,
) -> Proof {
    let subtotals = Vec::from_iter(tallies.iter().map(|tally| tally.subtotal(sheets)));
    let cells = subtotals
        .iter()
        .flat_map(|own| &own.terms)
        .map(|term| term.0);
    let cells: Vec<Cell> = S::from_iter(cells.chain(equation.total().cells())).sorted();
    let totals = Fact::Totals {
        summands: equation.summands().to_vec(),
        subtotals,
        modulus,
    };
    let cells = cells.into_iter().map(|cell| view.grid().cell_fact(cell));
    [totals].into_iter().chain(cells).collect()
}
