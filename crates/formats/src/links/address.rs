//! The parts of a link, and which setter's site it leads to.

use fluent_uri::IriRef;
use percent_encoding::percent_decode_str;

use super::json::shortened;
use super::{Import, iss, packing, read_json, sudokupad};

/// What sets a link off from the text around it.
pub(crate) const EDGES: [char; 15] = [
    ' ', '\t', '\n', '"', '\'', '`', '<', '>', '(', ')', '[', ']', ',', ';', '|',
];

/// What comes before packed JSON in SudokuPad's ids.
const PACKED_KINDS: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];

/// Reads a link, given any words that its packed part may run on in. `None` is a page that shows no puzzle.
type Site = fn(&Link, &str) -> Option<Visit>;

const SITES: &[(&str, Site)] = &[
    ("f-puzzles.com", fpuzzles_link),
    ("sudokupad.app", sudokupad_link),
    ("app.crackingthecryptic.com", sudokupad_link),
    ("test.crackingthecryptic.com", sudokupad_link),
    ("cracking-the-cryptic.web.app", sudokupad_link),
    ("sudokumaker.app", |link, more| {
        Some(packed(link.get("puzzle")?, more))
    }),
    ("sigh.github.io", |link, _| {
        Some(Visit::Puzzle(iss::read(link.get("q")?)))
    }),
    ("tinyurl.com", |link, _| Some(short(&link.path, None))),
];

/// A link with its escapes undone. A `+` stays one, since it may be part of the data.
pub(crate) struct Link {
    /// In lower case.
    pub(crate) host: String,
    pub(crate) path: String,
    /// Those of the query and of the fragment, with their names in lower case.
    pub(crate) parameters: Vec<(String, String)>,
}

/// What a setter's site would show.
pub(crate) enum Visit {
    Puzzle(Result<Import, String>),
    /// The link only names a puzzle. This says how to get the long one.
    Short(String),
}

impl Link {
    /// The link that `word` starts with. It may lack its `https://`.
    pub(crate) fn parse(word: &str) -> Option<Self> {
        let address = word.split_once("://").map_or(word, |(_, address)| address);
        address.find(['/', '?', '#'])?;
        let text = format!("//{address}");
        let link = IriRef::parse(&*text).or_else(|error| IriRef::parse(&text[..error.index()]));
        let link = link.ok()?;
        let query = link.query().map(|query| query.as_str());
        let tail = query
            .into_iter()
            .chain(link.fragment().map(|own| own.as_str()));
        let pairs = tail
            .flat_map(|part| part.split('&'))
            .filter(|pair| !pair.is_empty());
        let pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        // In HTML, `&` is written `&amp;`.
        let name = |name: &str| unescaped(name.trim_start_matches("amp;")).to_lowercase();
        Some(Self {
            host: link.authority()?.host().to_lowercase(),
            path: unescaped(link.path().as_str().trim_start_matches('/')),
            parameters: pairs
                .map(|(key, value)| (name(key), unescaped(value)))
                .collect(),
        })
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        let mut parameters = self.parameters.iter();
        parameters.find_map(|(key, value)| (key == name).then_some(value.as_str()))
    }

    fn site(&self) -> Option<Site> {
        let is_it = |name| self.host == name || self.host.ends_with(&format!(".{name}"));
        SITES.iter().find(|site| is_it(site.0)).map(|site| site.1)
    }
}

fn unescaped(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

/// Follows `word`, if it is a link to a setter's site or only the packed part of one.
pub(crate) fn visit(word: &str, after: &str) -> Option<Visit> {
    if let Some(payload) = bare_payload(word) {
        return Some(packed(&unescaped(payload), continuation(after)));
    }
    let link = Link::parse(word)?;
    link.site()?(&link, continuation(after))
}

pub(super) fn is_setters(word: &str) -> bool {
    bare_payload(word).is_some() || Link::parse(word).is_some_and(|link| link.site().is_some())
}

/// The words after a link that may be part of it, where each `+` has become a space.
pub(crate) fn continuation(after: &str) -> &str {
    let is_piece = |word: &&str| !word.contains(EDGES) && !word.contains(':') && !is_setters(word);
    let pieces = after
        .strip_prefix(' ')
        .into_iter()
        .flat_map(|rest| rest.split(' '));
    &after[..pieces
        .take_while(is_piece)
        .map(|piece| piece.len() + 1)
        .sum()]
}

fn bare_payload(word: &str) -> Option<&str> {
    const SHORTEST: usize = 60;
    let payload = PACKED_KINDS
        .iter()
        .find_map(|kind| word.strip_prefix(kind))
        .unwrap_or(word);
    (word.len() > SHORTEST && matches!(payload.get(..4)?, "N4Ig" | "N4Sw" | "N4Yw"))
        .then_some(payload)
}

fn packed(payload: &str, more: &str) -> Visit {
    let parse = |text: &str| {
        let json = serde_json::from_str(text).ok();
        json.or_else(|| sudokupad::parse_shorthand(text))
    };
    let json = packing::unpack(&format!("{payload}{}", unescaped(more)), parse);
    let no_grid = || Err("the link holds no grid".into());
    Visit::Puzzle(json.and_then(|json| read_json(&json).unwrap_or_else(no_grid)))
}

fn fpuzzles_link(link: &Link, more: &str) -> Option<Visit> {
    match link.get("load") {
        Some(payload) => Some(packed(payload, more)),
        None => Some(short(link.get("id")?, None)),
    }
}

fn sudokupad_link(link: &Link, more: &str) -> Option<Visit> {
    /// A short id may start as a long one does, and is never longer than this.
    const LONGEST_SHORT: usize = 16;
    let id = link.get("puzzleid").unwrap_or(&link.path);
    let id = id.strip_prefix("sudoku/").unwrap_or(id);
    let after = |kind| {
        id.strip_prefix(kind)
            .filter(|rest| rest.starts_with("N4") || id.len() > LONGEST_SHORT)
    };
    if let Some(payload) = PACKED_KINDS.into_iter().find_map(after) {
        Some(packed(payload, more))
    } else if let Some(givens) = after("scf") {
        Some(Visit::Puzzle(sudokupad::read_givens(givens)))
    } else if after("pack").is_some() {
        let cause = "the link is a pack of puzzles: open one, and copy its link";
        Some(Visit::Puzzle(Err(cause.into())))
    } else {
        (!id.is_empty()).then(|| short(id, Some("https://sudokupad.app/api/puzzle/")))
    }
}

/// `source` is where the site itself gives out the packed puzzle.
fn short(id: &str, source: Option<&str>) -> Visit {
    let id = shortened(id);
    let remedy = match source {
        None => "open it in a browser and copy the long link that it leads to".to_owned(),
        Some(source) => {
            format!("open {source}{id} in a browser and paste the long text that it shows")
        }
    };
    Visit::Short(format!(
        "{id:?} is a short link, which needs the network: {remedy}"
    ))
}
