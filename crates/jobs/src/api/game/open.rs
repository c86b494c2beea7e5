//! The routes that put a game on the table.

use pencilmark_core::{Cell, Grade, Position, Rules};
use pencilmark_engine::Error;
use pencilmark_engine::game::{Action, Game, NoDeal, Wish};
use serde::{Deserialize, Serialize};

use super::view::{GameView, Outcome};
use crate::api::Failure;
use crate::api::about::About;
use crate::api::call::Call;
use crate::api::order::ordered;
use crate::api::source::{Source, Subject};

/// A view, and what stays the same all through the game.
#[derive(Serialize)]
pub(in crate::api) struct Opened {
    label: Option<String>,
    notices: Vec<String>,
    /// For each cell, the places in `cells` of those that may not repeat its digit.
    peers: Vec<Vec<usize>>,
    #[serde(flatten)]
    view: GameView,
    #[serde(flatten)]
    about: About,
    unique: bool,
    warnings: Vec<String>,
}

#[derive(Deserialize)]
pub(in crate::api) struct Order {
    grade: Grade,
    size: Option<usize>,
    rules: Option<String>,
    with: Option<String>,
    seed: Option<u64>,
}

impl Opened {
    fn new(game: Game, call: &Call<'_>) -> Self {
        Self {
            label: game.label().map(String::from),
            notices: Vec::new(),
            peers: peers(game.puzzle().rules()),
            about: About::new(game.puzzle().rules(), game.symbols()),
            unique: game.solution().is_some(),
            warnings: Vec::new(),
            view: call.games().send(game, Outcome::default()),
        }
    }
}

impl Order {
    fn wish(&self) -> Result<Wish, Box<dyn std::error::Error>> {
        let (rules, genres) = ordered(self.size, self.rules.as_deref(), self.with.as_deref())?;
        Ok(Wish::new(self.grade).rules(rules).with(genres))
    }
}

/// Begins a game on a new puzzle.
pub(in crate::api) fn deal(order: Order, call: &Call<'_>) -> Result<Opened, Failure> {
    let seed = order.seed.unwrap_or_else(|| call.fresh_seed());
    let wish = order.wish().map_err(Failure::bad_request)?;
    match wish.deal(seed, &call.budget()) {
        Ok(game) => Ok(Opened::new(game, call)),
        Err(NoDeal::Impossible(refusal)) => Err(Failure::bad_request(refusal)),
        Err(_) => Err(Failure::none_in_time()),
    }
}

/// Begins a game on a puzzle, or takes up a saved one.
pub(in crate::api) fn open(source: Source, call: &Call<'_>) -> Result<Opened, Failure> {
    if let Some(saved) = source.saved_game() {
        let game = call.games().restore(&saved, call)?;
        let label = source.label.or(game.label().map(String::from));
        return Ok(Opened::new(game.with_label(label), call));
    }
    let subject = source.read()?;
    let mut game = Game::start(subject.position.clone(), &call.budget())?
        .with_symbols(subject.symbols.clone())
        .with_label(subject.label.clone());
    if has_pencil_marks(&game) {
        // It is refused only if it changes nothing.
        let _ = game.play(Action::AutomaticNotes { on: true });
    }
    Ok(Opened {
        notices: notices(&subject, &game, call)?,
        warnings: subject.warnings,
        ..Opened::new(game, call)
    })
}

/// Whether the puzzle came with fewer candidates than its digits leave.
fn has_pencil_marks(game: &Game) -> bool {
    let position = game.position();
    let mut digits_alone = Position::from(game.puzzle().without_marks());
    for cell in position.size().cells() {
        if let Some(digit) = position.digit(cell) {
            digits_alone.place(cell, digit);
        }
    }
    let differs = |cell| position.candidates(cell) != digits_alone.candidates(cell);
    position.size().cells().any(differs)
}

/// What the player should know about a new game. A puzzle with no solution is refused.
fn notices(subject: &Subject, game: &Game, call: &Call<'_>) -> Result<Vec<String>, Failure> {
    let mut notices = Vec::new();
    if subject.has_more {
        notices.push("this is the first of several puzzles".to_owned());
    }
    if !subject.warnings.is_empty() {
        notices.push("part of the input was not used".to_owned());
    }
    if game.solution().is_none() {
        match call.engine().solve(game.puzzle()) {
            Err(error @ Error::MultipleSolutions(_)) => {
                let difference = error.sentence().render(&subject.symbols);
                notices.push(format!(
                    "the puzzle has more than one solution: {difference}"
                ));
            }
            verdict => drop(subject.check(verdict)?),
        }
    }
    Ok(notices)
}

fn peers(rules: &Rules) -> Vec<Vec<usize>> {
    let size = rules.size();
    let place = |peer: Cell| peer.row() * size.side() + peer.column();
    let peers_of = |cell| rules.peers(cell).map(place).collect();
    size.cells().map(peers_of).collect()
}
