//! A book file: TOML whose keys are the flags of the command line, and are parsed as those are.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue};
use clap::{Arg, Args, Command};
use pencilmark_core::suggest;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::cli::io::Document;

const VERSION: &str = "1";
/// A file that one of these keys names lies beside the book file.
const PATHS: [&str; 6] = [
    "puzzles",
    "avoid",
    "pattern",
    "language",
    "font",
    "bold-font",
];

/// These take ids, which people also write with a capital.
const IDS: [&str; 4] = ["grade", "symmetry", "requires", "strategies"];

/// The keys of the book, or of one chapter.
pub(super) struct Table<'a> {
    document: &'a Document,
    /// Where it begins in the text.
    start: usize,
    keys: Vec<Key<'a>>,
}

struct Key<'a> {
    /// As its flag is spelt.
    name: String,
    start: usize,
    value: DeValue<'a>,
}

/// The book's own keys, and those of each chapter.
pub(super) fn tables(document: &Document) -> Result<(Table<'_>, Vec<Table<'_>>)> {
    let root = DeTable::parse(&document.text)
        .map_err(|error| document.error(error.span().unwrap_or_default().start, error.message()))?;
    let mut book = Table::new(document, 0, root.into_inner());
    for key in book.take("version") {
        let version = text_of(&key.value).unwrap_or_default();
        if version != VERSION {
            let cause = format!(
                "the file has version {version}, and this Pencilmark reads version {VERSION}"
            );
            return Err(document.error(key.start, cause));
        }
    }
    let mut chapters = Vec::new();
    for key in book.take("chapter") {
        let misspelt = || document.error(key.start, "a chapter starts with the line [[chapter]]");
        for item in key.value.as_array().ok_or_else(misspelt)?.iter() {
            let keys = item.get_ref().as_table().ok_or_else(misspelt)?;
            chapters.push(Table::new(document, item.span().start, keys.clone()));
        }
    }
    chapters.sort_by_key(|chapter| chapter.start);
    Ok((book, chapters))
}

impl<'a> Table<'a> {
    fn new(document: &'a Document, start: usize, table: DeTable<'a>) -> Self {
        let keys = table.into_iter().map(|(name, value)| Key {
            name: name.get_ref().to_lowercase().replace('_', "-"),
            start: name.span().start,
            value: value.into_inner(),
        });
        let mut keys = Vec::from_iter(keys);
        keys.sort_by_key(|key| key.start);
        Self {
            document,
            start,
            keys,
        }
    }

    fn take(&mut self, name: &str) -> Vec<Key<'a>> {
        self.keys.extract_if(.., |key| key.name == name).collect()
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.keys.iter().any(|key| key.name == name)
    }

    /// `FILE:LINE` of its first line.
    pub(super) fn place(&self) -> String {
        self.document.place(self.start)
    }

    /// Its keys as the flags of `T`. The table is `what` to a reader of the message.
    pub(super) fn parse<T: Args>(&self, what: &str) -> Result<T> {
        let command = Command::new("book").no_binary_name(true);
        let command = T::augment_args(command.disable_help_flag(true));
        let mut arguments = Vec::new();
        for key in &self.keys {
            let is_it = |flag: &&Arg| names(flag).any(|name| name == key.name);
            let Some(flag) = command.get_arguments().find(is_it) else {
                let near = suggest::closest(&key.name, command.get_arguments().flat_map(names));
                let advice = near
                    .map(|near| format!(": did you mean {near}?"))
                    .unwrap_or_default();
                let cause = format!("{what} has no key {:?}{advice}", key.name);
                return Err(self.document.error(key.start, cause));
            };
            arguments.extend(self.arguments(key, flag)?);
        }
        let matches = command.try_get_matches_from(arguments);
        let parsed = matches.and_then(|matches| T::from_arg_matches(&matches));
        parsed.map_err(|error| self.blame(&error))
    }

    /// `--key=value` for each value, or the bare flag for a switch that is on.
    fn arguments(&self, key: &Key<'_>, flag: &Arg) -> Result<Vec<OsString>> {
        let Key { name, start, value } = key;
        let expected = |what| self.document.error(*start, format!("{name} takes {what}"));
        if !flag.get_action().takes_values() {
            let is_on = value
                .as_bool()
                .ok_or_else(|| expected("true or false, with no quotes"))?;
            return Ok(Vec::from_iter(is_on.then(|| format!("--{name}").into())));
        }
        let values = match value.as_array() {
            Some(items) => Vec::from_iter(items.iter().map(Spanned::get_ref)),
            None => vec![value],
        };
        let argument = |value| {
            let mut text = text_of(value).ok_or_else(|| expected("a text or a number"))?;
            if IDS.contains(&name.as_str()) {
                text.make_ascii_lowercase();
            }
            let beside = self.document.path.with_file_name("").join(&text);
            // Anything else is a puzzle, a pattern or a language that is typed out.
            let is_path =
                PATHS.contains(&name.as_str()) && (beside.is_file() || Path::new(&text).is_file());
            let mut argument = OsString::from(format!("--{name}="));
            argument.push(if is_path { beside } else { text.into() });
            Ok(argument)
        };
        values.into_iter().map(argument).collect()
    }

    /// The first paragraph of clap's message, on the line of the key that it names.
    fn blame(&self, error: &clap::Error) -> anyhow::Error {
        let named = error
            .get(ContextKind::InvalidArg)
            .map(ContextValue::to_string);
        let named = named.unwrap_or_default();
        let is_named = |key: &&Key<'_>| named.split(' ').next() == Some(&format!("--{}", key.name));
        let start = self
            .keys
            .iter()
            .find(is_named)
            .map_or(self.start, |key| key.start);
        let message = error.to_string();
        let first = message.split("\n\n").next().unwrap_or_default();
        let words = Vec::from_iter(first.trim_start_matches("error:").split_whitespace());
        self.document.error(start, words.join(" "))
    }
}

fn names(flag: &Arg) -> impl Iterator<Item = &str> {
    flag.get_long()
        .into_iter()
        .chain(flag.get_all_aliases().unwrap_or_default())
}

fn text_of(value: &DeValue<'_>) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => Some(number.to_string()),
        DeValue::Float(number) => Some(number.to_string()),
        DeValue::Boolean(is_so) => Some(is_so.to_string()),
        DeValue::Datetime(date) => Some(date.to_string()),
        DeValue::Array(_) | DeValue::Table(_) => None,
    }
}
