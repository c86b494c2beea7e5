//! Why a puzzle got no answer.

use pencilmark_core::{
    Cell, Clash, DigitSet, Doubt, Fact, Halt, Outcome, Position, Rules, Sentence, Solution,
    sentence,
};

use super::Mistake;

/// Why a puzzle has no single solution, or why the work on it stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
#[non_exhaustive]
pub enum Error {
    /// The givens break a rule.
    Invalid(Clash),
    /// The givens agree, but nothing completes them.
    NoSolution(Sentence),
    /// There is more than one solution, such as these two.
    MultipleSolutions([Solution; 2]),
    /// The puzzle is sound, but the position has departed from its solution.
    Mistaken(Vec<Mistake>),
    /// These came with the puzzle, may be rules, and were not understood. As it was read, it has no
    /// single solution, or not its setter's. [`Source::ignore_unread`](pencilmark_core::Source::ignore_unread) lifts this.
    Unread(Vec<String>),
    /// The picture that it was read from is unclear here. The same call lifts this, and so does an edit.
    Unsure(Vec<Doubt>),
    /// No step follows from the givens and clues that the fog has uncovered.
    Fogbound,
    /// The budget stopped the work.
    Halted(Halt),
    /// The Sudoku Explainer rating or the depth were asked of anything but classic 9×9, or the minutes of another size.
    NotClassic,
}

impl Error {
    pub(super) fn unsolvable(start: &Position) -> Self {
        let deeper = "no givens clash, but every way to fill the grid breaks a rule";
        match start.clashes().next() {
            Some(clash) => Self::Invalid(clash),
            None => Self::NoSolution(dead_end(start).map_or(deeper.into(), |(_, reason)| reason)),
        }
    }

    /// The status that a record of this puzzle has.
    pub fn status(&self) -> Status {
        match self {
            Self::Invalid(_) | Self::NotClassic => Status::Invalid,
            Self::NoSolution(_) | Self::Mistaken(_) => Status::NoSolution,
            Self::MultipleSolutions(_) => Status::MultipleSolutions,
            Self::Unread(_) => Status::UnreadRule,
            Self::Unsure(_) => Status::Unsure,
            Self::Fogbound => Status::Stuck,
            Self::Halted(_) => Status::Timeout,
        }
    }

    /// The cause and the cells at fault.
    pub fn sentence(&self) -> Sentence {
        match self {
            Self::Invalid(clash) => clash.sentence().clone(),
            Self::NoSolution(reason) => reason.clone(),
            Self::MultipleSolutions([one, other]) => differences(one, other),
            Self::Mistaken(mistakes) => {
                Sentence::join("; ", mistakes.iter().map(|mistake| mistake.sentence()))
            }
            Self::Unread(unread) => format!(
                "a rule may be missing, as this was not read: {}",
                unread.join("; ")
            )
            .into(),
            Self::Unsure(doubts) => Sentence::join("; ", doubts.iter().map(need_a_look)),
            Self::Fogbound => "what the fog has uncovered is not enough for these strategies: \
                the next step may need an argument about how a clue goes on"
                .into(),
            Self::Halted(halt) => halt.to_string().into(),
            Self::NotClassic => {
                "the Sudoku Explainer rating and the depth are only for classic 9x9, and the minutes for 9x9"
                    .into()
            }
        }
    }
}

impl Error {
    /// Its [`sentence`](Self::sentence), with the names that things have under `rules`.
    pub fn sentence_under(&self, rules: &Rules) -> Sentence {
        let mut words = self.sentence();
        words.name_for(rules);
        words
    }
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

/// What is plainly impossible in `position`: the facts that it rests on, and the words for it.
pub(crate) fn dead_end(position: &Position) -> Option<(Vec<Fact>, Sentence)> {
    let as_it_is = |cell| Fact::Cell {
        cell,
        digits: position.possible(cell),
    };
    if let Some(clash) = position.clashes().next() {
        let facts = clash.cells().iter().copied().map(as_it_is);
        return Some((facts.collect(), clash.sentence().clone()));
    }
    let size = position.size();
    let is_starved = |&cell: &Cell| position.possible(cell).is_empty();
    if let Some(cell) = size.all_cells().find(is_starved) {
        let words = sentence!("no digit fits in {cell}", cell);
        return Some((vec![as_it_is(cell)], words));
    }
    position.rules().houses().find_map(|(house, cells)| {
        let add = |digits, &cell| digits | position.possible(cell);
        let digit = (size.digits() - cells.iter().fold(DigitSet::EMPTY, add)).first()?;
        let cells = Vec::new();
        let words = sentence!("{digit} fits nowhere in {house}", digit, house);
        Some((
            vec![Fact::House {
                house,
                digit,
                cells,
            }],
            words,
        ))
    })
}

fn need_a_look(Doubt { cells, cause }: &Doubt) -> String {
    const CELLS_SHOWN: usize = 12;
    let shown = Vec::from_iter(cells.iter().take(CELLS_SHOWN).map(Cell::to_string)).join(", ");
    let more = if cells.len() > CELLS_SHOWN {
        " and others"
    } else {
        ""
    };
    let cause = cause.replace(char::is_control, " ");
    format!("check {shown}{more} against the picture: {cause}")
}

fn differences(one: &Solution, other: &Solution) -> Sentence {
    const CELLS_SHOWN: usize = 6;
    // With no template, since a file may hold millions of ambiguous puzzles.
    let difference = |&cell: &Cell| {
        let (one, other) = (one.digit(cell), other.digit(cell));
        let mut words = Sentence::from(cell);
        words.push(" (");
        words.push(one.min(other));
        words.push(" or ");
        words.push(one.max(other));
        words.push(")");
        words
    };
    let differs = |&cell: &Cell| one.digit(cell) != other.digit(cell);
    let cells: Vec<_> = one.size().all_cells().filter(differs).collect();
    let mut places: Vec<_> = cells.iter().take(CELLS_SHOWN).map(difference).collect();
    match cells.len() - places.len() {
        0 => {}
        1 => places.push("1 more cell".into()),
        more => places.push(sentence!("{more} more cells", more)),
    }
    let mut whole = Sentence::from("two solutions differ in ");
    whole.push(Sentence::and(places));
    whole
}

/// How the work on a puzzle ended: the `status` of its JSON record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// All is well.
    Ok,
    /// It can't be read, or its givens clash.
    Invalid,
    /// It has no solution.
    NoSolution,
    /// It has more than one.
    MultipleSolutions,
    /// The chain can't finish it.
    Stuck,
    /// The budget ran out.
    Timeout,
    /// Part of the input may be a rule and was not understood, so there is no answer.
    UnreadRule,
    /// A picture was read, but some cells need a look, so there is no answer.
    Unsure,
}

impl Status {
    /// The word that the command and JSON use.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl From<Outcome> for Status {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Solved => Self::Ok,
            Outcome::Contradiction => Self::NoSolution,
            Outcome::Halted(_) => Self::Timeout,
            _ => Self::Stuck,
        }
    }
}
