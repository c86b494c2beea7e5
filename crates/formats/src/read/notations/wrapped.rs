//! A puzzle on one line that a mail program or a terminal has broken.

use super::{Found, Notation, Reading, find};
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, cells};
use crate::read::text::WIDEST_ROW;
use crate::read::text::words::{is_run, is_separator};

/// The lengths that pieces are joined to make: a 9×9, a 16×16, and a line of pencil marks.
const WHOLE: [usize; 3] = [81, 256, 729];

pub(super) struct Wrapped;

impl Notation for Wrapped {
    fn read(&self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        let first = input.peek(0)?.trim_end();
        let piece = first.rsplit(is_separator).next()?;
        let mut length = piece.chars().count();
        if length >= 81 || !is_run(piece, alphabet) || cells::from_run(piece, alphabet).is_ok() {
            return None;
        }
        let mut text = first.to_owned();
        for distance in 1.. {
            let next = input.peek(distance)?.trim();
            let more = next.split(is_separator).next()?.chars().count();
            text += next;
            length += more;
            // One more may be the full stop of a sentence.
            if WHOLE.contains(&length) || length == 82 {
                let found = find(&text, alphabet);
                return matches!(found[..], [Found { draft: Ok(_), .. }]).then(|| {
                    let reading = Reading::of_line(input, found);
                    input.skip(distance);
                    reading
                });
            }
            if !(WIDEST_ROW < more && more < 81 && more == next.chars().count() && length < 729) {
                break;
            }
        }
        None
    }
}
