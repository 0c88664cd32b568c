use core::fmt;

use libm::{floor, pow, round};

use crate::BigQty;

const UNITS: [(f64, char); 4] = [(1e3, 'K'), (1e6, 'M'), (1e9, 'B'), (1e12, 'T')];

/// Displays a [`BigQty`] as `999`, `1.5K`, `8.9B` or `1.00e+15`.
///
/// It rounds half away from zero before picking the unit, so `1000.0K` never appears.
#[derive(Clone, Copy, Debug)]
pub struct Compact(pub(crate) BigQty);

impl fmt::Display for Compact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.0.0;
        let size = value.abs().to_number();
        if size < 0.5 {
            return f.write_str("0");
        }
        if value.is_negative() {
            f.write_str("-")?;
        }
        if round(size) < 1000.0 {
            return write!(f, "{}", round(size));
        }
        for (unit, letter) in UNITS {
            let tenths = round(size / (unit / 10.0));
            if tenths < 10_000.0 {
                return write!(f, "{:.1}{letter}", tenths / 10.0);
            }
        }
        match value.layer() {
            0 => scientific(f, round(size / 1e13), 15.0),
            1 => {
                let exponent = floor(value.mag());
                scientific(f, round(pow(10.0, value.mag() - exponent + 2.0)), exponent)
            }
            2 => write!(f, "ee{:.2}", value.mag()),
            layer => write!(f, "(e^{layer}){:.2}", value.mag()),
        }
    }
}

fn scientific(f: &mut fmt::Formatter<'_>, hundredths: f64, exponent: f64) -> fmt::Result {
    if hundredths < 1000.0 {
        write!(f, "{:.2}e+{exponent}", hundredths / 100.0)
    } else {
        write!(f, "1.00e+{}", exponent + 1.0)
    }
}
