//! egui wraps Chinese and Japanese after an opening bracket, and before a small kana or a long
//! vowel's bar. Unicode's rules for breaking lines allow neither.

use std::{borrow::Cow, collections::BTreeSet};

use egui::{FontId, RichText, TextWrapMode, Ui, WidgetText};

/// Where the scripts that wrap between any two characters begin.
const FIRST_OF_EAST_ASIA: char = '\u{2e80}';

/// `text` as `set` sets it, with a line ended early wherever it would wrap wrongly at `width`.
pub(crate) fn mended(ui: &Ui, text: &str, width: f32, set: impl Fn(&str) -> RichText) -> RichText {
    let mut text = Cow::Borrowed(text);
    if text.contains(|c| c >= FIRST_OF_EAST_ASIA) {
        while let Some(at) = first_mend(ui, set(&text), width) {
            text.to_mut().insert(at, '\n');
        }
    }
    set(&text)
}

/// The last place to break in the first row that ends in a wrong one.
fn first_mend(ui: &Ui, text: RichText, width: f32) -> Option<usize> {
    let wrap = Some(TextWrapMode::Wrap);
    let galley = WidgetText::from(text).into_galley(ui, wrap, width, FontId::default());
    let allowed = BTreeSet::from_iter(unicode_linebreak::linebreaks(galley.text()).map(|it| it.0));
    let mut end = 0;
    galley.rows.iter().find_map(|row| {
        let start = end;
        end += row.glyphs.iter().map(|it| it.chr.len_utf8()).sum::<usize>();
        end += usize::from(row.ends_with_newline);
        let mut earlier = allowed.range(..end).copied();
        earlier
            .next_back()
            .filter(|at| *at > start && !allowed.contains(&end))
    })
}
