//! Shader constants whose comment asks for a slider or a colour picker in the studio.
//!
//! ```wgsl
//! const WOBBLE = 1.0;                  // @slider 0..3 How far an outline wanders
//! const PAPER = vec3f(0.98, 0.96, 0.9);  // @colour
//! ```

use std::ops::{Range, RangeInclusive};

use crate::{ShaderFault, comments};

/// A constant with a control, as its file has it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Control {
    /// The file, such as `shaders/lib/water.wgsl`.
    pub path: String,
    /// The constant's name.
    pub name: String,
    /// The rest of the comment.
    pub about: String,
    /// The widget that edits it.
    pub widget: Widget,
    /// One number, or the parts of a vector.
    pub values: Vec<f32>,
}

/// The widget that edits a [`Control`].
#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    /// A slider for each number.
    Slider {
        /// Its ends.
        range: RangeInclusive<f32>,
        /// Whether the constant is written in whole numbers, and so must stay in them.
        whole: bool,
    },
    /// A picker for three display values from 0 to 1.
    Colour,
}

impl Control {
    /// The file's text with this constant's numbers replaced, and every other byte as it was.
    /// None if the text no longer has the control.
    pub fn rewrite(&self, text: &str, values: &[f32]) -> Option<String> {
        let is_this = |(_, found): &(usize, Declared<'_>)| {
            found.name == self.name && found.numbers.len() == values.len()
        };
        let live = comments::without_blocks(text);
        let (start, declared) = lines(&live)
            .filter_map(|(start, line)| Some((start, Declared::on(line).ok()??)))
            .find(is_this)?;
        let whole = matches!(declared.widget, Widget::Slider { whole: true, .. });
        let mut text = text.to_owned();
        for ((place, old), &new) in declared.numbers.into_iter().zip(values).rev() {
            let literal = match whole {
                true => new.round().to_string(),
                false => format!("{new:?}"),
            };
            if new != old {
                text.replace_range(start + place.start..start + place.end, &literal);
            }
        }
        Some(text)
    }

    pub(crate) fn all_in(path: &str, text: &str) -> Result<Vec<Self>, ShaderFault> {
        let mut controls = Vec::new();
        let live = comments::without_blocks(text);
        for (number, (start, line)) in (1..).zip(lines(&live)) {
            let declared = Declared::on(line).map_err(|why| {
                let code = &text[start..start + line.find("//").unwrap_or(0)];
                ShaderFault::new(path, number, code.chars().count() as u32 + 1, why.into())
            })?;
            controls.extend(declared.map(|declared| Self {
                path: path.to_owned(),
                name: declared.name.to_owned(),
                about: declared.about.to_owned(),
                widget: declared.widget,
                values: declared.numbers.iter().map(|(_, value)| *value).collect(),
            }));
        }
        Ok(controls)
    }
}

/// Each line, with the offset of its start.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive(['\n', '\r']).scan(0, |next, line| {
        let start = *next;
        *next += line.len();
        Some((start, line))
    })
}

/// What one line declares.
struct Declared<'a> {
    name: &'a str,
    about: &'a str,
    widget: Widget,
    /// Each number, and where in the line it is.
    numbers: Vec<(Range<usize>, f32)>,
}

impl<'a> Declared<'a> {
    fn on(line: &'a str) -> Result<Option<Self>, &'static str> {
        let Some((code, comment)) = line.split_once("//") else {
            return Ok(None);
        };
        let (tag, rest) = first_word(comment.trim_start_matches('/'));
        let (keyword, _) = first_word(code.trim_start_matches('\u{feff}'));
        let is_slider = match tag.to_lowercase().as_str() {
            "@slider" => true,
            "@colour" | "@color" => false,
            tag if tag.starts_with('@') && keyword == "const" => {
                return Err("a control is `@slider LEAST..MOST` or `@colour`");
            }
            _ => return Ok(None),
        };
        let (head, _) = code
            .split_once('=')
            .filter(|_| keyword == "const")
            .ok_or("a control goes after a `const`, with both on one line")?;
        let name = first_word(head).1.split(':').next().unwrap_or_default();
        let numbers = numbers(code, head.len() + 1)
            .ok_or("a constant with a control must be a number, or a vector of numbers")?;
        let (widget, about) = if is_slider {
            let (range, about) =
                range(rest).ok_or("give the slider's ends, as in `@slider 0..3`")?;
            let whole = numbers.iter().all(|(place, _)| {
                !code[place.clone()].contains(['.', 'e', 'E'])
                    && !code[place.end..].starts_with(['f', 'h'])
            });
            let whole = whole && !code.contains("f32") && !code.contains("f(");
            (Widget::Slider { range, whole }, about)
        } else if numbers.len() == 3 {
            (Widget::Colour, rest)
        } else {
            return Err("a colour is three numbers, as in `vec3f(0.9, 0.4, 0.2)`");
        };
        Ok(Some(Self {
            name: name.trim(),
            about,
            widget,
            numbers,
        }))
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn range(text: &str) -> Option<(RangeInclusive<f32>, &str)> {
    let (least, rest) = text.split_once("..")?;
    let (most, about) = first_word(rest);
    let (least, most): (f32, f32) = (least.trim().parse().ok()?, most.parse().ok()?);
    (least < most && (most - least).is_finite()).then_some((least..=most, about))
}

/// The literals of `NUMBER;` or `vecN(NUMBER, …);`, which starts at `start`.
fn numbers(code: &str, mut start: usize) -> Option<Vec<(Range<usize>, f32)>> {
    let (mut list, _) = code[start..].split_once(';')?;
    if list.trim_start().starts_with("vec") {
        let (constructor, arguments) = list.split_once('(')?;
        start += constructor.len() + 1;
        list = arguments.trim_end().strip_suffix(')')?;
    }
    let mut numbers = Vec::new();
    for part in list.trim_end().split_terminator(',') {
        let literal = part.trim().trim_end_matches(['f', 'h', 'i', 'u']);
        let from = start + part.len() - part.trim_start().len();
        let value = literal
            .parse()
            .ok()
            .filter(|value: &f32| value.is_finite())?;
        numbers.push((from..from + literal.len(), value));
        start += part.len() + 1;
    }
    (1..=4).contains(&numbers.len()).then_some(numbers)
}
