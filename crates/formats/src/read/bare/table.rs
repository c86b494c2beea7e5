//! CSV, TSV, Markdown and sheets with a header row.

use std::sync::Arc;

use super::grid::Row;
use super::plain::Layout;
use super::{line, list};
use crate::entry::Columns;
use crate::read::input::Input;
use crate::read::notation;
use crate::read::puzzle::{Alphabet, Content, Draft, Outcome};
use crate::read::reading::{Container, Found, Reading, Then};
use crate::read::text::fields::{self, unguard};
use crate::read::text::words::LONGEST_ID;
use crate::read::text::{SHORTEST_RUN, WIDEST_ROW, is_comment, names, typed, unused};
use crate::{ReadOptions, links};

const MOST_COLUMNS: usize = 1000;

/// How many lines may stand between the header and the first row.
const REACH: usize = 40;

pub(crate) struct Table {
    delimiter: char,
    names: Arc<[String]>,
    /// The names in lower case.
    keys: Vec<String>,
    /// The column in which the first row has a puzzle.
    puzzle: Option<usize>,
    /// The columns whose names are those of rules, but are not read.
    unread: Vec<usize>,
    /// How many full 9×9 grids the first row has.
    solutions: usize,
    has_cell_lists: bool,
}

/// Takes words with delimiters between them, if the row below shows them to be a header and no title.
pub(crate) fn enter(input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
    let text = input.peek(0)?;
    let delimiter = fields::delimiter(text).or(text.contains('|').then_some('|'))?;
    let (header, _) = input.fields(0, delimiter)?;
    (header.len() <= MOST_COLUMNS).then_some(())?;
    let mut table = Table {
        delimiter,
        names: header.iter().map(|name| name.trim().into()).collect(),
        keys: keys_of(&header),
        puzzle: None,
        unread: Vec::new(),
        solutions: 0,
        has_cell_lists: false,
    };
    let (first, values) = (1..REACH).find_map(|at| {
        input.peek(at).filter(|text| !is_comment(text, alphabet))?;
        let (values, _) = input.fields(at, delimiter)?;
        (!table.is_filler(&values)).then_some((at, values))
    })?;
    table.puzzle = table.find_puzzle(&values, alphabet);
    let is_unread = |key: &str| !ReadOptions::has_key(key) && unused::is_about_rules(key);
    let unread =
        (0..header.len()).filter(|&at| Some(at) != table.puzzle && is_unread(&table.keys[at]));
    table.unread = unread.take(unused::MOST).collect();

    let is_full = |value: &&String| value.len() == 81 && !alphabet.has_blank(value);
    table.solutions = values.iter().filter(is_full).count();
    table.has_cell_lists = values.iter().any(|value| lists_cells(value));

    let is_alike = values.len() == header.len() && values.len() <= WIDEST_ROW;
    let is_header = names_puzzle(&table.keys) || (is_alike && table.puzzle.is_some());
    (is_header && table.has_row(input, first, &values, alphabet)).then(|| {
        input.skip(1);
        Reading::default().then(Then::Enter(Container::Table(table)))
    })
}

fn keys_of(header: &[String]) -> Vec<String> {
    header
        .iter()
        .map(|name| name.trim().to_lowercase())
        .collect()
}

/// Whether a header says that it is one, by naming the puzzle's column among plain words.
fn names_puzzle(keys: &[String]) -> bool {
    let is_prose = |key: &String| key.contains(|c: char| c.is_ascii_digit() || c == '.');
    !keys.iter().any(is_prose) && keys.iter().any(|key| names::PUZZLE.contains(&key.as_str()))
}

impl Table {
    pub(crate) fn next(&self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        let (values, lines) = input.fields(0, self.delimiter)?;
        self.has_row(input, 0, &values, alphabet).then_some(())?;
        if self.is_filler(&values) {
            input.skip(lines);
            return Some(Reading::default());
        }
        let drafts = self.drafts(&values, alphabet);
        let values: Vec<String> = values.iter().map(|value| unguard(value).into()).collect();
        let label = names::LABEL.iter().find_map(|name| self.column(name));
        let label = label.and_then(|at| Some(values.get(at)?.trim().to_owned()));
        let label = label.filter(|label| !label.is_empty());
        let found = drafts.into_iter().map(|draft| Found {
            draft,
            label: label.clone(),
        });
        let mut reading = Reading::of_line(input, found.collect())?;
        input.skip(lines - 1);
        let names = self.names.clone();
        reading.columns = Some(Box::new(Columns { names, values }));
        Some(reading)
    }

    /// Where its rows hold plain puzzles, if they can.
    pub(crate) fn plain_layout(&self) -> Option<Layout> {
        let has_rules = self.keys.iter().any(|key| ReadOptions::has_key(key));
        let layout = Layout::Table {
            delimiter: self.delimiter as u8,
            column: self.puzzle?,
            columns: self.keys.len(),
            longest: 81 * (2 + self.solutions),
        };
        (!has_rules && !self.has_cell_lists && self.unread.is_empty()).then_some(layout)
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.keys.iter().position(|key| key == name)
    }

    /// Whether a line is one of its rows, rather than a grid, a list, a comment or another header.
    fn has_row(
        &self,
        input: &mut Input,
        at: usize,
        values: &[String],
        alphabet: &Alphabet,
    ) -> bool {
        let text = input.peek(at).unwrap_or_default();
        let fits = values.len() == self.keys.len() && !text.starts_with(['#', '{', '[']);
        let is_row = (fits && self.puzzle.is_some())
            || ((values.len() > 1 || text.starts_with('"'))
                && !is_comment(text, alphabet)
                && list::opening(text, alphabet).is_none()
                && Row::at(input, at, alphabet).is_none());
        is_row && (!names_puzzle(&keys_of(values)) || self.is_filler(values))
    }

    /// Whether a row holds no data: the header again, empty fields, or the rule under a Markdown header.
    fn is_filler(&self, values: &[String]) -> bool {
        let has_data = |value: &String| value.contains(|c: char| c.is_alphanumeric() || c == '.');
        !values.iter().any(has_data) || keys_of(values) == self.keys
    }

    /// The columns that may hold the puzzle, the likeliest first.
    fn candidates(&self) -> impl Iterator<Item = usize> {
        let is_free = |key: &str| !names::is_for_solution(key) && !ReadOptions::has_key(key);
        let others = (0..self.keys.len()).filter(move |&at| is_free(&self.keys[at]));
        let named = names::PUZZLE.iter().filter_map(|name| self.column(name));
        named.chain(others)
    }

    /// A column that is named for the puzzle and looks it, or else the first with a puzzle's blanks.
    fn find_puzzle(&self, values: &[String], alphabet: &Alphabet) -> Option<usize> {
        self.candidates().find(|&at| {
            let value = values.get(at).map_or("", AsRef::as_ref);
            let is_named = names::PUZZLE.contains(&self.keys[at].as_str());
            (is_named || value.contains(|c| alphabet.is_blank(c)))
                && !notation::find(value, alphabet).is_empty()
        })
    }

    /// The row's puzzle, and then any others.
    fn drafts(&self, values: &[String], alphabet: &Alphabet) -> Vec<Outcome> {
        let column = self.puzzle.or_else(|| self.find_puzzle(values, alphabet));
        let Some(column) = column.or_else(|| self.candidates().next()) else {
            return vec![Err("the table has solutions, but no puzzles".into())];
        };
        let first = self.draft(column, values, alphabet);
        let is_free = |&at: &usize| {
            let key = &self.keys[at];
            at != column && !names::is_for_solution(key) && !ReadOptions::has_key(key)
        };
        let has_puzzle = |&at: &usize| {
            values.get(at).is_some_and(|value| {
                value.len() >= SHORTEST_RUN
                    && (links::is_in(value) || alphabet.has_blank(value))
                    && !notation::find(value, alphabet).is_empty()
            })
        };
        let is_another = |at: usize, other: &Outcome| match (other, &first) {
            (Ok(other), Ok(first)) if links::is_in(&values[at]) => {
                links::is_in(&values[column])
                    && (&other.cells, &other.keys) != (&first.cells, &first.keys)
            }
            (Ok(other), Ok(first)) => other.is_other_than(first),
            (Ok(other), Err(_)) => other.cells.contains(&Content::Blank),
            // A puzzle with a slip is about as long as the first.
            (Err(_), _) => values.get(column).is_some_and(|own| {
                own.len() > LONGEST_ID && own.len().abs_diff(values[at].len()) < own.len() / 9
            }),
        };
        let others = (0..self.keys.len()).filter(is_free).filter(has_puzzle);
        let others = others.map(|at| (at, self.draft(at, values, alphabet)));
        let others = others.filter(|(at, other)| is_another(*at, other));
        let mut drafts = Vec::from_iter(others.map(|(_, other)| other));
        drafts.insert(0, first);
        drafts
    }

    fn draft(&self, column: usize, values: &[String], alphabet: &Alphabet) -> Outcome {
        let field = values.get(column).map_or("", AsRef::as_ref);
        let (mut stated, mut words) = (ReadOptions::new(), None);
        for (key, value) in self.keys.iter().zip(values) {
            match key.as_str() {
                // A setter's link has its rules in it, so that column only describes them.
                "rules" if links::is_in(field) => {}
                "rules" if unused::is_prose(value) => words = Some(value),
                _ => stated = stated.with_key(key, unguard(value))?,
            }
        }
        let own_alphabet = alphabet.under(&stated);
        let mut draft = notation::field(field, stated, alphabet)?;
        words.inspect(|words| draft.doubt_words(words));
        self.doubt_columns(&mut draft, column, values);
        draft.keep_solution(|| {
            let at = self
                .keys
                .iter()
                .position(|key| names::is_for_solution(key))?;
            Some(line::read_alone(unguard(values.get(at)?), &own_alphabet))
        });
        Ok(draft)
    }

    fn doubt_columns(&self, draft: &mut Draft, puzzle: usize, values: &[String]) {
        let is_off =
            |value: &str| ["", "0", "no", "false", "[]"].contains(&&*value.trim().to_lowercase());
        for (at, (key, value)) in self.keys.iter().zip(values).enumerate() {
            let has_cells = at != puzzle && !ReadOptions::has_key(key) && lists_cells(value);
            if has_cells || (self.unread.contains(&at) && !is_off(value)) {
                draft.doubt(unused::phrase("column", key));
            }
        }
    }
}

/// Whether a field lists cells as data does. A sentence, such as the cause of an error, may name some too.
fn lists_cells(value: &str) -> bool {
    let is_data = value.starts_with(['[', '{']) || value.contains(":r") || value.contains(":R");
    is_data && typed::has_cells(value)
}
