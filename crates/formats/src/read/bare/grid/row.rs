//! Splits one line of a grid into its cells.
//!
//! Any remark and brackets come off first. The rest is split in three ways, from the most marked to the
//! least: at delimiters, at spaces, and into characters. The first way that gives cells is the row's style.

use crate::read::bare::line;
use crate::read::input::Input;
use crate::read::puzzle::alphabet::{Alphabet, is_dash};
use crate::read::puzzle::tokens;
use crate::read::text::{WIDEST_ROW, fields, is_comment};

const LIGHT_BARS: [char; 9] = ['|', '¦', '│', '┆', '┇', '┊', '┋', '╎', '╏'];
const HEAVY_BARS: [char; 2] = ['┃', '║'];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    /// A delimiter follows each cell, so a blank may be empty.
    Fields,
    /// Spaces stand between the cells.
    Tokens,
    /// Each character is a cell.
    Characters,
    /// No row, but the frame or a line between the bands. Its strokes stand as its cells.
    Rule,
}

#[derive(Clone)]
pub(crate) struct Row {
    pub(crate) style: Style,
    pub(crate) cells: Vec<String>,
    /// The line with `|` for a bar and `||` for a heavy one, and without any remark.
    pub(crate) text: String,
    /// Where it stands among the lines ahead.
    pub(crate) distance: usize,
    /// Whether an empty line, a comment or the meeting of two frames comes before it.
    pub(crate) follows_gap: bool,
    pub(crate) follows_rule: bool,
}

impl Row {
    pub(super) fn new(style: Style, cells: Vec<String>, text: &str, distance: usize) -> Self {
        Self {
            style,
            cells,
            text: text.into(),
            distance,
            follows_gap: false,
            follows_rule: false,
        }
    }

    /// The row or rule that the line `distance` lines on is meant as, even with a slip in it.
    pub(crate) fn at(input: &mut Input, distance: usize, alphabet: &Alphabet) -> Option<Self> {
        let fields = input.cells(distance).cloned();
        Self::of(input.peek(distance)?, fields, distance, alphabet)
    }

    /// The row that is like this one, and has a remark after it in `line`. Only the rows above tell where it ends.
    pub(super) fn before_remark(
        &self,
        line: &str,
        distance: usize,
        alphabet: &Alphabet,
    ) -> Option<Self> {
        const LONGEST: usize = 300;
        let is_gap = |c: char| c.is_whitespace() || ",;".contains(c);
        let gaps = line
            .match_indices(is_gap)
            .take_while(|&(at, _)| at < LONGEST);
        gaps.map(|(at, _)| at).find_map(|at| {
            // A spreadsheet ends the other rows with an empty field.
            let ends = [line.get(..at), line.get(..=at)].into_iter().flatten();
            let mut rows = ends.filter_map(|text| Self::of(text, None, distance, alphabet));
            let row =
                rows.find(|row| (row.style, row.cells.len()) == (self.style, self.cells.len()))?;
            let first = line[at..].split(is_gap).find(|word| !word.is_empty())?;
            let is_cell = tokens::marks(first, self.cells.len(), alphabet).is_some()
                || (tokens::is_cell(first, self.cells.len(), alphabet) && first != "-");
            let is_set_off = !is_cell || line[at..].starts_with("  ");
            let rest = line[at..].trim_matches(is_gap);
            let has_words =
                rest.len() > 1 && rest.contains(|c: char| c.is_alphabetic() || c == '#');
            ((is_set_off || first.starts_with(['#', '('])) && has_words).then_some(row)
        })
    }

    /// A workbook has split its `fields` already.
    fn of(
        line: &str,
        fields: Option<Vec<String>>,
        distance: usize,
        alphabet: &Alphabet,
    ) -> Option<Self> {
        if is_comment(line, alphabet) || (!is_rule(line) && line::is_whole(line, alphabet)) {
            return None;
        }
        let is_rule = is_rule(line);
        let text = line.replace(HEAVY_BARS, "||").replace(LIGHT_BARS, "|");
        if is_rule {
            return Some(Self::new(Style::Rule, characters(&text), &text, distance));
        }
        let text = without_remark(&text);
        let bare = without_brackets(text)?;
        let fields = fields.or_else(|| self::fields(bare));
        let (style, cells) = match (fields, spaced(bare)) {
            (Some(fields), _) if are_cells(&fields, alphabet) => (Style::Fields, fields),
            (_, Some(tokens)) if are_cells(&tokens, alphabet) => (Style::Tokens, tokens),
            _ if is_run_of_cells(unpadded(bare), alphabet) => {
                (Style::Characters, characters(unpadded(bare)))
            }
            _ => return None,
        };
        (bare == text || cells.len() >= 4).then(|| Self::new(style, cells, text, distance))
    }

    /// Whether nothing is written in it. It may be a row of blanks, or only a gap.
    pub(crate) fn is_hollow(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    /// Whether it spells a blank, rather than leaving it empty.
    pub(crate) fn spells_blank(&self, alphabet: &Alphabet) -> bool {
        let is_blank = |cell: &str| cell.chars().all(|c| alphabet.is_blank(c));
        let mut written = self.cells.iter().filter(|cell| !cell.is_empty());
        written.any(|cell| is_blank(cell) || tokens::is_blank_word(cell))
    }

    /// The values of the cells that hold one digit.
    pub(crate) fn values(&self, alphabet: &Alphabet) -> impl Iterator<Item = usize> {
        self.cells.iter().filter_map(|cell| {
            let digit = || alphabet.digit(cell.parse().ok()?, WIDEST_ROW);
            let value = digit().map(|digit| digit.value().into());
            value.or(tokens::number(cell)).filter(|&value| value > 0)
        })
    }
}

/// Whether `text` is the frame of a grid, or a line between its bands.
pub(crate) fn is_rule(text: &str) -> bool {
    // A game may print a panel beside its board.
    let mut pieces = text.split_inclusive(['┐', '┤', '┘', '╗', '╣', '╢', '╝']);
    let text = unpadded(pieces.next().unwrap_or(text));
    let is_joint = |c| LIGHT_BARS.contains(&c) || HEAVY_BARS.contains(&c) || "+:.' \t".contains(c);
    let is_stroke =
        |c| is_dash(c) || "=_*~".contains(c) || (matches!(c, '─'..='╿') && !is_joint(c));
    text.chars().all(|c| is_stroke(c) || is_joint(c))
        && text.matches(is_stroke).count() > text.matches('.').count()
        // As many strokes as that are an empty puzzle.
        && !["-", "_", "*"].iter().any(|blank| text == blank.repeat(81))
}

/// A remark is a comment, words after the row's last bar, or words after nine cells.
fn without_remark(text: &str) -> &str {
    let comments = [" # ", "\t# ", " //", " <-"]
        .iter()
        .filter_map(|mark| text.find(mark));
    let text = &text[..comments.min().unwrap_or(text.len())];
    let is_cell = |c: char| c.is_ascii_digit() || c == '.';
    let after_cells = text
        .find(|c| !is_cell(c) && !c.is_whitespace())
        .unwrap_or(0);
    let (row, rest) = text.split_at(text.rfind('|').map_or(after_cells, |bar| bar + 1));
    let is_remark = match row.matches('|').count() {
        0 => {
            row.ends_with([' ', '\t'])
                && row.matches(is_cell).count() == 9
                && has_word(&rest.to_lowercase())
        }
        1 => false,
        _ => has_word(rest) || (rest.starts_with("   ") && has_word(&rest.to_lowercase())),
    };
    if is_remark { row } else { text }
}

/// Small letters in a row could be cells, but `x` and `o` are the only likely ones.
fn has_word(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    let is_small = |c: &char| c.is_lowercase() && !matches!(c, 'x' | 'o');
    words.any(|word| word.chars().skip(1).filter(is_small).count() >= 2)
}

/// A program may print each row as a list of its own. Any other list is no row.
fn without_brackets(text: &str) -> Option<&str> {
    let Some(opened) = text.trim().trim_end_matches(',').strip_prefix(['[', '{']) else {
        return Some(text).filter(|text| !text.trim_start().starts_with("(("));
    };
    let inside = opened.strip_suffix([']', '}']);
    inside.filter(|inside| !inside.contains(['[', '{', ':']))
}

/// A spreadsheet pads a line with delimiters, and may quote it.
pub(super) fn unpadded(text: &str) -> &str {
    text.trim().trim_matches([',', ';', '"'])
}

fn is_gap(c: char) -> bool {
    c == '|' || c.is_whitespace()
}

/// What lies between the delimiters, or between the bars if each cell has its own.
fn fields(text: &str) -> Option<Vec<String>> {
    let clean = |field: &str| field.trim().trim_matches('\'').trim().to_owned();
    if !text.contains('|') {
        let fields = fields::split(text, fields::delimiter(text)?);
        return Some(fields.iter().map(|field| clean(field)).collect());
    }
    let parts = Vec::from_iter(text.trim().split('|').filter(|part| !part.is_empty()));
    let is_one_cell = |part: &&str| {
        let cell = clean(part);
        part.chars().count() <= 3 && (cell.chars().count() <= 1 || tokens::number(&cell).is_some())
    };
    (parts.len() > 5 || parts.iter().all(is_one_cell))
        .then(|| parts.into_iter().map(clean).collect())
}

/// What lies between the spaces, unless that is a few groups of cells such as `7.8`.
fn spaced(text: &str) -> Option<Vec<String>> {
    let tokens = unpadded(text).split(is_gap).filter(|own| !own.is_empty());
    let tokens = tokens.map(|token| token.trim_end_matches(',').trim_matches('\''));
    let tokens: Vec<String> = tokens.map(String::from).collect();
    let is_group = |token: &String| token.len() > 1 && token.contains('.');
    (tokens.len() > 6 || !tokens.iter().any(is_group)).then_some(tokens)
}

pub(super) fn characters(text: &str) -> Vec<String> {
    let cells = text.chars().filter(|&c| !is_gap(c));
    cells.take(WIDEST_ROW + 1).map(String::from).collect()
}

/// Whether these could be the cells of a row, with one slip or label at most.
fn are_cells(tokens: &[String], alphabet: &Alphabet) -> bool {
    let count = tokens.len();
    // The four or five groups of a large grid's row must not pass for a small grid's pencil marks.
    let side = if count > 5 { count.max(8) + 1 } else { count };
    let is_cell = |token: &&String| {
        // A large grid may count from 0.
        let marks = token.trim_start_matches(|c| c == '0' && count >= 16);
        token.is_empty()
            || tokens::is_cell(token, side, alphabet)
            || tokens::marks(marks, side, alphabet).is_some()
    };
    let written = tokens.iter().filter(|token| !token.is_empty()).count();
    // A spreadsheet's `#VALUE!` is a slip too, but a title beside empty fields is none.
    let is_slip = |stray: &String| match stray.chars().count() {
        _ if stray.contains(['[', '{']) => false,
        ..=3 => written > 1,
        4..=8 => stray.starts_with('#') || (written > 2 && written < count),
        _ => false,
    };
    let mut strays = tokens.iter().filter(|token| !is_cell(token));
    // There is room for a label and a spare column beside the cells.
    (4..=WIDEST_ROW + 2).contains(&count)
        && strays.next().is_none_or(is_slip)
        && strays.next().is_none()
}

/// Whether each character could be a cell of a row, but for a few slips.
fn is_run_of_cells(text: &str, alphabet: &Alphabet) -> bool {
    let cells = || text.chars().filter(|&c| !is_gap(c));
    let (count, dots) = (cells().count(), text.matches('.').count());
    let strays = cells().filter(|&c| !alphabet.is_cell(c, count + 1)).count();
    let are_slips = (count >= 6 && strays <= 1 + count / 16) || dots * 3 >= count;
    match count {
        _ if count > WIDEST_ROW || is_date(text) => false,
        ..4 => strays == 0 && text.contains(is_gap),
        _ => strays == 0 || (are_slips && !has_word(text)),
    }
}

fn is_date(text: &str) -> bool {
    let is_year = |part: &str| {
        part.parse()
            .is_ok_and(|year: u32| (1900..2100).contains(&year))
    };
    let is_day = |part: &&str| part.len() <= 2 && part.parse::<u8>().is_ok();
    let parts = Vec::from_iter(text.split(['-', '.', '/']));
    let has_year = parts.len() == 3 && (is_year(parts[0]) || is_year(parts[2]));
    has_year && text.contains('0') && parts.into_iter().filter(is_day).count() == 2
}
