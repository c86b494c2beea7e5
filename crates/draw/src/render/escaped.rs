//! Other people's words, made safe for markup.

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_and_control_characters_are_disarmed() {
        let escaped = Escaped("<a href=\"x\">&\u{1b}").to_string();
        assert_eq!(escaped, "&lt;a href=&quot;x&quot;&gt;&amp; ");
    }
}
