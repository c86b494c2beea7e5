use anyhow::{Result, ensure};
use clap::ValueEnum;
use pencilmark_core::Position;
use pencilmark_draw::render::{Language, Picture};
use pencilmark_engine::{HintLevel, Status};
use pencilmark_formats::Entry;
use pencilmark_formats::Format::Line;
use pencilmark_jobs::{Advice, Advise, Job, Medium, Record};

use crate::cli::batch::{Answer, Batch};
use crate::cli::board::TextGrid;
use crate::cli::exit::Exit;
use crate::cli::io::json;
use crate::cli::options::BatchArgs;
use crate::cli::print::{Lettering, needs_a_font};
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
    #[command(flatten)]
    job: Advise,

    /// [default: text]
    #[arg(long, value_enum)]
    format: Option<Format>,

    #[command(flatten)]
    batch: BatchArgs,

    #[command(flatten)]
    lettering: Lettering,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Svg,
    Png,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let format = self.batch.run.format("hint", self.format)?;
        self.lettering.refuse_idle_flags(match format {
            Format::Svg => Medium::Svg,
            Format::Png => Medium::Png,
            Format::Text | Format::Json => Medium::Text(Line),
        })?;
        let (language, font) = (self.lettering.language()?, self.lettering.font()?);
        let (Advise { all, level }, mut batch) = (self.job, Batch::open(&self.batch)?);
        let has_colour = batch.output().has_colour();
        let is_on_screen = batch.output().is_terminal();
        if let Format::Svg | Format::Png = format {
            ensure!(!all, "a picture has one step, so it can't go with --all");
            batch.refuse_several(if format == Format::Svg { "svg" } else { "png" })?;
            let unfit = "a PNG can't be shown on a terminal: add --output step.png";
            ensure!(format != Format::Png || !is_on_screen, unfit);
        }
        let line = |text: String| (text + "\n").into_bytes();
        let answer: Answer<'_, _> = &|input, engine| {
            let record = self.job.run(input.read(), engine);
            let hinted = input.read().ok().filter(|_| record.answer.words.is_some());
            let drawn = |entry, start| picture(entry, start, &record.answer, level, &language);
            let bytes = match (
                format,
                hinted.map(|entry| (entry, entry.position())).as_ref(),
            ) {
                (Format::Json, _) => Ok(line(json(&record))),
                (Format::Text, _) => {
                    let shown = hinted.filter(|_| is_on_screen && !all);
                    let board = shown.and_then(|entry| board(entry, &record.answer, has_colour));
                    Ok(line(
                        board.unwrap_or_default() + &self.text(&record, has_colour),
                    ))
                }
                (Format::Svg, Some((entry, start))) => Ok(line(drawn(entry, start).to_string())),
                (Format::Png, Some((entry, start))) => drawn(entry, start).to_png(&font),
                (Format::Svg, None) => Ok(line(record.heading.status.to_string())),
                (Format::Png, None) => Ok(Vec::new()),
            };
            let reply = input.reply(&record.heading, bytes);
            reply.with_result(hinted.is_some())
        };
        batch.for_each(answer, &mut |output, bytes| {
            output.put(&bytes.map_err(needs_a_font)?)
        })?;
        batch.finish()
    }

    fn text(&self, Record { heading, answer }: &Record<Advice>, has_colour: bool) -> String {
        let narrator = Narrator::new(heading.symbols.clone(), has_colour);
        // The message names the digits to doubt, which is the best hint there is.
        let is_broken = matches!(heading.status, Status::NoSolution | Status::Invalid);
        let was_read = heading.rules.is_some();
        let doubts = heading.complaint().filter(|_| is_broken && was_read);
        let text = match &answer.steps[..] {
            [] => (answer.words.clone().or(doubts)).unwrap_or_else(|| heading.status.to_string()),
            [step] if !self.job.all => narrator.step(step, 2),
            steps => narrator.numbered(steps, false).join("\n"),
        };
        if self.job.all { text + "\n" } else { text }
    }
}

/// The position with the step on it, to go above the words.
fn board(entry: &Entry, advice: &Advice, has_colour: bool) -> Option<String> {
    let (start, step) = (entry.position(), advice.steps.first()?);
    let board = TextGrid::new(&start, entry.symbols()).step(step);
    Some(board.render(has_colour) + "\n\n")
}

fn picture<'a>(
    entry: &'a Entry,
    start: &'a Position,
    advice: &'a Advice,
    level: HintLevel,
    language: &Language,
) -> Picture<'a> {
    let picture = Picture::new(start)
        .symbols(entry.symbols())
        .language(language);
    let picture = entry.label().into_iter().fold(picture, Picture::title);
    picture.hint(&advice.hint, level).captioned()
}
