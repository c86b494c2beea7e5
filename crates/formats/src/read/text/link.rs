//! A link among the words of a line.

use std::borrow::Cow;

use super::words::{LONGEST_ID, words};

/// What sets a link off from the text around it, besides a space. The last is no edge of a list.
const EDGES: &str = "\"'`<>()[],";

pub(crate) struct Link<'a> {
    /// The text before the link, and the text after it.
    pub(crate) around: [&'a str; 2],
    /// The site and the path, in lower case.
    pub(crate) address: String,
    /// The query and the fragment.
    tail: &'a str,
}

impl<'a> Link<'a> {
    /// The first link with parameters, unless a puzzle comes before it. It may lack its `https://`.
    pub(crate) fn find(text: &'a str) -> Option<Self> {
        Self::ending_at(text, EDGES)
    }

    /// The same, where a parameter may have commas in it.
    pub(crate) fn with_lists(text: &'a str) -> Option<Self> {
        Self::ending_at(text, EDGES.trim_end_matches(','))
    }

    fn ending_at(text: &'a str, ends: &str) -> Option<Self> {
        // The words before it may have a `?` or a `#` of their own.
        let site = text.find("://").unwrap_or(0);
        let mark = site + text[site..].find(['?', '#'])?;
        let (head, tail) = (&text[..mark], &text[mark + 1..]);
        let start = head.rfind(|c: char| c.is_ascii_whitespace() || EDGES.contains(c));
        let (before, address) = head.split_at(start.map_or(0, |at| at + 1));
        let end = tail.find(|c: char| c.is_whitespace() || ends.contains(c));
        let (tail, after) = tail.split_at(end.unwrap_or(tail.len()));
        let follows_puzzle = words(before).any(|word| word.len() > LONGEST_ID);
        (!follows_puzzle).then(|| Self {
            around: [before, after],
            address: address.to_ascii_lowercase(),
            tail,
        })
    }

    /// Each name, in lower case, with its value.
    pub(crate) fn parameters(&self) -> impl Iterator<Item = (String, Cow<'a, str>)> {
        let parts = self.tail.split('#');
        let pairs = parts.flat_map(|part| form_urlencoded::parse(part.as_bytes()));
        // In HTML, `&` is written `&amp;`.
        pairs.map(|(name, value)| (name.trim_start_matches("amp;").to_lowercase(), value))
    }

    pub(crate) fn parameter(&self, name: &str) -> Option<Cow<'a, str>> {
        let mut parameters = self.parameters();
        parameters.find_map(|(key, value)| (key == name).then_some(value))
    }
}
