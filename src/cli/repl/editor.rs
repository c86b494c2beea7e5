//! The line editor: history, and completion of commands, their words and files.

use std::path::PathBuf;

use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{Cmd, CompletionType, Config, Context, Helper, KeyEvent};

use super::command::vocabulary;
use super::help::expected_after;

const LINES_REMEMBERED: usize = 1000;

pub(super) struct Editor {
    inner: rustyline::Editor<Completion, FileHistory>,
    history_file: Option<PathBuf>,
}

impl Editor {
    pub(super) fn new(history_file: Option<PathBuf>) -> rustyline::Result<Self> {
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .max_history_size(LINES_REMEMBERED)?;
        let mut inner = rustyline::Editor::with_config(config.build())?;
        inner.set_helper(Some(Completion(FilenameCompleter::new())));
        if cfg!(windows) {
            inner.bind_sequence(KeyEvent::ctrl('Z'), Cmd::EndOfFile);
        }
        if let Some(file) = &history_file {
            // There is none at first, and the shell works without one.
            let _ = inner.load_history(file);
        }
        Ok(Self {
            inner,
            history_file,
        })
    }

    pub(super) fn read(&mut self, prompt: &str) -> rustyline::Result<String> {
        self.inner.readline(prompt)
    }

    pub(super) fn remember(&mut self, line: &str) {
        if let (Ok(true), Some(file)) = (self.inner.add_history_entry(line), &self.history_file) {
            let _ = file.parent().map(std::fs::create_dir_all);
            let _ = self.inner.append_history(file);
        }
    }
}

struct Completion(FilenameCompleter);

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let typed = &line[..at];
        let start = typed.rfind([' ', ',']).map_or(0, |separator| separator + 1);
        let before: Vec<&str> = typed[..start].split_whitespace().collect();
        let expected = expected_after(&before);
        if expected.contains(&"FILE") {
            return self.0.complete_path(line, at);
        }
        let words = expected.into_iter().flat_map(vocabulary);
        let matching = words.filter(|word| word.starts_with(&typed[start..]));
        let pair = |word: &str| Pair {
            display: word.to_owned(),
            replacement: format!("{word} "),
        };
        Ok((start, matching.map(pair).collect()))
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}

impl Validator for Completion {}

impl Helper for Completion {}
