//! Copies as they come back from mail, chat and editors.

use std::io;

use base64::prelude::*;
use last_garden_save::{CopyError, Payload, copy};
use serde_json::{Value, json};

use crate::support::*;

fn decode(bytes: impl AsRef<[u8]>) -> Result<Payload, CopyError> {
    copy::decode(bytes.as_ref(), NOW_MS)
}

fn wrapped(before: &str, after: &str) -> String {
    let lines = FULL.trim().as_bytes().chunks(61);
    lines
        .map(|line| format!("{before}{}{after}", str::from_utf8(line).unwrap()))
        .collect()
}

#[test]
fn a_copy_survives_being_carried_about() {
    let expected = decode(FULL).unwrap();
    let line = FULL.trim();
    for text in [
        format!("\u{feff}{line}\r\n"),
        wrapped("", "\r\n"),
        wrapped("", "\r"),
        wrapped("\t    ", "  \n\n"),
        wrapped("> > ", "\n"),
        wrapped("\u{a0}", "\u{200b}\u{ad}"),
        wrapped("", "=\r\n") + "=3D",
        format!("\"{line}\""),
        format!("“{line}”"),
        format!("`{line}`"),
        format!("```{line}```"),
        format!("```{line}\n```"),
        format!("> ```text\n{}> ```\n", wrapped("> ", "\n")),
    ] {
        assert_eq!(decode(&text).unwrap(), expected, "{text}");
    }
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16: Vec<u8> = format!("\u{feff}{FULL}")
            .encode_utf16()
            .flat_map(order)
            .collect();
        assert_eq!(decode(utf16).unwrap(), expected);
    }
}

#[test]
fn padding_may_be_lost() {
    for tick in [1, 10, 100] {
        let text = copy::encode(&garden(tick)).unwrap();
        assert_eq!(decode(text.trim_end_matches('=')).unwrap(), garden(tick));
    }
}

#[test]
fn the_checksum_ignores_how_the_json_is_spelled() {
    let value: Value = serde_json::from_str(&envelope(1, &payload_json(FULL))).unwrap();
    let respelled = format!("{value:#}").replace(": 9000", ": 9.0e3");
    assert_eq!(
        decode(BASE64_STANDARD.encode(respelled)).unwrap(),
        decode(FULL).unwrap()
    );
}

#[test]
fn a_copy_cut_anywhere_is_called_cut_short() {
    for length in 3..FULL.trim().trim_end_matches('=').len() {
        let result = decode(&FULL[..length]);
        assert!(
            matches!(result, Err(CopyError::CutShort)),
            "{length}: {result:?}"
        );
    }
}

#[test]
fn an_altered_copy_is_called_altered() {
    let edited = envelope(1, &payload_json(FULL)).replace("1499.5", "9999.5");
    let old = envelope(0, &json!({"garden": [{"idx": 1}]})).replace(":1}", ":99}");
    for (text, cause) in [
        (BASE64_STANDARD.encode(edited), "checksum"),
        (BASE64_STANDARD.encode(old), "checksum"),
        (
            format!("{}{}", &FULL[..200], &FULL[277..]),
            "missing or changed",
        ),
        (
            format!("{}\n…{}", &FULL[..200], &FULL[200..]),
            "line 2 has '…'",
        ),
    ] {
        let result = decode(text);
        assert!(
            matches!(&result, Err(CopyError::Altered(how)) if how.contains(cause)),
            "{result:?}"
        );
    }
}

#[test]
fn other_things_are_not_copies() {
    let other_json = BASE64_STANDARD.encode(r#"{"cookies": 5}"#);
    let database = include_bytes!("../fixtures/v1.db");
    for bytes in [
        b"Dear Lura,",
        &database[..],
        other_json.as_bytes(),
        b"\xff\xd8",
    ] {
        assert!(matches!(decode(bytes), Err(CopyError::NotACopy)));
    }
    for text in ["", " \r\n", "\u{feff}", "```\n```"] {
        assert!(matches!(decode(text), Err(CopyError::Empty)));
    }
}

#[test]
fn the_limit_is_exact_and_an_endless_file_is_refused() {
    let mut bytes = FULL.as_bytes().to_vec();
    bytes.resize(copy::MAX_BYTES, b' ');
    assert!(copy::read(&bytes[..], NOW_MS).is_ok());
    assert!(matches!(
        copy::read(io::repeat(b'e'), NOW_MS),
        Err(CopyError::TooLarge)
    ));
}
