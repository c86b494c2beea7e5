use anyhow::Result;
use pencilmark_core::{Chain, Grade, Info, Position, Size, Symbols};
use pencilmark_engine::{catalogue, lesson, parse_chain, strategy_info};
use pencilmark_formats as formats;
use serde_json::json;

use crate::cli::board::TextGrid;
use crate::cli::exit::Exit;
use crate::cli::io::{Output, wrap};
use crate::cli::options::TextOrJson;
use crate::cli::steps::Narrator;

const EXAMPLES: &str = "\
Examples:
  pencilmark strategies                    the whole catalogue
  pencilmark strategies x-wing             learn one on a worked example
  pencilmark strategies --strategies se    the order of a preset";

/// List the strategies, or teach one on a worked example
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The strategy to teach
    #[arg(value_name = "ID", value_parser = strategy_info)]
    strategy: Option<&'static Info>,

    /// List only these ids or presets, in their order
    #[arg(long, value_name = "LIST", value_parser = parse_chain, conflicts_with = "strategy")]
    strategies: Option<Chain>,

    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
}

impl Args {
    pub(crate) fn run(self) -> Result<Exit> {
        let chain = self.strategies.as_ref().unwrap_or_else(|| catalogue());
        let text = match (self.format, self.strategy) {
            (TextOrJson::Text, None) => table(chain),
            (TextOrJson::Text, Some(info)) => teach(info, Output::Stdout.has_colour()),
            (TextOrJson::Json, None) => Vec::from_iter(chain.infos().map(json)).join("\n"),
            (TextOrJson::Json, Some(info)) => json(info),
        };
        Output::Stdout.line(text)?;
        Ok(Exit::Success)
    }
}

fn table(chain: &Chain) -> String {
    let width = chain
        .infos()
        .map(|info| info.id().len())
        .max()
        .unwrap_or_default();
    let row = |grade: &str, id: &str, name: &str| format!("{grade:<7}  {id:<width$}  {name}");
    let mut rows = vec![row("grade", "id", "name")];
    rows.extend(
        chain
            .infos()
            .map(|info| row(tier(info), info.id(), info.name())),
    );
    rows.join("\n")
}

/// The idea, then a board that shows it, the step in words, and how to try the position oneself.
fn teach(info: &Info, has_colour: bool) -> String {
    let (id, symbols) = (info.id(), Symbols::default());
    let heading = format!("{} ({id}, {})", info.name(), tier(info));
    let mut parts = vec![heading, wrap(info.summary(), 0)];
    if info.assumes_one_solution() {
        parts.push("It holds only in a puzzle with exactly one solution.".to_owned());
    }
    if let Some(lesson) = lesson(id) {
        let (position, step) = (lesson.position(), lesson.step());
        let input = as_arguments(position);
        parts.extend([
            TextGrid::new(position, &symbols)
                .step(step)
                .render(has_colour),
            wrap(&Narrator::new(symbols.clone(), false).step(step, 0), 0),
            format!("To try it:\n  pencilmark hint --strategies {id}{input}"),
        ]);
    }
    parts.join("\n\n")
}

/// A line has no candidates. HoDoKu's is the shortest form that does, but it is only for 9×9.
fn as_arguments(position: &Position) -> String {
    let write = |format| formats::write(position, format, &Symbols::default());
    if position.is_start() {
        return format!(" '{}'", write(formats::Format::Line));
    } else if position.size() != Size::CLASSIC {
        return format!(" '{}'", write(formats::Format::Json));
    }
    let clues = Vec::from_iter(position.rules().clues().iter().map(ToString::to_string));
    let regions = position.rules().board().jigsaw();
    let mut flags = regions.map_or(String::new(), |regions| format!(" --regions {regions}"));
    if !clues.is_empty() {
        flags += &format!(" --constraint '{}'", clues.join(" "));
    }
    format!("{flags} '{}'", write(formats::Format::Hodoku))
}

fn tier(info: &Info) -> &'static str {
    info.grade().map_or("se only", Grade::id)
}

fn json(info: &Info) -> String {
    let record = json!({
        "id": info.id(),
        "name": info.name(),
        "grade": info.grade(),
        "summary": info.summary(),
        "assumes_one_solution": info.assumes_one_solution(),
    });
    record.to_string()
}
