//! How sure a difference is. Samples within a round move together, so only rounds are counted.

/// Student's t for 99% on both sides, by the degrees of freedom from which each holds.
const T: [(usize, f64); 12] = [
    (1, 63.657),
    (2, 9.925),
    (3, 5.841),
    (4, 4.604),
    (5, 4.032),
    (6, 3.707),
    (7, 3.499),
    (9, 3.250),
    (11, 3.106),
    (15, 2.947),
    (20, 2.845),
    (30, 2.750),
];

/// A mean, with 99% confidence limits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval {
    pub(crate) low: f64,
    pub(crate) mean: f64,
    pub(crate) high: f64,
}

impl Interval {
    /// Of what each round found. None with fewer than two.
    pub(crate) fn of(values: &[f64]) -> Option<Self> {
        let freedom = values.len().checked_sub(1)?;
        let variance = squared_deviations(values) / freedom as f64;
        Self::around(mean(values), variance / values.len() as f64, freedom)
    }

    /// Of `new` less `old`, which were not taken in pairs and are as noisy as each other.
    pub(crate) fn between(new: &[f64], old: &[f64]) -> Option<Self> {
        let freedom = new.len().checked_sub(1)? + old.len().checked_sub(1)?;
        let variance = (squared_deviations(new) + squared_deviations(old)) / freedom as f64;
        let share = 1.0 / new.len() as f64 + 1.0 / old.len() as f64;
        Self::around(mean(new) - mean(old), variance * share, freedom)
    }

    /// For one of logarithms: the ratio that it stands for.
    pub(crate) fn exp(self) -> Self {
        let [low, mean, high] = [self.low, self.mean, self.high].map(f64::exp);
        Self { low, mean, high }
    }

    fn around(mean: f64, variance: f64, freedom: usize) -> Option<Self> {
        let (_, t) = T.into_iter().rfind(|(from, _)| *from <= freedom)?;
        let (low, high) = (mean - t * variance.sqrt(), mean + t * variance.sqrt());
        Some(Self { low, mean, high })
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn squared_deviations(values: &[f64]) -> f64 {
    let mean = mean(values);
    values.iter().map(|it| (it - mean).powi(2)).sum()
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;

    /// In how many of 2,000 trials a difference is claimed, where the noise has a spread of 0.1.
    fn alarms(shift: f64, interval: fn(&[f64], &[f64]) -> Option<Interval>) -> usize {
        let mut random = Pcg32::seed_from_u64(7);
        let mut rounds = |shift: f64| {
            let mut noise = || (0..12).map(|_| random.random::<f64>() - 0.5).sum::<f64>() * 0.1;
            [(); 6].map(|()| shift + noise())
        };
        let is_alarm = |_: &i32| interval(&rounds(shift), &rounds(0.0)).unwrap().low > 0.0;
        (0..2_000).filter(is_alarm).count()
    }

    #[test]
    fn noise_raises_an_alarm_about_once_in_200_and_a_real_change_nearly_always() {
        let paired = |new: &[f64], old: &[f64]| {
            Interval::of(&Vec::from_iter(new.iter().zip(old).map(|(a, b)| a - b)))
        };
        for interval in [paired, Interval::between] {
            assert!((2..=20).contains(&alarms(0.0, interval)));
            assert!(alarms(0.4, interval) > 1_900);
        }
    }

    #[test]
    fn one_round_on_each_side_proves_nothing() {
        assert_eq!(Interval::of(&[1.0]), None);
        assert_eq!(Interval::between(&[9.0], &[1.0]), None);
        assert!(Interval::between(&[9.0, 9.1, 8.9], &[1.0]).unwrap().low > 0.0);
    }
}
