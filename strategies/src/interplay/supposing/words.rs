//! A sentence for each inference of a story.

use pencilmark_core::{Cell, CellSet, DigitSet, Grid, House, Sentence, sentence};

use super::scenes::{Beat, Telling};
use super::trial::Supposition;
use crate::interplay::inference::{Change, Inference, confined};
use crate::interplay::worksheet::options;
use crate::words::{cells_with_digits, number};

impl<S: CellSet> Telling<'_, S> {
    /// The supposition and what follows, up to the dead end, with no last full stop.
    pub(crate) fn words(&self) -> Sentence {
        let Supposition { cells, digits } = self.supposition;
        sentence!(
            "Suppose that {subject} is {digits}. {course}",
            subject = cells.single().map_or("the colour".into(), Sentence::from),
            digits = self.name(digits),
            course = self.course(),
        )
    }

    /// Only what follows.
    pub(crate) fn course(&self) -> Sentence {
        let sentences = self.beats.iter().enumerate().map(|(at, beat)| {
            let words = match beat.changes.is_empty() {
                true => sentence!("but then {it}", it = self.dead_end(beat)),
                false => self.inference(at, beat),
            };
            words.capitalized()
        });
        Sentence::join(". ", sentences)
    }

    /// "odd", or "1, 3 or 7".
    fn name(&self, digits: DigitSet) -> Sentence {
        match self.reasoner.classes {
            Some(classes) => classes.name(digits),
            None => Sentence::or(digits),
        }
    }

    fn inference(&self, at: usize, beat: &Beat<'_, S>) -> Sentence {
        let grid = &beat.before;
        let (locks, own): (Vec<_>, Vec<_>) =
            beat.changes.iter().partition(|own| own.homes.is_some());
        let (results, locked) = (self.results(grid, &own), self.locks(grid, &locks));
        match beat.inference {
            Inference::Single(cell) => {
                sentence!(
                    "that leaves only {it} for {cell}",
                    it = Sentence::or(grid.candidates(cell)),
                    cell
                )
            }
            Inference::Places(house, digit) => match own[..] {
                [Change { cell, .. }] => sentence!(
                    "in {house}, {digit} now fits only in {cell}",
                    house,
                    digit,
                    cell
                ),
                _ => sentence!("{house} now has {locked}", house, locked),
            },
            Inference::Subset(house, digits) => {
                sentence!(
                    "{it}, so {results}",
                    it = self.subset(grid, house, digits),
                    results
                )
            }
            Inference::Clue(sheet) => {
                let template = match (own.len(), locks.len()) {
                    (_, 0) => "{with}{name} means that {results}",
                    (0, _) => "{with}{name} must have {locked}",
                    _ => "{with}{name} means that {results}. It must also have {locked}",
                };
                let name = self.reasoner.sheets.all[sheet].name(self.view.puzzle().rules());
                sentence!(
                    template,
                    with = self.unsaid(at, sheet),
                    name,
                    results,
                    locked
                )
            }
        }
    }

    /// "r1c5 is 4, and r1c6 and r1c7 are not 3".
    fn results(&self, grid: &Grid<'_, S>, changes: &[Change<S>]) -> Sentence {
        let mut alike: Vec<(Sentence, Vec<Cell>)> = Vec::new();
        for &Change { cell, kept, .. } in changes {
            let lost = grid.candidates(cell) - kept;
            let is_positive = self.reasoner.classes.is_some() || kept.len() <= lost.len() + 1;
            let predicate = match is_positive {
                true => self.name(kept),
                false => sentence!("not {it}", it = Sentence::or(lost)),
            };
            match alike.iter_mut().find(|own| own.0 == predicate) {
                Some(own) => own.1.push(cell),
                None => alike.push((predicate, vec![cell])),
            }
        }
        let clauses = alike.into_iter().map(|(predicate, cells)| {
            let is = if cells.len() == 1 { "is" } else { "are" };
            sentence!(
                "{cells} {is} {predicate}",
                cells = Sentence::and(cells),
                is,
                predicate
            )
        });
        Sentence::join(", and ", clauses)
    }

    /// "3 in r1c1 or r1c2, which takes 3 from r1c7".
    fn locks(&self, grid: &Grid<'_, S>, changes: &[Change<S>]) -> Sentence {
        let lock = |own: &Change<S>| (grid.candidates(own.cell) - own.kept, own.homes);
        let clauses = changes.chunk_by(|a, b| lock(a) == lock(b)).map(|alike| {
            let (digit, homes) = lock(&alike[0]);
            let mut singles = alike.to_vec();
            singles.retain(|own| own.kept.len() == 1);
            let template = match singles.len() {
                0 => "{digit} in {homes}, which takes it from {cells}",
                _ => "{digit} in {homes}, which takes it from {cells}, so {results}",
            };
            sentence!(
                template,
                digit = Sentence::or(digit),
                homes = Sentence::or(homes.unwrap_or_default().sorted()),
                cells = Sentence::and(alike.iter().map(|own| own.cell)),
                results = self.results(grid, &singles),
            )
        });
        Sentence::join("; and ", clauses)
    }

    /// A full or overfull subset, from whichever side is shorter to tell.
    fn subset(&self, grid: &Grid<'_, S>, house: House, digits: DigitSet) -> Sentence {
        let (inside, free) = confined(grid, house, digits);
        let (_, rest) = confined(grid, house, grid.size().digits() - digits);
        let others = (grid.geometry().cells(house) & grid.open()) - inside;
        let is_full = inside.len() == free.len();
        let is_naked = others.is_empty() || inside.len() <= others.len() + 1;
        let template = match (self.reasoner.classes.is_some(), is_naked, is_full) {
            (true, false, true) if rest.len() == 1 => {
                "in {house}, {rest} now fits only in {others}"
            }
            (_, false, false) if rest.len() == 1 => "{house} has no place for {rest}",
            (true, true, true) if inside.is_empty() => "{house} has all its {class} digits",
            (true, true, true) => "{house} needs no {class} digit besides {inside}",
            (true, true, false) => {
                "{inside} are {class}, and {house} has room for only {count} of them"
            }
            (_, false, true) => "in {house}, {rest} now fit only in {others}",
            (_, false, false) => "{house} needs {rest}, which fit only in {others}",
            (false, true, true) => "in {house}, {inside} now use up {free}",
            (false, true, false) => "in {house}, {inside} have only {free} between them",
        };
        sentence!(
            template,
            house,
            class = self.name(digits),
            count = number(free.len()),
            inside = Sentence::and(inside.sorted()),
            others = Sentence::and(others.sorted()),
            free = Sentence::and(free),
            rest = Sentence::and(rest),
        )
    }

    fn dead_end(&self, beat: &Beat<'_, S>) -> Sentence {
        let grid = &beat.before;
        match beat.inference {
            Inference::Single(cell) => sentence!("{cell} has no digit left", cell),
            Inference::Places(house, digit) => {
                sentence!("{house} has no place for {digit}", house, digit)
            }
            Inference::Subset(house, digits) => self.subset(grid, house, digits),
            Inference::Clue(sheet) => {
                let sheet = &self.reasoner.sheets.all[sheet];
                if let Some(cell) = sheet
                    .cells
                    .iter()
                    .find(|&own| options(grid, own).is_empty())
                {
                    return sentence!("{cell} has no digit left", cell);
                }
                let fails_with = |cells: S| {
                    let mut partial = self.view.grid().clone();
                    for cell in cells {
                        Change::keeping(cell, options(grid, cell)).narrow(&mut partial);
                    }
                    self.reasoner.follow(beat.inference, &mut partial).is_err()
                };
                let spare = |cells: S, cell| {
                    Some(cells.without(cell))
                        .filter(|&rest| fails_with(rest))
                        .unwrap_or(cells)
                };
                let changed = sheet.cells.iter().fold(sheet.cells, spare);
                let template = match changed.len() {
                    0 => "{name} can't be filled",
                    _ => "{name} can't be filled with what is left for {cells}",
                };
                let cells = cells_with_digits(changed, |cell| options(grid, cell));
                sentence!(
                    template,
                    name = sheet.name(self.view.puzzle().rules()),
                    cells
                )
            }
        }
    }

    /// "with no 7 in r1c2, ": what the clue of a beat needs that went by sight alone.
    fn unsaid(&self, at: usize, sheet: usize) -> Sentence {
        let (beat, mut said) = (&self.beats[at], self.view.grid().clone());
        let supposed = self
            .supposition
            .cells
            .iter()
            .map(|cell| Change::keeping(cell, self.supposition.digits));
        let earlier = self.beats[..at].iter().flat_map(|own| own.changes.clone());
        supposed
            .chain(earlier)
            .for_each(|change| change.narrow(&mut said));
        let cells = self.reasoner.sheets.all[sheet].cells.sorted();
        let lost = |&cell: &Cell| {
            (said.candidates(cell) - options(&beat.before, cell))
                .iter()
                .map(move |digit| (digit, cell))
        };
        let mut unsaid = Vec::from_iter(cells.iter().flat_map(lost));
        for place in (0..unsaid.len()).rev() {
            let spared = unsaid.remove(place);
            let mut grid = said.clone();
            unsaid
                .iter()
                .for_each(|&(digit, cell)| grid.eliminate(cell, digit));
            let _ = self.reasoner.follow(beat.inference, &mut grid);
            let follows = |own: &Change<S>| {
                (options(&grid, own.cell) & options(&beat.before, own.cell)).is_subset(own.kept)
            };
            if !beat.changes.iter().all(follows) {
                unsaid.insert(place, spared);
            }
        }
        unsaid.sort_unstable();
        let gone = unsaid.chunk_by(|a, b| a.0 == b.0).map(|alike| {
            let cells = Sentence::or(alike.iter().map(|own| own.1));
            sentence!("no {digit} in {cells}", digit = alike[0].0, cells)
        });
        match unsaid.len() {
            0 => Sentence::default(),
            _ => sentence!("with {it}, ", it = Sentence::and(gone)),
        }
    }
}
