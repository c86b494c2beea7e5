use pencilmark_core::{Clue, Puzzle, RuleKeys, Rules, Size, Symbols};

use crate::Notation;
use crate::came_with::SourceKeys;

/// What a [`Reader`](super::Reader) cannot tell from the cells alone: the rules and the symbols.
///
/// Rules and constraints add to any that a record carries. Boxes, regions and cages replace the
/// record's own. Flags, columns, JSON keys and the parameters of a link all go through
/// [`with_key`](Self::with_key) and [`spelled`](Self::spelled).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReadOptions {
    pub(super) keys: RuleKeys,
    pub(super) symbols: Symbols,
    pub(super) from: Option<Notation>,
    pub(super) source: SourceKeys,
    pub(super) corrections: Vec<(usize, String)>,
}

impl ReadOptions {
    /// Options that leave everything to be detected.
    pub fn new() -> Self {
        Self::default()
    }

    /// The options that give a bare grid these rules and symbols.
    pub fn of(rules: &Rules, symbols: &Symbols) -> Self {
        let (mut keys, size) = (RuleKeys::from(rules), rules.size());
        if Size::new(size.side()) == Ok(size) {
            keys.boxes = None;
        }
        let is_implied = *symbols == Symbols::default().on(size);
        let symbols = if is_implied {
            Symbols::default()
        } else {
            symbols.clone()
        };
        Self::new().rule_keys(keys).symbols(symbols)
    }

    /// The options that make the cells of `puzzle` that puzzle again, with all that came with it.
    pub fn of_puzzle(puzzle: &Puzzle, symbols: &Symbols) -> Self {
        let mut options = Self::of(puzzle.rules(), symbols);
        options.source.came_with = puzzle.source().cloned();
        options
    }

    /// Takes each puzzle as it was read, even if a rule [may be missing](crate::Entry::unread).
    pub fn ignoring_unread(mut self) -> Self {
        self.source.ignores_unread = true;
        self
    }

    /// Gives the group of drawings at `index` another meaning in each puzzle, as [`correct`](crate::correct) does.
    pub fn correcting(mut self, index: usize, meaning: &str) -> Self {
        self.corrections.push((index, meaning.into()));
        self
    }

    /// Says what format the input is in, so that nothing is guessed.
    pub fn notation(self, notation: Notation) -> Self {
        let from = Some(notation);
        Self { from, ..self }
    }

    /// Lays these keys over those that the options have.
    pub fn rule_keys(mut self, keys: RuleKeys) -> Self {
        overlay(&mut self.keys, keys);
        self
    }

    /// Sets the shape of the boxes, and so the size of every puzzle.
    pub fn boxes(mut self, size: Size) -> Self {
        self.keys.boxes = Some((size.box_rows(), size.box_columns()));
        self
    }

    /// Sets the characters that stand for the digits, and so the size of every puzzle.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// The characters that stand for the digits.
    pub fn as_symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// The rules of a puzzle that is yet to be made. Without a `size`, any option may settle it.
    ///
    /// # Errors
    /// If the options do not suit the size, or each other.
    pub fn rules_for(&self, size: Option<Size>) -> Result<Rules, String> {
        let implied = self.side().and_then(|side| Size::new(side).ok());
        let size = size.or(implied).unwrap_or(Size::CLASSIC);
        let rules = self.rules(size, &RuleKeys::default())?;
        require_fit(&self.symbols, rules.size())?;
        Ok(rules)
    }

    /// The side of every puzzle, if an option settles it.
    pub(super) fn side(&self) -> Option<usize> {
        let regions = self.keys.regions.as_ref();
        let letters = regions.map(|letters| letters.chars().filter(|c| !c.is_whitespace()).count());
        let boxes = self.keys.boxes;
        let side = boxes.map(|(rows, columns)| rows.saturating_mul(columns));
        side.or(self.symbols.listed()).or(letters.map(usize::isqrt))
    }

    /// Whether a line of 81 cells is a classic puzzle in the usual symbols.
    pub(super) fn allows_plain_lines(&self) -> bool {
        let mut keys = self.keys.clone();
        keys.boxes.take_if(|boxes| *boxes == (3, 3));
        keys == RuleKeys::default()
            && self.symbols.listed().is_none()
            && self.source.came_with.is_none()
            && self.source.unread.is_empty()
            && self.corrections.is_empty()
            && self.from.is_none_or(Notation::has_plain_lines)
    }

    /// The rules of a grid of this size whose record states `own`.
    pub(super) fn rules(&self, size: Size, own: &RuleKeys) -> Result<Rules, String> {
        let mut keys = own.clone();
        overlay(&mut keys, self.keys.clone());
        if let Some((rows, columns)) = keys.boxes
            && let Ok(boxed) = Size::with_boxes(rows, columns)
            && size.is_square()
            && boxed.side() != size.side()
        {
            return Err(format!(
                "the grid is {size}, but {rows}x{columns} boxes make a {boxed} grid"
            ));
        }
        keys.build(size).map_err(|error| error.to_string())
    }
}

pub(super) fn require_fit(symbols: &Symbols, size: Size) -> Result<(), String> {
    match symbols.listed().filter(|&count| count != size.side()) {
        Some(count) => Err(format!("the grid is {size}, but there are {count} symbols")),
        None => Ok(()),
    }
}

/// Rules and constraints add up. Of the other keys, those on top win.
pub(super) fn overlay(keys: &mut RuleKeys, top: RuleKeys) {
    keys.boxes = top.boxes.or(keys.boxes);
    keys.regions = top.regions.or(keys.regions.take());
    // Any clue may stand under `cages`, but only a cage replaces or is replaced.
    let is_cage = |clue: &Clue| clue.cage_sum().is_some();
    if top.cages.iter().any(is_cage) {
        keys.cages.retain(|clue| !is_cage(clue));
    }
    keys.cages.extend(top.cages);
    keys.rules.extend(top.rules);
    keys.constraints.extend(top.constraints);
    keys.custom_rules.extend(top.custom_rules);
}
