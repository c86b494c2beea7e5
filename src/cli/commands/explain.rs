use anyhow::{Result, ensure};
use clap::ValueEnum;
use pencilmark::render::Walkthrough;
use pencilmark::verify::SavedTrace;
use pencilmark::{Cell, Engine, Error, Position, Status, Step, Trace};

use crate::cli::batch::{Batch, Job, Problem, Reply};
use crate::cli::exit::Exit;
use crate::cli::io::counted;
use crate::cli::options::BatchArgs;
use crate::cli::steps::Narrator;

const EXAMPLES: &str = "\
Examples:
  pencilmark explain puzzle.sdk
  pencilmark explain --brief puzzle.sdk              only what the placements need
  pencilmark explain --shortest puzzle.sdk           the fewest steps that it can find
  pencilmark explain --cell r4c5 puzzle.sdk          only what one cell needs
  pencilmark explain --strategies se puzzle.sdk      the path behind its rating
  pencilmark explain --format html puzzle.sdk -o walkthrough.html";

/// Solve each puzzle as a person would, and say every step in plain words
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Keep only the eliminations that a later placement depends on
    #[arg(long)]
    brief: bool,

    /// Search for the path with the fewest and simplest steps beyond singles, within the grade
    #[arg(long, conflicts_with_all = ["brief", "cell"])]
    shortest: bool,

    /// Keep only the steps that it takes to fill this cell, as in r4c5
    #[arg(long)]
    cell: Option<Cell>,

    /// Say each single in full, instead of folding a run of them into one line
    #[arg(long)]
    unfold: bool,

    /// In JSON, give each step the grid and the candidates before it
    #[arg(long)]
    candidates: bool,

    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

/// The steps to show, and what kept them from the goal.
#[derive(Default)]
struct Story {
    start: Option<Position>,
    steps: Vec<Step>,
    /// What a walkthrough offers besides.
    other_path: Vec<Step>,
    problem: Option<Problem>,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let has_room = self.format == Format::Json || !self.candidates;
        ensure!(has_room, "--candidates needs --format json");
        let mut batch = Batch::open(&self.batch)?;
        if self.format == Format::Html {
            batch.refuse_several("html")?;
        }
        let has_colour = batch.output().has_colour();
        batch.print(|job, engine| {
            let story = self.story(job, engine).unwrap_or_else(|problem| Story {
                problem: Some(problem),
                ..Story::default()
            });
            let (problem, has_steps) = (story.problem.clone(), !story.steps.is_empty());
            let text = match self.format {
                Format::Text => self.text(job, &story, has_colour),
                Format::Json => self.json(job, story, engine),
                Format::Html => html(job, &story),
            };
            Reply::new(text, problem).with_result(has_steps)
        })
    }

    fn story(&self, job: &Job, engine: &Engine) -> Result<Story, Problem> {
        let start = job.entry()?.position();
        if let Some(cell) = self.cell.filter(|&cell| !start.size().contains(cell)) {
            let message = format!("a {} grid has no {cell}", start.size());
            return Err(Problem::new(Status::Invalid, message));
        }
        let trace = job.attempt(|_| engine.explain(&start))?;
        let fills_cell = self
            .cell
            .is_some_and(|cell| trace.end().digit(cell).is_some());
        let steps = job.attempt(|_| self.select(&trace, engine))?;
        Ok(Story {
            start: Some(start),
            problem: Problem::of_trace(&trace).filter(|_| !fills_cell),
            steps,
            other_path: self.other_path(trace, engine),
        })
    }

    fn select(&self, trace: &Trace, engine: &Engine) -> Result<Vec<Step>, Error> {
        Ok(match self.cell {
            Some(cell) => pencilmark::steps_for_cell(trace, cell),
            None if self.shortest => engine.shortest(trace)?,
            None if self.brief => pencilmark::brief(trace),
            None => trace.steps().to_vec(),
        })
    }

    /// If the time runs out on the shortest path, the walkthrough goes without.
    fn other_path(&self, trace: Trace, engine: &Engine) -> Vec<Step> {
        if self.format != Format::Html || self.cell.is_some() {
            Vec::new()
        } else if self.shortest {
            trace.into_steps()
        } else {
            engine.shortest(&trace).unwrap_or_default()
        }
    }

    fn json(&self, job: &Job, story: Story, engine: &Engine) -> String {
        let fields = SavedTrace::new(story.start, story.steps)
            .brief(self.brief || self.shortest || self.cell.is_some())
            .answers(engine)
            .candidates(self.candidates)
            .symbols(&job.symbols());
        job.json(story.problem.as_ref(), fields)
    }

    fn text(&self, job: &Job, story: &Story, has_colour: bool) -> String {
        let folds = !self.unfold && self.cell.is_none();
        let mut lines = vec![job.title()];
        lines.extend(Narrator::new(job.symbols(), has_colour).numbered(&story.steps, folds));
        lines.push(match (&story.problem, self.cell, story.steps.len()) {
            (Some(Problem { status, message }), ..) => format!("{status}: {message}"),
            (None, Some(cell), 0) => format!("{cell} is filled already."),
            (None, None, 0) => "Every cell is filled already.".to_owned(),
            (None, Some(cell), steps) => format!("{cell} takes {}.", counted(steps, "step")),
            (None, None, steps) => format!("Solved in {}.", counted(steps, "step")),
        });
        lines.join("\n") + "\n"
    }
}

fn html(job: &Job, story: &Story) -> String {
    let Some(start) = &story.start else {
        return Problem::status_of(story.problem.as_ref()).to_string();
    };
    let title = job.label().unwrap_or("Walkthrough");
    Walkthrough::new(title, start, &story.steps)
        .other_path(&story.other_path)
        .symbols(&job.symbols())
        .to_string()
}
