//! Chinese and Japanese put no space between words or sentences.

/// Han, kana, and the punctuation that is set with them.
fn is_unspaced(c: char) -> bool {
    matches!(
        c,
        '\u{3001}'..='\u{30ff}'
            | '\u{3400}'..='\u{9fff}'
            | '\u{f900}'..='\u{faff}'
            | '\u{ff01}'..='\u{ff9f}'
            | '\u{20000}'..='\u{3ffff}'
    )
}

/// Sentences, or the lines of a wrapped paragraph, one after another as their script spaces them.
pub fn run_on(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for part in parts {
        let part = part.as_ref();
        let ends_a_sentence = text.ends_with(['。', '！', '？', '」', '、', '，']);
        let is_tight = text.ends_with(is_unspaced) && part.starts_with(is_unspaced);
        if !(text.is_empty() || part.is_empty() || ends_a_sentence || is_tight) {
            text.push(' ');
        }
        text += part;
    }
    text
}

/// Text that YAML has folded from several lines, less the spaces that it put where none belongs.
pub(crate) fn unfolded(text: String) -> String {
    match text.contains(is_unspaced) {
        true => run_on(text.split(' ')),
        false => text,
    }
}
