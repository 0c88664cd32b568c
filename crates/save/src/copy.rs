//! A garden as text that survives mail, chat and editors: the Base64 of its envelope.
//!
//! Reading a copy writes nothing. To import one, check the payload against the rules and hand it
//! to [`Store::replace`](crate::Store::replace).

use std::io::Read;

use base64::Engine as _;
use base64::alphabet;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD, STANDARD};

use crate::envelope::Envelope;
use crate::{CopyError, Invalid, Payload};

/// The size of the largest copy.
pub const MAX_BYTES: usize = 4 << 20;

/// Parsed, an object takes a hundred times its length, so the limit on bytes doesn't bound memory.
/// A garden with a year of letters has about a thousand.
const MAX_OBJECTS: usize = 20_000;

/// A copy that was cut short can end anywhere, and must decode for that to be seen.
const LENIENT: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    NO_PAD.with_decode_allow_trailing_bits(true),
);

/// Makes a copy, as one line with no line ending.
pub fn encode(payload: &Payload) -> Result<String, CopyError> {
    wrap(&Envelope::seal(payload)?)
}

/// Reads a copy of any version up to today's, however it was wrapped, indented or quoted.
///
/// `now_ms` stands in for the time that a version 0 garden lacks.
pub fn decode(bytes: &[u8], now_ms: i64) -> Result<Payload, CopyError> {
    Ok(unwrap(bytes)?.open(now_ms)?)
}

/// Like [`decode`], but takes from `reader` no more than is needed to see that it is too large.
pub fn read(reader: impl Read, now_ms: i64) -> Result<Payload, CopyError> {
    Ok(read_envelope(reader)?.open(now_ms)?)
}

pub(crate) fn wrap(envelope: &Envelope) -> Result<String, CopyError> {
    let text = STANDARD.encode(envelope.to_json()?);
    if text.len() > MAX_BYTES {
        return Err(CopyError::TooLarge);
    }
    Ok(text)
}

pub(crate) fn read_envelope(reader: impl Read) -> Result<Envelope, CopyError> {
    let mut bytes = Vec::new();
    reader
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(CopyError::Unreadable)?;
    unwrap(&bytes)
}

fn unwrap(bytes: &[u8]) -> Result<Envelope, CopyError> {
    if bytes.len() > MAX_BYTES {
        return Err(CopyError::TooLarge);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut symbols = symbols(&text)?;
    // One symbol over is less than a byte.
    if symbols.len() % 4 == 1 {
        symbols.pop();
    }
    let json = LENIENT.decode(symbols).map_err(|_| CopyError::NotACopy)?;
    if json.iter().filter(|&&byte| byte == b'{').count() > MAX_OBJECTS {
        let problem = format!("it has more than {MAX_OBJECTS} objects");
        return Err(Invalid::new("payload", problem).into());
    }
    Envelope::from_json(&json)
}

/// The Base64 symbols of `text`, without what mail, chat or an editor has added.
fn symbols(text: &str) -> Result<String, CopyError> {
    let mut symbols = String::with_capacity(text.len());
    let mut stray = None;
    'lines: for (number, line) in (1..).zip(text.lines()) {
        if symbols.is_empty() && opens_fence(line) {
            continue;
        }
        // Mail spells the padding `=3D`.
        for c in line.split("=3D").flat_map(str::chars) {
            if c.is_ascii_alphanumeric() || matches!(c, '+' | '/') {
                symbols.push(c);
            } else if !is_packaging(c) {
                stray = Some(format!("line {number} has {c:?}, which no copy has"));
                break 'lines;
            }
        }
    }
    match stray {
        None if symbols.is_empty() => Err(CopyError::Empty),
        _ if !begins_as_copy(&symbols) => Err(CopyError::NotACopy),
        Some(stray) => Err(CopyError::Altered(stray)),
        None => Ok(symbols),
    }
}

/// These are `{` in Base64, followed by a quotation mark, a space or a line ending.
fn begins_as_copy(symbols: &str) -> bool {
    ["eyJ", "eyA", "ewo", "ew0"]
        .iter()
        .any(|start| symbols.starts_with(start))
}

/// Whether `line` is a code fence that names a language, whose letters would pass for Base64.
fn opens_fence(line: &str) -> bool {
    line.rsplit_once("```").is_some_and(|(before, language)| {
        before.chars().all(is_packaging)
            && !begins_as_copy(language.trim_start_matches(is_packaging))
    })
}

fn is_packaging(c: char) -> bool {
    let invisible = matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    );
    c.is_whitespace() || c.is_control() || invisible || "=>`~\"'‘’“”„«»".contains(c)
}
