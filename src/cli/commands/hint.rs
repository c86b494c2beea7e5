use anyhow::{Result, ensure};
use clap::ValueEnum;
use pencilmark::render::{Font, Picture};
use pencilmark::verify::SavedTrace;
use pencilmark::{Engine, Error, Hint, HintLevel, Mistake, Position, Status, Step};
use serde::Serialize;

use crate::cli::batch::{Batch, Job, Problem, Reply};
use crate::cli::board::TextGrid;
use crate::cli::exit::Exit;
use crate::cli::options::BatchArgs;
use crate::cli::steps::Narrator;

const EXAMPLES: &str = "\
Examples:
  pencilmark hint game.sdx                            a mistake, or else a step to the next digit
  pencilmark hint --level nudge game.sdx              only where to look
  pencilmark hint --all --strategies x-wing game.sdx  every X-Wing there is
  pencilmark hint game.sdx -o step.png                a picture, as PNG or SVG";

/// Give the first step of the easiest way to the next digit, after pointing out any mistake
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// List, for each strategy, the simplest step to each conclusion that it can reach
    #[arg(long, conflicts_with = "level")]
    all: bool,

    /// How much to give away
    #[arg(long, value_enum, default_value_t = Level::Full)]
    level: Level,

    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Level {
    /// Only where to look
    Nudge,
    /// Also what to look for
    Technique,
    /// The whole step
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Svg,
    Png,
}

/// What the player is told. Below the full level, that is the words alone.
#[derive(Default)]
struct Advice {
    start: Option<Position>,
    hint: Option<Hint>,
    words: Option<String>,
    steps: Vec<Step>,
    mistakes: Vec<Mistake>,
    problem: Option<Problem>,
}

#[derive(Serialize)]
struct Fields {
    hint: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<Mistake>,
    #[serde(flatten)]
    trace: SavedTrace,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut batch = Batch::open(&self.batch)?;
        if matches!(self.format, Format::Svg | Format::Png) {
            let name = if self.format == Format::Svg {
                "svg"
            } else {
                "png"
            };
            ensure!(
                !self.all,
                "--format {name} draws one step, so it can't go with --all"
            );
            batch.refuse_several(name)?;
        }
        ensure!(
            self.format != Format::Png || !batch.output().is_terminal(),
            "a PNG can't be shown on a terminal: add --output step.png"
        );
        let has_colour = batch.output().has_colour();
        let draws_board = batch.output().is_terminal() && !self.all;
        let answer = |job: &Job, engine: &Engine| {
            let advice = self.advice(job, engine).unwrap_or_else(|problem| Advice {
                problem: Some(problem),
                ..Advice::default()
            });
            let (problem, has_hint) = (advice.problem.clone(), advice.hint.is_some());
            let text = match self.format {
                Format::Text if draws_board => {
                    board(job, &advice, has_colour).unwrap_or_default()
                        + &self.text(job, advice, has_colour)
                }
                Format::Text => self.text(job, advice, has_colour),
                Format::Json => json(job, advice),
                Format::Svg => self
                    .draw(job, &advice, |it| it.to_string())
                    .unwrap_or_else(|| Problem::status_of(problem.as_ref()).to_string()),
                Format::Png => {
                    let file = self.draw(job, &advice, |it| it.to_png(&Font::default()));
                    return Reply::new(file.unwrap_or_default(), problem).with_result(has_hint);
                }
            };
            Reply::new((text + "\n").into_bytes(), problem).with_result(has_hint)
        };
        batch.for_each(answer, |output, _, bytes| output.put(&bytes))?;
        batch.finish()
    }

    fn draw<T>(&self, job: &Job, advice: &Advice, write: fn(Picture<'_>) -> T) -> Option<T> {
        let picture = Picture::new(advice.start.as_ref()?).symbols(&job.symbols());
        let picture = job.label().into_iter().fold(picture, Picture::title);
        Some(write(
            picture
                .hint(advice.hint.as_ref()?, self.level.into())
                .captioned(),
        ))
    }

    fn advice(&self, job: &Job, engine: &Engine) -> Result<Advice, Problem> {
        let start = job.entry()?.position();
        let (hint, steps) = job.attempt(|_| self.look(engine, &start))?;
        let words = hint.words(self.level.into()).render(&job.symbols());
        let problem = match hint {
            Hint::Mistake(_) => Some(Problem::new(Status::NoSolution, &words)),
            // For a list, none is as good an answer as any.
            Hint::Stuck if !self.all => Some(Problem::new(Status::Stuck, &words)),
            _ => job.attempt(|entry| engine.solve(entry.puzzle())).err(),
        };
        let mut advice = Advice {
            start: Some(start),
            words: Some(words),
            problem,
            ..Advice::default()
        };
        if self.level == Level::Full {
            advice.steps = steps;
            if let Hint::Mistake(mistake) = hint {
                advice.mistakes.push(mistake);
            }
        }
        advice.hint = Some(hint);
        Ok(advice)
    }

    /// The hint to put in words, and every step that was asked for.
    fn look(&self, engine: &Engine, start: &Position) -> Result<(Hint, Vec<Step>), Error> {
        if self.all {
            match engine.all_steps(start) {
                Ok(steps) if !steps.is_empty() => return Ok((Hint::Step(steps[0].clone()), steps)),
                Ok(_) if !start.is_full() => return Ok((Hint::Stuck, Vec::new())),
                Ok(_) | Err(Error::Mistaken(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(match engine.hint(start)? {
            Hint::Step(step) => (Hint::Step(step.clone()), vec![step]),
            other => (other, Vec::new()),
        })
    }

    fn text(&self, job: &Job, advice: Advice, has_colour: bool) -> String {
        let narrator = Narrator::new(job.symbols(), has_colour);
        let status = Problem::status_of(advice.problem.as_ref());
        // The message names the digits to doubt, which is the best hint there is.
        let is_broken =
            job.entry().is_ok() && matches!(status, Status::NoSolution | Status::Invalid);
        let text = match advice.steps.as_slice() {
            [] => match (advice.words, advice.problem) {
                (Some(words), _) => words,
                (None, Some(problem)) if is_broken => {
                    format!("{status}: {}", problem.message)
                }
                (None, _) => status.to_string(),
            },
            [step] if !self.all => narrator.step(step, 2),
            steps => narrator.numbered(steps, false).join("\n"),
        };
        if self.all { text + "\n" } else { text }
    }
}

/// The position with the step on it, to go above the words.
fn board(job: &Job, advice: &Advice, has_colour: bool) -> Option<String> {
    let (start, step) = (advice.start.as_ref()?, advice.steps.first()?);
    Some(
        TextGrid::new(start, &job.symbols())
            .step(step)
            .render(has_colour)
            + "\n\n",
    )
}

fn json(job: &Job, advice: Advice) -> String {
    let trace = SavedTrace::new(advice.start, advice.steps)
        .alternatives()
        .symbols(&job.symbols());
    let fields = Fields {
        hint: advice.words,
        mistakes: advice.mistakes,
        trace,
    };
    job.json(advice.problem.as_ref(), fields)
}

impl From<Level> for HintLevel {
    fn from(level: Level) -> Self {
        match level {
            Level::Nudge => Self::Nudge,
            Level::Technique => Self::Technique,
            Level::Full => Self::Full,
        }
    }
}
