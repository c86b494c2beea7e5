use std::collections::VecDeque;
use std::fmt;
use std::io::Read;

use pencilmark_core::{Position, Puzzle};

use super::bare::plain::{Layout, PlainRun, is_full};
use super::input::decode::{Decoded, decoded};
use super::input::{Input, Lines};
use super::notation;
use super::prose::{Prose, rules_below};
use super::puzzle::{Alphabet, Rulebook};
use super::reading::{Container, Found, Reading, Then};
use super::text::typed;
use crate::entry::Origin;
use crate::{Entry, ReadError, ReadOptions};

/// Streams the puzzles of a file, in whatever format and encoding they are.
///
/// A bad puzzle is an error in its place, and reading goes on unless the error [is fatal](ReadError::is_fatal).
/// Memory does not grow with the input. The reader buffers, so `input` need not.
///
/// ```
/// use pencilmark::formats::{ReadOptions, Reader};
///
/// let file = "name,puzzle\nMonday,...34......41...\nTuesday,...34......41..\n";
/// let mut reader = Reader::new(file.as_bytes(), ReadOptions::default());
/// assert_eq!(reader.next().unwrap()?.label(), Some("Monday"));
/// let error = reader.next().unwrap().unwrap_err();
/// assert_eq!(error.line(), 3);
/// assert_eq!(error.to_string(), "the puzzle has 15 cells, but a 4x4 grid has 16");
/// # Ok::<(), pencilmark::formats::ReadError>(())
/// ```
pub struct Reader<R> {
    input: Lines<Decoded<R>>,
    state: State,
}

/// All of a reader that does not depend on its input's type, and so is compiled once.
struct State {
    alphabet: Alphabet,
    rulebook: Rulebook,
    container: Option<Container>,
    prose: Prose,
    /// The last record, if it was a bare puzzle whose solution may come next.
    unsolved: Option<Puzzle>,
    ready: VecDeque<Result<Entry, ReadError>>,
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.state.next(&mut self.input)
    }
}

impl<R: Read> Reader<R> {
    /// Starts reading `input`. Nothing is read until the first puzzle is asked for.
    pub fn new(input: R, options: ReadOptions) -> Self {
        let input = Lines::new(decoded(input));
        #[cfg(feature = "pictures")]
        let input = input.for_options(options.clone());
        let state = State {
            alphabet: Alphabet::of(&options),
            rulebook: Rulebook::new(options),
            container: None,
            prose: Prose::default(),
            unsolved: None,
            ready: VecDeque::new(),
        };
        Self { input, state }
    }

    /// Up to `most` of the next puzzles, if they are classic 9×9 and plainly written, one to a line.
    ///
    /// This is many times as fast as [`next`](Iterator::next), which reads whatever comes when there is no run.
    /// The two give the same puzzles in the same order. A run waits for no input beyond its first puzzle.
    ///
    /// ```
    /// use pencilmark::classic::Solver;
    /// use pencilmark::formats::{ReadOptions, Reader};
    ///
    /// let line = "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1\n";
    /// let file = line.repeat(10);
    /// let mut reader = Reader::new(file.as_bytes(), ReadOptions::default());
    /// let run = reader.next_plain_run(4096).unwrap();
    /// assert_eq!(Solver::new().counts(run.cells(), 2), [1; 10]);
    /// ```
    pub fn next_plain_run(&mut self, most: usize) -> Option<PlainRun> {
        self.next_plain_run_in(most, PlainRun::default)
    }

    /// Like [`next_plain_run`](Self::next_plain_run), in the memory of a run that `spare` has finished with.
    pub fn next_plain_run_in(
        &mut self,
        most: usize,
        spare: impl FnOnce() -> PlainRun,
    ) -> Option<PlainRun> {
        let layout = self.state.plain_layout()?;
        self.state.plain_run(&mut self.input, layout, most, spare())
    }
}

impl State {
    fn next(&mut self, input: &mut Input) -> Option<Result<Entry, ReadError>> {
        while self.ready.is_empty() {
            let (container, alphabet) = (self.container.as_ref(), &self.alphabet);
            let reading = container
                .and_then(|container| container.next(input, alphabet))
                .or_else(|| notation::take(input, alphabet, self.rulebook.options.from))
                .or_else(|| self.prose.take(input, alphabet));
            let Some(reading) = reading else {
                let no_puzzle = self.prose.take_unexplained();
                return input.failure.take().or(no_puzzle).map(Err);
            };
            self.accept(reading, input);
        }
        self.ready.pop_front()
    }

    fn accept(&mut self, reading: Reading, input: &mut Input) {
        // A row of a table, an element of a list or an object says for itself that it is a record.
        let is_bare = self.container.is_none() && !reading.text.starts_with('{');
        match reading.then {
            Then::Stay => {}
            Then::Enter(container) => self.container = Some(container),
            Then::Leave => self.container = None,
        }
        if reading.found.is_empty() {
            return;
        }
        self.prose.has_title |= reading.columns.is_some();
        let above = self.prose.record(reading.is_one_line);
        let mut above = above.filter(|_| reading.columns.is_none());
        let mut beside = self.prose.take_rules_above();
        if is_bare {
            beside.extend(rules_below(input, false, &self.alphabet));
        }
        for Found { mut draft, label } in reading.found {
            beside.extend(
                label
                    .iter()
                    .filter(|text| is_bare && typed::is_rule(text))
                    .cloned(),
            );
            let title = draft.as_mut().ok().and_then(|draft| draft.title.take());
            let origin = Origin {
                line: reading.line,
                label: label.or(title).or(above.take()),
                columns: reading.columns.clone(),
            };
            let record = match draft.and_then(|draft| self.rulebook.entry(draft, &beside)) {
                Ok(entry) => Ok(Entry { origin, ..entry }),
                Err(cause) => Err(ReadError::at(origin, &reading.text, cause)),
            };
            let grid = record.as_ref().ok().filter(|_| is_bare).map(Entry::puzzle);
            let last = std::mem::replace(&mut self.unsolved, grid.cloned().filter(is_unsolved));
            let is_solution =
                matches!((grid, last), (Some(grid), Some(last)) if solves(grid, &last));
            if !is_solution {
                self.ready.push_back(record);
            }
        }
    }

    fn plain_layout(&self) -> Option<Layout> {
        match &self.container {
            _ if !(self.ready.is_empty() && self.rulebook.options.allows_plain_lines()) => None,
            _ if self.prose.has_rules_above() => None,
            None => Some(Layout::Free),
            Some(Container::Table(table)) => table.plain_layout(),
            Some(_) => None,
        }
    }

    fn plain_run(
        &mut self,
        input: &mut Input,
        layout: Layout,
        most: usize,
        spare: PlainRun,
    ) -> Option<PlainRun> {
        let mut run = spare.emptied(most.min(input.at_hand()));
        let (is_bare, mut follows_unsolved) = (self.container.is_none(), self.unsolved.is_some());
        while run.cells().len() < most && (run.cells().is_empty() || input.at_hand() > 0) {
            let number = input.number;
            let Some(line) = input.peek(0) else {
                break;
            };
            if let Some(cells) = layout.read(line) {
                let is_full = is_full(cells);
                if is_full && follows_unsolved && is_bare {
                    break;
                }
                follows_unsolved = !is_full;
                run.push(cells, number);
                self.prose.record(true);
            } else if !(matches!(line.as_bytes(), [] | [b'#', ..])
                && self.prose.aside(line, &self.alphabet))
            {
                break;
            }
            input.skip(1);
        }
        let last = run.entry(run.cells().len().checked_sub(1)?);
        self.unsolved = is_bare.then(|| last.puzzle().clone()).filter(is_unsolved);

        // A run has no room for a doubt, so a puzzle with a rule below it waits to be read alone.
        let is_set_off = input.number > last.line() + 1;
        let below = rules_below(input, is_set_off, &self.alphabet);
        if is_bare && !below.is_empty() {
            let entry = self.rulebook.entry(last.position().into(), &below);
            let origin = last.origin;
            self.ready
                .extend(entry.map(|entry| Ok(Entry { origin, ..entry })));
            run.pop();
        }
        (!run.cells().is_empty()).then_some(run)
    }
}

/// Whether it has a blank, and enough givens that no other grid has them by chance.
fn is_unsolved(puzzle: &Puzzle) -> bool {
    let size = puzzle.size();
    (size.side()..size.cell_count()).contains(&puzzle.givens().count())
}

fn solves(grid: &Puzzle, puzzle: &Puzzle) -> bool {
    grid.size() == puzzle.size()
        && (puzzle.givens()).all(|given| grid.given(given.cell) == Some(given.digit))
        && Position::from(grid.clone()).to_solution().is_some()
}
