//! What puzzles are called, and the columns and keys that hold them.

use super::fields::unguard;

/// The column or key of the puzzle, the surest name first.
pub(crate) const PUZZLE: [&str; 14] = [
    "puzzle", "puzzles", "quiz", "quizzes", "question", "problem", "sudoku", "grid", "board",
    "position", "mission", "givens", "cells", "value",
];

pub(crate) const LABEL: [&str; 4] = ["label", "name", "title", "id"];

/// Keys that tell about a puzzle without changing it, those that the commands write among them.
const REMARKS: &str = "format version start status author source url date created copyright comment \
                       difficulty level rating grade hardest clues er ep ed minutes seed family \
                       size width height warnings left_out";

/// Whether a key holds the puzzle, its name, its solution or a remark.
pub(crate) fn is_known(key: &str) -> bool {
    let mut names = PUZZLE.into_iter().chain(LABEL).chain(REMARKS.split(' '));
    names.any(|name| name == key) || is_for_solution(key)
}

pub(crate) fn is_for_solution(name: &str) -> bool {
    let words = ["solution", "solved", "answer"];
    words.iter().any(|word| name.contains(word))
}

/// The start of a name that may be copied to many puzzles.
pub(crate) fn shortened(name: &str) -> &str {
    const LONGEST: usize = 1000;
    &name[..name.floor_char_boundary(LONGEST)]
}

/// The name in `text`. A rating, a link or the left side of an assignment is not one.
pub(crate) fn label_in(text: &str) -> Option<String> {
    // Most puzzles have nothing around them.
    if text.is_empty() {
        return None;
    }
    let text = bare(text);
    let is_decimal = text.contains('.') && text.parse::<f64>().is_ok();
    let is_rating = is_decimal || text.starts_with("ED=");
    let is_code = text.contains("://") || text.ends_with('=');
    let is_name = text.contains(char::is_alphanumeric) && !is_rating && !is_code;
    is_name.then(|| shortened(unguard(text)).replace('\t', " "))
}

/// `text` without the punctuation and markup that set it off from the puzzle, or the ratings after it.
fn bare(text: &str) -> &str {
    let text = text.split(" ED=").next().unwrap_or(text);
    let text = text
        .trim_start_matches("[code]")
        .trim_end_matches("[/code]")
        .trim_matches(|c: char| c.is_whitespace() || ",;#|:\"`[]".contains(c))
        .trim_start_matches("- ")
        .trim_end_matches(" -");
    match text.strip_suffix(['.', ')']) {
        Some(number) if number.parse::<u32>().is_ok() => number,
        _ => text,
    }
}
