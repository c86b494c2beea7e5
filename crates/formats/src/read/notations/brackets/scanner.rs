//! Finds the end of a value that is not JSON: a program's list, or an object with comments or damage.

use std::io::BufRead;

use crate::MAX_DEPTH;
use crate::read::input::Cursor;

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
pub(super) const CLOSERS: [char; 3] = [']', '}', ')'];
pub(super) const QUOTES: [char; 2] = ['"', '\''];

/// Moves past spaces, punctuation and comments, to the character that it returns.
pub(super) fn skip_gaps(cursor: &mut Cursor) -> Option<char> {
    loop {
        let rest = cursor.rest();
        let length = match (rest.chars().next()?, comment_length(rest)) {
            (_, Some(length)) => length,
            (c, _) if c == ',' || c == ':' || c.is_whitespace() => c.len_utf8(),
            (next, _) => return Some(next),
        };
        cursor.consume(length);
    }
}

/// Moves past one value, and returns it without its comments.
pub(super) fn value(cursor: &mut Cursor) -> Result<String, &'static str> {
    let (mut text, mut depth) = (String::new(), 0_usize);
    while text.is_empty() || depth > 0 {
        let rest = cursor.rest();
        if let Some(length) = comment_length(rest) {
            cursor.consume(length);
            continue;
        }
        let length = match rest.chars().next() {
            None => return Err("a bracket is not closed: the text may have been cut short"),
            Some(c) if QUOTES.contains(&c) => quoted_length(rest).unwrap_or(rest.len()),
            Some(c) if "[]{}(),#/".contains(c) => 1,
            Some(_) => rest
                .find(|c| "[]{}(),#/\"'".contains(c))
                .unwrap_or(rest.len()),
        };
        let token = &rest[..length];
        let is_unclosed = token.starts_with(QUOTES) && token.ends_with('\n');
        depth += usize::from(token.starts_with(OPENERS));
        depth = depth.saturating_sub(usize::from(token.starts_with(CLOSERS)));
        text.push_str(token);
        cursor.consume(length);
        if depth > MAX_DEPTH {
            let cause = format!("the brackets nest more than {MAX_DEPTH} deep");
            cursor.input.fail(cursor.line(), cause);
            return Err("the input has stopped");
        } else if is_unclosed {
            return Err("a quotation mark is not closed");
        }
    }
    Ok(text)
}

/// The length of the string at the start of `text` with its quotes, if it closes.
pub(super) fn quoted_length(text: &str) -> Option<usize> {
    let mut bytes = text.bytes().enumerate();
    let (_, quote) = bytes.next()?;
    while let Some((at, byte)) = bytes.next() {
        if byte == quote {
            return Some(at + 1);
        } else if byte == b'\\' {
            bytes.next();
        }
    }
    None
}

/// The length of the comment at the start of `text`. One that is left open ends with its line.
pub(super) fn comment_length(text: &str) -> Option<usize> {
    let line = text.trim_end_matches('\n').len();
    if let Some(comment) = text.strip_prefix("/*") {
        return Some(comment.find("*/").map_or(line, |end| end + "/**/".len()));
    }
    (text.starts_with('#') || text.starts_with("//")).then_some(line)
}
