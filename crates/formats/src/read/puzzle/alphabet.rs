//! Which characters stand for digits, and which for blanks.

use pencilmark_core::{Cell, Digit, Size, Symbols};

use super::cells;
use crate::ReadOptions;

/// The symbols that the user or the record named, or else the usual ones.
#[derive(Clone, Default)]
pub(crate) struct Alphabet {
    pub(crate) symbols: Symbols,
    /// The side of every grid, if an option settles it.
    pub(crate) side: Option<usize>,
    /// The board of every puzzle, if the keys state one that is not square.
    pub(crate) board: Option<Size>,
}

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '‐'..='―' | '−')
}

impl Alphabet {
    pub(crate) fn of(options: &ReadOptions) -> Self {
        let (symbols, side) = (options.symbols.clone(), options.side());
        let board = None;
        Self {
            symbols,
            side,
            board,
        }
        .on(options.keys.stated_board())
    }

    /// The same on `board`, if there is one.
    pub(crate) fn on(&self, board: Option<Size>) -> Self {
        board.map_or(self.clone(), |size| Self {
            symbols: self.symbols.on(size),
            board,
            ..*self
        })
    }

    /// The size of a grid of `count` cells.
    pub(crate) fn size_of(&self, count: usize) -> Result<Size, String> {
        let Some(board) = self.board else {
            return cells::size_of(count);
        };
        let wanted = board.cell_count();
        // Digits may be stated for a grid of any side.
        let square = || {
            cells::size_of(count)
                .ok()?
                .with_numbers(board.numbers())
                .ok()
        };
        match square().filter(|_| wanted == Size::CLASSIC.cell_count()) {
            _ if count == wanted => Ok(board),
            Some(size) => Ok(size),
            None => Err(format!(
                "the puzzle has {count} cells, but its {board} board has {wanted}"
            )),
        }
    }

    /// The alphabet of a record that may state its own symbols.
    pub(crate) fn under(&self, stated: &ReadOptions) -> Self {
        let own = Self::of(stated);
        match stated.symbols.listed() {
            Some(_) => own.on(own.board.or(self.board)),
            None => self.on(own.board),
        }
    }

    /// 0-F in place of the usual symbols of a 16×16 grid, if its text calls for that.
    pub(crate) fn counting_from_zero_if(&self, is_called_for: bool, size: Size) -> Self {
        if is_called_for && self.is_usual() && size.side() == 16 {
            let symbols = "0123456789ABCDEF".parse().unwrap_or_default();
            Self { symbols, ..*self }
        } else {
            self.clone()
        }
    }

    pub(crate) fn is_usual(&self) -> bool {
        self.symbols.listed().is_none()
    }

    /// The digit that `c` stands for on a grid of this side.
    pub(crate) fn digit(&self, c: char, side: usize) -> Option<Digit> {
        self.symbols.digit(c).filter(|digit| digit.index() < side)
    }

    pub(crate) fn is_blank(&self, c: char) -> bool {
        let could_be = matches!(c, '.' | '0' | '_' | '*' | '?' | '·' | '•' | ' ')
            || matches!(c, 'x' | 'X' | 'o' | 'O');
        (could_be || is_dash(c)) && (self.is_usual() || self.symbols.digit(c).is_none())
    }

    /// Whether `run` has a blank. On the largest grids, `O` is a digit.
    pub(crate) fn has_blank(&self, run: &str) -> bool {
        let side = run.chars().count().isqrt();
        run.contains(|c| self.is_blank(c) && self.digit(c, side).is_none())
    }

    /// Whether `c` could be a cell of a grid with about this side. Any decimal digit passes.
    pub(crate) fn is_cell(&self, c: char, side: usize) -> bool {
        let side = self.symbols.listed().unwrap_or(side);
        c.is_ascii_digit() || self.is_blank(c) || self.digit(c, side).is_some()
    }

    /// The alphabet of a grid with these characters: a 16×16 may run from 0 to F rather than from 1 to G.
    pub(crate) fn settle(
        &self,
        size: Size,
        characters: impl Iterator<Item = char> + Clone,
    ) -> Result<Self, String> {
        if !self.is_usual() || size.side() != 16 {
            return Ok(self.clone());
        }
        let zeros = characters.clone().filter(|&c| c == '0').count();
        let has_blanks = characters.clone().any(|c| c != '0' && self.is_blank(c));
        let has_g = characters.clone().any(|c| c.eq_ignore_ascii_case(&'g'));
        match (zeros, has_blanks, has_g) {
            (1..=16, true, false) | (16, false, false) => {
                Ok(self.counting_from_zero_if(true, size))
            }
            (1.., true, true) | (17.., true, false) => Err(
                "0 could be a digit, as in 0-F, or a second kind of blank, as in 1-G: \
                 name the symbols with --symbols"
                    .into(),
            ),
            _ => Ok(self.clone()),
        }
    }

    /// What the character in `cell` holds.
    pub(crate) fn read(&self, c: char, cell: Cell, size: Size) -> Result<Option<Digit>, String> {
        match self.digit(c, size.side()) {
            None if !self.is_blank(c) => Err(self.stray(&c.to_string(), cell, size)),
            digit => Ok(digit),
        }
    }

    /// Says that `text` has no place in `cell`.
    pub(crate) fn stray(&self, text: &str, cell: Cell, size: Size) -> String {
        let last = Digit::from_index(size.side() - 1);
        let digits = match size.side() {
            _ if !self.is_usual() => format!("one of {}", self.symbols),
            ..=9 => format!("a digit from 1 to {last}"),
            10 => "one of 1-9 and A".into(),
            _ => format!("one of 1-9 and A-{last}"),
        };
        format!("{cell} holds {text:?}, which is neither {digits} nor a blank")
    }
}
