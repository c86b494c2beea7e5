//! Spots the requests that no search could meet.

macro_rules! refuse {
    ($($reason:tt)+) => {
        return Err(Refusal { reason: format!($($reason)+) })
    };
}

mod difficulty;
mod givens;

use pencilmark_core::{Budget, Position, Puzzle, Rules};

use self::difficulty::{vet_scales, vet_strategies};
use self::givens::{vet_clues, vet_pattern};
use super::{Genre, Request};

/// Why no puzzle can meet a [`Request`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Refusal {
    reason: String,
}

type Verdict = Result<(), Refusal>;

pub(super) fn vet(request: &Request) -> Verdict {
    if request.is_family && (request.has_difficulty() || request.pattern.is_some()) {
        refuse!("a family is easy, medium and hard: it takes no other difficulty, and no pattern");
    }
    let board = request.rules.board();
    if !board.is_square() {
        refuse!("puzzles are made only on square boards whose digits count from 1");
    }
    let has_regions = board.jigsaw().is_some() || board.is_latin();
    if has_regions && request.genres.contains(&Genre::Jigsaw) {
        refuse!("a jigsaw makes its own regions, so it takes no others, and can't be latin");
    }
    vet_own_board(request)?;
    for member in request.members() {
        vet_clues(&member)?;
        vet_pattern(&member)?;
        vet_strategies(&member)?;
        vet_scales(&member)?;
    }
    vet_rules(&request.rules)
}

fn vet_own_board(request: &Request) -> Verdict {
    let mut genres = request.genres.iter();
    let Some((genre, board)) = genres.find_map(|&it| Some((it, it.own_board()?))) else {
        return Ok(());
    };
    let (name, side) = (genre.name(), request.rules.size().side());
    if request.genres.len() > 1 {
        refuse!("{name} is a puzzle of its own, and mixes with no other kind");
    }
    match board.sides.into_inner() {
        (least, most) if (least..=most).contains(&side) => {}
        (only, most) if only == most => refuse!("{name} has grids of size {only}, not {side}"),
        (least, most) => refuse!("{name} comes in sizes from {least} to {most}, not {side}"),
    }
    let is_latin = board.spelling == "latin";
    if !is_latin && (!request.rules.is_plain() || request.pattern.is_some()) {
        refuse!("{name} makes its own board, so it takes no rules, regions or pattern");
    }
    if genre == Genre::Kakuro && request.is_family {
        refuse!("the digits of a Kakuro are chosen for its grade, so no family can share them");
    }
    Ok(())
}

fn vet_rules(rules: &Rules) -> Verdict {
    const QUICK_LOOK: u64 = 50_000_000;
    let empty = Position::from(Puzzle::empty(rules.clone()));
    if pencilmark_search::count(&empty, 1, &Budget::of(QUICK_LOOK)) == Ok(0) {
        refuse!("no {} grid obeys these rules", rules.size());
    }
    Ok(())
}

fn is_standard(rules: &Rules) -> bool {
    rules.is_plain() && rules.size().has_boxes()
}
