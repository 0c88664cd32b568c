//! Reports give every time in milliseconds.

use std::time::Duration;

pub(crate) fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
