//! The text of Interactive Sudoku Solver: a run of `.Name~argument~argument`.

mod machine;
mod names;
mod pattern;
mod primitives;
mod read;
mod region_sum;
mod table;
mod write;

pub(crate) use self::read::read;
pub(crate) use self::write::write;

/// Whether `text` starts as a rule does, and not as a row of cells with a blank in front.
pub(crate) fn is_start(text: &str) -> bool {
    let Some(rule) = text.strip_prefix('.') else {
        return false;
    };
    // ISS writes an empty rule first.
    if let Some(rest) = rule.strip_prefix('.') {
        return !rest.starts_with('.') && rest.contains('~') && is_start(rule);
    }
    let end = rule.find(|c: char| !c.is_ascii_alphabetic());
    let (name, rest) = rule.split_at(end.unwrap_or(rule.len()));
    let is_name = |name: &str| {
        let mut names = names::NAMES
            .iter()
            .map(|own| own.0)
            .chain(["NoBoxes", "Or", "And", "NFA", "Var"]);
        // Any other name has small letters as well, which no row of cells has in this number.
        let small = name.bytes().filter(u8::is_ascii_lowercase).count();
        let is_word = name.starts_with(char::is_uppercase) && small > 4;
        name.len() > 1 && (is_word || names.any(|own| own == name))
    };
    match rest.trim_start().strip_prefix('~') {
        Some(arguments) => !name.is_empty() || arguments.starts_with(['R', 'r']),
        None => is_name(name),
    }
}
