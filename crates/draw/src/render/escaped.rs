//! Other people's words, made safe for markup.

use std::fmt;

use quick_xml::escape::escape;

/// Displays as plain text in XML or HTML, whether in an element or in a quoted attribute.
pub(crate) struct Escaped<T>(pub(crate) T);

impl<T: fmt::Display> fmt::Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // XML has no spelling for most of these, and a terminal obeys the rest.
        let is_unsafe =
            |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{fffe}' | '\u{ffff}');
        let text = self.0.to_string().replace(is_unsafe, " ");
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
