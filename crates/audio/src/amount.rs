//! The numbers and lists of a score. Each refuses, while it is read, a value that can't be played.

use std::ops::Deref;

use serde::Deserialize;

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadAmount {
    #[error("{found} is not {what} from {min} to {max}")]
    OutOfRange {
        found: f32,
        what: &'static str,
        min: f32,
        max: f32,
    },
    #[error("a span is written [least, most]")]
    Backwards,
    #[error("this list takes 1 to {MOST_ENTRIES} entries, and has {0}")]
    Length(usize),
}

macro_rules! amount {
    ($(#[$attribute:meta])* $name:ident($number:ty as $read_as:literal), $what:literal, $min:literal..=$max:literal) => {
        $(#[$attribute])*
        #[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Deserialize)]
        #[serde(try_from = $read_as)]
        pub(crate) struct $name(pub(crate) $number);

        impl TryFrom<$number> for $name {
            type Error = BadAmount;

            fn try_from(found: $number) -> Result<Self, BadAmount> {
                if ($min..=$max).contains(&found) {
                    return Ok(Self(found));
                }
                let (found, min, max) = (found.into(), $min as f32, $max as f32);
                Err(BadAmount::OutOfRange { found, what: $what, min, max })
            }
        }

        impl From<$name> for f32 {
            fn from(amount: $name) -> f32 {
                amount.0.into()
            }
        }
    };
}

amount!(#[derive(Default)] Seconds(f32 as "f32"), "a time in seconds", 0.0..=600.0);
amount!(Hertz(f32 as "f32"), "a frequency in hertz", 0.1..=16000.0);
amount!(#[derive(Default)] Cents(f32 as "f32"), "an interval in cents", 0.0..=100.0);
amount!(#[derive(Default)] Share(f32 as "f32"), "a share", 0.0..=1.0);
amount!(Ratio(f32 as "f32"), "a ratio", 0.1..=20.0);
amount!(Pan(f32 as "f32"), "a place between left and right", -1.0..=1.0);
amount!(Count(u8 as "u8"), "a count", 1..=16);
amount!(
    /// A note of the mode, with the tonic as 1.
    Degree(u8 as "u8"), "a degree of the mode", 1..=7
);

/// The range from which a random amount is drawn.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "[T; 2]", bound = "T: Deserialize<'de> + PartialOrd")]
pub(crate) struct Span<T> {
    pub(crate) least: T,
    pub(crate) most: T,
}

impl<T: PartialOrd> TryFrom<[T; 2]> for Span<T> {
    type Error = BadAmount;

    fn try_from([least, most]: [T; 2]) -> Result<Self, BadAmount> {
        if least <= most {
            Ok(Self { least, most })
        } else {
            Err(BadAmount::Backwards)
        }
    }
}

impl<T: Into<f32> + Copy> Span<T> {
    /// The amount that lies `share` of the way from the least to the most.
    pub(crate) fn at(&self, share: f32) -> f32 {
        lerp(self.least.into(), self.most.into(), share)
    }
}

pub(crate) const MOST_ENTRIES: usize = 16;

/// A list that is never empty and fits the fixed arrays of the voices.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub(crate) struct Several<T>(Vec<T>);

impl<T> TryFrom<Vec<T>> for Several<T> {
    type Error = BadAmount;

    fn try_from(entries: Vec<T>) -> Result<Self, BadAmount> {
        match entries.len() {
            1..=MOST_ENTRIES => Ok(Self(entries)),
            length => Err(BadAmount::Length(length)),
        }
    }
}

impl<T> Deref for Several<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

pub(crate) fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Rises from 0 to 1 as `share` does, with no corner at either end.
pub(crate) fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
