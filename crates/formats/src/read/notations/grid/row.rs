//! Splits one row of a grid into its cells.

use crate::read::notations::line;
use crate::read::puzzle::alphabet::{Alphabet, is_dash};
use crate::read::puzzle::tokens;
use crate::read::text::{WIDEST_ROW, fields, is_comment};

/// Room for a label and a spare column beside the cells.
const MOST_FIELDS: usize = WIDEST_ROW + 2;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Style {
    /// A delimiter follows each cell, so a blank may be empty.
    Fields,
    /// Spaces stand between the cells.
    Tokens,
    /// Each character is a cell.
    #[default]
    Characters,
    /// No row, but the frame or a line between the bands. Its strokes stand as its cells.
    Rule,
}

#[derive(Clone, Default)]
pub(crate) struct Row {
    pub(crate) style: Style,
    pub(crate) cells: Vec<String>,
    /// The line with `|` for every kind of bar, and without any remark.
    pub(crate) text: String,
    /// Where it stands among the lines ahead.
    pub(crate) distance: usize,
    /// Whether an empty line, a comment or the meeting of two frames comes before it.
    pub(crate) follows_gap: bool,
    pub(crate) follows_rule: bool,
    /// How many thick or double bars stand between its cells.
    pub(crate) heavy_walls: usize,
}

fn is_bar(c: char) -> bool {
    "|¦│┃║┆┇┊┋╎╏".contains(c)
}

impl Row {
    fn new(style: Style, cells: Vec<String>, text: String) -> Self {
        Self {
            style,
            cells,
            text,
            ..Self::default()
        }
    }

    pub(super) fn of_characters(text: &str, style: Style) -> Self {
        let cells = text.chars().filter(|&c| !c.is_whitespace() && !is_bar(c));
        let cells = cells.take(WIDEST_ROW + 1).map(String::from);
        Self::new(style, cells.collect(), text.into())
    }

    /// The row or rule that `text` is meant as, even with a slip in it.
    pub(crate) fn read(text: &str, alphabet: &Alphabet) -> Option<Self> {
        if is_rule(text) {
            return Some(Self::of_characters(text, Style::Rule));
        }
        if is_comment(text, alphabet) || line::is_whole(text, alphabet) {
            return None;
        }
        let inside = text.trim().trim_matches(is_bar);
        let heavy_walls = inside.matches(['┃', '║']).count() + inside.matches("||").count();
        let text = without_remark(&text.replace(is_bar, "|")).to_owned();
        let bare = without_brackets(&text);
        let is_listed = bare.len() < text.trim().len();
        if bare.trim_start().starts_with(['[', '{']) || bare.trim_start().starts_with("((") {
            return None;
        }
        let (style, cells) = delimited(bare, alphabet)
            .map(|cells| (Style::Fields, cells))
            .or_else(|| Some((Style::Tokens, tokens(bare, alphabet)?)))
            .or_else(|| Some((Style::Characters, characters(bare, alphabet)?)))?;
        let is_row = !is_listed || cells.len() >= 4;
        is_row.then(|| Self {
            heavy_walls,
            ..Self::new(style, cells, text)
        })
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
    let end = text
        .match_indices(['┐', '┤', '┘', '╗', '╣', '╢', '╝'])
        .next();
    let text = end.map_or(text, |(at, corner)| &text[..at + corner.len()]);
    let text = text.trim().trim_matches([',', ';', '"']);
    let is_drawing = |c: char| ('\u{2500}'..='\u{257f}').contains(&c) && !is_bar(c);
    let is_stroke = |c: char| is_dash(c) || "=_*~".contains(c) || is_drawing(c);
    let is_joint = |c: char| is_bar(c) || "+:.' \t".contains(c);
    let is_empty_puzzle = ["-", "_", "*"].iter().any(|blank| text == blank.repeat(81));
    text.chars().all(|c| is_stroke(c) || is_joint(c))
        && text.matches(is_stroke).count() > text.matches('.').count()
        && !is_empty_puzzle
}

fn without_remark(text: &str) -> &str {
    let starts = [" # ", "\t# ", " //", " <-"].map(|mark| text.find(mark));
    let text = &text[..starts.into_iter().flatten().min().unwrap_or(text.len())];
    if let Some((row, remark)) = text.rsplit_once('|') {
        let is_apart = remark.starts_with("   ") && has_word(&remark.to_lowercase());
        let is_remark = (is_apart || has_word(remark)) && row.contains('|');
        return if is_remark { &text[..=row.len()] } else { text };
    }
    // Words after the nine cells of a row, as in `.782..... [done]`.
    let is_cell = |c: char| c.is_ascii_digit() || c == '.';
    let (row, remark) = text.split_at(
        text.find(|c| !is_cell(c) && !c.is_whitespace())
            .unwrap_or(0),
    );
    let is_row = row.ends_with([' ', '\t']) && row.matches(is_cell).count() == 9;
    if is_row && has_word(&remark.to_lowercase()) {
        row
    } else {
        text
    }
}

/// A program may print each row as a list of its own.
fn without_brackets(text: &str) -> &str {
    let opened = text.trim().trim_end_matches(',').strip_prefix(['[', '{']);
    let inside = opened.and_then(|rest| rest.strip_suffix([']', '}']));
    let is_flat = |inside: &&str| !inside.contains(['[', '{', ':']);
    inside.filter(is_flat).unwrap_or(text)
}

fn has_word(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    let is_small = |c: &char| c.is_lowercase() && !matches!(c, 'x' | 'o');
    words.any(|word| word.chars().skip(1).filter(is_small).count() >= 2)
}

/// Whether these could be the cells of a row, with one slip or label at most.
fn are_cells(tokens: &[String], alphabet: &Alphabet) -> bool {
    let count = tokens.len();
    // The four or five groups of a large grid's row must not pass for a small grid's pencil marks.
    let side = if count > 5 { count.max(8) + 1 } else { count };
    let is_cell = |token: &&str| {
        // A large grid may count from 0.
        let marks = token.trim_start_matches(|c| c == '0' && count >= 16);
        token.parse().is_ok_and(|c| alphabet.is_cell(c, side))
            || token.is_empty()
            || tokens::is_blank_word(token)
            || tokens::number(token).is_some()
            || tokens::marks(marks, side, alphabet).is_some()
    };
    let tokens = tokens.iter().map(String::as_str);
    let written = tokens.clone().filter(|token| !token.is_empty()).count();
    // A spreadsheet's `#VALUE!` is a slip too, but a title beside empty fields is none.
    let is_slip = |stray: &str| match stray.chars().count() {
        _ if stray.contains(['[', '{']) => false,
        ..=3 => written > 1,
        4..=8 => stray.starts_with('#') || (written > 2 && written < count),
        _ => false,
    };
    let mut strays = tokens.filter(|token| !is_cell(token));
    (4..=MOST_FIELDS).contains(&count)
        && strays.next().is_none_or(is_slip)
        && strays.next().is_none()
}

fn delimited(text: &str, alphabet: &Alphabet) -> Option<Vec<String>> {
    let clean = |field: &str| field.trim().trim_matches('\'').trim().to_owned();
    let cells: Vec<String> = if text.contains('|') {
        let inside = text.trim().split('|').filter(|field| !field.is_empty());
        let is_narrow = inside.clone().all(|field| field.chars().count() <= 3);
        let cells: Vec<String> = inside.map(clean).collect();
        let is_cell = |cell: &String| cell.chars().count() <= 1 || tokens::number(cell).is_some();
        let has_a_bar_for_each = cells.len() > 5 || (is_narrow && cells.iter().all(is_cell));
        has_a_bar_for_each.then_some(cells)?
    } else {
        let fields = fields::split(text, fields::delimiter(text)?);
        fields.iter().map(|field| clean(field)).collect()
    };
    are_cells(&cells, alphabet).then_some(cells)
}

fn is_gap(c: char) -> bool {
    c == '|' || c.is_whitespace()
}

/// A spreadsheet pads a line with delimiters, and may quote it.
fn unpadded(text: &str) -> &str {
    text.trim().trim_matches([',', ';', '"'])
}

fn tokens(text: &str, alphabet: &Alphabet) -> Option<Vec<String>> {
    let tokens = unpadded(text).split(is_gap).filter(|own| !own.is_empty());
    let tokens = tokens.map(|token| token.trim_end_matches(',').trim_matches('\''));
    let tokens: Vec<String> = tokens.map(String::from).collect();
    // Four tokens with a slip are more likely a label and three boxes.
    let has_boxes =
        tokens.len() <= 6 && tokens.iter().any(|own| own.len() > 1 && own.contains('.'));
    (are_cells(&tokens, alphabet) && !has_boxes).then_some(tokens)
}

fn characters(text: &str, alphabet: &Alphabet) -> Option<Vec<String>> {
    let text = unpadded(text);
    let cells = || text.chars().filter(|&c| !is_gap(c));
    let count = cells().count();
    let strays = cells().filter(|&c| !alphabet.is_cell(c, count + 1)).count();
    let dots = cells().filter(|&c| c == '.').count();
    let has_slips =
        || (count >= 6 && strays <= 1 + count / 16) || (count >= 4 && dots * 3 >= count);
    let is_row = match count {
        _ if count > WIDEST_ROW || is_date(text) => false,
        ..4 => strays == 0 && (text.contains('|') || text.split(is_gap).nth(1).is_some()),
        _ => strays == 0 || (has_slips() && !has_word(text)),
    };
    is_row.then(|| cells().map(String::from).collect())
}

fn is_date(text: &str) -> bool {
    let numbers = text
        .split(['-', '.', '/'])
        .map(|part| Some((part.len(), part.parse::<u32>().ok()?)));
    let is_year = |year| (1900..2100).contains(&year) && text.contains('0');
    match numbers.collect::<Option<Vec<_>>>().as_deref() {
        Some(&[(4, year), (2, _), (2, _)] | &[(1 | 2, _), (1 | 2, _), (4, year)]) => is_year(year),
        _ => false,
    }
}
