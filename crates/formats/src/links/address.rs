//! The links in a line, and which site's reader each goes to.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::{Import, iss, json, packing, read_json, sudokupad};

type Outcome = Result<Import, String>;

/// Reads what follows a site's name. `None` is a page of the site that shows no puzzle.
type Site = fn(&Tail<'_>) -> Option<Outcome>;

const SITES: &[(&str, Site)] = &[
    ("f-puzzles.com", fpuzzles_link),
    ("sudokupad.app", sudokupad_link),
    ("app.crackingthecryptic.com", sudokupad_link),
    ("test.crackingthecryptic.com", sudokupad_link),
    ("cracking-the-cryptic.web.app", sudokupad_link),
    ("sudokumaker.app", |tail| {
        Some(packed(&tail.parameter("puzzle")?))
    }),
    ("sigh.github.io", |tail| {
        Some(iss::read(first_word(&tail.parameter("q")?)))
    }),
    ("tinyurl.com", tinyurl_link),
];

/// What sets a link off from the text around it.
const EDGES: [char; 13] = [
    ' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']', ',', ';', '|',
];

const SHORTEST_PACKED: usize = 60;

/// A link to a puzzle, good or bad.
pub(crate) struct Link<'a> {
    pub(crate) before: &'a str,
    /// Whether it is too short to hold a grid, and so only names one.
    pub(crate) is_short: bool,
    pub(crate) import: Outcome,
}

/// The path and query of a link. Its `+` may have become spaces, so only its reader knows where it ends.
pub(super) struct Tail<'a>(&'a str);

/// Every link in `text`. One may lack its `https://`, or be only the packed part.
pub(crate) fn find(text: &str) -> Vec<Link<'_>> {
    let mut starts = starts(text).peekable();
    let mut links = Vec::new();
    let mut before = starts.peek().map_or("", |&(at, _)| &text[..at]);
    while let Some((start, (site, length))) = starts.next() {
        let end = starts.peek().map_or(text.len(), |next| next.0);
        if let Some(import) = site(&Tail(&text[start + length..end])) {
            let before = std::mem::take(&mut before);
            let is_short =
                import.is_err() && first_word(&text[start + length..]).len() < SHORTEST_PACKED;
            links.push(Link {
                before,
                is_short,
                import,
            });
        }
    }
    links
}

/// Where each link starts, with its site and the length of its address.
pub(super) fn starts(text: &str) -> impl Iterator<Item = (usize, (Site, usize))> {
    let text = if text.contains(['/', 'N']) { text } else { "" };
    let words = text.split(EDGES).scan(0, |next, word| {
        let start = std::mem::replace(next, *next + word.len() + 1);
        Some((start, word))
    });
    words.filter_map(|(at, word)| Some((at, site_of(word)?)))
}

/// The site that `word` is a link to, and the length of its address.
fn site_of(word: &str) -> Option<(Site, usize)> {
    let is_packed = |start: &&str| {
        let payload = word.strip_prefix(start).unwrap_or_default();
        word.len() > SHORTEST_PACKED && ["N4Ig", "N4Sw"].iter().any(|own| payload.starts_with(own))
    };
    if ["", "fpuzzles", "fpuz", "scl", "ctc"].iter().any(is_packed) {
        return Some((bare_id, 0));
    }
    let address = word.split_once("://").map_or(word, |(_, address)| address);
    let (host, tail) = address.split_at(address.find(['/', '?'])?);
    let host = format!(".{}", host.to_ascii_lowercase());
    let is_it = |name: &str| {
        host.strip_suffix(name)
            .is_some_and(|own| own.ends_with('.'))
    };
    let (_, site) = SITES.iter().find(|(name, _)| is_it(name))?;
    Some((*site, word.len() - tail.len()))
}

impl<'a> Tail<'a> {
    fn path(&self) -> Cow<'a, str> {
        decoded(self.0.trim_start_matches('/'))
    }

    fn parameter(&self, name: &str) -> Option<Cow<'a, str>> {
        let mut parameters = self.0.split(['?', '&']).skip(1);
        let value = parameters.find_map(|own| own.strip_prefix(name)?.strip_prefix('='));
        value.map(decoded)
    }
}

/// Not as a form is decoded, for a `+` is part of the data.
fn decoded(text: &str) -> Cow<'_, str> {
    let end = text.find(['?', '&', '#']).unwrap_or(text.len());
    percent_decode_str(&text[..end]).decode_utf8_lossy()
}

fn first_word(text: &str) -> &str {
    text.split(EDGES).next().unwrap_or(text)
}

fn packed(payload: &str) -> Outcome {
    let parse = |text: &str| {
        let json = serde_json::from_str(text).ok();
        json.or_else(|| sudokupad::parse_shorthand(text))
    };
    let json = packing::unpack(payload, parse)?;
    read_json(&json).unwrap_or_else(|| Err("the link holds no grid".into()))
}

fn bare_id(tail: &Tail<'_>) -> Option<Outcome> {
    Some(packed(&decoded(&tail.0[tail.0.find("N4")?..])))
}

fn fpuzzles_link(tail: &Tail<'_>) -> Option<Outcome> {
    match tail.parameter("load") {
        Some(payload) => Some(packed(&payload)),
        None => Some(short(&tail.parameter("id")?, "")),
    }
}

fn tinyurl_link(tail: &Tail<'_>) -> Option<Outcome> {
    Some(short(&tail.path(), ""))
}

fn sudokupad_link(tail: &Tail<'_>) -> Option<Outcome> {
    /// A short id may start as a long one does, and is never longer than this.
    const LONGEST_SHORT: usize = 16;
    let id = tail.parameter("puzzleid").unwrap_or_else(|| tail.path());
    let id = id.strip_prefix("sudoku/").unwrap_or(&id);
    let word = first_word(id);
    let payload = |prefix| {
        let payload = id.strip_prefix(prefix)?;
        (payload.starts_with("N4") || word.len() > LONGEST_SHORT).then_some(payload)
    };
    if let Some(payload) = ["fpuzzles", "fpuz", "scl", "ctc"]
        .into_iter()
        .find_map(payload)
    {
        return Some(packed(payload));
    }
    if let Some(givens) = payload("scf") {
        return Some(sudokupad::read_givens(first_word(givens)));
    }
    if payload("pack").is_some() {
        return Some(Err(
            "the link is a pack of puzzles: open one, and copy its link".into(),
        ));
    }
    let source = format!("https://sudokupad.app/api/puzzle/{}", json::shortened(word));
    (!word.is_empty()).then(|| short(word, &source))
}

/// `source` is where the site itself gives out the packed puzzle.
fn short(id: &str, source: &str) -> Outcome {
    let remedy = match source {
        "" => "open it in a browser and copy the long link that it leads to".to_owned(),
        _ => format!("open {source} in a browser and paste the long text that it shows"),
    };
    Err(format!(
        "{:?} is a short link, which needs the network: {remedy}",
        json::shortened(first_word(id))
    ))
}
