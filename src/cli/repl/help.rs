//! The shell's manual and its completions, both read from the grammar.

use anyhow::Result;

use super::command::{GRAMMAR, Misuse, names, vocabulary};

pub(super) const OVERVIEW: &str = include_str!("overview.txt");

/// Explains a command or a strategy.
pub(super) fn topic(word: &str) -> Result<String> {
    if let Some(info) = pencilmark_engine::catalogue()
        .infos()
        .find(|info| info.id() == word)
    {
        return Ok(format!("{}\n{}", info.name(), info.summary()));
    }
    let choices = ["COMMAND", "STRATEGY"].into_iter().flat_map(vocabulary);
    let unknown = || Misuse::unknown("topic", word, choices);
    let command = GRAMMAR.find_subcommand(word).ok_or_else(unknown)?;
    let usage = |command: &clap::Command| {
        let line = command.clone().render_usage().to_string();
        line.trim_start_matches("Usage:")
            .trim()
            .replace(['<', '>'], "")
    };
    let about = |command: &clap::Command| command.get_about().cloned().unwrap_or_default();
    let mut text = format!("{}\n{}.", usage(command), about(command));
    for action in command.get_subcommands() {
        text += &format!("\n  {:28} {}", usage(action), about(action));
    }
    Ok(text)
}

/// The names of what may follow the words `before`, as the grammar has them.
pub(super) fn expected_after(before: &[&str]) -> Vec<&'static str> {
    let (mut command, mut before) = (&*GRAMMAR, before);
    while let [word, rest @ ..] = before
        && let Some(inner) = command.find_subcommand(word)
    {
        (command, before) = (inner.find_subcommand(word).unwrap_or(inner), rest);
    }
    if command.has_subcommands() {
        return names(command).filter(|_| before.is_empty()).collect();
    }
    let values = Vec::from_iter(
        command
            .get_arguments()
            .flat_map(|value| value.get_value_names().unwrap_or_default()),
    );
    let Some(value) = values.get(before.len()).or(values.last()) else {
        return Vec::new();
    };
    // A choice such as "until STRATEGY" has a second word, which follows its first.
    let next = |choice: &'static str| match choice.split_once(' ') {
        Some((first, second)) if before.last() == Some(&first) => second,
        Some((first, _)) => first,
        None => choice,
    };
    value.split('|').map(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_explained() {
        for command in GRAMMAR.get_subcommands() {
            let text = topic(command.get_name()).unwrap();
            let (usage, about) = text.split_once('\n').unwrap();
            assert!(
                usage.starts_with(command.get_name()) && about.len() > 30,
                "{text}"
            );
        }
        assert!(OVERVIEW.lines().all(|line| line.chars().count() < 80));
    }

    #[test]
    fn completion_follows_the_grammar() {
        for (before, word) in [
            ("", "enable"),
            ("help", "undo"),
            ("undo", "mistake"),
            ("notes", "auto"),
            ("new hard", "killer"),
            ("run", "until"),
            ("run until", "x-wing"),
            ("strategies", "reset"),
            ("strategies use", "classic"),
            ("disable x-wing", "swordfish"),
            ("move", "x-wing"),
            ("add", "thermo"),
            ("export", "svg"),
        ] {
            let names = expected_after(&Vec::from_iter(before.split_whitespace()));
            assert!(
                names.into_iter().flat_map(vocabulary).any(|it| it == word),
                "{before}"
            );
        }
        for before in [&["load"][..], &["save"], &["bench"], &["export", "svg"]] {
            assert!(expected_after(before).contains(&"FILE"), "{before:?}");
        }
    }
}
