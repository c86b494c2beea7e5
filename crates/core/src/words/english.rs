//! Reads our own English files, so that a browser need not download Fluent.
//!
//! They keep to a corner of its syntax: `{ $term }`, and selections that are not nested, with each
//! variant on a line and the default last. A test holds every message to what Fluent makes of it.

use super::{Term, Words};

/// The text of an English file.
#[derive(Debug)]
pub struct English(&'static str);

impl English {
    /// The messages of `file`.
    pub const fn new(file: &'static str) -> Self {
        Self(file)
    }

    /// The file.
    pub fn text(&self) -> &'static str {
        self.0
    }

    /// The lines of the message with this id, from after its `=`.
    pub fn lines(&self, id: &str) -> Option<impl Iterator<Item = &'static str> + use<>> {
        let (_, rest) = self.0.split_once(format!("\n{id} = ").as_str())?;
        let mut lines = rest.lines();
        let first = lines.next();
        let others = lines.take_while(|line| line.starts_with(' '));
        Some(first.into_iter().chain(others.map(str::trim_start)))
    }

    /// The message with this id, if there is one.
    pub fn get(&self, id: &str, terms: &[(&str, Term)]) -> Option<String> {
        let value_of = |name: &str| {
            let term = terms.iter().find(|term| term.0 == name);
            term.map(|term| term.1.to_string()).unwrap_or_default()
        };
        let pattern = select(self.lines(id)?, value_of);
        let mut pieces = pattern.trim_start().split("{ $");
        let mut text = pieces.next()?.to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once(" }")?;
            text.extend([&value_of(name), rest]);
        }
        Some(text)
    }
}

/// Joins the lines, with one variant of each selection.
fn select<'a>(lines: impl Iterator<Item = &'a str>, value_of: impl Fn(&str) -> String) -> String {
    let (mut pattern, mut wanted) = (String::new(), None);
    for line in lines {
        let variant = line.trim_start_matches('*').strip_prefix('[');
        if let Some((key, words)) = variant.and_then(|variant| variant.split_once("] ")) {
            let is_chosen = |wanted: &mut String| wanted == key || line.starts_with('*');
            pattern.extend(wanted.take_if(is_chosen).map(|_| words));
            continue;
        }
        let (space, line) = line
            .strip_prefix('}')
            .map_or((" ", line), |rest| ("", rest));
        let selection = line.strip_suffix(" ->");
        let selection = selection.and_then(|head| head.rsplit_once("{ $"));
        wanted = selection.map(|(_, name)| value_of(name));
        pattern.extend([space, selection.map_or(line, |(words, _)| words)]);
    }
    pattern
}

impl Words for English {
    fn say(&self, id: &str, terms: &[(&str, Term)]) -> String {
        self.get(id, terms).unwrap_or_else(|| id.to_owned())
    }
}
