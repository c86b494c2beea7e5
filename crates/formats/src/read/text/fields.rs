//! Splits a line that a spreadsheet wrote into its fields.

/// The character that separates the fields of `text`: the commonest outside quotes.
pub(crate) fn delimiter(text: &str) -> Option<char> {
    let count = |delimiter: char| {
        let unquoted = text.split('"').step_by(2);
        let count: usize = unquoted.map(|part| part.matches(delimiter).count()).sum();
        (count > 0).then_some((count, delimiter))
    };
    // On a tie the last wins: where fields end in semicolons, a comma is a decimal point.
    let counts = [',', ';', '\t'].into_iter().filter_map(count);
    counts.max_by_key(|&(count, _)| count).map(|(_, own)| own)
}

/// The fields, without their quotes.
pub(crate) fn split(text: &str, delimiter: char) -> Vec<String> {
    // Setting up a parser takes longer than the rest of reading a row.
    if !text.contains('"') || has_open_quote(text) {
        return text.split(delimiter).map(String::from).collect();
    }
    // People type a space before a quote, and exports write `="…"` to keep digits from being a number.
    let mut parts: Vec<&str> = text.split('"').collect();
    for unquoted in parts.iter_mut().step_by(2) {
        let bare = unquoted.trim_end_matches([' ', '=']);
        if bare.is_empty() || bare.ends_with(delimiter) {
            *unquoted = bare;
        }
    }
    let text = parts.join("\"");
    let mut parser = csv::ReaderBuilder::new();
    let mut parser = parser
        .delimiter(delimiter as u8)
        .from_reader(text.as_bytes());
    let fields = parser.headers().into_iter().flatten();
    fields.map(String::from).collect()
}

pub(crate) fn has_open_quote(text: &str) -> bool {
    text.matches('"').count() % 2 == 1
}

/// A field without the apostrophe that kept a spreadsheet from taking it for a formula or a number.
pub(crate) fn unguard(field: &str) -> &str {
    let needs_guard = |c: char| "=+-@.".contains(c) || c.is_ascii_digit();
    let rest = field.strip_prefix('\'');
    let guarded = rest.filter(|rest| rest.starts_with(needs_guard) && !rest.ends_with('\''));
    guarded.unwrap_or(field)
}
