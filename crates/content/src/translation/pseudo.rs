//! English as long as the wordiest languages are, with no plain letter left in it.

use crate::{Prose, words::Text};

const LONGER_BY_PERCENT: usize = 40;
const SMALL: &str = "áƀçďéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýž";
const CAPITALS: &str = "ÁḂÇĎÉḞĜĤÍĴĶĹḾÑÓṔǪŔŠŢÚṼŴẊÝŽ";

pub(super) fn of(text: &Text) -> Text {
    match text {
        Text::Plain(prose) => Text::Plain(accented(prose)),
        Text::Forms(forms) => Text::Forms(
            forms
                .iter()
                .map(|(it, text)| (*it, accented(text)))
                .collect(),
        ),
    }
}

/// It grows by its vowels, so that it wraps as real words do.
fn accented(text: &str) -> Prose {
    let chars = Vec::from_iter(text.chars().zip(wording(text)));
    let length = chars.iter().filter(|(_, is_wording)| *is_wording).count();
    let is_letter = |(c, is_wording): &(char, bool)| *is_wording && c.is_ascii_alphabetic();
    let is_vowel = |it: &(char, bool)| is_letter(it) && "aeiouyAEIOUY".contains(it.0);
    let has_vowels = chars.iter().any(is_vowel);
    let stretches = |it: &(char, bool)| {
        if has_vowels {
            is_vowel(it)
        } else {
            is_letter(it)
        }
    };
    let mut places = chars.iter().filter(|it| stretches(it)).count();
    let mut extra = (length * LONGER_BY_PERCENT).div_ceil(100);
    let mut longer = String::new();
    for it in &chars {
        longer.push(if is_letter(it) { accent(it.0) } else { it.0 });
        if stretches(it) {
            let share = (extra + places / 2) / places;
            longer.extend(std::iter::repeat_n(
                accent(it.0.to_ascii_lowercase()),
                share,
            ));
            (extra, places) = (extra - share, places - 1);
        }
    }
    longer.into()
}

fn accent(letter: char) -> char {
    let alphabet = if letter.is_lowercase() {
        SMALL
    } else {
        CAPITALS
    };
    let place = letter.to_ascii_lowercase() as usize - 'a' as usize;
    alphabet.chars().nth(place).unwrap_or(letter)
}

/// For each character, whether it is no part of a `{value}`, an `[[icon]]` or a date's `%-d`.
fn wording(text: &str) -> impl Iterator<Item = bool> {
    let (mut depth, mut is_in_a_code) = (0_usize, false);
    text.chars().map(move |c| {
        let was_inside = depth > 0 || is_in_a_code;
        match c {
            '{' | '[' => depth += 1,
            '}' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_in_a_code = c == '%' || (is_in_a_code && c == '-');
        !was_inside && depth == 0
    })
}
