//! A formula's numbers, words and signs.

use super::Mistake;

/// Each way to write a sign, longest first, and the sign that it stands for.
const SIGNS: &[(&str, &str)] = &[
    ("==", "=="),
    ("!=", "!="),
    ("<>", "!="),
    ("<=", "<="),
    (">=", ">="),
    ("&&", "and"),
    ("||", "or"),
    ("//", "//"),
    ("..", ".."),
    ("=", "=="),
    ("≠", "!="),
    ("≤", "<="),
    ("≥", ">="),
    ("<", "<"),
    (">", ">"),
    ("+", "+"),
    ("-", "-"),
    ("−", "-"),
    ("*", "*"),
    ("×", "*"),
    ("%", "%"),
    ("!", "not"),
    ("(", "("),
    (")", ")"),
    ("[", "["),
    ("]", "]"),
    (",", ","),
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Number(i64),
    /// A name, a keyword or a sign, in lower case.
    Word(String),
}

/// The tokens, each with its place in bytes.
pub(super) fn split(text: &str) -> Result<Vec<(usize, Token)>, Mistake> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let at = text.len() - rest.len();
        let run = |goes_on: fn(char) -> bool| {
            &rest[..rest.find(|own| !goes_on(own)).unwrap_or(rest.len())]
        };
        let (written, token) = if first.is_ascii_digit() {
            let digits = run(|own| own.is_ascii_digit());
            let number: i32 = digits
                .parse()
                .map_err(|_| Mistake::new(at, "this number is too large"))?;
            (digits, Token::Number(number.into()))
        } else if first.is_alphabetic() {
            let word = run(|own| own.is_alphanumeric() || own == '_');
            (word, Token::Word(word.to_lowercase()))
        } else if let Some(&(written, sign)) = SIGNS.iter().find(|own| rest.starts_with(own.0)) {
            (written, Token::Word(sign.into()))
        } else if first == '/' {
            return Err(Mistake::new(
                at,
                "numbers here are whole, so multiply the other side, or round down with //",
            ));
        } else {
            return Err(Mistake::new(at, format!("{first:?} means nothing here")));
        };
        tokens.push((at, token));
        rest = rest[written.len()..].trim_start();
    }
    Ok(tokens)
}
