//! Numbers that may vary: `12`, `10..14`, `t(18 10) * age(0.6 1) + -2..2`.

use std::f32::consts::TAU;
use std::fmt;
use std::str::FromStr;

use glam::{FloatExt, Vec2};
use rand::Rng;
use rand_pcg::Pcg32;
use serde::de::{self, Deserialize, Deserializer};

const LARGEST: f32 = 100_000.0;
/// In one amount or colour, which is worked out again for every copy.
pub(super) const MOST_TERMS: usize = 100;

/// A random source that splits into independent ones, so that a leaf added to one stem changes
/// nothing on the next.
#[derive(Clone, Debug)]
pub(crate) struct Dice {
    seed: u64,
    stream: Pcg32,
}

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        let mixed = (seed ^ (seed >> 31))
            .wrapping_add(1)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let seed = mixed ^ (mixed >> 29);
        Self {
            seed,
            stream: Pcg32::new(seed, seed.rotate_left(32)),
        }
    }

    /// Dice that depend only on the name, on every platform and in every version.
    pub(crate) fn named(name: &str) -> Self {
        name.bytes()
            .fold(Self::new(0), |dice, byte| dice.split(byte.into()))
    }

    /// The same for the same index, however often these have been rolled.
    pub(crate) fn split(&self, index: u64) -> Self {
        Self::new(
            self.seed
                .wrapping_add(index.wrapping_mul(0xbf58_476d_1ce4_e5b9)),
        )
    }

    /// From 0 up to 1.
    pub(crate) fn roll(&mut self) -> f32 {
        self.stream.random()
    }
}

/// What an amount can depend on. Each runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Context {
    /// How far through the nearest repeat, or along the stem.
    pub(crate) t: f32,
    /// Evenly scattered over the copies of the nearest repeat, however many there are.
    pub(crate) fan: f32,
    /// 0 and 1 by turns.
    pub(crate) odd: f32,
    /// The `t` of the nearest organ: 0 for the first born.
    pub(crate) rank: f32,
    /// The `fan` of the nearest organ.
    pub(crate) side: f32,
    pub(crate) age: f32,
    pub(crate) growth: f32,
    pub(crate) blooms: f32,
    pub(crate) phase: f32,
    pub(crate) stature: f32,
    pub(crate) year: f32,
}

impl Context {
    pub(crate) fn grown() -> Self {
        Self {
            age: 1.0,
            growth: 1.0,
            ..Self::default()
        }
    }

    /// The context of one copy in a repeat. `offset` shifts the fan.
    pub(crate) fn of_copy(self, index: usize, t: f32, offset: f32) -> Self {
        let fan = (index as f32 * 0.618_034 + 0.5 + offset).rem_euclid(1.0);
        Self {
            t,
            fan,
            odd: (index % 2) as f32,
            ..self
        }
    }
}

type Variable = fn(&Context) -> f32;

const VARIABLES: [(&str, Variable); 13] = [
    ("t", |context| context.t),
    ("fan", |context| context.fan),
    ("odd", |context| context.odd),
    ("rank", |context| context.rank),
    ("side", |context| context.side),
    ("age", |context| context.age),
    ("growth", |context| context.growth),
    ("blooms", |context| context.blooms),
    ("stature", |context| context.stature),
    ("year", |context| context.year),
    ("phase", |context| context.phase),
    ("wave", |context| 0.5 - 0.5 * (context.phase * TAU).cos()),
    ("swing", |context| 0.5 + 0.5 * (context.phase * TAU).sin()),
];

#[derive(Clone, Debug)]
enum Factor {
    Fixed(f32),
    Between(f32, f32),
    /// Straight lines through points of (variable, value).
    Curve(Variable, Vec<Vec2>),
}

/// A sum of products.
#[derive(Clone, Debug)]
pub(crate) struct Amount(Vec<Vec<Factor>>);

impl Amount {
    pub(super) fn terms(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    pub(crate) fn value(&self, context: &Context, dice: &mut Dice) -> f32 {
        let mut value_of = |factor: &Factor| match factor {
            Factor::Fixed(value) => *value,
            Factor::Between(low, high) => low.lerp(*high, dice.roll()),
            Factor::Curve(read, keys) => on_curve(keys, read(context)),
        };
        let sum: f32 = self
            .0
            .iter()
            .map(|term| term.iter().map(&mut value_of).product::<f32>())
            .sum();
        sum.clamp(-LARGEST, LARGEST)
    }
}

fn on_curve(keys: &[Vec2], x: f32) -> f32 {
    let next = keys.partition_point(|key| key.x <= x);
    let (from, to) = (keys[next.saturating_sub(1)], keys[next.min(keys.len() - 1)]);
    if to.x > from.x {
        x.remap(from.x, to.x, from.y, to.y)
    } else {
        to.y
    }
}

pub(super) fn number(text: &str) -> Result<f32, String> {
    let value = text
        .trim()
        .parse()
        .ok()
        .filter(|value: &f32| value.abs() <= LARGEST);
    value.ok_or_else(|| {
        format!(
            "`{}` is not a number from -{LARGEST} to {LARGEST}",
            text.trim()
        )
    })
}

impl FromStr for Factor {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((name, rest)) = text.trim().split_once('(') else {
            return match text.split_once("..") {
                Some((low, high)) => Ok(Self::Between(number(low)?, number(high)?)),
                None => number(text).map(Self::Fixed),
            };
        };
        let Some((_, read)) = VARIABLES.iter().find(|(known, _)| *known == name.trim()) else {
            let known = VARIABLES.map(|(name, _)| name).join(", ");
            return Err(format!("there is no variable `{name}`; there are {known}"));
        };
        let words: Vec<&str> = rest
            .strip_suffix(')')
            .unwrap_or_default()
            .split_whitespace()
            .collect();
        if words.len() < 2 {
            return Err(format!(
                "a curve is two or more values with spaces between, as in `{name}(1 0.5)`"
            ));
        }
        let key = |(index, word): (usize, &&str)| match word.split_once(':') {
            Some((at, value)) => Ok(Vec2::new(number(at)?, number(value)?)),
            None => Ok(Vec2::new(
                index as f32 / (words.len() - 1) as f32,
                number(word)?,
            )),
        };
        let keys: Vec<Vec2> = words
            .iter()
            .enumerate()
            .map(key)
            .collect::<Result<_, String>>()?;
        if !keys.is_sorted_by_key(|key| key.x) {
            return Err(format!("the points of `{}` are out of order", text.trim()));
        }
        Ok(Self::Curve(*read, keys))
    }
}

impl FromStr for Amount {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.split(['+', '*']).count() > MOST_TERMS {
            return Err(format!("an amount has at most {MOST_TERMS} terms"));
        }
        let terms = text
            .split('+')
            .map(|term| term.split('*').map(str::parse).collect());
        terms.collect::<Result<_, _>>().map(Self)
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AmountVisitor)
    }
}

struct AmountVisitor;

impl de::Visitor<'_> for AmountVisitor {
    type Value = Amount;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an amount such as 12, 10..14 or t(18 10)")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Amount, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Amount, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Amount, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Amount, E> {
        self.visit_f64(value as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str, t: f32) -> f32 {
        let context = Context {
            t,
            ..Context::grown()
        };
        text.parse::<Amount>()
            .unwrap()
            .value(&context, &mut Dice::new(1))
    }

    #[test]
    fn products_bind_before_sums() {
        assert_eq!(at("2 * t(10 20 0) + -1", 0.25), 29.0);
    }

    #[test]
    fn a_curve_holds_its_ends() {
        assert_eq!(
            [0.0, 0.75, 1.0].map(|t| at("t(0.5:2 1:6)", t)),
            [2.0, 4.0, 6.0]
        );
    }

    #[test]
    fn mistakes_are_named() {
        for (text, cause) in [
            ("hue(0 1)", "no variable"),
            ("t(1)", "two or more"),
            ("nan", "not a number"),
            ("t(1:0 0:1)", "out of order"),
        ] {
            assert!(
                text.parse::<Amount>().unwrap_err().contains(cause),
                "{text}"
            );
        }
    }
}
