//! ISS's regular expressions over digits, as machines with a state for each digit or class that is written.

use std::iter::Peekable;
use std::str::Chars;

use pencilmark_core::Size;

use super::machine::Machine;

const MOST_STATES: usize = 2000;
const MOST_MOVES: usize = 100_000;
const DEEPEST: usize = 50;

/// A part of a pattern: the states that it may start and end with, and whether it matches no digits at all.
#[derive(Clone, Default)]
struct Piece {
    firsts: Vec<u32>,
    lasts: Vec<u32>,
    is_required: bool,
}

struct Builder<'a> {
    rest: Peekable<Chars<'a>>,
    size: Size,
    /// By state: the digits that lead into it. Nothing leads into the first.
    symbols: Vec<u32>,
    moves: Vec<[u32; 3]>,
}

/// `None` if it is no pattern, or is too large.
pub(super) fn machine(pattern: &str, size: Size) -> Option<Machine> {
    let mut builder = Builder {
        rest: pattern.chars().peekable(),
        size,
        symbols: vec![0],
        moves: Vec::new(),
    };
    let whole = builder
        .choices(0)
        .filter(|_| builder.rest.peek().is_none())?;
    let start = Piece {
        firsts: vec![],
        lasts: vec![0],
        is_required: true,
    };
    let accepted = builder.join(start, whole)?.lasts;
    Some(Machine {
        starts: vec![0],
        accepted,
        moves: builder.moves,
    })
}

impl Builder<'_> {
    fn link(&mut self, from: &[u32], to: &[u32]) -> Option<()> {
        (self.moves.len() + from.len() * to.len() <= MOST_MOVES).then_some(())?;
        for &from in from {
            self.moves
                .extend(to.iter().map(|&to| [from, self.symbols[to as usize], to]));
        }
        Some(())
    }

    fn join(&mut self, mut before: Piece, mut after: Piece) -> Option<Piece> {
        self.link(&before.lasts, &after.firsts)?;
        before
            .firsts
            .extend(after.firsts.iter().filter(|_| !before.is_required));
        after
            .lasts
            .extend(before.lasts.iter().filter(|_| !after.is_required));
        let is_required = before.is_required || after.is_required;
        Some(Piece {
            firsts: before.firsts,
            lasts: after.lasts,
            is_required,
        })
    }

    fn choices(&mut self, depth: usize) -> Option<Piece> {
        let mut all = Piece {
            is_required: true,
            ..Piece::default()
        };
        loop {
            let mut one = Piece::default();
            while !matches!(self.rest.peek(), None | Some('|' | ')')) {
                let next = self.repeated(depth)?;
                one = self.join(one, next)?;
            }
            all.firsts.extend(one.firsts);
            all.lasts.extend(one.lasts);
            all.is_required &= one.is_required;
            if self.rest.next_if_eq(&'|').is_none() {
                return Some(all);
            }
        }
    }

    /// Each repeat needs states of its own, so its text is read again.
    fn repeated(&mut self, depth: usize) -> Option<Piece> {
        let start = self.rest.clone();
        let mut first = Some(self.atom(depth)?);
        let (least, most) = self.repeats()?;
        let end = self.rest.clone();
        let (mut whole, copies) = (Piece::default(), most.unwrap_or(least.max(1)));
        for copy in 0..copies {
            self.rest = start.clone();
            let mut piece = first.take().or_else(|| self.atom(depth))?;
            piece.is_required &= copy < least;
            if most.is_none() && copy + 1 == copies {
                self.link(&piece.lasts, &piece.firsts)?;
            }
            whole = self.join(whole, piece)?;
        }
        self.rest = end;
        Some(whole)
    }

    fn repeats(&mut self) -> Option<(u8, Option<u8>)> {
        Some(match self.rest.next_if(|own| "*+?{".contains(*own)) {
            None => (1, Some(1)),
            Some('*') => (0, None),
            Some('+') => (1, None),
            Some('?') => (0, Some(1)),
            Some(_) => {
                let counts = String::from_iter(self.rest.by_ref().take_while(|&own| own != '}'));
                match counts.split_once(',').unwrap_or((&counts, &counts)) {
                    (least, "") => (least.parse().ok()?, None),
                    (least, most) => (least.parse().ok()?, Some(most.parse().ok()?)),
                }
            }
        })
    }

    fn atom(&mut self, depth: usize) -> Option<Piece> {
        // Even an empty group counts, so that repeats of it come to an end.
        let state = Some(self.symbols.len()).filter(|&own| own < MOST_STATES && depth < DEEPEST)?;
        self.symbols.push(0);
        self.symbols[state] = match self.rest.next()? {
            '(' => {
                return self
                    .choices(depth + 1)
                    .filter(|_| self.rest.next() == Some(')'));
            }
            '.' => self.size.digits().bits(),
            '[' => self.class()?,
            symbol => self.run(symbol, symbol)?,
        };
        Some(Piece {
            firsts: vec![state as u32],
            lasts: vec![state as u32],
            is_required: true,
        })
    }

    fn class(&mut self) -> Option<u32> {
        let is_negated = self.rest.next_if_eq(&'^').is_some();
        let mut digits = 0;
        while let first = self.rest.next()?
            && first != ']'
        {
            let last = if self.rest.next_if_eq(&'-').is_some() {
                self.rest.next()?
            } else {
                first
            };
            digits |= self.run(first, last)?;
        }
        Some(if is_negated {
            self.size.digits().bits() & !digits
        } else {
            digits
        })
    }

    fn run(&self, first: char, last: char) -> Option<u32> {
        let digits =
            (first.to_digit(36)?..=last.to_digit(36)?).filter_map(|own| self.size.digit_worth(own));
        Some(digits.map(|digit| 1 << digit.index()).sum())
    }
}
