//! Tells what kind of line was typed: moves, a pasted grid, or a command with its words.

use std::error::Error;

use clap::FromArgMatches;
use clap::error::{ContextKind, ErrorKind};
use pencilmark_core::{Grade, Symbols};

use super::moves::{cell, moves};
use super::{Command, GRAMMAR, Line, Misuse, names};

pub(crate) fn parse(line: &str, symbols: &Symbols) -> Result<Command, Misuse> {
    let line = line.trim();
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (name, rest) = (first.to_lowercase(), rest.trim());
    if let [row, column, digit] = words(line)[..]
        && [row, column].into_iter().all(|word| is_number(word, 2))
    {
        return moves(&format!("r{row}c{column}={digit}"), symbols).map(Command::Play);
    }
    match name.as_bytes() {
        [] | [b'#' | b'%', ..] => Ok(Command::Nothing),
        [b'r', b'0'..=b'9', ..] => moves(line, symbols).map(Command::Play),
        _ if is_number(line, 3) => named("apply", line, symbols),
        // What people type for another command.
        b"move" if matches!(rest.as_bytes(), [b'r' | b'R', b'0'..=b'9', ..]) => {
            parse(rest, symbols)
        }
        b"steps" if is_number(rest, 3) => named("apply", rest, symbols),
        b"explain" if !rest.is_empty() && cell(rest).is_err() => named("help", rest, symbols),
        b"notes" if rest.is_empty() => named("show", "notes", symbols),
        _ if GRAMMAR.find_subcommand(&name).is_some() => named(&name, rest, symbols),
        // A pasted grid is complete before its bottom border arrives.
        _ if is_border(line) => Ok(Command::Nothing),
        _ if is_grid(line) || is_link(line) || line.starts_with('{') => {
            Ok(Command::Paste(line.to_owned()))
        }
        _ => Err(unknown(&name)),
    }
}

fn named(name: &str, rest: &str, symbols: &Symbols) -> Result<Command, Misuse> {
    let command = GRAMMAR.find_subcommand(name).ok_or_else(|| unknown(name))?;
    let mut arguments = vec![command.get_name()];
    // `enable` is short for `strategies enable`.
    arguments.extend(command.find_subcommand(name).map(clap::Command::get_name));
    let is_single = |value: &clap::Arg| value.get_num_args() == Some(1.into());
    match Vec::from_iter(command.get_arguments())[..] {
        _ if rest.is_empty() => {}
        [value] if is_single(value) => arguments.extend(["--", unquote(rest)]),
        [_] => arguments.extend([vec!["--"], words(rest)].concat()),
        _ => arguments.extend(words(rest).into_iter().filter(|&word| word != "to")),
    }
    let matches = GRAMMAR.clone().try_get_matches_from(arguments);
    match matches.and_then(|matches| Line::from_arg_matches(&matches)) {
        Ok(Line::Command(command)) => Ok(command),
        Ok(Line::Move(named)) => named.actions(symbols).map(Command::Play),
        Err(error) => Err(misused(name, command, &error)),
    }
}

fn misused(name: &str, command: &clap::Command, error: &clap::Error) -> Misuse {
    match (error.source(), error.get(ContextKind::InvalidSubcommand)) {
        (Some(cause), _) => Misuse(cause.to_string()),
        (_, Some(word)) if error.kind() == ErrorKind::InvalidSubcommand => {
            Misuse::unknown("action", &word.to_string(), names(command))
        }
        _ => Misuse(format!("`{name}` takes other words: see `help {name}`")),
    }
}

fn unknown(name: &str) -> Misuse {
    // The command line has other names for these.
    Misuse::expected(match name {
        "generate" | "play" => "new hard",
        "convert" | "print" => "export grid",
        "open" => "load puzzle.sdk",
        _ if name.parse::<Grade>().is_ok() => return Misuse::expected(&format!("new {name}")),
        _ => return Misuse::unknown("command", name, names(&GRAMMAR)),
    })
}

fn is_number(word: &str, most_digits: usize) -> bool {
    word.len() <= most_digits && word.parse::<usize>().is_ok()
}

fn is_border(line: &str) -> bool {
    let has_rule = ["---", "===", "───", "═══"]
        .iter()
        .any(|rule| line.contains(rule));
    has_rule && !line.contains(char::is_alphanumeric)
}

/// Whether the line is a row of cells, or starts with a whole puzzle.
fn is_grid(line: &str) -> bool {
    let is_cell = |mark: &char| mark.is_ascii_digit() || "._*·".contains(*mark);
    let cells_in = |text: &str| text.chars().filter(is_cell).count();
    let first_word = line.split_whitespace().next().unwrap_or_default();
    let has_words = line.contains(char::is_lowercase);
    cells_in(first_word) >= 16 || (cells_in(line) >= 4 && !has_words)
}

/// Whether the line is a setter's link, or the solver text that such links carry.
pub(crate) fn is_link(line: &str) -> bool {
    let first_word = line.split_whitespace().next().unwrap_or_default();
    first_word.contains("://") || (first_word.starts_with('.') && first_word.contains('~'))
}

fn unquote(text: &str) -> &str {
    let within = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    within('"').or(within('\'')).unwrap_or(text)
}

/// Splits at spaces, but not between double quotes. It is no POSIX shell's way, which would
/// mangle `C:\puzzles`, `Ann's.sdk` and `#1.sdk`.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (index, part) in text.split('"').enumerate() {
        match index % 2 {
            0 => words.extend(part.split_whitespace()),
            _ => words.push(part),
        }
    }
    words
}
