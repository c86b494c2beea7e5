//! The lines that are no record: gaps, comments, titles, and puzzles gone wrong.
//!
//! Words are a title, and name the next puzzle. But line N of a list of one-line puzzles must stay puzzle
//! N. So words inside such a list are a bad puzzle, unless they look like a remark or a heading.

use super::bare::grid::Row;
use super::input::Input;
use super::puzzle::{Alphabet, cells};
use super::reading::{Found, Reading};
use super::signed::{has_signature, link};
use super::text::words::{is_run, words};
use super::text::{is_comment, names, typed, unused};
use crate::ReadError;

/// What a command prints in the place of a bad puzzle. It keeps that place in the next command's input.
const STATUS_WORDS: &str =
    "invalid no-solution multiple-solutions stuck timeout unread-rule unsure";

/// What has been seen of the text between the puzzles.
#[derive(Default)]
pub(super) struct Prose {
    /// A name for the next puzzle.
    title: Option<String>,
    /// The lines since the last record that may be rules of the next puzzle.
    rules_above: Vec<String>,
    last: LastLine,
    /// Whether there has been a title or a header, so that there may be more.
    pub(super) has_title: bool,
    has_record: bool,
    /// What to say if the input proves to have words but no record.
    unexplained: Option<ReadError>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum LastLine {
    #[default]
    Other,
    Title,
    /// A one-line puzzle, which may have had a title right above it.
    Puzzle {
        is_titled: bool,
    },
}

impl Prose {
    /// Takes the next line, if there is one.
    pub(super) fn take(&mut self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        let length = input.peek_long(0)?.len() - 1;
        let Some(text) = input.peek(0).map(|text| text.trim().to_owned()) else {
            let cause = format!("the line has {length} bytes, far more than any puzzle");
            return Reading::of_line(input, vec![Found::fault(cause)]);
        };
        if !self.aside(&text, alphabet) {
            if typed::is_rule(&text) {
                if self.rules_above.len() < unused::MOST {
                    self.rules_above.push(text.clone());
                }
            } else if self.is_bad_puzzle(&text, input, alphabet) {
                return Reading::of_line(input, vec![Found::fault(why_no_puzzle(&text))]);
            }
            self.note_title(&text);
            let error = || ReadError::record(input.number, &text, why_no_puzzle(&text));
            self.unexplained.get_or_insert_with(error);
        }
        input.skip(1);
        Some(Reading::default())
    }

    /// Notes `text` if it is empty or a comment, and says whether it was.
    pub(super) fn aside(&mut self, text: &str, alphabet: &Alphabet) -> bool {
        // Unix sudoku's `% title` and SudoCue's `#Ddescription` name the grid below them.
        let description = text.strip_prefix("#D");
        let description = description.filter(|rest| !rest.starts_with(char::is_lowercase));
        if let Some(name) = description.or(text.strip_prefix('%')) {
            self.title = Some(name.trim().to_owned());
        }
        if text.is_empty() {
            self.last = LastLine::Other;
        }
        text.is_empty() || is_comment(text, alphabet)
    }

    /// Notes a record, and gives its title. That of a one-line puzzle must stand right above it.
    #[inline]
    pub(super) fn record(&mut self, is_one_line: bool) -> Option<String> {
        let is_titled = self.last == LastLine::Title;
        self.last = match is_one_line {
            true => LastLine::Puzzle { is_titled },
            false => LastLine::Other,
        };
        self.has_record = true;
        let title = self.title.take();
        title.filter(|title| (is_titled || !is_one_line) && !title.is_empty())
    }

    /// Whether a line that may be a rule stands above the next puzzle.
    pub(super) fn has_rules_above(&self) -> bool {
        !self.rules_above.is_empty()
    }

    pub(super) fn take_rules_above(&mut self) -> Vec<String> {
        std::mem::take(&mut self.rules_above)
    }

    pub(super) fn take_unexplained(&mut self) -> Option<ReadError> {
        self.unexplained.take().filter(|_| !self.has_record)
    }

    fn is_bad_puzzle(&self, text: &str, input: &mut Input, alphabet: &Alphabet) -> bool {
        let mut is_grid_at =
            |at| Row::at(input, at, alphabet).is_some_and(|row| row.cells.len() != 16);
        match self.last {
            _ if STATUS_WORDS.split(' ').any(|word| word == text) => true,
            // Above a grid, a link is only where that came from.
            _ if link::refusal(text).is_some() => !(1..=3).any(is_grid_at),
            LastLine::Puzzle { .. } if is_link(text) => true,
            LastLine::Puzzle { is_titled } if !is_remark(text) => {
                let words = text.trim_start_matches(|c: char| !c.is_alphanumeric());
                let is_capital = words.starts_with(char::is_uppercase);
                let is_heading = if is_grid_at(1) {
                    is_titled || !words.starts_with(char::is_lowercase)
                } else if input.peek(1).is_none_or(|next| next.trim().is_empty()) {
                    is_capital
                } else {
                    is_titled || (is_capital && self.has_title)
                };
                !is_heading
            }
            _ => is_link(text) && input.peek(1).is_some_and(is_link),
        }
    }

    fn note_title(&mut self, text: &str) {
        let name = text.trim_matches(|c: char| c.is_whitespace() || ",;:\"".contains(c));
        let is_code = name.ends_with(['=', '(']) || name.contains(": ");
        let is_column_name = names::PUZZLE[..4].contains(&name.to_lowercase().as_str());
        if name.contains(char::is_alphanumeric) && !is_code && !is_column_name {
            self.title = Some(name.to_owned());
            self.last = LastLine::Title;
            self.has_title = true;
        } else if self.last != LastLine::Title {
            self.last = LastLine::Other;
        }
    }
}

/// The next lines, if they may be rules of the puzzle that was just taken. One between two puzzles
/// may belong to either, but a rule's name after a gap is the title of the next.
///
/// It waits for no input, so that a puzzle that is typed or piped in is answered at once.
pub(super) fn rules_below(
    input: &mut Input,
    mut is_set_off: bool,
    alphabet: &Alphabet,
) -> Vec<String> {
    let mut rules = Vec::new();
    for distance in 0..unused::MOST {
        match input.peek_at_hand(distance).map(str::trim) {
            Some("") => is_set_off = true,
            Some(text) if is_rule_line(text, is_set_off, alphabet) => rules.push(text.into()),
            _ => break,
        }
    }
    rules
}

/// Whether a line below a puzzle is a rule, and no record with rules of its own.
fn is_rule_line(text: &str, is_set_off: bool, alphabet: &Alphabet) -> bool {
    let is_rule = if is_set_off {
        typed::has_cells
    } else {
        typed::is_rule
    };
    !text.starts_with(['{', '['])
        && is_rule(text)
        && !is_comment(text, alphabet)
        && !has_signature(text)
        && !words(text).any(|word| is_run(word, alphabet))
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

fn is_link(text: &str) -> bool {
    let text = text.trim();
    (text.contains("://") || text.starts_with("www.")) && !text.contains(' ')
}

fn why_no_puzzle(text: &str) -> String {
    if text.chars().all(|c| c.is_ascii_digit() || c == '.') {
        cells::miscount(text.len())
    } else if let Some(cause) = link::refusal(text) {
        cause
    } else if is_link(text) {
        "the link does not carry a puzzle in a form that is read, and no page is fetched".into()
    } else {
        "there is no puzzle here".into()
    }
}
