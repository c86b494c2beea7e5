//! ISS's rules, nested: `Or`, `And` and `Replicate` hold those up to their `End`.

/// No puzzle nests deeper.
const DEEPEST: usize = 16;

pub(super) struct Rule<'a> {
    pub(super) text: &'a str,
    /// Its name, and then its arguments.
    pub(super) words: Vec<&'a str>,
    pub(super) inner: Vec<Rule<'a>>,
}

pub(super) fn parse(text: &str) -> Result<Vec<Rule<'_>>, String> {
    up_to_end(&mut text.split('.').filter(|rule| !rule.is_empty()), 0)
}

fn up_to_end<'a>(
    texts: &mut dyn Iterator<Item = &'a str>,
    depth: usize,
) -> Result<Vec<Rule<'a>>, String> {
    let mut rules = Vec::new();
    while let Some(text) = texts.next() {
        let words = Vec::from_iter(text.split('~'));
        let inner = match words[0] {
            "End" if depth == 0 => return Err("ISS's .End has nothing to end".into()),
            "End" => break,
            "Or" | "And" | "Replicate" if depth == DEEPEST => {
                return Err("ISS's rules are nested too deeply".into());
            }
            "Or" | "And" | "Replicate" => up_to_end(texts, depth + 1)?,
            _ => Vec::new(),
        };
        rules.push(Rule { text, words, inner });
    }
    Ok(rules)
}

impl Rule<'_> {
    pub(super) fn is_given(&self) -> bool {
        matches!(self.words[0], "" | "Given")
    }
}

/// Every rule, however deep.
pub(super) fn flat<'r, 'a>(rules: &'r [Rule<'a>]) -> Vec<&'r Rule<'a>> {
    rules
        .iter()
        .flat_map(|rule| [rule].into_iter().chain(flat(&rule.inner)))
        .collect()
}
