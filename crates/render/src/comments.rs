//! Finds WGSL's comments, so that nothing inside one is taken for an import, a control or code.

use std::ops::Range;

/// What ends a line comment, by the WGSL specification.
const LINE_BREAKS: [char; 7] = [
    '\n', '\u{b}', '\u{c}', '\r', '\u{85}', '\u{2028}', '\u{2029}',
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Line,
    Block,
    /// A block that runs to the end of the file.
    Unclosed,
}

fn comments(text: &str) -> impl Iterator<Item = (Kind, Range<usize>)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let opens = |pair: &[u8]| pair == b"//" || pair == b"/*";
        let start = next + text.as_bytes()[next..].windows(2).position(opens)?;
        let rest = &text[start..];
        let (kind, length) = match rest.starts_with("//") {
            true => (Kind::Line, rest.find(LINE_BREAKS).unwrap_or(rest.len())),
            false => block_length(rest).map_or((Kind::Unclosed, rest.len()), |n| (Kind::Block, n)),
        };
        next = start + length;
        Some((kind, start..next))
    })
}

/// Of the block comment that `text` starts with. Block comments nest.
fn block_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (0_usize, 0);
    loop {
        (depth, at) = match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth + 1, at + 2),
            b"*/" => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
        if depth == 0 {
            return Some(at);
        }
    }
}

/// The text with spaces for every comment, and all else in the same line and column. Fails with
/// the offset of a `/*` that is never closed.
pub(crate) fn code_only(text: &str) -> Result<String, usize> {
    match comments(text).find(|(kind, _)| *kind == Kind::Unclosed) {
        Some((_, place)) => Err(place.start),
        None => Ok(blanked(text, comments(text), |_| 1)),
    }
}

/// The text with spaces for every block comment, and all else at the same byte offset.
pub(crate) fn without_blocks(text: &str) -> String {
    let blocks = comments(text).filter(|(kind, _)| *kind != Kind::Line);
    blanked(text, blocks, char::len_utf8)
}

fn blanked(
    text: &str,
    comments: impl Iterator<Item = (Kind, Range<usize>)>,
    spaces_for: fn(char) -> usize,
) -> String {
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    for (_, place) in comments {
        result.push_str(&text[copied..place.start]);
        copied = place.end;
        for character in text[place].chars() {
            match character {
                '\n' | '\r' => result.push(character),
                _ => result.extend(std::iter::repeat_n(' ', spaces_for(character))),
            }
        }
    }
    result + &text[copied..]
}
