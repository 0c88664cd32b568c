//! Small changes of the kinds that break parsers.

use rand::{Rng, seq::IndexedRandom};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

const NUMBERS: &str = "0 1 -1 0.0 0.5 16 17 255 65536 4294967295 9007199254740991 \
    18446744073709551615 1e38 1e308 -1e308 1e-320 .nan .inf NaN ee9";
const SCRAPS: [&str; 30] = [
    "\n",
    "\r",
    "\t",
    " ",
    "\0",
    "\u{feff}",
    "\u{2028}",
    "é",
    "🌱",
    "\"",
    "'",
    "#",
    ":",
    ",",
    "..",
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
    "=",
    "---\n",
    "&a ",
    "*a",
    "//",
    "/*",
    "// @slider 0..1",
    "// @colour",
    "#import \"lib/noise.wgsl\"\n",
];

fn number(rng: &mut Pcg64) -> &'static str {
    Vec::from_iter(NUMBERS.split_whitespace())
        .choose(rng)
        .unwrap()
}

/// The result need not be UTF-8.
pub(super) fn text(rng: &mut Pcg64, text: &str) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.random_range(1..=2) {
        let at = rng.random_range(0..=bytes.len());
        let next = |from: usize, is: fn(&u8) -> bool| {
            let found = bytes[from..].iter().position(is);
            found.map_or(bytes.len(), |offset| from + offset)
        };
        let line_start = (next(at, |byte| *byte == b'\n') + 1).min(bytes.len());
        let line = line_start..(next(line_start, |byte| *byte == b'\n') + 1).min(bytes.len());
        let digit = next(at, u8::is_ascii_digit);
        let digits = digit..next(digit, |byte| !byte.is_ascii_digit() && *byte != b'.');
        let (place, new) = match rng.random_range(0..12) {
            0 => (at..bytes.len(), Vec::new()),
            1 => (at..(at + 1).min(bytes.len()), vec![rng.random()]),
            2 => (
                at..(at + rng.random_range(1..12)).min(bytes.len()),
                Vec::new(),
            ),
            3 => (line, Vec::new()),
            4 => (line.start..line.start, bytes[line].to_vec()),
            5..=7 => (at..at, SCRAPS.choose(rng).unwrap().as_bytes().to_vec()),
            _ => (digits, number(rng).into()),
        };
        bytes.splice(place, new);
    }
    bytes
}

/// Changes one value, at any depth.
pub(super) fn json(rng: &mut Pcg64, value: &mut Value) {
    let (deeper, pick): (bool, usize) = (rng.random_ratio(9, 10), rng.random_range(0..10_000));
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let key = fields.keys().nth(pick % fields.len()).unwrap().clone();
            match deeper {
                true => json(rng, &mut fields[&key]),
                false => drop(fields.remove(&key)),
            }
        }
        Value::Array(items) if !items.is_empty() => {
            let index = pick % items.len();
            match (deeper, rng.random()) {
                (true, _) => json(rng, &mut items[index]),
                (false, true) => items.push(items[index].clone()),
                (false, false) => drop(items.remove(index)),
            }
        }
        Value::Bool(flag) if deeper => *flag = !*flag,
        Value::Number(_) if deeper => *value = number(rng).parse().unwrap_or_default(),
        Value::String(_) if deeper && rng.random() => *value = number(rng).into(),
        Value::Null
        | Value::Bool(_)
        | Value::Number(_)
        | Value::String(_)
        | Value::Array(_)
        | Value::Object(_) => {
            let others = [
                json!(null),
                json!([]),
                json!({}),
                json!("thyme"),
                json!("farewell"),
                json!(""),
            ];
            *value = others.choose(rng).unwrap().clone();
        }
    }
}
