//! A puzzle on one line that a mail program or a terminal has broken.

use super::line;
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, cells};
use crate::read::reading::{Found, Reading};
use crate::read::text::WIDEST_ROW;
use crate::read::text::words::{is_run, is_separator};

/// What the pieces may add up to: a 9×9, one with a full stop, a 16×16, and a line of pencil marks.
const WHOLE: [usize; 4] = [81, 82, 256, 729];

pub(super) fn take(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    let first = input.peek(0)?.trim_end();
    let piece = first.rsplit(is_separator).next()?;
    let mut length = piece.chars().count();
    if length >= 81 || !is_run(piece, alphabet) || cells::from_run(piece, alphabet).is_ok() {
        return None;
    }
    let (mut text, mut below) = (first.to_owned(), 0);
    while !WHOLE.contains(&length) {
        below += 1;
        let next = input.peek(below)?.trim();
        let more = next.split(is_separator).next()?.chars().count();
        text += next;
        length += more;
        let goes_on =
            WIDEST_ROW < more && more < 81 && more == next.chars().count() && length < 729;
        (goes_on || WHOLE.contains(&length)).then_some(())?;
    }
    let found = Some(line::find(&text, alphabet));
    let found = found.filter(|found| matches!(found[..], [Found { draft: Ok(_), .. }]))?;
    Reading::of_line(input, found).inspect(|_| input.skip(below))
}
