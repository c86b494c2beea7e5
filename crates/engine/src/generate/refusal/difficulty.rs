//! Strategies, grades and ratings that can't go together, or can't arise under the rules.

use std::ops::RangeInclusive;

use pencilmark_core::{Grade, Info, Rating, Rules};

use super::{Refusal, Request, Verdict, is_standard};
use crate::generate::request::shadow_of;
use crate::strategies;

/// Empty cells that no single can fill stand two to a line. Up to six such always have two fillings.
const MOST_EASY_BLANKS: usize = 6;

pub(super) fn vet_strategies(request: &Request) -> Verdict {
    let required = required_strategy(request)?;
    let tier = required.and_then(|info| info.grade());
    if let (Some(info), Some(tier), Some(grade)) = (required, tier, request.grade)
        && tier != grade
    {
        refuse!(
            "a puzzle that requires {} is {tier}, not {grade}",
            info.id()
        );
    }
    let can_place = |info: &Info| {
        info.grade()
            .is_none_or(|tier| matches!(tier, Grade::Easy | Grade::Extreme | Grade::Search))
    };
    if let Some(chain) = &request.strategies
        && !request.usable(chain).infos().any(can_place)
    {
        refuse!("none of those strategies places a digit without guessing: add a single");
    }
    let Some(grade) = request.grade.or(tier) else {
        return Ok(());
    };
    if grade == Grade::Search && request.rules.is_classic() {
        refuse!("no classic 9x9 puzzle needs backtracking: the hardest grade is extreme");
    }
    if grade > Grade::Easy && is_standard(&request.rules) && request.rules.size().side() == 4 {
        refuse!("singles solve every 4x4 puzzle, so all of them are easy");
    }
    let cells = request.rules.size().cell_count();
    let is_nearly_full = |clues: &RangeInclusive<usize>| cells <= clues.start() + MOST_EASY_BLANKS;
    if grade > Grade::Easy
        && request.rules.is_plain()
        && request.clues.as_ref().is_some_and(is_nearly_full)
    {
        refuse!("singles solve every puzzle with so many clues");
    }
    let Some(chain) = &request.strategies else {
        return Ok(());
    };
    let is_below = |info: &Info| info.grade().is_some_and(|tier| tier < grade);
    if request.usable(chain).infos().all(is_below) {
        refuse!("those strategies are all easier than {grade}");
    }
    Ok(())
}

fn required_strategy(request: &Request) -> Result<Option<Info>, Refusal> {
    let Some(id) = &request.hardest else {
        return Ok(None);
    };
    let chain = request.strategies.clone().unwrap_or_else(strategies::human);
    let Some(&info) = chain.infos().find(|info| info.id() == id) else {
        refuse!("{id} is required, but is not among the strategies in use");
    };
    if let Some(lack) = lacking(id, &request.rules) {
        refuse!("{id} needs {lack}");
    }
    if request.usable(&chain).position(id).is_none() {
        refuse!("{id} is turned off for these puzzles");
    }
    if let Some(earlier) = shadow_of(id, &request.rules)
        && chain
            .position(earlier)
            .is_some_and(|place| Some(place) < chain.position(id))
    {
        refuse!(
            "{earlier} comes first and finds all that {id} does; ask with strategies \
             that leave it out, such as naked-single,hidden-single,pointing,claiming,{id}"
        );
    }
    if request.grade.is_some() && !request.climbs_human() {
        refuse!("{id} is never the hardest in `human`, so it can't be asked for with a grade");
    }
    Ok(Some(info))
}

/// What a strategy works on, if these rules don't have it.
fn lacking(id: &str, rules: &Rules) -> Option<&'static str> {
    let has_only_lines = rules.houses().all(|(house, _)| house.kind().is_line());
    let is_latin = has_only_lines && rules.clues().is_empty();
    // A subset or fish of more than half a house has a smaller one for its complement.
    let is_under = |side| rules.size().side() < side;
    match id {
        "cage-combination" | "innies-outies" if !rules.has("cage") => Some("cages"),
        "pointing" | "claiming" if is_latin => Some("boxes"),
        "hidden-quad" | "jellyfish" if is_under(8) => Some("a grid of at least 8x8"),
        _ => None,
    }
}

pub(super) fn vet_scales(request: &Request) -> Verdict {
    if !request.rules.is_classic() && (request.se.is_some() || request.minutes.is_some()) {
        refuse!("the Sudoku Explainer scale and the minutes model are for classic 9x9 only");
    }
    if request
        .minutes
        .as_ref()
        .is_some_and(|range| range.is_empty() || *range.end() <= 0.0)
    {
        refuse!("no puzzle takes a time in that range");
    }
    let Some(wanted) = &request.se else {
        return Ok(());
    };
    let (lowest, highest) = (*wanted.start(), *wanted.end());
    let ratings = (lowest.tenths()..=highest.tenths()).filter(|&tenths| is_on_the_scale(tenths));
    if ratings.clone().next().is_none() {
        refuse!("no puzzle rates from {lowest} to {highest} on the Sudoku Explainer scale");
    }
    let required = required_strategy(request)?.filter(|_| request.climbs_human());
    let tier = required.and_then(|info| info.grade());
    if let Some(grade) = request.grade.or(tier)
        && !ratings
            .into_iter()
            .any(|tenths| tenths_of(grade).contains(&tenths))
    {
        let bounds = <[u8; 2]>::from(tenths_of(grade).into_inner());
        let [from, to] = bounds.map(Rating::from_tenths);
        refuse!("{grade} puzzles rate between {from} and {to} on the Sudoku Explainer scale");
    }
    Ok(())
}

/// Below 4.5 each technique has one rating. From there on, lengths fill the gaps.
fn is_on_the_scale(tenths: u8) -> bool {
    const FIXED: [u8; 18] = [
        10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44,
    ];
    FIXED.contains(&tenths) || (45..=119).contains(&tenths)
}

/// Bounds that follow from which techniques the tiers and the scale share.
fn tenths_of(grade: Grade) -> RangeInclusive<u8> {
    match grade {
        Grade::Easy => 10..=23,
        Grade::Medium => 17..=40,
        Grade::Hard => 32..=119,
        _ => 45..=119,
    }
}
