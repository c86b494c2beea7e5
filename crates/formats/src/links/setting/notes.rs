//! What a link says about its puzzle: the title, the rules in words, the solution and the fog.

use std::collections::BTreeSet;

use pencilmark_core::{Cell, Digit, Fog, Size};
use serde_json::Value;

use super::Setting;
use crate::links::json::{self, shortened};
use crate::links::outside::{self, Place};

/// How many different things are listed as unread.
const MOST_LISTED: usize = 12;

/// Notes that say nothing of the solution.
const NO_RULES: [&str; 6] = [
    "source",
    "msgcorrect",
    "msgincorrect",
    "msgvalid",
    "giftmessage",
    "bgimageopacity",
];

impl Setting {
    /// Lists something that may be a rule and can't be read or drawn, by the name that the link gives it.
    pub(crate) fn doubt(&mut self, sort: &str, name: &str) {
        let unread = &mut self.source.unread;
        let phrase = match unread.len() < MOST_LISTED {
            true => format!("{sort} {:?}", shortened(name)),
            false => "more".into(),
        };
        if !unread.contains(&phrase) {
            unread.push(phrase);
        }
    }

    /// Takes a cage's value if it is fog or a note such as `rules: ...`, and says whether it was.
    pub(crate) fn take_note(&mut self, value: &Value, places: &[Place]) -> Result<bool, String> {
        let text = json::text(value);
        match text.split_once(':') {
            Some((name, text)) if name.len() > 1 && name.chars().all(char::is_alphabetic) => {
                self.describe(name, &text.trim().into())?;
            }
            _ if text.eq_ignore_ascii_case("foglight") => self.clear_fog(places, 0),
            _ if text == "FOW" => self.clear_fog(places, 1),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Takes one of the notes that SudokuPad keeps on a puzzle.
    pub(crate) fn describe(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let is_on = value == true || value == "true";
        match name.to_lowercase().as_str() {
            _ if json::is_blank(value) => {}
            "title" => self.source.title = Some(prose(value).replace('\n', " ")),
            "author" => self.source.setter = Some(prose(value).replace('\n', " ")),
            "solution" => self.stated_solution = symbols(value),
            "rules" => {
                let parts = value
                    .as_array()
                    .map_or(std::slice::from_ref(value), Vec::as_slice);
                let parts = self
                    .source
                    .rules_text
                    .take()
                    .into_iter()
                    .chain(parts.iter().map(prose));
                self.source.rules_text = Some(Vec::from_iter(parts).join("\n"));
            }
            "foglight" => self.clear_fog(&self.places_named(value), 0),
            "antiknight" if is_on => self.switch_on("anti-knight")?,
            "antiking" if is_on => self.switch_on("anti-king")?,
            known if NO_RULES.contains(&known) => {}
            _ => self.doubt("the note", name),
        }
        Ok(())
    }

    /// Covers the grid in fog, but for these places and the cells within `reach` of them.
    pub(crate) fn clear_fog(&mut self, places: &[Place], reach: usize) {
        let is_near = |cell: &Cell| {
            let (row, column) = (cell.row() as isize, cell.column() as isize);
            places
                .iter()
                .any(|own| own.0.abs_diff(row).max(own.1.abs_diff(column)) <= reach)
        };
        let fog: &mut Fog = self.source.fog.get_or_insert_default();
        fog.clear.extend(self.size.cells().filter(is_near));
        fog.clear.sort_unstable();
        fog.clear.dedup();
    }

    /// The places in a text such as `r1c1r2c3`, which counts from the corner of the link's own cells.
    pub(crate) fn places_named(&self, names: &Value) -> Vec<Place> {
        let line = |text: &str| {
            let digits = text.split(|own: char| !own.is_ascii_digit()).next()?;
            Some(isize::from(digits.parse::<u8>().ok()?) - 1)
        };
        let place = |name: &str| {
            let (row, column) = name.split_once('c')?;
            Some((line(row)? - self.corner.0, line(column)? - self.corner.1))
        };
        json::text(names)
            .to_lowercase()
            .split('r')
            .filter_map(place)
            .collect()
    }

    pub(crate) fn cells_named(&self, names: &Value) -> Vec<Cell> {
        let places = self.places_named(names).into_iter();
        places
            .filter_map(|own| outside::cell_at(own, self.size))
            .collect()
    }

    /// The setter's solution for the grid alone, with `.` for what is no digit. A placeholder is none.
    ///
    /// # Errors
    /// If it shows that the puzzle has other digits than its grid can hold.
    pub(super) fn solution(&self) -> Result<Option<String>, String> {
        let (symbols, side) = (&self.stated_solution, self.size.side());
        let (width, (top, left)) = match symbols.len() == self.size.cell_count() {
            true => (side, (0, 0)),
            false => (self.extent.1, self.corner),
        };
        if symbols.len() != self.size.cell_count() && symbols.len() != self.extent.0 * self.extent.1
        {
            return Ok(None);
        }
        let at = |cell: Cell| (cell.row() + top as usize) * width + cell.column() + left as usize;
        let symbols = Vec::from_iter(
            self.size
                .cells()
                .filter_map(|cell| symbols.get(at(cell)).copied()),
        );
        let digit = |symbol: char| self.size.digit_worth(symbol.to_digit(36)?);
        let digits = Vec::from_iter(symbols.iter().copied().filter_map(digit));
        if digits.iter().all(|own| Some(own) == digits.first()) {
            return Ok(None);
        }
        let words = self
            .source
            .rules_text
            .as_deref()
            .unwrap_or_default()
            .to_lowercase();
        let has_zero = words
            .split(|own: char| !own.is_alphanumeric())
            .any(|own| ["0", "zero"].contains(&own));
        let is_foreign = |&&own: &&char| {
            own.is_ascii_digit() && digit(own).is_none() && (own != '0' || has_zero)
        };
        match symbols.iter().filter(is_foreign).max() {
            Some(other) => Err(format!(
                "its solution has the digit {other}, but only 1 to {side} fill a {} grid here",
                self.size
            )),
            None => Ok(Some(
                symbols
                    .iter()
                    .map(|&own| digit(own).map_or('.', Digit::symbol))
                    .collect(),
            )),
        }
    }
}

/// `size` with digits from 0, if those are the ones that the setter's solution has.
pub(crate) fn counted_as_in(solution: &[char], size: Size) -> Size {
    let used = BTreeSet::from_iter(solution.iter().map(|own| own.to_digit(10)));
    let highest = size.side() as u32 - 1;
    let is_from_zero = used.into_iter().eq((0..=highest).map(Some));
    let shifted = size.with_numbers(0..=highest).ok();
    shifted.filter(|_| is_from_zero).unwrap_or(size)
}

/// A text with its lines, and no other control character. Some editors escape a line's end twice.
fn prose(value: &Value) -> String {
    let text = json::text(value).replace("\\n", "\n").replace('\r', "");
    text.replace(|own: char| own.is_control() && own != '\n', " ")
}

/// A symbol for each item of a list, or each character of a text.
pub(crate) fn symbols(solution: &Value) -> Vec<char> {
    let symbol = |text: &str| match text.trim().parse() {
        Ok(0) => '0',
        Ok(number) => Digit::new(number).map_or('.', Digit::symbol),
        Err(_) => '.',
    };
    match solution {
        Value::Array(items) => items.iter().map(|own| symbol(&json::text(own))).collect(),
        Value::String(list) if list.contains(',') => list.split(',').map(symbol).collect(),
        _ => json::text(solution).chars().collect(),
    }
}
