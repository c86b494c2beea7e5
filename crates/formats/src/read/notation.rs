//! Which notation a record is in: the one that the user named, one with a signature, or a guess.

use std::str::FromStr;

use pencilmark_core::Rules;

use super::bare::{self, board, column, grid, line, maps, plain, table};
use super::input::Input;
use super::puzzle::{Alphabet, Outcome};
use super::reading::{Found, Reading, Take};
use super::signed::{self, Code, hodoku, iss, json, keyed, killer, link, puzzlink, tatham, xml};
use super::text::{fields, is_comment, typed};
use crate::{ReadOptions, UnknownFormat};

/// The names that `--from` takes, and the records and the codes that each stands for. Every
/// [`Format`](crate::Format) is among them.
const NAMED: &[(&str, &[Take], &[Code])] = &[
    ("line sdm sukaku", &[keyed::take, line::take], &[]),
    ("grid marks sdk ss sdx", &[grid::take], &[]),
    ("column", &[column::take], &[]),
    ("map", &[maps::take], &[]),
    ("csv", &[grid::guess, line::take, table::enter], &[]),
    ("list", &[json::take, grid::take], &[]),
    ("json collection ipuz", &[json::take], &[]),
    ("opensudoku", &[xml::take], &[]),
    ("url", &[], &[link::read]),
    ("fpuzzles sudokumaker", &[json::take], &[link::read]),
    (
        "sudokupad",
        &[json::take, link::take_shorthand],
        &[link::read],
    ),
    ("iss", &[iss::take], &[iss::read, link::read]),
    ("hodoku", &[], &[hodoku::read]),
    ("tatham", &[tatham::take], &[tatham::read]),
    ("puzzlink", &[puzzlink::take], &[puzzlink::read]),
    ("killer", &[], &[killer::read]),
];

/// The format that an input is known to be in, so that nothing is guessed. It is parsed from its name.
///
/// ```
/// use pencilmark::formats::{ReadOptions, Reader};
///
/// let options = ReadOptions::new().notation("hodoku".parse()?);
/// let record = Reader::new(&b"...34......41..."[..], options).next().unwrap();
/// assert_eq!(record.unwrap_err().to_string(), "this is not in the format hodoku");
/// # Ok::<(), pencilmark::formats::UnknownFormat>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    name: &'static str,
    row: usize,
}

impl Notation {
    /// Every notation, under each of its names.
    pub fn all() -> impl Iterator<Item = Self> {
        let rows = NAMED.iter().enumerate();
        rows.flat_map(|(row, (names, ..))| names.split(' ').map(move |name| Self { name, row }))
    }

    /// The name that `--from` uses.
    pub fn id(self) -> &'static str {
        self.name
    }

    /// Whether a line of 81 cells is a puzzle in it.
    pub(crate) fn has_plain_lines(self) -> bool {
        self.row == 0 || self.name == "csv"
    }
}

impl FromStr for Notation {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let found = Self::all().find(|own| own.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| UnknownFormat {
            name: name.into(),
            choices: Self::all().map(Self::id).collect(),
        })
    }
}

/// Takes the next record. One in another notation than `from` is a bad one, and not passed over as a title.
pub(super) fn take(
    input: &mut Input,
    alphabet: &Alphabet,
    from: Option<Notation>,
) -> Option<Reading> {
    if input.peek(0).is_some_and(|text| is_comment(text, alphabet)) {
        return None;
    }
    let detect = |input: &mut Input| {
        let plain = input.peek(0).and_then(|text| plain::find(text, alphabet));
        Reading::of_line(input, Vec::from_iter(plain))
            .or_else(|| signed::take(input, alphabet))
            .or_else(|| bare::guess(input, alphabet))
    };
    let Some(from) = from else {
        return detect(input);
    };
    let (_, records, codes) = NAMED[from.row];
    let named = records.iter().find_map(|take| take(input, alphabet));
    let named = named.or_else(|| signed::take_code(codes, input, alphabet));
    named.or_else(|| {
        let other = detect(input)?;
        let fault = |_| Found::fault(format!("this is not in the format {}", from.name));
        let found = Vec::from_iter(other.found.first().map(fault));
        Some(Reading::new(other.line, &other.text, found))
    })
}

/// The puzzles in a line, a field or a string. Nearly always there is one; a title has none.
pub(super) fn find(text: &str, alphabet: &Alphabet) -> Vec<Found> {
    if let Some(found) = plain::find(text, alphabet).or_else(|| board::find(text, alphabet)) {
        return vec![found];
    }
    let mut found = signed::find(text, alphabet);
    if found.is_empty() {
        found = line::find(&text.replace('\n', "/"), alphabet);
    }
    if found.is_empty() {
        found.extend(link::refusal(text).map(Found::fault));
    }
    found
}

/// A field or a string that should be one puzzle, under the keys that are `stated` beside it.
pub(super) fn field(text: &str, stated: ReadOptions, alphabet: &Alphabet) -> Outcome {
    let (text, alphabet) = (fields::unguard(text), alphabet.under(&stated));
    let mut found = find(text, &alphabet);
    let draft = match found.pop() {
        Some(_) if !found.is_empty() => {
            Err("the field holds several puzzles: give each its own".into())
        }
        Some(Found { draft, label }) => draft.map(|mut draft| {
            let typed = label.filter(|label| typed::has_cells(label));
            draft.doubt_typed(typed.as_slice(), &Rules::classic());
            draft
        }),
        None => line::read_alone(text, &alphabet),
    };
    Ok(draft?.under(stated))
}
