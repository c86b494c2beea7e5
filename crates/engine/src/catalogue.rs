//! The built-in strategies by name.

use std::collections::HashSet;
use std::sync::LazyLock;

use pencilmark_core::{Chain, Info, Step, suggest};

use crate::strategies;

type Preset = (&'static str, fn() -> Chain);

const PRESETS: &[Preset] = &[
    ("human", strategies::human),
    ("classic", strategies::classic),
    ("se", strategies::se),
];

/// What else players call a strategy, as [`letters`] spells it.
const ALIASES: &[(&str, &[&str])] = &[
    ("full-house", &["lastdigit"]),
    ("naked-single", &["solecandidate"]),
    ("hidden-single", &["uniquecandidate"]),
    (
        "pointing",
        &["pointingpair", "pointingtriple", "lockedcandidates1"],
    ),
    ("claiming", &["boxlinereduction", "lockedcandidates2"]),
    ("two-string-kite", &["2stringkite", "kite"]),
    ("xy-wing", &["ywing"]),
    (
        "simple-coloring",
        &["coloring", "simplecolors", "singleschain"],
    ),
    ("multi-coloring", &["multicolors"]),
    ("unique-rectangle", &["ur"]),
    ("hidden-rectangle", &["hiddenuniquerectangle"]),
    ("bug", &["bug1", "bivalueuniversalgrave"]),
    ("aic", &["alternatinginferencechain"]),
    ("template", &["patternoverlay"]),
    ("backtracking", &["bruteforce", "guessing"]),
];

/// Where presets share an id, it names the strategy of the first.
static CATALOGUE: LazyLock<Chain> = LazyLock::new(|| {
    let presets = PRESETS.iter().map(|(_, preset)| preset());
    let mut seen = HashSet::new();
    presets
        .fold(Chain::new(), Chain::then)
        .filter(|info| seen.insert(info.id()))
});

/// Every built-in strategy, once: those of `human` in its order, then those that only `se` uses.
pub fn catalogue() -> &'static Chain {
    &CATALOGUE
}

/// The description of the built-in strategy with this id, name or common alias, in any letter case.
///
/// # Errors
/// If there is none.
pub fn strategy_info(id: &str) -> Result<&'static Info, UnknownStrategy> {
    let found = find(id).or_else(|| find_as_typed(id));
    found.ok_or_else(|| UnknownStrategy::new(id))
}

/// The name that players use for a strategy. One from another crate goes by its id.
pub fn strategy_name(id: &str) -> &str {
    find(id).map_or(id, |info| info.name())
}

/// Whether `step` is by one of the built-in singles.
pub fn is_single(step: &Step) -> bool {
    find(step.strategy()).is_some_and(Info::is_single)
}

fn find(id: &str) -> Option<&'static Info> {
    catalogue().infos().find(|info| info.id() == id)
}

fn find_as_typed(word: &str) -> Option<&'static Info> {
    let word = letters(word);
    let alias = ALIASES.iter().find(|(_, own)| own.contains(&word.as_str()));
    let by = |spelling: fn(&Info) -> &str| {
        (catalogue().infos()).find(|info| letters(spelling(info)) == word)
    };
    (by(|info| info.id()))
        .or_else(|| find(alias?.0))
        .or_else(|| by(|info| info.name()))
}

/// A name without its capitals, spaces and hyphens, in American spelling.
fn letters(name: &str) -> String {
    let letters: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
    letters.to_lowercase().replace("colour", "color")
}

/// Reads [strategies](strategy_info) and presets (`human`, `classic`, `se`), separated by commas, as a
/// chain in that order.
///
/// ```
/// let chain = pencilmark::parse_chain("hidden-single, naked-single")?;
/// assert_eq!(chain.to_string(), "hidden-single,naked-single");
/// # Ok::<(), pencilmark::UnknownStrategy>(())
/// ```
///
/// # Errors
/// Names the first word that is neither.
pub fn parse_chain(list: &str) -> Result<Chain, UnknownStrategy> {
    let mut chain = Chain::new();
    for word in list.split(',').map(str::trim) {
        let part = match PRESETS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(word))
        {
            Some((_, preset)) => preset(),
            None => {
                let id = strategy_info(word)?.id();
                catalogue().filter(|info| info.id() == id)
            }
        };
        chain = chain.then(part);
    }
    Ok(chain)
}

/// A word that names no built-in strategy or preset.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no strategy is called {word:?}; {advice}")]
pub struct UnknownStrategy {
    word: String,
    advice: String,
}

impl UnknownStrategy {
    fn new(word: &str) -> Self {
        let ids = catalogue().infos().map(Info::id);
        let presets = PRESETS.iter().map(|&(name, _)| name);
        let advice = match suggest::closest(word, ids.chain(presets)) {
            Some(name) => format!("did you mean {name}?"),
            None => "`pencilmark strategies` lists them".to_owned(),
        };
        let word = word.to_owned();
        Self { word, advice }
    }
}
