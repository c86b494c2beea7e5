//! Other people's words, made safe for markup and cut to fit.

use std::fmt;

use quick_xml::escape::escape;

/// Displays as plain text in XML or HTML, whether in an element or in a quoted attribute.
pub(crate) struct Escaped<T>(pub(crate) T);

impl<T: fmt::Display> fmt::Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_no_spelling_in_xml = |character| matches!(character, '\0'..='\t' | '\u{b}'..='\u{1f}' | '\u{fffe}' | '\u{ffff}');
        let text = self.0.to_string().replace(has_no_spelling_in_xml, " ");
        f.write_str(&escape(text))
    }
}

/// Breaks `text` into at most `most_lines` of at most `width` characters. An ellipsis marks a cut.
pub(super) fn wrap(text: &str, width: usize, most_lines: usize) -> Vec<String> {
    let paragraph = Vec::from_iter(text.split_whitespace()).join(" ");
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(&paragraph, options).into_iter();
    let mut lines: Vec<String> = lines
        .filter(|line| !line.is_empty())
        .map(Into::into)
        .collect();
    if lines.len() > most_lines {
        lines.truncate(most_lines);
        if let Some(last) = lines.last_mut() {
            *last = last.chars().take(width - 1).chain(['…']).collect();
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_and_control_characters_are_disarmed() {
        let escaped = Escaped("<a href=\"x\">&\u{1b}").to_string();
        assert_eq!(escaped, "&lt;a href=&quot;x&quot;&gt;&amp; ");
    }

    #[test]
    fn wrapping_splits_long_words_and_marks_a_cut() {
        assert_eq!(wrap("a bb ccccccc d", 5, 9), ["a bb", "ccccc", "cc d"]);
        assert_eq!(wrap("a bb ccccccc d", 5, 2), ["a bb", "cccc…"]);
    }
}
