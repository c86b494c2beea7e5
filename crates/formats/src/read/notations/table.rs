//! CSV, TSV and Markdown with a header row.

use std::sync::Arc;

use super::grid::Row;
use super::plain::Layout;
use super::{Found, Notation, Reading, Then, brackets, find, line};
use crate::entry::Columns;
use crate::read::input::Input;
use crate::read::puzzle::{Alphabet, Draft};
use crate::read::text::fields::{self, has_open_quote, unguard};
use crate::read::text::{WIDEST_ROW, is_comment, names, unused};
use crate::{ReadOptions, links};

const MOST_COLUMNS: usize = 1000;

/// How many lines a quoted field may take, or may stand between the header and the first row.
const REACH: usize = 40;

/// Words with delimiters between them, which the row below shows to be a header and no title.
pub(super) struct Header;

impl Notation for Header {
    fn read(&self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        let mut table = Table::new(input.peek(0)?)?;
        let is_aside = |text: &str| table.is_filler(text) || is_comment(text, alphabet);
        let first = (1..REACH).find(|&distance| !input.peek(distance).is_some_and(is_aside))?;
        let row = joined(input, first, table.delimiter)?;
        let values = fields::split(&row, table.delimiter);
        table.puzzle = table.find_puzzle(&values, alphabet);
        let is_unread = |key: &str| !ReadOptions::has_key(key) && unused::is_about_rules(key);
        let unread = (0..table.keys.len()).filter(|&at| is_unread(&table.keys[at]));
        table.unread = unread
            .filter(|&at| Some(at) != table.puzzle)
            .take(unused::MOST)
            .collect();
        let is_alike = values.len() == table.keys.len() && values.len() <= WIDEST_ROW;
        let is_header = table.is_named() || (is_alike && table.puzzle.is_some());
        (is_header && table.takes(&row, alphabet)).then(|| {
            input.skip(1);
            Reading::default().then(Then::Open(Box::new(table)))
        })
    }
}

struct Table {
    delimiter: char,
    names: Arc<[String]>,
    /// The names in lower case.
    keys: Vec<String>,
    /// The column in which the first row has a puzzle.
    puzzle: Option<usize>,
    /// The columns that seem to hold rules, but are not read.
    unread: Vec<usize>,
}

impl Notation for Table {
    fn read(&self, input: &mut Input, alphabet: &Alphabet) -> Option<Reading> {
        if !self.takes(input.peek(0)?, alphabet) {
            return None;
        }
        let (line, row) = (input.number(), joined(input, 0, self.delimiter)?);
        input.skip(row.split('\n').count());
        if self.is_filler(&row) {
            return Some(Reading::default());
        }
        let values = fields::split(&row, self.delimiter);
        let label = names::LABEL.iter().find_map(|name| self.column(name));
        let label = label.and_then(|at| Some(unguard(values.get(at)?.trim()).to_owned()));
        let found = Found {
            draft: self.draft(&values, alphabet),
            label: label.filter(|label| !label.is_empty()),
        };
        let values = values.iter().map(|value| unguard(value).into()).collect();
        let names = self.names.clone();
        Some(Reading {
            is_one_line: true,
            columns: Some(Box::new(Columns { names, values })),
            ..Reading::new(line, &row, vec![found])
        })
    }

    fn plain_layout(&self) -> Option<Layout> {
        let has_rules = self.keys.iter().any(|key| ReadOptions::has_key(key));
        let layout = Layout::Table(self.delimiter as u8, self.puzzle?, self.keys.len());
        (!has_rules && self.unread.is_empty()).then_some(layout)
    }
}

impl Table {
    fn new(header: &str) -> Option<Self> {
        let delimiter = fields::delimiter(header).or(header.contains('|').then_some('|'))?;
        let names = fields::split(header, delimiter);
        (names.len() <= MOST_COLUMNS).then(|| Self {
            delimiter,
            keys: names
                .iter()
                .map(|name| name.trim().to_lowercase())
                .collect(),
            names: names.iter().map(|name| name.trim().into()).collect(),
            puzzle: None,
            unread: Vec::new(),
        })
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.keys.iter().position(|key| key == name)
    }

    /// Whether the header says that it is one, by naming the puzzle's column among plain words.
    fn is_named(&self) -> bool {
        let is_prose = |key: &String| key.contains(|c: char| c.is_ascii_digit());
        names::PUZZLE.iter().any(|name| self.column(name).is_some())
            && !self.keys.iter().any(is_prose)
    }

    /// Whether `text` is a row, rather than a grid, a list or a comment among the rows.
    fn takes(&self, text: &str, alphabet: &Alphabet) -> bool {
        let count = text.split(self.delimiter).count();
        let is_sure = count == self.keys.len() && !text.starts_with(['#', '{', '[']);
        let is_foreign = || {
            is_comment(text, alphabet)
                || Row::read(text, alphabet).is_some()
                || brackets::opening(text, alphabet).is_some()
        };
        let is_another_header = !text.contains(['.', '0'])
            && Self::new(text).is_some_and(|other| other.is_named() && other.keys != self.keys);
        ((is_sure && self.puzzle.is_some())
            || ((count > 1 || text.starts_with('"')) && !is_foreign()))
            && !is_another_header
    }

    /// Whether `text` holds no data: the header again, empty fields, or the rule under a Markdown header.
    fn is_filler(&self, text: &str) -> bool {
        let is_header = || Self::new(text).is_some_and(|other| other.keys == self.keys);
        !text.contains(['.', '0']) && (!text.contains(char::is_alphanumeric) || is_header())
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
            let value = values.get(at).map_or("", AsRef::as_ref).replace('\n', "/");
            let is_named = names::PUZZLE.contains(&self.keys[at].as_str());
            (is_named || value.contains(|c| alphabet.is_blank(c)))
                && !find(&value, alphabet).is_empty()
        })
    }

    fn draft(&self, values: &[String], alphabet: &Alphabet) -> Result<Draft, String> {
        let column = self.puzzle.or_else(|| self.find_puzzle(values, alphabet));
        let column = column.or_else(|| self.candidates().next());
        let column = column.ok_or("the table has solutions, but no puzzles")?;
        let field = values.get(column).map_or("", AsRef::as_ref);
        // A setter's link has its rules in it, so that column only describes them.
        let is_stated = |key: &str| key != "rules" || !links::is_in(field);
        let mut stated = ReadOptions::new();
        for (key, value) in self.keys.iter().zip(values).filter(|own| is_stated(own.0)) {
            stated = stated
                .with_key(key, unguard(value))
                .map_err(|error| error.0)?;
        }
        let mut draft = line::read_field(field, &alphabet.under(&stated))?.under(stated);
        let is_off =
            |value: &String| ["", "0", "no", "false"].contains(&&*value.trim().to_lowercase());
        let unread = (self.unread.iter()).filter(|&&at| !values.get(at).is_none_or(is_off));
        (draft.warnings).extend(unread.map(|&at| unused::warning("column", &self.keys[at])));
        Ok(draft)
    }
}

/// The line `distance` lines on, and any more that it takes to close a quoted field.
fn joined(input: &mut Input, distance: usize, delimiter: char) -> Option<String> {
    let row = input.peek(distance)?.to_owned();
    if has_open_quote(&row) && row.split(delimiter).any(|field| field.starts_with('"')) {
        let mut longer = row.clone();
        for more in (1..=REACH).map_while(|on| input.peek(distance + on).map(String::from)) {
            longer.extend(["\n", &more]);
            if has_open_quote(&more) {
                return Some(longer);
            }
        }
    }
    Some(row)
}
