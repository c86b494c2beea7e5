//! CSV: the input's own columns, and then the ratings.

use pencilmark_formats::{ReadOptions, csv_row};
use pencilmark_jobs::{Heading, Rate, Rated, Record};

use crate::cli::batch::{Batch, Input};

pub(super) struct Table<'a> {
    job: &'a Rate,
    /// The header of the first input, if it has one.
    own: Vec<String>,
    /// Whether flags add rules that the input's own columns lack.
    has_added_rules: bool,
}

impl<'a> Table<'a> {
    pub(super) fn new(batch: &mut Batch, job: &'a Rate, options: &ReadOptions) -> Self {
        let columns = batch.inputs.peek(1).into_iter().flat_map(Input::columns);
        let own = columns.map(|(name, _)| name.to_owned()).collect();
        let has_added_rules = options.spelled().any(|(_, text)| !text.is_empty());
        Self {
            job,
            own,
            has_added_rules,
        }
    }

    pub(super) fn header(&self) -> String {
        let puzzle = self.adds_puzzle().then_some("puzzle");
        let label = self.own.is_empty().then_some("label");
        let keys = self.job.keys.iter().map(|key| key.name());
        let added = puzzle
            .into_iter()
            .chain(["status"])
            .chain(label)
            .chain(keys);
        let added: Vec<String> = added.map(String::from).collect();

        // Scripts rely on our names, so a column of the input that has one of them gives way.
        let rename = |name: &String| {
            let mut free = name.clone();
            while added.contains(&free) || (free != *name && self.own.contains(&free)) {
                free.insert_str(0, "input_");
            }
            free
        };
        csv_row(self.own.iter().map(rename).chain(added.clone()))
    }

    /// The row up to and including its status.
    pub(super) fn row_start(&self, input: &Input, heading: &Heading) -> String {
        let mut columns = input.columns();
        if self.has_added_rules || self.loss(input).is_some() {
            columns.retain(|(name, _)| !is_puzzle_column(name));
        }
        let value_of = |name: &String| match columns.iter().position(|(own, _)| own == name) {
            Some(at) => columns.remove(at).1.to_owned(),
            None if is_puzzle_column(name) => input.line(),
            None => String::new(),
        };
        let puzzle = self.adds_puzzle().then(|| input.line());
        let fields = self.own.iter().map(value_of).chain(puzzle);
        csv_row(fields.chain([heading.status.to_string()]))
    }

    pub(super) fn row(&self, input: &Input, Record { heading, answer }: &Record<Rated>) -> String {
        let label = self.own.is_empty().then(|| heading.label.clone());
        let values = self.job.keys.iter().map(|&key| answer.scores.text(key));
        let rest = label.into_iter().chain(values);
        self.row_start(input, heading) + "," + &csv_row(rest.map(Option::unwrap_or_default))
    }

    /// Names the columns of a later input that the header lacks.
    pub(super) fn loss(&self, input: &Input) -> Option<String> {
        let is_kept = |name| is_puzzle_column(name) || self.own.iter().any(|own| own == name);
        let names = input.columns().into_iter().map(|(name, _)| name);
        let lost: Vec<&str> = names.filter(|&name| !is_kept(name)).collect();
        (!lost.is_empty())
            .then(|| format!("the first input has no columns {lost:?} to keep these in"))
    }

    fn adds_puzzle(&self) -> bool {
        !self.own.iter().any(|name| is_puzzle_column(name))
    }
}

fn is_puzzle_column(name: &str) -> bool {
    name.eq_ignore_ascii_case("puzzle")
}
