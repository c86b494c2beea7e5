//! What a link has that was not understood. Any of it may be a rule.

use pencilmark_core::{Digit, Puzzle, Rules, Size};

use crate::links::json::shortened;

/// How many different things a warning lists.
const MOST_LISTED: usize = 12;

/// Rules in these words alone ask for nothing that a grid does not.
const USUAL_WORDS: &str = "normal standard classic regular sudoku rules apply";

#[derive(Default)]
pub(crate) struct Unread {
    /// Each sort of thing, and how often it came. A named thing is not counted.
    things: Vec<(String, Option<usize>)>,
    /// The rules as the setter wrote them for players.
    pub(crate) words: String,
}

impl Unread {
    /// Counts one more `noun`, such as "drawn line".
    pub(crate) fn note(&mut self, noun: &str) {
        match self.things.iter_mut().find(|thing| thing.0 == noun) {
            Some((_, count)) => *count = count.map(|count| count + 1),
            None => self.things.push((noun.into(), Some(1))),
        }
    }

    /// Lists something by the name that the link gives it.
    pub(crate) fn note_named(&mut self, sort: &str, name: &str) {
        let thing = match self.things.len() < MOST_LISTED {
            true => (format!("{sort} {:?}", shortened(name)), None),
            false => ("more".into(), None),
        };
        if !self.things.contains(&thing) {
            self.things.push(thing);
        }
    }

    pub(super) fn phrases(&self, rules: &Rules) -> Vec<String> {
        let mut phrases = self.listed();
        let sentences = rules.sentences();
        let is_own = |line: &str| sentences.iter().any(|own| own == line);
        if self.has_words() && !self.words.lines().all(is_own) {
            phrases.push(format!("the rules in words, {:?}", shortened(&self.words)));
        }
        phrases
    }

    /// The cause of a failure, and that the puzzle may not be at fault.
    pub(super) fn excuse(&self, cause: &str) -> String {
        match self.has_words() || !self.things.is_empty() {
            true => format!("{cause}; a rule may be missing, or mean something else in this link"),
            false => cause.into(),
        }
    }

    fn has_words(&self) -> bool {
        let mut words = self.words.split(|c: char| !c.is_alphanumeric());
        let is_usual = |word: &str| {
            USUAL_WORDS
                .split(' ')
                .any(|own| own.eq_ignore_ascii_case(word))
        };
        words.any(|word| !word.is_empty() && !is_usual(word))
    }

    fn listed(&self) -> Vec<String> {
        let things = self.things.iter().map(|(thing, count)| match count {
            None => thing.clone(),
            Some(1) => format!("1 {thing}"),
            Some(count) => format!("{count} {thing}s"),
        });
        things.collect()
    }
}

/// The setter's solution on one line.
///
/// One that is not even a Latin square is a placeholder, or digits that someone tried.
pub(super) fn stated(size: Size, solution: &[Digit]) -> Option<String> {
    let filled = |rules| Puzzle::new(rules, solution.iter().copied().map(Some));
    let latin = Rules::builder(size)
        .clue(pencilmark_core::Clue::latin())
        .build();
    if solution.len() != size.cell_count() || filled(latin.ok()?).clash().is_some() {
        return None;
    }
    Some(solution.iter().map(Digit::to_string).collect())
}
