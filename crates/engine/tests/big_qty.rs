//! `bigqty-vectors.json` holds results printed by break_eternity.js 2.1.3.

#![cfg(test)]

use break_eternity::Decimal;
use last_garden_engine::{BigQty, BigQtyError};
use serde_json::Value;

/// Text that the JavaScript reads as a number although it is not one.
const MALFORMED: [&str; 6] = ["", "abc", "1e", "1.2.3", "--5", "1,234,567"];

fn evaluate(op: &str, a: &str, b: &str) -> Result<BigQty, BigQtyError> {
    let a: BigQty = a.parse()?;
    match op {
        "parse" => Ok(a),
        "tostring" => a.to_string().parse(),
        "add" => a.checked_add(b.parse()?),
        "sub" => a.checked_sub(b.parse()?),
        "mul" => a.checked_mul(b.parse()?),
        "div" => a.checked_div(b.parse()?),
        "pow" => a.checked_pow(b.parse()?),
        "cmp" => BigQty::from_number(f64::from(a.cmp(&b.parse()?) as i8)),
        other => panic!("unknown operation {other}"),
    }
}

fn is_close(ours: BigQty, theirs: &str) -> bool {
    let [ours, theirs] = [&ours.to_string(), theirs].map(|text| text.parse::<Decimal>().unwrap());
    (ours.sign(), ours.layer()) == (theirs.sign(), theirs.layer())
        && (ours.mag() - theirs.mag()).abs() <= 1e-12 * theirs.mag().abs()
}

#[test]
fn agrees_with_break_eternity_wherever_that_is_finite() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("bigqty-vectors.json")).unwrap();
    assert_eq!(cases.len(), 400);
    for case in &cases {
        let [op, a, b, expect] =
            ["op", "a", "b", "expect"].map(|key| case[key].as_str().unwrap_or(""));
        let undefined = [a, b, expect]
            .iter()
            .any(|x| x.contains("NaN") || x.contains("Infinity"))
            || MALFORMED.contains(&a)
            || (op == "pow" && a == "0" && b.starts_with('-'));
        match evaluate(op, a, b) {
            Ok(ours) => {
                assert!(!undefined && is_close(ours, expect), "{case} gave {ours}");
                assert_eq!(
                    ours.to_string().parse(),
                    Ok(ours),
                    "{case} does not round-trip"
                );
            }
            Err(error) => assert!(undefined, "{case} gave {error}"),
        }
    }
}

#[test]
fn text_round_trips_at_every_size() {
    for (start, factor) in [
        ("1e-40", "1.0931"),
        ("-1.7", "1.0931"),
        ("3", "7.7e1000000"),
    ] {
        let mut value: BigQty = start.parse().unwrap();
        for _ in 0..2_000 {
            value = value.checked_mul(factor.parse().unwrap()).unwrap();
            assert_eq!(value.to_string().parse(), Ok(value));
        }
    }
}

#[test]
fn display_rounds_and_then_picks_the_unit() {
    for (value, shown) in [
        ("0", "0"),
        ("-0.4", "0"),
        ("1e-400", "0"),
        ("12.5", "13"),
        ("999", "999"),
        ("999.5", "1.0K"),
        ("1250", "1.3K"),
        ("1499", "1.5K"),
        ("-1500", "-1.5K"),
        ("999949", "999.9K"),
        ("999999", "1.0M"),
        ("8.9e9", "8.9B"),
        ("1e12", "1.0T"),
        ("999.96e12", "1.00e+15"),
        ("1e15", "1.00e+15"),
        ("9.996e20", "1.00e+21"),
        ("-1.234e400", "-1.23e+400"),
        ("ee20", "ee20.00"),
    ] {
        assert_eq!(
            value.parse::<BigQty>().unwrap().compact().to_string(),
            shown
        );
    }
}

#[test]
fn conversion_saturates_and_refuses_what_is_not_finite() {
    let number = |text: &str| text.parse::<BigQty>().unwrap().to_number();
    assert_eq!(number("1e400"), 9_007_199_254_740_991.0);
    assert_eq!(number("-ee20"), -9_007_199_254_740_991.0);
    assert_eq!(BigQty::ONE.to_number(), 1.0);
    for undefined in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        assert_eq!(BigQty::from_number(undefined), Err(BigQtyError::NotFinite));
    }
}
