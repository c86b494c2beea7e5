//! The lines that no notation takes: gaps, comments, names, headings, and puzzles gone wrong.
//!
//! Line N of a list of one-line puzzles is puzzle N. So words in such a list are a bad puzzle, which
//! keeps its place, unless they look like a heading or a remark. Anywhere else they name the next puzzle.

use super::input::Input;
use super::notations::{Found, Reading, is_grid_row};
use super::puzzle::{Alphabet, cells};
use super::text::{is_comment, names};
use crate::ReadError;

/// What a command prints in the place of a bad puzzle. It keeps that place in the next command's input.
const STATUS_WORDS: &str = "invalid no-solution multiple-solutions stuck timeout";

/// What has been seen of the text between the puzzles.
#[derive(Default)]
pub(super) struct Prose {
    /// A name for the next grid, and whether it stands right above, as that of a one-line puzzle must.
    name: Option<(String, bool)>,
    /// What to say if the input proves to have words but no record.
    unexplained: Option<ReadError>,
    has_record: bool,
    /// Whether there has been a title or a header, so that there may be more.
    pub(super) has_title: bool,
    /// Whether the last line was a one-line puzzle, and if so whether it had a name above it.
    follows_line: Option<bool>,
}

impl Prose {
    /// Takes the next line, if there is one.
    pub(super) fn read(&mut self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        let (line, long) = (input.number(), input.peek_long(0)?.len() - 1);
        let Some(text) = input.peek(0).map(String::from) else {
            let cause = format!("the line has {long} bytes, far more than any puzzle");
            return Some(Reading::of_line(input, vec![Found::fault(cause)]));
        };
        if !self.aside(&text, alphabet) {
            if self.is_bad_puzzle(text.trim(), input, alphabet) {
                return Some(Reading::of_line(input, vec![Found::fault(no_cells(&text))]));
            }
            self.title(&text);
            let error = || ReadError::record(line, &text, no_cells(&text));
            self.unexplained.get_or_insert_with(error);
        }
        input.skip(1);
        Some(Reading::default())
    }

    /// Notes `text` if it is empty or a comment, and says whether it was.
    pub(super) fn aside(&mut self, text: &str, alphabet: &Alphabet) -> bool {
        let text = text.trim();
        if text.is_empty() {
            self.follows_line = None;
            self.name = self.name.take().map(|(name, _)| (name, false));
            return true;
        }
        // Unix sudoku's `% title` and SudoCue's `#Ddescription` name the grid below them.
        let description = text.strip_prefix("#D");
        let description = description.filter(|rest| !rest.starts_with(char::is_lowercase));
        if let Some(name) = description.or(text.strip_prefix('%')) {
            self.name = Some((name.trim().to_owned(), false));
        }
        is_comment(text, alphabet)
    }

    /// Notes a record, and gives the name that stood above it.
    #[inline]
    pub(super) fn record(&mut self, is_one_line: bool) -> Option<String> {
        let name = self.name.take();
        let name = name.filter(|&(_, is_right_above)| is_right_above || !is_one_line);
        self.follows_line = is_one_line.then_some(name.is_some());
        self.has_record = true;
        name.map(|(name, _)| name).filter(|name| !name.is_empty())
    }

    pub(super) fn take_unexplained(&mut self) -> Option<ReadError> {
        self.unexplained.take().filter(|_| !self.has_record)
    }

    fn is_bad_puzzle(&self, text: &str, input: &mut Input, alphabet: &Alphabet) -> bool {
        if STATUS_WORDS.split(' ').any(|word| word == text) {
            return true;
        }
        if is_link(text) {
            return self.follows_line.is_some() || input.peek(1).is_some_and(is_link);
        }
        let Some(are_named) = self.follows_line.filter(|_| !is_remark(text)) else {
            return false;
        };
        let next = input.peek(1).unwrap_or_default();
        let words = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        let is_capital = words.starts_with(char::is_uppercase);
        let is_heading = match next.trim() {
            "" => is_capital,
            _ if is_grid_row(next, alphabet) => !words.starts_with(char::is_lowercase) || are_named,
            _ => are_named || (is_capital && self.has_title),
        };
        !is_heading
    }

    fn title(&mut self, text: &str) {
        let name = text.trim_matches(|c: char| c.is_whitespace() || ",;:\"".contains(c));
        let is_code = name.ends_with(['=', '(']) || name.contains(": ");
        let is_column_name = names::PUZZLE[..4].contains(&name.to_lowercase().as_str());
        if name.contains(char::is_alphanumeric) && !is_code && !is_column_name {
            self.name = Some((name.to_owned(), true));
            self.has_title = true;
        }
        self.follows_line = None;
    }
}

/// A sentence, an ornament, a caption such as `Rating: 4` or `Solution`, or a word with a number.
fn is_remark(text: &str) -> bool {
    let is_sentence = text.ends_with(['.', '!']) && text.split(' ').nth(4).is_some();
    let is_caption =
        text.contains(": ") || text.ends_with(':') || names::is_for_solution(&text.to_lowercase());
    let last = text.rsplit([' ', '#']).next().unwrap_or(text);
    let is_numbered = text.starts_with(char::is_alphabetic) && last.parse::<u16>().is_ok();
    is_sentence || is_caption || is_numbered || !text.contains(char::is_alphanumeric)
}

/// Why words are not a puzzle.
fn no_cells(text: &str) -> String {
    match text.trim() {
        digits if digits.chars().all(|c| c.is_ascii_digit() || c == '.') => {
            cells::miscount(digits.len())
        }
        _ if is_link(text) => {
            "the link does not carry a puzzle in a form that is read, and no page is fetched".into()
        }
        _ => "there is no puzzle here".into(),
    }
}

fn is_link(text: &str) -> bool {
    let text = text.trim();
    (text.contains("://") || text.starts_with("www.")) && !text.contains(' ')
}
