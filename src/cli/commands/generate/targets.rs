//! The flags that say what to generate.

use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::{fs, io};

use anyhow::{Context, Error, Result, bail, ensure};
use pencilmark_core::{Cell, Grade, Info, Rating, Size};
use pencilmark_engine::generate::{Genre, Request};
use pencilmark_engine::rating::Key;
use pencilmark_engine::{Engine, Symmetry, strategy_info};
use pencilmark_jobs::Generate;

use crate::cli::options::{ChainArgs, RuleArgs};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Targets")]
pub(super) struct Targets {
    /// easy, medium, hard, expert or extreme. Several, as in easy,hard, give an even mix, easiest first
    #[arg(long, value_delimiter = ',')]
    grade: Vec<Grade>,

    /// Make the cages, regions or clues too: any of killer, jigsaw, thermo, arrow, kropki, xv,
    /// whisper, renban and sandwich. Or one of samurai, calcudoku, futoshiki, skyscrapers, kakuro and suguru
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    with: Vec<Genre>,

    /// A rating on the Sudoku Explainer scale, as in 7.2..8.0
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_ratings)]
    se: Option<RangeInclusive<Rating>>,

    /// The time that a person is expected to take. One number means within a tenth of it
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_minutes)]
    minutes: Option<RangeInclusive<f64>>,

    /// The hardest strategy that the puzzle needs
    #[arg(long, value_name = "ID", value_parser = strategy_info)]
    requires: Option<&'static Info>,

    /// The number of givens
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_clues)]
    clues: Option<RangeInclusive<usize>>,

    /// Every given must be needed
    #[arg(long)]
    minimal: bool,

    /// none, rotational, quarter-turn, mirror or diagonal
    #[arg(long, default_value_t)]
    symmetry: Symmetry,

    /// Where the givens go: a grid or its file, with . or 0 for a blank and any other symbol for a given
    #[arg(long, value_parser = parse_pattern)]
    pattern: Option<Pattern>,

    /// The side of the grid, from 4 to 25 [default: 9, or the usual one for --with]
    #[arg(long, value_name = "SIDE", value_parser = parse_size)]
    size: Option<Size>,

    /// Make an easy, a medium and a hard puzzle with the same solution, --count times
    #[arg(long)]
    pub(super) family: bool,

    #[command(flatten)]
    chain: ChainArgs,

    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Clone, Debug)]
struct Pattern {
    size: Size,
    givens: Vec<Cell>,
}

impl Targets {
    /// A job with these targets, which records the slower scales only if they are among them.
    pub(super) fn job(&self) -> Result<Generate> {
        let options = self.rules.read_options();
        let size = self.size.or(self.pattern.as_ref().map(|it| it.size));
        let size = size.or(Genre::usual_size(&self.with));
        let mut request = Request::new()
            .rules(options.rules_for(size).map_err(Error::msg)?)
            .symmetry(self.symmetry)
            .with(self.with.iter().copied());
        let (mut keys, mut engine) = (vec![Key::Grade], Engine::new());
        if let Some(range) = &self.se {
            request = request.se(range.clone());
            keys.push(Key::Er);
        }
        if let Some(range) = &self.minutes {
            request = request.minutes(range.clone());
            keys.push(Key::Minutes);
        }
        if let Some(Pattern { size: own, givens }) = &self.pattern {
            ensure!(size == Some(*own), "--pattern is {own}, but --size is not");
            request = request.pattern(givens.iter().copied());
        }
        if let Some(info) = self.requires {
            request = request.requires(info.id());
        }
        if let Some(range) = &self.clues {
            request = request.clues(range.clone());
        }
        if let Some(chain) = &self.chain.strategies {
            request = request.strategies(chain.clone());
        }
        if self.chain.no_uniqueness {
            (request, engine) = (request.without_uniqueness(), engine.without_uniqueness());
        }
        if self.minimal {
            request = request.minimal();
        }
        Ok(Generate {
            request,
            grades: self.grade.clone(),
            family: self.family,
            symbols: options.as_symbols().clone(),
            keys,
            engine,
            ..Generate::default()
        })
    }
}

/// Reads `A..B`, `A..`, `..B` or `A`. A missing end comes from `widest`.
fn parse_range<T: FromStr + PartialOrd + Copy>(
    text: &str,
    widest: [T; 2],
) -> Result<RangeInclusive<T>> {
    let (from, to) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open: T| match text.trim_start_matches('=') {
        "" => Some(open),
        number => number.parse().ok(),
    };
    let ends = end(from, widest[0]).zip(end(to, widest[1]));
    let (from, to) = ends.context("expected a number, or a range such as 5..8, 5.. or ..8")?;
    ensure!(from <= to, "the range runs backwards");
    Ok(from..=to)
}

fn parse_ratings(text: &str) -> Result<RangeInclusive<Rating>> {
    parse_range(text, [10, 119].map(Rating::from_tenths))
}

fn parse_clues(text: &str) -> Result<RangeInclusive<usize>> {
    parse_range(text, [0, usize::MAX])
}

fn parse_minutes(text: &str) -> Result<RangeInclusive<f64>> {
    let (from, to) = parse_range(text, [0.0, f64::MAX])?.into_inner();
    Ok(if from == to {
        0.9 * from..=1.1 * to
    } else {
        from..=to
    })
}

fn parse_size(text: &str) -> Result<Size> {
    let (side, other) = text.split_once('x').unwrap_or((text, text));
    let side = side.parse().ok().filter(|_| side == other);
    Ok(Size::new(side.context("expected a side such as 9 or 16")?)?)
}

fn parse_pattern(argument: &str) -> Result<Pattern> {
    const LONGEST_FILE: u64 = 1 << 16;
    let text = if Path::new(argument).exists() {
        io::read_to_string(io::Read::take(fs::File::open(argument)?, LONGEST_FILE))?
    } else {
        argument.to_owned()
    };
    let is_rule = |line: &&str| {
        line.contains("---") && line.chars().all(|symbol| "-+|*.:' ".contains(symbol))
    };
    let rows = text.lines().filter(|line| !is_rule(line));
    let is_cell = |symbol: &char| !symbol.is_whitespace() && !"|\u{feff}".contains(*symbol);
    let symbols = Vec::from_iter(rows.flat_map(str::chars).filter(is_cell));

    let size = Size::new(symbols.len().isqrt()).ok();
    let Some(size) = size.filter(|size| size.cell_count() == symbols.len()) else {
        bail!(
            "it is not a file, or its {} cells don't make a square grid",
            symbols.len()
        );
    };
    let givens = size
        .cells()
        .zip(symbols)
        .filter(|(_, symbol)| !".0_-".contains(*symbol));
    let givens = givens.map(|(cell, _)| cell).collect();
    Ok(Pattern { size, givens })
}
