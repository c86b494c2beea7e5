use anyhow::Result;
use pencilmark_core::{Rules, Symbols};
use pencilmark_engine::{Mistake, Status};
use pencilmark_jobs::{Check, Checked, Job, Reading, Record};

use crate::cli::batch::Batch;
use crate::cli::exit::Exit;
use crate::cli::io::{counted, json, printable};
use crate::cli::options::{BatchArgs, TextOrJson};
use crate::cli::steps::Narrator;

const EXAMPLES: &str = "\
Examples:
  pencilmark check puzzles.txt
  pencilmark check ....33....32....          find the copying slip
  pencilmark check 12343412........          suggest givens that make it unique
  pencilmark check --format json one.sdk     also its backdoors and automorphisms";

/// Say whether each puzzle is valid, minimal and symmetric, and how to repair a broken one
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// [default: text]
    #[arg(long, value_enum)]
    format: Option<TextOrJson>,

    #[command(flatten)]
    batch: BatchArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let format = self.batch.run.format("check", self.format)?;
        Batch::open(&self.batch)?.print(&|input, engine| {
            let record = Check.run(input.read(), engine);
            let text = match format {
                TextOrJson::Text => text(&record),
                TextOrJson::Json => json(&record),
            };
            let is_answered = input.read().is_ok() && record.heading.status != Status::Timeout;
            input.reply(&record.heading, text).with_result(is_answered)
        })
    }
}

pub(crate) fn text(Record { heading, answer }: &Record<Checked>) -> String {
    let (symbols, complaint) = (&heading.symbols, heading.complaint());
    let label = heading.label.as_ref().map(|label| printable(label) + ": ");
    let verdict = complaint.or_else(|| Some(describe(answer, heading.rules.as_ref()?)));
    let blame = |one: &Mistake| format!("mistake: {}", one.sentence().render(symbols));
    let mut lines = vec![label.into_iter().chain(verdict).collect()];
    lines.extend(
        answer
            .reading
            .iter()
            .zip(1..)
            .map(|(group, number)| tell(group, number)),
    );
    lines.extend(answer.mistakes.iter().map(blame));
    lines.extend(heading.error.iter().flat_map(|_| advise(answer, symbols)));
    lines.join("\n  ")
}

/// What a group was taken for, or how to say what it is.
fn tell(group: &Reading, number: usize) -> String {
    let line = format!("group {number}, {}: {}", group.look, group.name);
    let ids = group.choices.iter().map(|choice| choice.id.as_str());
    let ids = Vec::from_iter(ids.filter(|&id| id != "unread"));
    printable(&match group.meaning.as_str() {
        "unread" => format!("{line} (--group {number}={})", ids.join("|")),
        _ => line,
    })
}

/// One line about a valid puzzle.
fn describe(checked: &Checked, rules: &Rules) -> String {
    let givens = checked.clues.unwrap_or_default();
    let mut parts = vec![format!("valid: {givens} clues")];
    match rules.clues().len() {
        0 => {}
        constraints => parts.push(counted(constraints, "constraint")),
    }
    parts.push(match checked.redundant.as_deref() {
        None => "too large to test for minimality".to_owned(),
        Some([]) => "minimal".to_owned(),
        Some([only]) => format!("not minimal ({only} could go)"),
        Some(several) => format!("not minimal (any one of {} could go)", several.join(" ")),
    });
    parts.push(match &checked.symmetry[..] {
        [] => "no symmetry".to_owned(),
        all => Vec::from_iter(all.iter().map(ToString::to_string)).join(" and ") + " symmetry",
    });
    if let Some(count @ 2..) = checked.automorphisms {
        parts.push(counted(count, "automorphism"));
    }
    // Where singles are enough, every empty cell is one, which is not worth saying.
    let blanks = rules.size().cell_count() - givens;
    if let Some(backdoors) = checked.backdoors.as_ref().filter(|all| all.len() < blanks) {
        parts.push(counted(backdoors.len(), "backdoor"));
    }
    parts.join(", ")
}

/// The lines that follow a broken puzzle's cause.
fn advise(checked: &Checked, symbols: &Symbols) -> Vec<String> {
    let repairs = checked.repairs.iter().flatten().map(|it| it.sentence());
    let mut lines = Vec::from_iter(repairs.map(|it| format!("repair: {}", it.render(symbols))));
    if checked.repairs.as_ref().is_some_and(Vec::is_empty) {
        lines.push("no change to one cell repairs it".to_owned());
    }
    // A single given is among the repairs.
    if let Some(givens @ [_, _, ..]) = checked.suggestions.as_deref() {
        let givens = givens.join(" ");
        lines.push(format!("these givens together make it unique: {givens}"));
    }
    // With no steps, the cause has said it all.
    if let Some(conflict) = checked.conflict.as_ref().filter(|it| !it.steps.is_empty()) {
        lines.push(match &conflict.clues[..] {
            [] => "the rules and any pencil marks can't all hold:".to_owned(),
            clues => format!("these can't all hold: {}", clues.join(" ")),
        });
        let steps = Narrator::new(symbols.clone(), false).numbered(&conflict.steps, false);
        lines.extend(steps.iter().map(|step| step.replace('\n', "\n  ")));
        lines.push(format!("Then {}.", conflict.ending));
    }
    lines
}
