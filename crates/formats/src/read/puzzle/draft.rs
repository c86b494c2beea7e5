//! A puzzle as its text spelled it, before its rules are built.

use pencilmark_core::{
    Budget, Cell, Clue, Digit, DigitSet, Position, Puzzle, RuleKeys, Rules, Size, Source, Symbols,
};
use pencilmark_search::{QUICK_LOOK, puzzle_solutions};

use super::Alphabet;
use crate::entry::State;
use crate::links::Import;
use crate::options::overlay;
use crate::read::text::{names::shortened, unused};
use crate::{Entry, ReadOptions};

/// A puzzle, or the cause of there being none.
pub(crate) type Outcome = Result<Draft, String>;

/// What the text says of one cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Content {
    Blank,
    Given(Digit),
    Placed(Digit),
    /// A digit alone among pencil marks: a given, or a last candidate.
    Lone(Digit),
    /// Pencil marks, which are part of the puzzle unless they are a player's or the givens imply them.
    Marks(DigitSet),
}

impl Content {
    pub(crate) fn of_marks(marks: DigitSet) -> Self {
        marks.single().map_or(Self::Marks(marks), Self::Lone)
    }

    pub(crate) fn digit(self) -> Option<Digit> {
        match self {
            Self::Given(digit) | Self::Placed(digit) | Self::Lone(digit) => Some(digit),
            Self::Blank | Self::Marks(_) => None,
        }
    }
}

impl From<Option<Digit>> for Content {
    fn from(given: Option<Digit>) -> Self {
        given.map_or(Self::Blank, Self::Given)
    }
}

pub(crate) struct Draft {
    pub(crate) size: Size,
    pub(crate) symbols: Symbols,
    /// In reading order.
    pub(crate) cells: Vec<Content>,
    /// The only digits that the puzzle allows in these cells.
    pub(crate) allowed: Vec<(Cell, DigitSet)>,
    /// The candidates that a player has left in these cells.
    pub(crate) left: Vec<(Cell, DigitSet)>,
    /// The rules that the record states.
    pub(crate) keys: RuleKeys,
    /// What came with it, and what of that may be a rule and was not understood.
    pub(crate) source: Source,
    /// What else the record had that was not used.
    pub(crate) warnings: Vec<String>,
    /// The name that a link gives itself.
    pub(crate) title: Option<String>,
    pub(crate) saved_game: Option<Box<str>>,
}

impl Draft {
    pub(crate) fn new(size: Size, cells: Vec<Content>, alphabet: &Alphabet) -> Self {
        Self {
            size,
            symbols: alphabet.symbols.clone(),
            cells,
            allowed: Vec::new(),
            left: Vec::new(),
            keys: RuleKeys::default(),
            source: Source::default(),
            warnings: Vec::new(),
            title: None,
            saved_game: None,
        }
    }

    /// Adds a rule that has no cells, and says whether there is one of that name.
    pub(crate) fn add_rule(&mut self, name: &str) -> bool {
        let rule = unused::variant(name);
        rule.map(|rule| self.keys.rules.push(rule)).is_some()
    }

    /// No cage adds up to 0, so that is none.
    pub(crate) fn add_cage(&mut self, sum: u32, cells: Vec<Cell>) {
        (self.keys.cages).extend((sum > 0).then(|| Clue::cage(sum, cells)));
    }

    pub(crate) fn with_regions(mut self, letters: String) -> Self {
        self.keys.regions = Some(letters);
        self
    }

    /// Places the digits that a later grid of the same game adds, unless it contradicts this one.
    pub(crate) fn place(&mut self, later: &[Content]) -> Option<()> {
        let agree = |(own, new): (&Content, &Content)| {
            own.digit().zip(new.digit()).is_none_or(|(a, b)| a == b)
        };
        (self.cells.len() == later.len() && self.cells.iter().zip(later).all(agree))
            .then_some(())?;
        for (own, later) in self.cells.iter_mut().zip(later) {
            if let (None, Some(digit)) = (own.digit(), later.digit()) {
                *own = Content::Placed(digit);
            }
        }
        Some(())
    }

    /// Whether it is a puzzle of its own, and not `first` with more or fewer of its digits, or a pattern of marks.
    pub(crate) fn is_other_than(&self, first: &Self) -> bool {
        let covers = |all: &Self, some: &Self| {
            let mut pairs = all.cells.iter().zip(&some.cells);
            pairs.all(|(own, other)| other.digit().is_none_or(|it| own.digit() == Some(it)))
        };
        let digits: DigitSet = self.cells.iter().filter_map(|own| own.digit()).collect();
        self.size == first.size
            && self.cells.contains(&Content::Blank)
            && digits.len() > 2
            && !(covers(self, first) || covers(first, self))
    }

    /// With the rules that its record states beside the grid.
    pub(crate) fn under(mut self, stated: ReadOptions) -> Self {
        self.heed(&stated.source);
        overlay(&mut self.keys, stated.keys);
        self
    }

    /// `rules` must be for a board with the draft's cells.
    pub(crate) fn finish(mut self, rules: Rules) -> Entry {
        let givens = self.cells.iter().map(|content| match *content {
            Content::Given(digit) | Content::Lone(digit) => Some(digit),
            _ => None,
        });
        let mut puzzle = Puzzle::new(rules, givens).with_source(std::mem::take(&mut self.source));
        let (mut placed, mut marks) = (Vec::new(), Vec::new());
        // Most puzzles are only givens, and need no walk over the board.
        let is_progress = |own: &Content| matches!(own, Content::Placed(_) | Content::Marks(_));
        let last = self.cells.iter().rposition(is_progress);
        let progress = &self.cells[..last.map_or(0, |last| last + 1)];
        for (&content, cell) in progress.iter().zip(self.size.all_cells()) {
            match content {
                Content::Placed(digit) => placed.push((cell, digit)),
                Content::Marks(digits) => marks.push((cell, digits)),
                _ => {}
            }
        }
        // A player who leaves some cells without notes need not have noted every digit in the others.
        let is_partial = self.cells.contains(&Content::Blank);
        if !placed.is_empty() {
            self.left.extend(marks.into_iter().filter(|_| !is_partial));
        } else if marks.iter().any(|&(_, own)| own != self.size.digits())
            && !(is_partial && has_one_solution(&puzzle))
        {
            self.limit(&mut puzzle, marks);
        }
        for (cell, digits) in self.allowed {
            puzzle.restrict(cell, digits);
        }
        let state = if placed.is_empty() && self.left.is_empty() && self.saved_game.is_none() {
            State::Start(puzzle)
        } else {
            let mut position = Position::from(puzzle);
            for (cell, digit) in placed {
                position.place(cell, digit);
            }
            for (cell, digits) in self.left {
                position.restrict(cell, digits);
            }
            State::UnderWay(position.into(), self.saved_game)
        };
        Entry {
            symbols: self.symbols.on(self.size),
            warnings: self.warnings,
            ..Entry::new(state)
        }
    }

    /// Makes `marks` a part of the puzzle, unless they only repeat what the givens imply.
    fn limit(&mut self, puzzle: &mut Puzzle, mut marks: Vec<(Cell, DigitSet)>) {
        let mut contents = vec![Content::Blank; puzzle.size().slots()];
        for (cell, &content) in self.size.cells().zip(&self.cells) {
            contents[cell.index()] = content;
        }
        let lists = |peer: Cell, digit| {
            let content = contents[peer.index()];
            matches!(content, Content::Marks(marks) if marks.len() > 1 && marks.contains(digit))
        };
        let is_marked_throughout = !self.cells.contains(&Content::Blank);
        for (cell, &content) in self.size.cells().zip(&self.cells) {
            // A lone digit that a peer still lists has not been placed yet, unless notes are few and may be stale.
            if let Content::Lone(digit) = content
                && is_marked_throughout
                && puzzle.rules().peers(cell).any(|peer| lists(peer, digit))
            {
                puzzle.set_given(cell, None);
                marks.push((cell, DigitSet::of(digit)));
            }
        }
        let start = Position::from(puzzle.clone());
        let is_implied = |&(cell, own): &(Cell, DigitSet)| start.candidates(cell).is_subset(own);
        if !marks.iter().all(is_implied) {
            self.allowed.extend(marks);
        }
    }
}

fn has_one_solution(puzzle: &Puzzle) -> bool {
    puzzle_solutions(puzzle, 2, &Budget::of(QUICK_LOOK)).is_ok_and(|all| all.len() == 1)
}

impl From<Import> for Draft {
    fn from(import: Import) -> Self {
        let title = (import.title).map(|title| shortened(&title).replace(char::is_control, " "));
        Self {
            title,
            ..import.position.into()
        }
    }
}

/// A stored position, so that the options' rules can be added to its own.
impl From<Position> for Draft {
    fn from(position: Position) -> Self {
        let (puzzle, size) = (position.puzzle(), position.size());
        let start = Position::from(puzzle.clone());
        let mut draft = Self::new(size, Vec::new(), &Alphabet::default());
        draft.keys = puzzle.rules().into();
        draft.source = puzzle.source().cloned().unwrap_or_default();
        for cell in size.all_cells() {
            let content = puzzle.given(cell).map(Content::Given);
            let content = content.or(position.digit(cell).map(Content::Placed));
            draft.cells.push(content.unwrap_or(Content::Blank));
            if puzzle.has_marks() && puzzle.given(cell).is_none() {
                draft.allowed.push((cell, puzzle.allowed(cell)));
            }
            let gone = start.candidates(cell) - position.candidates(cell);
            if !gone.is_empty() {
                draft.left.push((cell, size.digits() - gone));
            }
        }
        draft
    }
}
