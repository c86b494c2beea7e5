//! The built-in kinds of clue, one file each, and the list that other crates add theirs to.

mod board;
mod compound;
mod formulas;
mod layers;
mod lines;
mod marks;
mod outside;
mod sets;
mod variants;

use std::sync::{PoisonError, RwLock};

pub(super) use board::Spelling;
pub(super) use compound::Compound;
pub(super) use formulas::Own;
pub(super) use sets::cage::KillerCage;

use super::RulesError;
use super::clue::{Form, Kind, KindInfo};
use crate::suggest;

static REGISTERED: RwLock<Vec<&'static dyn Kind>> = RwLock::new(Vec::new());

fn all(registered: &[&'static dyn Kind]) -> impl DoubleEndedIterator<Item = &'static dyn Kind> {
    let families = [
        variants::ALL,
        lines::ALL,
        marks::ALL,
        sets::ALL,
        outside::ALL,
        formulas::ALL,
        layers::ALL,
        compound::ALL,
        board::ALL,
        registered,
    ];
    families.into_iter().flatten().copied()
}

/// Every kind of clue: the built-in ones, then those that were [`register`]ed.
pub fn kinds() -> Vec<KindInfo> {
    let registered = REGISTERED.read().unwrap_or_else(PoisonError::into_inner);
    let kinds = all(&registered).map(Kind::info);
    kinds
        .filter(|own| !is_among(board::ALL, own.id()))
        .collect()
}

fn is_among(family: &[&dyn Kind], id: &str) -> bool {
    family.iter().any(|kind| kind.info().id() == id)
}

pub(super) fn states_the_board(id: &str) -> bool {
    id == Spelling::Latin.info().id() || is_among(board::ALL, id)
}

pub(super) fn is_compound(id: &str) -> bool {
    is_among(compound::ALL, id)
}

/// The kinds that have no cells or numbers and say only which cells differ, such as `anti-knight`.
pub fn variants() -> impl Iterator<Item = KindInfo> {
    variants::ALL.iter().map(|kind| kind.info())
}

/// Makes a kind of your own known to the whole program, so that text and files can name it.
///
/// It takes the place of a built-in kind with the same id.
///
/// # Errors
/// If a kind with that id was registered already.
pub fn register(kind: &'static dyn Kind) -> Result<(), RulesError> {
    let mut registered = REGISTERED.write().unwrap_or_else(PoisonError::into_inner);
    let id = kind.info().id();
    let is_taken = |other: &&dyn Kind| is_same_name(other.info().id(), id);
    if registered.iter().any(is_taken) {
        return Err(RulesError::new(format!(
            "there is a kind of constraint called {id:?} already"
        )));
    }
    registered.push(kind);
    Ok(())
}

/// An id comes before an alias, and a registered kind before a built-in one, so that a
/// later release's new names take nothing from a program.
pub(super) fn find(name: &str, is_word_alone: bool) -> Option<&'static dyn Kind> {
    let registered = REGISTERED.read().unwrap_or_else(PoisonError::into_inner);
    let name = name.to_ascii_lowercase();
    // As in `Sudoku X` and `Hyper Sudoku`.
    let short_name = name.replace("sudoku", "");
    let is_it = |own: &&str| is_same_name(own, &name) || is_same_name(own, &short_name);

    let by_id = all(&registered).filter(|kind| is_it(&kind.info().id()));
    let by_alias = all(&registered).filter(|kind| kind.info().aliases().iter().any(is_it));
    let named = Vec::from_iter(by_id.rev().chain(by_alias));
    // Typed alone, `x` is the diagonals. Anywhere else it is a mark, even one that lacks its cells.
    let fits = |kind: &&&dyn Kind| is_word_alone && kind.info().form() == Form::Grid;
    named.iter().find(fits).or(named.first()).copied()
}

pub(super) fn named(name: &str, is_word_alone: bool) -> Result<&'static dyn Kind, RulesError> {
    find(name, is_word_alone).ok_or_else(|| {
        let mut ids = Vec::from_iter(kinds().iter().map(KindInfo::id));
        ids.extend(board::ALL.iter().map(|kind| kind.info().id()));
        let advice = match suggest::closest(name, ids.iter().copied()) {
            Some(id) => format!("did you mean {id}?"),
            None => format!("the kinds are {}", ids.join(", ")),
        };
        let name: String = name.chars().take(40).collect();
        RulesError::new(format!("{name:?} is not a kind of constraint: {advice}"))
    })
}

fn is_same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        let letters = name.chars().filter(|letter| letter.is_alphanumeric());
        letters.map(|letter| letter.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}

/// What the file of a kind needs.
mod prelude {
    pub(super) use crate::rules::clue::{
        Clue, Dot, Filling, Form, Ink, Kind, KindInfo, Shape, Site, Span, Stroke, Token,
    };
    pub(super) use crate::rules::fog::Glimpse;
    pub(super) use crate::rules::primitive::{Meaning, Total};
    pub(super) use crate::{Cell, Digit, DigitSet, Layer, Turn, Unknowns, say};
}
