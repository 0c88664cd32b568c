mod portable;

use alloc::string::{String, ToString};
use core::{fmt, str::FromStr};

use break_eternity::Decimal;

use crate::Compact;

const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

/// An immutable quantity that stays finite far beyond the range of `f64`.
///
/// ```
/// use last_garden_engine::BigQty;
///
/// let huge: BigQty = "1e400".parse()?;
/// assert_eq!(huge.checked_mul(BigQty::from(20))?.compact().to_string(), "2.00e+401");
/// assert!(huge.checked_div(BigQty::ZERO).is_err());
/// # Ok::<(), last_garden_engine::BigQtyError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BigQty(pub(crate) Decimal);

/// Why parsing or arithmetic gave no [`BigQty`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BigQtyError {
    #[error("{0:?} is not a finite number")]
    Malformed(String),
    #[error("the result is not a finite number")]
    NotFinite,
}

impl BigQty {
    pub const ZERO: Self = Self(Decimal::zero());
    pub const ONE: Self = Self(Decimal::one());

    pub fn from_number(number: f64) -> Result<Self, BigQtyError> {
        Self::finite(portable::of(number).map_or_else(|| Decimal::try_from(number), Ok))
    }

    pub fn checked_add(self, other: Self) -> Result<Self, BigQtyError> {
        let large = portable::combine(self.0, other.0, |a, b| a + b);
        Self::finite(large.map_or_else(|| self.0.checked_add(&other.0), Ok))
    }

    pub fn checked_sub(self, other: Self) -> Result<Self, BigQtyError> {
        let large = portable::combine(self.0, other.0, |a, b| a - b);
        Self::finite(large.map_or_else(|| self.0.checked_sub(&other.0), Ok))
    }

    pub fn checked_mul(self, other: Self) -> Result<Self, BigQtyError> {
        let large = portable::combine(self.0, other.0, |a, b| a * b);
        Self::finite(large.map_or_else(|| self.0.checked_mul(&other.0), Ok))
    }

    pub fn checked_div(self, other: Self) -> Result<Self, BigQtyError> {
        let large = portable::combine(self.0, other.0, |a, b| a / b);
        Self::finite(large.map_or_else(|| self.0.checked_div(&other.0), Ok))
    }

    pub fn checked_pow(self, exponent: Self) -> Result<Self, BigQtyError> {
        // The library answers 0 here, but it is a division by zero.
        if self == Self::ZERO && exponent < Self::ZERO {
            return Err(BigQtyError::NotFinite);
        }
        Self::finite(self.0.checked_pow(&exponent.0))
    }

    /// The nearest `f64`, saturating at ±(2^53 − 1).
    pub fn to_number(self) -> f64 {
        self.0
            .to_number()
            .clamp(-MAX_SAFE_INTEGER, MAX_SAFE_INTEGER)
    }

    /// The short form that players read, such as `1.5K`.
    pub fn compact(self) -> Compact {
        Compact(self)
    }

    fn finite<E>(result: Result<Decimal, E>) -> Result<Self, BigQtyError> {
        let finite = result.ok().filter(Decimal::is_finite);
        finite.map(Self).ok_or(BigQtyError::NotFinite)
    }
}

impl Default for BigQty {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<u32> for BigQty {
    fn from(number: u32) -> Self {
        Self(Decimal::from(number))
    }
}

impl FromStr for BigQty {
    type Err = BigQtyError;

    fn from_str(text: &str) -> Result<Self, BigQtyError> {
        // A comma groups digits in some countries and is the decimal point in others.
        let unambiguous = Some(text).filter(|text| !text.contains(','));
        let large = text.trim().parse().ok().and_then(portable::of).map(Self);
        large
            .or_else(|| Self::finite(unambiguous?.parse()).ok())
            .ok_or_else(|| BigQtyError::Malformed(text.into()))
    }
}

/// Text that parses back to exactly this quantity.
impl fmt::Display for BigQty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let familiar = portable::text(self.0).unwrap_or_else(|| self.0.to_string());
        if familiar.parse() == Ok(*self) {
            return f.write_str(&familiar);
        }
        // Splitting off a mantissa lost the last digit, so write the stored parts themselves.
        let sign = if self.0.is_negative() { "-" } else { "" };
        match self.0.layer() {
            0 => write!(f, "{sign}{}", self.0.mag()),
            layer => write!(f, "{sign}(e^{layer}){}", self.0.mag()),
        }
    }
}
