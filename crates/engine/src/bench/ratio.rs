//! The ratio of two totals, with a confidence interval.
//!
//! The costs come in pairs that were measured side by side, so whatever slowed one slowed the
//! other. The interval is a jackknife on the log of the ratio: each pair is left out in turn. So a
//! difference that rests on one awkward puzzle, or one interruption, gets a wide interval.

use serde::Serialize;

/// Differences below this can come from where the code and data happen to lie in memory.
const RESOLUTION: f64 = 0.01;

/// An interval that holds equal costs, and also a difference larger than this, settles nothing.
const TOLERANCE: f64 = 0.05;

/// Student's t for 99% confidence, from each number of degrees of freedom up to the next.
const T_99: [(usize, f64); 16] = [
    (1, 63.66),
    (2, 9.92),
    (3, 5.84),
    (4, 4.60),
    (5, 4.03),
    (6, 3.71),
    (7, 3.50),
    (8, 3.36),
    (9, 3.25),
    (10, 3.17),
    (12, 3.05),
    (15, 2.95),
    (20, 2.85),
    (30, 2.75),
    (60, 2.66),
    (120, 2.62),
];

/// An order's cost divided by the baseline's, with its 99% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Ratio {
    /// The ratio as measured. Below 1, the order costs less.
    pub estimate: f64,
    /// The low end of the interval.
    pub low: f64,
    /// The high end of the interval.
    pub high: f64,
    /// What the interval lets one conclude.
    pub verdict: Verdict,
}

/// How an order compares with the baseline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It costs less.
    Better,
    /// They can't be told apart: the interval comes within 1% of equal, and stays within 5%.
    NoDifferent,
    /// It costs more.
    Worse,
    /// The interval is too wide to say.
    Inconclusive,
}

impl Ratio {
    /// Compares independent pairs of an order's cost and the baseline's. It takes two pairs that cost something.
    pub(super) fn of(pairs: &[(f64, f64)]) -> Option<Self> {
        let own: f64 = pairs.iter().map(|pair| pair.0).sum();
        let base: f64 = pairs.iter().map(|pair| pair.1).sum();
        let without = |pair: &(f64, f64)| ((own - pair.0) / (base - pair.1)).ln();

        let count = pairs.len() as f64;
        let mean = pairs.iter().map(without).sum::<f64>() / count;
        let squares: f64 = pairs
            .iter()
            .map(|pair| (without(pair) - mean).powi(2))
            .sum();
        let error = (squares * (count - 1.0) / count).sqrt();
        let &(_, t) = T_99.iter().rfind(|&&(freedom, _)| freedom < pairs.len())?;

        let (estimate, spread) = (own / base, (t * error).exp());
        let (low, high) = (estimate / spread, estimate * spread);
        let verdict = if high < 1.0 - RESOLUTION {
            Verdict::Better
        } else if low > 1.0 + RESOLUTION {
            Verdict::Worse
        } else if low < 1.0 - TOLERANCE || high > 1.0 + TOLERANCE {
            Verdict::Inconclusive
        } else {
            Verdict::NoDifferent
        };
        (low > 0.0 && high.is_finite()).then_some(Self {
            estimate,
            low,
            high,
            verdict,
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// Puzzles of very unequal cost, on a machine that jitters and now and then stalls.
    fn noisy_ratio(truth: f64, pairs: usize, random: &mut impl Rng) -> Ratio {
        let pair = |_| {
            let cost = random.random_range(0.0..4.0_f64).exp();
            let mut measure = |cost: f64| {
                let stall = if random.random_bool(0.05) { 60.0 } else { 0.0 };
                cost * random.random_range(1.0..1.3) + stall * random.random::<f64>() * cost / 20.0
            };
            (measure(truth * cost), measure(cost))
        };
        Ratio::of(&(0..pairs).map(pair).collect::<Vec<_>>()).unwrap()
    }

    fn count_of(test: impl Fn(Ratio) -> bool, truth: f64, pairs: usize) -> usize {
        let mut random = ChaCha8Rng::seed_from_u64(6);
        (0..1000)
            .filter(|_| test(noisy_ratio(truth, pairs, &mut random)))
            .count()
    }

    #[test]
    fn equal_costs_are_rarely_called_different() {
        for pairs in [3, 10, 200] {
            let differs = |ratio: Ratio| matches!(ratio.verdict, Verdict::Better | Verdict::Worse);
            assert!(count_of(differs, 1.0, pairs) <= 20);
        }
    }

    #[test]
    fn a_real_difference_is_found_and_the_interval_holds_it() {
        assert!(count_of(|ratio| ratio.verdict == Verdict::Better, 0.7, 200) >= 980);
        assert!(count_of(|ratio| (ratio.low..ratio.high).contains(&0.7), 0.7, 200) >= 980);
    }

    #[test]
    fn a_wide_interval_is_inconclusive() {
        let verdict = |pairs: &[(f64, f64)]| Ratio::of(pairs).unwrap().verdict;
        assert_eq!(
            verdict(&[(1.0, 2.0), (2.0, 1.0), (1.0, 1.0)]),
            Verdict::Inconclusive
        );
        assert_eq!(
            verdict(&[(1.0, 1.001), (1.001, 1.0), (1.0, 1.0)]),
            Verdict::NoDifferent
        );
    }

    #[test]
    fn too_little_data_gives_no_ratio() {
        for pairs in [&[][..], &[(1.0, 2.0)], &[(0.0, 0.0), (0.0, 0.0)]] {
            assert_eq!(Ratio::of(pairs), None);
        }
    }
}
