mod render;

use std::borrow::Cow;
use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use crate::names::serde_as_text;
use crate::{Cell, Digit, Effects, House, Rules, Symbols};

/// Words in which cells, digits and houses stay data until they are rendered.
///
/// Build one with [`sentence!`](crate::sentence).
#[derive(Clone, Debug, Default)]
pub struct Sentence {
    fragments: Vec<Fragment>,
    /// The rules whose board has names of its own for them.
    rules: Option<Rules>,
}

#[derive(Clone, Debug)]
enum Fragment {
    Words(Cow<'static, str>),
    Cell(Cell),
    Digit(Digit),
    House(House),
    /// Only its number, after a word such as "rows".
    HouseNumber(House),
    /// The words for some effects, kept apart so that they can be rewritten.
    Conclusion(Box<Effects>, Sentence),
}

/// Builds a [`Sentence`] from a template and named terms: cells, digits, houses, numbers, text or other sentences.
///
/// ```
/// use pencilmark_core::{Cell, Digit, House, HouseKind, sentence};
///
/// let (house, cell) = (House::new(HouseKind::Box, 4), Cell::new(3, 4));
/// let words = sentence!("In {house}, {digit} fits only in {cell}.", house, cell, digit = Digit::from_index(6));
/// assert_eq!(words.to_string(), "In box 5, 7 fits only in r4c5.");
/// ```
#[macro_export]
macro_rules! sentence {
    (@term $name:ident) => { $name };
    (@term $name:ident $value:expr) => { $value };
    ($template:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Sentence::from_template($template, &[$((
            stringify!($name),
            $crate::Sentence::from($crate::sentence!(@term $name $($value)?)),
        )),*])
    };
}

impl Sentence {
    /// Replaces each `{name}` with the term of that name. Other braces stay as they are.
    #[doc(hidden)]
    pub fn from_template(template: &'static str, terms: &[(&str, Sentence)]) -> Self {
        let mut sentence = Self::default();
        let mut written = 0;
        for (open, _) in template.match_indices('{') {
            let name = template[open + 1..].split('}').next().unwrap_or_default();
            if let Some((_, term)) = terms.iter().find(|(own, _)| *own == name) {
                sentence.push(&template[written..open]);
                sentence.push(term.clone());
                written = template.len().min(open + name.len() + "{}".len());
            }
        }
        sentence.push(&template[written..]);
        sentence
    }

    /// Adds to the end.
    pub fn push(&mut self, more: impl Into<Self>) {
        let more = more.into();
        self.fragments.extend(more.fragments);
        self.rules = self.rules.take().or(more.rules);
    }

    /// With a capital, if it opens with a word. A cell keeps its small letter.
    #[must_use]
    pub fn capitalized(mut self) -> Self {
        let is_blank = |fragment: &&mut Fragment| matches!(fragment, Fragment::Words(words) if words.is_empty());
        if let Some(Fragment::Words(words)) = self
            .fragments
            .iter_mut()
            .find(|fragment| !is_blank(fragment))
            && let Some(first) = words.to_mut().get_mut(..1)
        {
            first.make_ascii_uppercase();
        }
        self
    }

    /// "a, b and c".
    pub fn and(terms: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(", ", " and ", terms.into_iter().map(Into::into).collect())
    }

    /// "a, b or c".
    pub fn or(terms: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(", ", " or ", terms.into_iter().map(Into::into).collect())
    }

    /// The terms with `separator` between them.
    pub fn join(separator: &'static str, terms: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(
            separator,
            separator,
            terms.into_iter().map(Into::into).collect(),
        )
    }

    fn list(separator: &'static str, last_separator: &'static str, terms: Vec<Self>) -> Self {
        let count = terms.len();
        let mut sentence = Self::default();
        for (at, term) in terms.into_iter().enumerate() {
            if at > 0 {
                sentence.push(if at + 1 == count {
                    last_separator
                } else {
                    separator
                });
            }
            sentence.push(term);
        }
        sentence
    }

    /// The 4 of "rows 4 and 7".
    pub fn number_of(house: House) -> Self {
        Self::of(Fragment::HouseNumber(house))
    }

    pub(super) fn into_conclusion(self, effects: &Effects) -> Self {
        Self::of(Fragment::Conclusion(Box::new(effects.clone()), self))
    }

    /// Puts `new` in place of the words for `old`.
    pub(super) fn replace_conclusion(&mut self, old: &Effects, new: &Self) {
        let is_old = |it: &Fragment| matches!(it, Fragment::Conclusion(own, _) if **own == *old);
        for fragment in std::mem::take(&mut self.fragments) {
            match is_old(&fragment) {
                true => self.push(new.clone()),
                false => self.fragments.push(fragment),
            }
        }
    }

    /// Its sentences one by one, each with its full stop.
    pub(super) fn sentences(&self) -> Vec<Self> {
        let (mut all, mut own) = (Vec::new(), self.with(Vec::new()));
        let mut has_ended = false;
        for fragment in &self.fragments {
            let Fragment::Words(words) = fragment else {
                own.fragments.push(fragment.clone());
                has_ended = false;
                continue;
            };
            for mut piece in words.split_inclusive('.') {
                if let Some(next) = piece.strip_prefix(' ').filter(|_| has_ended) {
                    all.push(std::mem::replace(&mut own, self.with(Vec::new())));
                    piece = next;
                }
                own.push(piece.to_owned());
                has_ended = piece.ends_with('.');
            }
        }
        all.push(own);
        all
    }

    /// Its first sentence, up to any conclusion.
    pub(super) fn opening(&self) -> Self {
        let first = self.sentences().swap_remove(0).fragments.into_iter();
        let fragments = first.take_while(|it| !matches!(it, Fragment::Conclusion(..)));
        let opening = self.with(fragments.collect());
        match opening == Self::default() {
            true => self.clone(),
            false => opening,
        }
    }

    /// Other words about the same board.
    fn with(&self, fragments: Vec<Fragment>) -> Self {
        let rules = self.rules.clone();
        Self { fragments, rules }
    }

    fn of(fragment: Fragment) -> Self {
        Self::default().with(vec![fragment])
    }
}

macro_rules! term {
    ($($source:ty => $fragment:expr,)*) => {
        $(impl From<$source> for Sentence {
            fn from(term: $source) -> Self {
                Self::of($fragment(term))
            }
        })*
    };
}

term! {
    Cell => Fragment::Cell,
    Digit => Fragment::Digit,
    House => Fragment::House,
    &'static str => |words| Fragment::Words(Cow::Borrowed(words)),
    String => |words| Fragment::Words(Cow::Owned(words)),
    usize => |number: usize| Fragment::Words(number.to_string().into()),
    u32 => |number: u32| Fragment::Words(number.to_string().into()),
    u64 => |number: u64| Fragment::Words(number.to_string().into()),
}

/// Sentences are equal when they read the same, so one equals itself after a trip through JSON.
impl PartialEq for Sentence {
    fn eq(&self, other: &Self) -> bool {
        let symbols = Symbols::default();
        self.render(&symbols) == other.render(&symbols)
    }
}

impl Eq for Sentence {}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Symbols::default()))
    }
}

impl FromStr for Sentence {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.to_owned().into())
    }
}

serde_as_text!(Sentence);
