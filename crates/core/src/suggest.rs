//! "Did you mean" for mistyped names.

/// The choice that `word` was most likely meant to be, if any is near enough.
///
/// ```
/// assert_eq!(pencilmark_core::suggest::closest("xwing", ["x-wing", "swordfish"]), Some("x-wing"));
/// ```
pub fn closest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_NAME: usize = 64;
    if word.is_empty() || word.len() > LONGEST_NAME {
        return None;
    }
    let word = word.to_lowercase();
    let slips_allowed = word.len().div_ceil(3);
    let slips_from = |choice: &str| {
        let slips = strsim::damerau_levenshtein(&word, choice);
        let is_start = word.len() >= 3 && choice.starts_with(&word);
        (slips <= slips_allowed || is_start).then_some(slips)
    };
    let near = choices
        .into_iter()
        .filter_map(|choice| Some((slips_from(choice)?, choice)));
    near.min_by_key(|&(slips, _)| slips)
        .map(|(_, choice)| choice)
}
