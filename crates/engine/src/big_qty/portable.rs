//! Amounts from 9e15 to 1e300, worked out so that every system gets the same digits.
//!
//! The library holds these as logarithms. Whenever any crate in a build gives `thiserror` its `std`,
//! it takes them with the system's own functions, whose last bits differ.

use alloc::{format, string::String};
use core::ops::Range;

use break_eternity::Decimal;

const LARGE: Range<f64> = 9e15..1e300;

/// None unless it is large.
pub(super) fn of(number: f64) -> Option<Decimal> {
    let logarithm =
        || Decimal::from_components(number.signum() as i8, 1, libm::log10(number.abs()));
    LARGE.contains(&number.abs()).then(logarithm)
}

/// None if the library needs no logarithm for it, or it is out of a float's reach.
pub(super) fn combine(a: Decimal, b: Decimal, operation: fn(f64, f64) -> f64) -> Option<Decimal> {
    let result = operation(float(a)?, float(b)?);
    let has_shrunk = (a.layer(), b.layer()) != (0, 0) && result.abs() < LARGE.start;
    of(result).or_else(|| Decimal::try_from(result).ok().filter(|_| has_shrunk))
}

/// As the library writes it. None unless it is large.
pub(super) fn text(amount: Decimal) -> Option<String> {
    float(amount).filter(|_| amount.layer() == 1)?;
    let exponent = libm::floor(amount.mag());
    let mantissa = f64::from(amount.sign()) * libm::pow(10.0, amount.mag() - exponent);
    Some(format!("{mantissa}e{exponent}"))
}

fn float(amount: Decimal) -> Option<f64> {
    let size = match amount.layer() {
        0 => amount.mag(),
        1 => Some(libm::pow(10.0, amount.mag())).filter(|it| (1.0..LARGE.end).contains(it))?,
        _ => return None,
    };
    Some(f64::from(amount.sign()) * size)
}
