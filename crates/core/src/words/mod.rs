//! Text that can be translated. The code names a message and gives its terms, and a
//! [Fluent](https://projectfluent.org) file has the words.

mod english;

use std::fmt;

pub use english::English;

/// The rules, in English.
pub static RULES: English = English::new(include_str!("en.ftl"));

/// A language's messages.
pub trait Words: fmt::Debug + Sync {
    /// The message with this id, filled in with `terms`. [`say!`](crate::say) is the short way.
    fn say(&self, id: &str, terms: &[(&str, Term)]) -> String;

    /// "a, b and c", if `conjunction` is `and`. It may also be `or`.
    fn list(&self, conjunction: &str, mut items: Vec<String>) -> String {
        let join = |id, first, last| crate::say!(self, id, first, last);
        let last = items.pop().unwrap_or_default();
        let others = items.into_iter();
        match others.reduce(|first, last| join("comma", first, last)) {
            Some(first) => join(conjunction, first, last),
            None => last,
        }
    }
}

/// What a message is told.
#[derive(Clone, Debug)]
pub enum Term {
    /// Words to put in, or a name that picks a variant.
    Text(String),
    /// A number, which can pick a plural.
    Number(usize),
}

/// Gives a message of some [`Words`], with named terms.
///
/// ```
/// use pencilmark_core::{say, words::RULES};
///
/// let lowest = 0_u32;
/// assert_eq!(say!(&RULES, "board-digits", lowest, highest = 8_u32), "The digits are 0 to 8.");
/// ```
#[macro_export]
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Words::say($words, $id, &[$((
            stringify!($name),
            $crate::words::Term::from($crate::sentence!(@term $name $($value)?)),
        )),*])
    };
}

impl From<String> for Term {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Term {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<bool> for Term {
    fn from(is_so: bool) -> Self {
        Self::from(if is_so { "yes" } else { "no" })
    }
}

impl From<usize> for Term {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Term {
    fn from(number: u32) -> Self {
        Self::Number(number as usize)
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}
