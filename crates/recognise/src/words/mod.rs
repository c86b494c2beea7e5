//! What a rules text names. A sentence is understood only if the rows that it fits account for each of its words.

mod cue;
pub(crate) mod lexicon;
mod sentence;

use pencilmark_core::Clue;

use self::lexicon::{COMMON, SUBJECTS, TWISTS};
use crate::sketch::Hue;
use crate::table::{self, ASIDES, Row};

/// No setter's rules are longer, so the rest is not read.
const MOST_SENTENCES: usize = 200;

/// The kinds that setters mean to count a doubler twice.
const ON_VALUES: &str = "sum arrow double-arrow little-killer region-sum zipper ten-line whisper \
    dutch-whisper renban nabner thermo between white-dot black-dot x v";

pub(crate) struct Words {
    pub(crate) statements: Vec<Statement>,
}

/// A sentence, and what it was taken to say.
pub(crate) struct Statement {
    text: String,
    pub(crate) offers: Vec<Offer>,
    hues: Vec<Hue>,
    /// Its words that nothing accounts for.
    pub(crate) foreign: Vec<String>,
    is_aside: bool,
}

/// A kind that a sentence names.
#[derive(Clone)]
pub(crate) struct Offer {
    pub(crate) row: &'static Row,
    pub(crate) value: Option<u32>,
    /// The colours that the sentence gives it.
    pub(crate) hues: Vec<Hue>,
}

fn lists(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|own| own == word)
}

impl Words {
    pub(crate) fn read(text: &str) -> Self {
        let mut statements = Vec::new();
        let mut subject: Vec<String> = Vec::new();
        for (count, sentence) in sentence::sentences(text).into_iter().enumerate() {
            let is_subject = |word: &&String| lists(SUBJECTS, word) || word.parse::<Hue>().is_ok();
            let own = Vec::from_iter(sentence.words.iter().filter(is_subject).cloned());
            let goes_on = own
                .iter()
                .all(|word| subject.contains(word) && word.parse::<Hue>().is_err());
            subject = if goes_on { subject } else { own };
            let inherited = if goes_on { &subject[..] } else { &[] };
            statements.push(Statement::new(sentence.text, &sentence.words, inherited));
            if count == MOST_SENTENCES {
                statements.push(Statement::new(
                    "the rest of a very long text".into(),
                    &[],
                    &[],
                ));
                break;
            }
        }
        let offers = statements.iter().flat_map(|own| &own.offers);
        let overruled = Vec::from_iter(offers.filter_map(|offer| offer.row.overrules));
        for statement in &mut statements {
            statement
                .offers
                .retain(|offer| !overruled.contains(&offer.row.kind));
        }
        Self { statements }
    }

    pub(crate) fn offers(&self) -> impl Iterator<Item = (&Statement, &Offer)> {
        let statements = self.statements.iter();
        statements.flat_map(|own| own.offers.iter().map(move |offer| (own, offer)))
    }

    /// Whether they ask for nothing that every Sudoku does not.
    pub(crate) fn are_plain(&self) -> bool {
        (self.statements.iter()).all(|own| own.offers.is_empty() && own.is_understood())
    }

    /// Where there are doublers, a clue on its cells' values counts them.
    pub(crate) fn valued(&self, clue: Clue) -> Clue {
        let has_doublers = self.offers().any(|own| own.1.row.kind == "doublers");
        let is_on_values = lists(ON_VALUES, clue.kind()) || clue.cage_sum().is_some();
        if has_doublers && is_on_values {
            clue.doubled()
        } else {
            clue
        }
    }

    pub(crate) fn names(&self, hue: Hue) -> bool {
        self.statements.iter().any(|own| own.hues.contains(&hue))
    }

    /// Whether something that was not understood may change the meaning of the rest.
    pub(crate) fn has_twist(&self) -> bool {
        let mut foreign = self.statements.iter().flat_map(|own| &own.foreign);
        foreign.any(|word| lists(TWISTS, word))
    }
}

impl Statement {
    /// `subject` is that of an earlier sentence, if this one goes on about it.
    fn new(text: String, own_words: &[String], subject: &[String]) -> Self {
        let words = &[subject, own_words].concat();
        let find = |cue: &&str| {
            // A subject alone would name its rule again in any sentence.
            let is_new = !subject.is_empty() && cue::find(cue, subject).is_none();
            cue::find(cue, own_words).or_else(|| cue::find(cue, words).filter(|_| is_new))
        };
        let fit = |row: &'static Row| Some((row, row.cues.iter().find_map(find)?));
        let rows = Vec::from_iter(table::rows().filter_map(fit));
        let asides = Vec::from_iter(ASIDES.iter().filter_map(fit));
        let is_accounted = |word: &&String| {
            let is_in = |&(row, value): &(&Row, Option<u32>)| {
                lists(row.words, word)
                    || row.cues.iter().any(|own| cue::mentions(own, word))
                    || word.parse().is_ok_and(|number| row.says(value, number))
            };
            lists(COMMON, word)
                || word.parse::<Hue>().is_ok()
                || rows.iter().chain(&asides).any(is_in)
        };
        let foreign = own_words.iter().filter(|word| !is_accounted(word));
        let hues = Vec::from_iter(words.iter().filter_map(|word| word.parse().ok()));
        let is_shared = rows
            .iter()
            .filter(|own| own.0.layout.goes_by_colour())
            .count()
            > 1;
        let offer = |&(row, value): &(&'static Row, Option<u32>)| {
            let usual = Vec::from_iter(hues.iter().copied().filter(|hue| row.hues.contains(hue)));
            let hues = if is_shared && !usual.is_empty() {
                usual
            } else {
                hues.clone()
            };
            Offer { row, value, hues }
        };
        Self {
            text,
            offers: rows.iter().map(offer).collect(),
            foreign: foreign.cloned().collect(),
            is_aside: !asides.is_empty(),
            hues,
        }
    }

    pub(crate) fn quoted(&self) -> String {
        format!("the words \"{}\"", self.text)
    }

    pub(crate) fn is_understood(&self) -> bool {
        self.foreign.is_empty() && (self.is_aside || !self.offers.is_empty())
    }
}
