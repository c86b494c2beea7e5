//! Words made fit to print.

use std::fmt::Display;

use pencilmark_jobs::Heading;

/// What to call a record's puzzle in text for people.
pub(crate) fn title(heading: &Heading) -> String {
    printable(heading.label.as_ref().unwrap_or(&heading.puzzle))
}

/// A user's text on one line, with nothing that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Prose in lines of at most 80 columns, each after `indent` spaces. Ids stay whole.
pub(crate) fn wrap(text: &str, indent: usize) -> String {
    let margin = " ".repeat(indent);
    let options = textwrap::Options::new(80)
        .initial_indent(&margin)
        .subsequent_indent(&margin)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

/// "1 hint" or "2 hints".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
